"""Finds the numbers in a text, each with its sign, its unit and how exactly it is meant."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from bfcl_synth.core import reading
from bfcl_synth.core.resources import load_yaml

Units = frozenset[str]
"""Those that a number may be in; none if nothing says."""

TABLE = load_yaml(__name__, "units.yaml")
KIND: dict[str, str] = {unit: kind for kind, units in TABLE["kinds"].items() for unit in units}
_BEFORE, _AFTER = ([frozenset(units) for units in TABLE[side].values()] for side in ("before", "after"))
_UNIT_BEFORE = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(f'({it})' for it in TABLE['before'])}) ?[-+]?$")
_UNIT_AFTER = re.compile(rf"(?: ?|-| more )(?:{'|'.join(f'({it})' for it in TABLE['after'])})(?![a-z\d_])", re.I)

_WORD = "|".join(sorted([*reading.NUMBER_WORDS, "million"], key=len, reverse=True))
_NUMBER = re.compile(
    r"(?=[\d.defhmnostz])(?:"  # What any number starts with, so that most places are passed over at once.
    r"(?<![\d_.])(?P<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,3}(?: \d{3})+(?![\d,])|\d+)(?:[.,]\d+)?|\.\d+)"
    r"(?P<power>e[-+]?\d{1,2}\b)? ?(?P<part>[½¼¾])?"
    rf"|\b(?P<spelled>(?:{_WORD})(?:(?:(?:(?<=hundred)|(?<=thousand)),?(?: and)? |(?<=ty)[- ])(?:{_WORD})"
    r"| (?:hundred|thousand|million|dozen))*)\b"
    rf"(?: point(?P<places>(?: (?:{_WORD}|oh)\b)+)| and a (?P<half>half|quarter)\b)?)",
    re.IGNORECASE,
)
_CENTS = re.compile(rf",?(?: and)? (\d\d?|(?:{_WORD})(?:[- ](?:{_WORD}))?) cents?\b", re.IGNORECASE)
_PARTS = {"½": 0.5, "¼": 0.25, "¾": 0.75}
_SCALE = re.compile(r"(k|K|M)\b| (thousand|million|billion)\b")
_SCALES = {"k": 1e3, "K": 1e3, "thousand": 1e3, "M": 1e6, "million": 1e6, "billion": 1e9}
_SIGN = re.compile(r"(?:(?<![\w%)°-])([-+])(?:[A-Z]{0,2}[$€£¥])?|[$€£¥]([-+])|\b(minus|negative) \$?)$")
_HEDGE = re.compile(
    r"(?:[~≈]|\b(?:about|around|roughly|approx\S*|nearly|almost|some|close to|call it|over|under|shy of|than|or so))"
    r"\W{0,3}(?:an? )?$",
    re.IGNORECASE,
)
_IN_A_NAME = re.compile(r"(?<![\d•*x ])[A-Za-z]$|[a-wyzA-Z]$|[ \d]'$")
TIME = re.compile(r"(\d(?<![\d:]\d)\d?):(\d\d)(?::\d\d)?(?!\d)")


class Quantity(NamedTuple):
    start: int
    end: int
    """With its unit, where that follows it."""
    written: str
    readings: tuple[float, ...]
    """Unsigned, the likeliest first: 1.234 is more in German, and a volume of 12.4 may be called 12.4M."""
    decimals: int
    units: Units
    sign: int
    """0 unless one is written."""
    hedged: bool

    @property
    def value(self) -> float:
        return self.readings[0]

    @property
    def spelled(self) -> bool:
        return self.written[0].isalpha()

    @property
    def digits(self) -> int:
        """How many are significant."""
        return len(re.sub(r"\D", "", self.written).strip("0"))

    @property
    def tolerance(self) -> float:
        """A whole number may be rounded by up to 5%; after "about", to its last digit that is not zero."""
        step = 10.0**-self.decimals
        if self.hedged:
            while 0 < step < self.value and self.value % (step * 10) == 0:
                step *= 10
            return max(min(step, 0.05 * self.value), min(step / 2, 0.15 * self.value))
        return min(0.5001 * step, 0.05 * self.value)

    def matches(self, number: float) -> bool:
        most = self.tolerance + 1e-9
        return any(abs(abs(number) - it) <= most for it in self.readings)


@cache
def kinds(units: Units) -> frozenset[str]:
    return frozenset(KIND[unit] for unit in units)


@lru_cache(maxsize=64)
def without_dates(text: str) -> str:
    """With blanks in the place of dates and times, so that every position stays."""
    times = TIME.finditer(text) if ":" in text else ()
    for start, end in [*(it.span for it in reading.dates(text)), *(it.span() for it in times)]:
        text = blanked(text, start, end)
    return text


def blanked(text: str, start: int, end: int) -> str:
    return f"{text[:start]}{'¤' * (end - start)}{text[end:]}"


def quantities(text: str, foreign: bool = False) -> tuple[Quantity, ...]:
    """Digits that are part of a name, as in USR041, are none. `foreign` text may swap the comma and the point."""
    return _quantities(text, foreign)


@lru_cache(maxsize=64)  # Several rules read each reply.
def _quantities(text: str, foreign: bool) -> tuple[Quantity, ...]:
    return tuple(_read(text, foreign))


@lru_cache(maxsize=4096)
def _lead_in(before: str) -> tuple[Units | None, int, bool, bool]:
    """What the text before a number says: a unit, a sign, a hedge, and whether digits would be part of a name."""
    prefix, sign = _UNIT_BEFORE.search(before), _SIGN.search(before)
    return (
        prefix and (_BEFORE[prefix.lastindex - 1] if prefix.lastindex else Units()),
        0 if not sign else 1 if "+" in sign.groups() else -1,
        bool(_HEDGE.search(before[: prefix.start()] if prefix else before)),
        not prefix and bool(_IN_A_NAME.search(before[-3:])),
    )


def _read(text: str, foreign: bool) -> Iterator[Quantity]:
    at = 0
    while found := _NUMBER.search(text, at):
        digits, (start, at) = found["digits"], found.span()
        if digits and not foreign and "," in digits and (listed := re.fullmatch(r"(.*),(\d\d?|\d{4,})", digits)):
            digits, at = listed[1], start + len(listed[1])
        at -= text[at - 1] == " "
        prefix, signed, hedged, in_a_name = _lead_in(text[max(0, start - 24) : start])
        if digits and in_a_name:
            continue
        readings, decimals = _in_digits(digits, found, foreign) if digits else _in_words(found)
        written, units = text[start:at], prefix or Units()
        if scale := _SCALE.match(text, at):
            factor, at = _SCALES[scale[1] or scale[2]], scale.end()
            readings, decimals = [readings[0] * factor, *readings], decimals - len(f"{factor:.0f}") + 1
        if (suffix := _UNIT_AFTER.match(text, at)) and suffix.lastindex:
            after = _AFTER[suffix.lastindex - 1]
            if not units or (kinds(after) == {"money"} and len(after) == 1):
                units, at = after, suffix.end()
        elif re.match(r"[A-Za-z_]", text[at : at + 1]) and not re.match(r"(x|[ap]m)(?![a-z])", text[at : at + 3]):
            continue
        if kinds(units) == {"money"} and (cents := _CENTS.match(text, at)):
            amount = int(cents[1]) if cents[1].isdecimal() else _spelled(cents[1])
            readings, decimals, at = [readings[0] + amount / 100], 2, cents.end()
        yield Quantity(start, at, written, tuple(readings), decimals, units, signed, hedged or bool(scale))


def _in_digits(digits: str, found: re.Match[str], foreign: bool) -> tuple[list[float], int]:
    english = digits.replace(",", "").replace(" ", "")
    readings, decimals = [float(english + (found["power"] or ""))], len(english.partition(".")[2])
    if foreign and re.fullmatch(r"[\d. ]+(,\d+)?", digits):
        readings.append(float(re.sub("[. ]", "", digits).replace(",", ".")))
        decimals = min(decimals or 9, len(digits.partition(",")[2]) or 9) % 9
    return ([readings[0] + _PARTS[found["part"]]], 1) if found["part"] else (readings, decimals)


def _in_words(found: re.Match[str]) -> tuple[list[float], int]:
    places = "".join(str(reading.NUMBER_WORDS.get(word, 0)) for word in (found["places"] or "").lower().split())
    places = places or {"half": "5", "quarter": "25"}.get((found["half"] or "").lower(), "")
    return [_spelled(found["spelled"]) + float(f"0.{places}")], len(places)


def _spelled(text: str) -> float:
    total = group = 0
    for word in re.findall(r"[a-z]+", text.lower()):
        value = reading.NUMBER_WORDS.get(word, 10**6 if word == "million" else 0)
        if word in ("hundred", "dozen"):
            group = (group or 1) * value
        elif value >= 1000:
            total, group = total + (group or 1) * value, 0
        else:
            group += value
    return total + group
