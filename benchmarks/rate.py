"""The share of the ideal request rate, with 500 ms replies and concurrency 256."""

import asyncio
from collections.abc import Iterator
from typing import Any

from bfcl_synth import generate_tasks, load_config
from tests.support.runs import cli, summary
from tests.support.server import Replayer, Request, Server

TASKS, CONCURRENCY, LATENCY = 2400, 256, 0.5


def measure() -> Iterator[str]:
    replayer, arrivals = Replayer(list(generate_tasks(load_config(tasks=TASKS)))), []

    async def respond(request: Request) -> Any:
        arrivals.append(request.time)
        await asyncio.sleep(LATENCY)
        return replayer(request)

    with Server(respond, keep=False) as server:
        flags = ("--tasks", TASKS, "--concurrency", CONCURRENCY, "--out", "run")
        cli("run", "--teacher", "hosted_vllm/m", "--api-base", server.url, *flags, check=True, timeout=600)
    assert summary()["kept"] == TASKS
    # Steady state: after the start, and before the last tasks drain.
    steady = arrivals[len(arrivals) // 10 : len(arrivals) * 8 // 10]
    rate = (len(steady) - 1) / (steady[-1] - steady[0])
    yield f"{rate:.0f} requests a second, {rate / (CONCURRENCY / LATENCY):.1%} of the ideal"
