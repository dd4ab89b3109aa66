"""What is remembered of a shard, so that neither a restart nor another process has to judge its replies again."""

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any, TypeVar

from pydantic import BaseModel

from bfcl_synth.core.records import Rejection, Variant
from bfcl_synth.core.records.summaries import Progress
from bfcl_synth.families.registry import tasks_for
from bfcl_synth.families.sources import Source
from bfcl_synth.rollout.projection import Tier, tasks_to_play
from bfcl_synth.rollout.schedules import Schedule
from bfcl_synth.store.funnel import Tally
from bfcl_synth.store.suspects import Suspect

_CLOSE = 0.8
"""A projection this near to both ends of its range is shown as one figure."""
_T = TypeVar("_T", "Totals", Tier)


@dataclass(slots=True)
class Totals:
    """How far some tasks have come. Dollars are the part of the spend whose price is known."""

    done: int = 0
    kept: int = 0
    spent: float = 0.0
    played: int = 0
    """Of those that are done, the ones that a teacher had."""
    roles_on_done: float = 0.0
    judges_trial: float = 0.0
    tiers: list[Tier] = field(default_factory=list)
    """In the order of the teachers."""
    judged: int = 0
    first_readings: float = 0.0
    """What the judge billed for its first at each of those tasks. A later one finds much of its prompt cached."""

    def __add__(self, other: "Totals") -> "Totals":
        return _combined(self, other, operator.add)

    def __sub__(self, other: "Totals") -> "Totals":
        return _combined(self, other, operator.sub)

    def progress(self, source: Source, schedule: Schedule, stored: int) -> Progress:
        total = source.total(stored)
        progress = Progress(schedule.stage, self.done, total, self.kept, self.spent)
        if not (self.spent and self.played and (self.kept or not source.targets)):
            return progress
        counts: Sequence[float] = [total - (self.done - self.played)] * 3
        if source.targets:
            counts = tasks_to_play(sum(tasks_for(source.targets).values()), self.kept, self.played)
        roles = self.roles_on_done / self.played
        low, likely, high = (
            max(self.spent, schedule.cost(self.tiers, tasks)[end] + self.judges_trial + roles * tasks)
            for end, tasks in enumerate(counts)
        )
        is_close = _CLOSE * high <= likely <= low / _CLOSE
        return replace(progress, projected_usd=likely, projected_range_usd=None if is_close else (low, high))


def _combined(one: _T, other: _T, by: Callable[[Any, Any], Any]) -> _T:
    def each(a: Any, b: Any) -> Any:
        if isinstance(a, list):
            return [_combined(*pair, by) for pair in zip_longest(a, b, fillvalue=Tier())]
        return by(a, b)

    values: list[Any] = [each(getattr(one, name), getattr(other, name)) for name in one.__slots__]
    return type(one)(*values)


class ShardSummary(BaseModel):
    rules: str
    files: str
    """The page holds while these two stamps do."""
    screened_for: str | None
    """The row target under which its tasks were last compared with earlier shards'; None if they have yet to be."""
    struck: dict[str, Rejection]
    """The tasks that this comparison turned down."""
    spared: list[str]
    """Journal format 1 comes from before near-duplicates were removed, and its rows were paid for."""
    written: Counter[Variant]
    kept: Counter[Variant]
    open: Counter[Variant]
    """These two count the rows that the tasks make, or would."""
    waiting: int
    """Tasks with work to do now."""
    errored: int
    totals: Totals
    tally: Tally
    turned_away: Counter[str]
    verdicts: dict[str, Counter[str]]
    coverage: Counter[str]
    suspects: list[Suspect]
