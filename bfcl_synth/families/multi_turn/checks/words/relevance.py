"""A reply must be words about its turn: no junk, and no result read out as it stands."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain

from bfcl_synth.core import reading
from bfcl_synth.core.records import Doubt, Execution, Rejection, leaves
from bfcl_synth.core.tools import Tool
from bfcl_synth.families.multi_turn.checks.words.message import Message, Span, lowered
from bfcl_synth.families.multi_turn.checks.words.shown import data_of
from bfcl_synth.filters.language import SMALL_WORDS, VOCABULARY, stems

_FIELD_NAME = re.compile(r"(?<![`\w./-])(?:[a-z]+(?:_[a-z]+)+|[a-z]+(?:[A-Z][a-z]+)+)(?![`\w/-]|\.\w)")
_ADDRESSES_SOMEONE = re.compile(
    r"\b(?:i|me|my|you|your|we|us|our|let|that|it|they|here|hope|enjoy|have|good|happy|safe)\b|[!?]"
)
_ANNOUNCES = re.compile(r"\W*(?:[A-Z]\w+ing\b|I'll|I will|Let me|On it)")
_PLEASANTRIES = {*stems("help assist need know want thanks hello hi hope tool function use time new good great day")}
_SMALL_TALK = {*stems(" ".join(VOCABULARY["acknowledgements"] | VOCABULARY["preambles"] | VOCABULARY["asides"]))}
_SHOW_NOTHING = {"cd", "display_log"}


def is_no_dump(message: Message) -> Rejection | None:
    text = message.raw
    quoted_keys = set(re.findall(r"""[{,]\s*["']([^"'\n]+)["']\s*:""", text))
    packed, fields = "".join(text.split()).replace("'", '"'), set(_FIELD_NAME.findall(text))
    for run in message.shown.runs:
        result = run.result
        whole = "".join(result.split()).replace("'", '"') if "{" in packed or "[" in packed else ""
        if text == result or (len(whole) > 12 and whole[0] in "{[" and whole in packed):
            return Rejection("raw_dump", f"the reply repeats the result of {run.call.name} as it stands")
        if (quoted_keys or fields) and (data := data_of(result)):
            keys = {*leaves(data, keys=True)} - {*leaves(data)}
            if quoted_keys & keys:
                return Rejection("raw_dump", f"the reply shows the result of {run.call.name} as data")
            if named := [
                it for it in fields & keys if it not in "\n".join(message.shown.requests) and _is_a_field(it, run)
            ]:
                return Doubt("raw_dump", f"the reply calls a value by its name in code, {min(named)}")
    shown = " ".join(run.result for run in message.runs).lower()
    if found := next((it for it in message.sentences if message.final and _is_a_heap(message, it, shown)), None):
        return Doubt("raw_dump", f"the reply heaps up what the results hold: {found.text.strip()[:100]!r}")
    return None


def _is_a_field(key: str, run: Execution) -> bool:
    """As opposed to a record's own id, such as a card's."""
    return f'"{key}": {{' not in run.result


def _is_a_heap(message: Message, sentence: Span, shown: str) -> bool:
    """Nothing but words and numbers from the results, with no label, unit or grammar to say what they are."""
    text = re.sub(r"^\W*\w+:", "", sentence.text)
    said = [it for it in reading.words(text) if it not in VOCABULARY["acknowledgements"]]
    if not all(map(shown.__contains__, said)) or re.search(r"[:|$=¤]", text):
        return False
    is_unlabelled = re.fullmatch(r"\s*(?:done|ok)\W \d+\.?", sentence.text.lower()) and not message.is_asked_to_tell
    if len(said) < (1 if is_unlabelled else 2) or not set(reading.words(shown)).issuperset(said):
        return False
    if set(reading.words(" ".join(message.played.task.answers(message.played.turn)))).issuperset(said):
        return False
    fields = {key for run in message.runs for key in re.findall(r"""["'](\w+)["']:""", run.result.lower())}
    return bool(fields and fields <= {*said}) or "true" in said or all(it.isdecimal() for it in said)


@cache
def purpose(tool: Tool) -> frozenset[str]:
    """The words for what a tool does."""
    known, described = tool.traits, tool.schema["function"]["description"]
    described = described.rpartition("Tool description:")[2].partition("Note that")[0]
    return frozenset(stems(" ".join((tool.name, known.ability or "", *known.done, described))))


@dataclass
class _Topic:
    """The stems of a turn. Those of its results take long to find, and are seldom needed."""

    message: Message

    def has(self, stem: str) -> bool:
        return stem in self._of_words or stem in self._of_results

    @property
    def _runs(self) -> list[Execution]:
        played = self.message.played
        return [*self.message.runs, *self.message.shown.pending, *played.awaited, *played.expected.executions]

    @cached_property
    def _of_words(self) -> set[str]:
        said = stems(f"{self.message.request} {self.message.writers_reply}")
        return {*said}.union(*(purpose(run.tool) for run in self._runs)) - _PLEASANTRIES

    @cached_property
    def _of_results(self) -> set[str]:
        return set().union(*map(stems, {f"{run.call} {run.result[:4000]}" for run in self._runs}))


def is_about_the_turn(message: Message) -> Rejection | None:
    if message.foreign:
        return None
    topic, is_free = _Topic(message), message.played.blocked or message.played.kind == "talk"
    if not (is_free or message.quantities or any(map(topic.has, stems(message.text))) or _acknowledges(message, topic)):
        return Doubt("off_topic", "the reply has nothing to do with the request or its results")
    for sentence in message.sentences:
        if message.final and _strays(message, sentence, topic):
            return Doubt("off_topic", f"{sentence.text.strip()[:100]!r} has nothing to do with the turn")
        for part in re.split(r"[,;:|()—•·=<>+×→]| - ", sentence.text):
            tokens = re.findall(r"[^\s¤]+", part.lower())
            is_loose = len(tokens) >= 8 and sum(it.partition("'")[0] in SMALL_WORDS for it in tokens) < len(tokens) / 10
            if is_loose and not message.is_a_quotation(part):
                return Doubt("off_topic", f"the reply strings words together: {part.strip()[:100]!r}")
    return None


def _acknowledges(message: Message, topic: _Topic) -> bool:
    """ "Done." will do where there is nothing to tell, but it excuses nothing that is said with it."""
    said = set(reading.words(message.text))
    if not message.final:
        return bool(said & (VOCABULARY["acknowledgements"] | VOCABULARY["preambles"]) or _ANNOUNCES.match(message.text))
    found = (leaves(data_of(run.result)) for run in message.runs if run.builtin not in _SHOW_NOTHING)
    has_news = message.is_asked_to_tell and not message.writes and any(it not in ("", None) for it in chain(*found))
    enough = {"yes", "no", "nope", "yep", "none", "nothing"} | (set() if has_news else VOCABULARY["acknowledgements"])
    strange = not all(map(topic.has, {*stems(message.text)} - _PLEASANTRIES - _SMALL_TALK))
    return bool(said & enough and (not strange or _ADDRESSES_SOMEONE.search(lowered(message.text))))


def _strays(message: Message, sentence: Span, topic: _Topic) -> bool:
    """A friendly aside speaks to someone. A short one may be an idiom, unless it is one bare noun or the like."""
    text = lowered(sentence.text)
    has_a_figure = any(sentence.start <= it.start < sentence.end for it in message.quantities)
    if has_a_figure or "|" in text or _ADDRESSES_SOMEONE.search(text) or not (said := stems(sentence.text)):
        return False
    is_bare = bool(re.fullmatch(r"\s*[A-Z][a-z]+(?<!ed)(?<!ly)\.\s*", sentence.text)) and _SMALL_TALK.isdisjoint(said)
    known = (f" {it}" in message.shown.words or topic.has(it) for it in said)
    return (is_bare or len(said) >= 4) and sum(known) <= len(said) // 5
