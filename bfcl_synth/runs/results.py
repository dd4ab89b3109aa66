"""The publish stage: the dataset and the report, from the folder's tasks, journals and outcomes."""

from collections.abc import Iterator
from itertools import islice

from bfcl_synth.checks.tokens import token_counter
from bfcl_synth.publish.rows import Kept
from bfcl_synth.records.outcomes import Outcome
from bfcl_synth.records.summaries import Summary
from bfcl_synth.report.page import write_report
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder

_EXAMPLES = 8


def kept_in(folder: RunFolder, config: Config) -> Iterator[Kept]:
    teachers = {teacher.label: teacher for teacher in config.teachers}
    for shard in folder.shards():
        outcomes = {outcome.task: outcome for outcome in shard.outcomes() if outcome.status == "kept"}
        journal = shard.journal()
        for task in shard.tasks() if outcomes else ():
            if (outcome := outcomes.get(task.id)) and outcome.teacher:
                stored = journal.steps(task.id, outcome.teacher)
                steps = [stored[id].step for id in outcome.kept_steps]
                yield Kept(task, steps, teachers[outcome.teacher], outcome, config.checks.mode)


def _rejected_in(folder: RunFolder) -> Iterator[Outcome]:
    return (outcome for shard in folder.shards() for outcome in shard.outcomes() if outcome.status == "rejected")


def write_results(config: Config, folder: RunFolder, summary: Summary) -> None:
    """Benchmark conversations appear in neither: a run on the official tasks gives counts and reasons alone."""
    examples = []
    if not config.measures_only:
        from bfcl_synth.publish.card import render_card
        from bfcl_synth.publish.dataset import write_dataset

        counter = token_counter(config.filters.tokenizer).name
        card = render_card(summary, config.teachers, config.checks, config.filters, counter)
        write_dataset(folder.path / "dataset", kept_in(folder, config), card)
        examples = list(islice(kept_in(folder, config), _EXAMPLES))
    write_report(folder.path / "report.html", config.name, summary, examples, list(islice(_rejected_in(folder), 50)))
