"""One voice for each person: wording that all personas share is put in this one's idiom, and typed their way."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Any

from bfcl_synth.core.resources import load_yaml
from bfcl_synth.domains.kit.templates import FILTERS, phrase
from bfcl_synth.domains.kit.wording import Persona

_SLOT_OR_CAPITAL = re.compile(r"\{[^{}]*\}|°[CF]|\b(?!Open\b(?<=to Open))[A-Z](?=[a-z]|'| [a-z])")
_QUOTED = re.compile(r'("[^"]*")')
_SHORT_REQUEST = re.compile(
    r"(?:^|(?<=[.!?] ))(?:(?:Could|Would|Can) you(?: please)?|Please) (?!mind|be |also|just|like|do |go ahead)"
    r"((?:[^\s,.!?:]+(?:\.\w+)? ){3,17}[^\s,.!?:]+(?:\.\w+)?)[.?](?= |$)"
)
_ALREADY_POLITE = re.compile(r"\b(?:please|for me|thank|if|so|as|when|because)\b| this$")
_LOOKS_AROUND, _MAY_START = re.compile(r"\(\?<?[=!](?:[^()]|\([^()]*\))*\)"), re.compile(r"(?:^|[|:)?])(\w)")


@cache
def template_for(persona: Persona, template: str) -> str:
    """Someone in a hurry types no capitals but those of names, which come in slots."""
    if persona != "hurried":
        return template
    return _SLOT_OR_CAPITAL.sub(lambda it: it[0].lower() if len(it[0]) == 1 else it[0].replace(":cap}", "}"), template)


@cache
def _data() -> Any:
    return load_yaml(__name__, "idioms.yaml")


@cache
def _idioms(persona: Persona) -> tuple[re.Pattern[str], list[tuple[str, str]]]:
    """One pattern with a group for each idiom. It matches no part of a file name, a handle or a password."""
    casual = _data()["casual"] if persona != "formal" else {}
    idioms = list((_data()["names"] | _data()["anyone"] | casual | _data()[persona]).items())
    idioms.sort(key=lambda idiom: -len(idiom[0]))
    by_initial = defaultdict(list)  # So that a word is tried against a tenth of them.
    for idiom in idioms:
        for initial in {*_MAY_START.findall(_LOOKS_AROUND.sub("", idiom[0]).lower())}:
            by_initial[initial].append(idiom)
    groups = "|".join(f"(?={at})(?:{'|'.join(f'{it}()' for it, _ in own)})" for at, own in by_initial.items())
    return re.compile(rf"(?<![^\s(])(?:{groups})(?![\w'/@-]|[.!#]\w)", re.IGNORECASE), [*chain(*by_initial.values())]


@dataclass(frozen=True, slots=True)
class Voice:
    """For one sentence, which it words the same way each time, so that a vague request matches the full one."""

    persona: Persona
    speaker: str
    seed: float

    def says(self, text: str) -> str:
        """What is in quotes stays as it is."""
        parts = _QUOTED.split(text)
        parts[::2] = map(self._own_way, parts[::2])
        return "".join(parts)

    def _own_way(self, text: str) -> str:
        text = _idioms(self.persona)[0].sub(self._idiom, _SHORT_REQUEST.sub(self._request, text))
        return re.sub(r"\bI\b(?![-_!#])", "i", text) if self.persona == "hurried" else text

    def _request(self, found: re.Match[str]) -> str:
        ways, rng = _data()["requests"].get(self.persona), random.Random(self.seed)
        if not ways or _ALREADY_POLITE.search(found[1]):
            return found[0]
        return phrase(ways, rng, {"as_written": found[0], "deed": found[1]})

    def _idiom(self, found: re.Match[str]) -> str:
        pattern, ways = _idioms(self.persona)[1][(found.lastindex or 0) - 1]
        rng = random.Random(f"{self.speaker if pattern in _data()['names'] else self.seed}/{pattern}")
        said = phrase([f"[{ways}]"], rng, {"same": found[0]})
        starts = found.string[: found.start()].rstrip()[-1:] in ".!?"
        return FILTERS["cap"](said) if starts and found[0][0].isupper() and self.persona != "hurried" else said
