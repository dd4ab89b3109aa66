"""The columns of the dataset's configs. They are declared, since inferred and `Json` ones alter keys and floats."""

import pyarrow as pa

from bfcl_synth import environment

environment.prepare()

from datasets import Features, List, Value  # noqa: E402

_TEXT, _WHOLE, _FLAG = Value("string"), Value("int64"), Value("bool")
_WRITERS = {"writer": _TEXT, "writer_model": _TEXT, "language": _TEXT}


def row_schema() -> pa.Schema:
    call = {"id": _TEXT, "type": _TEXT, "function": {"name": _TEXT, "arguments": _TEXT}}
    message = {"role": _TEXT, "content": _TEXT, "thinking": _TEXT, "tool_calls": List(call), "tool_call_id": _TEXT}
    synthetic = {"synth": _FLAG, "model": _TEXT, "effort": _TEXT, "ground_truth": _FLAG, "system_prompt": _TEXT}
    extra = {
        "task": _TEXT,
        "sample_idx": _WHOLE,
        "attempt": _WHOLE,
        "steps": _WHOLE,
        "missing_tools": List(_TEXT),
        "error": _TEXT,
        "evaluation": {"correct": _FLAG, "score": Value("float64"), "details": _TEXT},
        "exit_status": _TEXT,
    }
    features = {
        "conversations": List(message),
        "tools": _TEXT,
        "source": {"provider": _TEXT, "name": _TEXT, "split": _TEXT, "subset": _TEXT, "synthetic": synthetic},
        "extra": extra,
        "category": _TEXT,
        "variant": _TEXT,
        "tools_added_at": _WHOLE,
        "tokens": _WHOLE,
        "task": _TEXT,
        "made_by": _WRITERS | {"judge": _TEXT},
    }
    return Features(features).arrow_schema


def task_schema() -> pa.Schema:
    features = {
        "id": _TEXT,
        "variant": _TEXT,
        "story": _TEXT,
        "involved_classes": List(_TEXT),
        "question": List(List({"role": _TEXT, "content": _TEXT})),
        "ground_truth": List(List(_TEXT)),
        "made_by": _WRITERS,
        "task": _TEXT,
    }
    return Features(features).arrow_schema
