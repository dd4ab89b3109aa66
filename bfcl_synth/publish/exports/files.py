"""Records as a JSON Lines or Parquet file, which appears whole or not at all."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice

import pyarrow as pa
import pyarrow.parquet as pq

from bfcl_synth.files import write_lines
from bfcl_synth.publish.exact_json import Unspellable
from bfcl_synth.publish.exports.job import Job, Record
from bfcl_synth.publish.samples import stored, table_of

RECORDS_PER_GROUP = 250
# Valid inside a JSON string, but a reader that uses `str.splitlines` would end the line there.
_LINE_BREAKS = ("\x85", "\u2028", "\u2029")


def _line(record: Record) -> str:
    line = json.dumps(record, ensure_ascii=False)
    for character in _LINE_BREAKS:
        line = line.replace(character, f"\\u{ord(character):04x}")
    return line


def exactly(job: Job, records: Iterable[Record]) -> Iterator[Record]:
    """Records for a Parquet file, less those with a number that would reach the trainer altered."""
    for record in records:
        try:
            yield stored(record)
        except Unspellable:
            job.left_out["inexact_number"] += 1


def write_file(job: Job, records: Iterable[Record], schema: pa.Schema | None) -> None:
    """Parquet if there is a schema."""
    if schema is None:
        write_lines(job.out, map(_line, records))
        return
    job.out.parent.mkdir(parents=True, exist_ok=True)
    draft, remaining = job.out.with_name(f".{job.out.name}.partial"), iter(records)
    try:
        with pq.ParquetWriter(draft, schema, compression="zstd") as file:
            while group := list(islice(remaining, RECORDS_PER_GROUP)):
                file.write_table(table_of(group, schema))
        draft.replace(job.out)
    finally:
        draft.unlink(missing_ok=True)
