"""Call strings: reading them without evaluation, and writing them so that upstream's `eval` is harmless."""

import ast
import keyword
from typing import Any

from bfcl_synth.bfcl.tools import catalog, signature
from bfcl_synth.records import Call, ToolCall

UNRUNNABLE = "refused_call()"
"""Stands in for a call that upstream must not see. It fails there as an undefined name and changes nothing."""


def parse_call(text: str) -> Call:
    """Reads `name(literal, key=literal)`, naming the positional arguments. Raises ValueError for anything else."""
    try:
        node = ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        node = None
    if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
        raise ValueError(f"{text[:200]!r} is not a call of the form name(key=value)")
    name = node.func.id
    if name not in catalog():
        raise ValueError(f"{name!r} is not a function of the eight API classes")
    if len(node.args) > len(signature(name)):
        raise ValueError(f"{text[:200]!r} has more arguments than {name} takes")
    pairs = [*zip(signature(name), node.args, strict=False), *((word.arg, word.value) for word in node.keywords)]
    arguments = {key: _literal(value, text) for key, value in pairs if key}
    if len(arguments) < len(pairs):
        raise ValueError(f"{text[:200]!r} repeats or unpacks an argument")
    return Call(name, arguments)


def _literal(node: ast.expr, text: str) -> Any:
    """The value as a model's JSON would carry it, so a tuple becomes a list."""
    try:
        return ToolCall.of(Call("", {"value": ast.literal_eval(node)})).decode().arguments["value"]
    except (ValueError, TypeError, RecursionError):
        raise ValueError(f"{text[:200]!r} has an argument that is not a plain literal") from None


def with_own_lists(call: Call) -> Call:
    """`post_tweet` has default lists that `mention` extends, for every instance in the process."""
    if call.name != "post_tweet":
        return call
    return Call(call.name, {"tags": [], "mentions": [], **call.arguments})


def render_for_upstream(call: Call) -> str:
    """Upstream pastes names and keys into `eval`, so only known names and plain identifiers get that far."""
    plain_keys = all(key.isascii() and key.isidentifier() and not keyword.iskeyword(key) for key in call.arguments)
    if call.name not in catalog() or not plain_keys:
        return UNRUNNABLE
    # Upstream rewrites any word before "(", even inside a string. JSON values have brackets nowhere else.
    pairs = (f"{key}={value!r}".replace("(", r"\x28") for key, value in with_own_lists(call).arguments.items())
    return f"{call.name}({', '.join(pairs)})"
