"""The frame that every figure is computed from: a row for each finished sample.

A row with no `solved` stands for a task that the teacher's endpoint refuses. Only the forecast counts those.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

import polars as pl
import pyarrow as pa

from bfcl_synth.ablation.plays import PLAY, coldest, plays_of
from bfcl_synth.core.records import Reply, Usage
from bfcl_synth.core.records.histories import History, Try
from bfcl_synth.families.registry import divergences
from bfcl_synth.filters.tokens import token_counter
from bfcl_synth.models.config import Price
from bfcl_synth.models.money import cost_of
from bfcl_synth.publish.splits import story_of

_BATCH = 5000
SCHEMA = pl.Schema(
    {
        "task": pl.String(),
        "story": pl.String(),
        "variant": pl.Categorical(),
        "classes": pl.List(pl.Categorical()),
        "teacher": pl.Categorical(),
        "sample": pl.Int32(),
        "solved": pl.Boolean(),
        "kept": pl.Boolean(),
        "row_tokens": pl.Int32(),
        "reason": pl.Categorical(),
        "turn": pl.Int32(),
        "theme": pl.Categorical(),
        "upstream_solved": pl.Boolean(),
        "upstream_reason": pl.Categorical(),
        "steps": pl.Int32(),
        "prompt_tokens": pl.Int64(),
        "cached_tokens": pl.Int64(),
        "completion_tokens": pl.Int64(),
        "reasoning_tokens": pl.Int64(),
        "reasoning_estimated": pl.Boolean(),
        "seconds": pl.Float64(),
        "cost_usd": pl.Float64(),
        "cost_uncached_usd": pl.Float64(),
        "plays": pl.List(PLAY),
        "rows": pl.Int32(),
    }
)


class Tariff(NamedTuple):
    price: Price | None
    cache: tuple[str, str | None]
    """The model and its address. Two efforts of one model read each other's prompts from the cache."""


def sample_frame(histories: Iterable[History], tariffs: Mapping[str, Tariff], makes_rows: bool) -> pl.DataFrame:
    """It holds no text of a task or a model, so it may be written for the official tasks too."""
    rows = (row for history in histories for row in _rows(history, tariffs, makes_rows))
    batches = [pl.DataFrame(schema=SCHEMA)]
    while batch := list(islice(rows, _BATCH)):
        batches.append(frame_of(batch))
    return pl.concat(batches)


def frame_of(rows: Sequence[Mapping[str, Any]]) -> pl.DataFrame:
    """Arrow builds the nested column many times faster."""
    kind = pl.DataFrame(schema=SCHEMA).to_arrow().schema.field("plays").type
    plays = pl.Series("plays", pa.array([row.get("plays") for row in rows], kind))
    return pl.DataFrame([{**row, "plays": None} for row in rows], SCHEMA).with_columns(plays)


def _rows(history: History, tariffs: Mapping[str, Tariff], makes_rows: bool) -> Iterator[dict[str, Any]]:
    def is_kept(sample: Try) -> bool:
        return sample.tokens is not None if makes_rows else sample.solved

    task, plays = history.task, {}
    of_task = {"task": task.id, "story": story_of(task), "variant": task.variant, "classes": task.involved_classes}
    tries = {it.teacher: [own for own in history.tries if own.teacher == it.teacher] for it in history.outcome.shares}
    for share in history.outcome.shares:
        (price, cache), own = tariffs[share.teacher], tries[share.teacher]
        cold = coldest(task, (it for teacher, it in tries.items() if tariffs[teacher].cache == cache))
        finished = [it for it in own if it.branch.grade]
        plays[share.teacher] = plays_of(task, finished, list(map(is_kept, finished)), price, cold)
        if share.refused and not finished:
            usages = [step.reply.usage for it in own[:1] for step in it.steps]
            yield of_task | {"teacher": share.teacher, "kept": False, **_spend(usages, price)}
    for it, fault in zip(history.tries, divergences(history), strict=True):
        if grade := it.branch.grade:
            yield of_task | {
                "teacher": it.teacher,
                "sample": it.number - 1,
                "solved": grade.solved,
                "kept": is_kept(it),
                "row_tokens": it.tokens if makes_rows else None,
                "reason": it.branch.reason,
                "turn": None if grade.solved else it.branch.turn,
                "theme": fault and fault.theme.name,
                "upstream_solved": grade.upstream_reason is None,
                "upstream_reason": grade.upstream_reason,
                "steps": len(it.steps),
                **_spend([step.reply.usage for step in it.steps], tariffs[it.teacher].price),
                **_reasoning([step.reply for step in it.steps]),
                "rows": len(task.starts) - 1,
                "plays": next(plays[it.teacher]),
            }


def _reasoning(replies: Sequence[Reply]) -> dict[str, float | None]:
    """A self-hosted server often sends the reasoning with no count of it, or with a count of 0."""
    uncounted = [it.thinking for it in replies if it.thinking and not it.usage.reasoning_tokens]
    counts = [it.usage.reasoning_tokens for it in replies]
    tokens = sum([*filter(None, counts), *map(token_counter(None).count, uncounted)]) if uncounted else _total(counts)
    return {"reasoning_tokens": tokens, "reasoning_estimated": bool(uncounted)}


def _spend(usages: Sequence[Usage], price: Price | None) -> dict[str, float | None]:
    """Up to the sample's verdict."""
    spend = {"seconds": _total(usage.seconds for usage in usages)}
    counted = all(usage.prompt_tokens or usage.completion_tokens for usage in usages)
    for name in ("prompt_tokens", "cached_tokens", "completion_tokens"):
        spend[name] = sum(getattr(usage, name) for usage in usages) if counted else None
    spend["cost_usd"] = _total(cost_of(usage, price) for usage in usages)
    spend["cost_uncached_usd"] = _total(
        cost_of(
            Usage(it.prompt_tokens, it.completion_tokens) if it.cached_tokens or it.cache_write_tokens else it, price
        )
        for it in usages
    )
    return spend


def _total(parts: Iterable[float | None]) -> float | None:
    total: float = 0
    for part in parts:
        if part is None:
            return None
        total += part
    return total
