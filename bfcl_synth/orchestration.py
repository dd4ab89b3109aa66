"""What the Prefect flows share: stages as tasks, progress and tables as artifacts, the push and the log.

It lies here and not in flows/, whose files Prefect loads as scripts: this import path is the same in a checkout and in
a wheel. Only flows import it.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any
from uuid import UUID

from prefect import get_run_logger, task
from prefect.artifacts import (
    acreate_progress_artifact,
    aupdate_progress_artifact,
    create_link_artifact,
    create_table_artifact,
)
from prefect.cache_policies import NO_CACHE
from prefect.utilities.asyncutils import run_coro_as_sync

from bfcl_synth.records.summaries import Progress, at_intervals

SECONDS_BETWEEN_UPDATES = 5
"""An update costs 20 to 60 ms, during which no reply is handled."""


def as_task(name: str, work: Callable[[], Any]) -> Any:
    """Runs a stage. The run folder is the cache, so Prefect neither hashes inputs nor stores results."""

    @task(name=name, cache_policy=NO_CACHE, persist_result=False)
    def stage() -> Any:
        return work()

    return stage()


def progress_artifacts() -> Callable[[Progress], None]:
    """A progress callback that keeps an artifact for each stage."""
    ids: dict[str, UUID] = {}

    def record(progress: Progress) -> None:
        percent = 100 * progress.done / progress.total
        get_run_logger().info("%s", progress)
        # Prefect's server being away for a while is no reason to stop a paid run.
        try:
            if progress.stage in ids:
                run_coro_as_sync(aupdate_progress_artifact(ids[progress.stage], percent, str(progress)))
            else:
                ids[progress.stage] = run_coro_as_sync(acreate_progress_artifact(percent, None, str(progress)))
        except Exception as error:
            get_run_logger().warning("Progress could not be recorded: %r", error)

    return at_intervals(record, SECONDS_BETWEEN_UPDATES)


def table_artifact(table: Sequence[Sequence[str]], *, key: str, description: str) -> None:
    """The first row is the header. A key cannot hold underscores."""
    header, *rows = table
    columns = [header[0] or "count", *header[1:]]
    create_table_artifact([dict(zip(columns, row, strict=True)) for row in rows], key=key, description=description)


def push_as_task(runs: str | Path | Sequence[str], repo_id: str, **choices: Any) -> dict[str, Any]:
    from bfcl_synth.runs.pushing import push

    pushed = as_task("push", lambda: push(runs, repo_id, **choices))
    get_run_logger().info("%s", pushed)
    create_link_artifact(pushed.url, repo_id, key="dataset", description=str(pushed))
    return asdict(pushed)


@contextmanager
def logging_to_prefect() -> Iterator[None]:
    class Forward(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            get_run_logger().log(record.levelno, "%s", record.getMessage())

    log, handler = logging.getLogger("bfcl_synth"), Forward()
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    log.propagate = False
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.propagate = True
