"""A dataset folder, from one run or several. The same runs always give the same bytes."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from bfcl_synth.publish.card import render_card
from bfcl_synth.publish.contents import Contents
from bfcl_synth.publish.dataset import write_parts
from bfcl_synth.publish.selection import Selection
from bfcl_synth.records.summaries import Summary
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder
from bfcl_synth.runs.merging import Merge, Run
from bfcl_synth.runs.origins import record_versions


def write_dataset(folder: Path, runs: Sequence[Run], selection: Selection) -> Contents:
    """Into a folder that does not exist yet."""
    folder.mkdir(parents=True)
    merge = Merge(runs, selection)
    parts = write_parts(folder, merge.rows())
    contents = Contents(merge.origins, selection, merge.validation_share, parts, merge.entries, merge.left_out)
    (folder / "README.md").write_bytes(render_card(contents).encode())
    return contents


def write_run_dataset(config: Config, folder: RunFolder, summary: Summary) -> None:
    """Built beside `dataset/` and then swapped in, so that nobody loads half of it or a stale file."""
    record_versions(folder)
    draft, final = folder.path / ".dataset.partial", folder.path / "dataset"
    shutil.rmtree(draft, ignore_errors=True)
    write_dataset(draft, [(folder, config, summary)], Selection())
    shutil.rmtree(final, ignore_errors=True)
    draft.rename(final)
