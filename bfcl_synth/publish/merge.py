"""The rows of one source or several as one dataset: filtered, without duplicates, curated, and with an id a task."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from bfcl_synth.core.counts import counted
from bfcl_synth.core.records import Task
from bfcl_synth.core.records.histories import History, Try
from bfcl_synth.core.records.summaries import Progress
from bfcl_synth.families.taskfile import to_line
from bfcl_synth.filters.duplicates import Duplicates, Signature, fingerprint, short_hash
from bfcl_synth.models.names import public_name
from bfcl_synth.publish.contents import Entry
from bfcl_synth.publish.kept import as_published, task_record, with_tallies
from bfcl_synth.publish.repeats import DUPLICATE, Claim, Repeats
from bfcl_synth.publish.row import Row, Tally, conversation, row_id, row_ids
from bfcl_synth.publish.selection import Selection
from bfcl_synth.publish.sources import Found, LeftOut, Source, Tried
from bfcl_synth.publish.splits import Split, split_of, story_by_calls, story_of
from bfcl_synth.publish.spool import Spool, Ticket

log = logging.getLogger(__name__)

NEAR_DUPLICATE, DROPPED, NOT_TAKEN = "near duplicate", "dropped", "not taken"
_MOST_NAMED = 10
Report = Callable[[Progress], None]


def row_of(found: Found, split: Split) -> tuple[dict[str, Any], Claim]:
    row = Row.of(as_published(found.task), found.steps, found.made._replace(split=split)).model_dump()
    return row, Claim.of(row, found.task, found.entry)


@dataclass(eq=False, slots=True)
class _Task:
    """As one source has it."""

    id: str
    story: str | None
    source: int
    variant: str
    split: Split
    exact: bytes
    signature: Signature | None
    tallies: list[Tally] | None
    record: Ticket
    history: Ticket | None
    dropped: bool
    is_near: bool | None = None
    """Whether it nearly repeats another source's. It is settled when the task is first wanted."""


@dataclass(eq=False, slots=True)
class _Row:
    claim: Claim
    task: _Task
    record: Ticket
    dropped: bool


@dataclass
class Merge:
    """Call `choose`, which reads every source. The rest then gives what it chose."""

    sources: Sequence[Source]
    selection: Selection
    spool: Spool
    entries: list[Entry] = field(default_factory=list)
    left_out: LeftOut = field(default_factory=Counter)
    matched: set[str] = field(default_factory=set)
    """Those of the ids to drop that name something."""

    def __post_init__(self) -> None:
        largest, given = max((it.validation_share for it in self.sources), default=0), self.selection.validation_share
        self.validation_share = largest if given is None else given
        self.held_out = frozenset[str]().union(*(it.held_out for it in self.sources if given is None))
        self.has_validation = bool(self.validation_share or self.held_out)
        self._lines: dict[str, bytes] = {}
        self._tasks: list[_Task] = []
        self._rows: list[_Row] = []
        self._taken: list[_Row] = []
        self._barred: set[str] = set()
        likenesses = [it.origin.rules.filters.near_duplicates for it in self.sources]
        self._likeness = min(filter(None, likenesses), default=None) if len(self.sources) > 1 else None
        self._near, self._filed = Duplicates(self._likeness), dict[bytes, _Task]()

    def split_of(self, task: Task) -> Split:
        return "validation" if story_of(task) in self.held_out else split_of(task, self.validation_share)

    def choose(
        self,
        split: Split | None = None,
        report: Report | None = None,
        fits: Callable[[dict[str, Any]], bool] | None = None,
    ) -> None:
        """Of `split` alone, if there is one. In a sample, a row that does not fit gives way to another."""
        gathered = self.gather(report, split)
        rows = [it for it in gathered if split in (None, it.claim.split)]
        if others := len(gathered) - len(rows):
            log.info("The other split has %s. --split chooses.", counted(others, "row"))
        unit = f"{split} rows" if split and self.has_validation else "rows"
        is_unfit = cache(lambda row: fits and self.selection.samples and not fits(self.spool.get(row.record)))
        while True:
            self._taken = self.selection.sample(rows, lambda it: (it.task.variant, it.claim.split, it.claim.id), unit)
            if not (unfit := {*filter(is_unfit, self._taken)}):
                break
            rows = [it for it in rows if it not in unfit]
        taken = set(self._taken)
        self.left_out.update((NOT_TAKEN, it.task.variant) for it in rows if it not in taken)
        self.entries = [it.claim.entry for it in self._taken]

    def gather(self, report: Report | None = None, split: Split | None = None, histories: bool = False) -> list[_Row]:
        """Reads every source, once. With a `split`, only its rows count as left out."""
        done, total = 0, sum(it.size for it in self.sources)
        for number, source in enumerate(self.sources):
            tasks: dict[str, _Task] = {}
            for item in source.read(self.selection, self.left_out):
                if isinstance(item, Found):
                    self._add_row(item, tasks.get(item.of), number)
                    if report:
                        report(Progress("export", done := done + 1, max(done + 1, total)))
                elif task := self._add_task(item, number, histories):
                    tasks[item.task.id] = task
        if report:
            report(Progress("export", done, done))
        return self._distinct(split)

    def counted(self, *reasons: str) -> Counter[str]:
        return Counter(reason for reason, _ in self.left_out.elements() if reason in reasons)

    def _add_task(self, tried: Tried, source: int, keep_history: bool) -> _Task | None:
        dropped = self.drops(tried.task.id)
        if tried.tallies == []:
            return None
        task = self._as_merged(tried.task)
        if dropped and task.id != tried.task.id:
            named = tried.task.id, self.sources[source].name, task.id
            log.warning(
                "Warning: %s names another task too, in %s, and both are dropped. That one alone is %s.", *named
            )
        dropped |= self.drops(task.id)
        history = self.spool.put(replace(tried.history, task=task)) if keep_history and tried.history else None
        signature = Signature.of(task) if self._likeness else None
        names = task.id, task.meta.story, source, task.variant, self.split_of(task), fingerprint(task), signature
        self._tasks.append(_Task(*names, tried.tallies, self.spool.put(task_record(task)), history, dropped))
        return self._tasks[-1]

    def _add_row(self, found: Found, whole: _Task | None, source: int) -> None:
        task = found.task
        dropped = self.drops(task.id) | self.drops(found.known_as)
        if (reason := self.selection.objection(task.variant, found.teacher)) or whole is None:
            self.left_out[reason or "other teacher", task.variant] += 1
            if self.selection.drop:
                self.drops(row_id(task, conversation(task, found.steps)[0]))
            return
        meta = task.meta if task.meta.story else task.meta.model_copy(update={"story": whole.story})
        task = replace(task, id=whole.id + task.id.removeprefix(found.of), meta=meta)
        row, claim = row_of(found._replace(task=task, entry=found.entry._replace(run=source)), whole.split)
        dropped |= self.drops(claim.id) | self.drops(task.id) | whole.dropped
        self._rows.append(_Row(claim, whole, self.spool.put(row), dropped))

    def drops(self, id: str | None) -> bool:
        if found := id is not None and id.casefold() in self.selection.drop:
            self.matched.add(str(id).casefold())
        return found

    def _as_merged(self, task: Task) -> Task:
        """With its story and an id of its own.

        A copy of another source's task may have lost its `story`, and would draw a split of its own. Two recipes with
        one seed give different tasks the same ids, as do two task files.
        """
        if not task.meta.story and len(self.sources) > 1 and (story := self._stories.get(story_by_calls(task))):
            task = replace(task, meta=task.meta.model_copy(update={"story": story}))
        line = short_hash((to_line(as_published(task)),))
        while self._lines.setdefault(task.id, line) != line:
            task = replace(task, id=f"{task.id}x{line.hex()[:8]}")
        return task

    @cached_property
    def _stories(self) -> dict[str, str]:
        """Of every task, solved or not, since an evaluation set has both."""
        tasks = (task for source in reversed(self.sources) for task in source.tasks())
        return {story_by_calls(task): task.meta.story for task in tasks if task.meta.story}

    def _distinct(self, split: Split | None) -> list[_Row]:
        """The first of a kind stays. Rows to drop go first, so that no copy takes the place of one."""
        repeats, has_row, distinct = Repeats(), set[bytes](), []
        dropped_tasks = {it.exact for it in self._tasks if it.dropped}
        for row in self._rows:
            row.dropped |= row.task.exact in dropped_tasks
        gone = {it.claim.task for it in self._rows if it.dropped}
        for row in sorted(self._rows, key=lambda it: not it.dropped):
            claim, reason = row.claim, None
            if self._is_near(row.task) and not row.dropped:
                reason = NEAR_DUPLICATE
            elif self.selection.one_per_task and claim.task in has_row:
                reason = "task already has a row"
            elif not repeats.is_new(claim):
                reason = DUPLICATE
            elif row.dropped:
                reason = DROPPED
            if reason is None:
                has_row.add(claim.task)
                distinct.append(row)
                continue
            if split in (None, claim.split):
                self.left_out[reason, row.task.variant] += 1
            if reason == NEAR_DUPLICATE or claim.task in gone or repeats.crosses_splits(claim):
                self._barred.add(claim.id)
        self._barred -= {it.claim.id for it in distinct}
        return distinct

    def _is_near(self, task: _Task) -> bool:
        """Within a source, its own filter has had the last word."""
        if task.is_near is None and task.signature:
            others = (self._filed[it.exact] for it, _ in self._near.like(task.signature))
            task.is_near = task.exact not in self._filed and any(it.source != task.source for it in others)
            if not task.is_near and self._filed.setdefault(task.exact, task) is task:
                self._near.file(replace(task.signature, task=task.exact.hex()))
        return bool(task.is_near)

    def rows(self) -> Iterator[dict[str, Any]]:
        return (self.spool.get(it.record) for it in self._taken)

    def tasks(self) -> Iterator[tuple[Split, dict[str, Any]]]:
        """Records of the `tasks` config: those of the rows, and those that were tried and have a row in no source."""
        tallies: dict[bytes, dict[str, Tally]] = {}
        for task in self._tasks:
            for tally in task.tallies or ():  # A source may be a copy of another, so a teacher's tries count once.
                own = tallies.setdefault(task.exact, {})
                own[tally.teacher] = max(own.get(tally.teacher, tally), tally, key=lambda it: (it.passes, it.tries))
        due, variants = {it.task.id for it in self._taken}, self.selection.shared_variants
        seen = {it.task.exact for it in self._rows} | {it.exact for it in self._tasks if it.dropped}
        for task in self._tasks:
            is_unsolved = task.exact not in seen and task.tallies and task.variant in (variants or [task.variant])
            if task.id in due or (is_unsolved and not self._is_near(task)):
                due.discard(task.id)
                seen.add(task.exact)
                own_tallies = list(tallies[task.exact].values()) if task.exact in tallies else None
                yield task.split, with_tallies(self.spool.get(task.record), own_tallies)

    def histories(self, split: Split) -> Iterator[tuple[int, History]]:
        """Each with its source. A try is gone if a row of it is dropped, is a near duplicate or would cross splits."""
        for task in self._tasks:
            if task.history and task.split == split and not task.dropped:
                history: History = self.spool.get(task.history)
                wanted = {it.teacher for it in task.tallies or ()}
                tries = (it for it in history.tries if public_name(it.teacher) in wanted)
                kept = [it for it in tries if not (it.solved and self._bars(history.task, it))]
                yield task.source, replace(history, tries=kept)

    def _bars(self, task: Task, solved: Try) -> bool:
        return bool(self._barred and self._barred.intersection(row_ids(task, solved.steps)))

    def every_task(self, split: Split) -> Iterator[Task]:
        """Tried or not, and each once."""
        seen = set[str]()
        for task in (self._as_merged(it) for source in self.sources for it in source.tasks()):
            if task.id not in seen and self.split_of(task) == split:
                seen.add(task.id)
                yield task

    def dropped_tasks(self) -> set[bytes]:
        """In place of `choose`: the fingerprints of those that are dropped, or of which a row is."""
        if self.selection.drop:
            self.gather()
        return {it.exact for it in self._tasks if it.dropped} | {it.task.exact for it in self._rows if it.dropped}


def unmatched(merge: Merge) -> list[str]:
    """The ids to drop that name nothing, of which it warns."""
    if ids := sorted(merge.selection.drop - merge.matched):
        named = ", ".join(ascii(it[:100]) for it in ids[:_MOST_NAMED])
        more = f" and {len(ids) - _MOST_NAMED:,} more" * (len(ids) > _MOST_NAMED)
        log.warning("Warning: --drop has %s matching no row or task: %s%s.", counted(len(ids), "id"), named, more)
    return ids
