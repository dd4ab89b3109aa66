"""A whole run. The command line and the Prefect flow both come here, and so give the same rows."""

import json
import logging
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from bfcl_synth.checks.tokens import token_counter
from bfcl_synth.errors import InputError, SynthError
from bfcl_synth.files import write_lines
from bfcl_synth.models.config import REFERENCE, TeacherConfig
from bfcl_synth.records import Variant
from bfcl_synth.records.summaries import Funnel, Progress, Summary
from bfcl_synth.report.suspects import FORMAT_VERSION as SUSPECTS_FORMAT
from bfcl_synth.runs import supply
from bfcl_synth.runs.commission import Commission
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.crew import INTERRUPTED
from bfcl_synth.runs.engine import Engine
from bfcl_synth.runs.folder import RunFolder, default_out
from bfcl_synth.runs.ledger import Ledger
from bfcl_synth.runs.results import write_results
from bfcl_synth.runs.staff import Clients, open_clients

log = logging.getLogger(__name__)

_BATCH_PER_WORKER = 8
_LARGEST_BATCH = 4000

Stage = Callable[[str, Callable[[], Any]], Any]
"""Runs a named stage, and gives back what it returns."""


def run(config: Config, *, on_progress: Callable[[Progress], None] | None = None) -> Summary:
    """Writes tasks, rolls them out, and leaves a dataset in the run folder. The same config again resumes it.

    A run that stops with work left (budget, endpoint, Ctrl-C) still returns, with the cause in `stopped`.
    Raises InputError, before anything is spent, for a config or folder that cannot be used.
    """
    return run_in_stages(config, on_progress or (lambda _: None), lambda _, work: work())


def folder_of(config: Config) -> RunFolder:
    return RunFolder(Path(config.out).expanduser() if config.out else default_out(config))


def run_in_stages(
    config: Config, report: Callable[[Progress], None], stage: Stage, only_write: Mapping[Variant, int] | None = None
) -> Summary:
    """With `only_write`, it ends once the folder has that many tasks of each variant."""
    folder, clients = folder_of(config), _prepare(config, bool(only_write))
    ledger = Ledger(config)
    with folder.locked():
        folder.check_fits(config)
        if config.tasks_from:
            supply.check_imports(config, folder)
        try:
            return _Run(folder, ledger, clients, report, stage).to_the_end(only_write)
        except OSError as error:
            raise SynthError(f"{error}. Stored replies are safe: put that right, then run the same command.") from error


def _prepare(config: Config, only_write: bool) -> Clients:
    """Finds what is wrong with the models, a task file or the tokenizer before the folder is touched."""
    if not (config.teachers or only_write):
        raise InputError(
            "The config names no teacher. Add --teacher MODEL, or --teacher reference to try it with no key."
        )
    if not only_write:
        log.info("Teacher: %s", (" beside " if config.ablation else ", then ").join(map(_described, config.teachers)))
    for role in config.paid_writers if only_write else config.roles:
        log.info("%s: %s", role.title(), config.roles[role].label)
    if config.tasks_from:
        supply.check_source(config)
    if not config.measures_only:
        token_counter(config.filters.tokenizer)
    return open_clients(config, only_write)


def _described(teacher: TeacherConfig) -> str:
    if teacher.model == REFERENCE:
        return f"{REFERENCE} (built in: it replays the ground truth, with no reasoning)"
    return f"{teacher.label} (simulated: no model, and never published)" if teacher.simulated else teacher.label


class _Run:
    def __init__(
        self, folder: RunFolder, ledger: Ledger, clients: Clients, report: Callable[[Progress], None], stage: Stage
    ) -> None:
        self.config = ledger.config
        self.folder = folder
        self.ledger = ledger
        self.clients = clients
        self.report = report
        self.stage = stage

    def to_the_end(self, only_write: Mapping[Variant, int] | None) -> Summary:
        log.info("Folder: %s", self.folder.path)
        if self.folder.shards():
            self.stage("resume", self._resume)
        self.folder.record(self.config)
        stopped: str | None = "The run failed."
        try:
            stopped = self._write(only_write) if only_write else self._work()
        except KeyboardInterrupt:
            stopped = INTERRUPTED
        finally:
            summary = self._sum_up(stopped)
        self.stage("publish", lambda: write_results(self.config, self.folder, summary))
        return summary

    def _sum_up(self, stopped: str | None) -> Summary:
        summary, path = self.ledger.summary(), self.folder.path
        summary.stopped, summary.out = stopped, path
        for variant, _ in [] if self.config.tasks_from else supply.shortfall(self.config, self.ledger):
            for funnel in (summary, summary.by_variant.setdefault(variant, Funnel())):
                funnel.tasks += 1
                funnel.pending += 1
        write_lines(path / "summary.json", [summary.model_dump_json(indent=2)])
        groups = [group.model_dump() for group in self.ledger.suspects()]
        write_lines(
            path / "suspects.json", [json.dumps({"format_version": SUSPECTS_FORMAT, "groups": groups}, indent=2)]
        )
        return summary

    def _resume(self) -> None:
        reopened = self.ledger.survey(self.folder.shards())
        stored = self.ledger.summary()
        left = stored.pending + stored.errored
        log.info("Resuming: %d of %d tasks are kept, and %d are left to roll out.", stored.kept, stored.tasks, left)
        if reopened:
            log.warning(
                "The changed settings make %d finished task(s) eligible for new requests, which start now. "
                "No stored reply is requested again.",
                reopened,
            )

    def _work(self) -> str | None:
        """It takes several rounds where models write, or where a row target has lost tasks to replace."""
        config, folder, ledger = self.config, self.folder, self.ledger
        if config.tasks_from:
            self.stage("audit", lambda: supply.copy_imports(config, folder, ledger))
        error = None
        while (to_write := self._has_more_to_write()) or ledger.unfinished:
            # What is written and paid for is rolled out before more is.
            unwritten = self._write() if to_write and not (config.paid_writers and ledger.unfinished) else None
            if unwritten == INTERRUPTED:
                return unwritten
            engine = Engine(folder, ledger, self.clients, self.report)
            stopped: str | None = self.stage("roll out", engine.run) or unwritten
            error = engine.last_error or error
            if stopped and (ledger.unfinished or ledger.summary().errored or self._has_more_to_write()):
                return stopped
        if errored := ledger.summary().errored:
            return f"The endpoint failed on {errored} task(s): {error}."
        return self._missed_target()

    def _has_more_to_write(self) -> bool:
        return not self.config.tasks_from and bool(supply.shortfall(self.config, self.ledger))

    def _write(self, up_to: Mapping[Variant, int] | None = None) -> str | None:
        """Models write in batches, so that a budget buys rows and not just tasks."""
        config, folder, ledger = self.config, self.folder, self.ledger
        if not config.paid_writers:
            self.stage("write", lambda: supply.write_missing(config, folder, ledger, self.report))
            return None
        while slots := [it for it in supply.shortfall(config, ledger) if not up_to or it[1] < up_to[it[0]]]:
            written = ledger.summary().tasks
            batch = slots[: max(_BATCH_PER_WORKER * config.concurrency, min(written // 4, _LARGEST_BATCH))]
            commission = Commission(folder, ledger, self.clients, self.report)
            stopped: str | None = self.stage("write", partial(commission.write, batch, written + len(slots)))
            if stopped or not (up_to or config.ablation):
                return stopped
        return None

    def _missed_target(self) -> str | None:
        by_variant = self.ledger.summary().by_variant
        for variant, target in (self.config.rows or {}).items():
            if by_variant[variant].kept > target:  # Looser filters let through tasks that had been replaced.
                self.ledger.survey(self.folder.shards())
                return self._missed_target()
            if by_variant[variant].kept < target:
                return (
                    f"Only {by_variant[variant].kept} of {target} {variant} rows came of {by_variant[variant].tasks} "
                    "tasks. Raise --attempts, or add a stronger teacher."
                )
        return None
