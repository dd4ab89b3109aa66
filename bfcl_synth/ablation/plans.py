"""What each teacher and cascade would take to fill a target, by replaying the samples as a run's tries."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np
import polars as pl

from bfcl_synth.ablation.intervals import Floats
from bfcl_synth.ablation.retries import Expectation, by_attempts

_LONGEST_CASCADE = 3


@dataclass(frozen=True, slots=True)
class Cascade:
    teachers: tuple[str, ...]
    attempts: int


class Replay:
    """Of one column of spend, on tasks of which every teacher has a finished sample."""

    def __init__(self, samples: pl.DataFrame, teachers: Sequence[str], column: str) -> None:
        self.tasks = samples.select("task", "story", "variant").unique("task").sort("task")
        self._alone = {teacher: list(by_attempts(samples.filter(teacher=teacher), column)) for teacher in teachers}

    @property
    def most_attempts(self) -> int:
        return max(map(len, self._alone.values()))

    def cascades(self) -> Iterator[Cascade]:
        for length in range(1, _LONGEST_CASCADE + 1):
            for teachers in permutations(self._alone, length):
                most = max(len(self._alone[teacher]) for teacher in teachers)
                yield from (Cascade(teachers, attempts) for attempts in range(1, most + 1))

    def expect(self, cascade: Cascade) -> Expectation:
        """Task by task, since what one teacher misses is likely to be hard for the next."""
        (spend, turned_down), miss = np.zeros((2, self.tasks.height)), np.ones(self.tasks.height)
        for teacher in cascade.teachers:
            alone = self._alone[teacher][: cascade.attempts][-1]
            spend, turned_down = spend + miss * alone.spend, turned_down + miss * alone.turned_down
            miss = miss * alone.miss
        return Expectation(spend, miss, turned_down)


class Target:
    """So many rows of each variant; or of all together, under None."""

    def __init__(self, tasks: pl.DataFrame, rows: Mapping[str, int] | Mapping[None, int]) -> None:
        self.rows = np.array(list(rows.values()), float)
        variants = tasks["variant"].cast(pl.String).to_numpy()
        self.members = np.array([variants == name if name else np.ones(len(variants)) for name in rows], float)

    def tasks(self, expected: Expectation) -> Floats | None:
        """How many it takes of each variant; None if one would never give a row."""
        yields = self.members @ (1 - expected.miss) / self.members.sum(axis=1)
        return self.rows / yields if (yields > 1e-9).all() else None

    def total(self, spend: Floats, kept: Floats) -> float:
        return float(self.rows @ ((self.members @ spend) / (self.members @ kept)))
