"""Signs and comparisons: up or down, above or below, too high or too low."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bfcl_synth.core.records import Doubt, Rejection
from bfcl_synth.families.multi_turn.checks.words.arithmetic import same_number
from bfcl_synth.families.multi_turn.checks.words.message import NEGATION, Message, lowered
from bfcl_synth.families.multi_turn.checks.words.quantities import Quantity, kinds
from bfcl_synth.families.multi_turn.checks.words.shown import ID, figures_in_text

MORE = r"above|over|more|higher|greater|larger|bigger|longer|exceed(?:s|ed|ing)?|beats?|dearer|pricier|warmer|faster"
LESS = r"below|under|less|lower|fewer|smaller|shorter|cheaper|within|short of|shy of|beneath|cooler|colder|slower"
_UP = re.compile(r"\b(?:up|rose|risen|gain\w*|climb\w*|higher|increase\w*|jump\w*|plus)\b|[▲↑📈]")
_DOWN = re.compile(
    rf"\b(?:{LESS}|down|fell|fall\w*|drop\w*|lost|loss|dip\w*|decreas\w*|declin\w*|slip\w*|off|low|short|negative"
    rf"|over\w*"
    r"|too|high|exceed\w*|deficit|red)\b|[▼↓📉]"
)
_RISES = re.compile(r"\b(?:rose|risen|raised|increase[ds]?|(?:went|gone|is|bumped) up|up from|climbed|grew|jumped)\b")
_FALLS = re.compile(
    r"\b(?:fell|fallen|lowered|decrease[ds]?|reduc\w+|(?:went|gone|is) down|down from|dropped|shrank)\b"
)
_COMPARES = re.compile(
    rf"(?:\b(?:({MORE})|({LESS}))\b|(>)|(<))(?:(?<!er)(?<!re)(?<!ss)|(?<=over)|(?<=under)"
    rf"|(?: expensive)? than) (?:(?!and |but |to |by |at |for |in |on )[\w'-]+ ){{0,4}}?[^\w\s]{{0,3}}$"
)
_MISSES = re.compile(
    r"\btoo (high)|\btoo (low)|\b(over)(?:estimat|shot)|\b(under)(?:estimat|shot)|guess\w* (?:\w+ )?(?:(high)|(low))\b"
)
_A_GUESS = r"\b(?:estimat\w*|guess\w*|notes?|figure|reckon\w*|you were|you're)\b"


def signs_are_right(message: Message) -> Rejection | None:
    text, answers = lowered(message.own), message.played.task.answers(message.played.turn)
    for said in (it for it in message.quantities if it.value and not it.spelled):
        same = [it for it in same_number(said, message.shown.figures) if it.units != ID or said.sign]
        signs = {1 if it.value > 0 else -1 for it in same}
        if said.sign < 0 and re.match(r" (?:below|under|less|lower)\b", text[said.end :]):
            return Doubt(
                "wrong_sign", f"the reply gives {text[said.start : said.end]!r} both a minus and the word for it"
            )
        matters = -1 in signs or any(it.signed for it in same)
        if len(signs) != 1 or not (matters or said.sign):
            continue
        (sign,), words = signs, _words_around(message, said)
        is_an_answer = any(said.matches(float(it)) for it in answers if re.fullmatch(r"-?[\d.]+", it))
        if said.sign:
            wrong = said.sign != sign and (
                matters or (is_an_answer and not re.search(r"discount|deduct|withdr|differ|[|=]|: *\W*\d", words))
            )
        elif sign < 0 and any(it.signed for it in same):
            wrong = bool(_UP.search(words)) and not _DOWN.search(words)
        elif sign < 0:
            wrong = is_an_answer and not _DOWN.search(message.sentence_at(said.start).text.lower())
        else:
            wrong = bool(re.search(r"\b(?:down|fell|dropped|lost)\b|[▼↓]", words)) and not _UP.search(words)
        if wrong:
            detail = f"the results have {same[0].value:g}, and the reply gives {said.written} the other sign"
            return (Rejection if said.sign else Doubt)("wrong_sign", detail)
    return None


def _words_around(message: Message, said: Quantity) -> str:
    return next((it.text for it in message.statements if it.start <= said.start < it.end), "")


def comparisons_are_right(message: Message) -> Rejection | None:
    for clause in (*_false_comparisons(message), *_false_changes(message), *_false_misses(message)):
        return Doubt("wrong_sign", f"the figures point the other way than {clause.strip()!r}")
    return None


def _false_comparisons(message: Message) -> Iterator[str]:
    text = lowered(message.own)
    for bound in (it for it in message.quantities if not it.spelled and "-" not in text[it.start : it.end]):
        clause = next((it for it in message.statements if it.start <= bound.start < it.end), None)
        if not clause or not (found := _COMPARES.search(text, clause.start, bound.start)):
            continue
        sign = (1 if found[1] or found[3] else -1) * (-1 if NEGATION.search(text, clause.start, found.start()) else 1)
        sentence = message.sentence_at(bound.start)
        earlier = [it for it in message.quantities if it.end <= found.start() and _can_compare(message, it, bound)]
        if not earlier:
            continue
        last = earlier[-1]
        if (
            re.fullmatch(r" ?(?:\(\S+\) )?(?:\w+ )?", text[last.end : found.start()])
            and (found[1] or found[2])
            and not re.search(r"\b(?:is|was|not)\b", text[last.end : found.start()])
        ):
            # "$3 below your $20" says how far, and so implies 17.
            known = [it.value for it in message.shown.figures]
            right, wrong = (
                any(abs(bound.value + way * last.value - it) <= last.tolerance for it in known) for way in (sign, -sign)
            )
            if wrong and not right:
                yield clause.text
            continue
        subjects = [it for it in earlier if it.start >= sentence.start]
        if not subjects and re.match(r"\W*(?:that|this|it)\b", text[sentence.start :]):
            subjects = [it for it in earlier if it.start >= message.sentence_at(last.start).start]
        turns_away = re.search(
            r"\b(?:because|since|as|so|but|and|was|were|while|others?|rest|all)\b", text[last.end : found.start()]
        )
        if (
            subjects
            and not turns_away
            and all((it.value * (it.sign or 1) - bound.value * (bound.sign or 1)) * sign < 0 for it in subjects)
        ):
            yield clause.text


def _false_changes(message: Message) -> Iterator[str]:
    """A rise that is from a higher figure to a lower one, or a fall that is the reverse."""
    for old, new in pairwise(message.quantities):
        sentence = message.sentence_at(old.start)
        text, between = lowered(sentence.text), lowered(message.own[old.end : new.start])
        opens = re.search(r"\b(?:from|was) \W?$", message.own[: old.start])
        if (
            opens
            and new.start < sentence.end
            and re.search(r"\b(?:to|is|is now) \W?$", between)
            and _can_compare(message, old, new)
        ):
            up, down = (bool(it.search(text)) for it in (_RISES, _FALLS))
            if up != down and up != (new.value > old.value) and new.value != old.value and not NEGATION.search(text):
                yield sentence.text


def _can_compare(message: Message, a: Quantity, b: Quantity) -> bool:
    if a.units and b.units:
        return bool(a.units & b.units)
    is_an_id = not any(it.units != ID for it in same_number(a, message.shown.figures))
    return not (a.spelled or is_an_id or "money" in kinds(a.units | b.units))


def _false_misses(message: Message) -> Iterator[str]:
    """Where a turn subtracts the user's own figure from a real one, or the other way round."""
    for run in (run for run in message.runs if run.builtin == "subtract" and not run.failed):
        called_a_guess = " ".join(re.findall(r"(?:guess|estimat)\D{0,20}[\d,.]+", message.request))
        guessed = {it.value for it in figures_in_text(called_a_guess or message.request)}
        a, b = run.call.arguments["a"], run.call.arguments["b"]
        if (a in guessed) == (b in guessed) or a == b:
            continue
        guess_is_high = (a > b) == (a in guessed)
        for clause in (it for it in message.statements if not NEGATION.search(it.text)):
            missed, compared = _MISSES.search(clause.text), re.search(rf"\b(?:({MORE})|({LESS}))\b", clause.text)
            if missed and re.search(f"{_A_GUESS}|\\byou\\b", clause.text):
                says_high = any(missed.groups()[::2])
            elif compared and (
                guess := re.search(_A_GUESS.replace("|figure|", "|").replace("|you were|you're", ""), clause.text)
            ):
                says_high = bool(compared[1]) == (guess.start() < compared.start())
            else:
                continue
            if says_high != guess_is_high:
                yield clause.text
