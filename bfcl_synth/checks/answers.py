"""Whether a text gives a value, in any ordinary formatting."""

import math
import re

from bfcl_synth.checks import reading

_NOTHING = re.compile(r"\b(no|none|not|nothing|empty|never)\b|n't\b", re.IGNORECASE)
_FILE_NAME = re.compile(r"[\w.-]+\.[a-z]{2,4}")


def gives(text: str, value: str) -> bool:
    text = reading.plain(text).replace("{,}", ",")  # LaTeX's thousands separator
    if reading.ISO_DATE.fullmatch(value):
        return reading.names_date(text, value)
    if reading.NUMBER.fullmatch(value):
        return _gives_number(text.replace("_", " "), value)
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
    # Words carry the sign as often as a minus does ("down 1.2%"), so only the size is compared.
    wanted = abs(float(value))
    if wanted.is_integer():
        if wanted in reading.spelled_numbers(text) or (wanted == 0 and _NOTHING.search(text)):
            return True
        if len(value) > 15:  # Too long for a float: a card number, perhaps in groups.
            return value in re.sub(r"(?<=\d)[ -](?=\d)", "", text)
    shown = list(reading.written_numbers(text))
    if math.isclose(wanted, round(wanted, 2), rel_tol=1e-12):  # Counts, ids and money are given in full.
        return any(number in (round(wanted, 2), wanted) for number, _ in shown)
    # A longer fraction may be rounded, as long as that is done correctly and costs under 5%.
    return any(
        abs(number - wanted) <= max(min(0.5001 * 10**-decimals, 0.05 * wanted), 1e-12 * wanted)
        for number, decimals in shown
    )
