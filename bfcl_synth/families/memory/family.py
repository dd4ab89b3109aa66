"""The memory family, as the rest of the package sees it."""

from collections import Counter
from collections.abc import Callable, Sequence

from bfcl_synth.bfcl import memory
from bfcl_synth.core.records import Rejection, Task, Variant
from bfcl_synth.core.records.histories import Try
from bfcl_synth.core.records.roles import Role
from bfcl_synth.core.tools import Tool
from bfcl_synth.families.config import Writing
from bfcl_synth.families.divergence import Divergence
from bfcl_synth.families.family import Family, Harness
from bfcl_synth.families.final_answer import FinalAnswer
from bfcl_synth.families.memory import line
from bfcl_synth.families.memory.audit import audit, benchmark_overlap
from bfcl_synth.families.memory.episode import Chain, contexts_of
from bfcl_synth.families.memory.mistakes import any_mistake, divergence, pairs_in
from bfcl_synth.families.memory.rewriter import Rewriter
from bfcl_synth.families.memory.stats import STATS
from bfcl_synth.families.memory.task import MemoryTask
from bfcl_synth.families.memory.writing import writer
from bfcl_synth.filters.config import CheckConfig
from bfcl_synth.roles.templates import Prompts
from bfcl_synth.roles.thread import Thread


class Memory(Family):
    name = "memory"
    variants = {
        memory.KV: "with a key-value store",
        memory.VECTOR: "with a vector store",
        memory.SUMMARY: "with a running summary",
    }
    on_card = (
        "Each memory row is one conversation or one question, with the system prompt that showed the store as the "
        "teacher had left it. A person's rows share a split, and the funnel counts people. Every answer passes BFCL's "
        "`agentic_checker`. No message shares {ngram} words in a row with BFCL's memory questions or conversations."
    )
    official = staticmethod(line.official)
    harness = Harness(names=line.harness_files, lines=line.harness_lines)
    line = line.Entry
    held_to_calls = False
    usual_rows, most_rows = 11, 14
    stats = STATS
    audit = staticmethod(audit)
    overlap = staticmethod(benchmark_overlap)
    contexts = staticmethod(contexts_of)
    mistake = staticmethod(any_mistake)
    pairs = staticmethod(pairs_in)

    def write(self, variant: Variant, index: int, writing: Writing) -> MemoryTask:
        return writer.write(variant, index, self.slot_id(writing.seed, variant, index), writing)

    def tools(self, task: Task, turn: int) -> Sequence[Tool]:
        return list(memory.tools_of(task.variant).values())

    def start(self, task: Task, checks: CheckConfig, judged: bool = False) -> Chain:
        return Chain(task, checks, judged)

    def upstream_reason(self, rejection: Rejection | None) -> str:
        if rejection is None:
            return "agentic:inference_error"
        return rejection.detail.partition(": ")[0] if rejection.reason == "wrong_answer" else "agentic:no_last_message"

    def should_say(self, task: Task, turn: int) -> str:
        if answers := task.answers(turn):
            return f"Look in the memory, and end with {FinalAnswer(answers[0], '…')}"
        return "Store what is new, replace what is corrected, and remove what is withdrawn."

    def answer_key(self, task: Task, turn: int) -> list[str]:
        assert isinstance(task, MemoryTask)
        if turn >= task.first_question:
            return [f"Answer: {' or '.join(task.accepted[turn - task.first_question])}"]
        return [
            f"{'Correct' if number else 'Store'} {fact.label('the')}: {fact.shown(value)}"
            if value
            else f"Remove {fact.label('the')}"
            for fact in task.facts
            for number, (at, value) in enumerate(fact.values)
            if at == turn
        ]

    def diagnose(self, task: Task, failed: Sequence[Try]) -> list[Divergence]:
        return [divergence(task, it) for it in failed]

    async def write_by(
        self, role: Role, variant: Variant, index: int, writing: Writing, thread: Thread, coverage: Counter[str]
    ) -> Task:
        if role == "rewriter" and writing.rewriter:
            return await Rewriter(writing.rewriter, writing.filters).rewrite(
                self.write(variant, index, writing), thread
            )
        return await super().write_by(role, variant, index, writing, thread, coverage)

    def exchanges(
        self, role: Role, task: Task, index: int, writing: Writing, prompts: Prompts, count: Callable[[str], int]
    ) -> list[tuple[int, int]]:
        if role == "rewriter" and writing.rewriter and isinstance(task, MemoryTask):
            prompt = Rewriter(writing.rewriter, writing.filters).prompt(task, prompts)
            return [(count(prompt), round(1.3 * count("\n".join(task.user_texts()))))]
        return super().exchanges(role, task, index, writing, prompts, count)
