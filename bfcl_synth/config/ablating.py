"""Makes an ablation's config, or an eval's, of any run's."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bfcl_synth.config.schema import Config
from bfcl_synth.core.errors import InputError
from bfcl_synth.core.records.evaluations import read_evaluation
from bfcl_synth.core.settings import describe
from bfcl_synth.families.registry import rows_from, tasks_for
from bfcl_synth.models.config import TeacherConfig


def as_ablation(config: Config, samples: int | None, efforts: Sequence[str]) -> Config:
    """Any run's config will do. One that asks for rows lends their proportions, and their number as the target."""
    if config.eval:
        raise InputError(f"{config.name} is an eval's config. Use `bfcl-synth eval`, or --set eval=null.")
    data = config.model_dump(exclude_unset=True)
    data["ablation"] = (data.get("ablation") or {}) | ({} if samples is None else {"samples": samples})
    if tasks := tasks_for(data.pop("rows", None) or {}):
        rows = sum(rows_from(tasks).values())
        data |= {"variants": tasks, "ablation": {"target_rows": rows} | data["ablation"]}
    if efforts:
        if all(teacher.built_in for teacher in config.teachers):
            raise InputError("--effort has no model to apply to. Add --teacher, such as hosted_vllm/NAME.")
        entries = (it for teacher in config.teachers for it in _at_each(teacher, efforts))
        data["teachers"] = [it.model_dump(exclude_unset=True) for it in entries]
    return _validated(data)


def as_evaluation(config: Config, against: str | Path | None) -> Config:
    """An ablation of one model, with one sample of each task."""
    if len(config.teachers) != 1:
        raise InputError(
            "An eval scores one model. Name it with --model, such as hosted_vllm/NAME. `ablate` compares several."
        )
    data = as_ablation(config.model_copy(update={"eval": None}), 1, ()).model_dump(exclude_unset=True)
    if against := against or (config.eval.against if config.eval else None):
        read_evaluation(against)
    writer = {"exact": True} | data.get("writer", {})
    return _validated(data | {"writer": writer, "eval": {"against": against and str(against)}})


def _validated(data: dict[str, Any]) -> Config:
    try:
        return Config.model_validate(data)
    except ValidationError as invalid:
        raise InputError(describe(invalid, Config)) from None


def _at_each(teacher: TeacherConfig, efforts: Sequence[str]) -> list[TeacherConfig]:
    if teacher.built_in:
        return [teacher]
    return [
        teacher.model_copy(update={"effort": effort, "name": teacher.name and f"{teacher.name}@{effort}"})
        for effort in dict.fromkeys(efforts)
    ]
