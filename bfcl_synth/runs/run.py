"""A whole run. The command line and the Prefect flow both come here, and so give the same rows."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bfcl_synth import environment
from bfcl_synth.checks.tokens import token_counter
from bfcl_synth.errors import InputError, SynthError
from bfcl_synth.files import write_lines
from bfcl_synth.models.config import REFERENCE, TeacherConfig
from bfcl_synth.models.money import price_of
from bfcl_synth.records.summaries import Progress, Summary
from bfcl_synth.runs import supply
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.crew import INTERRUPTED
from bfcl_synth.runs.engine import Engine
from bfcl_synth.runs.folder import RunFolder, default_out
from bfcl_synth.runs.ledger import Ledger
from bfcl_synth.runs.results import write_results
from bfcl_synth.runs.staff import Clients, open_clients

log = logging.getLogger(__name__)

Stage = Callable[[str, Callable[[], Any]], Any]
"""Runs a named stage, and gives back what it returns."""


def run(config: Config, *, on_progress: Callable[[Progress], None] | None = None) -> Summary:
    """Writes tasks, rolls them out, and leaves a dataset in the run folder. The same config again resumes it.

    A run that stops with work left (budget, endpoint, Ctrl-C) still returns, with the cause in `stopped`.
    Raises InputError, before anything is spent, for a config or folder that cannot be used.
    """
    return run_in_stages(config, on_progress or (lambda _: None), lambda _, work: work())


def run_in_stages(config: Config, report: Callable[[Progress], None], stage: Stage) -> Summary:
    folder = RunFolder(Path(config.out).expanduser() if config.out else default_out(config))
    clients = _prepare(config)
    with folder.locked():
        folder.check_fits(config)
        if config.tasks_from:
            supply.check_imports(config, folder)
        try:
            return _Run(config, folder, clients, report, stage).to_the_end()
        except OSError as error:
            raise SynthError(f"{error}. Stored replies are safe: put that right, then run the same command.") from error


def _prepare(config: Config) -> Clients:
    """Finds what is wrong with the teachers, a task file or the tokenizer before the folder is touched."""
    if not config.teachers:
        raise InputError(
            "The config names no teacher. Add --teacher MODEL, or --teacher reference to try it with no key."
        )
    log.info("Teacher: %s", (" beside " if config.ablation else ", then ").join(map(_described, config.teachers)))
    environment.load_keys()
    for teacher in config.teachers:
        if config.budget and price_of(teacher) is None:
            raise InputError(
                f"A budget needs a price, and {teacher.label} has none. Set it in US dollars per million tokens: "
                f"--set 'teachers.{config.teachers.index(teacher)}.price={{input: 0.15, output: 0.5}}'."
            )
    if config.tasks_from:
        supply.check_source(config)
    if not config.measures_only:
        token_counter(config.filters.tokenizer)
    return open_clients(config)


def _described(teacher: TeacherConfig) -> str:
    if teacher.model == REFERENCE:
        return f"{REFERENCE} (built in: it replays the ground truth, with no reasoning)"
    return f"{teacher.label} (simulated: no model, and never published)" if teacher.simulated else teacher.label


class _Run:
    def __init__(
        self,
        config: Config,
        folder: RunFolder,
        clients: Clients,
        report: Callable[[Progress], None],
        stage: Stage,
    ) -> None:
        self.config = config
        self.folder = folder
        self.clients = clients
        self.report = report
        self.stage = stage
        self.ledger = Ledger(config)

    def to_the_end(self) -> Summary:
        log.info("Folder: %s", self.folder.path)
        if self.folder.shards():
            self.stage("resume", self._resume)
        self.folder.record(self.config)
        stopped: str | None = "The run failed."
        try:
            stopped = self._work()
        except KeyboardInterrupt:
            stopped = INTERRUPTED
        finally:
            summary = self.ledger.summary()
            summary.stopped, summary.out = stopped, self.folder.path
            write_lines(self.folder.path / "summary.json", [summary.model_dump_json(indent=2)])
        self.stage("publish", lambda: write_results(self.config, self.folder, summary))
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
        """A row target takes several rounds, each of which writes as many tasks as the last one lost."""
        config, folder, ledger = self.config, self.folder, self.ledger
        if config.tasks_from:
            self.stage("audit", lambda: supply.copy_imports(config, folder, ledger))
        while (to_write := not config.tasks_from and supply.shortfall(config, ledger)) or ledger.unfinished:
            if to_write:
                self.stage("write", lambda: supply.write_missing(config, folder, ledger, self.report))
            engine = Engine(folder, ledger, self.clients, self.report)
            stopped: str | None = self.stage("roll out", engine.run)
            if ledger.unfinished:
                return stopped or f"The endpoint failed on {ledger.summary().errored} task(s): {engine.last_error}."
            if stopped and config.rows and supply.shortfall(config, ledger):
                return stopped
        return self._missed_target()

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
