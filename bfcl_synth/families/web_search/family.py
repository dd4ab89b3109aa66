"""The web-search family, as the rest of the package sees it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from bfcl_synth.bfcl import web_search
from bfcl_synth.core.errors import InputError
from bfcl_synth.core.records import Rejection, Task, Variant
from bfcl_synth.core.records.histories import Try
from bfcl_synth.core.records.roles import Role
from bfcl_synth.core.tools import Tool
from bfcl_synth.families.config import Writing
from bfcl_synth.families.divergence import Divergence
from bfcl_synth.families.family import Family, Harness
from bfcl_synth.families.final_answer import FinalAnswer
from bfcl_synth.families.web_search.audit import audit, official_overlap
from bfcl_synth.families.web_search.episode import Search, own_context
from bfcl_synth.families.web_search.mistakes import any_mistake, divergence, pairs_in
from bfcl_synth.families.web_search.rewriter import Rewriter
from bfcl_synth.families.web_search.stats import STATS
from bfcl_synth.families.web_search.task import BASE, NO_SNIPPET, Entry, SearchTask
from bfcl_synth.families.web_search.writing.writer import write
from bfcl_synth.roles.templates import Prompts
from bfcl_synth.roles.thread import Thread


class WebSearch(Family):
    name = "web_search"
    variants = {BASE: "a question of several hops over an invented web", NO_SNIPPET: "where hits have only titles"}
    line = Entry
    held_to_calls = False
    stats = STATS
    harness = Harness(
        name,
        ("variant", "meta"),
        web_search.stand_in_files(),
        "PYTHONPATH=harness:harness/bfcl_eval/data python -m offline_web generate",
        "offline_web is `bfcl`, with each search task on its own pages. `bfcl generate` would search the real web.",
    )
    on_card = (
        "Every web-search conversation ran against BFCL's `WebSearchAPI` over an invented web, which `task` holds, and "
        "passes BFCL's `agentic_checker`. **Its people, places, works and sites are fiction,** and no question shares "
        "{ngram} words in a row with one of BFCL's."
    )
    audit = staticmethod(audit)
    overlap = staticmethod(official_overlap)
    start = staticmethod(Search)
    mistake = staticmethod(any_mistake)
    pairs = staticmethod(pairs_in)

    def write(self, variant: Variant, index: int, writing: Writing) -> SearchTask:
        return write(variant, index, self.slot_id(writing.seed, variant, index), writing)

    def tools(self, task: Task, turn: int) -> Sequence[Tool]:
        return list(web_search.tools().values())

    def has_official(self, variant: Variant) -> bool:
        return False

    def official(self, variant: Variant) -> Iterable[Task]:
        raise InputError(
            "BFCL's web-search questions are about the live web, which bfcl-synth never reaches, so they cannot be "
            f"scored here. Use BFCL's own harness with a SerpAPI key, or measure on invented ones: --variant {variant}."
        )

    def upstream_reason(self, rejection: Rejection | None) -> str:
        if rejection and rejection.reason == "wrong_answer":
            return "agentic:answer_not_found"
        return "agentic:no_last_message" if rejection else "agentic:inference_error"

    def should_say(self, task: Task, turn: int) -> str:
        return f"Find each fact on the way, and end with {FinalAnswer(task.answers(turn)[0], '…')}"

    def answer_key(self, task: Task, turn: int) -> list[str]:
        assert isinstance(task, SearchTask)
        hops = (f"{number}. {hop.fact}" for number, hop in enumerate(task.meta.hops, 1))
        return [*hops, f"Answer: {' or '.join(task.accepted)}"]

    def diagnose(self, task: Task, failed: Sequence[Try]) -> list[Divergence]:
        assert isinstance(task, SearchTask)
        return [divergence(task, it) for it in failed]

    async def write_by(
        self, role: Role, variant: Variant, index: int, writing: Writing, thread: Thread, coverage: Counter[str]
    ) -> Task:
        if not (role == "rewriter" and writing.rewriter):
            return await super().write_by(role, variant, index, writing, thread, coverage)
        return await Rewriter(writing.rewriter, writing.filters).rewrite(self.write(variant, index, writing), thread)

    def exchanges(
        self, role: Role, task: Task, index: int, writing: Writing, prompts: Prompts, count: Callable[[str], int]
    ) -> list[tuple[int, int]]:
        assert isinstance(task, SearchTask)
        if not (role == "rewriter" and writing.rewriter):
            return super().exchanges(role, task, index, writing, prompts, count)
        written = task.user_text(0) + (own_context(task) if writing.rewriter.translates else "")
        return [(count(Rewriter(writing.rewriter, writing.filters).prompt(task, prompts)), round(1.5 * count(written)))]
