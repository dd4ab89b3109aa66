"""Chooses the cheapest plan for a target number of rows, and says how far to trust the choice."""

import heapq
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import polars as pl

from bfcl_synth.ablation.intervals import CostDraws, Floats
from bfcl_synth.ablation.plans import Cascade, Replay, Target
from bfcl_synth.ablation.record import Plan, Recommendation
from bfcl_synth.ablation.units import dollars
from bfcl_synth.core.counts import counted
from bfcl_synth.families.registry import rows_from
from bfcl_synth.models.config import TeacherConfig

CONFIG_FILE = "recommended.yaml"
_A_TIE = 1.02
"""A plan that costs at most this many times the cheapest is as cheap."""
_A_BETTER_YIELD = 0.05
_FEW_TASKS = 20
_ENOUGH_SAMPLES = 4

Measure = Literal["cost_usd", "tokens"]


@dataclass(frozen=True, slots=True)
class Goal:
    rows: int
    shares: Mapping[str, float] | None
    """Of the kept tasks, by variant. None for a task file, whose mix is what it is."""
    supply: int | None = None
    """The tasks of that file."""
    usable: float = 1
    """The share of tasks that reach a teacher."""
    min_yield: float = 0
    usd_per_task: float = 0
    """What the other roles add."""
    usd_per_row: float = 0
    """The judge's reading of one, whether it passes or not."""
    usd_once: float = 0
    stopped: bool = False
    """The ablation has work left."""


@dataclass(frozen=True, slots=True)
class Advice:
    recommendation: Recommendation
    kept: dict[str, int]
    tasks: dict[str, int]
    """By variant. Both are empty for a task file."""


@dataclass(frozen=True, slots=True)
class _Option:
    cascade: Cascade
    spend: float
    task_yield: float


def recommend(samples: pl.DataFrame, teachers: Sequence[TeacherConfig], goal: Goal, seed: int) -> Advice | None:
    """None if no teacher is known to make a row at a known expense."""
    samples = samples.select(
        "task",
        "story",
        "variant",
        "teacher",
        "solved",
        "kept",
        "cost_usd",
        "plays",
        "rows",
        tokens=pl.col("prompt_tokens") + pl.col("completion_tokens"),
    )
    able = [it for it in teachers if samples.filter(teacher=it.label)["kept"].any()]
    heard = set(samples["teacher"].unique())
    notes = [
        f"{it.label} is left out: {'it made no row' if it.label in heard else 'it finished no sample'}."
        for it in teachers
        if it not in able
    ]
    # What is built in is free and may be faultless, and so would always win.
    is_real = any(not it.built_in for it in teachers)
    fit = [it for it in able if (not it.built_in if is_real else it.simulated)]
    notes += (f"{it.label} is left out: it is no model." for it in able if it not in fit)
    measure: Measure
    for measure in ("cost_usd", "tokens"):
        if known := [it.label for it in fit if not samples.filter(teacher=it.label)[measure].has_nulls()]:
            break
    else:
        return None
    lacks = "its cost is unknown (give it a `price`)" if measure == "cost_usd" else "its tokens were not counted"
    notes += (f"{it.label} is left out: {lacks}." for it in fit if it.label not in known)
    if measure == "tokens":
        notes.append("No cost is known, so plans are ranked by tokens. Give each teacher a `price` to rank by dollars.")
    covered = {label: samples.filter(teacher=label)["task"].n_unique() for label in known}
    labels = [label for label in known if 2 * covered[label] >= max(covered.values())]
    notes += (
        f"{it} is left out: it has finished only {counted(covered[it], 'task')}." for it in known if it not in labels
    )
    shared = samples.filter(pl.col("teacher").is_in(labels))
    shared = shared.filter(pl.col("teacher").n_unique().over("task") == len(labels))
    if not shared["kept"].any():
        return None
    return _Choice(shared, labels, measure, goal, seed).advice(notes, simulated=not is_real)


def _apportion(total: int, shares: Mapping[str, float]) -> dict[str, int]:
    exact = {name: total * share / sum(shares.values()) for name, share in shares.items()}
    whole = Counter({name: int(count) for name, count in exact.items()})
    whole.update(heapq.nlargest(total - whole.total(), exact, key=lambda name: exact[name] % 1))
    return dict(+whole)


def _rows_each(tasks: Mapping[str, float]) -> float:
    return sum(rows_from(tasks).values()) / sum(tasks.values())


class _Choice:
    def __init__(self, samples: pl.DataFrame, teachers: list[str], measure: Measure, goal: Goal, seed: int) -> None:
        self.samples, self.measure, self.goal, self.seed = samples, measure, goal, seed
        self.replay = Replay(samples, teachers, measure)
        self.fruitful = set(samples.filter(kept=True)["variant"].unique())
        shares = {name: share for name, share in (goal.shares or {}).items() if name in self.fruitful}
        in_the_file = samples.filter(kept=True).select(pl.mean("rows")).item() or 1
        self.kept = max(1, round(goal.rows / (_rows_each(shares) if shares else in_the_file)))
        """The tasks that make those rows."""
        self.by_variant = _apportion(self.kept, shares)
        self.rows_each = _rows_each(self.by_variant) if shares else in_the_file
        self.target = Target(self.replay.tasks, self.by_variant or {None: self.kept})
        self.least_yield = max(goal.min_yield, self.kept / goal.supply if goal.supply else 0)

    def advice(self, notes: list[str], simulated: bool) -> Advice | None:
        options = sorted(self._options(), key=lambda it: it.spend)
        if not options:
            return None
        least = min(self.least_yield, max(it.task_yield for it in options)) - 1e-9
        eligible = [it for it in options if it.task_yield >= least]
        best = _simplest_of_the_cheapest(eligible)
        plan = self._plan(best)
        rival = next((it for it in eligible if it.cascade.teachers[0] != plan.teachers[0]), None)
        low, high, close = self._resample(best, rival)
        if low is not None and high is not None:
            low, high = (self._bill(end, best, self.measure) for end in (low, high))
        if close and rival:
            notes.insert(0, f"This sample cannot tell its cost from that of {described(self._plan(rival))}.")
        if (most := self.replay.most_attempts) < _ENOUGH_SAMPLES and not self.samples["kept"].all():
            notes.append(
                f"With {counted(most, 'sample')} of a task, no plan has more attempts than that. A teacher that fails "
                f"may be cheaper with more: raise --samples to {_ENOUGH_SAMPLES}."
            )
        recommendation = Recommendation(
            **dict(plan),
            ranked_by=self.measure,
            ci_low=low,
            ci_high=high,
            simulated=simulated,
            config=CONFIG_FILE,
            verdict=self._verdict(plan, low, high, simulated),
            notes=[*self._shortcomings(best, plan), *notes],
            alternatives=[self._plan(it) for it in _frontier(options, best)],
        )
        tasks = self.target.tasks(self.replay.expect(best.cascade))
        assert tasks is not None
        to_write = map(_rounded_up, tasks / self.goal.usable)
        return Advice(recommendation, self.by_variant, dict(zip(self.by_variant, to_write, strict=False)))

    def _options(self) -> Iterator[_Option]:
        for cascade in self.replay.cascades():
            if (tasks := self.target.tasks(self.replay.expect(cascade))) is not None:
                task_yield = float(self.goal.usable * self.kept / tasks.sum())
                yield _Option(cascade, self._spend(self.replay, cascade, self.measure), task_yield)

    def _by_task(self, replay: Replay, cascade: Cascade, measure: Measure) -> tuple[Floats, Floats]:
        """What is spent, and the chance of a row."""
        goal, expected = self.goal, replay.expect(cascade)
        kept = 1 - expected.miss
        roles = goal.usd_per_task + goal.usd_per_row * (kept + expected.turned_down) if measure == "cost_usd" else 0
        return expected.spend + roles, kept

    def _spend(self, replay: Replay, cascade: Cascade, measure: Measure) -> float:
        return self.target.total(*self._by_task(replay, cascade, measure))

    def _kept_by(self, option: _Option) -> int:
        """A task file may give fewer than the target."""
        supply = self.goal.supply
        return max(1, min(self.kept, round(supply * option.task_yield))) if supply else self.kept

    def _bill(self, spend: float, option: _Option, measure: Measure) -> float:
        return spend * self._kept_by(option) / self.kept + (self.goal.usd_once if measure == "cost_usd" else 0)

    def _plan(self, option: _Option) -> Plan:
        cascade, kept = option.cascade, self._kept_by(option)
        own = self.samples.filter(pl.col("teacher").is_in(cascade.teachers))

        def total(measure: Measure) -> float | None:
            if own[measure].has_nulls():
                return None
            replay = self.replay if measure == self.measure else Replay(own, cascade.teachers, measure)
            return self._bill(self._spend(replay, cascade, measure), option, measure)

        tokens = total("tokens")
        return Plan(
            teachers=list(cascade.teachers),
            attempts=cascade.attempts,
            rows=round(kept * self.rows_each),
            tasks=min(_rounded_up(kept / option.task_yield), self.goal.supply or 2**63),
            task_yield=option.task_yield,
            tokens=None if tokens is None else round(tokens),
            cost_usd=total("cost_usd"),
        )

    def _resample(self, best: _Option, rival: _Option | None) -> tuple[float | None, float | None, bool]:
        """The interval of the spend, and whether the rival may be as cheap."""
        if self.replay.tasks.height < _FEW_TASKS:
            return None, None, False
        draws = CostDraws(self.replay.tasks["story"], self.target.members, self.target.rows, self.seed)
        own, *other = (draws.of(*self._by_task(self.replay, it.cascade, self.measure)) for it in (best, rival) if it)
        low, high = draws.middle(own)
        return min(low, best.spend), max(high, best.spend), any(draws.middle(it - own)[0] <= 0 for it in other)

    def _verdict(self, plan: Plan, low: float | None, high: float | None, simulated: bool) -> str:
        def amount(value: float | None) -> str:
            return dollars(value) if self.measure == "cost_usd" else f"{value:,.0f}"

        spend = dollars(plan.cost_usd) if self.measure == "cost_usd" else f"{plan.tokens:,} tokens"
        gives = "a row" if self.rows_each == 1 else "rows"
        spread = f" (95%: {amount(low)} to {amount(high)})" if low is not None and low != high else ""
        return (
            f"Cheapest for {counted(plan.rows, 'row')}: {described(plan)}. Expect about {spend}{spread} "
            f"and {counted(plan.tasks, 'task')}, of which {plan.task_yield:.0%} give {gives}."
            + " Its teachers are simulated, so the figures are make-believe."
            * simulated
        )

    def _shortcomings(self, best: _Option, plan: Plan) -> Iterator[str]:
        goal, tasks = self.goal, self.replay.tasks.height
        if goal.stopped:
            yield "The ablation has work left, so this may change. Finish it before spending much."
        if tasks < _FEW_TASKS:
            yield f"It rests on {counted(tasks, 'task')}, too few for an interval. Raise --tasks before spending much."
        if self._kept_by(best) < self.kept:
            yield f"The task file is too short for {goal.rows:,} rows, so this is the plan that keeps the most of it."
        elif best.task_yield < goal.min_yield - 1e-9:
            yield f"No plan keeps {goal.min_yield:.0%} of the tasks, so this is the one that keeps the most."
        for teacher, count in sorted(Counter(self.samples.filter(pl.col("solved").is_null())["teacher"]).items()):
            yield (
                f"The endpoint of {teacher} refuses {counted(count, 'task')} of {tasks:,}, which count as lost. "
                "A run leaves such tasks errored, unless a later teacher takes them."
            )
        for variant in goal.shares or ():
            if variant not in self.fruitful:
                yield f"It asks for no {variant} rows: no sample made one."


def described(plan: Plan) -> str:
    each = " each" * (len(plan.teachers) > 1)
    return f"{', then '.join(plan.teachers)}, with {counted(plan.attempts, 'attempt')}{each}"


def _rounded_up(count: float) -> int:
    return math.ceil(round(count, 6))


def _simplest_of_the_cheapest(options: Sequence[_Option]) -> _Option:
    """Among hundreds of plans, some long cascade always wins by a hair, and by luck."""
    ties = (it for it in options if it.spend <= options[0].spend * _A_TIE)
    return min(ties, key=lambda it: (len(it.cascade.teachers), -round(it.task_yield, 9), it.cascade.attempts))


def _frontier(options: Sequence[_Option], best: _Option) -> Iterator[_Option]:
    while better := [it for it in options if it.task_yield >= best.task_yield + _A_BETTER_YIELD]:
        yield (best := _simplest_of_the_cheapest(better))
