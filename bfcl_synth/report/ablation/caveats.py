"""What a reader must know before trusting an ablation's figures."""

from collections.abc import Iterator, Sequence

from bfcl_synth.report.ablation.record import TeacherFigures
from bfcl_synth.report.ablation.units import plural


def caveats(teachers: Sequence[TeacherFigures], official: bool) -> Iterator[str]:
    if simulated := [it.teacher for it in teachers if it.simulated]:
        yield f"Simulated, with seeded mistakes and make-believe tokens and prices: {', '.join(simulated)}."
    if official:
        yield "The official tasks make no rows and skip the filters, so a row here is a sample that passes."
    for it in teachers:
        if it.unfinished:
            yield f"{it.teacher} has {plural(it.unfinished, 'sample')} unfinished, which no figure counts."
        if it.filtered:
            reasons = ", ".join(f"{reason} {count:,}" for reason, count in it.filtered.items())
            fix = " To keep those without reasoning: --set filters.require_reasoning=false." * (
                "no_reasoning" in it.filtered
            )
            yield f"{it.teacher} has {plural(it.solved - it.kept, 'passing sample')} with no row: {reasons}.{fix}"
        if 0 < it.reasoning_samples < it.samples:
            yield f"{it.teacher}'s reasoning tokens are known for {it.reasoning_samples:,} of {it.samples:,} samples."
        if it.cached_share and it.cost_per_row_usd and it.cost_per_row_uncached_usd:
            rise = it.cost_per_row_uncached_usd / it.cost_per_row_usd
            yield (
                f"{it.teacher} read {it.cached_share:.0%} of its prompts from a cache, which repeated samples favour. "
                f"With no cache, a row costs {rise:.1f} times as much."
            )
    if len({it.tasks for it in teachers if it.tasks}) > 1:
        yield "The teachers have finished different tasks: compare them by the paired differences, not by their rates."
