"""Counts outcomes into a summary."""

from collections.abc import Iterator, Sequence
from typing import Any

import polars as pl

from bfcl_synth.records import VARIANTS
from bfcl_synth.records.outcomes import Outcome
from bfcl_synth.records.summaries import Funnel, Summary

_SPEND = {"requests": pl.Int64, "prompt_tokens": pl.Int64, "completion_tokens": pl.Int64, "cost_usd": pl.Float64}
_SCHEMA = pl.Schema(
    {"variant": pl.String, "teacher": pl.String, "task_status": pl.String, "status": pl.String, "reason": pl.String}
    | _SPEND
)


def _rows(outcome: Outcome) -> Iterator[tuple[Any, ...]]:
    yield outcome.variant, None, outcome.status, outcome.status, outcome.reason, 0, 0, 0, 0.0
    for share in outcome.shares:
        spend = (getattr(share, column) for column in _SPEND)
        yield outcome.variant, share.teacher, outcome.status, share.status, share.reason, *spend


def tally(outcomes: Sequence[Outcome]) -> pl.DataFrame:
    """A row for each task, with no teacher; and one for each teacher's part in it, with the spend."""
    return pl.DataFrame([row for outcome in outcomes for row in _rows(outcome)], _SCHEMA, orient="row")


def _funnel(tasks: pl.DataFrame, spend: pl.DataFrame) -> Funnel:
    statuses = dict(tasks["status"].value_counts().iter_rows())
    reasons = tasks.filter(status="rejected")["reason"].value_counts().sort("count", "reason", descending=[True, False])
    totals = spend.select(pl.col(*_SPEND).sum()).row(0, named=True)
    totals["cost_usd"] = None if spend["cost_usd"].has_nulls() else round(totals["cost_usd"], 9)
    return Funnel(
        tasks=tasks.height,
        rejected=dict(reasons.iter_rows()),
        **{status: statuses.get(status, 0) for status in ("kept", "errored", "pending")},
        **totals,
    )


def summarize(tallies: Sequence[pl.DataFrame]) -> Summary:
    rows = pl.concat([tally([]), *tallies])
    tasks, shares = rows.filter(pl.col("teacher").is_null()), rows.filter(pl.col("teacher").is_not_null())
    return Summary(
        **dict(_funnel(tasks, shares)),
        by_variant={
            variant: _funnel(own, shares.filter(variant=variant))
            for variant in VARIANTS
            if (own := tasks.filter(variant=variant)).height
        },
        by_teacher={str(name): _funnel(own, own) for (name,), own in shares.group_by("teacher", maintain_order=True)},
    )


def funnel_table(summary: Summary) -> list[list[str]]:
    """The closing table as text, header first: a column for each variant, and for each teacher of a cascade."""
    teachers = summary.by_teacher if len(summary.by_teacher) > 1 else {}
    columns: dict[str, Funnel] = {**summary.by_variant, **teachers, "all": summary}
    funnels = columns.values()
    reasons = dict.fromkeys(reason for funnel in (summary, *funnels) for reason in funnel.rejected)

    def counts(field: str) -> list[str]:
        return [field.replace("_", " "), *(f"{getattr(funnel, field):,}" for funnel in funnels)]

    table = [["", *columns], counts("tasks"), counts("kept")]
    table += ([f"rejected: {reason}", *(f"{it.rejected.get(reason, 0):,}" for it in funnels)] for reason in reasons)
    table += counts("errored"), counts("pending")
    if summary.requests:
        table += counts("requests"), counts("prompt_tokens"), counts("completion_tokens")
        table.append(["cost", *("unknown" if it.cost_usd is None else f"${it.cost_usd:,.4f}" for it in funnels)])
    return table
