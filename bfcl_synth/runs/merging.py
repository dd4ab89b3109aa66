"""The rows of one run or several as one stream: filtered, without duplicates, and with an id for each task."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bfcl_synth import added
from bfcl_synth.checks.duplicates import fingerprint
from bfcl_synth.publish.contents import Entry
from bfcl_synth.publish.rows import Kept, conversation, to_row
from bfcl_synth.publish.selection import UNKNOWN, Selection, license_of
from bfcl_synth.publish.splits import Split, split_of
from bfcl_synth.records import Task, Variant
from bfcl_synth.records.summaries import Summary
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder
from bfcl_synth.runs.histories import kept_in
from bfcl_synth.runs.origins import origin_of
from bfcl_synth.writing.taskfile import to_line

Run = tuple[RunFolder, Config, Summary]


def _hash(*parts: Any) -> bytes:
    return hashlib.blake2b(repr(parts).encode(), digest_size=12).digest()


class Merge:
    """`rows` can be read once, and fills in `entries` and `left_out`. Of each row it remembers only hashes."""

    def __init__(self, runs: Sequence[Run], selection: Selection) -> None:
        self._runs, self._selection = runs, selection
        self.origins = [origin_of(*run) for run in runs]
        largest = max(config.dataset.validation_share for _, config, _ in runs)
        self.validation_share = largest if selection.validation_share is None else selection.validation_share
        self.entries: list[Entry] = []
        self.left_out: Counter[tuple[str, Variant]] = Counter()
        self._splits: dict[bytes, Split] = {}
        self._taught_in: dict[bytes, int] = {}
        self._conversations: set[bytes] = set()
        self._lines: dict[str, bytes] = {}

    def rows(self) -> Iterator[tuple[dict[str, Any], Task]]:
        for number, ((folder, config, _), origin) in enumerate(zip(self._runs, self.origins, strict=True)):
            rules = {"checks": origin.checks.model_dump(), "filters": origin.filters.model_dump()}
            for kept in kept_in(folder, config):
                variant, split = kept.task.variant, split_of(kept.task, self.validation_share)
                if reason := self._selection.objection(variant, kept.teacher) or self._repeats(kept, split, number):
                    self.left_out[reason, variant] += 1
                    continue
                self.entries.append(_entry(kept, number, config))
                task = self._under_its_own_id(kept.task)
                yield to_row(replace(kept, task=task), split, rules), task

    def _repeats(self, kept: Kept, split: Split, run: int) -> str | None:
        """A teacher's rows for a task all come from one run. Only an ablation has several, and those must differ."""
        task = fingerprint(kept.task)
        if self._selection.one_per_task and task in self._splits:
            return "task already has a row"
        # An imported copy of a task may have lost its `story`, and with it its split.
        if self._splits.get(task, split) != split:
            return "duplicate"
        taught = _hash(task, kept.teacher.model, kept.teacher.label)
        said = _hash(task, [it for it in conversation(kept.task, kept.steps)[0] if it["role"] == "assistant"])
        if self._taught_in.get(taught, run) != run or said in self._conversations:
            return "duplicate"
        self._splits[task], self._taught_in[taught] = split, run
        self._conversations.add(said)
        return None

    def _under_its_own_id(self, task: Task) -> Task:
        """Two recipes with one seed give different tasks the same ids, as do two task files."""
        line = _hash(to_line(task))
        while self._lines.setdefault(task.id, line) != line:
            task = replace(task, id=f"{task.id}x{line.hex()[:8]}")
        return task


def _entry(kept: Kept, run: int, config: Config) -> Entry:
    meta, teacher = kept.task.meta, kept.teacher
    writer = config.author if meta.writer == "author" else config.rewriter
    licence = license_of(writer) if writer and writer.model == meta.writer_model else UNKNOWN
    return Entry(
        run=run,
        variant=kept.task.variant,
        tokens=kept.tokens,
        teacher=teacher.label,
        model=teacher.model,
        license=license_of(teacher),
        writer=meta.writer,
        writer_model=meta.writer_model,
        writer_license=licence if meta.writer_model else None,
        language=meta.language,
        translated=kept.task.translated,
        judge=kept.judge,
        added_classes=tuple(api for api in kept.task.involved_classes if api in added.CLASSES),
    )
