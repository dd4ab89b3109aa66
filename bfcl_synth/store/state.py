"""Where a run stands: each task's outcome, derived from what is stored under today's checks and filters."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bfcl_synth.core.records import Rejection, Task, Variant
from bfcl_synth.core.records.outcomes import Outcome
from bfcl_synth.core.records.summaries import RoleFunnel, Summary, Suspects
from bfcl_synth.families.registry import family_of, tasks_for, variants
from bfcl_synth.families.sources import MOST_TASKS_PER_ROW, Slot, Source
from bfcl_synth.filters.duplicates import Duplicates, Signature
from bfcl_synth.rollout.judge import KNOWN
from bfcl_synth.rollout.outcomes import turned_down
from bfcl_synth.rollout.schedules import Schedule
from bfcl_synth.store import role_work
from bfcl_synth.store.folder import RunFolder
from bfcl_synth.store.funnel import summarize, tally
from bfcl_synth.store.journal import Journal
from bfcl_synth.store.shard import Layout, Shard
from bfcl_synth.store.suspects import grouped, suspect
from bfcl_synth.store.totals import ShardSummary, Totals

_AMONG_SHARDS = ("duplicate", "near_duplicate", "over_target")
"""The reasons that depend on earlier shards."""


@dataclass(frozen=True, slots=True)
class OpenShard:
    shard: Shard
    tasks: list[Task]
    journal: Journal
    outcomes: dict[str, Outcome]


class RunState:
    """It keeps a summary of each shard in memory; the rest is stored, and read a shard at a time."""

    def __init__(self, source: Source, schedule: Schedule, roles: role_work.Roles, digest: str, layout: Layout) -> None:
        """`digest` is of all that decides an outcome."""
        self.source, self.schedule, self.digest, self.layout = source, schedule, digest, layout
        self.reopened = 0
        """Finished tasks that changed settings have made eligible for new requests."""
        self.lost = Counter[str]()
        """Rows that had been kept and are now rejected, by reason."""
        self._roles = roles
        self._pages: dict[int, ShardSummary] = {}

    def recall(self, shards: Iterable[Shard]) -> list[int]:
        """Takes up the pages that still hold, and gives the shards that have none."""
        stale = []
        for shard in shards:
            if (page := shard.page()) and (page.rules, page.files) == (self.digest, shard.stamp()):
                self._pages[shard.number] = page
            else:
                self._pages.pop(shard.number, None)
                stale.append(shard.number)
        return stale

    def take_up(self, shards: list[Shard]) -> None:
        stale = self.recall(shards)
        for shard in (shard for shard in shards if shard.number in stale):
            self.survey(shard)

    def survey(self, shard: Shard) -> None:
        """Derives every outcome afresh, requesting nothing. What `screen` turned down stays so until it runs again."""
        before, opened = shard.outcomes(), OpenShard(shard, shard.tasks(), shard.journal(), {})
        shard.write_signatures(signatures := self._settle(opened))
        struck = _struck(before)
        # A task with no signature has failed the audit. `screen` may lift a strike, and must not lift that.
        for id in struck.keys() & {signature.task for signature in signatures}:
            opened.outcomes[id] = turned_down(opened.outcomes[id], struck[id])
        self.reopened += sum(not it.open and opened.outcomes.get(it.task, it).open for it in before)
        self.lost.update(reason for it in before for reason in _rows_lost(it, opened.outcomes.get(it.task, it)))
        self.save(opened, screened=False)

    def retry_errors(self, folder: RunFolder) -> None:
        for number in [number for number, page in self._pages.items() if page.errored]:
            opened = self.open(folder.shard(number))
            for task in opened.tasks:
                if opened.outcomes[task.id].status == "errored":
                    opened.outcomes[task.id] = self.schedule.outcome(task, opened.journal)
            self.save(opened)

    def open(self, shard: Shard) -> OpenShard:
        known = shard.outcomes() if shard.number in self._pages else []
        return OpenShard(shard, shard.tasks(), shard.journal(), {outcome.task: outcome for outcome in known})

    def add(self, shard: Shard, written: list[Task]) -> None:
        """Stores newly written tasks beside those that the shard has: in one order, however the run grew."""
        opened = self.open(shard)
        signatures = shard.signatures() if opened.outcomes else []
        opened.tasks.extend(written)
        opened.tasks.sort(key=lambda task: (task.meta.index, variants().index(task.variant)))
        if written:
            shard.write_tasks(opened.tasks)
        by_task = {signature.task: signature for signature in (*signatures, *self._settle(opened))}
        shard.write_signatures([by_task[task.id] for task in opened.tasks if task.id in by_task])
        self.save(opened, screened=False)

    def _settle(self, opened: OpenShard) -> list[Signature]:
        """Gives an outcome to each task that has none yet."""
        signatures = []
        for task in [task for task in opened.tasks if task.id not in opened.outcomes]:
            outcome = opened.outcomes[task.id] = self.schedule.outcome(task, opened.journal)
            if fault := self.source.unfit(task):
                opened.outcomes[task.id] = turned_down(outcome, fault)
            elif signature := self.source.signature(task):
                signatures.append(signature)
        return signatures

    def screen(self, folder: RunFolder, again: bool = False) -> None:
        """Turns down duplicates, and tasks beyond a row target. It goes in index order, whoever wrote which shard."""
        targets = self.source.targets
        if not again and all(page.screened_for == str(targets) for page in self._pages.values()):
            return
        duplicates, kept = Duplicates(self.source.filters.near_duplicates), Counter[Variant]()
        for number, page in sorted(self._pages.items()):
            shard, spared = folder.shard(number), set(page.spared)
            found = {it.task: rejection for it in shard.signatures() if (rejection := duplicates.check(it))}
            found = {id: it for id, it in found.items() if it.reason == "duplicate" or id not in spared}
            fits = all(kept[it] + page.kept[it] + page.open[it] <= target for it, target in targets.items())
            if found != page.struck or not fits:
                self._strike(self.open(shard), found, kept.copy())
            elif page.screened_for != str(targets):
                page.screened_for = str(targets)
                shard.write_page(page)
            kept += self._pages[number].kept

    def _strike(self, opened: OpenShard, duplicates: dict[str, Rejection], kept: Counter[Variant]) -> None:
        struck = _struck(opened.outcomes.values())
        for task in opened.tasks:
            outcome = self.schedule.outcome(task, opened.journal) if task.id in struck else opened.outcomes[task.id]
            target = self.source.targets.get(task.variant)
            if task.id in duplicates:
                outcome = turned_down(outcome, duplicates[task.id])
            elif target and outcome.status != "rejected" and kept[task.variant] >= target:
                outcome = turned_down(
                    outcome, Rejection("over_target", f"{target} earlier {task.variant} rows are kept")
                )
            kept[task.variant] += (len(task.starts) - 1) * (outcome.status == "kept")
            self.reopened += outcome.open and task.id in struck
            opened.outcomes[task.id] = outcome
        self.save(opened, screened=True)

    def save(self, opened: OpenShard, screened: bool | None = None) -> None:
        """By default the shard stays as screened as it was."""
        shard, tasks, own = opened.shard, opened.tasks, self.source.own(opened.tasks)
        outcomes = [opened.outcomes[task.id] for task in tasks]
        spend = list(role_work.spend(self._roles, self.source.variants[0], tasks, opened.outcomes, opened.journal))
        costs = [it.cost_usd for it in spend] + [share.cost_usd for it in outcomes for share in it.shares]
        trial = [role_work.cost_today(self._roles, bill) for bill in opened.journal.bills.get(KNOWN, ())]
        paid = Totals(spent=sum(filter(None, costs)), judges_trial=sum(filter(None, trial)))
        readings = role_work.first_readings(self._roles, tasks, opened.journal)
        paid.judged, paid.first_readings = len(readings), sum(readings)
        if screened is None:
            screened_for = self._pages[shard.number].screened_for
        else:
            screened_for = str(self.source.targets) if screened else None
        opened.journal.close()  # Nothing may count a reply that is not stored.
        page = self._pages[shard.number] = ShardSummary(
            rules=self.digest,
            files="",
            screened_for=screened_for,
            struck=_struck(outcomes),
            spared=sorted(opened.journal.in_format_1),
            written=Counter(it.variant for it in outcomes),
            kept=_rows_of(it for it in tasks if opened.outcomes[it.id].status == "kept"),
            open=_rows_of(it for it in tasks if opened.outcomes[it.id].open),
            waiting=sum(it.awaits() for it in outcomes),
            errored=sum(it.status == "errored" for it in outcomes),
            totals=sum((self.totals_of(*it, opened.journal) for it in zip(tasks, outcomes, strict=True)), paid),
            tally=tally(outcomes, spend),
            turned_away=sum((Counter(task.meta.turned_away) for task in own), Counter()),
            verdicts=role_work.verdicts(tasks, own, opened.journal),
            coverage=Counter(
                name for task in tasks for name in {it.name for calls in task.ground_truth for it in calls}
            ),
            suspects=list(filter(None, map(suspect, tasks, outcomes))),
        )
        shard.write_outcomes(outcomes)
        page.files = shard.stamp()
        shard.write_page(page)

    def totals_of(self, task: Task, outcome: Outcome, journal: Journal, begun: bool = False) -> Totals:
        """One task's, but for `spent`."""
        done, tiers = not outcome.open, self.schedule.tiers(task, outcome, begun)
        bills = (bill for id in role_work.ids_of(task) for bill in journal.bills.get(id, ())) if done else ()
        roles = sum(role_work.cost_today(self._roles, bill) or 0 for bill in bills)
        return Totals(int(done), int(outcome.status == "kept"), 0, int(done and bool(outcome.shares)), roles, 0, tiers)

    @property
    def unfinished(self) -> dict[int, int]:
        """The shards that have tasks to roll out, and how many."""
        return {number: page.waiting for number, page in sorted(self._pages.items()) if page.waiting}

    def count(self, number: int) -> int:
        return page.written.total() if (page := self._pages.get(number)) else 0

    def has(self, slot: Slot) -> bool:
        variant, index = slot
        page = self._pages.get(number := self.layout.shard_of(index))
        return page is not None and index < self.layout.indexes(number).start + page.written[variant]

    def shortfall(self) -> list[Slot]:
        """The tasks to write now. For a row target, no more than could all be needed."""
        if not (targets := self.source.targets):
            return [slot for slot in self.source.slots() if not self.has(slot)]
        pages, usual, slots = self._pages.values(), tasks_for(targets), list[Slot]()
        for variant, target in targets.items():
            lacking = target - sum(it.kept[variant] + it.open[variant] for it in pages)
            wanted = sum(it.written[variant] for it in pages) + math.ceil(lacking / family_of(variant).most_rows)
            indexes = range(min(wanted, usual[variant] * MOST_TASKS_PER_ROW))
            slots += [(variant, index) for index in indexes if not self.has((variant, index))]
        return sorted(slots, key=lambda slot: slot[1] / usual[slot[0]])

    def rows(self, variant: Variant) -> int:
        return sum(page.kept[variant] for page in self._pages.values())

    def totals(self, numbers: Iterable[int] | None = None) -> Totals:
        chosen = self._pages.keys() if numbers is None else self._pages.keys() & set(numbers)
        return sum((self._pages[number].totals for number in sorted(chosen)), Totals())

    def _in_order(self) -> list[ShardSummary]:
        return [self._pages[number] for number in sorted(self._pages)]

    def summary(self) -> Summary:
        pages = self._in_order()
        summary = summarize([page.tally for page in pages])
        summary.turned_away = dict(sum((page.turned_away for page in pages), Counter[str]()).most_common())
        summary.suspects = sum(len(page.suspects) for page in pages)
        verdicts: dict[str, Counter[str]] = defaultdict(Counter)
        for role, counts in (item for page in pages for item in page.verdicts.items()):
            verdicts[role] += counts
        for role, entry in self._roles.items():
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


def _rows_of(tasks: Iterable[Task]) -> Counter[Variant]:
    return Counter(task.variant for task in tasks for _ in task.starts[1:])


def _rows_lost(before: Outcome, now: Outcome) -> Iterator[str]:
    """A try that fails is cut at its fault, so it is the start of the row that it used to make."""
    for share in before.shares:
        tries = [branch for it in now.shares if it.teacher == share.teacher for branch in it.branches]
        for number, row in enumerate(share.branches, 1):
            if before.row_tokens(share, number) is not None:
                reasons = (it.reason for it in tries if it.reason and it.steps == row.steps[: len(it.steps)])
                if reason := next(reasons, now.reason):
                    yield reason


def _struck(outcomes: Iterable[Outcome]) -> dict[str, Rejection]:
    return {
        it.task: Rejection(it.reason, it.detail or "") for it in outcomes if it.reason and it.reason in _AMONG_SHARDS
    }
