"""A run's report."""

from itertools import islice

from bfcl_synth.records.summaries import Summary
from bfcl_synth.report.page import write_report
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder
from bfcl_synth.runs.histories import kept_in

_EXAMPLES = 8


def write_run_report(config: Config, folder: RunFolder, summary: Summary) -> None:
    """Benchmark conversations never appear: a run on the official tasks gives counts and reasons alone."""
    examples = [] if config.measures_only else list(islice(kept_in(folder, config), _EXAMPLES))
    rejected = (outcome for shard in folder.shards() for outcome in shard.outcomes() if outcome.status == "rejected")
    write_report(folder.path / "report.html", config.name, summary, examples, list(islice(rejected, 50)))
