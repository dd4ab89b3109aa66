"""What a run folder is tied to: the settings that decided its tasks and replies."""

from typing import Any

from bfcl_synth.errors import InputError
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder

_ELSEWHERE = "Use another --out, or go back to the earlier settings."


def check_fits(folder: RunFolder, config: Config, may_shrink: bool = False) -> None:
    stored = folder.config()
    if stored is None or not folder.shards():
        return
    before, now = _ties(stored), _ties(config)
    replied = _who_replied(folder) if _difference(before, now, "") else set()
    for role in {"rewriter", "author"} - {speaker.removeprefix("role ") for speaker in replied}:
        now[role] = before[role] = None  # Until it has replied, its model may be corrected.
    replied &= {teacher.label for teacher in stored.teachers}
    if config.ablation:  # Its teachers stand side by side, and only those that have replied are tied to it.
        before["teachers"] = {it.label: it.identity for it in stored.teachers if it.label in replied}
        now["teachers"] = {it.label: it.identity for it in config.teachers if it.label in replied}
        if left_out := before["teachers"].keys() - now["teachers"].keys() if stored.ablation else None:
            raise InputError(f"{folder.location} holds replies of {min(left_out)}. Name it too, or use another --out.")
    else:  # A cascade may gain teachers at its end; and until one has replied, any may be corrected.
        now["teachers"] = now["teachers"][: len(before["teachers"])] if replied else before["teachers"]
    if difference := _difference(before, now, ""):
        raise InputError(f"{folder.location} was made with {difference}. {_ELSEWHERE}")
    for variant, was in (stored.rows or {}).items():
        if (wanted := (config.rows or {}).get(variant, 0)) < was:
            raise InputError(f"{folder.location} was made with rows.{variant} {was}, not {wanted}. {_ELSEWHERE}")
    was, wanted = stored.task_count, config.task_count
    if wanted < was and not (config.tasks_from or may_shrink):
        raise InputError(
            f"{folder.location} was made with {was} tasks, not {wanted}; a run can only grow. {_ELSEWHERE}"
        )


def _who_replied(folder: RunFolder) -> set[str]:
    return {speaker for shard in folder.shards() for speaker in shard.journal().speakers()}


def _ties(config: Config) -> dict[str, Any]:
    """What decides a folder's tasks and replies. Tasks from a file are compared by `check_imports`."""
    teachers = [teacher.identity for teacher in config.teachers]
    command: dict[str, Any] = {"the command": "ablate" if config.ablation else "run"}
    if config.tasks_from:
        return command | {"tasks from": "BFCL's own sets" if config.measures_only else "a file", "teachers": teachers}
    total = sum(config.variants.values())
    shares = {
        variant: round(config.variants[variant] / total, 6) for variant in config.variants if config.variants[variant]
    }
    return command | {
        "tasks from": "the writer",
        "seed": config.seed,
        "a target of": "rows" if config.rows else "tasks",
        "variants": None if config.rows else sorted(shares.items()),
        "writer": config.writer.model_dump(mode="json"),
        "writers": config.writer_shares,
        **{str(role): config.roles[role].identity for role in config.paid_writers},
        "teachers": teachers,
    }


def _difference(before: Any, now: Any, path: str) -> str | None:
    cascades = path == "teachers" and isinstance(before, list)
    if cascades and len(before) == len(now):
        before, now = dict(enumerate(before)), dict(enumerate(now))
    elif cascades:
        before, now = ([teacher["model"] for teacher in teachers] for teachers in (before, now))
    if isinstance(before, dict) and isinstance(now, dict):
        inner = (_difference(before.get(key), now.get(key), f"{path}.{key}".lstrip(".")) for key in before | now)
        return next(filter(None, inner), None)
    return None if before == now else f"{path} {before!r}, not {now!r}"
