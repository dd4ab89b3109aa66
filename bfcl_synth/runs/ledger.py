"""Where a run stands: each task's outcome, derived from what is stored under today's checks and filters."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from bfcl_synth.checks.overlap import benchmark_overlap
from bfcl_synth.checks.reading import words
from bfcl_synth.models.money import price_of
from bfcl_synth.records import Rejection, Task, Variant
from bfcl_synth.records.outcomes import Outcome
from bfcl_synth.records.summaries import Summary
from bfcl_synth.report.funnel import summarize, tally
from bfcl_synth.rollout.attempt import Trial
from bfcl_synth.rollout.loop import Rollout
from bfcl_synth.rollout.sampling import Sampling
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import Shard
from bfcl_synth.runs.journal import Journal
from bfcl_synth.runs.outcomes import outcome_of, turned_down
from bfcl_synth.writing.audit import audit


@dataclass(frozen=True, slots=True)
class OpenShard:
    shard: Shard
    tasks: list[Task]
    journal: Journal
    outcomes: dict[str, Outcome]


class Ledger:
    """It keeps a few numbers for each task in memory; the rest is on disk, a shard at a time."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.prices = {teacher.label: price_of(teacher) for teacher in config.teachers}
        self._teachers = {teacher.label: teacher for teacher in config.teachers}
        self._tallies: dict[int, pl.DataFrame] = {}
        self._turned_away: dict[int, Counter[str]] = {}
        self._first_with: dict[bytes, str] = {}
        self.unfinished: set[int] = set()
        """The shards that have a pending or errored task."""

    def resume(self, task: Task, journal: Journal) -> Rollout | Sampling:
        config = self.config
        trial = Trial(task, config.checks, None if config.measures_only else config.filters)
        if config.ablation:
            return Sampling.resume(trial, self._teachers, config.ablation.samples, journal, lambda *_: None)
        return Rollout.resume(trial, self._teachers, config.attempts, journal, lambda *_: None)

    def survey(self, shards: Sequence[Shard]) -> int:
        """Derives every outcome afresh, requesting nothing. Gives the number of tasks that this reopens."""
        reopened = 0
        kept: Counter[Variant] = Counter()
        for shard in shards:
            closed = {outcome.task for outcome in shard.outcomes() if not outcome.open}
            opened = OpenShard(shard, shard.tasks(), shard.journal(), {})
            self._settle(opened)
            for id, outcome in opened.outcomes.items():
                target = (self.config.rows or {}).get(outcome.variant)
                if target and outcome.status != "rejected" and kept[outcome.variant] >= target:
                    surplus = Rejection("over_target", f"{target} earlier {outcome.variant} tasks are kept")
                    outcome = opened.outcomes[id] = turned_down(outcome, surplus)
                kept[outcome.variant] += outcome.status == "kept"
                reopened += outcome.open and id in closed
            self.save(opened)
        return reopened

    def open(self, shard: Shard, tasks: list[Task] | None = None) -> OpenShard:
        known = shard.outcomes() if shard.number in self._tallies else []
        return OpenShard(shard, tasks or shard.tasks(), shard.journal(), {outcome.task: outcome for outcome in known})

    def extend(self, shard: Shard, tasks: list[Task]) -> None:
        """Stores a shard's tasks, those that it had included."""
        shard.write_tasks(tasks)
        opened = self.open(shard, tasks)
        self._settle(opened)
        self.save(opened)

    def _settle(self, opened: OpenShard) -> None:
        """Gives an outcome to each task that has none yet."""
        for task in opened.tasks:
            if task.id not in opened.outcomes:
                outcome = outcome_of(self.resume(task, opened.journal), opened.journal, self.prices)
                rejection = self._screen(task)
                opened.outcomes[task.id] = turned_down(outcome, rejection) if rejection else outcome

    def _screen(self, task: Task) -> Rejection | None:
        """What rules a task out before any rollout. The writer has audited its own."""
        config = self.config
        if config.measures_only:
            return None
        rejection = audit(task, config.filters) if config.tasks_from else benchmark_overlap(task, config.filters.ngram)
        if rejection is None and (first := self._first_with.setdefault(_fingerprint(task), task.id)) != task.id:
            return Rejection("duplicate", f"{first} has the same requests and calls")
        return rejection

    def save(self, opened: OpenShard) -> None:
        number = opened.shard.number
        outcomes = [opened.outcomes[task.id] for task in opened.tasks]
        self._tallies[number] = tally(outcomes)
        own = [] if self.config.tasks_from else opened.tasks
        self._turned_away[number] = sum((Counter(task.meta.turned_away) for task in own), Counter())
        if any(outcome.open for outcome in outcomes):
            self.unfinished.add(number)
        else:
            self.unfinished.discard(number)
        opened.journal.close()
        opened.shard.write_outcomes(outcomes)

    def summary(self) -> Summary:
        summary = summarize(list(self._tallies.values()))
        summary.turned_away = dict(sum(self._turned_away.values(), Counter()).most_common())
        return summary

    def spent(self, closed_only: bool = False) -> float:
        """The part of the spend whose price is known."""
        counted = pl.col("task_status").is_in(["kept", "rejected"]) if closed_only else pl.lit(True)
        return sum(float(frame.filter(counted)["cost_usd"].sum()) for frame in self._tallies.values())


def _fingerprint(task: Task) -> bytes:
    """Case and punctuation aside, the same requests with the same calls and the same tools withheld."""
    essence = ([words(text) for text in task.user_texts()], task.ground_truth, sorted(task.withheld), task.long_context)
    return hashlib.blake2b(repr(essence).encode(), digest_size=12).digest()
