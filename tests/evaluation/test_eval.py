import json
import random
from pathlib import Path

import pytest

from bfcl_synth import InputError, evaluate, export, generate_tasks, load_config, read_tasks, write_tasks
from bfcl_synth.bfcl.scorecard import POINTS
from bfcl_synth.config.ablating import as_evaluation
from bfcl_synth.config.sections import source_of
from bfcl_synth.core.records import ToolCall
from bfcl_synth.core.records.evaluations import TaskVerdict
from bfcl_synth.evaluation.scores import scorecard
from tests.support.runs import invoke
from tests.support.server import Replayer, Server, completion, error


def scored(server, out="eval", against=None, **flags):
    config = load_config("eval", teacher="hosted_vllm/m", api_base=server.url, out=out, **flags)
    return evaluate(config, against=against)


@pytest.fixture(scope="module")
def four():
    return list(generate_tasks(load_config("eval", variants=["base"], tasks=4)))


def giving_up(*tasks):
    return lambda place, *_: completion("No.") if place.task in [it.id for it in tasks] else None


def verdicts(**passed):
    return {
        f"{variant}_{at}": TaskVerdict(variant=variant, story=f"{variant}{at}", passed=it, passed_strict=False)
        for variant, results in passed.items()
        for at, it in enumerate(map(bool, results))
    }


def test_the_scorecard_has_the_leaderboards_weights():
    wrong = {variant: [0] for group in POINTS.values() for variant in group}

    def points(**right):
        return scorecard(verdicts(**wrong | right), 0).overall.bfcl.value * 100

    assert points() == 0
    assert points(web_search_base=[1], memory_kv=[1]) == pytest.approx(10 + 20 / 3)
    assert points(simple_java=[1, 0], parallel=[1]) == pytest.approx(10 / 24 + 2.5)
    assert points(live_multiple=[1], live_irrelevance=[1], base=[1]) == pytest.approx(10 * 1053 / 1351 + 5 + 7.5)
    assert points(live_relevance=[1], recovery=[1]) == 0


def test_what_was_not_run_counts_neither_as_zero_nor_towards_the_interval():
    card = scorecard(verdicts(base=[1] * 50, irrelevance=[1, 0] * 25), 0)
    assert (card.overall.points, card.overall.bfcl.value) == (12.5, pytest.approx(0.8))
    assert 0.73 < card.overall.bfcl.ci_low < 0.76 < 0.84 < card.overall.bfcl.ci_high < 0.86
    assert list(card.by_group) == ["Multi-turn", "Irrelevance"]


@pytest.mark.slow
@pytest.mark.parametrize(("rate", "tasks"), [(0.7, 2), (0.5, 5), (0.95, 10)])
def test_the_interval_over_many_small_variants_covers_the_truth(rate, tasks):
    rng, names = random.Random(0), [*POINTS["Multi-turn"], *POINTS["Agentic"]]
    drawn = (verdicts(**{it: [rng.random() < rate for _ in range(tasks)] for it in names}) for _ in range(100))
    covered = sum((it := scorecard(each, 0).overall.bfcl).ci_low <= rate <= it.ci_high for each in drawn)
    assert covered >= 90


def test_it_has_one_try_and_no_judge_and_pays_for_nothing_twice(four):
    teacher = Replayer(four, giving_up(four[0]), thinking=None)
    with Server(teacher) as server:
        command = "eval", "--model", "hosted_vllm/m", "--api-base", server.url, "--variant", "base", "--out", "eval"
        assert invoke(*command, "--tasks", 2).returncode == 0
        done = invoke(*command, "--tasks", 4)
    assert set(teacher.visits.values()) == {1}
    base = json.loads(Path("eval/eval.json").read_text())["by_variant"]
    assert {name: (it["tasks"], it["passed"], it["passed_strict"]) for name, it in base.items()} == {"base": (4, 3, 3)}
    lines = {it.split()[0]: it for it in done.stdout.splitlines() if it.strip()}
    assert "75.0%" in lines["base"] and "not run" in lines["miss_func"] and "not run" in lines["Agentic"]
    assert "not run" in Path("eval/report.html").read_text()
    assert not Path("eval/dataset").exists()
    with pytest.raises(InputError, match="is an eval"):
        export("eval", "trl", "out.jsonl")


def test_an_earlier_eval_is_compared_task_by_task(four):
    flags = {"variants": ["base"], "tasks": 4}
    with Server(Replayer(four, giving_up(*four[:2]))) as server:
        scored(server, "before", **flags)
        with pytest.raises(InputError, match="own folder"):
            scored(server, "before", "before", **flags)
    with Server(Replayer(four, giving_up(four[3]))) as server:
        with pytest.raises(InputError, match=r"no readable eval\.json"):
            scored(server, "after", "typo", **flags)
        for other in ({"seed": 5}, {"overrides": {"writer.turns": {2: 1}, "writer.year": 2040}}):
            with pytest.raises(InputError, match="nothing to compare"):
                scored(server, "after", "before", **flags | other)
        assert server.count == 0
        change = scored(server, "after", "before", **flags).against
        assert scored(server, "as advised", "before", tasks_from="before/tasks/00000.jsonl").against.won == change.won
    assert (change.won, change.lost) == ([four[0].id, four[1].id], [four[3].id])
    assert change.overall.bfcl.ci_low < 0 < change.overall.bfcl.value == 0.25


def test_an_eval_says_when_only_some_of_its_tasks_are_compared():
    config = {it: load_config("eval", teacher="reference", variants=["base"], tasks=it, out=f"e{it}") for it in (1, 2)}
    notes = evaluate(config[2], against=evaluate(config[1]).out).notes
    assert any("has finished 1 of these 2 tasks, and only those are compared" in it for it in notes)


def test_a_conversation_that_outgrows_the_context_has_failed_and_another_error_is_unfinished(four):
    refusals = {four[0].id: "This model's maximum context length is 8192 tokens.", four[1].id: "flagged"}

    def refuse(place, *_):
        is_last = place.turn == len(four[0].question) - 1 and place.step
        return (
            error(400, refusals[place.task])
            if place.task == four[1].id or (place.task in refusals and is_last)
            else None
        )

    with Server(Replayer(four, refuse)) as server:
        found = scored(server, variants=["base"], tasks=4)
    assert (found.by_variant["base"].tasks, found.by_variant["base"].passed, found.unfinished) == (3, 2, 1)
    assert any("outgrew" in note for note in found.notes)


def test_as_in_bfcl_an_unreadable_call_after_the_work_only_ends_the_turn(four):
    task = four[0]
    teacher = Replayer([task])
    last = len(teacher.scripts[task.id][1][0]) - 1
    broken = completion("", [ToolCall("x", task.ground_truth[0][0].name, "{")])
    teacher.deviate = lambda place, *_: broken if (place.turn, place.step) == (0, last) else None
    with Server(teacher) as server:
        base = scored(server, variants=["base"], tasks=1).by_variant["base"]
    assert (base.passed, base.passed_strict) == (1, 0)


def test_bfcls_verdict_does_not_adopt_the_models_own_wording(tasks):
    task, free = next((it, free) for it in tasks for free in it.meta.leeway or () if free.text and it.variant == "base")
    call, key = task.ground_truth[free.turn][free.call], free.text[0]
    teacher = Replayer([task])

    def reworded(place, _, request):
        answer = teacher.right_answer(request.body)
        for it in answer["choices"][0]["message"].get("tool_calls", ()):
            if (it["function"]["name"], json.loads(it["function"]["arguments"])) == (call.name, call.arguments):
                it["function"]["arguments"] = json.dumps(call.arguments | {key: f"FYI: {call.arguments[key]}"})
        return answer

    teacher.deviate = reworded
    write_tasks([task], "tasks.jsonl")
    with Server(teacher) as server:
        found = scored(server, tasks_from="tasks.jsonl")
    assert (found.by_variant["base"].passed, found.by_variant["base"].passed_strict) == (0, 1)
    assert any("writer.exact" in note for note in found.notes)


def test_a_sample_of_the_official_sets_has_as_many_of_each_and_can_grow():
    def sample(count):
        config = load_config("eval", teacher="reference", tasks_from="bfcl:multi_turn, parallel", tasks=count)
        return list(source_of(as_evaluation(config, None)).tasks())

    few, more = sample(10), sample(100)
    assert more[:10] == few
    assert [it.variant for it in few] == ["base", "miss_func", "miss_param", "long_context", "parallel"] * 2
    assert len({api for it in more if it.variant == "base" for api in it.involved_classes}) >= 6


def test_no_tool_of_an_official_task_is_named_for_a_writer():
    found = evaluate(load_config("eval", teacher="simulated/1", tasks_from="bfcl:parallel", tasks=5, out="eval"))
    assert (found.by_variant["parallel"].passed_strict, found.by_function, found.by_move) == (0, {}, {})


def test_a_set_that_cannot_be_scored_says_why():
    with pytest.raises(InputError, match="live web"):
        list(read_tasks("bfcl:web_search"))
    assert "--model" in invoke("eval", "ablation").stderr
