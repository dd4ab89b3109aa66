"""Each sample turn by turn, priced as a run would pay for it. A forecast of retries is put together from these."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

import polars as pl

from bfcl_synth.core.records import Task, Usage
from bfcl_synth.core.records.histories import Try
from bfcl_synth.families.episode import by_turn
from bfcl_synth.models.config import Price
from bfcl_synth.models.money import cost_of
from bfcl_synth.rollout.damage import ADVICE
from bfcl_synth.rollout.projection import size_of_requests

OPENING, LATER, VERDICT = range(3)
"""A turn that opens a context, any other, and after the last, the judge's reading."""
MEASURES = ("cost_usd", "tokens")
PLAY = pl.Struct(
    {
        "kind": pl.Int8(),
        "size": pl.Float32(),
        "passed": pl.Boolean(),
        "damaged": pl.Boolean(),
        **{f"{part}{it}": pl.Float32() for it in MEASURES for part in ("", "resumed_", "restarted_")},
    }
)
"""`passed` is null for a turn that the sample did not reach.

After a failure, `resumed_` and `restarted_` are what a retry is spared of the turn's price, from the wrong step or from
the turn's start. Where it has to go back further, they are negative.
"""


def plays_of(task: Task, tries: Sequence[Try], kept: Sequence[bool], price: Price | None) -> Iterator[list[Any]]:
    """For each of one teacher's samples, in the order in which they were played."""
    usages = (step.reply.usage for it in tries for step in it.steps)
    repeat_share = max((it.cached_tokens / it.prompt_tokens for it in usages if it.prompt_tokens), default=0)
    for it, is_kept, own in zip(tries, kept, _as_first_sent(tries, price), strict=True):
        spend = {
            "cost_usd": [cost_of(usage, price) or 0 for usage in own],
            "tokens": [usage.prompt_tokens + usage.completion_tokens for usage in own],
        }
        again = [_with_cache(usage, round(repeat_share * usage.prompt_tokens), 0, price) for usage in own]
        repeated = spend | {"cost_usd": [cost_of(usage, price) or 0 for usage in again]}
        yield list(_turns(task, it, is_kept, spend, repeated))


def _as_first_sent(tries: Sequence[Try], price: Price | None) -> Iterator[list[Usage]]:
    """A request that an earlier sample had sent finds itself in the cache, as a run's first try never does."""
    first: dict[int, Usage] = {}
    for it in tries:
        sent, own = 0, []
        for step in it.steps:
            reply, then = step.reply, first.setdefault(sent, step.reply.usage)
            is_warmer = reply.usage.cached_tokens > then.cached_tokens
            own.append(
                _with_cache(reply.usage, then.cached_tokens, then.cache_write_tokens, price)
                if is_warmer
                else reply.usage
            )
            sent = hash((sent, reply.content, reply.thinking, *((it.name, it.arguments) for it in reply.tool_calls)))
        yield own


def _with_cache(usage: Usage, read: int, written: int, price: Price | None) -> Usage:
    """What a provider says that it charged moves by the listed difference."""
    other = replace(usage, cached_tokens=read, cache_write_tokens=written)
    if usage.cost_usd is None or price is None:
        return other
    return replace(other, cost_usd=max(0, usage.cost_usd + price.of(other) - price.of(usage)))


def _turns(
    task: Task, sample: Try, kept: bool, spend: dict[str, Any], repeated: dict[str, Any]
) -> Iterator[dict[str, Any]]:
    retry, last = sample.branch.grade and sample.branch.grade.retry, len(task.question)
    steps = sample.steps[: retry.paid] if retry else sample.steps
    starts = list(accumulate(map(len, by_turn(steps)), initial=0))
    is_judged = (sample.branch.reason or "judge_").startswith("judge_") and len(starts) > last
    failed = None if kept else last if is_judged else min(len(starts) - 2, last - 1)
    starts += [len(steps)] * (last + 2 - len(starts))
    requests = list(accumulate((len(calls) + 1 for calls in task.ground_truth), initial=0))
    for turn in range(last + 1):
        if turn == last:
            play: dict[str, Any] = {"kind": VERDICT, "size": size_of_requests(requests[-1])}
        else:
            opened = max(it for it in task.starts if it <= turn)
            before, after = (size_of_requests(requests[it] - requests[opened]) for it in (turn, turn + 1))
            play = {"kind": OPENING if turn == opened else LATER, "size": after - before}
        if failed is None or turn <= failed:
            play["passed"] = turn != failed
            play |= {it: sum(spend[it][starts[turn] : starts[turn + 1]]) for it in MEASURES}
        if turn == failed:
            play["damaged"] = sample.branch.reason in ADVICE
            points = {"resumed_": retry.resumed, "restarted_": retry.restarted} if retry else {}
            for part, at in (points or dict.fromkeys(("resumed_", "restarted_"), 0)).items():
                for it, own in spend.items():
                    copied = sum(own[len(own) - retry.copied :]) if retry else 0
                    play[f"{part}{it}"] = sum(own[: at + 1]) + copied - repeated[it][at] - sum(own[: starts[turn]])
        yield play
