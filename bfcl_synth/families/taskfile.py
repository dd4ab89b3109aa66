"""The task file: JSON Lines, each a BFCL entry with its ground truth, variant and meta."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bfcl_synth.core.errors import InputError, Misfit
from bfcl_synth.core.intake.jsonfile import decode
from bfcl_synth.core.limits import MAX_TASK_CHARS
from bfcl_synth.core.records import Task, Variant
from bfcl_synth.core.registry import require
from bfcl_synth.core.settings import misfit
from bfcl_synth.families import answer_files, vetting
from bfcl_synth.families.family import FORMAT_VERSION, Line
from bfcl_synth.families.registry import FAMILIES, family_of, variant_named, variants, variants_named

OFFICIAL = "bfcl:"


def to_line(task: Task) -> str:
    """Keys are never sorted: the order of a state's keys is the order of its listings."""
    entry = {"id": task.id, "question": task.question, **family_of(task.variant).line.of(task)}
    ours = {"variant": task.variant, "meta": task.meta.model_dump(mode="json", exclude_none=True)}
    return json.dumps(entry | ours | {"format_version": FORMAT_VERSION}, ensure_ascii=False)


def from_line(text: str) -> Task:
    """A task that a row or a game holds. Raises ValueError, with the cause."""
    if len(text) > MAX_TASK_CHARS:
        raise ValueError(f"longer than the limit of {MAX_TASK_CHARS:,} characters")
    try:
        task = _task(decode(text))
    except json.JSONDecodeError as error:
        raise ValueError(f"not valid JSON ({error})") from None
    vetting.check_size(task)
    return task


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
    model = _line_of(entry)
    try:
        line = model.model_validate(entry)
    except ValidationError as invalid:
        fault = misfit(invalid, model)
        unanswered = fault.keys == ("ground_truth",) and "ground_truth" not in entry
        raise (Misfit(fault.keys, answer_files.NO_ANSWERS) if unanswered else fault) from None
    require(line.meta.plugins)
    return line.task(_variant(entry))


def _line_of(entry: Any) -> type[Line]:
    """With no variant to go by, the default family's, which words whatever else is wrong."""
    try:
        return family_of(_variant(entry)).line
    except (Misfit, AttributeError):
        return FAMILIES[0].line


def _variant(entry: dict[str, Any]) -> Variant:
    if (given := entry.get("variant")) in variants():
        return str(given)
    try:
        return variant_named(given or entry.get("id", "").rpartition("_")[0])
    except ValueError as error:
        if given:
            raise Misfit(("variant",), str(error)) from None
        first = variants()[0]
        cause = f"names no variant, as {family_of(first).category(first)}_7 does. Add a `variant`, such as {first}"
        raise Misfit(("id",), cause) from None


def is_official(source: str | None) -> bool:
    return bool(source and source.startswith(OFFICIAL))


def official_variants(source: str) -> list[Variant]:
    """Those that `bfcl:NAME,NAME` stands for. `all`, or a family, is those of its variants that have a set."""
    chosen: list[Variant] = []
    for name in (it.strip().removeprefix(OFFICIAL) for it in source.split(",")):
        try:
            named = variants() if name.lower() == "all" else variants_named(name)
        except ValueError as error:
            raise InputError(f"{source}: {error}") from None
        chosen += [it for it in named if family_of(it).has_official(it)] or named  # The family then says why not.
    return list(dict.fromkeys(chosen))


def read_tasks(source: str | Path, excused: Callable[[Task], bool] | None = None) -> Iterator[Task]:
    """The tasks of a user's files, in any form that docs/formats.md names, or of an official set as `bfcl:CATEGORY`.

    `excused` is asked about a task that can be read but would be refused. A run that already holds it must go on.
    """
    if is_official(str(source)):
        for variant in official_variants(str(source)):
            yield from family_of(variant).official(variant)
        return
    first_seen: dict[str, tuple[Path, int]] = {}
    for fields, question, answer in answer_files.joined_entries(source):
        if isinstance(id := fields.get("id"), str) and id in first_seen:
            file, line = first_seen[id]
            place = f"on line {line}" if file == question.file else f"in {file}, line {line}"
            raise question.refusal(f"the id {id[:100]!r} is already {place}. Give each its own")
        try:
            task = _vetted(fields, excused)
        except Misfit as fault:
            raise (answer if fault.keys[:1] == ("ground_truth",) else question).refusal(fault, fault.keys) from None
        except ValueError as error:
            raise question.refusal(error) from None
        first_seen[task.id] = question.file, question.line
        yield task
    if not first_seen:
        raise InputError(f"{source} has no tasks. Write some with `bfcl-synth tasks --out FILE`.")


def _vetted(fields: dict[str, Any], excused: Callable[[Task], bool] | None) -> Task:
    known = _line_of(fields).model_fields
    try:
        task = _task(fields)
    except Misfit:
        vetting.check_keys(fields, known)  # A misspelt key also leaves the right one missing.
        raise
    try:
        vetting.check_keys(fields, known)
        vetting.check_size(task)
        family_of(task.variant).vet(task)
    except Misfit:
        if not (excused and excused(task)):
            raise
    return task
