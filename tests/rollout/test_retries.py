"""Where a try is stopped, and where the next one starts."""

import asyncio
import random
from collections import Counter
from dataclasses import replace

import pytest

from bfcl_synth import generate_tasks, load_config, write_tasks
from bfcl_synth.core.records import Call, Rejection, Reply, Verdict
from bfcl_synth.families.divergence import altered
from bfcl_synth.families.episode import next_reply, play_out
from bfcl_synth.families.multi_turn.mistakes import MISTAKES, mistake_of_kind
from bfcl_synth.families.registry import family_of, reference_episode, start
from bfcl_synth.filters.config import CheckConfig
from bfcl_synth.models.config import TeacherConfig
from bfcl_synth.rollout.attempt import Attempt, Stored, TaskRules
from bfcl_synth.rollout.loop import Rollout
from bfcl_synth.store.folder import RunFolder
from tests.support.episodes import diverged, episode_of, reply_calling
from tests.support.runs import conversations, run, stored
from tests.support.scripts import tool_calls
from tests.support.server import Replayer, Server, completion
from tests.support.tasks import make_task, official

STRICT = CheckConfig()
CD, MAKE, READ = "cd('box')", "touch('new.txt')", "cat('m.txt')"
FILES = make_task(
    "GorillaFileSystem", ("In box, make new.txt and read m.txt.", CD, MAKE, READ), ("Delete new.txt.", "rm('new.txt')")
)
GOOD, EMPTY, INVENTED = Reply("I made new.txt, and m.txt says moss 4417."), Reply("..."), Reply("It says moss 9911.")


def tried(task, *steps, checks=STRICT, judged=False):
    """It is given the steps until it ends."""
    attempt = Attempt(TaskRules(task, checks, None, judged), False)
    for it in steps:
        if not attempt.played:
            reply = it if isinstance(it, Reply) else reply_calling(*(it if isinstance(it, tuple) else [it]))
            attempt.take(reply, lambda parent, step: Stored(len(attempt.path), parent, step))
    return attempt


def beside(text, call):
    return replace(reply_calling(call), content=text)


@pytest.mark.parametrize(
    ("steps", "reason", "paid", "kept"),
    [
        ([CD, "touch('old.txt')", READ, GOOD], "wrong_argument", 2, 1),
        ([MAKE, READ, GOOD], "wrong_argument", 1, 0),
        ([CD, MAKE, "mkdir('x')", "rmdir('x')", READ, GOOD], "extra_write", 3, 2),
        ([CD, "ls()", "rm('m.txt')", GOOD], "extra_write", 3, 2),
        ([CD, beside("It has 88213 lines.", MAKE), READ, GOOD], "invented_value", 2, 1),
        ([CD, MAKE, *[READ] * 20], "too_many_calls", 10, 3),
        ([CD, MAKE, *(f"cat('{it}')" for it in "abcdef"), READ, GOOD], "too_many_failures", 7, 2),
        ([CD, MAKE, READ, EMPTY], "empty_reply", 4, 3),
        ([CD, MAKE, READ, INVENTED], "invented_value", 4, 3),
        ([CD, MAKE, GOOD], "result_mismatch", 3, 2),
        # These could have been put right, so only the end of the turn fails them. None is built on.
        ([CD, MAKE, "cat('n.txt')", GOOD], "result_mismatch", 4, 2),
        ([CD, MAKE, "wc('m.txt')", GOOD], "result_mismatch", 4, 2),
        (["cd('bxo')", "pwd()", GOOD], "state_mismatch", 3, 0),
        (["cd('bin')", "pwd()", GOOD], "state_mismatch", 3, 0),
        ([CD, READ, GOOD], "state_mismatch", 3, 1),
        # The next turn would begin in the wrong folder.
        ([CD, MAKE, READ, "cd('inner')", EMPTY], "empty_reply", 5, 3),
    ],
)
def test_a_try_ends_when_it_is_sure_to_fail_and_the_next_keeps_what_came_before_the_slip(steps, reason, paid, kept):
    attempt = tried(FILES, *steps)
    assert (attempt.rejection.reason, len(attempt.path), len(attempt.retry().path)) == (reason, paid, kept)


@pytest.mark.parametrize(
    ("plan", "wrong", "kept"),
    [
        ("Then I read n.txt.", "cat('n.txt')", 1),
        ("After that, rm is next.", "rm('m.txt')", 1),
        ("Then I cat m.txt.", "cat('n.txt')", 2),
        ("Then I read m.txt.", "rm('m.txt')", 2),
    ],
)
def test_a_step_whose_reasoning_plans_the_slip_is_not_built_on(plan, wrong, kept):
    attempt = tried(FILES, CD, replace(reply_calling(MAKE), thinking=plan), wrong, GOOD)
    assert len(attempt.retry().path) == kept


def test_a_try_that_could_yet_pass_goes_on():
    slips = ["touch('no/such')", "cd('bin')", "cd('..')", CD, "cat('n.txt')", READ, MAKE, MAKE, GOOD]
    attempt = tried(FILES, *slips)
    assert (len(attempt.path), attempt.episode.turn, attempt.rejection) == (len(slips), 1, None)


def test_a_second_write_is_one_too_many_though_it_is_the_right_one():
    task = make_task(
        "VehicleControlAPI", ("Add 3 gallons, then lights on.", "fillFuelTank(3.0)", "setHeadlights('on')")
    )
    attempt = tried(task, "fillFuelTank(3.0)", "fillFuelTank(3.0)", "setHeadlights('on')")
    assert (attempt.rejection.reason, len(attempt.path), len(attempt.retry().path)) == ("extra_write", 2, 1)


def test_an_extra_draw_is_not_built_on():
    turns = ("Add 3 gallons.", "fillFuelTank(3.0)"), ("How fast am I going?", "get_current_speed()")
    attempt = tried(make_task("VehicleControlAPI", *turns), "fillFuelTank(3.0)", "get_current_speed()", EMPTY)
    assert len(attempt.retry().path) == 1


def test_a_hidden_second_fault_is_not_built_on():
    doubtful = beside("The user wants a file, so I should make it.", MAKE)
    for judged in (False, True):
        assert len(tried(FILES, CD, doubtful, READ, EMPTY, judged=judged).retry().path) == 1


def test_what_names_no_step_costs_the_whole_turn():
    upstream = tried(FILES, CD, "touch('old.txt')", READ, GOOD, checks=CheckConfig(mode="upstream"))
    assert (upstream.rejection.reason, len(upstream.path), len(upstream.retry().path)) == ("state_mismatch", 4, 0)
    judged = tried(FILES, CD, MAKE, READ, GOOD, "rm('new.txt')", Reply("I deleted new.txt."), judged=True)
    judged.hear(Verdict(1, Rejection("judge_reasoning", "It is unsound.")))
    assert len(judged.retry().path) == 4


def test_a_try_that_was_played_on_keeps_its_steps_and_its_reason():
    steps = episode_of(FILES, [CD, "touch('old.txt')", READ, GOOD]).steps
    path = [Stored(at, at - 1 if at else None, step) for at, step in enumerate(steps)]
    attempt = Attempt(TaskRules(FILES, STRICT, None), False, path)
    assert (attempt.rejection.reason, attempt.path, attempt.retry().path) == ("state_mismatch", path, path[:1])


@pytest.mark.parametrize(
    ("bad", "attempts", "starts"),
    [(INVENTED, 5, [0, 3, 0, 0, 0]), (EMPTY, 5, [0, 3, 3, 0, 0]), (EMPTY, 3, [0, 3, 0]), (EMPTY, 2, [0, 3])],
)
def test_steps_that_keep_leading_to_a_failure_are_given_up_however_often_the_run_is_resumed(bad, attempts, starts):
    journal, seen = RunFolder("run").shard(0).journal(), {}
    replies = [*map(reply_calling, (CD, MAKE, READ)), bad]

    async def teach(episode, number):
        if number not in seen:
            seen[number] = len(episode.steps)
            raise InterruptedError
        return replies[len(episode.steps)]

    def resumed():
        entries = {"m": TeacherConfig(model="hosted_vllm/m")}
        return Rollout.resume(TaskRules(FILES, STRICT, None), entries, attempts, journal, lambda *_: None)

    for _ in starts:
        with pytest.raises(InterruptedError):
            asyncio.run(resumed().finish({"m": teach}, None, {}))
    asyncio.run(resumed().finish({"m": teach}, None, {}))
    journal.close()
    assert list(seen.values()) == starts
    assert len(journal.steps(FILES.id, "m")) == sum(len(replies) - it for it in starts)


def test_a_wrong_write_costs_one_request_and_stays_out_of_the_row():
    write_tasks([FILES], "one.jsonl")
    wrong = completion(calls=tool_calls("touch('old.txt')"), reasoning_content="Hm.")
    replayer = Replayer([FILES], lambda at, visit, _: wrong if (at.turn, at.step, visit) == (0, 1, 1) else None)
    with Server(replayer) as server:
        assert run(server, tasks_from="one.jsonl").kept == 1
    assert server.count == len(reference_episode(FILES).steps) + 1
    assert "old.txt" not in str(conversations())
    assert [it["steps"][:2] for it in stored("outcomes")[0]["shares"][0]["branches"]] == [[0, 1], [0, 2]]


def test_a_stopped_try_is_blamed_on_its_write_and_not_on_a_look_around():
    found = diverged(tried(FILES, CD, "cat('inner')", "touch('old.txt')").episode)
    assert (found.theme.name, found.step) == ("wrong_argument", 2)


def made(task, mistake):
    attempt = tried(task)
    while not attempt.played:
        attempt.take(next_reply(attempt.episode, mistake), lambda parent, step: Stored(0, parent, step))
    return attempt


@pytest.mark.slow
@pytest.mark.parametrize("kind", MISTAKES)
def test_after_any_mistake_the_reference_teacher_can_finish(tasks, recovery, composite, kind):
    good = (reference_episode(task) for task in (*tasks[:60], *recovery[:20], *composite))
    dealt = ((it.task, mistake_of_kind(kind, it, random.Random(it.task.id), STRICT)) for it in good)
    fitting = (pair for pair in dealt if pair[1])
    for task, mistake in (next(fitting) for _ in range(4)):
        attempt = made(task, mistake)
        assert diverged(attempt.episode).turn == mistake.turn
        assert play_out(attempt.retry().episode).rejection is None


@pytest.mark.slow
@pytest.mark.parametrize("family", ["memory", "web_search"])
def test_other_families_keep_their_sound_steps_too(family):
    within = 0
    for task in generate_tasks(load_config(variants=[family], tasks=4)):
        for seed in range(6):
            retry = made(task, family_of(task.variant).mistake(task, random.Random(seed), STRICT)).retry()
            within += bool(retry.episode.turns[-1])
            assert play_out(retry.episode).rejection is None
    assert within


def _stirred(calls, others, rng):
    """As messages. About a third of such turns still pass."""
    calls = list(calls)
    for _ in range(rng.choice((1, 1, 2))):
        at = rng.randrange(len(calls) or 1)
        match rng.randrange(7) if calls else 0:
            case 0:
                calls.insert(at, rng.choice(others))
            case 1:
                calls[at:at] = [calls[at]] * rng.choice((1, 1, 4, 6))
            case 2:
                calls.insert(rng.randrange(len(calls)), calls.pop(at))
            case 3:
                del calls[at]
            case way if way < 6 and calls[at].arguments:
                key, value = rng.choice(list(calls[at].arguments.items()))
                value = f"{value} Thanks." if type(value) is str and " " in value else altered(value)
                calls[at : at + (way == 4)] = [Call(calls[at].name, calls[at].arguments | {key: value})]
    together = rng.choice((1, 1, 2))
    return [reply_calling(*calls[at : at + together]) for at in range(0, len(calls), together)]


@pytest.mark.slow
def test_no_turn_is_stopped_that_would_have_passed(tasks, recovery, composite):
    seen = Counter()
    for task in (*tasks[:60], *recovery[:20], *composite[:8], *official("base")[::10], *official("miss_param")[::20]):
        good, rng = reference_episode(task), random.Random(task.id)
        others = [call.decode() for step in good.steps for call in step.reply.tool_calls]
        for turn in (rng.randrange(len(good.turns)) for _ in range(8)):
            *calling, closing = (it.reply for it in good.turns[turn])
            replies = _stirred([call.decode() for it in calling for call in it.tool_calls], others, rng)
            replies = [*(it.reply for steps in good.turns[:turn] for it in steps), *replies, closing]
            whole = start(task, STRICT, judged=True)
            for reply in replies:
                whole.over or whole.step(reply)
            attempt = tried(task, *replies, judged=True)
            assert (attempt.rejection is None) == (whole.rejection is None), (task.id, turn, attempt.rejection)
            seen["passed" if not whole.rejection else len(attempt.path) < len(whole.steps)] += 1
    assert min(seen["passed"], seen[True], seen[False]) > 50, seen
