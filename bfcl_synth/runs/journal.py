"""A shard's journal: every reply, appended as it arrives. With the tasks, it is all that a run stores."""

import json
import os
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import Any

from bfcl_synth.errors import InputError
from bfcl_synth.records import Reply, Step, ToolCall, Usage
from bfcl_synth.rollout.attempt import Stored

FORMAT_VERSION = 2
_Key = tuple[str, str]


class Journal:
    """A line is one write, so a kill leaves at most the last one torn, and the next append replaces that."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._steps: dict[_Key, list[Stored]] = defaultdict(list)
        self._waste: dict[_Key, list[Usage]] = defaultdict(list)
        self._descriptor: int | None = None
        self._whole_bytes = 0
        if path.exists():
            self._load()

    def _load(self) -> None:
        with self._path.open("rb") as file:
            for number, line in enumerate(file, 1):
                if not line.endswith(b"\n"):
                    return
                try:
                    self._take(json.loads(line))
                except (ValueError, KeyError, TypeError) as error:
                    if not file.peek(1):
                        return
                    raise InputError(
                        f"{self._path}, line {number}: the journal is damaged ({error}). Restore the file, "
                        "or cut it off before that line to request the rest again."
                    ) from None
                self._whole_bytes += len(line)

    def _take(self, record: dict[str, Any]) -> None:
        if record["v"] > FORMAT_VERSION:
            raise InputError(f"{self._path}: journal format {record['v']} is newer than this program's. Upgrade it.")
        key, usage = (record["task"], record["teacher"]), Usage(**record["usage"])
        if "step" not in record:
            self._waste[key].append(usage)
            return
        steps = self._steps[key]
        if record["step"] != len(steps) or not (record["parent"] is None or 0 <= record["parent"] < len(steps)):
            raise ValueError("a step is missing or repeated")
        calls = tuple(ToolCall(*call) for call in record["calls"])
        reply = Reply(record["content"], record["thinking"], calls, record["cut_off"], record["carry"], usage)
        steps.append(Stored(record["step"], record["parent"], Step(reply, tuple(record["results"]))))

    def steps(self, task: str, teacher: str) -> list[Stored]:
        return self._steps.get((task, teacher), [])

    def teachers(self) -> set[str]:
        """Those that have replied, or been billed for."""
        return {teacher for _, teacher in (*self._steps, *self._waste)}

    def waste(self, task: str, teacher: str) -> list[Usage]:
        """What was billed for responses that could not be used."""
        return self._waste.get((task, teacher), [])

    def add(self, task: str, teacher: str, parent: int | None, step: Step) -> Stored:
        steps, reply = self._steps[task, teacher], step.reply
        stored = Stored(len(steps), parent, step)
        self._append(
            task,
            teacher,
            reply.usage,
            step=stored.id,
            parent=parent,
            content=reply.content,
            thinking=reply.thinking,
            calls=[(call.id, call.name, call.arguments) for call in reply.tool_calls],
            cut_off=reply.cut_off,
            carry=reply.carry,
            results=step.results,
        )
        steps.append(stored)
        return stored

    def add_waste(self, task: str, teacher: str, usage: Usage) -> None:
        self._append(task, teacher, usage)
        self._waste[task, teacher].append(usage)

    def _append(self, task: str, teacher: str, usage: Usage, **fields: Any) -> None:
        if self._descriptor is None:
            self._descriptor = os.open(self._path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666)
            os.ftruncate(self._descriptor, self._whole_bytes)
        record = {"v": FORMAT_VERSION, "task": task, "teacher": teacher, **fields, "usage": asdict(usage)}
        line = rest = f"{json.dumps(record)}\n".encode()
        try:
            while rest:
                rest = rest[os.write(self._descriptor, rest) :]
        except OSError:  # A full disk: no later line may follow half of this one.
            os.ftruncate(self._descriptor, self._whole_bytes)
            raise
        self._whole_bytes += len(line)

    def close(self) -> None:
        if self._descriptor is not None:
            descriptor, self._descriptor = self._descriptor, None
            os.fsync(descriptor)
            os.close(descriptor)
