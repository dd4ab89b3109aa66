"""Makes a config from a recipe or a YAML file, and the flags that override it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import ValidationError

from bfcl_synth.errors import InputError
from bfcl_synth.models.config import SELF_HOSTED
from bfcl_synth.records.roles import Role
from bfcl_synth.resources import read_yaml, shipped_folder
from bfcl_synth.runs.config import Config
from bfcl_synth.settings import describe, nearest
from bfcl_synth.writing.taskfile import variant_named

DEFAULT_RECIPE = "quickstart"


def load_config(
    config: str | Path = DEFAULT_RECIPE,
    *,
    out: str | Path | None = None,
    variants: Sequence[str] | None = None,
    tasks: int | None = None,
    seed: int | None = None,
    teacher: str | Sequence[str] | None = None,
    api_base: str | None = None,
    concurrency: int | None = None,
    attempts: int | None = None,
    tasks_from: str | Path | None = None,
    budget: float | None = None,
    overrides: Mapping[str, Any] | None = None,
) -> Config:
    """Loads a YAML file or a shipped recipe. The keywords are `run`'s flags, and `overrides` is `--set`.

    Raises InputError for anything that cannot be used.
    """
    path = _locate(config)
    data = {"name": path.stem} | _read(path)
    if tasks_from is not None:
        data |= {"tasks_from": str(tasks_from), "tasks": None, "rows": None}
        data.pop("variants", None)
    if tasks is not None:
        _count_tasks(data, tasks)
    if variants:
        _choose_variants(data, variants)
    _choose_teachers(data, [teacher] if isinstance(teacher, str) else teacher or [], api_base)
    flags = {"out": out and str(out), "seed": seed, "concurrency": concurrency, "attempts": attempts, "budget": budget}
    data |= {key: value for key, value in flags.items() if value is not None}
    for key, value in (overrides or {}).items():
        _set(data, key, value)
    serves_a_role = api_base is not None and _serve_roles(data, api_base)
    try:
        loaded = Config.model_validate(data)
    except ValidationError as invalid:
        raise InputError(f"{config}: {describe(invalid, Config)}") from None
    if api_base is not None and not serves_a_role and all(teacher.built_in for teacher in loaded.teachers):
        raise InputError("--api-base has no model to serve. Add --teacher, such as hosted_vllm/NAME.")
    return loaded


def parse_overrides(settings: Sequence[str]) -> dict[str, Any]:
    """`a.b=value` pairs, each value read as YAML."""
    overrides = {}
    for setting in settings:
        key, equals, text = setting.partition("=")
        if not (key and equals):
            raise InputError(f"--set {setting!r} should have the form key=value, such as checks.mode=upstream.")
        try:
            overrides[key.strip()] = yaml.safe_load(text)
        except yaml.YAMLError:
            raise InputError(f"--set {key}: the value is not valid YAML. Put text in quotes.") from None
    return overrides


def _locate(config: str | Path) -> Path:
    recipes = {path.stem: path for path in shipped_folder("configs").glob("*.yaml")}
    if (path := Path(config).expanduser()).is_file():
        return path
    if str(config) in recipes:
        return recipes[str(config)]
    raise InputError(f"{str(config)!r} is neither a config file nor a shipped recipe. {nearest(str(config), recipes)}")


def _read(path: Path) -> dict[str, Any]:
    try:
        data = read_yaml(path)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: not valid YAML ({error.problem}).") from None
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise InputError(f"{path}: cannot be read as YAML in UTF-8 ({error}).") from None
    if not isinstance(data, dict):
        raise InputError(f"{path}: a config is a mapping of keys to values. Start from a file in configs/.")
    return data


def _count_tasks(data: dict[str, Any], tasks: int) -> None:
    """A recipe that asks for rows then lends only its proportions."""
    if rows := data.pop("rows", None):
        data["variants"] = rows
    data["tasks"] = tasks


def _choose_variants(data: dict[str, Any], names: Sequence[str]) -> None:
    key = "rows" if data.get("rows") else "variants"
    try:
        chosen = [variant_named(name) for name in names]
        own = data[key] if isinstance(data.get(key), dict) else {}
        shares = {variant_named(str(name)): share for name, share in own.items()}
    except ValueError as error:
        raise InputError(str(error)) from None
    unshared = [variant for variant in chosen if not shares.get(variant)]
    if unshared and key == "rows":
        raise InputError(f"The config asks for no {unshared[0]} rows. Add --tasks N, or --set rows.{unshared[0]}=N.")
    data[key] = {variant: 1 if unshared else shares[variant] for variant in chosen}


def _choose_teachers(data: dict[str, Any], models: Sequence[str], api_base: str | None) -> None:
    """A model that the config has an entry for keeps that entry's settings."""
    listed = data.get("teachers") or []
    entries = [
        {"model": it} if isinstance(it, str) else it for it in (listed if isinstance(listed, list) else [listed])
    ]
    if not all(isinstance(entry, dict) for entry in entries):
        return
    if models:
        known = {entry.get(key): entry for entry in reversed(entries) for key in ("model", "name")}
        entries = [known.get(model, {"model": model}) for model in models]
    data["teachers"] = entries if api_base is None else [entry | {"api_base": api_base} for entry in entries]


def _serve_roles(data: dict[str, Any], api_base: str) -> bool:
    """A self-hosted role that names no server of its own is on the teachers'. Says whether there is one."""
    entries = {role: {"model": it} if isinstance(it := data.get(role), str) else it for role in get_args(Role)}
    served = {
        role: entry | {"api_base": api_base}
        for role, entry in entries.items()
        if isinstance(entry, dict)
        and str(entry.get("model")).startswith(f"{SELF_HOSTED}/")
        and not entry.get("api_base")
    }
    data |= served
    return bool(served)


def _set(data: dict[str, Any], key: str, value: Any) -> None:
    *path, last = key.split(".")
    node: Any = data
    try:
        for part in path:
            if isinstance(node, dict) and node.get(part) is None:
                node[part] = {}
            elif node is data and part in get_args(Role) and isinstance(node[part], str):
                node[part] = {"model": node[part]}
            node = node[int(part) if isinstance(node, list) else part]
        node[int(last) if isinstance(node, list) else last] = value
    except (ValueError, IndexError, TypeError):
        raise InputError(
            f"--set {key}: no such place in the config. A list takes a position: teachers.0.effort."
        ) from None
