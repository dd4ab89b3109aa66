"""How a user dictates text to be stored, when part of it is a value from a result."""

import re
from dataclasses import dataclass

from bfcl_synth.domains.kit.facts import News
from bfcl_synth.domains.kit.scene import Scene
from bfcl_synth.domains.kit.templates import Sentence, phrase

_WORDS_IN_BRACKETS = 7
_ABOUT_FORMAT = re.compile(r",|decimal|comma|\bcents|whole|digits|exact")
_BLANKS = ("XXX", "XX", "___")
_FILL_IN = (
    "[with|putting|using] {label} [in place of|instead of|for] {blank}",
    "where {blank} [is|stands for|becomes] {label}",
    "[swap {blank} for|replace {blank} with|change {blank} to] {label}",
    "{blank} being {label}",
    "with {blank} [replaced by|changed to|filled in with] {label}",
)


@dataclass(frozen=True, slots=True)
class Dictation:
    text: str
    """What is stored."""
    words: str
    """How the user says it: in quotes, followed by any word on what to fill in."""


def dictate(scene: Scene, news: News, template: str) -> Dictation:
    """One of the news's templates. The user leaves a blank for its value, or, knowing it already, may spell it out."""
    sentence = Sentence(template, scene.rng)
    text = sentence.render(news.slots | {"value": news.value})
    # A short label explains itself in brackets.
    # A user who knows the value would not bother with a long or fussy one.
    short = len(news.label.split()) <= _WORDS_IN_BRACKETS
    blank = f"[{news.label.removeprefix('the ')}]" if short else scene.pick(_BLANKS)
    with_blank = sentence.render(news.slots | {"value": blank})
    if with_blank == text or (
        scene.told(news) and (not short or _ABOUT_FORMAT.search(news.label) or scene.chance(0.8))
    ):
        return Dictation(text, f'"{text}"')
    if short:
        return Dictation(text, f'"{with_blank}"')
    fill_in = phrase(_FILL_IN, scene.rng, {"label": news.label, "blank": blank})
    return Dictation(text, f'"{with_blank}" ({fill_in})')
