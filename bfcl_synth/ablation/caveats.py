"""What a reader must know before trusting an ablation's figures."""

from collections.abc import Iterator, Sequence

from bfcl_synth.ablation.record import TeacherFigures
from bfcl_synth.bfcl.upstream import CLASSES
from bfcl_synth.core.counts import counted, listed
from bfcl_synth.families.registry import has_chains


def caveats(teachers: Sequence[TeacherFigures], official: bool) -> Iterator[str]:
    if simulated := [it.teacher for it in teachers if it.simulated]:
        yield f"Simulated, with seeded mistakes and make-believe tokens and prices: {', '.join(simulated)}."
    if official:
        yield "The official tasks make no rows and skip the filters, so a row here is a sample that passes."
        if 0 < (seen := len({name for it in teachers for name in it.by_class} & {*CLASSES})) < len(CLASSES):
            yield (
                f"They cover only {seen} of the {len(CLASSES)} API classes. An official set is in order of class, "
                "and --tasks takes its start: leave that out to measure on all of it."
            )
    if has_chains({variant for it in teachers for variant in it.by_variant}):
        yield "In the figures for each row a memory task counts once, though each of its conversations is a row."
    for it in teachers:
        if it.unfinished:
            yield f"{it.teacher} has {counted(it.unfinished, 'sample')} unfinished, which no figure counts."
        if it.filtered:
            reasons = listed(it.filtered)
            fix = " To keep those without reasoning: --set filters.require_reasoning=false." * (
                "no_reasoning" in it.filtered
            )
            yield f"{it.teacher} has {counted(it.solved - it.kept, 'passing sample')} with no row: {reasons}.{fix}"
        if 0 < it.reasoning_samples < it.samples:
            yield f"{it.teacher}'s reasoning tokens are known for {it.reasoning_samples:,} of {it.samples:,} samples."
        if it.reasoning_estimated:
            yield f"{it.teacher}'s reasoning tokens are estimated from its text, where its endpoint gave no count."
        if it.cached_share and it.cost_per_row_usd and it.cost_per_row_uncached_usd:
            rise = it.cost_per_row_uncached_usd / it.cost_per_row_usd
            yield (
                f"{it.teacher} read {it.cached_share:.0%} of its prompts from a cache, which repeated samples favour. "
                f"With no cache, a row costs {rise:.1f} times as much."
            )
    if any(it.unfinished and it.samples for it in teachers):
        yield "A failure ends sooner than a pass, so the rates lean low until the unfinished samples are played out."
    if len({it.tasks for it in teachers if it.tasks}) > 1:
        yield "The teachers have finished different tasks: compare them by the paired differences, not by their rates."
