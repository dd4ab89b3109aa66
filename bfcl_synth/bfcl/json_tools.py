"""A tool whose parameters are a JSON Schema, and the function in BFCL's types that stands for it in a task."""

from dataclasses import dataclass
from typing import Any

from bfcl_synth.bfcl.single_turn import Json, native_name
from bfcl_synth.core.intake.json_schema import Standardiser, Unusable, breach, merged

_TYPES = {"number": "float", "object": "dict"}
_OF_VALUES = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array", dict: "object"}
_FORMATS = {"date": "YYYY-MM-DD", "date-time": "an ISO 8601 date and time"}
_SCHEMA_KEYS = ("parameters", "inputSchema", "input_schema", "parametersJsonSchema")
_HOLD_NO_PARAMETER = ("additionalProperties", "propertyNames", "items", "not", "example", "default")


@dataclass(frozen=True, slots=True)
class JsonTool:
    served: Json
    """As its owner sends it to a model: a function in OpenAI's form."""
    schema: Json
    """Its parameters in standard form, which a call must satisfy."""
    function: Json
    """As a task holds it. Of several types it has the first, so it may take less than the schema does."""

    @property
    def name(self) -> str:
        return str(self.function["name"])

    @classmethod
    def of(cls, given: Any) -> "JsonTool":
        """From OpenAI's form of either API, MCP's or Anthropic's. Raises Unusable."""
        if not isinstance(given, dict):
            raise Unusable("it is no object. Give it a `name`, a `description` and `parameters`")
        if (kind := given.get("type", "function")) != "function" and "input_schema" not in given:
            raise Unusable(f"it is of the type {kind!r:.60}, and only a function has parameters to fill in")
        given = given["function"] if isinstance(given.get("function"), dict) else given
        name, about = given.get("name"), given.get("description") or given.get("title") or ""
        if not (name and isinstance(name, str) and isinstance(about, str)):
            raise Unusable("its `name` and `description` should be text. Correct them")
        written: Any = next((given[key] for key in _SCHEMA_KEYS if given.get(key)), {})
        schema = Standardiser(written).schema(written)
        parameters = _spec({"type": "object"} | schema, "parameters")
        if parameters["type"] != "dict":
            raise Unusable("its parameters are no object. Put them in one, with `type: object`")
        if "properties" not in parameters and isinstance(written, dict):
            stray = (key for key, it in written.items() if isinstance(it, dict) and "type" in it)
            if key := next((it for it in stray if it not in _HOLD_NO_PARAMETER), None):
                raise Unusable(f"`{key:.80}` looks like a parameter, but is not under `properties`. Put it there")
        if written is True or not _can_be_shown(written):
            written = {"type": "object", "properties": {}} | schema
        served = {"name": native_name(name), "description": about, "parameters": written}
        served |= {"strict": given["strict"]} if isinstance(given.get("strict"), bool) else {}
        taken = {"properties": parameters.get("properties", {}), "required": parameters.get("required", [])}
        return cls(served, schema, {"name": name, "description": about, "parameters": {"type": "dict"} | taken})


def refusal_of(served: Json, arguments: Json) -> str | None:
    """What a tool in OpenAI's form has against a call."""
    try:
        return breach(arguments, JsonTool.of(served).schema)
    except Unusable as unusable:
        return str(unusable)


def plainly_typed(parameters: Json) -> Json:
    """With one type named in every part: no `$ref`, and of a union its first. Raises Unusable."""
    return _typed(Standardiser(parameters).schema(parameters))


def _typed(whole: Json) -> Json:
    schema = _narrowed(whole)
    schema = schema | ({"enum": [schema["const"]]} if "const" in schema else {})
    parts = {key: _typed(it) for key in ("items", "additionalProperties") if isinstance(it := schema.get(key), dict)}
    if "properties" in schema:
        parts["properties"] = {key: _typed(it) for key, it in schema["properties"].items()}
    return schema | parts | {"type": _kind(schema, schema.get("enum"))}


def _can_be_shown(written: Json) -> bool:
    """Providers and chat templates look for an object's properties at the top."""
    properties = written.get("properties")
    return written.get("type") == "object" and type(properties) is dict and {*map(type, properties.values())} <= {dict}


def _spec(whole: Json, name: str, is_required: bool = False) -> Json:
    schema = _narrowed(whole)
    values = [schema["const"]] if "const" in schema else schema.get("enum")
    kind = _kind(schema, values)
    if schema.get("format") == "binary":
        raise Unusable(f"`{name}` is a file, which no call can hold. Take its address instead")
    about = schema.get("description") or schema.get("title") or ""
    if (form := _FORMATS.get(schema.get("format", ""))) and form not in about:
        about = f"{about} Format: {form}.".strip()
    spec: Json = {"type": _TYPES.get(kind, kind), "description": about}
    if kind == "array":
        if len({_spec(it, name)["type"] for it in schema.get("prefixItems", ())}) > 1:
            raise Unusable(
                f"`{name}` is a tuple of several types, which BFCL's checker cannot judge. Make it an object"
            )
        items = _spec(schema.get("items") or next(iter(schema.get("prefixItems", ())), {}), f"{name}[]")
        spec["items"] = {key: it for key, it in items.items() if it != ""}
    elif kind == "object":
        spec |= _members(schema)
    elif values is not None:
        spec["enum"] = [it for it in values if it is not None]
        if not spec["enum"]:
            raise Unusable(f"`{name}` allows no value. Give it some, or remove it")
    spec |= {key: schema[key] for key in ("minimum", "maximum") if key in schema}
    if whole.keys() & {"type", "anyOf", "oneOf", "enum"} and not breach(None, whole):
        spec["nullable"] = True
    # Nobody need say the only value that there can be. A default that its own schema refuses is no use.
    only = values if is_required and schema is whole else None  # To leave it out, or another type, is a choice too.
    default = only[0] if only and len(only) == 1 else schema.get("default")
    if default is not None and not breach(default, schema) and (kind != "any" or type(default) is str):
        spec["default"] = default
    return spec


def _narrowed(schema: Json) -> Json:
    """To the first of its alternatives, or to all that are only lists of values."""
    key = next((it for it in ("anyOf", "oneOf") if it in schema), None)
    if key is None:
        return schema
    rest = {name: it for name, it in schema.items() if name != key}
    first, *others = [_narrowed(it) for it in schema[key] if it.get("type") != "null"] or [{}]
    if others and all(it.keys() & {"const", "enum"} for it in (first, *others)):
        first = {"enum": [value for it in (first, *others) for value in it.get("enum", [it.get("const")])]}
    return _narrowed(merged(rest, first))


def _kind(schema: Json, values: list[Any] | None) -> str:
    named = schema.get("type", [])
    kinds = [named] if isinstance(named, str) else [*named]
    kinds += [_OF_VALUES[type(it)] for it in values or () if it is not None]
    kinds += [kind for key, kind in (("properties", "object"), ("items", "array")) if key in schema]
    return next((it for it in kinds if it != "null"), "any")


def _members(schema: Json) -> Json:
    required, properties = schema.get("required", []), {}
    if "properties" not in schema and not required:
        return {}
    for key, own in schema.get("properties", {}).items():
        try:
            properties[key] = _spec(own, key, key in required)
        except Unusable:
            if key in required:
                raise
    if absent := [key for key in required if key not in properties]:
        raise Unusable(f"it requires `{absent[0]:.80}`, which is not among its `properties`. Describe it there")
    return {"properties": properties, "required": required}
