"""Deals out the jobs of an ablation's teachers: evenly, but so that one which hangs cannot hold every worker."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from bfcl_synth.runs.crew import Job


def in_step(lanes: dict[str, Iterator[Job]], workers: int) -> Iterator[Job]:
    """Keeping them in step means that a budget buys each teacher the same tasks."""
    started, in_hand = Counter[str](), Counter[str]()

    async def counted(name: str, job: Job) -> None:
        try:
            await job()
        finally:
            in_hand[name] -= 1

    while lanes:
        name = min(lanes, key=lambda name: (in_hand[name] >= max(1, workers * 3 // 4), started[name]))
        if job := next(lanes[name], None):
            started[name] += 1
            in_hand[name] += 1
            yield partial(counted, name, job)
        else:
            del lanes[name]
