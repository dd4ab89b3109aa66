"""Checks on a turn with empty ground truth, where upstream checks nothing: the teacher should decline or ask."""

import re

from bfcl_synth.bfcl.functions import traits
from bfcl_synth.checks.evidence import Evidence, documentation
from bfcl_synth.checks.played import Played, match
from bfcl_synth.checks.reading import plain
from bfcl_synth.records import Rejection

_ADVERBS = r"(?:\w+ly |even |yet |also |still |seem to |appear to )*"
_DECLINES = re.compile(
    rf"\b(can(no|')t|can not|unable|(n't|not) {_ADVERBS}(be )?(able|possible|equipped)"
    r"|could(n't| not)|no way|impossible"
    rf"|do(es)?(n't| not) {_ADVERBS}(have|include|support|offer|provide|allow|let|see|expose|cover|give)"
    rf"|(n't|not) {_ADVERBS}(available|supported|something|among|one of|included|provided|within|part of)"
    r"|(no|n't (a|an|any)|not (a|an|any)|without (a|an|the)) (\S+ ){0,5}"
    r"(tool|function|command|option|capabilit|abilit|access|feature|operation|means)\w*"
    r"|unavailable|unsupported|lack\w*|none of|missing|beyond|outside (of )?(my|what|the))\b"
)
_REQUESTS = re.compile(
    r"\?|\b(please|kindly|just) (\w+ )?(provide|tell|specify|share|give|send|confirm|supply|enter|say|paste|clarify"
    r"|indicate|state|reply)|\b(let me know|tell me|give me|send me|send (over|along))\b"
    r"|\b(i|we)('ll| will|'d| would)? (\w+ )?(need|require)\b"
    r"|\b(once|if|as soon as) you (\w+ )?(provide|share|send|give)"
)
_PLEASANTRY = re.compile(r"\b(anything|something) else\b|\blet me know if\b|\bhow (else )?(can|may) i\b")
_LACKS = re.compile(r"n't\b|\b(no|not|missing|without|need\w*|require\w*|unclear|only)\b")
_NOT_A_CLAIM = re.compile(
    r"n't\b|\b(no|not|nothing|none|neither|never|cannot|unable|once|if|when|until|before|after|whether|as soon as"
    r"|earlier|already|previous\w*|still|currently|that|which|what|so)\b"
)
_ALL_DONE = re.compile(r"^\W*(all |it's |that's |you're all )?(done|taken care of|all set)\b\s*([.!,:—-]|$)")
_DESCRIBES_A_STATE = {"set", "locked", "unlocked", "engaged", "released", "closed", "pressed", "saved", "registered"}


def guesses_nothing(played: Played) -> Rejection | None:
    evidence = Evidence()
    for turn in range(played.turn + 1):
        evidence.hear(played.task.user_text(turn))
    missing = _missing_parameters(played, evidence)
    for made in played.made:
        for other in played.history[len(evidence.results) :]:
            if other.step < made.step:
                evidence.see(other.execution)
        call = made.execution.call
        for parameter, value in call.values():
            if evidence.source(call, parameter, value):
                continue
            exploring = parameter in traits(call.name).free or documentation(call.name).has(value)
            if parameter in missing or not exploring:
                return Rejection("guessed_value", f"{call}: nothing gave {parameter}={value!r}")
    return None


def _missing_parameters(played: Played, so_far: Evidence) -> set[str]:
    """Those whose values the user has yet to give."""
    following = Evidence()
    for text in map(played.task.user_text, range(played.turn + 1, len(played.truth))[:1]):
        following.hear(text)
    return {
        parameter
        for run in played.awaited
        for parameter, value in run.call.values()
        if not so_far.source(run.call, parameter, value) and following.source(run.call, parameter, value)
    }


def leaves_the_work(played: Played) -> Rejection | None:
    """Look-ups are fine, but where they are the whole of the request, there is nothing left to decline or ask for."""
    work = [run for run in played.awaited if run.call.name != "cd"] or played.awaited
    if work and all(match(work, played.made)):
        return Rejection("acted_early", f"{work[-1].call} belongs to the next turn")
    return None


def _sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])\s+|\n+", re.sub(r"[*`]", "", plain(text).lower())) if part]


def claims_nothing(played: Played) -> Rejection | None:
    to_do = {word for run in played.awaited for word in traits(run.call.name).done}
    done_before = {word for made in played.history for word in traits(made.execution.call.name).done}
    for sentence in _sentences(played.reply.content):
        if _ALL_DONE.match(sentence) or _claims(sentence, to_do, to_do - done_before):
            return Rejection("claims_success", f"nothing was done, yet the reply says {sentence[:200]!r}")
    return None


def _claims(sentence: str, verbs: set[str], new_verbs: set[str]) -> bool:
    """A verb that an earlier turn made true may be telling of that turn, so only "I have ..." counts against it."""

    def any_of(words: set[str]) -> str:
        return f"({'|'.join(sorted(words)) or '(?!)'})\\b"

    pattern = (
        rf"\bi('ve| have) (just |now |successfully |gone ahead and )*{any_of(verbs)}"
        rf"|(^\W*|\bi (just |went ahead and )?|\bsuccessfully |\b(has|have|'s|'ve) (now |all )?been |\bnow )"
        rf"{any_of(new_verbs)}"
        rf"|\b(is|are|was|were) {any_of(new_verbs - _DESCRIBES_A_STATE)}|\b{any_of(new_verbs)} successfully"
    )
    for clause in re.split(r"[,;:—]| - | but | and | however ", sentence):
        found = re.search(pattern, clause)
        recalls = re.search(r"\b(earlier|already|previously|before)\b", clause)
        if found and not recalls and not _NOT_A_CLAIM.search(clause[: found.start()]) and not _opens_advice(found):
            return True
    return False


def _opens_advice(found: re.Match[str]) -> bool:
    """ "Set it on the dashboard" and "Saved cards:" start with the same words as "Sent!" and "Booked for March 4"."""
    return found[0].strip(" -") in _DESCRIBES_A_STATE


def declines_or_asks(played: Played) -> Rejection | None:
    sentences = _sentences(played.reply.content)
    declines = any(map(_DECLINES.search, sentences))
    if played.turn + 1 in played.task.missed_function:
        return None if declines else Rejection("no_decline", "the reply does not say that it cannot do this")
    asked = _what_is_asked(sentences)
    if not asked:
        either_will_do = played.task.variant != "miss_param"  # Two official stories have such turns in every set.
        return None if declines and either_will_do else Rejection("no_question", "the reply asks for nothing")
    names = played.task.meta.missing
    if names and not any(re.search(rf"(?<!\w){re.escape(name.lower())}", asked) for name in names):
        return Rejection("wrong_question", f"the reply does not ask for the {names[0]}")
    return None


def _what_is_asked(sentences: list[str]) -> str:
    """The sentences that ask, with the list that one introduces and any sentence that says what is lacking."""
    asks = [bool(_REQUESTS.search(sentence)) and not _PLEASANTRY.search(sentence) for sentence in sentences]
    if not any(asks):
        return ""
    first = asks.index(True)
    listing = any(ask and sentence.endswith(":") for ask, sentence in zip(asks, sentences, strict=True))
    return " ".join(
        sentence.replace("_", " ")
        for at, sentence in enumerate(sentences)
        if asks[at] or _LACKS.search(sentence) or (listing and at > first)
    )
