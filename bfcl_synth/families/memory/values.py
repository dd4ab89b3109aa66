"""Reads the values in a text, so that "14th of March" is "Mar 14", and "$1,250" is "1250 dollars"."""

import re
from functools import lru_cache
from typing import NamedTuple

from bfcl_synth.core import reading
from bfcl_synth.filters.language import stems


class Atom(NamedTuple):
    kind: str
    """`date`, `year`, `clock` (on a 12-hour dial), `time` (of 24), `number`, `spelled` (a number too) or `word`."""
    value: object

    def __str__(self) -> str:
        return f"{self.kind} {self.value:g}" if isinstance(self.value, float) else f"{self.kind} {self.value}"


_TIME = re.compile(
    r"(?<![\d:.$])(\d{1,2})(?::(\d\d)(?::00)?(?!\d)|\.(\d\d)(?= ?[ap]\.?m\b)|(?= ?[ap]\.?m\b))(?: ?([ap])\.?m\b)?"
)
_SHORT_DATE = re.compile(r"(?<![\w/.:$-])(?!24/7)(\d\d?(?=/)|\d\d(?=-\d\d\b))[/-](\d\d?)(?![\d/-])")
_GLUED = re.compile(r"(?<=[a-z])(?=\d)")
_WORD = re.compile(r"[^\W\d_]+")
_TITLES = ("dr", "mr", "ms", "mrs", "prof", "st", "mme")
_BEFORE_A_NUMBER = "jan feb mar apr jun jul aug sep sept oct nov dec no apt rm rte ext approx"
_NOT_AFTER_A_TITLE, _NOT_AFTER_A_SHORT_FORM = (
    "".join(rf"(?<!\b{it}\.)" for it in words) for words in (_TITLES, _BEFORE_A_NUMBER.split())
)
_SENTENCE_END = re.compile(
    rf"(?<=[.!?]){_NOT_AFTER_A_TITLE}(?:{_NOT_AFTER_A_SHORT_FORM}|(?!\s+[$#]?\d))\s+|\n+", re.IGNORECASE
)
_CLAUSE_END = re.compile(r"[,;|] +")


@lru_cache(maxsize=4096)
def atoms(text: str) -> frozenset[Atom]:
    text, found = reading.plain(text).casefold().replace("_", " "), set[Atom]()
    if any(map(str.isdigit, text)) or " of " in text:
        text = _without_dates(text, found)
        text = _TIME.sub(lambda it: _take_time(it, found), text)
        for number, _ in reading.written_numbers(_GLUED.sub(" ", text)):
            # So that 4,500,000 is the 4.5 of "4.5 million".
            found.add(Atom("number", number / 1e6 if number >= 1e6 and number % 1e5 == 0 else number))
    found.update(Atom("spelled", float(it)) for it in reading.spelled_numbers(text))
    return frozenset(found.union(Atom("word", word.removesuffix("s") or word) for word in _WORD.findall(text)))


def _without_dates(text: str, found: set[Atom]) -> str:
    for date in reading.dates(text):
        found.add(Atom("date", f"{date.month}/{date.day}"))
        found.update([Atom("year", date.year)] if date.year else [])
        start, end = date.span
        text = text[:start] + " " * (end - start) + text[end:]

    def take(match: re.Match[str]) -> str:
        first, second = map(int, match.groups())
        if min(first, second) > 12 or max(first, second) > 31:
            return match[0]
        found.add(Atom("date", f"{first}/{second}" if first <= 12 else f"{second}/{first}"))
        return " "

    return _SHORT_DATE.sub(take, text)


def _take_time(match: re.Match[str], found: set[Atom]) -> str:
    hour, minute = int(match[1]), match[2] or match[3] or "00"
    found.add(Atom("clock", f"{hour % 12 or 12}:{minute}"))
    if match[4] or hour > 12:
        found.add(Atom("time", f"{hour % 12 + 12 * (match[4] == 'p' or hour > 12)}:{minute}"))
    return " "


@lru_cache(maxsize=4096)
def understood(text: str) -> frozenset[Atom]:
    """Its atoms, with spelled numbers and years as numbers too."""
    found = atoms(text)
    more = [Atom("number", float(str(it.value))) for it in found if it.kind in ("spelled", "year")]
    return found.union(more) if more else found


@lru_cache(maxsize=4096)
def essence(value: str) -> frozenset[Atom]:
    """What a text must have to hold the value. It may leave out am or pm."""
    return frozenset(it for it in atoms(value) if it.kind not in ("time", "spelled"))


def holds(text: str, value: str) -> bool:
    return essence(value) <= understood(text)


@lru_cache(maxsize=4096)
def subject_words(text: str) -> frozenset[str]:
    """The stems of the words that carry meaning."""
    return frozenset(it for it in stems(reading.plain(text).replace("_", " ")) if it.isalpha() and len(it) > 1)


def sentences(text: str) -> list[str]:
    return [it for it in _SENTENCE_END.split(text) if it.strip()]


def clauses(text: str) -> list[str]:
    return [clause for sentence in sentences(text) for clause in _CLAUSE_END.split(sentence)]
