"""Each sample turn by turn, priced as a run would pay for it. A forecast of retries is put together from these."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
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


def plays_of(
    task: Task, tries: Sequence[Try], kept: Sequence[bool], price: Price | None, cold: Mapping[int, Usage]
) -> Iterator[list[Any]]:
    """For each of one teacher's samples, in the order in which they were played."""
    usages = (step.reply.usage for it in tries for step in it.steps)
    repeat_share = max((it.cached_tokens / it.prompt_tokens for it in usages if it.prompt_tokens), default=0)
    for it, is_kept in zip(tries, kept, strict=True):
        own = [_as_first_sent(usage, cold[sent], price) for sent, usage in _requests(task, it)]
        spend = {
            "cost_usd": [cost_of(usage, price) or 0 for usage in own],
            "tokens": [usage.prompt_tokens + usage.completion_tokens for usage in own],
        }
        again = [_with_cache(usage, round(repeat_share * usage.prompt_tokens), 0, price) for usage in own]
        repeated = spend | {"cost_usd": [cost_of(usage, price) or 0 for usage in again]}
        yield list(_turns(task, it, is_kept, spend, repeated))


def coldest(task: Task, teachers: Iterable[Sequence[Try]]) -> dict[int, Usage]:
    """Each request as it was billed before the cache held it, of teachers that share one. Either may have led."""
    found: dict[int, Usage] = {}
    for tries in teachers:
        firsts: dict[int, Usage] = {}
        for sent, usage in (it for sample in tries for it in _requests(task, sample)):
            first = firsts.setdefault(sent, usage)
            found[sent] = min(found.get(sent, first), first, key=lambda it: it.cached_tokens)
    return found


def _requests(task: Task, sample: Try) -> Iterator[tuple[int, Usage]]:
    """Each with a hash of what was sent."""
    sent = 0
    for turn, steps in enumerate(by_turn(sample.steps)):
        sent = turn if turn in task.starts else sent
        for reply in (step.reply for step in steps):
            yield sent, reply.usage
            sent = hash((sent, reply.content, reply.thinking, *((it.name, it.arguments) for it in reply.tool_calls)))


def _as_first_sent(usage: Usage, cold: Usage, price: Price | None) -> Usage:
    """A request that another sample had sent finds itself in the cache, as a run's first try never does."""
    is_warmer = usage.cached_tokens > cold.cached_tokens
    return _with_cache(usage, cold.cached_tokens, cold.cache_write_tokens, price) if is_warmer else usage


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
