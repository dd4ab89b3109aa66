"""ShareGPT as LLaMA-Factory reads it. It can mask all but the last message and nothing else, so each has a sample."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa

from bfcl_synth.errors import InputError
from bfcl_synth.files import write_lines
from bfcl_synth.publish.exports.files import write_file
from bfcl_synth.publish.exports.format import Format
from bfcl_synth.publish.exports.job import Job, Record
from bfcl_synth.publish.samples import Message, decoded_calls, inline_text

_SPEAKERS = {"system": "system", "user": "human", "assistant": "gpt", "tool": "observation"}
# Speakers must alternate. Parallel results are joined as LLaMA-Factory's own converter joins them.
_BETWEEN = {"human": "\n\n", "observation": "\n</tool_response>\n<tool_response>\n"}


def _turn(message: Message) -> tuple[str, str]:
    if not (calls := decoded_calls(message)):
        return _SPEAKERS[message["role"]], inline_text(message) if message["role"] == "assistant" else message[
            "content"
        ]
    # Its parser looks for tags before it reads the JSON, so an argument must not show one.
    text = json.dumps(calls if len(calls) > 1 else calls[0], ensure_ascii=False).replace("<", "\\u003c")
    if message["content"].strip():  # Words beside calls survive only if the calls are tagged.
        text = f"\n\n<tool_call>{text}</tool_call>"
    return "function_call", inline_text(message) + text


def _turns(messages: list[Message]) -> list[Record]:
    turns: list[Record] = []
    for speaker, text in map(_turn, messages):
        if turns and turns[-1]["from"] == speaker:
            turns[-1]["value"] += _BETWEEN[speaker] + text
        else:
            turns.append({"from": speaker, "value": text})
    return turns


def _records(job: Job) -> Iterator[Record]:
    for whole in job.samples():
        tools = json.dumps(whole.tools, ensure_ascii=False)
        for sample in whole.by_message():
            # It would take a call that is only drafted in the reasoning for the real one.
            if any(it["tool_calls"] and "<tool_call>" in inline_text(it) for it in sample.messages):
                job.left_out["call_markup_in_text"] += 1
            else:
                yield {"conversations": _turns(sample.messages), "tools": tools}


def _entries(index: Path) -> dict[str, Any]:
    try:
        entries = json.loads(index.read_bytes()) if index.exists() else {}
    except ValueError:
        entries = None
    if not isinstance(entries, dict):
        raise InputError(f"{index} is not a JSON object, so the export cannot be listed in it. Use another folder.")
    return entries


def _write(job: Job, records: Iterable[Record], schema: pa.Schema | None) -> None:
    """LLaMA-Factory finds a file through the dataset_info.json beside it. Other entries there stay."""
    index = job.out.with_name("dataset_info.json")
    if job.out == index:
        raise InputError(f"{index} is LLaMA-Factory's list of datasets. Give --out another name.")
    columns = {"messages": "conversations", "tools": "tools"}
    entry = {"file_name": job.out.name, "formatting": "sharegpt", "columns": columns}
    entries = _entries(index) | {job.out.stem: entry}
    write_file(job, records, schema)
    write_lines(index, [json.dumps(entries, indent=2, ensure_ascii=False)])


FORMAT = Format(
    _records,
    "Each assistant message is a sample, and dataset_info.json in that folder now lists the file.\n"
    "Train with: dataset_dir={folder} dataset={name} cutoff_len={max_length} mask_history=true preserve_thinking=true\n"
    "Without mask_history, earlier messages are trained again, and refusals with the tool in view.",
    write=_write,
)
