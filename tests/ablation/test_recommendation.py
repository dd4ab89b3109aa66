from itertools import permutations, product
from statistics import mean

import polars as pl
import pytest
from pytest import approx

from bfcl_synth import load_config
from bfcl_synth.ablation.plans import Cascade, Replay
from bfcl_synth.ablation.recommendation import Goal, recommend
from bfcl_synth.config.ablating import as_ablation
from bfcl_synth.models.config import TeacherConfig
from tests.support.samples import samples

HALF = ["++", "--"] * 15
ALL = ["++"] * 30


def advice(*frames, idle=(), **goal):
    frame = pl.concat(frames)
    teachers = [TeacherConfig(model=name) for name in (*frame["teacher"].unique(maintain_order=True), *idle)]
    return recommend(frame, teachers, Goal(**{"rows": 100, "shares": {"base": 1}} | goal), seed=0)


def chosen(*frames, **goal):
    return advice(*frames, **goal).recommendation


def test_a_cascades_expectation_is_the_mean_over_every_order_of_the_samples():
    tries = {"a": [("-", 1.0), ("+", 5.0), ("-", 2.0), ("-", 9.0)], "b": [("+", 30.0), ("-", 10.0), ("-", 70.0)]}
    frames = (samples(name, ["".join(m for m, _ in own)], cost_usd=[c for _, c in own]) for name, own in tries.items())
    replay = Replay(pl.concat(frames), list(tries), "cost_usd")
    assert len(list(replay.cascades())) == 4 + 3 + 4 + 4
    for attempts in (1, 2, 3, 4):
        played = []
        for first, second in product(*map(permutations, tries.values())):
            order = first[:attempts] + second[:attempts]
            marks = "".join(mark for mark, _ in order)
            played.append((sum(cost for _, cost in order[: marks.find("+") + 1 or None]), "+" not in marks))
        expected = replay.expect(Cascade(("a", "b"), attempts))
        assert [*expected.spend, *expected.miss] == approx([mean(column) for column in zip(*played, strict=True)])


def test_a_weak_teacher_wins_only_while_its_rows_are_cheaper():
    it = chosen(samples("weak", HALF), samples("strong", ALL, cost_usd=10.0))
    assert (it.teachers, it.attempts, it.tasks, it.cost_usd, it.tokens) == (["weak"], 1, 200, approx(200), 20_000)
    assert it.ci_low < 200 < it.ci_high
    assert [(plan.teachers, plan.cost_usd) for plan in it.alternatives] == [(["weak", "strong"], approx(600))]
    assert not any("cannot tell" in note for note in it.notes)
    assert chosen(samples("weak", HALF), samples("strong", ALL, cost_usd=1.5)).teachers == ["strong"]


def test_a_near_thing_is_called_one():
    it = chosen(samples("weak", HALF), samples("strong", ALL, cost_usd=2.2))
    assert it.notes[0] == "This sample cannot tell its cost from that of strong, with 1 attempt."


def test_too_few_samples_to_price_the_usual_retries_are_said_to_be():
    for marks, is_said in (("+-", True), ("++", False), ("+-+-", False)):
        assert any("raise --samples" in it for it in chosen(samples("a", [marks] * 30)).notes) == is_said


def test_a_memory_task_counts_for_all_of_its_rows():
    frames = samples("a", ALL), samples("a", ALL, start=30, variant="memory_kv")
    it = advice(*frames, rows=120, shares={"base": 1, "memory_kv": 1})
    assert it.kept == {"base": 10, "memory_kv": 10}
    assert (it.recommendation.rows, it.recommendation.tasks, it.recommendation.cost_usd) == (120, 20, approx(20))


@pytest.mark.parametrize(("marks", "each", "tasks"), [("++", 11, 4), ("++", 1, 24), ("--", 11, 48)])
def test_a_files_tasks_count_for_the_rows_that_the_kept_ones_have(marks, each, tasks):
    people = samples("a", [marks] * 30, start=30, variant="memory_kv", rows=each)
    it = chosen(samples("a", ALL, rows=1), people, rows=24, shares=None, supply=60)
    assert (it.rows, it.tasks) == (24, tasks)


def test_a_configs_rows_stay_each_variants_own():
    config = as_ablation(load_config(overrides={"tasks": None, "rows": {"base": 10, "memory_kv": 1}}), None, ())
    frames = samples("a", ALL), samples("a", ALL, start=30, variant="memory_kv")
    assert advice(*frames, rows=config.ablation.target_rows, shares=config.variants).kept == {
        "base": 10,
        "memory_kv": 1,
    }


def test_a_least_yield_brings_in_attempts_or_a_cascade():
    strong = samples("strong", ALL, cost_usd=10.0)
    it = chosen(samples("weak", HALF), strong, min_yield=0.9)
    assert (it.teachers, it.attempts, it.task_yield) == (["weak", "strong"], 1, 1)
    it = chosen(samples("weak", ["+-"] * 30), strong, min_yield=0.9)
    assert (it.teachers, it.attempts, it.cost_usd) == (["weak"], 2, approx(150))
    assert "No plan keeps 90%" in chosen(samples("weak", HALF), min_yield=0.9).notes[0]


def test_teachers_that_fail_on_different_tasks_are_cheapest_together():
    it = chosen(samples("a", HALF), samples("b", HALF[::-1], cost_usd=1.2))
    assert (it.teachers, it.cost_usd) == (["a", "b"], approx(160))


def test_each_variant_is_filled_at_its_own_yield():
    hard = samples("a", ["+", "-", "-", "-"] * 5, start=30, variant="miss_func")
    never = samples("a", ["-"], start=99, variant="miss_param")
    it = advice(samples("a", ALL), hard, never, rows=101, shares={"base": 3, "miss_func": 1, "miss_param": 1})
    assert (it.kept, it.tasks) == ({"base": 76, "miss_func": 25}, {"base": 76, "miss_func": 100})
    assert it.recommendation.cost_usd == approx(176)
    assert "It asks for no miss_param rows: no sample made one." in it.recommendation.notes


def test_tasks_that_are_screened_out_are_asked_for_too():
    assert advice(samples("a", ALL), usable=0.5).tasks == {"base": 200}


def test_a_task_file_limits_the_tasks_that_can_be_thrown_away():
    frames = samples("weak", HALF), samples("strong", ALL, cost_usd=10.0)
    assert chosen(*frames, shares=None, supply=200).teachers == ["weak"]
    assert chosen(*frames, shares=None, supply=150).teachers == ["weak", "strong"]
    it = chosen(*frames, shares=None, supply=50, usable=0.8)
    assert (it.rows, it.tasks, it.cost_usd) == (40, 50, approx(240))
    assert "too short for 100 rows" in it.notes[0]


def test_the_other_roles_add_to_the_cost_of_a_thrown_away_task():
    it = chosen(samples("weak", HALF), samples("strong", ALL, cost_usd=3.0), usd_per_task=5, usd_per_row=1)
    assert (it.teachers, it.cost_usd) == (["weak", "strong"], approx(250 + 500 + 100))


def test_an_unknown_price_is_not_free():
    it = chosen(samples("priced", HALF), samples("unpriced", ALL, cost_usd=None))
    assert (it.teachers, it.ranked_by) == (["priced"], "cost_usd")
    assert "unpriced is left out: its cost is unknown (give it a `price`)." in it.notes
    it = chosen(samples("a", HALF, cost_usd=None), samples("b", ALL, cost_usd=None))
    assert (it.teachers, it.ranked_by, it.cost_usd, it.tokens) == (["b"], "tokens", None, 10_000)


def test_what_is_built_in_never_wins_over_a_model():
    free = [samples(name, ALL, cost_usd=0.0) for name in ("reference", "simulated/0")]
    it = chosen(samples("real", HALF), *free)
    assert (it.teachers, it.simulated) == (["real"], False)
    it = chosen(*free)
    assert (it.teachers, it.simulated) == (["simulated/0"], True)
    assert advice(samples("real", ["--"]), *free) is None


def test_a_teacher_that_died_early_does_not_shrink_the_evidence():
    it = chosen(samples("a", HALF), samples("died", ["++"], cost_usd=0.1), idle=["dead"])
    assert (it.teachers, it.cost_usd) == (["a"], approx(200))
    assert [note.partition(" ")[0] for note in it.notes[:2]] == ["dead", "died"]


def test_a_few_tasks_give_a_warning_and_no_interval():
    it = chosen(samples("a", ["++"] * 3))
    assert (it.ci_low, it.ci_high) == (None, None)
    assert "rests on 3 tasks" in it.notes[0]
