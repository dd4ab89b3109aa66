"""What a teacher answered."""

import json
import math
from dataclasses import dataclass, field
from typing import Any

from bfcl_synth.core.records.calls import Call, leaves

MAX_NESTING = 20
_SIMPLE = frozenset({str, int, bool})


@dataclass(frozen=True)
class ToolCall:
    """A call as the model wrote it: `arguments` is its own text, which may not be JSON at all."""

    id: str
    name: str
    arguments: str
    id_repeated: bool = field(default=False, compare=False, repr=False)
    """It came under the id of an earlier call of its message, and was given another."""

    @classmethod
    def of(cls, call: Call, id: str = "") -> "ToolCall":
        return cls(id, call.name, _ENCODER.encode(call.arguments))

    def openai(self) -> dict[str, Any]:
        return {"id": self.id, "type": "function", "function": {"name": self.name, "arguments": self.arguments}}

    def decode(self) -> Call:
        """Raises ValueError unless the arguments are one JSON object of finite numbers and valid text."""
        try:
            arguments = JSON.decode(self.arguments)
        except RecursionError:
            raise ValueError("the arguments are nested too deeply") from None
        if not isinstance(arguments, dict):
            raise ValueError("the arguments are not a JSON object")
        if (
            _SIMPLE.issuperset(map(type, arguments.values()))
            and self.arguments.isascii()
            and "\\u" not in self.arguments
        ):
            return Call(self.name, arguments)
        if _deeper_than(arguments, MAX_NESTING):
            raise ValueError("the arguments are nested too deeply")
        for value in leaves(arguments, keys=True):
            if isinstance(value, float) and not math.isfinite(value):
                raise ValueError(f"{value} is not a JSON number")
            if isinstance(value, str):
                value.encode()  # Half of a surrogate pair raises UnicodeEncodeError, a ValueError.
        return Call(self.name, arguments)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    merged = dict(pairs)
    if len(merged) < len(pairs):
        raise ValueError("an argument is given twice")
    return merged


# Given any option, `dumps` and `loads` build a new one of these for each call.
_ENCODER, JSON = json.JSONEncoder(ensure_ascii=False), json.JSONDecoder(object_pairs_hook=_without_repeats)


def _deeper_than(node: Any, depth: int) -> bool:
    if not isinstance(node, (dict, list)):
        return False
    children = node.values() if isinstance(node, dict) else node
    return depth == 0 or any(_deeper_than(child, depth - 1) for child in children)


@dataclass(frozen=True)
class Usage:
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cached_tokens: int = 0
    reasoning_tokens: int | None = None
    """None where the provider does not say, which is not zero."""
    cost_usd: float | None = None
    seconds: float | None = None
    """From sending the request to having the reply; None where it was not timed."""
    cache_write_tokens: int = 0
    """Like `cached_tokens`, a part of the prompt's."""


@dataclass(frozen=True)
class Reply:
    content: str = ""
    thinking: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    cut_off: bool = False
    carry: dict[str, Any] = field(default_factory=dict)
    """Message fields that the provider wants back in later requests. They never reach a row."""
    usage: Usage = Usage()
    lost_call: bool = False
    """The model made a call that the server did not pass on."""
    repairs: tuple[str, ...] = ()
    """The kinds of repair that were made to it."""
    misformed: str = ""
    """In prompt mode, how its text departs from the format. `tool_calls` are then what upstream would make of it."""
    from_sglang: bool = field(default=False, compare=False)
    """Known only as it arrives."""


@dataclass(frozen=True)
class Step:
    """One assistant message, and the tool results that the teacher was sent for it."""

    reply: Reply
    results: tuple[str, ...] = ()
