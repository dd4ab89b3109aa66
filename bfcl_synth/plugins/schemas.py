"""A tool's schema, derived from a method's signature and docstring."""

import inspect
from collections.abc import Callable
from typing import Any, get_type_hints

from docstring_parser import parse
from pydantic import PydanticUserError, TypeAdapter

_BY_KEYWORD = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)


def derived(method: Callable[..., Any]) -> dict[str, Any]:
    """`description` and `parameters`, as in an OpenAI function. Raises ValueError for what a model could not call."""
    doc, hints = parse(inspect.getdoc(method) or ""), get_type_hints(method, include_extras=True)
    described = {parameter.arg_name: parameter.description for parameter in doc.params}
    properties, required = {}, []
    for name, parameter in _parameters(method).items():
        spec = _spec(hints[name]) if name in hints and parameter.kind in _BY_KEYWORD else None
        if spec is None:
            raise ValueError(
                f"`{name}` needs a type that JSON has: str, int, float, bool, a Literal, or a list or dict of those. "
                "For anything else, give the tool in `schemas`"
            )
        properties[name] = spec | {"description": _in_one_line(described.get(name) or spec.get("description"))}
        if parameter.default is parameter.empty:
            required.append(name)
        elif parameter.default is not None:
            properties[name]["default"] = parameter.default
    parameters = {"type": "object", "properties": properties, "required": required}
    return {"description": _in_one_line(doc.description), "parameters": parameters}


def _parameters(method: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    return dict(list(inspect.signature(method).parameters.items())[1:])


def _in_one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def _spec(annotation: Any) -> dict[str, Any] | None:
    try:
        return _plain(TypeAdapter(annotation).json_schema())
    except PydanticUserError:
        return None


def _plain(spec: dict[str, Any]) -> dict[str, Any] | None:
    """None where the method would not get what it declares: it is passed JSON values, never a date, set or enum."""
    options = [option for option in spec.get("anyOf", ()) if option != {"type": "null"}]
    if len(options) == 1:
        spec = options[0] | {key: value for key, value in spec.items() if key != "anyOf"}
    if "type" not in spec or spec.keys() & {"$defs", "title", "format", "prefixItems", "uniqueItems"}:
        return None
    if "items" in spec:
        items = _plain(spec["items"])
        return items and spec | {"items": items}
    return spec


def check(function: dict[str, Any], method: Callable[..., Any]) -> None:
    """Raises ValueError unless the schema, derived or given, describes the method."""
    if not function.get("description"):
        raise ValueError("it has no description. Give it a docstring")
    properties = function.get("parameters", {}).get("properties")
    taken = _parameters(method)
    if not isinstance(properties, dict) or set(properties) != set(taken):
        raise ValueError(f"`parameters.properties` must name the method's parameters: {', '.join(taken) or 'none'}")
    needed = [name for name, parameter in taken.items() if parameter.default is parameter.empty]
    if sorted(function["parameters"].get("required", [None])) != sorted(needed):
        raise ValueError(f"`parameters.required` must be {needed}, which have no default")
    for name, spec in properties.items():
        if not spec.get("description"):
            raise ValueError(f"`{name}` has no description. List it under `Args:` in the docstring")
        if spec.get("type") not in ("string", "integer", "number", "boolean", "array", "object"):
            raise ValueError(f"`{name}` needs one JSON `type`")
