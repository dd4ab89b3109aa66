"""The `synth` flow: a run, with its stages as Prefect tasks."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from prefect import flow, get_run_logger, task
from prefect.artifacts import acreate_progress_artifact, aupdate_progress_artifact, create_table_artifact
from prefect.cache_policies import NO_CACHE
from prefect.utilities.asyncutils import run_coro_as_sync

from bfcl_synth import Progress, SynthError, load_config
from bfcl_synth.records.summaries import at_intervals
from bfcl_synth.report.funnel import funnel_table
from bfcl_synth.runs.run import run_in_stages

SECONDS_BETWEEN_UPDATES = 5
"""An update costs 20 to 60 ms, during which no reply is handled."""


@flow(name="synth")
def synth(
    config: str = "quickstart",
    variant: str | None = None,
    tasks: int | None = None,
    seed: int | None = None,
    teacher: str | None = None,
    api_base: str | None = None,
    out: str | None = None,
    concurrency: int | None = None,
    attempts: int | None = None,
    tasks_from: str | None = None,
    budget: float | None = None,
    overrides: dict[str, Any] | None = None,
) -> dict[str, Any]:
    """Write tasks, roll a teacher out against them, and leave a dataset. The same parameters again resume.

    Prefect stores parameters in clear text, so keys come from the runner's environment or .env, never from here.

    Args:
        config: A YAML file, or the name of a shipped recipe.
        variant: base, miss_func, miss_param or long_context. Without it, the config's mix.
        tasks: How many tasks.
        seed: The same seed gives the same tasks.
        teacher: A litellm model id, or `reference`.
        api_base: The teacher's endpoint.
        out: The run folder. By default, one under outputs/.
        concurrency: The most requests in flight.
        attempts: The most tries that one teacher has at one task.
        tasks_from: A task file to roll out, in place of fresh tasks.
        budget: The most to spend, in US dollars.
        overrides: Any other config keys, such as {"checks.mode": "upstream"}.
    """
    loaded = load_config(
        config,
        variants=[variant] if variant else None,
        tasks=tasks,
        seed=seed,
        teacher=teacher,
        api_base=api_base,
        out=out,
        concurrency=concurrency,
        attempts=attempts,
        tasks_from=tasks_from,
        budget=budget,
        overrides=overrides,
    )
    with _logging_to_prefect():
        summary = run_in_stages(loaded, at_intervals(_ProgressArtifacts(), SECONDS_BETWEEN_UPDATES), _as_task)
    header, *rows = funnel_table(summary)
    table = [dict(zip(["count", *header[1:]], row, strict=True)) for row in rows]
    create_table_artifact(table, key="funnel", description=f"The funnel of {summary.out}")
    get_run_logger().info("Kept %d of %d tasks in %s", summary.kept, summary.tasks, summary.out.resolve())
    if summary.stopped:
        raise SynthError(f"Stopped with work left. {summary.stopped} The same parameters again resume the run.")
    return summary.model_dump() | {"out": str(summary.out.resolve())}


def _as_task(name: str, work: Callable[[], Any]) -> Any:
    """The run folder is the cache, so Prefect neither hashes inputs nor stores results."""

    @task(name=name, cache_policy=NO_CACHE, persist_result=False)
    def stage() -> Any:
        return work()

    return stage()


class _ProgressArtifacts:
    def __init__(self) -> None:
        self._ids: dict[str, UUID] = {}

    def __call__(self, progress: Progress) -> None:
        percent = 100 * progress.done / progress.total
        get_run_logger().info("%s", progress)
        # Prefect's server being away for a while is no reason to stop a paid run.
        try:
            if progress.stage in self._ids:
                run_coro_as_sync(aupdate_progress_artifact(self._ids[progress.stage], percent, str(progress)))
            else:
                self._ids[progress.stage] = run_coro_as_sync(acreate_progress_artifact(percent, None, str(progress)))
        except Exception as error:
            get_run_logger().warning("Progress could not be recorded: %r", error)


@contextmanager
def _logging_to_prefect() -> Iterator[None]:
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
