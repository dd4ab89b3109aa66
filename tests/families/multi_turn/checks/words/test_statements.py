from bfcl_synth.bfcl.truth import truth_of
from bfcl_synth.families.multi_turn.checks.words.statements import _STATES, _texts, _ways_shown
from tests.support.tasks import official


def test_whatever_shows_a_state_has_one_of_its_signs():
    texts = {it for task in official("base") for turn in truth_of(task) for it in _texts(turn.executions)}
    shown = [(state, text) for state in _STATES.values() for text in texts if _ways_shown(state, [text])]
    assert len(shown) > 100
    assert [text for state, text in shown if not any(sign in text for sign in state.sign)] == []
    for state in _STATES.values():
        assert all(any(sign in way.shown.pattern for sign in state.sign) for way in state.ways.values())
