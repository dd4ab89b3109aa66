"""A run's dataset."""

from bfcl_synth.checks.tokens import token_counter
from bfcl_synth.publish.card import render_card
from bfcl_synth.publish.dataset import write_dataset
from bfcl_synth.records.summaries import Summary
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder
from bfcl_synth.runs.histories import kept_in


def write_run_dataset(config: Config, folder: RunFolder, summary: Summary) -> None:
    counter = token_counter(config.filters.tokenizer).name
    card = render_card(summary, config.teachers, config.checks, config.filters, counter)
    rows = (kept for kept in kept_in(folder, config) if not kept.teacher.simulated)
    write_dataset(folder.path / "dataset", rows, card)
