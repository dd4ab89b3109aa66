"""The dataset, the report and an ablation's or an eval's figures: what is derived from tasks, journals and outcomes.

Each shard is read once. The bytes are the same for any number of workers, and however the tasks lie in shards.
"""

from contextlib import ExitStack, closing
from dataclasses import dataclass

import polars as pl

from bfcl_synth.ablation.figures import joined_samples, write_figures
from bfcl_synth.ablation.frame import Tariff, sample_frame
from bfcl_synth.config.schema import Config
from bfcl_synth.core.records.summaries import Summary
from bfcl_synth.evaluation.record import write_evaluation
from bfcl_synth.evaluation.tally import Tally
from bfcl_synth.models.config import TeacherConfig
from bfcl_synth.models.money import price_of
from bfcl_synth.publish.draft import Piece, run_dataset
from bfcl_synth.publish.sources import RunSource
from bfcl_synth.report.survey import Survey
from bfcl_synth.report.write import empty_survey, write_run_report
from bfcl_synth.stages.processes import in_processes
from bfcl_synth.store.folder import RunFolder
from bfcl_synth.store.histories import histories_of
from bfcl_synth.store.shard import Shard

TASKS_FOR_A_PROCESS = 250
"""Fewer take less time than a process does to start."""
_MOST_PROCESSES = 16
"""More would only wait for the one that writes the files, and fill its memory."""


def write_results(config: Config, folder: RunFolder, summary: Summary) -> None:
    shards, survey = folder.shards(), empty_survey(config, folder)
    tariffs = {it.label: _tariff(it) for it in config.teachers} if config.ablation else None
    processes = min(config.workers, len(shards), summary.tasks // TASKS_FOR_A_PROCESS, _MOST_PROCESSES)
    samples, screened_out, tally = [], 0, Tally()
    with ExitStack() as stack:
        dataset = None if config.measures_only else stack.enter_context(run_dataset(config, folder, summary))
        jobs = (
            _Job(folder, shard, survey.offshoot(), dataset.run if dataset else None, tariffs, bool(config.eval))
            for shard in shards
        )
        for part in stack.enter_context(closing(in_processes(_read, jobs, processes))):
            survey.merge(part.survey)
            if dataset and part.piece:
                dataset.add(part.piece)
            samples += [] if part.samples is None else [part.samples]
            screened_out += part.screened_out
            tally.merge(part.tally)
    if config.ablation:
        write_figures(config, folder, summary, joined_samples(samples), screened_out)
    if config.eval:
        write_evaluation(config, folder, summary, tally, screened_out)
    write_run_report(config, folder, summary, survey)


def _tariff(teacher: TeacherConfig) -> Tariff:
    return Tariff(teacher.price if teacher.simulated else price_of(teacher), (teacher.model, teacher.api_base))


@dataclass(frozen=True, slots=True)
class _Job:
    folder: RunFolder
    shard: Shard
    survey: Survey
    """An empty one, to fill."""
    run: RunSource | None
    """None where there is to be no dataset."""
    tariffs: dict[str, Tariff] | None
    """By teacher; None unless this is an ablation."""
    is_an_eval: bool


@dataclass(frozen=True, slots=True)
class _Part:
    survey: Survey
    piece: Piece | None
    samples: pl.DataFrame | None
    screened_out: int
    """Tasks that were rejected before any teacher saw them."""
    tally: Tally


def _read(job: _Job) -> _Part:
    histories = list(histories_of(job.folder, job.shard))
    job.survey.take(histories)
    piece, samples = Piece.of(job.run, histories) if job.run else None, None
    if job.tariffs is not None:
        samples = sample_frame(histories, job.tariffs, makes_rows=bool(job.run))
    screened_out = sum(it.outcome.status == "rejected" and not it.tries for it in histories)
    return _Part(job.survey, piece, samples, screened_out, Tally.of(histories if job.is_an_eval else ()))
