"""The rollout of one task: tries, retries and the cascade of teachers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from bfcl_synth.models.config import REFERENCE, TeacherConfig
from bfcl_synth.models.faults import Fault, Kind
from bfcl_synth.records import Reply, Step, Verdict
from bfcl_synth.rollout.attempt import Attempt, Stored, Trial
from bfcl_synth.rollout.episode import Episode

Teacher = Callable[[Episode, int], Awaitable[Reply]]
"""Gives the next message of a try, which is numbered from 1."""
Judge = Callable[[str, Attempt], Awaitable[Verdict]]
"""Reads that teacher's try."""
Recall = Callable[[str, Attempt], Verdict | None]
"""What the judge said of that teacher's try, if it has been asked."""


class Store(Protocol):
    def steps(self, task: str, teacher: str) -> list[Stored]: ...

    def add(self, task: str, teacher: str, parent: int | None, step: Step) -> Stored: ...

    def refused(self, task: str, teacher: str, step: int) -> bool: ...

    def add_refusal(self, task: str, teacher: str, step: int) -> None: ...


def paths(steps: Sequence[Stored]) -> list[list[Stored]]:
    """Root to leaf, for each leaf of the tree: one for each try."""
    to: dict[int | None, list[Stored]] = {None: []}
    for stored in steps:
        to[stored.id] = [*to[stored.parent], stored]
    parents = {stored.parent for stored in steps}
    return [to[stored.id] for stored in steps if stored.id not in parents]


@dataclass(frozen=True, slots=True)
class Rollout:
    trial: Trial
    entries: Mapping[str, TeacherConfig]
    most_attempts: int
    store: Store
    attempts: dict[str, list[Attempt]]
    """By teacher, in the order of the cascade."""

    @classmethod
    def resume(
        cls, trial: Trial, entries: Mapping[str, TeacherConfig], most_attempts: int, store: Store, recall: Recall
    ) -> "Rollout":
        """Checks every stored try under today's rules, and requests nothing."""
        attempts = {}
        for name, entry in entries.items():
            attempts[name] = [Attempt(trial, not entry.built_in, it) for it in paths(store.steps(trial.task.id, name))]
            for attempt in attempts[name]:
                attempt.hear(recall(name, attempt) if attempt.awaits_judge else None)
        return cls(trial, entries, most_attempts, store, attempts)

    @property
    def kept(self) -> Attempt | None:
        return next((attempt for tries in self.attempts.values() for attempt in tries if attempt.passed), None)

    @property
    def next_teacher(self) -> str | None:
        """Whose turn it is; None once the task is kept or every teacher has had its tries."""
        return None if self.kept else next(filter(self._has_a_try_left, self.attempts), None)

    def _has_a_try_left(self, teacher: str) -> bool:
        tries = self.attempts[teacher]
        if not tries or not all(attempt.over for attempt in tries):
            return True
        # Another try would bring no reasoning either, and `reference` would only repeat itself.
        futile = teacher == REFERENCE or any(it.rejection and it.rejection.reason == "no_reasoning" for it in tries)
        return len(tries) < self.most_attempts and not futile

    async def finish(self, teachers: Mapping[str, Teacher], judge: Judge) -> None:
        """Raises Fault if an endpoint's fault leaves the task open."""
        turned_down = None
        for name in self.attempts:
            try:
                while not self.kept and self._has_a_try_left(name):
                    await self._try(name, teachers[name], judge)
            except Fault as fault:
                if fault.kind is not Kind.REQUEST:
                    raise
                turned_down = fault  # That endpoint will never take this conversation, but the next one may.
        if turned_down and not self.kept:
            raise turned_down

    async def _try(self, name: str, teacher: Teacher, judge: Judge) -> None:
        tries = self.attempts[name]
        attempt = next((attempt for attempt in reversed(tries) if not attempt.over), None)
        if attempt is None:
            attempt = tries[-1].retry() if tries else Attempt(self.trial, not self.entries[name].built_in)
            tries.append(attempt)
        store = partial(self.store.add, self.trial.task.id, name)
        while not attempt.played:
            attempt.take(await teacher(attempt.episode, tries.index(attempt) + 1), store)
        if attempt.awaits_judge:
            attempt.hear(await judge(name, attempt))
