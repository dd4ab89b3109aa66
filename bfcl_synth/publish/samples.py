"""A row as training samples, and those samples as TRL reads them: the dataset's `sft` config.

A row has one tool list, but a conversation may have had several. So it is cut where tools arrive, and each assistant
message is trained in just one sample: the one that has the tools which the teacher saw.
"""

import json
import logging
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import pyarrow as pa

from bfcl_synth.core import environment
from bfcl_synth.core.samples import Message, Sample
from bfcl_synth.publish import exact_json

log = logging.getLogger(__name__)

THOUGHT_TAGS = ("<think>\n", "\n</think>\n\n")
_MESSAGE_LISTS, _TEXTS = ("prompt", "completion"), ("tools", "row_id", "task_id", "variant", "teacher")
SFT_COLUMNS = pa.schema(
    dict.fromkeys(_MESSAGE_LISTS, pa.list_(pa.string()))
    | dict.fromkeys(_TEXTS, pa.string())
    | {"chat_template_kwargs": pa.struct({"enable_thinking": pa.bool_()})}
)
"""With messages as text, to be cast to `sft_schema`."""


def without_reasoning(messages: Sequence[Message]) -> list[Message]:
    return [message | {"thinking": None} for message in messages]


def unweighted(messages: Sequence[Message]) -> list[Message]:
    return [{key: value for key, value in message.items() if key != "weight"} for message in messages]


def _turn_starts(messages: Sequence[Message], given: int) -> list[int]:
    later = (at for at, pair in enumerate(pairwise(it["role"] for it in messages), 1) if pair == ("assistant", "user"))
    return [0, *(at for at in later if at > given)]


def samples_of(row: Mapping[str, Any], *, per_turn: bool = False, reasoning: bool = True) -> list[Sample]:
    """With `per_turn`, each user turn has its own sample, and the turns before it lose their reasoning."""
    messages = unweighted(row["conversations"] if reasoning else without_reasoning(row["conversations"]))
    untrained = (at for at, it in enumerate(row["conversations"], 1) if it.get("weight") == 0)
    given = max(untrained, default=0) if row["tools_added_at"] is None else 0  # The task's own earlier messages.
    tools, starts = json.loads(row["tools"]), _turn_starts(messages, given)
    # From the task, because a task file may add tools in several turns and `tools_added_at` names only the last.
    late = json.loads(row["task"])["missed_function"] if row["tools_added_at"] is not None else {}
    arrivals = {name: int(turn) for turn, names in late.items() for name in names}
    cuts = range(len(starts)) if per_turn else sorted({0, *arrivals.values()})
    teacher = row["source"]["synthetic"]["model"]
    labels = {"row_id": row["id"], "task_id": row["extra"]["task"], "variant": row["variant"], "teacher": teacher}
    samples = []
    for turn, end in zip(cuts, [*(starts[cut] for cut in cuts[1:]), len(messages)], strict=True):
        first = next(at for at in range(max(starts[turn], given), end) if messages[at]["role"] == "assistant")
        prompt = without_reasoning(messages[:first]) if per_turn else messages[:first]
        in_view = [tool for tool in tools if arrivals.get(tool["function"]["name"], 0) <= turn]
        samples.append(Sample(prompt, messages[first:end], in_view, labels))
    return samples


def template_messages(messages: Sequence[Message]) -> list[dict[str, Any]]:
    """As chat templates read them. Unused keys are left out: some templates ask only whether a key is there."""
    names: dict[str, str] = {}
    converted = []
    for message in messages:
        new = {"role": message["role"], "content": message["content"]}
        if message["thinking"]:
            new["reasoning_content"] = message["thinking"]
        for call, function in zip(message["tool_calls"] or (), decoded_calls(message), strict=True):
            names[call["id"]] = function["name"]
            new.setdefault("tool_calls", []).append(call | {"function": function})
        if message["role"] == "tool":
            new |= {"tool_call_id": message["tool_call_id"], "name": names[message["tool_call_id"]]}
        converted.append(new)
    return converted


def decoded_calls(message: Message) -> list[dict[str, Any]]:
    """Each with its `name`, and its `arguments` as an object."""
    functions = (call["function"] for call in message["tool_calls"] or ())
    return [function | {"arguments": json.loads(function["arguments"])} for function in functions]


def inline_text(message: Message, tags: tuple[str, str] = THOUGHT_TAGS) -> str:
    """For a trainer that has no field for reasoning."""
    thought = f"{tags[0]}{message['thinking'].strip()}{tags[1]}" if (message["thinking"] or "").strip() else ""
    return f"{thought}{message['content'].strip()}"


def thinking_mode(sample: Sample) -> dict[str, dict[str, bool]]:
    """TRL passes this column to the template. Where thinking is off by default, reasoning would get no loss."""
    return {"chat_template_kwargs": {"enable_thinking": any(message["thinking"] for message in sample.completion)}}


def trl_record(sample: Sample, tools: str | None = None) -> dict[str, Any]:
    """`tools` are the sample's as JSON, where that is at hand."""
    messages, cut = template_messages(sample.messages), len(sample.prompt)
    tools = tools or json.dumps(sample.tools, ensure_ascii=False)
    return {
        "prompt": messages[:cut],
        "completion": messages[cut:],
        "tools": tools,
        **sample.labels,
        **thinking_mode(sample),
    }


def stored(record: Mapping[str, Any]) -> dict[str, Any]:
    """A record for a table: each message becomes JSON text. Raises `exact_json.Unspellable`."""
    return {key: list(map(exact_json.dumps, it)) if isinstance(it, list) else it for key, it in record.items()}


def schema_of(message_lists: Sequence[str], texts: Sequence[str]) -> pa.Schema:
    """Declared features: `Json` messages, which `datasets` gives back as objects, text columns, and the mode."""
    environment.prepare()
    from datasets import Features, Json, List, Value

    columns = dict.fromkeys(message_lists, List(Json())) | dict.fromkeys(texts, Value("string"))
    return Features(columns | {"chat_template_kwargs": {"enable_thinking": Value("bool")}}).arrow_schema


def table_of(records: Sequence[Mapping[str, Any]], schema: pa.Schema) -> pa.Table:
    """Arrow builds no JSON inside a list by itself, so those columns are built as text and cast."""
    plain = [(field.name, pa.list_(pa.string()) if pa.types.is_list(field.type) else field.type) for field in schema]
    return pa.Table.from_pylist(records, pa.schema(plain)).cast(schema)


def sft_schema() -> pa.Schema:
    return schema_of(_MESSAGE_LISTS, _TEXTS)


def sft_records(row: Mapping[str, Any]) -> list[dict[str, Any]]:
    """A row's part of the `sft` config, as stored. None of it, if a number would reach the trainer altered."""
    *earlier, last = samples_of(row)
    try:
        return list(map(stored, (*map(trl_record, earlier), trl_record(last, row["tools"]))))
    except exact_json.Unspellable as error:
        log.warning("%s is left out of the sft config: %s.", row["extra"]["task"], error)
        return []
