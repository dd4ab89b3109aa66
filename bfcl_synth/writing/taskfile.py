"""The task file: JSON Lines, each a BFCL entry with its ground truth, variant and meta."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bfcl_synth.bfcl import official
from bfcl_synth.bfcl.syntax import parse_call
from bfcl_synth.bfcl.upstream import CLASSES
from bfcl_synth.errors import InputError
from bfcl_synth.records import VARIANTS, Meta, Task, Variant
from bfcl_synth.settings import describe, nearest

FORMAT_VERSION = 1
OFFICIAL = "bfcl:"


def variant_named(name: str) -> Variant:
    """Also takes `miss-func` and `multi_turn_miss_func`. Raises ValueError for an unknown one."""
    bare = name.strip().lower().replace("-", "_").removeprefix("multi_turn_")
    for variant in VARIANTS:
        if variant == bare:
            return variant
    raise ValueError(f"{name!r} is not a variant. {nearest(bare, VARIANTS)}")


class _Message(BaseModel):
    role: Literal["system", "user"]
    content: str


class _Line(BaseModel):
    model_config = ConfigDict(extra="ignore")  # Upstream's `path` and `excluded_function` do nothing there either.

    format_version: int = FORMAT_VERSION
    id: str = Field(min_length=1)
    variant: str | None = None
    question: list[list[_Message]] = Field(min_length=1)
    initial_config: dict[str, Any]
    involved_classes: list[str] = Field(min_length=1)
    missed_function: dict[int, list[str]] | None = None
    ground_truth: list[list[str]]
    meta: Meta = Meta()


def to_line(task: Task) -> str:
    """Keys are never sorted: the order of a state's keys is the order of its listings."""
    late = {"missed_function": task.missed_function} if task.missed_function else {}
    entry = {
        "id": task.id,
        "question": task.question,
        "initial_config": task.initial_config,
        "involved_classes": task.involved_classes,
        **late,
        "ground_truth": [[str(call) for call in turn] for turn in task.ground_truth],
        "variant": task.variant,
        "meta": task.meta.model_dump(mode="json", exclude_none=True),
        "format_version": FORMAT_VERSION,
    }
    return json.dumps(entry, ensure_ascii=False)


def from_line(text: str) -> Task:
    """Raises ValueError, with the cause."""
    try:
        entry = json.loads(text)
        json.dumps(entry, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not valid JSON ({error})") from None
    return _task(entry)


def stored_tasks(data: bytes, name: str) -> list[Task]:
    """The tasks of JSON Lines that a run wrote itself. What only a user's file is held to is not checked again."""
    tasks = []
    for number, raw in enumerate(data.split(b"\n"), 1):
        try:
            if raw.strip():
                tasks.append(_task(json.loads(raw)))
        except (json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
            raise InputError(f"{name}, line {number}: not valid JSON ({error})") from None
        except ValueError as error:
            raise InputError(f"{name}, line {number}: {error}") from None
    return tasks


def _task(entry: Any) -> Task:
    if isinstance(entry, dict) and isinstance(version := entry.get("format_version"), int) and version > FORMAT_VERSION:
        raise ValueError(f"task format {version} is newer than this program's ({FORMAT_VERSION}). Upgrade bfcl-synth")
    try:
        line = _Line.model_validate(entry)
    except ValidationError as invalid:
        raise ValueError(describe(invalid, _Line)) from None
    _check_layout(line)
    return Task(
        id=line.id,
        variant=variant_named(line.variant or line.id.rpartition("_")[0]),
        question=[[message.model_dump() for message in turn] for turn in line.question],
        initial_config=line.initial_config,
        involved_classes=line.involved_classes,
        ground_truth=[[parse_call(call) for call in turn] for turn in line.ground_truth],
        missed_function=line.missed_function or {},
        meta=line.meta,
    )


def _check_layout(line: _Line) -> None:
    for api in line.involved_classes:
        if api not in CLASSES or line.involved_classes.count(api) > 1:
            raise ValueError(f"involved_classes: {api!r} is repeated or not an API class. {nearest(api, CLASSES)}")
    by_turn = {f"meta.{key}": getattr(line.meta, key) for key in ("answers", "gates", "replies", "moves", "original")}
    for key, turns in {"ground_truth": line.ground_truth, **by_turn}.items():
        if turns is not None and len(turns) != len(line.question):
            raise ValueError(f"{key} has {len(turns)} turns, but question has {len(line.question)}")
    for gates, calls in zip(line.meta.gates or (), line.ground_truth, strict=False):
        if not all(0 <= gate < len(calls) for gate in gates):
            raise ValueError("meta.gates names a call that the turn does not have")
    later = [message for turn in line.question for message in turn][1:]
    if any(message.role == "system" for message in later):
        raise ValueError("question: only the very first message may be a system prompt")


def is_official(source: str | None) -> bool:
    return bool(source and source.startswith(OFFICIAL))


def read_tasks(source: str | Path) -> Iterator[Task]:
    """The tasks of a file, or of an official set such as `bfcl:multi_turn_base`."""
    if is_official(str(source)):
        try:
            yield from official.tasks(variant_named(str(source).removeprefix(OFFICIAL)))
        except ValueError as error:
            raise InputError(f"{source}: {error}") from None
        return
    first_seen: dict[str, int] = {}
    for number, raw in _numbered_lines(Path(source).expanduser()):
        try:
            task = from_line(raw.decode("utf-8-sig"))
            if first_seen.setdefault(task.id, number) != number:
                raise ValueError(f"the id {task.id!r} is already on line {first_seen[task.id]}. Give each its own")
        except ValueError as error:
            raise InputError(f"{source}, line {number}: {error}") from None
        yield task
    if not first_seen:
        raise InputError(f"{source} has no tasks. Write some with `bfcl-synth tasks --out FILE`.")


def _numbered_lines(path: Path) -> Iterator[tuple[int, bytes]]:
    try:
        with path.open("rb") as file:
            yield from ((number, raw) for number, raw in enumerate(file, 1) if raw.strip(b" \t\r\n\xef\xbb\xbf"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Name a task file in JSON Lines.") from None
