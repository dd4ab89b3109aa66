import random
import re
from contextlib import suppress

import pytest

from bfcl_synth.core.reading import words
from bfcl_synth.core.records import leaves
from bfcl_synth.domains import DOMAIN_NAMES, domain
from bfcl_synth.domains.kit import voice
from bfcl_synth.domains.kit.cast import names
from bfcl_synth.domains.kit.scene import Derailed
from bfcl_synth.domains.kit.templates import Sentence, parse
from bfcl_synth.domains.kit.wording import PERSONAS
from bfcl_synth.families.config import WriterConfig
from bfcl_synth.families.multi_turn.writing import narration
from bfcl_synth.families.multi_turn.writing.planner import draw_story, leads
from tests.support.tasks import VARIANTS, official


@pytest.mark.parametrize("name", DOMAIN_NAMES)
def test_every_move_has_well_formed_words_for_every_persona_and_a_reply(name):
    wording = domain(name).wording
    for move in domain(name).moves:
        phrasing = wording.lines[move.name]
        assert phrasing.reply, move.name
        assert all(phrasing.by(persona) for persona in PERSONAS), move.name
    for text in leaves(wording.model_dump()):
        if isinstance(text, str):
            parse(text)  # It raises for a malformed template.


def test_a_sentence_keeps_its_choices_when_a_slot_is_taken_away():
    sentence = Sentence("[Book|Get|Grab|Reserve] {n:#seat}<day? for {day:date}>.", random.Random(1))
    slots = {"n": 2, "day": "2031-03-01", "date_style": "{month} {nth}"}
    assert sentence.render(slots) == sentence.render(slots | {"day": None}).replace("seats.", "seats for March 1st.")


def test_a_slots_value_is_never_read_as_a_template():
    assert Sentence("Say {text:q}.", random.Random()).render({"text": "[a|b] {c}?"}) == 'Say "[a|b] {c}?"'


@pytest.mark.parametrize("template", ["[a|b", "a]", "{a:shout}", "<a?b"])
def test_a_malformed_template_is_an_error(template):
    with pytest.raises(ValueError, match=r"stray|unclosed|unknown filter"):
        parse(template)


def test_no_name_in_our_pools_is_a_person_of_the_benchmarks():
    states = [task.initial_config for variant in VARIANTS for task in official(variant)]
    people = [state.get("MessageAPI", {}).get("user_map", {}).keys() for state in states]
    people += [
        [state.get("TravelAPI", {}).get(key) for key in ("user_first_name", "user_last_name")] for state in states
    ]
    people += [
        [state.get("TwitterAPI", {}).get("username"), state.get("TicketAPI", {}).get("current_user")]
        for state in states
    ]
    taken = {word for name in leaves(list(map(list, people))) if name for word in words(name.replace("_", " "))}
    assert "alice" in taken
    assert {name for name in (*names()["first"], *names()["last"]) if name.lower() in taken} == set()


def lacking(nodes, slots):
    """The slots that some rendering would ask for in vain."""
    for node in (it for it in nodes if not isinstance(it, str)):
        if not hasattr(node, "options"):
            yield from [node.name] * (slots.get(node.name) in (None, []))
        elif node.condition:
            yield from lacking([*node.options, []][not slots.get(node.condition)], slots)
        else:
            yield from lacking([it for option in node.options for it in option], slots)


@pytest.mark.slow
def test_no_template_of_a_line_asks_for_a_slot_that_its_move_left_empty(monkeypatch):
    """A rare template would otherwise crash one run in thousands."""
    faults, speak = set(), narration._speak

    def checked(line, *rest):
        said = line.phrasing
        alike = said.then if rest[0][0] in said.then else [it for persona in PERSONAS for it in said.by(persona)]
        answers = (it for slot, gap in said.gaps.items() if line.slots.get(slot) for it in (*gap.question, *gap.answer))
        for template in {*alike, *said.reply, *said.route, *answers}:
            faults.update((name, template) for name in lacking(parse(template), line.slots))
        return speak(line, *rest)

    monkeypatch.setattr(narration, "_speak", checked)
    rng, configs = random.Random(0), [WriterConfig(), WriterConfig(exact=True)]
    for number in range(2400):
        config, variant = configs[number % 2], ("base", "long_context", "recovery")[number % 3]
        with suppress(Derailed):
            draw_story(rng, config, rng.choice(sorted(leads(config, variant))), variant)
    assert faults == set()


@pytest.mark.parametrize("persona", PERSONAS)
def test_idioms_filed_by_initial_match_as_one_list_would(persona):
    filed, idioms = voice._idioms(persona)
    patterns = sorted({pattern for pattern, _ in idioms}, key=lambda it: -len(it))
    phrases = " ".join(re.sub(r"\(\?<?[:=!]|[()?\\]", "", it).replace("|", " ") for it in patterns)
    assert len(found := list(filed.finditer(phrases))) > 100
    for pattern in patterns:
        for own in re.finditer(rf"(?<![^\s(])(?:{pattern})(?![\w'/@-]|[.!#]\w)", phrases, re.IGNORECASE):
            assert filed.match(phrases, own.start()), pattern
    assert all(re.compile(idioms[it.lastindex - 1][0], re.IGNORECASE).match(phrases, it.start()) for it in found)
