"""The dataset folder: Parquet files with declared features, and the card."""

import shutil
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from bfcl_synth import environment
from bfcl_synth.errors import InputError
from bfcl_synth.publish.rows import FORMAT_VERSION, Kept, to_row
from bfcl_synth.publish.splits import SPLITS, Split

ROWS_PER_GROUP = 500
GROUPS_PER_FILE = 40
_VERSION_KEY = b"bfcl_synth_format_version"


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


def _schema() -> Any:
    """Declared, with free-form parts as JSON text: inferred and `Json` columns alter keys and floats."""
    environment.prepare()
    from datasets import Features, List, Value

    text, whole, flag = Value("string"), Value("int64"), Value("bool")
    call = {"id": text, "type": text, "function": {"name": text, "arguments": text}}
    message = {"role": text, "content": text, "thinking": text, "tool_calls": List(call), "tool_call_id": text}
    synthetic = {"synth": flag, "model": text, "effort": text, "ground_truth": flag, "system_prompt": text}
    extra = {
        "task": text,
        "sample_idx": whole,
        "attempt": whole,
        "steps": whole,
        "missing_tools": List(text),
        "error": text,
        "evaluation": {"correct": flag, "score": Value("float64"), "details": text},
        "exit_status": text,
    }
    features = {
        "conversations": List(message),
        "tools": text,
        "source": {"provider": text, "name": text, "split": text, "subset": text, "synthetic": synthetic},
        "extra": extra,
        "category": text,
        "variant": text,
        "tools_added_at": whole,
        "tokens": whole,
        "task": text,
    }
    schema = Features(features).arrow_schema
    return schema.with_metadata({**schema.metadata, _VERSION_KEY: str(FORMAT_VERSION).encode()})


def _groups(kept: Iterable[Kept]) -> Iterator[list[dict[str, Any]]]:
    rows = map(to_row, kept)
    while group := list(islice(rows, ROWS_PER_GROUP)):
        yield group


def write_dataset(folder: Path, kept: Iterable[Kept], card: str) -> None:
    """Built beside the folder and then swapped in, so that nobody loads half of it or a stale file."""
    draft = folder.with_name(f".{folder.name}.partial")
    shutil.rmtree(draft, ignore_errors=True)
    (draft / "data").mkdir(parents=True)
    (draft / "README.md").write_text(card, encoding="utf-8")
    groups, numbers = _groups(kept), count()
    for first in groups:
        schema = _schema()
        with pq.ParquetWriter(draft / "data" / f"train-{next(numbers):05}.parquet", schema, compression="zstd") as file:
            for group in chain([first], islice(groups, GROUPS_PER_FILE - 1)):
                file.write_table(pa.Table.from_pylist(group, schema))
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)
