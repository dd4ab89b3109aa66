"""What one teacher's tries at each task would cost in a run, where a retry keeps what went well.

The samples that reached a turn are its plays. A run draws from them until one passes, in any order and none twice, so a
turn that is hard stays hard. Where they run out, the teacher's other turns say how often one more play fails.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl

from bfcl_synth.ablation.intervals import Floats
from bfcl_synth.ablation.plays import OPENING, VERDICT
from bfcl_synth.rollout.loop import replays_the_turn

_MOST_ATTEMPTS = 8
_A_GUESS = 1
"""The weight, in turns, of what is known of a wider group or of the play before."""
_AMOUNTS = ("a_pass", "a_failure", "resumed", "restarted")


@dataclass(frozen=True, slots=True)
class Expectation:
    """For each task: what is spent on it, the chance that it gives no row, and the tries that the judge turns down."""

    spend: Floats
    miss: Floats
    turned_down: Floats


def by_attempts(samples: pl.DataFrame, measure: str) -> Iterator[Expectation]:
    """With one attempt, two, and so on. No more than there were samples: the data says nothing of further ones."""
    most = min(int(samples["task"].value_counts()["count"].to_numpy().max()), _MOST_ATTEMPTS)
    turns = _with_odds(_turns(samples, measure), most).sort("turn", "task").partition_by("turn")
    columns = [{name: it[name].to_numpy() for name in it.columns} for it in turns]
    return (_expected(columns, attempts) for attempts in range(1, most + 1))


def _turns(samples: pl.DataFrame, measure: str) -> pl.DataFrame:
    """A row for each turn of each task, with the mean of each amount. A sample with no turns on record is one turn."""
    play, whole = pl.col("plays").struct.field, pl.col("plays").is_null()
    plays = (
        samples.select("variant", "kept", "plays", total=measure, task=pl.col("task").rank("dense") - 1)
        .with_columns(turn=pl.int_ranges(pl.col("plays").list.len()))
        .explode("plays", "turn")
        .select(
            "task",
            "variant",
            pl.col("turn").fill_null(0),
            play("kind").fill_null(OPENING),
            play("size").fill_null(1).cast(pl.Float64),
            play("damaged").cast(pl.Float64),
            passed=pl.when(whole).then("kept").otherwise(play("passed")),
            amount=pl.when(whole).then("total").otherwise(play(measure)).cast(pl.Float64),
            **{it: play(f"{it}_{measure}").cast(pl.Float64) for it in ("resumed", "restarted")},
        )
    )
    passed, amount = pl.col("passed"), pl.col("amount")
    turns = plays.group_by("task", "turn", maintain_order=True).agg(
        pl.col("variant", "kind", "size").first(),
        pl.col("resumed", "restarted", "damaged").mean(),
        samples=pl.len(),
        plays=passed.count().cast(pl.Float64),
        failures=(~passed).sum().cast(pl.Float64),
        a_pass=amount.filter(passed).mean(),
        a_failure=amount.filter(~passed).mean(),
    )

    def or_by_size(name: str) -> pl.Expr:
        """What no sample shows of a turn is as in others like it."""
        own, size = pl.col(name), pl.col("size")
        rate = own.sum() / size.filter(own.is_not_null()).sum()
        alike = (["variant", "kind"], ["kind"], [pl.col("kind") == VERDICT])
        return pl.coalesce(own, *((size * rate.over(it)).fill_nan(None) for it in alike), 0)

    damaged = pl.coalesce("damaged", pl.col("damaged").mean(), 0)
    return turns.with_columns(damaged, *map(or_by_size, _AMOUNTS))


def _with_odds(turns: pl.DataFrame, most: int) -> pl.DataFrame:
    """Column N is the chance that a play fails, after N plays of that turn have."""
    plays, failures = turns["plays"].to_numpy(), turns["failures"].to_numpy()
    is_verdict = (turns["kind"] == VERDICT).to_numpy().astype(int)
    alike = 2 * turns["variant"].cast(pl.String).rank("dense").to_numpy() + is_verdict
    reach, overall, odds = np.ones(turns.height), np.zeros(turns.height), {}

    def mean(values: Floats, weights: Floats, groups: Any, otherwise: Floats) -> Floats:
        total, weight = (np.bincount(groups, it)[groups] for it in (weights * values, weights))
        shrunk: Floats = (total + otherwise * _A_GUESS) / (weight + _A_GUESS)
        return shrunk

    for used in range(most):
        own = np.maximum(failures - used, 0) / np.maximum(plays - used, 1)
        # Plays run out in hard tasks, so the turns with the fewest are the most like those.
        weights = reach * (plays > used) * 0.5 ** np.abs(plays - used - 1)
        overall = mean(own, weights, is_verdict, overall)
        odds[str(used)] = np.where(plays > used, own, mean(own, weights, alike, overall))
        reach = reach * own
    return turns.with_columns(**odds).drop("variant")


def _expected(turns: list[dict[str, Floats]], attempts: int) -> Expectation:
    tasks = len(turns[0]["task"])
    spend, turned_down = np.zeros(tasks), np.zeros(tasks)
    alive = np.zeros((attempts, tasks))  # The chance of having come this far, by the failures in this context.
    alive[0] = 1
    for turn in turns:
        own = turn["task"].astype(int)
        before, after = alive[:, own], np.zeros((attempts, len(own)))
        before = np.where(turn["kind"] == OPENING, np.eye(attempts, 1) * before.sum(axis=0), before)
        for earlier in range(attempts):
            reach = before[earlier]
            for failed in range(attempts - earlier):
                reach = reach * (earlier + failed < turn["samples"])
                odds = turn[str(failed)]
                play = odds * turn["a_failure"] + (1 - odds) * turn["a_pass"]
                spend[own] += reach * np.maximum(play - _spared(turn, failed, earlier + failed + 1 == attempts), 0)
                after[earlier + failed] += reach * (1 - odds)
                reach = reach * odds
                turned_down[own] += reach * (turn["kind"] == VERDICT)
        alive[:, own] = after
    return Expectation(spend, 1 - alive.sum(axis=0), turned_down)


def _spared(turn: dict[str, Floats], failed: int, is_last_try: bool) -> Floats | float:
    """Of the play that follows so many failures in the turn."""

    def after(damaged: bool) -> Floats:
        return turn["restarted" if replays_the_turn(failed, damaged, is_last_try) else "resumed"]

    return turn["damaged"] * after(True) + (1 - turn["damaged"]) * after(False) if failed else 0
