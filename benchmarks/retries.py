"""Requests and tokens per kept row with 20% of turns failing and 4 attempts, as multiples of a perfect teacher's."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

from bfcl_synth import Task, generate_tasks, load_config, read_tasks, write_tasks
from bfcl_synth.core.records import Call, ToolCall
from bfcl_synth.families.divergence import altered
from bfcl_synth.families.multi_turn.episode import Conversation
from bfcl_synth.filters.config import CheckConfig
from bfcl_synth.models.client import open_client
from bfcl_synth.models.config import TeacherConfig
from bfcl_synth.rollout.env import conversation
from tests.support.billing import Billing
from tests.support.roles import Cast, both
from tests.support.runs import run
from tests.support.server import Place, Replayer, Server, completion

FAILURE_RATE, ATTEMPTS, SEEDS = 0.2, 4, range(3)


def flaky(tasks: list[Task], seed: int) -> Replayer:
    """It fails at a turn's last step, where a retry from the turn's start would lose the most."""

    def deviate(at: Place, visit: int, request: Any) -> dict[str, Any] | None:
        is_last = "tool_calls" not in replayer.right_answer(request.body)["choices"][0]["message"]
        fails = is_last and random.Random(f"{seed}{at}{visit}").random() < FAILURE_RATE
        return completion("...", reasoning_content="Hm.") if fails else None

    replayer = Replayer(tasks, deviate)
    return replayer


async def _resample(tasks: list[Task], url: str) -> int:
    """The usual way: play the whole conversation, check it, and start again if it fails. Gives the rows kept."""
    client, kept = open_client(TeacherConfig(model="hosted_vllm/m", api_base=url)), 0
    for task in tasks:
        for _ in range(ATTEMPTS):
            played, judged = Conversation(task, CheckConfig(mode="upstream")), Conversation(task, CheckConfig())
            while not played.over:
                reply = played.step(await client.complete(conversation(played), played.tools)).reply
                if not judged.over:
                    judged.step(reply)
            if judged.rejection is None:
                kept += 1
                break
    await client.close()
    return kept


def blundering(tasks: list[Task], seed: int) -> Replayer:
    """In about as many turns, one of its calls has a wrong argument, and it carries on as if it had not."""

    def deviate(at: Place, visit: int, request: Any) -> dict[str, Any] | None:
        steps = replayer.scripts[at.task][1][at.turn]
        if at.step >= len(steps):
            return completion(steps[-1].reply.content, reasoning_content="Hm.")
        spoilable = [it for it in steps if it.results and it.reply.tool_calls[0].decode().arguments]
        odds = 1 - (1 - FAILURE_RATE) ** (1 / max(1, len(spoilable)))
        if steps[at.step] not in spoilable or random.Random(f"{seed}{at}{visit}").random() >= odds:
            return None
        first, *rest = steps[at.step].reply.tool_calls
        wrong = Call(first.name, altered(first.decode().arguments))
        return completion(calls=[ToolCall.of(wrong, first.id), *rest], reasoning_content="Hm.")

    replayer = Replayer(tasks, deviate)
    return replayer


def _spend(teacher: Replayer, play: Callable[[Server], int]) -> Counter[str]:
    """`play` gives the rows kept."""
    with Server(bill := Billing(both(teacher, judge := Cast())), keep=False) as server:
        bill.spent["rows"] = play(server)
    bill.spent["judge's requests"] -= judge.tried
    return bill.spent


def measure() -> Iterator[str]:
    write_tasks(generate_tasks(load_config(tasks=200)), "generated.jsonl")
    folders = map(str, count())
    for source in ("bfcl:multi_turn_base", "generated.jsonl"):
        tasks = list(read_tasks(source))

        def retrying(server: Server, source: str = source) -> int:
            return run(server, out=next(folders), tasks_from=source, attempts=ATTEMPTS, judge=None).kept

        def resampling(server: Server, tasks: list[Task] = tasks) -> int:
            return asyncio.run(_resample(tasks, server.url))

        perfect = _spend(Replayer(tasks), retrying)
        for way, teacher, play in (
            ("a bad last step", flaky, retrying),
            ("a wrong argument", blundering, retrying),
            ("a bad last step, resampling whole trajectories", flaky, resampling),
        ):
            total = sum((_spend(teacher(tasks, seed), play) for seed in SEEDS), Counter[str]())
            rows, judged = total["rows"], total["judge's requests"]
            requests, tokens = (total[it] / rows / (perfect[it] / perfect["rows"]) for it in ("requests", "tokens"))
            yield (
                f"{source}, {way}: {requests:.3f}x the requests, {tokens:.3f}x the tokens, "
                f"{rows / len(SEEDS) / len(tasks):.1%} kept; the judge, apart: {judged / rows:.2f} requests a row"
            )
