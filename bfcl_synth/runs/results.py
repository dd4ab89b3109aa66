"""The publish stage: what is derived from the folder's tasks, journals and outcomes.

Each shard is read once. The bytes are the same for any number of workers, and however the tasks lie in shards.
"""

from contextlib import ExitStack, closing

from bfcl_synth.models.money import price_of
from bfcl_synth.records.summaries import Summary
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder
from bfcl_synth.runs.parallel_map import parallel_map

TASKS_FOR_A_PROCESS = 250
"""Fewer take less time than a process does to start."""
_MOST_PROCESSES = 16
"""More would only wait for the one that writes the files, and fill its memory."""


def write_results(config: Config, folder: RunFolder, summary: Summary) -> None:
    from bfcl_synth.runs.figures import joined_samples, write_figures
    from bfcl_synth.runs.harvest import Job, harvest
    from bfcl_synth.runs.publishing import run_dataset
    from bfcl_synth.runs.reporting import empty_survey, write_run_report

    shards, survey = folder.shards(), empty_survey(config, folder)
    prices = (
        {it.label: it.price if it.simulated else price_of(it) for it in config.teachers} if config.ablation else None
    )
    processes = min(config.workers, len(shards), summary.tasks // TASKS_FOR_A_PROCESS, _MOST_PROCESSES)
    samples, screened_out = [], 0
    with ExitStack() as stack:
        dataset = None if config.measures_only else stack.enter_context(run_dataset(config, folder, summary))
        maker = dataset.merge.makers[0] if dataset else None
        jobs = (Job(config, folder, shard, survey.offshoot(), maker, prices) for shard in shards)
        for part in stack.enter_context(closing(parallel_map(harvest, jobs, processes))):
            survey.merge(part.survey)
            if dataset:
                dataset.add(part.batches, part.left_out)
            samples += [] if part.samples is None else [part.samples]
            screened_out += part.screened_out
    if config.ablation:
        write_figures(config, folder, summary, joined_samples(samples), screened_out)
    write_run_report(config, folder, summary, survey)
