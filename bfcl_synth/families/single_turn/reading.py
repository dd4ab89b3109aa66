"""Reads from a request each value that it gives, with no help from whoever wrote it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from bfcl_synth.bfcl.single_turn import Json
from bfcl_synth.core import reading
from bfcl_synth.core.reading import NUMBER_WORDS
from bfcl_synth.families.single_turn.catalogue import CODES
from bfcl_synth.families.single_turn.units import BY_WORD, PERCENT, UNITS, Unit, converted

DATE_FORMATS = {"YYYY-MM-DD": "%Y-%m-%d", "DD/MM/YYYY": "%d/%m/%Y", "MM/DD/YYYY": "%m/%d/%Y", "YYYYMMDD": "%Y%m%d"}
_MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::00)?(?:Z|[+-]\d\d:\d\d)?")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_SPELLED = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))
_AMOUNT = re.compile(
    rf"(?P<sign>(?<!\w)-|minus )?(?P<dollars>\$)?"
    rf"(?:(?P<digits>(?<![\d.])(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+)(?:\.\d+)?)(?P<k>k\b)?"
    rf"|\b(?P<words>(?:(?:{_SPELLED})\b[- ]?)+|half an?\b|an?\b))"
    r"(?P<half> ?and a half)?(?=[- ]?(?P<unit>%|[a-z]+)(?P<more> and a half)?)?"
)
_UNIT_NAMED = re.compile(r"\b[Ii]n (?:US )?([A-Za-z]+)")
_HOUR = rf"(?P<hour>\d{{1,2}}|{_SPELLED})"
_TIME = re.compile(
    rf"\b(?:(?P<part>half past|quarter past|quarter to) )?{_HOUR}(?:[:.](?P<minute>\d\d))?(?: o'clock)?"
    r"(?: ?(?P<half>[ap])\.?m\b| (?:in the|this|at) (?P<of>morning|afternoon|evening|night))?"
)
_RELATIVE = re.compile(
    rf"(?P<near>day after tomorrow|day before yesterday|tomorrow|yesterday|today|tonight)"
    rf"|(?P<which>last )?(?P<weekday>{'|'.join(_WEEKDAYS)})"
    rf"|\b(?P<count>\d+|a|{_SPELLED}) (?P<span>day|week)s?(?P<ago> ago)?"
)
_NEAR = {"day after tomorrow": 2, "day before yesterday": -2, "tomorrow": 1, "yesterday": -1}
_NAMES_TODAY = re.compile(r"today|current date|date is|it(?:'s| is) \w+day")
_SCRIPT_CHANGES = re.compile(r"(?<=[a-z\d])(?=[\u3040-\ud7af])|(?<=[\u3040-\ud7af])(?=[a-z\d])")


class Given:
    def __init__(self, text: str, said: Mapping[str, str] | None) -> None:
        """`said` has the words for enum values. Without it, any value of an enum counts as a stated format."""
        self.text, self._said = _spaced(text), said

    def has(self, value: Any, spec: Json) -> bool:
        """Whether a teacher could know that scalar from the request and the parameter's schema."""
        if value is None or isinstance(value, bool):
            return True
        about = str(spec.get("description", ""))
        if not isinstance(value, str):
            return self._has_number(value, about)
        if moment := _MOMENT.fullmatch(value):
            return self._says(value) or (moment[1] in map(str, self.dates) and moment[2] in self.times)
        if format := next((it for shown, it in DATE_FORMATS.items() if shown in about), None):
            return any(it.strftime(format) == value for it in self.dates) or self._says(value)
        if value in spec.get("enum", ()):
            return self._said is None or self._says(self._said.get(value, value.replace("_", " "))) or self._says(value)
        if any(value in it.values and any(map(self._says, it.values[value])) for it in CODES.values()):
            return True
        if "HH:MM" in about:
            return value in self.times
        return self._says(value) or (value == "USD" and ("$" in self.text or "dollar" in self.text))

    def _says(self, words: str) -> bool:
        return reading.contains(self.text, _spaced(words))

    def _has_number(self, value: float, about: str) -> bool:
        """A figure in another unit of the same measure counts only once it is converted."""
        wanted = next(filter(None, (BY_WORD.get(it.lower()) for it in _UNIT_NAMED.findall(about))), None)
        for number, unit in self.amounts:
            if wanted and unit and unit.measure == wanted.measure:
                number = converted(number, unit, wanted)
            elif unit is PERCENT and re.search("fraction|decimal|0 (to|and) 1\\b", about):
                number = round(number / 100, 9)
            if number == value:
                return True
        return False

    @cached_property
    def amounts(self) -> list[tuple[float, Unit | None]]:
        found: list[tuple[float, Unit | None]] = []
        for it in _AMOUNT.finditer(self.text):
            unit = (
                UNITS["usd"]
                if it["dollars"]
                else PERCENT
                if it["unit"] in ("%", "percent")
                else BY_WORD.get(it["unit"])
            )
            number = (
                float(it["digits"].replace(",", "")) * (1000 if it["k"] else 1)
                if it["digits"]
                else _spelled(it["words"])
            )
            number += 0.5 * bool(it["half"] or (unit and it["more"]))
            if unit or it["words"] not in ("a", "an"):
                found += [(number, unit), *([(-number, unit)] if it["sign"] else [])]
        return found

    @cached_property
    def times(self) -> set[str]:
        found = {
            time for word, time in (("noon", "12:00"), ("midday", "12:00"), ("midnight", "00:00")) if self._says(word)
        }
        for it in _TIME.finditer(self.text):
            if it["minute"] or it["half"] or it["of"]:
                hour = int(NUMBER_WORDS.get(it["hour"]) or it["hour"].replace("zero", "0"))
                if it["half"] or it["of"]:
                    hour = hour % 12 + 12 * (it["half"] != "a" and it["of"] != "morning")
                past = {"half past": 30, "quarter past": 15, "quarter to": -15}.get(it["part"], int(it["minute"] or 0))
                found.add("{:02}:{:02}".format(*divmod(hour * 60 + past, 60)))
        return found

    @cached_property
    def today(self) -> date | None:
        for it in reading.dates(self.text):
            before = self.text[max(0, it.span[0] - 35) : it.span[0]]
            with suppress(ValueError):
                if it.year and _NAMES_TODAY.search(re.split(r"[.?!\n]", before)[-1]):
                    return date(it.year, it.month, it.day)
        return None

    @cached_property
    def dates(self) -> set[date]:
        named, found, today = reading.dates(self.text), set[date](), self.today
        years = [today.year] if today else [it.year for it in named if it.year]
        for it in named:
            for year in [it.year] if it.year else years:
                with suppress(ValueError):
                    found.add(date(year, it.month, it.day))
        return found | {today + timedelta(days) for days in self._days_from(today)} if today else found

    def _days_from(self, today: date) -> Iterator[int]:
        for it in _RELATIVE.finditer(self.text):
            if it["near"]:
                yield _NEAR.get(it["near"], 0)
            elif it["weekday"]:
                ahead = (_WEEKDAYS.index(it["weekday"]) - today.weekday()) % 7
                yield ahead - 7 if it["which"] else ahead or 7
            elif (count := _spelled(it["count"])) < 10_000:
                yield int(count * (7 if it["span"] == "week" else 1) * (-1 if it["ago"] else 1))


def _spaced(text: str) -> str:
    """In a script that runs its words together, a code or a number is still a word of its own."""
    text = reading.plain(text).lower()
    return text if text.isascii() else _SCRIPT_CHANGES.sub(" ", text)


def _spelled(words: str) -> float:
    if words.isdigit() or words.startswith(("half", "a")):
        return float(words) if words.isdigit() else 0.5 if words.startswith("half") else 1
    total = 0
    for word in re.findall("[a-z]+", words):
        size = NUMBER_WORDS[word]
        total = max(total, 1) * size if word in ("dozen", "hundred", "thousand") else total + size
    return total
