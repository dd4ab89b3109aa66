"""The roll-out stage: takes the open tasks, shard after shard."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

from bfcl_synth.models.faults import Fault, Stopped
from bfcl_synth.records import Task, Usage, Verdict
from bfcl_synth.records.summaries import Progress
from bfcl_synth.rollout.attempt import Attempt
from bfcl_synth.runs.crew import Crew, Job
from bfcl_synth.runs.folder import RunFolder
from bfcl_synth.runs.ledger import Ledger, OpenShard
from bfcl_synth.runs.outcomes import outcome_of
from bfcl_synth.runs.staff import Clients, Staff


class Engine:
    def __init__(self, folder: RunFolder, ledger: Ledger, clients: Clients, report: Callable[[Progress], None]) -> None:
        self._folder = folder
        self._ledger = ledger
        self._report = report
        self._start = ledger.summary()
        self._staff = Staff(ledger.config, clients, self._start, ledger.spent())
        self._teachers = {entry.label: self._staff.teacher(entry, self._waste) for entry in ledger.config.teachers}
        self._open: dict[int, OpenShard] = {}
        self._left: dict[int, int] = {}
        self._in_hand: dict[str, OpenShard] = {}
        self._kept = self._start.kept
        self._done = self._start.kept + sum(self._start.rejected.values())
        self._spent_on_done = ledger.spent(closed_only=True)
        self.last_error: str | None = None

    def _waste(self, task: str, teacher: str, usage: Usage) -> None:
        self._in_hand[task].journal.add_waste(task, teacher, usage)

    async def _judge(self, teacher: str, attempt: Attempt) -> Verdict:
        raise NotImplementedError

    def run(self) -> str | None:
        """Gives the reason for stopping early, if there was one."""
        try:
            return Crew(self._staff, self._ledger.config.concurrency).work(self._jobs())
        finally:
            for opened in self._open.values():
                self._ledger.save(opened)

    def _jobs(self) -> Iterator[Job]:
        for number in sorted(self._ledger.unfinished):
            opened = self._open[number] = self._ledger.open(self._folder.shard(number))
            tasks = [task for task in opened.tasks if opened.outcomes[task.id].open]
            tasks.sort(key=lambda task: opened.outcomes[task.id].status == "errored")  # They may well fail again.
            self._left[number] = len(tasks)
            yield from (partial(self._roll_out, opened, task) for task in tasks)

    async def _roll_out(self, opened: OpenShard, task: Task) -> None:
        rollout, error = self._ledger.resume(task, opened.journal), None
        self._in_hand[task.id] = opened
        try:
            await rollout.finish(self._teachers, self._judge)
        except Fault as fault:
            error = str(fault)
        except Stopped:
            pass
        finally:
            del self._in_hand[task.id]
            outcome = opened.outcomes[task.id] = outcome_of(rollout, opened.journal, self._ledger.prices, error)
        if outcome.status == "errored":
            self.last_error = outcome.detail
        if not outcome.open:
            self._done += 1
            self._kept += outcome.status == "kept"
            self._spent_on_done += sum(share.cost_usd or 0 for share in outcome.shares)
        self._report(self._progress())
        self._left[number := opened.shard.number] -= 1
        if not self._left[number]:
            # In a thread: it waits for the disk, and replies keep arriving. `asyncio.run` sees it to the end.
            saving = asyncio.get_running_loop().run_in_executor(None, self._ledger.save, self._open.pop(number))
            await asyncio.shield(saving)

    def _progress(self) -> Progress:
        """The projection takes the tasks that are finished as typical of the rest."""
        rows, total, spent = self._ledger.config.rows, self._start.tasks, self._staff.budget.spent
        reached, goal = (self._kept, sum(rows.values())) if rows else (self._done, total)
        projected = max(spent, self._spent_on_done * goal / reached) if reached else None
        return Progress("roll out", self._done, total, self._kept, spent, projected)
