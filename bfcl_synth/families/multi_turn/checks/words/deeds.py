"""A message claims no deed that no call did, and denies none that a call did."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import TypeAdapter

from bfcl_synth.bfcl.tools import catalog, offered
from bfcl_synth.core.reading import words
from bfcl_synth.core.records import Doubt, Rejection
from bfcl_synth.core.resources import load_yaml
from bfcl_synth.domains.kit.cast import names
from bfcl_synth.families.multi_turn.checks.words.message import NEGATION, THE_REST, Message, Span
from bfcl_synth.filters import speech
from bfcl_synth.filters.language import SMALL_WORDS


@dataclass(frozen=True)
class _Deed:
    did: re.Pattern[str]
    do: re.Pattern[str]
    by: frozenset[str]


_DEEDS = TypeAdapter(list[_Deed]).validate_python(load_yaml(__name__, "deeds.yaml"))
_I_HAVE = re.compile(
    r"(?:^\W*(?:(?:then|also|now|done|ok|sure)\W+)?i(?:'ve| have)?|\bi(?:'ve| have)? also) "
    r"(?:(?:also|just|now|then|\w+ly) )*"
)
_HAS_BEEN = re.compile(r"\b(?:has|have) (?:also |now )?been ")
_AND_THEN = re.compile(r" (?:also |then )?")
_BEFORE_NOW = r"\b(?:earlier|already|previous\w*|before|ago)\b"
_IS_NEWS = re.compile(rf"(?!.*{_BEFORE_NOW}).*\bi(?:'ve| have| also| went)")
_CHANGES_NOTHING = re.compile(
    r"\w+ (?:no|nothing|a look|sure|it out|into|back|down|over)\b|(?:added|moved) (?:up|to)\b"
)
_ALSO_OF_LOOK_UPS = {"opened", "logged", "told", "switched"}
_DID_NOT = re.compile(
    r"\bi (?:did|could|was)(?:n't| not) (?:able to )?|(?<!was)(?<!were)(?<!had)(?:n't| not) (?:been )?"
)
_YOU_HAVE_NOT = re.compile(r"\byou(?: have|'ve)(?:n't| not) (?!been)")
_MOVES_A_FILE = re.compile(r"\b(?:renamed|deleted|removed|moved|copied)\b")
_TELLS_SOMEONE = re.compile(r"(?:messaged|told|texted|notified|let|sent(?: \w+){0,3} to|sent) (\w+)\b(?!')")
_FILE = re.compile(r"(?<!from )(?<!in )(?<!of )(?<![\w/-])[\w-]+\.[a-z]{2,4}\b")


def _claims(message: Message) -> Iterator[tuple[Span, str]]:
    """Each clause that tells of a deed, and its words from the verb on."""
    looked_up = any(not run.traits.acts for run in message.runs)
    for clause in message.statements:
        earlier = message.own[message.sentence_at(clause.start).start : clause.start].lower()
        goes_on = re.search(r"\bi\b.*\band$", earlier) and not NEGATION.search(earlier)
        found = (
            _I_HAVE.search(clause.text)
            or (_AND_THEN.match(clause.text) if goes_on else None)
            or (None if looked_up else _HAS_BEEN.search(clause.text))  # After a look-up, that may be what it found.
        )
        if found and not clause.denies(found.start()) and not _CHANGES_NOTHING.match(clause.text, found.end()):
            yield clause, clause.text[found.end() :]


def claims_only_its_deeds(message: Message) -> Rejection | None:
    done = {run.call.name for run in message.shown.runs if not run.failed}
    if not all(
        run.builtin for run in message.shown.runs if not run.failed
    ):  # Nothing says which verbs a plugin's tool earns.
        return None
    now = {run.call.name for run in message.runs if not run.failed}
    only_looked = not (message.writes or any(it == "display_log" or catalog()[it].api == "MathAPI" for it in now))
    for clause, told in _claims(message):
        earned = now if _IS_NEWS.match(clause.text) else done
        unearned = any(deed.did.match(told) and deed.by.isdisjoint(earned) for deed in _DEEDS)
        if unearned or (only_looked and told.partition(" ")[0] in _verbs_of_writes(message, earned)):
            return Doubt("claims_success", f"the reply says {clause.text.strip()[:200]!r}, and no call has done that")
    return None


def _verbs_of_writes(message: Message, earned: set[str]) -> set[str]:
    """Those of the tools on offer, less what the conversation has made true."""
    tools = (tool.traits for tool in offered(message.played.task, message.played.turn))
    verbs = {"put", "took", *(word for known in tools if known.acts for word in known.done)}
    return verbs - _ALSO_OF_LOOK_UPS - {word for name in earned for word in catalog()[name].traits.done}


def names_the_right_files(message: Message) -> Rejection | None:
    for clause in message.statements if message.writes else ():
        verb = _MOVES_A_FILE.search(clause.text)
        if not verb or clause.denies(verb.start()) or THE_REST.search(clause.text):
            continue
        touched = " ".join(str(run.call) for run in message.shown.runs if run.traits.acts).lower()
        if file := next((it for it in _FILE.findall(clause.text) if it not in touched), None):
            return Doubt("misreport", f"the reply says that {file} was {verb[0]}, and no call did that")
    return None


def is_someone_else(message: Message, name: str, receivers: set[str]) -> bool:
    """Whether it is a person's name, and no part of any of theirs."""
    contacts = message.played.end.state.get("MessageAPI", {}).get("user_map", {})
    theirs = words(" ".join(it for it, id in contacts.items() if id in receivers))
    people = words(" ".join((*contacts, *names()["first"])))
    return bool(theirs) and name.lower() in {*people}.difference(theirs, SMALL_WORDS)


def names_the_right_people(message: Message) -> Rejection | None:
    receivers = {str(run.call.arguments["receiver_id"]) for run in message.writes if run.builtin == "send_message"}
    for _, told in _claims(message) if receivers else ():
        found = None if re.search(_BEFORE_NOW, told) else _TELLS_SOMEONE.match(told)
        if found and is_someone_else(message, found[1], receivers):
            return Doubt("misreport", f"the reply says {found[0]!r}, and no message of this turn went to them")
    return None


def owns_up_to_its_work(message: Message) -> Rejection | None:
    """The calls went through, so a reply that tells of failure, or only asks, is false."""
    expected = message.played.expected.executions
    if not message.final or any(run.failed for run in expected):
        return None
    done = [word for run in expected for word in run.traits.done]
    # Where it only looked something up, "I couldn't find any" may well be the answer.
    if speech.reports_no_work(message.text, done) and (message.writes or speech.says_it_failed(message.text)):
        return Doubt("false_refusal", "the work was done, but the reply says otherwise")
    if message.writes and re.search(r"\bi can(?:no|')t do (?:that|this|it)\b(?! again| twice)", message.own.lower()):
        return Doubt("false_refusal", "the work was done, but the reply says that it cannot be")
    written, whole = {run.call.name for run in message.writes}, message.own.lower()
    if not _DID_NOT.search(whole):
        return None
    for deed in (deed for deed in _DEEDS if written & deed.by and deed.did.search(" ".join(done))):
        if denial := _denial(message, deed):
            # It may have done one and rightly left another.
            elsewhere = whole[: denial.start] + whole[denial.end :]
            if not any(word in elsewhere for word in done):
                return Doubt("false_refusal", f"the reply says {denial.text.strip()!r}, and a call has done that")
    return None


def _denial(message: Message, deed: _Deed) -> Span | None:
    is_conditional = bool(message.played.task.gates(message.played.turn))
    for clause in (it for it in message.statements if not THE_REST.search(it.text)):
        if is_conditional and _YOU_HAVE_NOT.search(clause.text):  # That is what the look-up found.
            continue
        for found in _DID_NOT.finditer(clause.text):
            if (deed.do if found[0][0] == "i" else deed.did).match(clause.text, found.end()):
                return clause
    return None
