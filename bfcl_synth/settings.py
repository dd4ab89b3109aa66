"""The base of every section of a config, and how its faults are worded."""

import difflib
from collections.abc import Iterable
from typing import get_args

from pydantic import BaseModel, ConfigDict, ValidationError


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def nearest(word: str, known: Iterable[str]) -> str:
    """A sentence that suggests the closest of the known words, or else lists them."""
    options = sorted(known)
    close = difflib.get_close_matches(word, options, n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from {', '.join(options)}."


def describe(invalid: ValidationError, model: type[BaseModel]) -> str:
    """The first fault, without the value: it might be a secret in the wrong place."""
    error = invalid.errors()[0]
    path = [str(part) for part in error["loc"] if part != "[key]"]
    cause = error["msg"].removeprefix("Value error, ")
    if error["type"] == "extra_forbidden":
        cause = f"unknown key. {nearest(path[-1], _section(model, path[:-1]).model_fields)}"
    return f"{'.'.join(path)}: {cause}" if path else cause


def _section(model: type[BaseModel], path: list[str]) -> type[BaseModel]:
    for key in path:
        kinds = [model.model_fields[key].annotation] if key in model.model_fields else []
        for kind in kinds:  # Through lists and optionals, to the model inside.
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                model = kind
            kinds.extend(get_args(kind))
    return model
