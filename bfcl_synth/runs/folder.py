"""A run folder: its layout, its lock, and the config that it is tied to."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import filelock
import yaml

from bfcl_synth.errors import InputError
from bfcl_synth.files import write_lines
from bfcl_synth.plugins.loading import as_stored
from bfcl_synth.records import VARIANTS, Task
from bfcl_synth.records.outcomes import Outcome
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.journal import Journal
from bfcl_synth.runs.recipes import load_config
from bfcl_synth.writing.taskfile import read_tasks, to_line

FORMAT_VERSION = 2
SHARD_SIZE = 250
"""Shard k holds indexes 250k to 250k+249 of every variant, or those lines of a task file."""
_ELSEWHERE = "Use another --out, or go back to the earlier settings."


def default_out(config: Config) -> Path:
    """Named for what the folder is tied to, so that the next different run does not collide with it."""
    parts = [config.name]
    if not config.ablation:  # An ablation may gain teachers.
        parts += (it.label if it.simulated else it.label.rpartition("/")[2] for it in config.teachers)
    else:
        parts += [] if "ablation" in config.name else ["ablation"]
        parts += ["simulated"] if all(it.built_in for it in config.teachers) else []
    parts += config.paid_writers
    parts += config.chosen_variants if len(config.chosen_variants) < len(VARIANTS) else []
    parts.append(Path(config.tasks_from).stem if config.tasks_from else f"seed{config.seed}")
    return Path("outputs", re.sub(r"[^\w.@-]+", "_", "-".join(parts)))


@dataclass(frozen=True, slots=True)
class Shard:
    folder: Path
    number: int

    def _file(self, kind: str) -> Path:
        return self.folder / kind / f"{self.number:05}.jsonl"

    def tasks(self) -> list[Task]:
        return list(read_tasks(self._file("tasks"))) if self._file("tasks").exists() else []

    def write_tasks(self, tasks: list[Task]) -> None:
        write_lines(self._file("tasks"), map(to_line, tasks))

    def journal(self) -> Journal:
        return Journal(self._file("journal"))

    def outcomes(self) -> list[Outcome]:
        """As last derived; none if they have yet to be, or cannot be read."""
        try:
            with self._file("outcomes").open("rb") as file:
                return [Outcome.model_validate_json(line) for line in file]
        except (FileNotFoundError, ValueError):
            return []

    def write_outcomes(self, outcomes: list[Outcome]) -> None:
        write_lines(self._file("outcomes"), (outcome.model_dump_json(exclude_defaults=True) for outcome in outcomes))


@dataclass(frozen=True, slots=True)
class RunFolder:
    path: Path

    def shard(self, number: int) -> Shard:
        return Shard(self.path, number)

    def shards(self) -> list[Shard]:
        """One with a journal and no tasks holds replies for tasks that are still being written."""
        files = (file for kind in ("tasks", "journal") for file in self.path.glob(f"{kind}/[0-9]*.jsonl"))
        return [self.shard(number) for number in sorted({int(file.stem) for file in files})]

    def tasks(self) -> Iterator[Task]:
        return (task for shard in self.shards() for task in shard.tasks())

    def config(self) -> Config | None:
        """The config of the last start; None for a folder that holds no run."""
        if not (manifest := self.path / "run.json").is_file():
            return None
        try:
            version = int(json.loads(manifest.read_bytes())["format_version"])
        except (ValueError, KeyError, TypeError):
            raise InputError(f"{manifest} is not a run's manifest. Use another --out.") from None
        if version > FORMAT_VERSION:
            raise InputError(f"{self.path} has run format {version}, newer than this program's. Upgrade bfcl-synth.")
        with as_stored(self.path):
            return load_config(stored) if (stored := self.path / "config.yaml").exists() else None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The operating system holds the lock, so it goes when the process does."""
        ours = (self.path / "run.json").exists()
        if not ours and any((self.path / name).exists() for name in ("config.yaml", "dataset", "tasks", "journal")):
            raise InputError(
                f"{self.path} has files that a run would overwrite, but is no run folder. Use another --out."
            )
        lock = filelock.FileLock(self.path / ".lock", blocking=False)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except filelock.Timeout:
            raise InputError(f"Another process is running in {self.path}. Wait for it, or use another --out.") from None
        except OSError as error:
            raise InputError(f"{self.path} cannot be written to ({error.strerror}). Use another --out.") from None
        try:
            yield
        finally:
            lock.release()

    def check_fits(self, config: Config, may_shrink: bool = False) -> None:
        stored = self.config()
        if stored is None or not self.shards():
            return
        before, now = _ties(stored), _ties(config)
        replied = self._who_replied() if _difference(before, now, "") else set()
        for role in {"rewriter", "author"} - {speaker.removeprefix("role ") for speaker in replied}:
            now[role] = before[role] = None  # Until it has replied, its model may be corrected.
        replied &= {teacher.label for teacher in stored.teachers}
        if config.ablation:  # Its teachers stand side by side, and only those that have replied are tied to it.
            before["teachers"] = {it.label: it.identity for it in stored.teachers if it.label in replied}
            now["teachers"] = {it.label: it.identity for it in config.teachers if it.label in replied}
            if left_out := before["teachers"].keys() - now["teachers"].keys() if stored.ablation else None:
                raise InputError(f"{self.path} holds replies of {min(left_out)}. Name it too, or use another --out.")
        else:  # A cascade may gain teachers at its end; and until one has replied, any may be corrected.
            now["teachers"] = now["teachers"][: len(before["teachers"])] if replied else before["teachers"]
        if difference := _difference(before, now, ""):
            raise InputError(f"{self.path} was made with {difference}. {_ELSEWHERE}")
        for variant, was in (stored.rows or {}).items():
            if (wanted := (config.rows or {}).get(variant, 0)) < was:
                raise InputError(f"{self.path} was made with rows.{variant} {was}, not {wanted}. {_ELSEWHERE}")
        was, wanted = stored.task_count, config.task_count
        if wanted < was and not (config.tasks_from or may_shrink):
            raise InputError(f"{self.path} was made with {was} tasks, not {wanted}; a run can only grow. {_ELSEWHERE}")

    def _who_replied(self) -> set[str]:
        return {speaker for shard in self.shards() for speaker in shard.journal().speakers()}

    def record(self, config: Config) -> None:
        write_lines(self.path / "run.json", [json.dumps({"format_version": FORMAT_VERSION})])
        resolved = yaml.safe_dump(config.model_dump(mode="json", exclude={"out"}), sort_keys=False, allow_unicode=True)
        write_lines(self.path / "config.yaml", [resolved.rstrip()])
        (self.path / "journal").mkdir(exist_ok=True)


def _ties(config: Config) -> dict[str, Any]:
    """What decides a folder's tasks and replies. Tasks from a file are compared themselves, when they are copied."""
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
