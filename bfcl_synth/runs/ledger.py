"""Where a run stands: each task's outcome, derived from what is stored under today's checks and filters."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import polars as pl

from bfcl_synth.checks.duplicates import Duplicates, Signature
from bfcl_synth.checks.overlap import benchmark_overlap
from bfcl_synth.models.money import price_of
from bfcl_synth.records import VARIANTS, Rejection, Task, Variant
from bfcl_synth.records.outcomes import Outcome
from bfcl_synth.records.summaries import RoleFunnel, Summary, Suspects
from bfcl_synth.report.funnel import summarize, tally
from bfcl_synth.report.suspects import Suspect, grouped, suspect
from bfcl_synth.roles.judge import Judge
from bfcl_synth.roles.templates import Prompts
from bfcl_synth.rollout.attempt import Trial
from bfcl_synth.rollout.loop import Recall, Rollout
from bfcl_synth.rollout.sampling import Sampling
from bfcl_synth.runs import role_work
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


@dataclass(frozen=True, slots=True)
class _Page:
    """What is remembered of a shard."""

    tally: pl.DataFrame
    turned_away: Counter[str]
    verdicts: dict[str, Counter[str]]
    coverage: Counter[str]
    suspects: list[Suspect]


class Ledger:
    """It keeps a few numbers for each task in memory; the rest is on disk, a shard at a time."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.prices = {teacher.label: price_of(teacher) for teacher in config.teachers}
        self.prompts = Prompts(config.prompts)
        self.judge = Judge(config.judge, self.prompts) if config.judge and not config.measures_only else None
        self._teachers = {teacher.label: teacher for teacher in config.teachers}
        self._pages: dict[int, _Page] = {}
        self._duplicates = Duplicates(config.filters.near_duplicates)
        self.unfinished: set[int] = set()
        """The shards that have a task to roll out."""

    def resume(self, task: Task, journal: Journal, teacher: str | None = None) -> Rollout | Sampling:
        """In an ablation, one teacher's part can be taken up alone."""
        config = self.config
        trial = Trial(task, config.checks, None if config.measures_only else config.filters, bool(self.judge))
        recall: Recall = partial(self.judge.recall, journal) if self.judge else lambda *_: None
        if config.ablation:
            teachers = {teacher: self._teachers[teacher]} if teacher else self._teachers
            return Sampling.resume(trial, teachers, config.ablation.samples, journal, recall)
        return Rollout.resume(trial, self._teachers, config.attempts, journal, recall)

    def survey(self, shards: Sequence[Shard]) -> int:
        """Derives every outcome afresh, requesting nothing. Gives the number of tasks that this reopens."""
        reopened = 0
        kept: Counter[Variant] = Counter()
        self._duplicates = Duplicates(self.config.filters.near_duplicates)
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
        known = shard.outcomes() if shard.number in self._pages else []
        return OpenShard(shard, tasks or shard.tasks(), shard.journal(), {outcome.task: outcome for outcome in known})

    def add(self, shard: Shard, written: list[Task]) -> None:
        """Stores newly written tasks beside those that the shard has: in one order, however the run grew."""
        tasks = [*shard.tasks(), *written]
        self.extend(shard, sorted(tasks, key=lambda task: (task.meta.index, VARIANTS.index(task.variant))))

    def extend(self, shard: Shard, tasks: list[Task]) -> None:
        """Stores a shard's tasks, those that it had included."""
        if tasks:
            shard.write_tasks(tasks)
        opened = self.open(shard, tasks)
        self._settle(opened)
        self.save(opened)

    def _settle(self, opened: OpenShard) -> None:
        """Gives an outcome to each task that has none yet."""
        for task in opened.tasks:
            if task.id not in opened.outcomes:
                outcome = outcome_of(self.resume(task, opened.journal), opened.journal, self.prices)
                rejection = self._screen(task, opened.journal)
                opened.outcomes[task.id] = turned_down(outcome, rejection) if rejection else outcome

    def _screen(self, task: Task, journal: Journal) -> Rejection | None:
        """What rules a task out before any rollout. The writer has audited its own."""
        config = self.config
        if config.measures_only:
            return None
        rejection = audit(task, config.filters) if config.tasks_from else benchmark_overlap(task, config.filters.ngram)
        rejection = rejection or self._duplicates.check(Signature.of(task))
        # Journal format 1 comes from before this filter, and its rows were paid for.
        spared = rejection and rejection.reason == "near_duplicate" and task.id in journal.in_format_1
        return None if spared else rejection

    def save(self, opened: OpenShard) -> None:
        config, number, tasks = self.config, opened.shard.number, opened.tasks
        outcomes = [opened.outcomes[task.id] for task in tasks]
        self._pages[number] = _Page(
            tally(outcomes, role_work.spend(config, tasks, opened.outcomes, opened.journal)),
            sum((Counter(task.meta.turned_away) for task in tasks if not config.tasks_from), Counter()),
            role_work.verdicts(tasks, opened.journal, own_tasks=not config.tasks_from),
            Counter(name for task in tasks for name in {call.name for calls in task.ground_truth for call in calls}),
            list(filter(None, map(suspect, tasks, outcomes))),
        )
        if any(outcome.awaits() for outcome in outcomes):
            self.unfinished.add(number)
        else:
            self.unfinished.discard(number)
        opened.journal.close()
        opened.shard.write_outcomes(outcomes)

    def _in_order(self) -> list[_Page]:
        return [self._pages[number] for number in sorted(self._pages)]

    def summary(self) -> Summary:
        pages = self._in_order()
        summary = summarize([page.tally for page in pages])
        summary.turned_away = dict(sum((page.turned_away for page in pages), Counter[str]()).most_common())
        summary.suspects = sum(len(page.suspects) for page in pages)
        verdicts: dict[str, Counter[str]] = defaultdict(Counter)
        for role, counts in (item for page in pages for item in page.verdicts.items()):
            verdicts[role] += counts
        for role, entry in self.config.roles.items():
            summary.by_role.setdefault(role, RoleFunnel(model=entry.label))
        for role, work in summary.by_role.items():
            work.asked, work.accepted = (verdicts[role].pop(key, 0) for key in (role_work.ASKED, role_work.ACCEPTED))
            work.reasons = dict(verdicts[role].most_common())
        return summary

    def suspects(self) -> list[Suspects]:
        return grouped(it for page in self._in_order() for it in page.suspects)

    def coverage(self) -> Counter[str]:
        """How many tasks use each function."""
        return sum((page.coverage for page in self._pages.values()), Counter())

    def spent(self, closed_only: bool = False) -> float:
        """The part of the spend whose price is known."""
        counted = pl.col("task_status").is_in(["kept", "rejected"]) if closed_only else pl.lit(True)
        return sum(float(page.tally.filter(counted)["cost_usd"].sum()) for page in self._pages.values())
