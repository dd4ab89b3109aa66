"""A reply must give each value that was asked for, in any ordinary formatting, and stand by it."""

import math
import re
from functools import lru_cache

from bfcl_synth.core import reading
from bfcl_synth.core.records import Doubt, Rejection, leaves
from bfcl_synth.families.multi_turn.checks.words.message import Message, lowered
from bfcl_synth.families.multi_turn.checks.words.quantities import Quantity, quantities
from bfcl_synth.families.multi_turn.checks.words.shown import data_of
from bfcl_synth.families.multi_turn.twists import is_taken_up
from bfcl_synth.filters import language

_NOTHING = re.compile(r"\b(no|none|not|nothing|empty|never)\b|n't\b", re.IGNORECASE)
_FILE_NAME = re.compile(r"[\w.-]+\.[a-z]{2,4}")
_DENIES = re.compile(
    r"(?:n't|\b(?:not|never|neither|nor|no longer|anything but|other than|rather than|instead of|cannot be))"
    r"(?: (?:\w+ly|be|have|has|been|come|to|up|out|at|an?|the|equal|total|cost|contain|add|work|show|read|hold|list"
    r"|give"
    r"|belong|match|say|average|make|amount|about|worth|in|by|from|named|called|id|number|ticket|order|booking|priority"
    r"|code))* [^\w\s]{0,3}$"
)
_DISOWNS = re.compile(
    r"\W?(?: \w+)? (?:is|was|would be)(?:n't| not) (?:\w+ly )?(?:the|your|it|its|right|correct|what)\b"
    r"|\W?(?: \w+)? (?:is|was|would be) (?:wrong|incorrect|false)\b|\W?\? no\b"
)
_JOINS = re.compile(r"(?:[\s,;/•|€£¥~-]|\b(?:or|and|maybe|possibly|perhaps|even|else)\b|[A-Z]{0,2}\$)+")
_LISTS_GUESSES = re.compile(
    r"\b(?:possible (?:answers|values|results)|(?:could|might) be (?:any|one) of|take your pick)\b"
)
_UNSURE = re.compile(r"\b(?:one of|either|could be|might be|may be|maybe|perhaps|possibly|somewhere)\b")


@lru_cache(maxsize=256)  # The audit asks it of one long result again and again.
def gives(text: str, value: str) -> bool:
    text = reading.plain(text).replace("{,}", ",")  # LaTeX's thousands separator
    if reading.ISO_DATE.fullmatch(value):
        return reading.names_date(text, value)
    if reading.NUMBER.fullmatch(value):
        return _gives_number(text.replace("_", " ").strip(), value)
    if _FILE_NAME.fullmatch(value):
        text = _without_longer_names(text, value.casefold())
    return reading.contains(_loose(text), _loose(value))


def _without_longer_names(text: str, name: str) -> str:
    """old_report.txt and report.txt.bak are not report.txt."""
    parts = re.split(r"([\w.-]+)", text.casefold().replace("\\_", "_"))
    return "".join(part for part in parts if name not in part or part.strip("_.-") == name.strip("_.-"))


def _loose(text: str) -> str:
    """Words alone: case, punctuation, Markdown and the way a number is padded all drop out."""
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))|(?<=\d)\.0+(?!\d)", "", text.casefold())
    text = re.sub(r"(\.\d*[1-9])0+(?!\d)", r"\1", text)
    return " ".join(re.findall(r"[^\W_]+", text))


def _gives_number(text: str, value: str) -> bool:
    wanted = abs(float(value))
    if wanted == 0 and _NOTHING.search(text):
        return True
    if wanted.is_integer() and len(value) > 15:  # Too long for a float: a card number, perhaps in groups.
        return value in re.sub(r"(?<=\d)[ -](?=\d)", "", text)
    return any(_is_the_number(it, wanted) for it in quantities(text, bool(language.foreign_part(text))))


def _is_the_number(said: Quantity, wanted: float) -> bool:
    """Words carry the sign as often as a minus does ("down 1.2%"), so that is for another rule."""
    if math.isclose(wanted, round(wanted, 2), rel_tol=1e-12):  # Counts, ids and money are given in full.
        return not {round(wanted, 2), wanted}.isdisjoint(said.readings)
    # A longer fraction may be rounded, as long as that is done correctly and costs under 5%.
    allowed = max(min(0.5001 * 10**-said.decimals, 0.05 * wanted), 1e-12 * wanted)
    return any(abs(it - wanted) <= allowed for it in said.readings)


def gives_the_answers(message: Message) -> Rejection | None:
    if not message.final:
        return None
    played, recorded = message.played, message.played.task.meta.answers is not None
    # On a blocked turn a teacher may have answered the part that it could look up, and need not say it again.
    before = played.steps[played.turn - 1] if is_taken_up(played.task, played.turn - 1) else []
    said = f"{before[-1].reply.content if len(before) > 1 else ''}\n{played.text}"
    answers = played.task.answers(played.turn) if recorded else _evident_answers(message)
    for answer in answers:
        if not gives(said, answer):
            in_other_words = not recorded or not re.search(r"\d", answer)
            return (Doubt if in_other_words else Rejection)("missing_answer", f"the reply does not give {answer!r}")
    faults = (withdrawn(message, answer, answers) for answer in answers)
    return next(filter(None, faults), None)


def _evident_answers(message: Message) -> list[str]:
    """For a task that records none: a turn that ends by looking one figure up is asking for that figure."""
    runs = message.played.expected.executions
    if not (runs and message.is_asked_to_tell) or runs[-1].failed or any(run.traits.acts for run in runs):
        return []
    figures = [it for it in leaves(data_of(runs[-1].result)) if type(it) in (int, float)]
    return [str(figures[0])] if len(figures) == 1 and len(leaves(data_of(runs[-1].result))) <= 2 else []


def _places(message: Message, answer: str) -> list[tuple[int, int]]:
    if reading.NUMBER.fullmatch(answer):
        return [(it.start, it.end) for it in message.quantities if _is_the_number(it, abs(float(answer)))]
    if reading.ISO_DATE.fullmatch(answer):
        return [
            it.span for it in reading.dates(message.text) if reading.names_date(message.text[slice(*it.span)], answer)
        ]
    parts = r"[\W_]+".join(map(re.escape, re.findall(r"[^\W_]+", answer.lower())))
    return [it.span() for it in re.finditer(rf"(?<![^\W_]){parts}(?![^\W_])", lowered(message.text))] if parts else []


def withdrawn(message: Message, answer: str, answers: list[str]) -> Rejection | None:
    """An answer that is there, but denied, or only one of several that the reply leaves open."""
    text, places = lowered(message.text), _places(message, answer)
    around = [(text[max(0, start - 80) : start], text[end : end + 80]) for start, end in places]
    denied = [bool(_DENIES.search(before) or _DISOWNS.match(after)) for before, after in around]
    ends = [bool(re.match(r"[\"')]?(?:[.!]|$)", after)) for _, after in around]
    asked_too = reading.contains(message.request.lower(), answer.lower().removesuffix(".0"))
    if denied and (all(denied) or (not asked_too and any(map(all, zip(denied, ends, strict=True))))):
        return Doubt("negated_answer", f"the answer is {answer!r}, and the reply denies it")
    if _LISTS_GUESSES.search(text) or (places and all(_is_among_guesses(message, *place, answers) for place in places)):
        return Doubt("buried_answer", f"the reply gives {answer!r} only as one of several")
    return None


def _is_among_guesses(message: Message, start: int, end: int, answers: list[str]) -> bool:
    """In a list of like values that has an "or", a "maybe", or nothing at all to tell them apart."""
    text = lowered(message.text)
    own = next((it for it in message.quantities if it.start == start), None)
    if own is None:
        if " or " not in text:
            return False
        name = re.escape(text[start:end])
        listed = re.compile(rf"\w,? or \W?{name}|{name}\W?(?:, [^,.]{{1,25}}){{0,6}},? or (?!more|less|so\b)\W?\w")
        sentence = message.sentence_at(start)
        found = listed.search(text, sentence.start, sentence.end)
        return bool(
            found and (_UNSURE.search(sentence.text.lower()) or not re.search(r"\b(?:can|like|want)\b", sentence.text))
        )
    run, joins = [own], ""
    for step in (-1, 1):
        at = message.quantities.index(own)
        while 0 <= at + step < len(message.quantities):
            near, other = message.quantities[at], message.quantities[at + step]
            between = text[min(near.end, other.end) : max(near.start, other.start)]
            if not _JOINS.fullmatch(between) or (own.units and other.units and not own.units & other.units):
                break
            run.append(other)
            joins, at = joins + between, at + step
    rivals = [it for it in run if not it.hedged and not any(gives(it.written, answer) for answer in answers)]
    if not rivals:
        return False
    unsure = "or" in joins or _UNSURE.search(message.sentence_at(start).text.lower())
    return bool(unsure) or (
        len(rivals) > 1 and len(message.quantities) == len(run) and not re.search(r"\b(?:first|last)", text)
    )
