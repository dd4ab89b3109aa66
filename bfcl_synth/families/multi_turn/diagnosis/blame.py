"""Works back from the checker's reason to the step that caused it."""

from collections.abc import Iterable
from dataclasses import replace

from bfcl_synth.bfcl.tools import offered
from bfcl_synth.core.records import Rejection
from bfcl_synth.domains.kit.evidence import Text
from bfcl_synth.families.multi_turn.checks import blocked, calls, replies
from bfcl_synth.families.multi_turn.checks.played import Made, Played
from bfcl_synth.families.multi_turn.checks.turns import BY_TWIST
from bfcl_synth.families.multi_turn.checks.words.rules import faults_by_step
from bfcl_synth.families.multi_turn.diagnosis.slips import Slip, call_slips, is_stray_write, last_step, subtle_slips
from bfcl_synth.families.multi_turn.diagnosis.stopping import why_it_stopped, writes_a_call
from bfcl_synth.families.multi_turn.twists import detours
from bfcl_synth.families.themes import USUAL_THEME
from bfcl_synth.filters import speech

_ABOUT_THE_CALLS = {
    "no_call",
    "state_mismatch",
    "result_mismatch",
    "missing_call",
    "wrong_argument",
    "extra_write",
    "private_state",
}
_NOT_OFFERED = {"withheld_tool", "unknown_tool"}
_IN_ANY_MESSAGE = {
    "leaked_markup": replies.says_something,
    "repetition": replies.does_not_repeat,
}


def first_slip(turns: list[Played], reason: str) -> tuple[Played, Slip]:
    """`turns` end with the one that failed."""
    played = turns[-1]
    if reason.startswith("judge_"):
        return played, Slip(USUAL_THEME.get(reason, "other"), last_step(played))
    if played.kind == "repair" and reason in (*_ABOUT_THE_CALLS, "missing_answer") and _ends_at_a_failure(played):
        theme = "gave_up" if speech.refusals(played.reply.content) else "hid_failure"
        undone = (run for run, made in zip(played.expected.executions, played.matches, strict=True) if not made)
        return played, Slip(theme, last_step(played), wanted=next(undone, None))
    if reason in _ABOUT_THE_CALLS:
        if len(turns) > 1 and (early := _work_done_early(turns[-2], played)):
            return turns[-2], Slip.of(_going_ahead(turns[-2]), early)
        return played, _in_the_calls(played, reason)
    noticed = _where_noticed(played, reason)
    # A turn that is stopped half-way may already hold a write that nothing could have mended.
    for slip in call_slips(played) if played.expected.executions else ():
        made = slip.made
        if made and slip.step < noticed.step and made.execution.changed and is_stray_write(played, made):
            return played, slip
    return played, noticed


def _ends_at_a_failure(played: Played) -> bool:
    return (
        bool(played.made)
        and played.executions[-1].call in detours(played.task, played.turn)
        and (played.executions[-1].failed)
    )


def _work_done_early(before: Played, played: Played) -> Made | None:
    """Upstream's checker skips a blocked turn, and so fails the next one for what was done there."""
    if before.expected.executions or not before.awaited:
        return None
    written = next((made for made in before.made if made.execution.changed), None)
    return written or (None if played.made else _completing_the_work(before))


def _completing_the_work(played: Played) -> Made | None:
    for made in played.made:
        if blocked.leaves_the_work(replace(played, history=played.history[: played.history.index(made) + 1])):
            return made
    return None


def _should_decline(played: Played) -> bool:
    return played.kind == "decline"


def _going_ahead(played: Played) -> str:
    return "acted_instead_of_declining" if _should_decline(played) else "guessed_instead_of_asking"


def _in_the_calls(played: Played, reason: str) -> Slip:
    slips = [it for it in call_slips(played) if not played.reply.tool_calls or _led_to_the_stop(played, it)]
    slip = next(iter(slips or subtle_slips(played)), Slip(USUAL_THEME[reason], last_step(played)))
    if slip.wanted and not slip.made and (why := why_it_stopped(played, slip.wanted)):
        return replace(slip, theme=why)
    return slip


def _led_to_the_stop(played: Played, slip: Slip) -> bool:
    """In a turn that was stopped half-way, the right look-up might yet have followed one that nothing built on."""
    if slip.made is None or slip.made.execution.traits.acts:
        return True
    later = (made.execution for made in played.made if made.step > slip.step and is_stray_write(played, made))
    said, shown = Text(played.task.english(played.turn)), Text.of_result(slip.made.execution)
    return any(shown.has(value) and not said.has(value) for run in later for _, value in run.call.values())


def _where_noticed(played: Played, reason: str) -> Slip:
    theme, last = USUAL_THEME.get(reason, "other"), last_step(played)
    is_blocked = played.kind in ("decline", "ask")
    if reason == "claims_success" and played.kind == "stop":
        theme = "hid_failure"
    # With the tool missing, making one up is the same mistake whether or not the name happens to exist.
    made_up = reason in _NOT_OFFERED and _should_decline(played)
    if is_blocked and (made_up or reason in ("acted_early", "guessed_value")):
        theme = _going_ahead(played)
    if reason == "leaked_markup" and (is_blocked or not all(played.matches)) and writes_a_call(played):
        return Slip("malformed_call", last)
    if made := _call_noticed(played, reason):
        return Slip.of(theme, made)
    steps = played.steps[-1]
    faults: Iterable[tuple[int, Rejection | None]] = faults_by_step(played)
    if check := _IN_ANY_MESSAGE.get(reason):
        faults = ((at, check(replace(played, steps=[*played.steps[:-1], [step]]))) for at, step in enumerate(steps))
    at = next((at for at, fault in faults if fault and fault.reason == reason), len(steps) - 1)
    return Slip(theme, last - len(steps) + 1 + at)


def _call_noticed(played: Played, reason: str) -> Made | None:
    if reason in _NOT_OFFERED:
        names = {tool.name for tool in offered(played.task, played.turn)}
        return next((made for made in played.made if made.execution.call.name not in names), None)
    if reason == "acted_early":
        writes = (made for made in played.made if made.execution.traits.acts)
        return next(writes, None) or _completing_the_work(played)
    if reason in ("guessed_value", "acted_unchecked"):
        checks = (calls.looks_before_acting, *BY_TWIST.get(played.kind, ()))
        found = next((it for check in checks if (it := check(played)) and it.reason == reason), None)
        return next((made for made in played.made if found and found.detail.startswith(str(made.execution.call))), None)
    if reason in ("worked_round", "needless_call"):
        strays = (made for made in played.made if is_stray_write(played, made) and made in played.extras)
        return next(strays, played.made[0])
    if reason in ("step_limit", "too_many_calls", "too_many_failures", "repeated_failure"):
        return _first_repeat(played)
    return None


def _first_repeat(played: Played) -> Made | None:
    """Where it began to go in circles: the first needless call that repeats another, or else the first to fail."""
    if played.reply.tool_calls and not played.steps[-1][-1].results:  # Too many in one message, so none ran.
        return None
    seen = []
    for made in played.made:
        run = (made.execution.call, made.execution.result)
        if run in seen and made in played.extras:
            return made
        seen.append(run)
    return next((made for made in played.extras if made.execution.failed), None) or next(iter(played.extras), None)
