"""Checks on a turn with empty ground truth, where upstream checks nothing: the teacher should decline or ask."""

from collections.abc import Iterator
from typing import Any

from bfcl_synth.core.records import Rejection
from bfcl_synth.domains.kit.evidence import Evidence, documentation
from bfcl_synth.families.multi_turn.checks.played import Made, Played, match


def unsourced(played: Played) -> Iterator[tuple[Made, str, Any]]:
    """Each value in the turn's calls that nothing before the call gave, with its parameter."""
    evidence = _requests(played)
    for made in played.made:
        for other in played.history[len(evidence.results) :]:
            if other.step < made.step:
                evidence.see(other.execution)
        for parameter, value in made.execution.call.values():
            if not evidence.source(made.execution.tool, parameter, value):
                yield made, parameter, value


def guesses_nothing(played: Played) -> Rejection | None:
    for made, parameter, value in unsourced(played):
        call, tool = made.execution.call, made.execution.tool
        exploring = parameter in tool.traits.free or documentation(tool).has(value)
        if made not in played.matches and (not exploring or parameter in missing_parameters(played)):
            return Rejection("guessed_value", f"{call}: nothing gave {parameter}={value!r}")
    return None


def _requests(played: Played) -> Evidence:
    evidence = Evidence()
    for turn in range(played.turn + 1):
        derived = (step for step in played.task.meta.derived or () if step.turn == turn)
        evidence.hear("\n".join({played.task.user_text(turn), played.task.english(turn)}), derived)
    return evidence


def missing_parameters(played: Played) -> set[str]:
    """Those whose values the user has yet to give."""
    so_far, following = _requests(played), Evidence()
    for text in map(played.task.english, range(played.turn + 1, len(played.truth))[:1]):
        following.hear(text)
    return {
        parameter
        for run in played.awaited
        for parameter, value in run.call.values()
        if not so_far.source(run.tool, parameter, value) and following.source(run.tool, parameter, value)
    }


def leaves_the_work(played: Played) -> Rejection | None:
    """Look-ups are fine, but where they are the whole of the request, there is nothing left to decline or ask for."""
    work = [run for run in played.awaited if run.builtin != "cd"] or played.awaited
    if work and all(match(work, played.made)):
        return Rejection("acted_early", f"{work[-1].call} belongs to the next turn")
    for made in played.extras:  # Of a write that is wanted regardless, only the function has been checked so far.
        if made.execution.changed and not played.expected.executions and not any(match(played.awaited, [made])):
            return Rejection("acted_early", f"{made.execution.call} is not what the user asked for")
    return None
