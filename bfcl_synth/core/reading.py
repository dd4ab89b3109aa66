"""Finds numbers, dates and phrases in English text, however they are ordinarily written."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh"),
    *("twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth"),
)
_DAYS = {name: day for day, name in enumerate(_ORDINALS, 1)} | {"twentieth": 20, "thirtieth": 30, "thirty-first": 31}
_DAYS |= {f"twenty-{name}": day for day, name in enumerate(_ORDINALS[:9], 21)}
_DAY = (
    r"(?<![\d$][.,])(?<![$#-])(?:(?P<day>\d{1,2})(?:st|nd|rd|th)?\b(?![.:]\d)"
    rf"|(?P<ordinal>{'|'.join(_DAYS)})\b(?= of |[,.;]|$))"
)
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d)\b(?!\.\d))?"
_DATES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b{_MONTH} (?:the )?{_DAY}{_YEAR}",
        rf"\b{_DAY} (?:of )?{_MONTH}{_YEAR}",
        r"\b(?P<year>\d{4})[-/](?P<month>\d\d)[-/](?P<day>\d\d)(?!\d)",
        r"\b(?P<month>\d{1,2})/(?P<day>\d{1,2})/(?P<year>\d{4})\b",
    )
]
_A_MONTH, _IN_DIGITS = re.compile(_MONTH), re.compile(r"[-/](?<=\d.)\d\d?[-/]")
"""Far quicker to look for than the dates that need them."""
_WORD = re.compile(r"\w+")
ISO_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")
_WRITTEN_NUMBER = re.compile(r"(?<![\w.])((?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)(e[-+]?\d+|k\b)?")
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
NUMBER_WORDS = {word: value for value, word in enumerate(f"{_UNITS} seventeen eighteen nineteen".split())}
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred")
NUMBER_WORDS |= {word: 10 * value for value, word in enumerate(_TENS, 2)} | {"dozen": 12, "thousand": 1000}
_SPELLED = re.compile(rf"\b(?:({'|'.join(_TENS[:-1])})[- ](?=\w))?({'|'.join(NUMBER_WORDS)})\b")
_TYPOGRAPHY = dict(zip("’‘“”‑–−\u00a0\u202f\u2009", "''\"\"---   ", strict=True))


def plain(text: str) -> str:
    """Straight quotes, ordinary hyphens and spaces."""
    for fancy, simple in () if text.isascii() else _TYPOGRAPHY.items():  # Far quicker than `translate`.
        text = text.replace(fancy, simple)
    return text


def written_numbers(text: str) -> Iterator[tuple[float, int]]:
    """Each number in digits, unsigned, with its count of decimals."""
    for digits, suffix in _WRITTEN_NUMBER.findall(text):
        decimals = len(digits.partition(".")[2])
        yield float(digits.replace(",", "") + ("e3" if suffix == "k" else suffix)), decimals


def spelled_numbers(text: str) -> set[float]:
    return {NUMBER_WORDS.get(tens, 0) + NUMBER_WORDS[word] for tens, word in _SPELLED.findall(text.lower())}


class Date(NamedTuple):
    year: int | None
    month: int
    day: int
    span: tuple[int, int]


@lru_cache(maxsize=256)
def dates(text: str) -> tuple[Date, ...]:
    in_words, in_digits = _A_MONTH.search(text.lower()), _IN_DIGITS.search(text)
    return tuple(_dates(text, [*(_DATES[:2] if in_words else ()), *(_DATES[2:] if in_digits else ())]))


def _dates(text: str, patterns: list[re.Pattern[str]]) -> Iterator[Date]:
    for pattern in patterns:
        for found in pattern.finditer(text):
            name = found["month"]
            month = int(name) if name.isdigit() else _MONTHS.index(name[:3].lower()) + 1
            day = int(found["day"]) if found["day"] else _DAYS[found["ordinal"].lower()]
            yield Date(int(found["year"]) if found["year"] else None, month, day, found.span())


def names_date(text: str, iso: str) -> bool:
    """Whether the text names that day. It may leave the year out, but not give another."""
    year, month, day = map(int, iso.split("-"))
    return any((it.year or year, it.month, it.day) == (year, month, day) for it in dates(text))


def contains(text: str, phrase: str) -> bool:
    """Whether the phrase occurs, other than as part of a longer word or number."""
    if not phrase:
        return True
    at = text.find(phrase)
    while at >= 0:
        end = at + len(phrase)
        starts = not (phrase[0].isalnum() and text[at - 1 : at].isalnum())
        if starts and not (phrase[-1].isalnum() and text[end : end + 1].isalnum()):
            return True
        at = text.find(phrase, at + 1)
    return False


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())
