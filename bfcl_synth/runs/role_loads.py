"""What a task takes of the rewriter, the author or the judge, from the real prompts."""

from collections.abc import Sequence

import numpy as np

from bfcl_synth.checks.tokens import token_counter
from bfcl_synth.records import Task
from bfcl_synth.records.roles import Role
from bfcl_synth.roles.author.brief import draw_brief, plan_prompt
from bfcl_synth.roles.author.plan import Done
from bfcl_synth.roles.author.words import words_prompt
from bfcl_synth.roles.judge import Judge
from bfcl_synth.roles.rewriter import Rewriter
from bfcl_synth.roles.templates import Prompts
from bfcl_synth.rollout.reference import reference_episode
from bfcl_synth.runs.config import Config
from bfcl_synth.writing.audit.trace import trace

_SENT_BACK: dict[str, float] = {"rewriter": 0.3, "author": 1.0, "judge": 0.0}
"""Replies to a task beyond the fewest."""
_REASONING: dict[str, int] = {"rewriter": 4, "author": 12, "judge": 3}
"""As a multiple of a teacher's for one step."""
_VERDICT_TOKENS = 60
ROLE_ASSUMPTION = "A rewrite is sent back {rewriter:g} times, and an authored task {author:g}. ".format_map(
    _SENT_BACK
) + "They reason {rewriter} and {author} times as long as a teacher, and the judge {judge} times.".format_map(
    _REASONING
)


def role_load(config: Config, role: Role, sample: Sequence[Task], reasoning_tokens: int) -> list[float]:
    """Requests, and prompt, cached and completion tokens, for an average task."""
    prompts, loads = Prompts(config.prompts), []
    for number, task in enumerate(sample):
        load, context = np.zeros(4), 0
        exchanges = [(1.0, *sizes) for sizes in _exchanges(config, role, prompts, task, number)]
        for share, prompt, reply in [*exchanges, (_SENT_BACK[role], _VERDICT_TOKENS, exchanges[-1][2])]:
            load += share * np.array([1, context + prompt, context, reply + _REASONING[role] * reasoning_tokens])
            context += prompt + reply
        loads.append(load)
    return [float(mean) for mean in np.mean(loads, axis=0)]


def _exchanges(config: Config, role: Role, prompts: Prompts, task: Task, number: int) -> list[tuple[int, int]]:
    """The tokens of each prompt and its reply. A procedural task stands in for an authored one."""
    count, said = token_counter(config.filters.tokenizer).count, "\n".join(task.user_texts())
    if role == "rewriter" and config.rewriter:
        return [
            (count(Rewriter(config.rewriter, config.filters).prompt(trace(task), prompts)), round(1.5 * count(said)))
        ]
    if role == "author" and config.author:
        brief = draw_brief(config.author, config.writer, config.seed, task.variant, number, "0")
        turns = [[Done("s1", run) for run in turn.executions] for turn in trace(task).truth]
        return [
            (count(plan_prompt(brief, prompts)), count(repr(task.ground_truth)) + count(said)),
            (count(words_prompt(brief, turns, prompts)), 2 * count(f"{said}{task.meta.replies}")),
        ]
    return [(count(Judge(config.roles[role], prompts).prompt(reference_episode(task))), _VERDICT_TOKENS)]
