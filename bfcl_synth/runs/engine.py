"""The roll-out stage: workers take open tasks, shard after shard, until none is left or the run must stop."""

import asyncio
import logging
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from bfcl_synth.models.client import Client
from bfcl_synth.models.endpoint import Endpoint
from bfcl_synth.models.faults import Fault, Stopped
from bfcl_synth.models.limiter import Stop
from bfcl_synth.models.money import Budget
from bfcl_synth.records import Task, Usage
from bfcl_synth.records.summaries import Funnel, Progress
from bfcl_synth.rollout.loop import Teacher
from bfcl_synth.rollout.teachers import ModelTeacher, reference_teacher
from bfcl_synth.rollout.watch import Watch
from bfcl_synth.runs.folder import RunFolder
from bfcl_synth.runs.ledger import Ledger, OpenShard
from bfcl_synth.runs.outcomes import outcome_of

log = logging.getLogger(__name__)

INTERRUPTED = "Interrupted."
GRACE_SECONDS = 20.0
"""How long Ctrl-C waits for the replies that are on their way. They are paid for either way."""


class Engine:
    def __init__(
        self, folder: RunFolder, ledger: Ledger, clients: Mapping[str, Client], report: Callable[[Progress], None]
    ) -> None:
        self._folder = folder
        self._ledger = ledger
        self._clients = clients
        self._report = report
        self._stop = Stop()
        self._budget = Budget(ledger.config.budget, ledger.spent())
        self._start = ledger.summary()
        self._teachers = self._hire()
        self._open: dict[int, OpenShard] = {}
        self._left: dict[int, int] = {}
        self._in_hand: dict[str, OpenShard] = {}
        self._kept = self._start.kept
        self._done = self._start.kept + sum(self._start.rejected.values())
        self._spent_on_done = ledger.spent(closed_only=True)
        self._failure: Exception | None = None
        self.last_error: str | None = None

    def _hire(self) -> dict[str, Teacher]:
        config = self._ledger.config
        teachers: dict[str, Teacher] = {}
        for entry in config.teachers:
            if client := self._clients.get(entry.label):
                endpoint = Endpoint(entry, client, config.concurrency, self._budget, self._stop)
                endpoint.has_answered = self._start.by_teacher.get(entry.label, Funnel()).requests > 0
                watch = Watch(entry.label, self._stop, config.filters.require_reasoning and not config.measures_only)
                teachers[entry.label] = ModelTeacher(endpoint, self._waste, watch)
            else:
                teachers[entry.label] = reference_teacher
        return teachers

    def _waste(self, task: str, teacher: str, usage: Usage) -> None:
        self._in_hand[task].journal.add_waste(task, teacher, usage)

    def run(self) -> str | None:
        """Gives the reason for stopping early, if there was one."""
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            asyncio.run(self._run())
        else:  # A notebook's loop cannot be entered twice.
            with ThreadPoolExecutor(1) as thread:
                try:
                    thread.submit(asyncio.run, self._run()).result()
                except KeyboardInterrupt:
                    self._stop.reason = INTERRUPTED
        if self._failure:
            raise self._failure
        return self._stop.reason

    async def _run(self) -> None:
        queue = self._queue()
        workers = [asyncio.create_task(self._work(queue)) for _ in range(self._ledger.config.concurrency)]
        try:
            with self._stopping_on_ctrl_c(workers):
                await asyncio.wait(workers)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.wait(workers)
            for client in self._clients.values():
                await client.close()
            for opened in self._open.values():
                self._ledger.save(opened)

    def _queue(self) -> Iterator[tuple[OpenShard, Task]]:
        for number in sorted(self._ledger.unfinished):
            opened = self._open[number] = self._ledger.open(self._folder.shard(number))
            tasks = [task for task in opened.tasks if opened.outcomes[task.id].open]
            tasks.sort(key=lambda task: opened.outcomes[task.id].status == "errored")  # They may well fail again.
            self._left[number] = len(tasks)
            yield from ((opened, task) for task in tasks)

    async def _work(self, queue: Iterator[tuple[OpenShard, Task]]) -> None:
        try:
            while not self._stop.reason and (job := next(queue, None)):
                await self._roll_out(*job)
                await asyncio.sleep(0)  # The reference teacher never waits, and signals need a turn.
        except Exception as error:  # The other workers still store the replies that they are waiting for.
            self._failure = self._failure or error
            self._stop.set(str(error) or repr(error))

    async def _roll_out(self, opened: OpenShard, task: Task) -> None:
        rollout, error = self._ledger.resume(task, opened.journal), None
        self._in_hand[task.id] = opened
        try:
            await rollout.finish(self._teachers)
        except Fault as fault:
            error = self.last_error = str(fault)
        except Stopped:
            pass
        finally:
            del self._in_hand[task.id]
            outcome = opened.outcomes[task.id] = outcome_of(rollout, opened.journal, self._ledger.prices, error)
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
        rows, total = self._ledger.config.rows, self._start.tasks
        reached, goal = (self._kept, sum(rows.values())) if rows else (self._done, total)
        projected = max(self._budget.spent, self._spent_on_done * goal / reached) if reached else None
        return Progress("roll out", self._done, total, self._kept, self._budget.spent, projected)

    @contextmanager
    def _stopping_on_ctrl_c(self, workers: list[asyncio.Task[None]]) -> Iterator[None]:
        loop = asyncio.get_running_loop()
        presses = 0

        def abandon() -> None:
            for worker in workers:
                worker.cancel()

        def interrupt() -> None:
            nonlocal presses
            presses += 1
            self._stop.set(INTERRUPTED)
            loop.call_later(GRACE_SECONDS if presses == 1 else 0, abandon)
            if presses == 1 and self._clients:
                log.warning(
                    "Stopping. Replies on their way get %d s to arrive; Ctrl-C again drops them.", GRACE_SECONDS
                )

        if threading.current_thread() is not threading.main_thread():
            yield
            return
        # The command line treats SIGTERM as Ctrl-C. Under Prefect it means cancel, and is left to Prefect.
        like_ctrl_c = signal.getsignal(signal.SIGTERM) is signal.default_int_handler
        numbers = (signal.SIGINT, signal.SIGTERM) if like_ctrl_c else (signal.SIGINT,)
        before = {number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(interrupt)) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
