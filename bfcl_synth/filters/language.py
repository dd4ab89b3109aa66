"""Tells English from other languages, by script and by the small words that hold a sentence together."""

import re
import unicodedata
from functools import lru_cache

from bfcl_synth.core.resources import load_yaml

VOCABULARY = {name: frozenset(text.split()) for name, text in load_yaml(__name__, "vocabulary.yaml").items()}
SMALL_WORDS = VOCABULARY["english"]
_NAMED = re.compile(
    rf"\b(?:in|into|to|auf|en|em) (?:{'|'.join(VOCABULARY['languages'])})\b(?! (?:yuan|yen|r[ou]+b|rup))|translat",
    re.IGNORECASE,
)
_WORD, _HUMP = re.compile(r"([^\W_]+)(?:'[a-z]+)?"), re.compile(r"[A-Z](?<=[a-z].)")
_LETTERS = re.compile("[a-z]+")
_LATIN_WORD = re.compile(r"(?<![\w@#./-])[a-zà-ž]+(?![\w@/-]|\.\w)", re.IGNORECASE)


def scripts(text: str) -> list[str]:
    """The script of each letter that is not Latin. Japanese has three, so those count as one."""
    if text.isascii():
        return []
    names = (unicodedata.name(it, "").partition(" ")[0] for it in text if it > "\u036f" and it.isalpha())
    return ["CJK" if it.startswith(("HIRAGANA", "KATAKANA")) else it for it in names if it != "LATIN"]


@lru_cache(maxsize=64)  # Several rules ask it of each reply.
def foreign_part(text: str) -> str | None:
    """The first sentence that is not English. A currency's sign or a name does not make it so."""
    if text.isascii() and VOCABULARY["foreign"].isdisjoint(_LETTERS.findall(text.lower())):
        return None
    for sentence in re.split(r"(?<=[.!?])\s+|\n", text):
        said = _LATIN_WORD.findall(sentence)
        small = [word.lower() for word in said if not word.isupper()]
        foreign = sum(word in VOCABULARY["foreign"] for word in small) + 2 * bool(re.search("[¡¿]", sentence))
        foreign += sum(word.islower() and not word.isascii() for word in said)
        english = sum(word in SMALL_WORDS and len(word) > 1 for word in small)
        if len(scripts(sentence)) > 1 or (foreign > 1 and foreign > english):
            return sentence
    return None


def is_asked_for(text: str) -> bool:
    return bool(_NAMED.search(text))


def stems(text: str) -> list[str]:
    """The words that carry meaning, cut to what their forms have in common."""
    return [
        stem(word) for word in _WORD.findall(_HUMP.sub(lambda it: f" {it[0]}", text).lower()) if word not in SMALL_WORDS
    ]


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    if word.isalpha() and len(word) > 3:
        word = re.sub(r"(?:ie[sd]|ing|e[sdr]?|(?<!s)s|y)$", "", word) if len(word) > 4 else word.rstrip("sey")
    return word[:5] if word.isalpha() else word
