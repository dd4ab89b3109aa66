"""A try at a memory task. Each conversation starts afresh with only the store, and is checked as it ends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bfcl_synth.bfcl import agentic, memory
from bfcl_synth.bfcl.memory import Snapshot, Store
from bfcl_synth.core.records import Call, Doubt, Execution, Rejection, Reply, Step, Task, ToolCall, Verdict
from bfcl_synth.core.tools import Tool
from bfcl_synth.families.episode import FLAILING, MAX_STEPS, Context, Episode, replay
from bfcl_synth.families.memory import checks
from bfcl_synth.families.memory.notes import Heard, Notebook, store_faults
from bfcl_synth.families.memory.reference import reference_turn
from bfcl_synth.families.memory.task import MemoryTask
from bfcl_synth.filters.config import CheckConfig

_SCORES = re.compile(r'"similarity_score": [-\d.e]+, |(?<=\[)[-\d.e]+, (?=")')


class Chain(Episode):
    task: MemoryTask
    judge_brief = "memory_judge"

    def __init__(self, task: Task, config: CheckConfig, judged: bool = False, searches: bool = True) -> None:
        super().__init__(task, config, judged)
        self._searches, self._closed = searches, list[Context]()
        self._plan: tuple[int, list[Reply]] = (-1, [])
        self._open(self.task.store)

    def _open(self, snapshot: Snapshot) -> None:
        self.part = self.task.part(len(self._closed), snapshot)
        self._first, self._store = self.turn, Store(self.task.variant, snapshot, self._searches)
        self._before = Notebook(self.task.variant, snapshot)
        self._snapshots = [snapshot]
        """As each turn of this conversation began."""
        self._runs: list[list[list[Execution]]] = [[]]

    @property
    def tools(self) -> Sequence[Tool]:
        return list(memory.tools_of(self.task.variant).values())

    @property
    def contexts(self) -> list[Context]:
        return [*self._closed, Context(self.part, [step for steps in self.turns[self._first :] for step in steps])]

    @property
    def is_shared(self) -> bool:
        return self.task.only_measures and not self.part.accepted

    def retry_from(self, turn: int) -> int:
        return super().retry_from(min(turn, self.blamed))

    def sound_steps(self) -> int:
        """All but the last, if that message alone is at fault."""
        assert self.rejection
        *earlier, last = self.turns[-1]
        reaches_back = self.rejection.reason in FLAILING or any(it.turn == self.turn for it in self.doubts)
        now = Notebook(self.part.variant, self._store.snapshot())
        return 0 if reaches_back or (not last.reply.tool_calls and any(self._store_faults(now))) else len(earlier)

    def unaffected_by(self, turn: int) -> list[Context]:
        return self.contexts[self.task.starts.index(turn) + 1 :] if turn >= self.task.first_question else []

    def shows_work(self, turn: int) -> bool:
        """The store is checked only as a conversation ends, and may lack a fact that no question asks for."""
        task = self.task
        if turn >= task.first_question:
            return task.only_measures or bool(task.needed(turn))
        before = max(it for it in task.starts if it <= turn) - 1
        news = (it.asked and it.value_at(turn) not in (None, it.value_at(before)) for it in task.facts)
        return turn + 1 in task.starts and any(news)

    def for_judge(self, call: ToolCall, result: str) -> str | None:
        return None if re.fullmatch(r'\{"(status|id)": [^{}]*\}', result) else _SCORES.sub("", result)

    def reference(self) -> Reply:
        if self._plan[0] != self.turn:
            replies = reference_turn(self.part, self.turn - self._first, self._snapshots[-1], self._runs[:-1])
            self._plan = self.turn, replies
        reply = self._plan[1][min(len(self.turns[-1]), len(self._plan[1]) - 1)]
        calls = (
            replace(it, id=f"call_{self.turn}_{len(self.turns[-1])}_{at}") for at, it in enumerate(reply.tool_calls)
        )
        return replace(reply, tool_calls=tuple(calls))

    def _run(self, calls: list[Call], shown: Sequence[str]) -> list[Execution]:
        runs = list(map(self._store.execute, calls))
        self._runs[-1].append([run._replace(result=it) for run, it in zip(runs, shown, strict=False)] or runs)
        return runs

    def _reject(self, unusable: Rejection) -> None:
        """Upstream scores no prerequisite: it breaks that conversation off, and goes on with what was stored."""
        if not self.is_shared:
            self._end_turn([unusable])
        elif self.unusable or len(self.turns[-1]) >= MAX_STEPS:
            for _ in range(self.turn, self._first + len(self.part.question)):
                self._pass_turn([])
        elif not self.latest:  # Its form is wrong, in a way that upstream lets by.
            self._pass_turn([])

    def _check(self, reply: Reply) -> None:
        strict = self.config.mode == "strict" and not self.is_shared
        raised = {it.rejection for it in self.doubts if it.turn >= self._first}
        faults = [it for it in dict.fromkeys(self._faults(reply) if strict else ()) if it not in raised]
        faults.sort(key=lambda it: isinstance(it, Doubt))
        if not reply.tool_calls:
            error = self.part.accepted and agentic.upstream_error(reply.content, self.part.accepted[0])
            failed = [Rejection("wrong_answer", f"{error}: expected {self.part.answers(0)[0]!r}")] if error else []
            self._pass_turn(sorted([*faults, *failed], key=lambda it: isinstance(it, Doubt)))
        elif faults and not (self.judged and isinstance(faults[0], Doubt)):
            self._end_turn(faults)
        elif len(self.turns[-1]) >= MAX_STEPS:
            self._reject(Rejection("step_limit", f"no reply in {MAX_STEPS} messages"))
        else:
            self.doubts += (Verdict(self.turn, it) for it in faults)

    def _pass_turn(self, faults: Sequence[Rejection]) -> None:
        """Ends the turn, and unless it fails, begins the next."""
        context = self.contexts[-1]
        self._end_turn(faults)
        if self.over:
            return
        if self.turn - self._first < len(self.part.question):
            self._snapshots.append(self._store.snapshot())
            self._runs.append([])
        else:  # What a question writes is not kept for the next.
            self._closed.append(context)
            self._open(self.part.store if self.part.accepted else self._store.snapshot())

    def _faults(self, reply: Reply) -> Iterator[Rejection]:
        part, turn, runs = self.part, self.turn - self._first, self._runs[-1]
        before = self._before
        told = (f"{it.label()} {it.shown(v)}" for it in part.facts for at, v in it.values if v and at <= turn)
        heard = Heard([*map(part.user_text, range(turn + 1)), *told, *before.texts])
        yield from checks.message_faults(reply, runs, heard, self.config)
        if part.accepted and not reply.tool_calls:
            yield from checks.answer_faults(part, reply.content, runs, before, heard)
        else:
            wrote = any(it.traits.acts and not it.failed for steps in self._runs for step in steps for it in step)
            yield from checks.word_faults(reply, heard, wrote)
        if not reply.tool_calls:
            now = Notebook(part.variant, self._store.snapshot())
            yield from self._store_faults(now)
            yield from () if part.accepted else checks.false_claims(part, turn, reply.content, now)

    def _store_faults(self, now: Notebook) -> Iterator[Rejection]:
        """As the turn ends."""
        part, turn = self.part, self.turn - self._first
        if part.accepted:
            if not self._before.is_within(now):
                yield Rejection("extra_write", "it took something out of the memory while it answered a question")
            return
        yield from checks.unrepaired(part, turn, self._runs[-1], now)
        if turn + 1 == len(part.question):
            yield from store_faults(part, turn, self._before, now)

    @property
    def blamed(self) -> int:
        """The turn since which the store has had the fault that ended the try; or else the latest."""
        for turn in reversed(range(len(self._snapshots) - 1)):
            then = store_faults(self.part, turn, self._before, Notebook(self.part.variant, self._snapshots[turn + 1]))
            if self.rejection not in then:
                return self._first + turn + 1
        return self._first


def contexts_of(task: Task, steps: Sequence[Step]) -> list[Context]:
    """Those that the steps reach. Only the stores are worked out again."""
    episode = replay(Chain(task, CheckConfig(mode="upstream"), searches=False), steps)
    return [it for it in episode.contexts if it.steps]
