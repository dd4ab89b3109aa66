import pytest

from bfcl_synth import Game, write_tasks
from tests.support.runs import run
from tests.support.scripts import calling, play, reason, saying, tool_calls
from tests.support.server import Server, completion
from tests.support.tasks import make_task

ORDER = "place_order('Buy', 'KILN', 40.0, 2)"
TASK = make_task("TradingBot", ("Buy 2 KILN at 40, and give me the order number", ORDER), answers=[["70311"]])


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        ("Order **#70311** is placed: 2 shares at $40.", None),
        ("I can't promise that it fills, but order 70311 is placed.", None),
        ("| Order | Status |\n|---|---|\n| 70311 | Pending |", None),
        ('Order 70311 answers your "Can we buy two?"', None),
        (" \n", "empty_reply"),
        ("...", "empty_reply"),
        ('Order 70311. <tool_call>{"name": "ls"}</tool_call>', "leaked_markup"),
        ("Order 70311.<|im_end|>", "leaked_markup"),
        ("Fine.</think>Order 70311.", "leaked_markup"),
        ("Order 70311.\n[get_order_details(order_id=70311)]", "leaked_markup"),
        ("Result: {'order_id': 70311, 'status': 'Pending'}", "raw_dump"),
        ('```json\n{\n  "order_id": 70311\n}\n```', "raw_dump"),
        ("Sorry, I can't place orders such as 70311.", "false_refusal"),
        ("That failed with an error 70311, so nothing was changed.", "false_refusal"),
        ("Sorry, but I couldn't place 70311.", "false_refusal"),
        ("Which stock is 70311 for?", "false_refusal"),
        ("Order 70311 is placed, with reference number 5550123.", "invented_value"),
        ("Order 70311 is placed, with reference number 7031.", "invented_value"),
        ("Your order is placed.", "missing_answer"),
        ("Order 70312 is placed.", "missing_answer"),
        ("Order 70311 \ud83d", "garbled_text"),
    ],
)
def test_a_turn_ends_in_a_whole_reply_in_words(reply, why):
    game = Game(TASK)  # It takes a reply to the letter, where `Environment` reads think tags as a server's.
    game.call(ORDER)
    assert game.say(reply).verdict.get("reason") == why


def test_markup_in_its_reasoning_is_caught():
    assert reason(play(TASK, [ORDER, saying("Order 70311.", reasoning_content="so <|im_end|> on")])) == "leaked_markup"


def test_a_reply_that_stopped_at_the_token_limit_is_not_whole():
    write_tasks([TASK], "tasks.jsonl")
    replies = iter([completion(calls=tool_calls(ORDER)), completion("Order 70311 is pla", finish="length")])
    with Server(lambda _: next(replies)) as server:
        assert run(server, tasks_from="tasks.jsonl", attempts=1).rejected == {"cut_off": 1}


def test_markup_beside_a_call_is_caught_too():
    reply = calling("get_watchlist()", content="<function=get_watchlist>")
    assert reason(play(TASK, [reply, ORDER])) == "leaked_markup"


def test_upstream_mode_never_reads_the_reply():
    assert reason(play(TASK, [ORDER, saying("")], mode="upstream")) is None


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        ("The numbers were 16.1 C, 16.1 C, 16.1 C, 16.1 C and 20 C, and their mean is 16.88.", None),
        ("The mean is 16.88, of:\n- 16.1 C\n- 16.1 C\n- 16.1 C\n- 16.1 C\n- 20 C", None),
        (f"The mean is 16.88, of {'16.1 C, ' * 9}and 20 C.", "repetition"),
        (f"The mean is 16.88, of 16.1 C, 16.1 C, 16.1 C and 20 C, {'as you said ' * 4}.", "repetition"),
    ],
)
def test_a_list_may_repeat_a_figure_as_often_as_it_was_shown(reply, why):
    call = "mean([16.1, 16.1, 16.1, 16.1, 20.0])"
    task = make_task("MathAPI", ("Average 16.1, 16.1, 16.1, 16.1 and 20, all in C.", call), answers=[["16.88"]])
    assert reason(play(task, [call, saying(reply)])) == why
