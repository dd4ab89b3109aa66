"""What a conversation has shown up to some point: its words, its dates, and its numbers with their units."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import chain, product
from typing import Any, NamedTuple

from bfcl_synth.bfcl.results import to_data
from bfcl_synth.core import reading
from bfcl_synth.core.records import Execution, leaves
from bfcl_synth.core.tools import Tool
from bfcl_synth.families.multi_turn.checks.words.quantities import (
    KIND,
    TABLE,
    TIME,
    Units,
    kinds,
    quantities,
    without_dates,
)

ID, COUNT = frozenset({"id"}), frozenset({"count"})
MOST_TO_RECKON_WITH = 40
"""A result with more numbers than this is a haystack: with all of them to add and subtract, any figure could be had."""
_A_TEMPERATURE = frozenset(TABLE["kinds"]["temperature"])
_FIELDS = [(re.compile(pattern), unit) for pattern, unit in TABLE["fields"].items()]
_KEEP_THE_UNIT = {"add", "subtract", "sum_values", "mean", "min_value", "max_value", "standard_deviation"}
_KEEP_THE_UNIT |= {"round_number", "absolute_value"}
_NAMES_THE_UNIT = {"result": "unit_out", "value": "unit_in", "exchanged_value": "target_currency", "count": "type"}
_DIGITS, _BARE_WORD = re.compile(r"\d+"), re.compile(r"[^\W_]+")
_IN_WORDS = re.compile("twe|thr|thi|fo[ur]|fi[vf]|six|seven|eight|nine|ten|two|one|dozen|hundred")
_BETWEEN_GROUPS = re.compile(r"[, ](?<=\d.)(?=\d{3})")
_HOUR = re.compile(r"(\d(?<![\d:]\d)\d?) ?(?:[ap]\.?m\b|o'clock|sharp)")
_COUNTED = re.compile(r" (?!(?:[iwha]{1,2}s|pls|plus|less|this)\b)(?:[a-z]+s|[A-Z]{2,5})\b")
_NUMBERED = re.compile(
    r"(?:#|\b(?:id|number|ticket|order|tweet|booking|ref|ending(?: in)?|priority|level) )$", re.IGNORECASE
)


class Figure(NamedTuple):
    value: float
    units: Units = Units()
    label: str = ""
    """The words around it: its key and the record that it is in, or its line of a text."""
    signed: bool = False
    """It is a change, so its sign says up or down."""


data_of = lru_cache(maxsize=256)(to_data)
"""Every turn reads the earlier results again. What it gives is shared, so it is only to be read."""


@lru_cache(maxsize=4096)
def figures_in_text(text: str, label: str = "") -> tuple[Figure, ...]:
    return tuple(_figures_in_lines(text, label))


def _figures_in_lines(text: str, label: str) -> Iterator[Figure]:
    for line in reading.plain(text).splitlines():
        if not ((numerals := _DIGITS.findall(line)) or _IN_WORDS.search(line.lower())):
            continue
        around, bare = f"{label} {line[:200]}", without_dates(line)
        # "120,340" may be one number, or two fields of a table.
        for version in {bare, _BETWEEN_GROUPS.sub(";", bare)}:
            for it in quantities(version):
                units = it.units or (COUNT if _COUNTED.match(version, it.end) else Units())
                units = units or (ID if _NUMBERED.search(version[max(0, it.start - 12) : it.start]) else Units())
                yield Figure(it.value * (it.sign or 1), units, around)
        for digits in {*numerals}:  # The parts of dates and names, and the end of a card.
            yield from (Figure(int(it), ID) for it in _parts_of(digits))
        for date in reading.dates(line):  # In a log, "Jan 17, 2029" may be a day and a reading.
            yield from (Figure(date.month, ID), Figure(date.year or 0, Units() if "," in line else ID))


def _parts_of(digits: str) -> set[str]:
    return {digits[:20], digits[:4], digits[-4:]} if len(digits) > 11 else {digits}


@cache
def _units_of_field(field: str) -> Units:
    name = next((unit for pattern, unit in _FIELDS if pattern.search(field)), None)
    return frozenset(TABLE["kinds"].get(name) or [name]) if name and name != "count" else COUNT if name else Units()


def _figures_in(data: Any, name: str, key: str, label: str, fields: dict[str, Any]) -> Iterator[Figure]:
    if isinstance(data, dict):
        record = " ".join(it for it in data.values() if isinstance(it, str) and len(it) < 80)
        around, within = f"{label} {record}", fields | data
        for inner, value in data.items():
            for it in _DIGITS.findall(str(inner)):
                yield Figure(int(it[:20]), ID if it == inner else frozenset({"day"}))
            yield from _figures_in(value, name, str(inner), around, within)
    elif isinstance(data, (list, tuple, set)):
        for item in data:
            yield from _figures_in(item, name, key, label, fields)
    elif isinstance(data, str) and (_units_of_field(f"{name}.{key}") != ID or not data.isdecimal()):
        yield from figures_in_text(data)
    elif type(data) in (int, float, str) and len(digits := str(data)) < 300:
        named = _NAMES_THE_UNIT.get(key, "") if name != "compute_exchange_rate" or key != "value" else "base_currency"
        unit = str(fields.get(named)).lower()
        units = frozenset({unit}) if unit in KIND else _units_of_field(f"{name}.{key}")
        if units == _A_TEMPERATURE:  # The car shows whatever it was set to, and no cabin is kept at 45 °C.
            units = frozenset({"celsius" if float(data) < 45 else "fahrenheit"})
        yield Figure(float(data), units, f"{name if key == 'result' else key} {label}", "change" in key)
        if units == ID and len(digits) > 11 and digits.isdecimal():
            yield from (Figure(int(it), ID) for it in _parts_of(digits))


@cache
def described(tool: Tool) -> tuple[Figure, ...]:
    """The numbers in a tool's description, such as the tank's 50 gallons."""
    function = tool.schema["function"]
    texts = [function["description"], *(it.get("description", "") for it in tool.parameters.values())]
    return tuple(it for text in texts for it in figures_in_text(text.replace("Python 3", "")) if it.units != ID)


def bare_words(text: str) -> str:
    return " ".join(_BARE_WORD.findall(text.casefold()))


class _Text:
    """A request, or the values of a call or a result. Every later message asks the same of it again."""

    def __init__(self, text: str) -> None:
        self.text, self.lower = text, text.casefold()

    @cached_property
    def words(self) -> str:
        return bare_words(self.text)

    @cached_property
    def dates(self) -> list[tuple[int | None, int, int]]:
        return [(it.year, it.month, it.day) for it in reading.dates(self.text)]

    @cached_property
    def times(self) -> list[int]:
        hours = _HOUR.findall(self.lower.replace("noon", "12 pm"))
        clock = TIME.findall(self.text) if ":" in self.text else ()
        return [int(hour) % 12 * 60 + int(minute) for hour, minute in (*clock, *product(hours, "0"))]


@lru_cache(maxsize=1024)
def _request(text: str) -> _Text:
    return _Text(reading.plain(text))


class Seen:
    """A call and its result, read once for the whole conversation."""

    def __init__(self, run: Execution) -> None:
        self.run, call = run, run.call
        self.passed = _Text("\n".join(map(str, leaves(call.arguments, keys=True))))
        self.result = _Text(reading.plain("\n".join(map(str, leaves(data_of(run.result), keys=True)))))

    @cached_property
    def in_call(self) -> list[Figure]:
        return list(_figures_in(self.run.call.arguments, self.run.call.name, "", "", {}))

    @cached_property
    def in_result(self) -> list[Figure]:
        texts = {key: value for key, value in self.run.call.arguments.items() if isinstance(value, str)}
        about = " ".join(value for value in texts.values() if len(value) < 80)
        return list(_figures_in(data_of(self.run.result), self.run.call.name, "", about, texts))


@dataclass(frozen=True)
class Shown:
    requests: Sequence[str]
    """Every system and user message."""
    calls: Sequence[Seen]
    count: int
    """Of those whose results the teacher has seen. Of the rest it has only written the arguments."""
    written: str = ""
    """The replies that the task's writer gave. They lend a unit to a bare result, and ground no number."""

    @cached_property
    def runs(self) -> list[Execution]:
        return [it.run for it in self.calls[: self.count]]

    @property
    def pending(self) -> list[Execution]:
        return [it.run for it in self.calls[self.count :]]

    @cached_property
    def _texts(self) -> list[_Text]:
        passed = (it.passed for it in self.calls if it.passed.text)
        return [*map(_request, self.requests), *passed, *(it.result for it in self.calls[: self.count])]

    @cached_property
    def text(self) -> str:
        return "\n".join([it.text for it in self._texts])

    @cached_property
    def words(self) -> str:
        """With a space on both sides of each."""
        return f" {' '.join([it.words for it in self._texts])} "

    @cached_property
    def lower(self) -> str:
        return "\n".join([it.lower for it in self._texts])

    @cached_property
    def dates(self) -> set[tuple[int | None, int, int]]:
        return {date for it in self._texts for date in it.dates}

    @cached_property
    def times(self) -> set[int]:
        """Minutes past twelve."""
        return {time for it in self._texts for time in it.times}

    @cached_property
    def _in_requests(self) -> list[Figure]:
        return list(chain(*map(figures_in_text, self.requests)))

    @cached_property
    def by_run(self) -> list[list[Figure]]:
        """The numbers in each result. A calculator's have the unit of what went in."""
        found: list[list[Figure]] = []
        for seen in self.calls[: self.count]:
            figures = seen.in_result
            if len(figures) == 1 and not figures[0].units:
                units = _carried(seen.run, chain(self._in_requests, *found)) or self._lent(figures[0].value)
                figures = [figures[0]._replace(units=units)]
            found.append(figures)
        return found

    def _lent(self, value: float) -> Units:
        same = (it.units for it in quantities(self.written) if it.matches(value) and not it.spelled)
        return Units().union(*same)

    @cached_property
    def figures(self) -> list[Figure]:
        found = list(chain(self._in_requests, *self.by_run))
        passed = [it for seen in self.calls for it in seen.in_call]
        bare = {it.value for it in passed if not it.units}
        known = {it.value for it in found if it.value in bare and it.units != ID} if bare else ()
        return found + [it for it in passed if it.units or it.value not in known]

    @cached_property
    def sizes(self) -> set[int]:
        """What could be counted: the items of a list, the lines of a text, the calls."""
        sizes = {len(self.runs), *(len(re.findall(r"\d[\d.,]*", text)) for text in self.requests)}
        nodes = [*(data_of(run.result) for run in self.runs), *(run.call.arguments for run in self.runs)]
        for node in nodes:
            if isinstance(node, (dict, list)):
                sizes.add(len(node))
                nodes += node.values() if isinstance(node, dict) else node
            elif isinstance(node, str) and "\n" in node:
                sizes.add(len(node.splitlines()))
        return sizes


def _carried(run: Execution, earlier: Iterable[Figure]) -> Units:
    operands = [value for key, value in run.call.values() if type(value) in (int, float) and key != "decimal_places"]
    known = [it for it in earlier if it.value in operands and it.units != ID] if operands else []
    units = [Units().union(*(it.units for it in known if it.value == value)) for value in operands]
    if run.builtin in _KEEP_THE_UNIT and any(units):
        return frozenset.intersection(*filter(None, units))
    is_money = [kinds(it) == {"money"} for it in units]
    if is_money == [True, False] and run.builtin in ("multiply", "divide"):
        return units[0]
    return units[1] if is_money == [False, True] and run.builtin == "multiply" else Units()
