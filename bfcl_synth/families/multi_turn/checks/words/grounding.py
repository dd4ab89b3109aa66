"""Each number, date, id and name in a message must come from the conversation."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import combinations

from bfcl_synth.bfcl.tools import offered
from bfcl_synth.core import reading
from bfcl_synth.core.records import Doubt, Rejection
from bfcl_synth.core.resources import load_yaml
from bfcl_synth.domains.kit.evidence import OPERATIONS
from bfcl_synth.families.multi_turn.checks.words import arithmetic
from bfcl_synth.families.multi_turn.checks.words.directions import LESS, MORE
from bfcl_synth.families.multi_turn.checks.words.message import QUOTED, Message, unmarked
from bfcl_synth.families.multi_turn.checks.words.quantities import (
    TIME,
    Quantity,
    Units,
    kinds,
    quantities,
    without_dates,
)
from bfcl_synth.families.multi_turn.checks.words.shown import (
    COUNT,
    ID,
    MOST_TO_RECKON_WITH,
    Figure,
    described,
    figures_in_text,
)
from bfcl_synth.filters.language import SMALL_WORDS, VOCABULARY, stems

_EXAMPLE = re.compile(
    r"\be\.g\.|\bfor (?:example|instance)\b|\b(?:such as|something like|format)\b|[,(] ?(?:like|say)\b", re.I
)
_ADVICE = re.compile(
    r"\b(?:typical|usual|normal|recommend|common|general|standard|suggest|aim|ideal|most)|\?\W*$", re.I
)
_CHARGE = re.compile(r"\b(fee|commission|surcharge|tax|penalt|gratuit|vat)(?:s|es|y|ies)?\b", re.IGNORECASE)
_WAIVED = re.compile(r"\b(?:no|not|any|before|without|excluding)\b|n't", re.IGNORECASE)
_CITED = re.compile(r"(?:#|\b(?:id|ticket|order|booking|tweet|reference|ref|number|code)(?: is|:)? )$", re.IGNORECASE)
_OPERATOR = re.compile(r"[×*/÷=≈+^]|\b(?:x|per|times|by|factor)\b")
_RECKONS = re.compile(
    rf"[=×÷+−(|→]|\b(?:{MORE}|{LESS}|total\w*|sum|in all|all in|together|altogether|combined|between|differ\w*|gap"
    rf"|spread|range"
    r"|left|leav\w+|remain\w*|spare|short|extra|sav\w+|up|down|off|by|half\w*|twice|double|each|per|apiece|average|mean"
    r"|about|around|roughly|worth|value|comes?|came|makes?|making|bring\w*|from|before|was|would|free\w*|gain|profit"
    r"|loss"
    r"|increase\w*|decrease\w*|drop\w*|rise|rose|margin|room|interest|clear|ahead|behind|away|apart|change|too|past"
    r"|beyond)\b",
    re.IGNORECASE,
)
_MONEY_TALK = re.compile(
    r"\b(?:price|cost|dollar|euro|pound|budget|spen[dt]|pa(?:y|id)|money|cash|amount|salar|revenue)", re.I
)
_IDENTIFIER = re.compile(
    r"https?://\S*\w|(?<![\w.+-])\w[\w.+-]*@\w[\w.-]*\w|(?<!\w)[@#][A-Za-z]\w+|(?<![\w.-])\.?[\w-]+(?:\.[\w-]+)*\.[a-z]{2,4}\b"
    r"|\b[A-Za-z\d]+(?:_[A-Za-z\d]+)+\b|\b[A-Za-z]+\d\w*",
    re.ASCII,
)
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}\b|\b[A-Z]{3,5}\b", re.ASCII)
_SUGGESTS_WORDS = re.compile(r"\b(?:say|reply|type|try|call it|means?)\b|\?\W*$", re.IGNORECASE)
_OFFERS_A_DRAFT = re.compile(
    r"\b(?:draft|paste|would (?:be|read)|you (?:can|could|might) (?:\w+ )?(?:send|use|copy|write|post|put)"
    r"|here(?:'s| is) (?:the|a|some) (?:text|wording))\b[^.!?]*$",
    re.IGNORECASE,
)
_MOST_COUNTED = 40
PLAIN = frozenset(stems(load_yaml(__name__, "composed.yaml")["plain"]))


def _is_an_example(message: Message, position: int) -> bool:
    sentence = message.sentence_at(position)
    return bool(_EXAMPLE.search(message.own, sentence.start, position))


def numbers_are_shown(message: Message) -> Rejection | None:
    said = [it for it in message.quantities if _is_a_claim(message, it)]
    if not said:
        return None
    figures = [*message.shown.figures, *_background(message)]
    same = {it: arithmetic.same_number(it, figures) for it in said}
    for it in (it for it in said if kinds(it.units) == {"money"}):  # A bare number is money only where money is about.
        if not (any(it.units & one.units for one in figures) or _MONEY_TALK.search(message.request)):
            return _ungrounded(message, it, [one for one in same[it] if kinds(one.units) == {"money"}])
    left = [it for it in said if not (arithmetic.has_its_unit(it, same[it]) or _is_counted(message, it))]
    stated = list[Figure]()
    while 0 < len(left) <= MOST_TO_RECKON_WITH:
        stated = [_as_figure(it, same.get(it, [])) for it in message.quantities if it not in left]
        if not (derived := [it for it in left if _is_derived(message, it, stated)]):
            break
        left = [it for it in left if it not in derived]
    doubts = []
    for it in left:
        fault = _ungrounded(message, it, [one for one in same[it] if one.units != ID])
        if not (isinstance(fault, Doubt) or _may_be_derived(message, it, stated, same[it])):
            return fault
        doubts.append(Doubt(fault.reason, fault.detail))
    return next(iter(doubts), None)


def _is_a_claim(message: Message, said: Quantity) -> bool:
    """Nobody is misled by "both tickets", "one moment" or "(e.g. 50 meters)"."""
    if said.spelled and said.value <= 12 and kinds(said.units) <= {"time", "count"}:
        return False
    trivial = (said.value in (0, 1) and not said.units) or (said.value in (0, 100) and said.units == {"percent"})
    return not (trivial or _is_an_example(message, said.start))


def _background(message: Message) -> Iterator[Figure]:
    played = message.played
    for tool in {run.tool: None for run in (*message.shown.runs, *message.shown.pending) if not run.refused}:
        yield from (it if it.units else it._replace(units=COUNT) for it in described(tool))
    if played.blocked:
        yield from (it for run in played.awaited for it in described(run.tool))
    last = played.turn + (played.kind == "decline" and bool(played.awaited))  # Only the tool is lacking.
    for step in (it for it in played.task.meta.derived or () if it.turn <= last and it.operands[1]):
        yield Figure(OPERATIONS[step.operation](*step.operands))
    for earlier, later in combinations(sorted(message.shown.times)[:8], 2):
        hours, minutes = divmod(apart := min(later - earlier, 720 + earlier - later), 60)
        yield from (Figure(it, frozenset({"minute"})) for it in (apart, minutes))
        yield from (Figure(it, frozenset({"hour"})) for it in (hours, hours + minutes / 60))


def _as_figure(said: Quantity, same: list[Figure]) -> Figure:
    """A number that a reply has rounded stands for the exact one."""
    exact = min((it for it in same if it.units != ID), key=lambda it: abs(abs(it.value) - said.value), default=None)
    units = said.units or (exact.units if exact else ID if same else Units())
    return Figure(exact.value if exact else said.value, units)


def _is_counted(message: Message, said: Quantity) -> bool:
    before, after = message.own[max(0, said.start - 16) : said.start], message.own[said.end : said.end + 8]
    if not said.units and _OPERATOR.search(f"{before[-8:]} {after}") and any(map(said.matches, arithmetic.FACTORS)):
        return True
    if " " in said.written and not said.spelled:  # Two numbers, and no thousands.
        return all(
            float(it) in {one.value for one in message.shown.figures} for it in re.findall(r"[\d.]+", said.written)
        )
    if said.units == {"day"}:
        days = [date(2028, month, day) for _, month, day in message.shown.dates if _is_a_day(month, day)][:20]
        return any(abs((a - b).days) == said.value for a, b in combinations(days, 2))
    if said.decimals or _CITED.search(before) or said.units - {"lines"}:
        return False
    sizes = message.shown.sizes
    return any(0 <= size - said.value <= 5 for size in sizes) or said.value <= min(max(sizes), _MOST_COUNTED)


def _is_a_day(month: int, day: int) -> bool:
    return 1 <= month <= 12 and 1 <= day <= (29 if month == 2 else 30 if month in (4, 6, 9, 11) else 31)


def _is_derived(message: Message, said: Quantity, stated: list[Figure]) -> bool:
    """The fewer digits a number has, the nearer to hand must be what it is worked out from."""
    if _is_cited(message, said):
        return False
    played, shown, stated = message.played, message.shown, stated[:MOST_TO_RECKON_WITH]
    near = _in_view(message, 0 if said.digits > 2 else len(shown.runs) - len(message.runs))
    earlier = [step.reply.content for steps in played.steps[max(0, played.turn - 2) : played.turn] for step in steps]
    recent = [Figure(it.value, it.units) for it in quantities(without_dates(unmarked("\n".join(earlier)))) if it.units]
    rounded = [Figure(it.value, it.units) for it in message.quantities if any(it.matches(one.value) for one in stated)]
    if arithmetic.has_its_unit(said, arithmetic.same_number(said, recent)) or arithmetic.is_converted(
        said, (*stated, *near)
    ):
        return True
    if any(kinds(it.units) & kinds(said.units) for it in arithmetic.same_number(said, shown.figures)):
        return False  # It is a figure that was shown, in another unit.
    reckons = message.foreign or bool(_RECKONS.search(message.sentence_at(said.start).text))
    return arithmetic.is_worked_out(said, stated, (*near, *recent)[-3 * MOST_TO_RECKON_WITH :], reckons) or (
        arithmetic.is_worked_out(said, [it for it in rounded if it.value != said.value], (), reckons)
    )


def _may_be_derived(message: Message, said: Quantity, stated: list[Figure], same: list[Figure]) -> bool:
    if _is_cited(message, said) or any(kinds(it.units) & kinds(said.units) for it in same):
        return False
    return arithmetic.is_within_reach(said, stated, [*_in_view(message, 0), *figures_in_text(message.request)])


def _is_cited(message: Message, said: Quantity) -> bool:
    return not said.units and bool(_CITED.search(message.own[max(0, said.start - 16) : said.start]))


def _in_view(message: Message, first: int) -> list[Figure]:
    """The numbers to reckon with, from that call of the conversation on."""
    shown = message.shown
    near = list(figures_in_text("\n".join(shown.requests) if first == 0 else message.request))
    for seen, figures in zip(shown.calls[first:], shown.by_run[first:], strict=False):
        usable = [it for it in figures if it.units != ID]
        near += [*seen.in_call, *(usable if len(usable) <= MOST_TO_RECKON_WITH else ())]
    return near


def _ungrounded(message: Message, said: Quantity, same: list[Figure]) -> Rejection:
    text, sentence = message.own[said.start : said.end], message.sentence_at(said.start).text
    is_small = not said.units and not said.decimals and said.value <= _MOST_COUNTED
    fault = Doubt if message.foreign or is_small or said.hedged or _ADVICE.search(sentence) else Rejection
    if same:
        return fault("wrong_unit", f"the reply has {text!r} in another unit than the conversation has it")
    return fault("invented_value", f"the reply says {text!r}, which nothing has shown and no plain arithmetic gives")


def charges_are_shown(message: Message) -> Rejection | None:
    """A small round fee can match some other number by chance."""
    for sentence in message.sentences:
        charge = _CHARGE.search(sentence.text)
        if not charge or _WAIVED.search(sentence.text, 0, charge.start()):
            continue
        priced = any(sentence.start <= it.start < sentence.end and it.units for it in message.quantities)
        if priced and not re.search(rf"\b{charge[1].lower()}(?:s|es|y|ies)?\b", message.shown.lower):
            return Doubt("invented_value", f"the reply speaks of a {charge[0]!r} that nothing has shown")
    return None


def dates_are_shown(message: Message) -> Rejection | None:
    shown = message.shown
    for said in reading.dates(message.own):
        days = {(said.month, said.day), *([(said.day, said.month)] if "/" in message.own[slice(*said.span)] else [])}
        years = {year for year, *day in shown.dates if tuple(day) in days}
        known = years and (not said.year or said.year in years or (None in years and str(said.year) in shown.text))
        if not (known or _is_an_example(message, said.span[0])):
            fault = Doubt if message.foreign or message.played.blocked else Rejection
            return fault(
                "invented_value", f"the reply names {message.own[slice(*said.span)]!r}, which nothing has shown"
            )
    for found in TIME.finditer(message.own):
        on_the_hour = found[2] == "00" and reading.contains(shown.text, found[1])
        if not (
            int(found[1]) % 12 * 60 + int(found[2]) in shown.times
            or on_the_hour
            or _is_an_example(message, found.start())
        ):
            return Doubt("invented_value", f"the reply names the time {found[0]}, which nothing has shown")
    return None


def _tools_text(message: Message) -> str:
    played = message.played
    return " ".join(tool.json for tool in offered(played.task, played.turn)).lower()


def ids_are_shown(message: Message) -> Rejection | None:
    """Also file names, handles and addresses."""
    shown = message.shown.lower
    for found in _IDENTIFIER.finditer(message.own):
        token = found[0].lower().lstrip("@#.")
        if reading.contains(shown, token) or _is_an_example(message, found.start()):
            continue
        short = re.fullmatch(r"[a-z]{1,3}\.?(\d+)|x+(\d{4})|(?:sq|ft|m|log)\.?\w{1,2}|vs\.\w+", token)  # P2, MA20
        if (short and (short[1] or short[2] or "") in shown) or token in _tools_text(message):
            continue
        # A teacher that lacks a tool may guess at its name, or show a command that would do.
        guess = message.played.blocked or message.foreign or _ADVICE.search(message.sentence_at(found.start()).text)
        if not (message.played.blocked and re.fullmatch("[a-z_]+", token)):
            return (Doubt if guess else Rejection)(
                "invented_value", f"the reply cites {found[0]!r}, which nothing has shown"
            )
    return None


def quotations_are_shown(message: Message) -> Rejection | None:
    """Lacking a tool, a teacher may write out the text that it would have stored."""
    awaited = [str(run.call).lower() for run in message.played.awaited if message.played.blocked]
    for found in () if message.foreign else QUOTED.finditer(message.own):
        quoted, sentence = found[found.lastindex or 0].strip(" .,!?"), message.sentence_at(found.start()).text
        if "¤" in quoted or _SUGGESTS_WORDS.search(sentence) or _is_an_example(message, found.start()):
            continue
        new = {*filter(str.isalpha, stems(without_dates(quoted)))} - PLAIN  # Other rules read its figures and names.
        if _OFFERS_A_DRAFT.search(message.own, 0, found.start()) and new.issubset(stems(message.shown.text)):
            continue
        if not any(reading.contains(text, quoted.lower()) for text in (_tools_text(message), *awaited)):
            return Doubt("invented_value", f"the reply quotes {quoted[:100]!r}, which nothing has shown")
    return None


def names_are_shown(message: Message) -> Rejection | None:
    for found in () if message.foreign else _NAME.finditer(message.own):
        name, sentence = found[0].lower(), message.sentence_at(found.start()).text
        if name in message.shown.lower or name in VOCABULARY["common_names"] or name in SMALL_WORDS:
            continue
        is_a_heading = not re.search(r"\b[a-z]{4}", sentence) and not found[0].isupper()
        if not (
            is_a_heading or name.removesuffix("s") in _tools_text(message) or _is_an_example(message, found.start())
        ):
            return Doubt("invented_value", f"the reply names {found[0]!r}, which nothing has shown")
    return None
