"""A try, with everything that the page can filter it by."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from bfcl_synth.bfcl.tools import catalog
from bfcl_synth.core.records import Task
from bfcl_synth.core.records.histories import History, Try
from bfcl_synth.core.records.outcomes import Outcome
from bfcl_synth.families.divergence import Divergence
from bfcl_synth.families.registry import divergences, family_of, final_tools

Facets = dict[str, list[str]]
Filter = tuple[tuple[str, str], ...]
"""Facets in alphabetical order, each with the value that it must have."""

RESULTS = {
    "passed": "Passed",
    "failed": "Failed",
    "dropped": "Passed, no row",
    "unfinished": "Unfinished",
    "set_aside": "Set aside",
    "untried": "Not tried",
}
PATTERNS = {"systematic": "Systematic", "occasional": "Occasional", "single": "Tried once"}
_PAIRS = (
    ("class", "result"),
    ("class", "task"),
    ("class", "teacher"),
    ("family", "task"),
    ("family", "tokens"),
    ("family", "tries"),
    ("pattern", "theme"),
    ("reason", "theme"),
    ("result", "teacher"),
    ("result", "variant"),
    ("solved", "teacher"),
    ("task", "variant"),
    ("teacher", "theme"),
    ("teacher", "variant"),
    ("tokens", "variant"),
    ("tries", "variant"),
)
"""The facets that one click can set together."""


@dataclass(frozen=True, slots=True)
class Case:
    """A try, or a task that has had none."""

    task: Task
    attempt: Try | None
    slip: Divergence | None
    facets: Facets
    siblings: list[tuple[str, int, str]]
    """The teacher, number and result of every try at the task."""
    detail: str | None
    """Why the task is rejected or open, where no try says."""

    @property
    def key(self) -> tuple[str, str, int]:
        return (self.task.id, self.attempt.teacher, self.attempt.number) if self.attempt else (self.task.id, "", 0)


def where(**facets: str) -> Filter:
    """`api` stands for `class`, which Python keeps for itself."""
    return tuple(sorted(("class" if name == "api" else name, value) for name, value in facets.items()))


def filters_of(facets: Facets) -> Iterator[Filter]:
    """Each filter on the page that would show something with these facets."""
    for name, values in facets.items():
        yield from (((name, value),) for value in values)
    for one, other in _PAIRS:
        if one in facets and other in facets:
            yield from (((one, a), (other, b)) for a in facets[one] for b in facets[other])


def task_facets(history: History, suspects: Mapping[str, int]) -> Facets:
    task, outcome = history.task, history.outcome
    facets: Facets = {"variant": [task.variant], "class": task.involved_classes, "task": [outcome.status]}
    facets["family"] = [family_of(task.variant).name]
    if outcome.status == "rejected":
        facets["task"] += [f"rejected:{outcome.reason}", *([] if history.tries else ["turned_away"])]
    elif outcome.open:
        facets["task"].append("open")
    elif outcome.attempt:
        tries = next((at for at, it in enumerate(history.tries, 1) if it.solved), 1)
        facets["task"].append("first_try" if tries == 1 else "retried")
        facets["tries"] = [str(tries)]
    if task.id in suspects:
        facets["suspects"] = [str(suspects[task.id])]
    return facets


def cases_of(history: History, of_task: Facets, bin_of: Callable[[int], int]) -> Iterator[Case]:
    task, outcome = history.task, history.outcome
    needed = [call.name for calls in task.ground_truth for call in calls]
    siblings = [(it.teacher, it.number, _result(it, outcome)) for it in history.tries]
    detail = None if any(it.branch.detail == outcome.detail for it in history.tries) else outcome.detail
    for it, (_, _, result), slip in zip(history.tries, siblings, divergences(history), strict=True):
        facets = of_task | {
            "teacher": [it.teacher],
            "result": [result],
            "function": _known(task, needed + called_in(it)),
        }
        own = [result for teacher, _, result in siblings if teacher == it.teacher]
        passes, failures = own.count("passed") + own.count("dropped"), own.count("failed")
        if passes or failures:
            facets["solved"] = ["never" if not passes else "sometimes" if failures else "always"]
        if it.branch.reason:
            facets["reason"] = [it.branch.reason]
        if it.branch.grade:
            facets["upstream"] = ["failed" if it.branch.grade.upstream_reason else "passed"]
        if it.tokens is not None:
            facets["tokens"] = [str(bin_of(it.tokens))]
        if slip:
            facets["theme"] = [slip.theme.name]
            facets["pattern"] = ["occasional" if passes else "systematic" if failures > 1 else "single"]
            facets["fault"] = _at_fault(task, slip)
        yield Case(task, it, slip, facets, siblings, detail)
    if not history.tries:
        yield Case(task, None, None, of_task | {"result": ["untried"], "function": _known(task, needed)}, [], detail)


def called_in(attempt: Try) -> list[str]:
    return [call.name for step in attempt.steps for call in step.reply.tool_calls]


def _known(task: Task, names: list[str]) -> list[str]:
    """A model can invent names without end."""
    return sorted({tool.name for tool in final_tools(task)}.union(catalog()) & {*names})


def _at_fault(task: Task, slip: Divergence) -> list[str]:
    if slip.wanted:
        return _known(task, [slip.wanted.name])
    return [] if slip.culprit is None else _known(task, [slip.actual[slip.culprit].name])


def _result(attempt: Try, outcome: Outcome) -> str:
    if attempt.branch.reason:
        return "dropped" if attempt.solved else "failed"
    return "passed" if attempt.solved else "unfinished" if outcome.open else "set_aside"
