"""A memory task through the one pipeline, with a teacher on loopback."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import bfcl_synth
from benchmarks import blind_memory
from bfcl_synth import Game, InputError, export, generate_tasks, load_config, read_tasks, verify, write_tasks
from bfcl_synth.bfcl.prompting import prompt_format
from bfcl_synth.bfcl.prompting.calls import Notation
from bfcl_synth.core.records import Call, ToolCall
from bfcl_synth.families.registry import known_cases, reference_episode
from bfcl_synth.store import shard
from tests.support.exports import lines
from tests.support.memory import KV, SUMMARY, VECTOR, answer, key, script_of
from tests.support.roles import FAIL, Cast, both, run_with, said
from tests.support.runs import PRICED, invoke, rows, run
from tests.support.server import Server, completion
from tests.support.verifying import write_rows

ONE = {"variants": [KV], "tasks": 1}


@pytest.fixture(scope="module")
def task():
    return next(iter(generate_tasks(load_config(**ONE))))


@pytest.fixture(scope="module")
def script(task):
    return script_of([task])


def teacher(script, slips=None):
    """`slips` has, by the user's words, what it says the first time that it hears them."""
    slips = dict(slips or {})

    def respond(request):
        messages = request.body["messages"]
        astray = completion("I see.", reasoning_content="Hm.")
        return slips.pop(messages[-1]["content"], None) or script.get(key(messages), astray)

    return respond


def words(text, thinking="Hm."):
    return completion(text, reasoning_content=thinking)


def turn_with_an_asked_fact(task, conversation):
    """After the conversation's last correction, so that ignoring the rest leaves no stale note."""
    start, end = task.starts[conversation : conversation + 2]
    amending = [turn for it in task.facts for turn, _ in it.values[1:] if start <= turn < end]
    turns = range(max(amending, default=start - 1) + 1, end)
    return next((it.values[0][0] for it in task.facts if it.asked and it.values[0][0] in turns), None)


def test_each_conversation_is_a_row_in_one_split_and_a_task_of_its_own(task):
    run(**ONE, overrides={"dataset.validation_share": 0.5})
    tasks = [json.loads(row["task"]) for row in rows()]
    assert [it["ground_truth"] for it in tasks] == [[]] * len(task.lengths) + task.accepted
    assert len({row["source"]["split"] for row in rows()}) == 1
    assert all(verify(write_rows([row])).passed == 1 for row in (rows()[1], rows()[-1]))
    card = Path("run/dataset/README.md").read_text()
    assert "agentic_checker" in card and "multi_turn_checker" not in card
    Path("parts.jsonl").write_text("".join(f"{row['task']}\n" for row in rows()))
    assert run(out="parts", tasks_from="parts.jsonl").kept == len(tasks)


def test_verify_allows_for_another_processors_scores_and_for_nothing_else():
    run(variants=[VECTOR], tasks=1)
    text = json.dumps(next(it for it in reversed(rows()) if "similarity_score" in str(it["conversations"])))

    def passes(pattern, replacement):
        changed = re.sub(pattern, replacement, text, count=1)
        assert changed != text
        return verify(write_rows([json.loads(changed)])).rejected

    assert passes(r'(similarity_score\\": -?0\.\d{8})(\d)', lambda it: it[1] + str(9 - int(it[2]))) == {}
    assert passes(r'(similarity_score\\": -?)0', r"\g<1>1") == {"wrong_result": 1}
    assert passes("User's name is", "User's dog is") == {"wrong_messages": 1}


def test_a_lost_fact_costs_a_retry_from_its_turn_and_makes_a_pair(task, script):
    turns = [it for number in range(len(task.lengths)) if (it := turn_with_an_asked_fact(task, number)) is not None]
    with Server(teacher(script, {task.user_text(it): words("I see.") for it in turns[:2]})) as server:
        done = run(server, attempts=2, **ONE)
    heard = Counter(it.body["messages"][-1]["content"] for it in server.requests)
    ends = [next(end for end in task.starts if end > it) for it in turns[:2]]
    again = {turn for start, end in zip(turns, ends, strict=False) for turn in range(start, end)}
    assert [heard[it] for it in task.user_texts()] == [1 + (at in again) for at in range(len(task.question))]
    assert done.kept == 1  # Each conversation has its own attempts.
    export("run", "preference", "pairs.jsonl")
    pair = lines("pairs.jsonl")[-1]
    assert (pair["theme"], pair["rejected"][0]["content"]) == ("lost_fact", "I see.")
    assert (pair["prompt"][0]["role"], pair["prompt"][-1]["content"]) == ("system", task.user_text(turns[1]))


def test_a_question_with_no_reasoning_is_asked_again(task, script):
    steps = reference_episode(task).turns[-1]
    unreasoned = [completion(it.reply.content, it.reply.tool_calls) for it in steps]
    before = [task.user_texts()[-1], *(it.results[-1] for it in steps[:-1])]
    with Server(teacher(script)) as server:
        slips = teacher(script, dict(zip(before, unreasoned, strict=True)))
        sound = server.respond
        server.respond = lambda it: (slips if it.body["messages"][1]["content"] == before[0] else sound)(it)
        assert (run(server, **ONE).kept, server.count) == (1, len(script) + len(steps))


def test_a_run_that_its_budget_stops_resumes_in_the_middle_of_the_chain(script):
    with Server(teacher(script)) as server:
        assert run(server, budget=0.4, overrides=PRICED, **ONE).stopped
        assert 10 < server.count < len(script)
        assert (run(server, budget=9, overrides=PRICED, **ONE).kept, server.count) == (1, len(script))


@pytest.mark.parametrize("faulted", [[-1], [-4], [-5, -2]])
def test_the_judge_reads_a_person_whole_and_a_question_that_it_fails_is_all_that_is_bought_again(task, script, faulted):
    rulings = [FAIL | {"turn": len(task.question) + 1 + it} for it in faulted]
    judge = Cast(judge=lambda good, request, visit: [*rulings, good][judge.counts["judge"] - 1])
    with Server(both(teacher(script), judge)) as server:
        done = run(server, judge=True, **ONE)
    bought = len(script) + sum(len(reference_episode(task).turns[it]) for it in faulted)
    assert (done.kept, done.by_teacher["hosted_vllm/m"].requests) == (1, bought)
    assert server.count == bought + len(faulted) + 1 + len(known_cases())
    assert verify("run").passed == len(task.starts) - 1
    prompt = said(server.requests[-1])
    assert prompt.count("a new conversation starts here") == len(task.starts) - 2
    assert "keeps a memory across conversations" in prompt
    assert "Key added" not in prompt and "advanced memory system" not in prompt


def test_the_estimate_counts_each_context_from_its_own_start(task, script):
    config = load_config(teacher="hosted_vllm/m", judge=False, **ONE)
    found = bfcl_synth.estimate(config, reasoning_tokens=0, failure_rate=0)
    run(**ONE)
    most = sum(row["tokens"] * row["extra"]["steps"] for row in rows())
    assert (found.rows, found.teachers[0].requests) == (len(rows()), len(script))
    assert 0.6 * most < found.teachers[0].prompt_tokens < most


def test_prompt_mode_teaches_and_exports(task):
    steps, notation = iter(reference_episode(task).steps), Notation.of(prompt_format("prompt"), "python")

    def respond(request):
        assert "tools" not in request.body and "advanced memory system" in request.body["messages"][0]["content"]
        reply = next(steps).reply
        return words(reply.content or notation.write([it.decode() for it in reply.tool_calls]))

    with Server(respond) as server:
        assert run(server, dialect="prompt", attempts=1, **ONE).kept == 1
    assert export("run", "prompt", "prompt.jsonl").count == verify("run").passed == len(task.starts) - 1


def test_play_shows_only_the_open_conversation(task):
    game, turns = Game(task), reference_episode(task).turns
    for step in (step for steps in turns[: task.lengths[0]] for step in steps):
        calls = [str(it.decode()) for it in step.reply.tool_calls]
        view = game.call(*calls) if calls else game.say(step.reply.content)
    assert view.afresh and view.tools and [it["role"] for it in view.messages] == ["system", "user"]
    game.save(Path("game.json"))
    shown = invoke("play", "--state", "game.json").stdout
    assert task.user_text(task.lengths[0]) in shown and task.user_text(0) not in shown
    typed = (
        it.reply.content or f"[{', '.join(str(c.decode()) for c in it.reply.tool_calls)}]" for ts in turns for it in ts
    )
    assert "VERDICT: passed" in invoke("play", "--variant", KV, input="\n".join(typed)).stdout


def test_the_official_conversations_are_paid_for_once_and_each_question_has_its_verdict(monkeypatch):
    monkeypatch.setattr(shard, "SHARD_SIZE", 3)  # The later start finds them in another shard.
    first, *_ = official = list(read_tasks("bfcl:memory_rec_sum"))
    assert len(official) == 155

    def respond(request):
        system, *_, last = request.body["messages"]
        if "final answer" in system["content"]:
            right = last["content"] == first.user_texts()[-1] and "Kept." in system["content"]
            return completion(answer(first.accepted[0][0] if right else "I do not know"))
        if last["content"] == first.user_text(1):  # It breaks that conversation off, and no other.
            return completion("", [ToolCall("c", "memory_append", "{")])
        write = ToolCall.of(Call("memory_update", {"text": "Kept."}), "c")
        return completion("", [write]) if last["content"] == first.user_text(0) else completion("I see.")

    flags = {"tasks_from": "bfcl:memory_rec_sum", "attempts": 1}
    chain = first.first_question - first.lengths[0] + 3
    with Server(respond) as server:
        assert (run(server, tasks=3, **flags).kept, server.count) == (1, chain + 3)
        done = run(server, tasks=4, **flags)
    assert (done.rejected, done.requests, server.count) == ({"wrong_answer": 3}, chain + 4, chain + 4)


def test_the_harness_gets_one_person_for_each_scenario():
    people = list(generate_tasks(load_config(variants=[SUMMARY], tasks=8)))
    write_tasks(people, "tasks.jsonl")
    export("tasks.jsonl", "bfcl", "eval")
    done = export("tasks.jsonl", "bfcl", "eval")  # It knows its own files.
    chosen = list({it.scenario: it for it in reversed(people)}.values())
    assert (done.count, done.left_out) == (len(chosen), {"scenario_taken": len(people) - len(chosen)})
    questions, answers = (lines(f"eval/{it}BFCL_v4_memory.json") for it in ("", "possible_answer/"))
    numbers = [int(re.fullmatch(r"memory_(\d+)-[a-z]+-\d+", it["id"])[1]) for it in questions]
    assert numbers == sorted(set(numbers)) and [it["id"] for it in answers] == [it["id"] for it in questions]
    assert len(list(Path("eval/memory_prereq_conversation").iterdir())) == 5
    for task in chosen:
        before = lines(f"eval/memory_prereq_conversation/memory_{task.scenario}.json")
        assert [it["question"] for it in before] == task.conversations and before[0]["id"].endswith("-0")
        own = [it["ground_truth"] for it in answers if f"-{task.scenario}-" in it["id"]]
        assert own == task.accepted


def rewriting(spoil):
    """Its first reply is spoiled."""
    prompts = []

    def respond(request):
        prompts.append(request.body["messages"][-1]["content"])
        texts = [json.loads(it[6:]) for it in request.body["messages"][0]["content"].split("\n") if it[:6] == "user: "]
        texts = [f"Well now. {it}" for it in (spoil(texts) if len(prompts) == 1 else texts)]
        return completion(json.dumps({"turns": [{"user": it} for it in texts]}))

    return respond, prompts


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda it: ["Hello.", *it[1:]], "turn 1 must have a word of"),
        (lambda it: [f"{it[0]} I have 737 stamps.", *it[1:]], "turn 1 has the number 737"),
        (lambda it: it[1:], "entries, and needs"),
    ],
)
def test_the_rewriter_is_held_to_the_facts(task, spoil, complaint):
    respond, prompts = rewriting(spoil)
    with Server(respond) as server:
        assert run_with(server, "rewriter", **ONE).kept == 1
    assert complaint in prompts[1] and len(prompts) == 2
    assert rows()[0]["conversations"][1]["content"] == f"Well now. {task.user_text(0)}"
    assert verify("run").failures == []


def test_the_rewriter_does_not_translate_a_memory_task():
    with Server(Cast()) as server, pytest.raises(InputError, match=r"Leave out rewriter\.language"):
        run_with(server, "rewriter", "judge", overrides={"rewriter.language": "French"}, **ONE)


def test_a_blind_solve_deals_each_conversation_with_the_store_that_the_last_one_left(monkeypatch):
    monkeypatch.setattr(blind_memory, "PEOPLE", 1)
    rounds = []
    while due := re.findall(r"to play: (.*)", shown := "\n".join(blind_memory.advance(Path("blind")))):
        rounds.append(len(due))
        for path in map(Path, due):
            game = Game.load(path)
            while not game.over:
                reply = game.episode.reference()
                game.say(reply.content) if reply.content else game.call(*(str(it.decode()) for it in reply.tool_calls))
            game.save(path)
    *conversations, questions = rounds
    assert set(conversations) == {1} and f"questions that pass them with no doubt: {questions}" in shown
