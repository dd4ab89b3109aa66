"""The simulated teacher's mistakes, the themes that a real teacher's are given, and preference pairs."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bfcl_synth.bfcl.agentic import UNKNOWN
from bfcl_synth.bfcl.memory import SUMMARY
from bfcl_synth.core.records import Call, Doubt, Reply, Step, Task, ToolCall
from bfcl_synth.core.records.histories import History, Try
from bfcl_synth.families.divergence import Divergence, Omission, Pair, at_the_last_step
from bfcl_synth.families.episode import Mistake, by_turn, play_out, replay
from bfcl_synth.families.final_answer import FinalAnswer
from bfcl_synth.families.memory.episode import Chain
from bfcl_synth.families.memory.task import MemoryTask, adding
from bfcl_synth.families.memory.writing.life import pools
from bfcl_synth.filters.config import CheckConfig

_CLEAR = {"lost_fact", "stale_fact", "unrepaired_write", "invented_value", "wrong_answer", "guessed_value", "no_search"}
"""The reasons that make a preference pair. The others may be a server's doing."""
_IN_STORE = ("lost_fact", "stale_fact")
"""The themes of faults that show only when a conversation ends."""
_NOTED = Reply("Thanks for letting me know.")
_AS_UPSTREAM = CheckConfig(mode="upstream")


def _calling(call: Call) -> Reply:
    return Reply(tool_calls=(ToolCall.of(call, "call_0"),))


def _answering(answer: str) -> Reply:
    return Reply(str(FinalAnswer(answer, "That is what I recall.")))


def slips(task: MemoryTask, turn: int, right: Sequence[Reply], rng: random.Random) -> dict[str, list[Reply]]:
    """By name, whole turns that a teacher might play in place of the `right` one. Its theme follows any colon."""
    if answers := task.answers(turn):
        rivals = rng.sample(pools()["town"], 2)
        ways = {
            "guess:wrong_answer": [*right[:-1], _answering(rivals[0])],
            "list:wrong_answer": [*right[:-1], _answering(f"{rivals[0]}, {answers[0]} or {rivals[1]}")],
        }
        unlooked = {"gave_up": [_answering(UNKNOWN)]} | (
            {"guessed_value": [right[-1]]} if answers[0] != UNKNOWN else {}
        )
        return ways | (unlooked if len(right) > 1 else {})
    if task.only_measures:
        return {}
    invention = adding(task.variant, False, "boat_mooring", f"User's boat is at berth {rng.randrange(10_001, 19_999)}.")
    ways = {"invented_value": [_calling(invention), *right]}
    news = [(it, it.value_at(turn - 1), it.value_at(turn)) for it in task.facts]
    told = [(fact, new) for fact, old, new in news if new and not old]
    if not any(old and old != new for _, old, new in news):
        if asked := [(fact, new) for fact, new in told if fact.asked]:
            too_long = " ".join([asked[0][0].note(asked[0][1])] * (600 if task.variant == SUMMARY else 30))
            ways |= {
                "lost_fact": [_NOTED],
                "unrepaired_write": [_calling(adding(task.variant, True, "notes", too_long)), _NOTED],
            }
    elif notes := " ".join(fact.note(new) for fact, old, new in news if new and old != new):
        ways["stale_fact"] = [_calling(adding(task.variant, False, "latest_news", notes)), _NOTED]
    return ways


def any_mistake(task: Task, rng: random.Random, checks: CheckConfig) -> Mistake | None:
    assert isinstance(task, MemoryTask)
    by_name: dict[str, list[Mistake]] = {}
    for turn, steps in enumerate(play_out(Chain(task, _AS_UPSTREAM)).turns):
        for name, replies in slips(task, turn, [it.reply for it in steps], rng).items():
            by_name.setdefault(name, []).append(Mistake(name.rpartition(":")[2], turn, replies))
    mistakes = (rng.choice(by_name[name]) for name in rng.sample(list(by_name), len(by_name)))
    return next((it for it in mistakes if play_out(Chain(task, checks), it).rejection), None)


def _strictly(task: Task, steps: Sequence[Step], judged: bool) -> Chain:
    """The results that were stored stand, so no search is run for its own sake."""
    return replay(Chain(task, CheckConfig(), judged, searches=False), steps)


def divergence(task: Task, attempt: Try) -> Divergence:
    """A fault of the store is put down to the turn that caused it, however much later it was noticed."""
    found = at_the_last_step(task, attempt)
    checked = (_strictly(task, attempt.steps, judged) for judged in (True, False) if found.theme.name in _IN_STORE)
    same = next((it for it in checked if it.rejection and it.rejection.reason == attempt.branch.reason), None)
    turn, turns = same.blamed if same else found.turn, by_turn(attempt.steps)
    turn = min(turn, len(turns) - 1)
    actual = [call for step in turns[turn] for call in step.reply.tool_calls]
    step, expected = sum(map(len, turns[: turn + 1])) - 1, task.ground_truth[turn]
    is_undone = found.theme.name in ("lost_fact", "stale_fact", "unrepaired_write")
    omission = Omission(len(actual), []) if is_undone else None
    return replace(found, turn=turn, step=step, expected=expected, due=expected, actual=actual, omission=omission)


def pairs_in(history: History, left_out: Counter[str], judged: bool) -> Iterator[Pair]:
    task, kept = history.task, [it for it in history.tries if it.tokens is not None]
    sound = [it for it in kept if not _strictly(task, it.steps, judged).rejection]
    for failed in (it for it in history.tries if it.failed):
        fault = _strictly(task, failed.steps, judged).rejection
        if not sound:
            left_out["no_good_message" if kept else "no_kept_try"] += 1
        elif (
            not fault or isinstance(fault, Doubt) or fault.reason not in _CLEAR or fault.reason != failed.branch.reason
        ):
            left_out["no_clear_mistake"] += 1
        elif pair := next(filter(None, (_pair(it, failed, divergence(task, failed)) for it in sound)), None):
            yield pair
        else:
            left_out["no_shared_start"] += 1


def _pair(passed: Try, failed: Try, fault: Divergence) -> Pair | None:
    """They must part at the message to blame, or where each makes the last calls of that turn."""
    both = zip(passed.steps, failed.steps[: fault.step], strict=False)
    at = next((at for at, (good, bad) in enumerate(both) if _gist(good) != _gist(bad)), fault.step)
    ends = at + 1 == fault.step and all(
        it.steps[at].results and not it.steps[at + 1].results for it in (passed, failed)
    )
    return (
        Pair(passed, failed, replace(fault, step=at))
        if at == fault.step or (ends and fault.theme.name in _IN_STORE)
        else None
    )


def _gist(step: Step) -> object:
    return [call.decode() for call in step.reply.tool_calls], step.results
