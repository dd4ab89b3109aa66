"""The publish stage: what is derived from the folder's tasks, journals and outcomes."""

from bfcl_synth.records.summaries import Summary
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder


def write_results(config: Config, folder: RunFolder, summary: Summary) -> None:
    from bfcl_synth.runs.ablating import write_ablation
    from bfcl_synth.runs.publishing import write_run_dataset
    from bfcl_synth.runs.reporting import write_run_report

    if config.ablation:
        write_ablation(config, folder, summary)
    if not config.measures_only:
        write_run_dataset(config, folder, summary)
    write_run_report(config, folder, summary)
