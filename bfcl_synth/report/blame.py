"""Works back from the checker's reason to the step that caused it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from bfcl_synth.bfcl.functions import traits
from bfcl_synth.bfcl.tools import offered
from bfcl_synth.checks import blocked, calls, replies, speech
from bfcl_synth.checks.played import Made, Played, match
from bfcl_synth.records import Rejection
from bfcl_synth.report.slips import Slip, call_slips, last_step
from bfcl_synth.report.themes import USUAL_THEME

_ABOUT_THE_CALLS = {
    "no_call",
    "state_mismatch",
    "result_mismatch",
    "missing_call",
    "wrong_argument",
    "extra_write",
    "private_state",
}
_GOING_AHEAD = {"acted_early", "guessed_value", "withheld_tool", "unknown_tool"}
_IN_ANY_MESSAGE = {
    "claims_success": blocked.claims_nothing,
    "invented_value": replies.invents_no_id,
    "raw_dump": replies.is_no_dump,
    "leaked_markup": replies.says_something,
}


def first_slip(turns: list[Played], reason: str) -> tuple[Played, Slip]:
    """`turns` end with the one that failed."""
    played = turns[-1]
    if reason in _ABOUT_THE_CALLS:
        return next(_slips_that_passed(turns), None) or (played, _in_the_calls(played, reason))
    noticed = _where_noticed(played, reason)
    if played.expected.executions and not reason.startswith("judge_"):
        # A turn that is stopped half-way may already hold a write that nothing could have mended.
        for slip in call_slips(played):
            if slip.step < noticed.step and slip.made and slip.made.execution.changed:
                return played, slip
    return played, noticed


def _slips_that_passed(turns: list[Played]) -> Iterator[tuple[Played, Slip]]:
    """Upstream's checker skips a blocked turn, and so fails the next one for what was done there."""
    if len(turns) > 1 and not (before := turns[-2]).expected.executions:
        work = [made for made in before.made if made.execution.changed]
        if not turns[-1].made and blocked.leaves_the_work(before):
            work = work or before.made
        if work:
            yield before, Slip.of(_going_ahead(before), work[0])


def _going_ahead(played: Played) -> str:
    should_decline = played.turn + 1 in played.task.missed_function
    return "acted_instead_of_declining" if should_decline else "guessed_instead_of_asking"


def _in_the_calls(played: Played, reason: str) -> Slip:
    slips = call_slips(played) or list(_subtle_slips(played))
    if not slips:
        return Slip(USUAL_THEME[reason], last_step(played))
    first = slips[0]
    return first if first.made else replace(first, theme=_why_it_stopped(played, first))


def _subtle_slips(played: Played) -> Iterator[Slip]:
    """Every call has its like, and still the turn failed."""
    pairs = list(zip(played.expected.executions, played.matches, strict=True))
    results = {made.execution.result for made in played.history}
    for wanted, made in pairs:
        if made and made.turn == played.turn and wanted.result not in results:  # 5 for 5.0
            yield Slip.of("wrong_argument", made, wanted)
    for wanted, made in pairs:
        if made is None and wanted.result not in results:
            yield Slip("wrong_directory", last_step(played), wanted=wanted)
    writes = [(wanted, made) for wanted, made in pairs if made and traits(wanted.call.name).acts]
    as_made = sorted(writes, key=lambda pair: played.made.index(pair[1]))
    for (wanted, in_order), (_, made) in zip(writes, as_made, strict=True):
        if made is not in_order and played.end.state != played.expected.state:
            yield Slip.of("wrong_order", made, wanted)
    for made in reversed(played.extras):
        name = made.execution.call.name
        if name == "pressBrakePedal" and played.end.pedal_force != played.expected.pedal_force:
            yield Slip.of("extra_write", made)
        if name == "cd" and played.end.directory != played.expected.directory:
            yield Slip.of("wrong_directory", made)
    if played.end.directory != played.expected.directory:
        yield Slip("wrong_directory", last_step(played))
    if not played.made:
        yield Slip("missed_call", last_step(played), wanted=played.expected.executions[0])


def _why_it_stopped(played: Played, slip: Slip) -> str:
    """The turn ended with work left. Its last words say whether that was on purpose."""
    text = played.reply.content
    if played.reply.cut_off:
        return "cut_off"
    if _writes_a_call(played):
        return "malformed_call"
    if not any(map(str.isalnum, text)):
        return "malformed_reply"
    if slip.wanted is None or slip.theme != "missed_call":
        return slip.theme
    left = traits(slip.wanted.call.name)
    if speech.claim_in(text, set(left.done), set(left.done), looked_up=bool(played.made)):
        return "missed_call"
    if speech.what_is_asked(text) and not _blames_its_tools(text):
        return "asked_though_able"
    if speech.declines(text, f"{played.task.user_text(played.turn)} {left.ability or ''}"):
        return "declined_though_able"
    return "asked_though_able" if _asks_for_leave(text) else "missed_call"


def _blames_its_tools(text: str) -> bool:
    return bool(re.search(r"\b(tool|function|capabilit|abilit)", text.lower())) and speech.declines(text, text)


def _asks_for_leave(text: str) -> bool:
    last = speech.sentences(text)[-1]
    return last.endswith(("?", "？")) and not re.search(r"\b(else|also|further|more)\b", last)


def _writes_a_call(played: Played) -> bool:
    names = "|".join(tool.name for tool in offered(played.task, played.turn))
    written = rf"\b({names})\((\w+\s*=|[{{)'\"])|(\"name\"\s*:\s*\"|function=|name=\"|functions\.|call>\s*)({names})\b"
    return bool(re.search(written, played.reply.content))


def _where_noticed(played: Played, reason: str) -> Slip:
    theme, last = USUAL_THEME.get(reason, "other"), last_step(played)
    if not played.expected.executions and reason in _GOING_AHEAD:
        should_ask = played.turn + 1 not in played.task.missed_function
        theme = theme if should_ask and reason.endswith("_tool") else _going_ahead(played)
    if reason == "leaked_markup" and not played.reply.tool_calls and _writes_a_call(played):
        return Slip("malformed_call", last)
    if made := _call_noticed(played, reason):
        return Slip.of(theme, made)
    if check := _IN_ANY_MESSAGE.get(reason):
        steps = played.steps[-1]
        for at, step in enumerate(steps[:-1]):
            found = check(replace(played, steps=[*played.steps[:-1], [step]]))
            if found and found.reason == reason:
                return Slip(theme, last - len(steps) + 1 + at)
    return Slip(theme, last)


def _call_noticed(played: Played, reason: str) -> Made | None:
    working = bool(played.expected.executions)
    match reason:
        case "unknown_tool" | "withheld_tool":
            names = {tool.name for tool in offered(played.task, played.turn)}
            return next((made for made in played.made if made.execution.call.name not in names), None)
        case "acted_early":
            writes = [made for made in played.made if traits(made.execution.call.name).acts]
            return writes[0] if writes else _first_to_fail(played, blocked.leaves_the_work)
        case "guessed_value" | "acted_unchecked":
            found = (calls.looks_before_acting if working else blocked.guesses_nothing)(played)
            named = (made for made in played.made if found and found.detail.startswith(str(made.execution.call)))
            return next(named, None)
        case "step_limit" | "too_many_calls" | "too_many_failures" if played.steps[-1][-1].results or working:
            return _first_repeat(played)
    return None


def _first_to_fail(played: Played, check: Callable[[Played], Rejection | None]) -> Made | None:
    for made in played.made:
        if check(replace(played, history=played.history[: played.history.index(made) + 1])):
            return made
    return None


def _first_repeat(played: Played) -> Made | None:
    """Where it began to go in circles: the first call that it need not have made, and had tried before."""
    if played.reply.tool_calls and not played.steps[-1][-1].results:  # Too many in one message; none ran.
        return None
    for made in played.extras:
        before = played.made[: played.made.index(made)]
        if made.execution.call.name != "cd" and any(match([made.execution], before)):
            return made
    return next((made for made in played.extras if made.execution.failed), None) or next(iter(played.extras), None)
