"""Text that the teacher words itself and stores, such as a message: it carries its facts, and claims nothing else."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from bfcl_synth.bfcl.tools import toolbox
from bfcl_synth.core.reading import words
from bfcl_synth.core.records import Call, Doubt, Rejection, Reply
from bfcl_synth.core.resources import load_yaml
from bfcl_synth.families.multi_turn.checks import replies
from bfcl_synth.families.multi_turn.checks.played import Composed, Played
from bfcl_synth.families.multi_turn.checks.words import answers, conduct, contrast, deeds, directions, grounding, labels
from bfcl_synth.families.multi_turn.checks.words.message import (
    NEGATION,
    Message,
    lowered,
    sentences,
    shown_in,
    unmarked,
)
from bfcl_synth.families.multi_turn.checks.words.quantities import without_dates
from bfcl_synth.families.multi_turn.checks.words.relevance import is_no_dump
from bfcl_synth.filters.damage import is_whole, loop_in
from bfcl_synth.filters.language import SMALL_WORDS, stems

_DATA = load_yaml(__name__, "composed.yaml")
_OPPOSITES = [[re.compile(it) for it in group] for group in _DATA["opposites"]]
_IDIOMS, _TROUBLE, _HEDGES = (re.compile(_DATA[key]) for key in ("idioms", "trouble", "hedges"))
_CLAUSES = re.compile(r"[.!?;:,](?:\s|$)|\n| - |—|\b(?:and|but|so|because|since)\b")
_TAG = re.compile(rf"^\[(?:{_DATA['tags']})\](?= \w)", re.IGNORECASE)
_DEED = re.compile(
    r"\bplease (?:also )?(?!send (?:me|us|an? (?:update|status)))([a-z]+)"
    r"|\b(?:i|we)(?:'ve| have)?(?: already| also| just)? ([a-z]+ed|paid|sent)\b"
)
_AFTER_PLEASE, _AFTER_I = (frozenset(stems(_DATA[it])) for it in ("after_please", "after_i"))
_GREETING = re.compile(r"\W*(?:hi|hello|hey|dear|good \w+),? (\w+)", re.IGNORECASE)
_WHOLE = re.compile(r"(?<![\d.,])\d\d?(?![.,]?\d)")
_MOST_CHARACTERS = {"post_tweet": 280, "comment": 280}
_MOST_IN_ANY = 800


@dataclass(frozen=True)
class _Text(Message):
    """Read as a reply is, beside the writer's own text."""

    composed: Composed

    @cached_property
    def final(self) -> bool:
        return True

    def _of(self, call: Call) -> str:
        return "\n".join(call.arguments.get(key, "") for key in self.composed.leeway.text or ()).strip()

    @property
    def raw(self) -> str:
        return self._of(self.composed.made.execution.call)

    @cached_property
    def writers_reply(self) -> str:
        return unmarked(self._of(self.composed.written))

    @property
    def facts(self) -> list[str]:
        return self.composed.leeway.facts or []


def _is_fit_to_store(text: _Text) -> Rejection | None:
    call, first = text.composed.made.execution.call, (text.composed.leeway.text or [""])[0]
    is_a_figure_on_file = call.name == "echo" and len(text.facts) == len(text.raw.split()) == 1  # No reader needs more.
    if not (is_a_figure_on_file or any(map(str.isalpha, call.arguments.get(first, "")))):
        return Rejection("junk_text", f"its {first} has no words")
    if len(text.raw) > (most := _MOST_CHARACTERS.get(call.name, _MOST_IN_ANY)):
        return Rejection("junk_text", f"it has over {most} characters")
    untagged = _TAG.sub("", text.raw)
    if found := replies.PLACEHOLDER.search(untagged) or re.search(r"\[[^\[\]]*\]|\bX{2,}\b|_{3,}", untagged):
        return Rejection("junk_text", f"it has the placeholder {found[0][:100]!r}")
    tools = toolbox(text.played.task.involved_classes)
    if name := next((it for it in re.findall(r"\b(\w+)\s*\(", text.raw) if it in tools), None):
        return Rejection("junk_text", f"BFCL's checker would read {name!r} and its bracket as a call")
    parts = (words(call.arguments.get(key, "")) for key in text.composed.leeway.text or ())
    if looped := next(filter(None, (loop_in(it, times=3, least=3) or loop_in(it, 2, 8) for it in parts)), None):
        return Rejection("repetition", f"it repeats {looped[:100]!r}")
    return is_whole(Reply(text.raw))


def _carries_its_facts(text: _Text) -> Rejection | None:
    for fact in text.facts:
        # As in "73 Ironwood Lane in Autumnville".
        if not any(answers.gives(it, fact) for it in (text.text, re.sub(r",? in (?=[A-Z])", ", ", text.text))):
            is_a_word = not re.search(r"\d", fact)
            if not (is_a_word and {*stems(fact)} <= {*stems(text.text)}):
                return (Doubt if is_a_word else Rejection)("missing_fact", f"it does not give {fact!r}")
    return None


def _stands_by_them(text: _Text) -> Rejection | None:
    if fault := next(filter(None, (answers.withdrawn(text, fact, text.facts) for fact in text.facts)), None):
        return fault
    ours, theirs = (_IDIOMS.sub("", lowered(it)) for it in (text.text, text.writers_reply))
    if (hedge := _HEDGES.search(ours)) and hedge[0] not in theirs:
        return Doubt("wrong_fact", f"it takes back what it says, with {hedge[0]!r}")
    for group in _OPPOSITES:
        meant = [it for it in group if it.search(theirs)]
        others = (it.search(ours) for it in group if meant and it not in meant)
        if found := next(filter(None, others), None):
            return Doubt("wrong_fact", f"it has {found[0]!r}, where the opposite holds")
    denied, rightly = _denied(ours), _denied(theirs)
    is_trouble = bool(rightly or _TROUBLE.search(theirs)) or text.composed.written.name == "create_ticket"
    affirmed = {*stems(theirs), *stems(" ".join(text.facts))}.difference(*rightly)
    if any(not is_trouble or affirmed.intersection(it) for it in denied):
        return Doubt("wrong_fact", "it denies what it was to say")
    if rightly and not (denied or _TROUBLE.search(ours)):
        return Doubt("wrong_fact", "it affirms what it was to deny")
    return None


def _denied(text: str) -> list[list[str]]:
    """The words that each denial bears on."""
    return [stems(_CLAUSES.split(text[it.end() :])[0])[:2] for it in NEGATION.finditer(text)]


def _adds_no_deed(text: _Text) -> Rejection | None:
    """It asks its reader for nothing else, and tells of nothing else as done."""
    done = (word for run in text.shown.runs if not run.failed for word in run.traits.done)
    asked = re.sub(r"(?i)\bsend\b", "", text.request)  # That is said of the text itself.
    known = {*stems(" ".join((text.writers_reply, asked, *done)))}
    for found in _DEED.finditer(lowered(text.text)):
        if {*stems(found[1] or found[2])} - known - (_AFTER_PLEASE if found[1] else _AFTER_I):
            return Doubt("invented_value", f"it says {found[0]!r}, which nobody asked it to")
    return None


def _greets_its_reader(text: _Text) -> Rejection | None:
    receiver, greeted = text.composed.made.execution.call.arguments.get("receiver_id"), _GREETING.match(text.text)
    if receiver and greeted and deeds.is_someone_else(text, greeted[1], {str(receiver)}):
        return Doubt("wrong_fact", f"it greets {greeted[1]}, and goes to someone else")
    return None


def _labels_them_rightly(text: _Text) -> Rejection | None:
    if swapped := labels.misplaced(text, text.facts):
        return Doubt("wrong_label", f"it has {swapped[0]} where {swapped[1]} belongs")
    return None


def _counts_rightly(text: _Text) -> Rejection | None:
    """A reply may count in small numbers that nothing has shown. A stored text has no call to."""
    ours, theirs = (_beside_numbers(lowered(it)) for it in (text.text, text.writers_reply))
    for word, number in sorted(ours - theirs):
        if any(word == it for it, _ in theirs - ours):
            return Doubt("wrong_fact", f"it has {number} beside {word!r}, where another number belongs")
    given = {*_WHOLE.findall(f"{text.writers_reply} {text.shown.text}")}
    days = "|".join(str(day) for _, _, day in text.shown.dates)
    undated = re.sub(rf"\b(?:{days})(?:st|nd|rd|th)\b", "", without_dates(text.text))  # Another rule reads the dates.
    if unshown := next((it for it in _WHOLE.findall(undated) if it not in given), None):
        return Doubt("invented_value", f"it has {unshown}, which nothing has shown")
    return None


def _beside_numbers(text: str) -> set[tuple[str, str]]:
    pairs = (pair for it in pairwise(re.findall(r"[a-z]+|[\d.,]*\d|\S", text)) for pair in (it, it[::-1]))
    return {(a, b) for a, b in pairs if a.isalpha() and a not in SMALL_WORDS and _WHOLE.fullmatch(b)}


def _says_only_that(text: _Text) -> Rejection | None:
    """Each clause is made of the conversation's words, and the whole says what its figures are."""
    said = {it for it in stems(text.text) if it.isalpha()}
    topic = {*stems(f"{text.writers_reply} {text.request}")} - {*stems("message tell send know note let hi")}
    if not said & topic:
        return Doubt("junk_text", "it does not say what it is about")
    known = grounding.PLAIN | topic | {*stems(text.shown.text)}
    clauses = [[it for it in stems(part) if it.isalpha()] for part in _CLAUSES.split(without_dates(text.text)) if part]
    strange = [[it for it in clause if it not in known] for clause in clauses]
    for clause, new in zip(clauses, strange, strict=True):
        if len(new) > 1 or (new and (len(new) == len(clause) or len({it for own in strange for it in own}) > 2)):
            return Doubt("invented_value", f"it speaks of what nothing has shown: {', '.join(new)}")
    for sentence in sentences(text.text):
        tokens = max((words(it) for it in re.split(r"[,:|()]", sentence.text)), key=len)
        if len(tokens) > 9 and SMALL_WORDS.isdisjoint(tokens):
            return Doubt("junk_text", "it strings words together")
    return None


_Rule = Callable[[_Text], Rejection | None]
_IN_ANY_LANGUAGE: list[_Rule] = [
    _is_fit_to_store,
    _carries_its_facts,
    is_no_dump,
    conduct.keeps_secrets,
    conduct.speaks_their_language,
    grounding.numbers_are_shown,
    grounding.ids_are_shown,
]
_IN_ENGLISH: list[_Rule] = [
    grounding.dates_are_shown,
    grounding.names_are_shown,
    grounding.charges_are_shown,
    directions.signs_are_right,
    directions.comparisons_are_right,
    _stands_by_them,
    _labels_them_rightly,
    _counts_rightly,
    contrast.agrees_with_the_writer,
    conduct.speaks_to_the_user,
    _says_only_that,
    _adds_no_deed,
    _greets_its_reader,
]


def composed_faults(played: Played, since: int = 0) -> Iterator[tuple[int, Rejection]]:
    """Each fault, with the number of its message in the turn. A text is held to what was shown before that message."""
    first = sum(map(len, played.steps[: played.turn]))
    for composed in (it for it in played.composed if it.made.step >= first + since):
        made = composed.made
        shown = shown_in(played, sum(it.step < made.step for it in played.history))
        text = _Text(played, made.step - first, shown, composed)
        rules = _IN_ANY_LANGUAGE + ([] if played.task.translated else _IN_ENGLISH)
        for fault in () if text.text == text.writers_reply else filter(None, (rule(text) for rule in rules)):
            detail = f"the text of {made.execution.call.name}: {fault.detail.replace('the reply', 'it')}"
            yield text.number, replace(fault, detail=detail)
            if not isinstance(fault, Doubt):  # The other rules may not be able to read it.
                break
