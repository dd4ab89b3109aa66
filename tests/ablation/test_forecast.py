"""The recommendation's cost, against what runs then pay."""

from copy import deepcopy
from itertools import product

import numpy as np
import pytest
from pytest import approx

import bfcl_synth
from bfcl_synth import ablate, estimate, generate_tasks, load_config, write_tasks
from bfcl_synth.ablation.plans import Cascade, Replay
from bfcl_synth.ablation.plays import LATER, OPENING
from bfcl_synth.rollout.projection import tasks_to_play
from tests.support.billing import Billing, skipping
from tests.support.memory import key, script_of
from tests.support.roles import FAIL, Cast, both
from tests.support.runs import run
from tests.support.samples import range_misses, samples
from tests.support.scripts import tool_calls
from tests.support.server import Replayer, Server, completion, error
from tests.support.tasks import make_task

TASK = make_task(
    "GorillaFileSystem",
    ("How many lines has a.txt?", "wc('a.txt')"),
    ("In box, make new.txt and read m.txt.", "cd('box')", "touch('new.txt')", "cat('m.txt')"),
)
PRICE = {"input": 1000, "output": 4000, "cached": 100}
FAULTS = {
    "no call": (0, completion("Nothing to do here.", reasoning_content="Hm.")),
    "a wrong write": (1, completion(calls=tool_calls("touch('old.txt')"), reasoning_content="Hm.")),
    "a wrong reply": (3, completion("It says moss 9911.", reasoning_content="Hm.")),
    "the judge": (None, None),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_forecast_is_the_mean_bill_of_runs_with_a_cache_and_a_judge(fault):
    """One of two samples fails, so half of all runs need a retry."""
    write_tasks([TASK], "one.jsonl")
    step, wrong = FAULTS[fault]

    def provider(fails):
        def thinking(at):  # A model never says quite the same again.
            return f"Turn {at.turn}, step {at.step}, take {teacher.visits[at]}."

        def verdict(good, *_):
            return FAIL | {"turn": 2} if fails and not wrong and judge.counts["judge"] == 1 else good

        teacher = Replayer(
            [TASK],
            lambda at, visit, _: wrong if fails and (at.turn, at.step, visit) == (1, step, 1) else None,
            thinking,
        )
        return Server(Billing(both(teacher, judge := Cast(judge=verdict)), cache=True))

    given = {"tasks_from": "one.jsonl", "teacher": "hosted_vllm/m", "overrides": {"teachers.0.price": PRICE}}
    with provider(fails=True) as server:
        config = load_config(out="a", api_base=server.url, **given)
        plan = ablate(config, samples=2).recommendation
    bills = []
    for fails in (False, True):
        with provider(fails) as server:
            bills.append(bfcl_synth.run(load_config(out=str(fails), api_base=server.url, **given)).cost_usd)
    assert (plan.attempts, plan.rows) == (2, 1)
    assert bills[1] > bills[0]
    assert plan.cost_usd == approx(np.mean(bills), rel=0.005)


def forecast_and_bill(respond, teachers, **given):
    """The run has a server of its own, with nothing in its cache."""
    with Server(Billing(respond(), cache=True)) as server:
        entries = [{"api_base": server.url, "price": PRICE} | it for it in teachers]
        config = load_config(out="a", tasks_from="t.jsonl", overrides={"teachers": entries}, **given)
        plan, server.respond = ablate(config, samples=2).recommendation, Billing(respond(), cache=True)
        return plan, bfcl_synth.run(load_config("a/recommended.yaml", out="r")).cost_usd


def test_neither_another_efforts_cache_nor_the_judges_makes_a_row_look_cheaper():
    write_tasks([TASK], "t.jsonl")
    efforts = [{"model": "hosted_vllm/m", "effort": it} for it in ("low", "high")]
    plan, bill = forecast_and_bill(lambda: both(Replayer([TASK]), Cast()), efforts)
    assert plan.cost_usd == approx(bill, rel=0.005)


def test_each_of_a_memory_tasks_conversations_is_priced_as_if_first_sent():
    write_tasks(person := list(generate_tasks(load_config(variants=["memory_kv"], tasks=1))), "t.jsonl")
    script, takes = script_of(person), iter(range(100, 999))
    opening = next(iter(script))

    def respond(request):
        answer = deepcopy(script[sent := key(request.body["messages"])])
        answer["choices"][0]["message"]["reasoning_content"] += f" Take {next(takes)}." * (sent == opening)
        return answer

    plan, bill = forecast_and_bill(lambda: respond, [{"model": "hosted_vllm/m"}], judge=False)
    assert plan.cost_usd == approx(bill, rel=0.005)


def test_what_an_endpoint_refuses_is_paid_for_and_lost(tasks):
    write_tasks(chosen := tasks[:4], "t.jsonl")

    def refuse(at, *_):
        is_late = (at.model, at.task, at.turn) == ("cheap", chosen[0].id, len(chosen[0].question) - 1)
        return error(400, "The request was rejected by the content filter.") if is_late else None

    with Server(Replayer(chosen, refuse)) as server:
        teachers = [
            {"model": f"hosted_vllm/{name}", "api_base": server.url, "price": {"input": price, "output": price}}
            for name, price in (("cheap", 1), ("dear", 1.05))
        ]
        overrides = {"teachers": teachers, "ablation.target_rows": 2}
        found = ablate(load_config(out="a", tasks_from="t.jsonl", judge=False, overrides=overrides), samples=1)
    assert found.recommendation.teachers == ["hosted_vllm/dear"]
    assert any("cheap refuses 1 task of 4" in it for it in found.recommendation.notes)
    assert [(it.pass_at_1, it.unfinished) for it in found.teachers] == [(1, 1), (1, 0)]


@pytest.mark.slow
def test_a_cheap_teacher_that_skips_a_quarter_of_its_turns_beats_a_perfect_one_at_half_as_much_again(tasks):
    write_tasks(chosen := tasks[:40], "tasks.jsonl")
    prices = {f"teachers.{at}.price": {"input": it, "output": it} for at, it in enumerate((1, 1.5))}
    with Server(Billing(skipping(chosen, lambda at: 0.25 * (at.model == "weak"))), keep=False) as server:
        served = {"teacher": ["hosted_vllm/weak", "hosted_vllm/perfect"], "api_base": server.url, "judge": False}
        plan = ablate(load_config(out="a", tasks=len(chosen), overrides=prices, **served)).recommendation
        done = run(
            server,
            tasks=len(chosen),
            attempts=4,
            **served | {"teacher": "hosted_vllm/weak"},
            overrides={"teachers.0.price": prices["teachers.0.price"]},
        )
    assert (plan.teachers[0], plan.attempts) == ("hosted_vllm/weak", 4)
    assert plan.cost_usd / plan.rows == approx(done.cost_usd / done.kept, rel=0.1)


@pytest.mark.parametrize("hard", ["nothing", "tasks", "turns"])
def test_turns_that_few_samples_reached_are_forecast_too(hard):
    """Each of five turns costs 1, whether or not it fails. A run has four attempts."""
    rng, count, turns = np.random.default_rng(0), 1500, 5
    odds = {"nothing": 0.25, "tasks": rng.beta(1, 3, (count, 1)), "turns": rng.beta(1, 3, (count, turns))}[hard]
    odds = np.broadcast_to(odds, (count, turns))
    fails = rng.random((count, 4, turns)) < odds[:, None]
    plays = [
        [
            {"kind": LATER if at else OPENING, "size": 1}
            | ({} if own[:at].any() else {"passed": not own[at], "cost_usd": 1})
            for at in range(turns)
        ]
        for own in fails.reshape(-1, turns)
    ]
    frame = samples("a", ["".join("+-"[int(it.any())] for it in own) for own in fails], plays=plays)
    expected = Replay(frame, ["a"], "cost_usd").expect(Cascade(("a",), 4))
    spent, at, failures = np.zeros((3, 40, count), int)
    for _ in range(turns + 3):
        going = (at < turns) & (failures < 4)
        failed = rng.random(at.shape) < odds[np.arange(count), np.minimum(at, turns - 1)]
        spent, at, failures = spent + going, at + (going & ~failed), failures + (going & failed)
    assert expected.spend.sum() / (1 - expected.miss).sum() == approx(spent.sum() / (at == turns).sum(), rel=0.06)


@pytest.mark.slow
@pytest.mark.parametrize(("shape", "tasks", "variants"), list(product([(0.5, 0.5), (4, 1)], [20, 60], [1, 4])))
def test_the_cost_range_misses_about_as_often_on_each_side(shape, tasks, variants):
    assert range_misses(shape, tasks, variants, 600) == approx([0.025, 0.025], abs=0.0175)


def test_a_live_projection_doubts_the_yield_that_a_row_target_rests_on():
    low, likely, high = tasks_to_play(100, kept=5, played=20)
    assert low < 250 < likely == 400 < 700 < high
    assert tasks_to_play(100, kept=100, played=400) == (400, 400, 400)


def test_an_estimate_buys_one_step_again_and_then_the_turn():
    write_tasks([make_task("GorillaFileSystem", ("In box, read m.txt.", "cd('box')", "cat('m.txt')"))], "one.jsonl")
    config = load_config(tasks_from="one.jsonl", teacher="hosted_vllm/m", attempts=3)
    (it,) = estimate(config, failure_rate=0.999).teachers
    assert it.requests == 3 + 1 + 3
