"""The rollout of one task: tries, retries and the cascade of teachers."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from bfcl_synth.core.records import Reply, Step, Usage, Verdict
from bfcl_synth.families.episode import Context, Episode
from bfcl_synth.models.config import REFERENCE, TeacherConfig
from bfcl_synth.models.faults import Fault, Kind
from bfcl_synth.roles.thread import RoleJournal
from bfcl_synth.rollout.attempt import COPIED, Attempt, Stored, TaskRules
from bfcl_synth.rollout.damage import ADVICE
from bfcl_synth.rollout.watch import Watch

Teacher = Callable[[Episode, int], Awaitable[Reply]]
"""Gives the next message of a try, which is numbered from 1."""
Judge = Callable[[str, Attempt], Awaitable[Verdict]]
"""Reads that teacher's try."""
Recall = Callable[[str, Attempt], Verdict | None]
"""What the judge said of that teacher's try, if it has been asked."""

_IN_EARLIER_TURNS_TOO = ("no_reasoning", "bad_reasoning")
"""An excused try that failed so is not built on."""


class Store(RoleJournal, Protocol):
    def waste(self, task: str, teacher: str) -> list[Usage]: ...

    def steps(self, task: str, teacher: str) -> list[Stored]: ...

    def add(self, task: str, teacher: str, parent: int | None, step: Step) -> Stored: ...

    def refused(self, task: str, teacher: str, step: int) -> bool: ...

    def add_refusal(self, task: str, teacher: str, step: int) -> None: ...

    def excused(self, task: str, teacher: str, step: int) -> bool: ...

    def turned_down(self, task: str, speaker: str) -> bool: ...


async def take_step(
    attempt: Attempt,
    ask: Awaitable[Reply],
    store: Callable[[int | None, Step], Stored],
    watch: Watch | None,
    first: bool,
) -> None:
    sent_at = watch.tick() if watch else 0
    attempt.take(await ask, store)
    if watch:
        watch.see(attempt, sent_at, first)


def paths(steps: Sequence[Stored]) -> list[list[Stored]]:
    """Root to leaf, for each leaf of the tree: one for each try."""
    to: dict[int | None, list[Stored]] = {None: []}
    for stored in steps:
        to[stored.id] = [*to[stored.parent], stored]
    parents = {stored.parent for stored in steps}
    return [to[stored.id] for stored in steps if stored.id not in parents]


@dataclass(frozen=True, slots=True)
class Rollout:
    rules: TaskRules
    entries: Mapping[str, TeacherConfig]
    most_attempts: int
    store: Store
    attempts: dict[str, list[Attempt]]
    """By teacher, in the order of the cascade."""
    refusals: dict[str, Fault] = field(default_factory=dict)
    """By teacher, since this start. That endpoint will not take the conversation, but the next one may."""

    @classmethod
    def resume(
        cls, rules: TaskRules, entries: Mapping[str, TeacherConfig], most_attempts: int, store: Store, recall: Recall
    ) -> "Rollout":
        """Checks every stored try under today's rules, and requests nothing."""
        attempts = {}
        for name, entry in entries.items():
            attempts[name] = [Attempt(rules, not entry.built_in, it) for it in paths(store.steps(rules.task.id, name))]
            for attempt in attempts[name]:
                attempt.hear(recall(name, attempt) if attempt.awaits_judge else None)
        return cls(rules, entries, most_attempts, store, attempts)

    @property
    def kept(self) -> Attempt | None:
        return next((attempt for tries in self.attempts.values() for attempt in tries if attempt.passed), None)

    @property
    def next_teacher(self) -> str | None:
        """Whose turn it is; None once the task is kept or every teacher has had its tries."""
        return None if self.kept else next(filter(self._has_a_try_left, self.attempts), None)

    def _counted(self, teacher: str) -> list[Attempt]:
        """Its tries, but for those that failed while its endpoint was at fault."""
        excused = partial(self.store.excused, self.rules.task.id, teacher)
        return [it for it in self.attempts[teacher] if not (it.rejection and excused(it.path[-1].id))]

    def _is_evidence(self, teacher: str) -> bool:
        """Whether a failure now would say something of the endpoint. Hard tasks must not stop a run for ever."""
        counted = self._counted(teacher)
        excused = len(self.attempts[teacher]) - len(counted)
        has_failed = any(it.rejection for it in counted) or self.store.turned_down(self.rules.task.id, teacher)
        return excused < 2 * self.most_attempts and not has_failed

    def _has_a_try_left(self, teacher: str) -> bool:
        tries = self._counted(teacher)
        if not tries or not all(attempt.over for attempt in tries):
            return True
        # Another try would bring no reasoning either, and `reference` would only repeat itself.
        futile = teacher == REFERENCE or any(map(_never_reasons, tries))
        # Each context has its own tries, or a long chain would lose all that it has paid for to scattered slips.
        return max(Counter(it.opened_at for it in tries).values()) < self.most_attempts and not futile

    async def finish(self, teachers: Mapping[str, Teacher], judge: Judge, watches: Mapping[str, Watch]) -> None:
        """Raises Fault if an endpoint's fault leaves the task open."""
        for name, tries in self.attempts.items():
            if self.kept or name in self.refusals or not self._has_a_try_left(name):
                continue
            watch = watches.get(name)
            try:
                with watch.visit(self.rules.task.id, tries, self._is_evidence(name)) if watch else nullcontext():
                    while not self.kept and self._has_a_try_left(name):
                        await self._try(name, teachers[name], judge, watch)
            except Fault as fault:
                if fault.kind is not Kind.REQUEST:
                    raise
                self.refusals[name] = fault
        if self.refusals and not self.kept:
            raise [*self.refusals.values()][-1]

    async def _try(self, name: str, teacher: Teacher, judge: Judge, watch: Watch | None) -> None:
        tries, first = self.attempts[name], self._is_evidence(name)
        attempt = next((attempt for attempt in reversed(tries) if not attempt.over), None)
        if attempt is None:
            tries.append(attempt := self._next_try(name))
        store = partial(self.store.add, self.rules.task.id, name)
        spare = next((it.spare for it in reversed(tries) if it.heard), [])
        while not attempt.played:
            if spare and (copy := _copy_from(spare, attempt.episode.contexts[-1])):
                attempt.take(copy, store)
            else:
                await take_step(attempt, teacher(attempt.episode, tries.index(attempt) + 1), store, watch, first)
        if attempt.awaits_judge:
            attempt.hear(await judge(name, attempt))
            if watch and attempt.rejection:
                watch.failed(attempt)

    def _next_try(self, name: str) -> Attempt:
        tries, counted = self.attempts[name], self._counted(name)
        if not tries or (_reason(tries[-1]) in _IN_EARLIER_TURNS_TOO and tries[-1] not in counted):
            return Attempt(self.rules, not self.entries[name].built_in)
        failed = tries[-1]
        by_play = Counter(it.turn_opener for it in counted if it.opened_at == failed.opened_at)
        failures, is_last = max(by_play.values(), default=0), by_play.total() + 1 >= self.most_attempts
        return failed.retry(whole_turn=replays_the_turn(failures, _reason(failed) in ADVICE, is_last))


def _copy_from(spare: Sequence[Context], now: Context) -> Reply | None:
    replies = [replace(step.reply, usage=COPIED) for task, steps in spare if task == now.task for step in steps]
    so_far = [step.reply for step in now.steps]
    return next(iter(replies[len(so_far) :]), None) if replies[: len(so_far)] == so_far else None


def replays_the_turn(failures: int, damaged: bool, is_last_try: bool) -> bool:
    """Once one play of a turn has had so many. Steps that pass may still mislead a teacher, as by their reasoning.

    A message that a server may have damaged says less against the steps before it than a wrong one does.
    """
    return failures > (2 if damaged and not is_last_try else 1)


def _never_reasons(attempt: Attempt) -> bool:
    return _reason(attempt) == "no_reasoning" and not any(it.step.reply.thinking.strip() for it in attempt.path)


def _reason(attempt: Attempt) -> str | None:
    return attempt.rejection.reason if attempt.rejection else None
