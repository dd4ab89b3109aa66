"""Tasks that no teacher solved in any try. Where many fail at one place, the fault is likely the task's."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from bfcl_synth.core.errors import InputError
from bfcl_synth.core.records import Task
from bfcl_synth.core.records.outcomes import Outcome
from bfcl_synth.core.records.summaries import Suspects

FORMAT_VERSION = 1


class _File(BaseModel):
    format_version: int
    groups: list[Suspects]


class Suspect(NamedTuple):
    task: str
    source: str
    turn: int
    reason: str


def suspect(task: Task, outcome: Outcome) -> Suspect | None:
    """The failing turn is the furthest that any try reached: none got past it."""
    tries = [branch for share in outcome.shares for branch in share.branches]
    if outcome.status != "rejected" or outcome.reason not in {branch.reason for branch in tries}:
        return None
    # A row filter says nothing against the task, and a try with no reasoning has passed every check.
    if any(branch.reason == "no_reasoning" or (branch.grade and branch.grade.solved) for branch in tries):
        return None
    if not (failed := [branch for branch in tries if branch.reason not in (None, "too_long")]):
        return None
    turn = max(branch.turn for branch in failed)
    ((reason, _),) = Counter(str(branch.reason) for branch in failed if branch.turn == turn).most_common(1)
    return Suspect(task.id, _source(task, turn), turn + 1, reason)


def _source(task: Task, turn: int) -> str:
    meta = task.meta
    moves = " + ".join(
        next(filter(None, (meta.moves or [])[turn : turn + 2]), [])
    )  # A blocked turn has the next one's.
    if not meta.writer_model:
        return moves or (f"{meta.writer} {task.variant}" if meta.writer else "imported")
    return f"{moves}, rewritten by {meta.writer_model}" if moves else f"{meta.writer} {meta.writer_model}"


def grouped(suspects: Iterable[Suspect]) -> list[Suspects]:
    """The largest group first."""
    groups: dict[tuple[str, int], list[Suspect]] = defaultdict(list)
    for it in suspects:
        groups[it.source, it.turn].append(it)
    return [
        Suspects(source=source, turn=turn, reasons=Counter(it.reason for it in own), tasks=[it.task for it in own])
        for (source, turn), own in sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))
    ]


def suspects_json(groups: Iterable[Suspects]) -> str:
    """The text of suspects.json."""
    return _File(format_version=FORMAT_VERSION, groups=list(groups)).model_dump_json(indent=2)


def read_suspects(path: Path) -> list[Suspects]:
    """The first release wrote no such file, so a missing one lists nothing."""
    try:
        stored = _File.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return []
    except (OSError, ValueError):
        raise InputError(f"{path} cannot be read. Delete it, or run the command that made it again.") from None
    return stored.groups
