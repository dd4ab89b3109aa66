"""What a message says is so must be what the results show."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import TypeAdapter

from bfcl_synth.core.records import Doubt, Execution, Rejection, leaves
from bfcl_synth.core.resources import load_yaml
from bfcl_synth.families.multi_turn.checks.words.message import THE_REST, Message, Span
from bfcl_synth.families.multi_turn.checks.words.shown import data_of


@dataclass(frozen=True)
class _Way:
    shown: re.Pattern[str]
    said: re.Pattern[str]


@dataclass(frozen=True)
class _State:
    sign: list[str]
    ways: dict[str, _Way]
    about: re.Pattern[str] = re.compile("")


_STATES = TypeAdapter(dict[str, _State]).validate_python(load_yaml(__name__, "states.yaml"))
_PAST = re.compile(
    r"\b(?:was|were|had|from(?![\w ]{1,25} to )|before|earlier|previous\w*|old|original\w*|instead of|rather than)"
)
_SAYS_YES_OR_NO = re.compile(r"\W*(?:(yes|yep|yeah|yup)|(no|nope))\s*(?:[.,!:;—-]|$)", re.IGNORECASE)
_ASKS_THE_REVERSE = re.compile(
    r"\bme out\b|\b(?:i|we)(?: \w+)? (?:out|short)\b|\bneed (?:to stop|more|to refuel)", re.I
)
_IS_FALSE = re.compile(r"(?:[:?|]| \| ?)? ?(?:no|false)\b *(?:[.,;|\n]|$)", re.IGNORECASE)
_IS_LISTED = (
    r"\b{0}\b(?: \(\S+\))? ?(?:is|was|'s|does)(n't| not)? (?:\w+ )?(?:on|in|among|listed|appear|part of|a member)\b"
)
_LISTS = r"\b(?:includes?|contains?|lists)\b (?:\w+ \()?{0}\b"
_LOOK_UP_A_LIST = {"get_watchlist", "get_available_stocks", "list_all_airports", "list_users", "list_all_following"}


def _texts(runs: list[Execution]) -> list[str]:
    return [f"{run.call} {run.result}" for run in runs if not run.failed or run.builtin.startswith("verify")]


def _ways_shown(state: _State, texts: list[str]) -> list[str]:
    return [name for text in texts for name, way in state.ways.items() if way.shown.search(text)]


def _ways_said(state: _State, message: Message) -> Iterator[tuple[Span, str, bool]]:
    """Each with whether it is asserted, as opposed to denied."""
    for clause in (it for it in message.statements if state.about.search(it.text)):
        for name, way in state.ways.items():
            if found := way.said.search(clause.text):
                denied = clause.denies(found.end()) or bool(_IS_FALSE.match(message.own, clause.start + found.end()))
                if denied and len(state.ways) == 2:
                    yield clause, next(other for other in state.ways if other != name), True
                else:
                    yield clause, name, not denied


def states_are_right(message: Message) -> Rejection | None:
    """A reply that also says the right thing may be telling of another record, or of how things were."""
    texts = _texts(message.runs)
    everything = "\n".join(texts)
    for subject, state in _STATES.items():
        if not (any(map(everything.__contains__, state.sign)) and (shown := _ways_shown(state, texts))):
            continue
        if not (said := list(_ways_said(state, message))):
            continue
        written = _ways_shown(state, _texts(message.writes))
        asserted = {way for _, way, holds in said if holds}
        for clause, way, holds in said:
            if THE_REST.search(clause.text) and (written or not holds or subject == "the comments"):
                continue
            if not holds:
                wrong = set(written or shown) == {way} and not (written and _PAST.search(clause.text))
            elif written:
                wrong = asserted.isdisjoint(written) and not _PAST.search(clause.text)
            else:
                wrong = asserted.isdisjoint(shown)
            if wrong and not (subject == "the comments" and way == "none"):  # The user's own may not count.
                truth = (written or shown)[-1]
                return Doubt("misreport", f"{subject} is {truth!r}, but the reply says {clause.text.strip()!r}")
    return None


def lists_are_right(message: Message) -> Rejection | None:
    if not any(run.builtin in _LOOK_UP_A_LIST for run in message.runs):
        return None
    results = (data_of(run.result) for run in message.runs)
    nodes = [it for data in results for it in (data.values() if isinstance(data, dict) else [data])]
    lists = [{str(item).lower() for item in leaves(it)} for it in nodes if isinstance(it, list)]
    changed = {str(value).lower() for run in message.writes for _, value in run.call.values()}
    for name in {
        it.lower() for it in re.findall(r"\b[A-Z]{2,5}\b|\b[A-Z][a-z]+ [A-Z][a-z]+\b", message.request)
    } - changed:
        for clause in message.statements:
            if name not in clause.text or not lists:
                continue
            if not (found := re.search(f"{_IS_LISTED.format(name)}|{_LISTS.format(name)}", clause.text)):
                continue
            denied, held = clause.denies(found.end()), [name in it for it in lists]
            if all(held) if denied else not any(held) and " " not in name:
                return Doubt("misreport", f"the list that was looked up does not bear out {clause.text.strip()!r}")
    return None


def yes_or_no_is_right(message: Message) -> Rejection | None:
    """The writer's record of it, or else the bare true or false that the turn has looked up."""
    if not message.final or not (said := _SAYS_YES_OR_NO.match(message.own)):
        return None
    truth = message.played.task.yes_or_no(message.played.turn)
    if truth is None and not _ASKS_THE_REVERSE.search(message.request):
        verdicts = (leaves(data_of(run.result)) for run in message.played.expected.executions if run.traits.verdict)
        truth = next((it[0] for it in verdicts if it in ([True], [False])), None)
    if truth is not None and bool(said[1]) != truth:
        return Doubt("misreport", f"the reply opens with {said[1] or said[2]!r}, and the results say the opposite")
    return None
