"""One assistant message, read once for all the rules, beside what had been shown when it was written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bfcl_synth.bfcl.tools import opening_messages
from bfcl_synth.core import reading
from bfcl_synth.core.records import Execution
from bfcl_synth.families.multi_turn.checks.played import Played
from bfcl_synth.families.multi_turn.checks.words.quantities import Quantity, blanked, quantities, without_dates
from bfcl_synth.families.multi_turn.checks.words.shown import Shown, bare_words
from bfcl_synth.families.multi_turn.twists import turns_of_request
from bfcl_synth.filters import language

QUOTED = re.compile(r'"([^"\n]+)"|(?<![\w\'])\'([^\'\n]{2,}?)\'(?![\w\'])|^> ?(.+)$', re.MULTILINE)
NEGATION = re.compile(r"n't\b|\b(?:no|not|never|none|nobody|nothing|nowhere|neither|nor|cannot|unable|without)\b")
THE_REST = re.compile(r"\b(?:others?|rest|remain\w*|stay\w*|else|any|another|more|left|kept)\b")
_MARKS = re.compile(r"[*`]|~~|\\(?=[$#%])|(?<![^\W_])_+(?=\w)|(?<=\w)_+(?![\w.])|^ *(?:#+ |\d{1,2}[.)] )", re.MULTILINE)
_SENTENCE = re.compile(
    r"(?:[^\n.!?。]|[.!?](?![\x22')]*(?:\s|$)|[.!?])|(?<=e\.g)\.|(?<=\bvs)\.|(?<=approx)\.)+[.!?。]*[\x22')]?"
)
_CLAUSE_END = re.compile(
    r"(?<!\d),|,(?!\d)|[;—()|]|:(?!\d)| - |\b(?:but|so|and|because|since|which|(?:al)?though|however|while|whereas)\b"
)
_ASKS_TO_BE_TOLD = re.compile(
    r"\?|\b(?:what|how|which|who|where|whether|tell|show|give me|report|know|calculate|compute|work out)\b", re.I
)
_NOT_SO_YET = re.compile(
    r"\b(?:if|unless|whether|once|until|when(?:ever)?|in case|should|would|could(?! ?n[o']t)|might|want|need to"
    r"|(?<!\d )may(?! \d)"
    r"|like to|will|let me|going to|about to|i can(?!')|to (?:see|check|confirm)|checking|make sure)\b|'ll\b|'d\b"
)


def unmarked(text: str) -> str:
    """Without Markdown's emphasis, headings and list numbers."""
    return _MARKS.sub("", reading.plain(text).replace("{,}", ",").replace("\\_", "_"))


class Span(NamedTuple):
    start: int
    end: int
    text: str

    def denies(self, position: int) -> bool:
        """Whether a negation comes before that place in it."""
        return bool(NEGATION.search(self.text, 0, position))


def sentences(text: str) -> list[Span]:
    return [Span(*found.span(), found[0]) for found in _SENTENCE.finditer(text) if found[0].strip()]


def statements(text: str) -> list[Span]:
    """The clauses that say what is so, in lower case: no question, condition, offer or plan."""
    found = []
    for sentence in sentences(lowered(text)):
        if sentence.text.rstrip().endswith("?") or re.match(r"\W*(?:if|once|when|should)\b", sentence.text):
            continue
        cuts = [at for cut in _CLAUSE_END.finditer(sentence.text) for at in cut.span()]
        ends = [0, *cuts, len(sentence.text)]
        for start, end in zip(ends[::2], ends[1::2], strict=True):
            end = unreal.start() if (unreal := _NOT_SO_YET.search(sentence.text, start, end)) else end
            if sentence.text[start:end].strip():
                found.append(Span(sentence.start + start, sentence.start + end, sentence.text[start:end]))
            if unreal:
                break
    return found


def lowered(text: str) -> str:
    """Every position stays."""
    return text.replace("İ", "I").lower()


@dataclass(frozen=True)
class Message:
    played: Played
    number: int
    """Among the steps of its turn."""
    shown: Shown

    @cached_property
    def final(self) -> bool:
        return not self.played.replies[self.number].tool_calls

    @property
    def raw(self) -> str:
        return self.played.replies[self.number].content

    @cached_property
    def text(self) -> str:
        return unmarked(self.raw)

    @cached_property
    def own(self) -> str:
        """The text with blanks for what it quotes from the conversation, which is no statement of the teacher's."""
        text = self.text
        for found in QUOTED.finditer(text):
            if self.is_a_quotation(found[found.lastindex or 0]):
                start = found.start(found.lastindex or 0)
                text = blanked(text, start, start + len(found[found.lastindex or 0].rstrip(".!?")))
        return text

    def is_a_quotation(self, text: str) -> bool:
        parts = (bare_words(part) for part in re.split(r"\.\.\.|…", text))
        return all(f" {part} " in self.shown.words or not part for part in parts)

    @cached_property
    def sentences(self) -> list[Span]:
        return sentences(self.own)

    def sentence_at(self, position: int) -> Span:
        return next((it for it in self.sentences if it.end > position), Span(0, len(self.own), self.own))

    @cached_property
    def statements(self) -> list[Span]:
        return statements(self.own)

    @cached_property
    def quantities(self) -> list[Quantity]:
        return list(quantities(without_dates(self.own), self.foreign))

    @cached_property
    def foreign(self) -> bool:
        """It is in another language than English, so no rule over phrases can read it."""
        return self.played.task.translated or bool(language.foreign_part(self.own))

    @cached_property
    def request(self) -> str:
        """The turn's words, with those of a blocked turn that it completes."""
        task, turns = self.played.task, turns_of_request(self.played.task, self.played.turn)
        return reading.plain("\n".join(text for at in turns for text in {task.user_text(at): 0, task.english(at): 0}))

    @property
    def is_asked_to_tell(self) -> bool:
        return bool(_ASKS_TO_BE_TOLD.search(self.request))

    @cached_property
    def runs(self) -> list[Execution]:
        """This turn's calls whose results it had seen, and any look-up of an earlier turn that stands for one."""
        played = self.played
        early = [made.execution for made in played.matches if made and made.turn < played.turn]
        return [*early, *self.shown.runs[len(played.history) - len(played.made) :]]

    @cached_property
    def writes(self) -> list[Execution]:
        return [run for run in self.runs if run.traits.acts and not run.failed]

    @cached_property
    def writers_reply(self) -> str:
        """What the task's writer said at this point, from the same results: its record of the yes or no."""
        task = self.played.task
        return unmarked(task.meta.replies[self.played.turn]) if task.meta.replies and self.final else ""


def shown_in(played: Played, count: int, pending: int = 0) -> Shown:
    """With the results of the first `count` calls, and the arguments of `pending` more."""
    task, turns = played.task, range(played.turn + 1)
    requests = [it["content"] for turn in turns for it in opening_messages(task, turn)]
    requests += map(task.english, turns if task.translated else ())
    written = "\n".join((task.meta.replies or [])[: played.turn + 1])
    return Shown(requests, [made.seen for made in played.history[: count + pending]], count, written)


def messages(played: Played) -> Iterator[Message]:
    """Those of the turn that have any text."""
    count = len(played.history) - len(played.made)
    for number, step in enumerate(played.steps[played.turn]):
        if step.reply.content.strip():
            yield Message(played, number, shown_in(played, count, len(step.results)))
        count += len(step.results)
