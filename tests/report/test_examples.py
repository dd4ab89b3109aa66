"""What a failed example sets side by side."""

import json
import random

import pytest

from bfcl_synth import generate_tasks, load_config
from bfcl_synth.core.records import Call
from bfcl_synth.core.records.histories import History
from bfcl_synth.core.records.outcomes import Outcome
from bfcl_synth.families.episode import play_out
from bfcl_synth.families.multi_turn.mistakes import mistake_of_kind
from bfcl_synth.families.registry import reference_episode, start
from bfcl_synth.filters.config import CheckConfig
from bfcl_synth.report.examples import examples_of
from bfcl_synth.report.survey import Survey
from tests.support.episodes import episode_of, try_of
from tests.support.single_turn import function
from tests.support.single_turn import task as single_task
from tests.support.tasks import make_task


def shown(episode):
    task = episode.task
    history = History(task, Outcome(task=task.id, variant=task.variant, status="rejected"), [try_of(episode)])
    return json.loads(examples_of(Survey([history], 32_768, []).sample, with_text=True)[0])


def lines(example):
    def brief(call):
        return call and ("!" * call["blamed"] + " ".join(json.loads(it) for _, it in call["arguments"]))

    return [tuple(map(brief, pair)) for pair in example["failure"]["calls"]]


@pytest.mark.parametrize(
    ("made", "expected"),
    [
        ("c x a", [("c", "c"), ("!b", "!x"), ("a", "a")]),
        ("c a", [("c", "c"), ("a", "a"), ("!b", None)]),
        ("b x c a", [("b", "b"), (None, "!x"), ("c", "c"), ("a", "a")]),
    ],
)
def test_parallel_calls_stand_beside_their_partners_in_any_order(made, expected):
    tools, answers = [function("ping", "Pings.", ["host"], host="string")], [{"ping": {"host": [it]}} for it in "abc"]
    task = single_task("parallel", "Ping a, b and c.", tools, answers)
    assert lines(shown(episode_of(task, [tuple(Call("ping", {"host": it}) for it in made.split())]))) == expected


def test_a_call_that_was_put_right_is_not_set_against_its_failed_try():
    task = make_task("GorillaFileSystem", ("Read a.txt, and make n.txt.", "cat('a.txt')", "touch('n.txt')"))
    example = shown(episode_of(task, ["cat('z.txt')", "cat('a.txt')"]))
    assert lines(example) == [(None, "z.txt"), ("a.txt", "a.txt"), ("!n.txt", None)]


def test_of_two_calls_that_are_the_same_the_one_in_step_is_the_partner():
    calls = "cd('box')", "cat('m.txt')", "touch('n.txt')"
    example = shown(episode_of(make_task("GorillaFileSystem", ("In box, read m.txt.", *calls)), [calls[1], *calls[:2]]))
    assert lines(example) == [(None, "m.txt"), ("box", "box"), ("m.txt", "m.txt"), ("!n.txt", None)]


def test_a_long_fraction_is_given_short():
    task = make_task("MathAPI", ("What is 3.3 less 0.1?", "subtract(3.3, 0.1)"), answers=[[str(3.3 - 0.1), "a, b"]])
    assert shown(episode_of(task, ["subtract(3.3, 0.1)"]))["failure"]["shouldSay"] == "Give 3.2 and “a, b”."


@pytest.mark.parametrize("kind", ["gave_up", "hid_failure"])
def test_a_repair_that_was_not_made_is_marked_where_it_was_due(kind):
    tasks = generate_tasks(load_config(variants=["recovery"], tasks=12))
    mistakes = ((it, mistake_of_kind(kind, reference_episode(it), random.Random(0), CheckConfig())) for it in tasks)
    task, mistake = next((it, own) for it, own in mistakes if own and it.twist(own.turn).kind == "repair")
    example = shown(play_out(start(task), mistake))
    (due,) = [it["due"] for turn in example["turns"] for it in turn["messages"] if "due" in it]
    assert example["facets"]["theme"] == [kind]
    assert due["calls"][-1]["name"] == task.ground_truth[mistake.turn][-1].name
