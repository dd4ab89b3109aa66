"""A dataset folder's Parquet files: a folder for each config, and in it numbered shards for each split."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from bfcl_synth.errors import InputError
from bfcl_synth.publish.rows import FORMAT_VERSION, task_record
from bfcl_synth.publish.samples import sft_records, sft_schema, table_of
from bfcl_synth.publish.splits import SPLITS, Split
from bfcl_synth.records import Task

ROWS_PER_GROUP = 250
GROUPS_PER_FILE = 80
FOLDERS = {"default": "data", "sft": "sft", "tasks": "tasks"}
"""Where each config lies."""
SHARD_PATH = re.compile(rf"({'|'.join(FOLDERS.values())})/({'|'.join(SPLITS)})-\d{{5}}\.parquet")
_VERSION_KEY = b"bfcl_synth_format_version"


@dataclass(frozen=True, slots=True)
class Part:
    """One split of one config."""

    config: str
    split: Split
    rows: int
    files: list[str]


def row_files(folder: Path, split: Split | None = None) -> list[Path]:
    """The Parquet files that hold a dataset folder's rows: one split's, or train's and then validation's."""
    return [file for it in ([split] if split else SPLITS) for file in sorted(folder.glob(f"data/{it}-*.parquet"))]


def read_rows(folder: Path, split: Split | None = None) -> Iterator[dict[str, Any]]:
    """Streams a dataset folder's rows as they are stored, so those of the first release have no `made_by`."""
    return (row for file in row_files(folder, split) for row in read_parquet(file))


def read_parquet(path: Path) -> Iterator[dict[str, Any]]:
    try:
        with pq.ParquetFile(path) as file:
            if (version := int((file.schema_arrow.metadata or {}).get(_VERSION_KEY, 1))) > FORMAT_VERSION:
                raise InputError(f"{path} has row format {version}, newer than this program's. Upgrade bfcl-synth.")
            for batch in file.iter_batches(batch_size=100):
                yield from batch.to_pylist()
    except (OSError, ValueError, pa.ArrowException) as error:
        raise InputError(
            f"{path} cannot be read as Parquet ({error}). If a run made it, the same command writes it again."
        ) from None


class _Shards:
    """Writes a part, holding one row group at a time."""

    def __init__(
        self, folder: Path, config: str, split: Split, schema: pa.Schema, table: Callable[..., pa.Table]
    ) -> None:
        self._folder, self._config, self._split, self._table = folder, config, split, table
        self._schema = schema.with_metadata({**schema.metadata, _VERSION_KEY: str(FORMAT_VERSION).encode()})
        self._group: list[dict[str, Any]] = []
        self._files: list[str] = []
        self._rows = 0
        self._open = ExitStack()

    def add(self, record: dict[str, Any]) -> None:
        self._group.append(record)
        if len(self._group) == ROWS_PER_GROUP:
            self._flush()

    def _flush(self) -> None:
        if self._rows % (ROWS_PER_GROUP * GROUPS_PER_FILE) == 0:
            self.close()
            self._files.append(f"{FOLDERS[self._config]}/{self._split}-{len(self._files):05}.parquet")
            path = self._folder / self._files[-1]
            path.parent.mkdir(exist_ok=True)
            file = self._open.enter_context(path.open("wb"))
            self._writer = self._open.enter_context(pq.ParquetWriter(file, self._schema, compression="zstd"))
        self._writer.write_table(self._table(self._group, self._schema))
        self._rows += len(self._group)
        self._group = []

    def finish(self) -> Part:
        if self._group:
            self._flush()
        return Part(self._config, self._split, self._rows, self._files)

    def close(self) -> None:
        self._open.close()


def write_parts(folder: Path, rows: Iterable[tuple[dict[str, Any], Task]]) -> list[Part]:
    """Writes every config in one pass. A part with no rows has no file and is not listed: `datasets` fails on one."""
    from bfcl_synth.publish.schemas import row_schema, task_schema

    kinds = {
        "default": (row_schema(), pa.Table.from_pylist),
        "sft": (sft_schema(), table_of),
        "tasks": (task_schema(), pa.Table.from_pylist),
    }
    listed: set[str] = set()
    with ExitStack() as stack:
        shards = {
            (config, split): stack.enter_context(closing(_Shards(folder, config, split, *kind)))
            for config, kind in kinds.items()
            for split in SPLITS
        }
        for row, task in rows:
            split = row["source"]["split"]
            shards["default", split].add(row)
            for record in sft_records(row):
                shards["sft", split].add(record)
            if task.id not in listed:
                listed.add(task.id)
                shards["tasks", split].add(task_record(task))
        return [part for it in shards.values() if (part := it.finish()).rows]
