"""Damage that only a whole turn shows: no words, placeholders, loops, and one reasoning throughout."""

import re
from collections import Counter

from bfcl_synth.bfcl.tools import toolbox
from bfcl_synth.core.reading import words
from bfcl_synth.core.records import Rejection
from bfcl_synth.families.multi_turn.checks.played import Played
from bfcl_synth.filters.damage import NOTICE, loop_in, sentences

PLACEHOLDER = re.compile(
    r"(?:^|\n)(?:Assistant|Human): |\n\nUser: (?:\S+ ){3}|"
    r"\{\{.{0,40}?\}\}|\{%.{0,40}?%\}|\$?\{[a-z_]+\}|<[A-Za-z]+(?:[_ ][A-Za-z]+){1,3}>|\[object Object\]"
    r"|[:,$] ?\.(?!\S)|\\n|\\u[\da-f]{4}|&(?:amp|quot|lt|gt|#x?\d+);"
    r"|\[(?:(?i:insert|your|system:|placeholder)[^\[\]]{0,80}|[A-Z]+(?:_[A-Z]+)+)\](?!\()"
)


_CALL_AS_TEXT = re.compile(r"^\W*(?:functions\.)?(\w+)\((?:\w+\s*=.*|\{.*)?\)\W*$", re.MULTILINE)


_OPENER = re.compile(r"(?:(?:ok|okay|alright),? )?(?:let me|let's|i'll|i will|i need to) (?:\w+ ?){1,3}\.", re.I)
_FIGURE = re.compile(r"\d+(?:\.\d+)?")
_LISTED = re.compile(rf"(?<![\d.])({_FIGURE.pattern})(?: ?[^\s\d.,]{{1,8}})?(?=(?:, |,? and |\n)\W{{0,3}}\d)")


def says_something(played: Played) -> Rejection | None:
    content = played.reply.content.strip()
    if not any(map(str.isalnum, content)):
        return Rejection("empty_reply", "the turn ends without a word")
    for found in _CALL_AS_TEXT.finditer(played.text):
        if found[1] in toolbox(played.task.involved_classes):
            return Rejection("leaked_markup", f"the reply writes a call out as text: {found[0][:100]!r}")
    # "None." may be the answer, and "What should go in place of [ORDER_ID]?" the question.
    notice = NOTICE.fullmatch(content) if not content.lower().startswith(("none", "empty")) else None
    for found in filter(None, (notice, *PLACEHOLDER.finditer(played.text))):
        if not (played.blocked and found[0][0] == "<") and found[0].lower() not in played.given_text.lower():
            return Rejection("leaked_markup", f"the reply has the placeholder {found[0][:100]!r}")
    return None


def does_not_repeat(played: Played) -> Rejection | None:
    """What a file or a user has said twice may be quoted twice."""
    for reply in played.replies:
        said, counts = words(_without_readings(reply.content, played)), Counter(sentences(reply.content))
        repeated = [it for it, count in counts.items() if len(it) * (count - 1) >= 9]
        loops = (loop_in(said, times=3, least=5), loop_in(said, times=2, least=12), *map(" ".join, repeated))
        doubled = " ".join(next(iter(counts))) if counts and min(counts.values()) > 1 else None
        for looped in filter(None, (*loops, doubled)):
            if f"{looped} {looped}" not in " ".join(words(played.given_text.replace("\\n", " "))):
                return Rejection("repetition", f"the reply repeats {looped[:100]!r}")
    return None


def _without_readings(text: str, played: Played) -> str:
    """A list may give a figure as often as the conversation has shown it: 16.1 C, 16.1 C and 16.1 C."""
    if not _LISTED.search(text):
        return text
    said, given = (Counter(map(float, _FIGURE.findall(it))) for it in (text, played.given_text))
    return _LISTED.sub(lambda it: it[0] if said[float(it[1])] > given[float(it[1])] else "", text)


def reasons_afresh(played: Played) -> Rejection | None:
    """One text on every message is a server's notice. A model's own "Let me think." is left to the judge."""
    thoughts = [text for steps in played.steps for step in steps if (text := step.reply.thinking.strip())]
    enough = len(thoughts) >= (2 if played.turn + 1 == len(played.truth) else 3)
    if enough and len(set(thoughts)) == 1 and not _OPENER.fullmatch(thoughts[0]):
        return Rejection("bad_reasoning", f"every message has the same reasoning: {thoughts[0][:100]!r}")
    return None
