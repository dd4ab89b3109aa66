"""A summary as tables of text, for the terminal and for Prefect."""

from bfcl_synth.core.records.summaries import Summary

_MOST_COLUMNS = 6


def variant_table(summary: Summary) -> list[list[str]] | None:
    """A row for each variant, where they are too many for `funnel_table`."""
    if len(summary.by_variant) <= _MOST_COLUMNS:
        return None
    table = [["", "tasks", "kept", "rejected", "most often as"]]
    for name, it in summary.by_variant.items():
        commonest = max(it.rejected, key=it.rejected.__getitem__, default="")
        table.append([name, *(f"{count:,}" for count in (it.tasks, it.kept, sum(it.rejected.values()))), commonest])
    return table


def funnel_table(summary: Summary) -> list[list[str]]:
    """The closing table as text, header first: a column for each variant, and for each teacher of a cascade."""
    teachers = summary.by_teacher if len(summary.by_teacher) > 1 else {}
    variants = summary.by_variant if len(summary.by_variant) <= _MOST_COLUMNS else {}
    columns = [*variants.items(), *teachers.items(), ("all", summary)]
    funnels = [funnel for _, funnel in columns]
    reasons = dict.fromkeys(reason for funnel in (summary, *funnels) for reason in funnel.rejected)

    def counts(field: str) -> list[str]:
        return [field.replace("_", " "), *(f"{getattr(funnel, field):,}" for funnel in funnels)]

    table = [["", *(name for name, _ in columns)], counts("tasks"), counts("kept")]
    table += ([f"rejected: {reason}", *(f"{it.rejected.get(reason, 0):,}" for it in funnels)] for reason in reasons)
    table += counts("errored"), counts("pending")
    if summary.requests:
        table += counts("requests"), counts("prompt_tokens"), counts("completion_tokens")
        table.append(["cost", *(_dollars(it.cost_usd) for it in funnels)])
    table += ([f"repaired: {kind}", *(f"{it.repairs.get(kind, 0):,}" for it in funnels)] for kind in summary.repairs)
    return table


def role_table(summary: Summary) -> list[list[str]]:
    """A column for each of the rewriter, the author and the judge."""
    roles = summary.by_role.values()
    reasons = dict.fromkeys(reason for it in roles for reason in it.reasons)
    return [
        ["", *summary.by_role],
        ["model", *(it.model for it in roles)],
        ["asked", *(f"{it.asked:,}" for it in roles)],
        ["accepted", *(f"{it.accepted:,}" + (f" ({it.accepted / it.asked:.0%})" if it.asked else "") for it in roles)],
        *([f"faulted: {reason}", *(f"{it.reasons.get(reason, 0):,}" for it in roles)] for reason in reasons),
        ["requests", *(f"{it.requests:,}" for it in roles)],
        ["prompt tokens", *(f"{it.prompt_tokens:,}" for it in roles)],
        ["completion tokens", *(f"{it.completion_tokens:,}" for it in roles)],
        ["cost", *(_dollars(it.cost_usd) for it in roles)],
    ]


def _dollars(cost: float | None) -> str:
    return "unknown" if cost is None else f"${cost:,.4f}"
