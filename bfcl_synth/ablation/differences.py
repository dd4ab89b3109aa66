"""Teachers compared task by task, so that how hard the tasks are cancels out."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import polars as pl

from bfcl_synth.ablation.intervals import mean_interval
from bfcl_synth.ablation.rates import by_class, by_variant, task_frame
from bfcl_synth.ablation.record import Comparison, Difference
from bfcl_synth.core.counts import counted


def comparisons(samples: pl.DataFrame, teachers: Sequence[str], seed: int) -> Iterator[Comparison]:
    rates = {teacher: task_frame(samples.filter(teacher=teacher)) for teacher in teachers}
    for first, second in combinations(teachers, 2):
        pairs = rates[first].join(rates[second].select("task", other="rate"), on="task", maintain_order="left")
        pairs = pairs.select("story", "variant", "classes", gap=pl.col("rate") - pl.col("other"))
        yield Comparison(
            **dict(_difference(first, second, pairs, seed)),
            by_variant={name: _difference(first, second, own, seed) for name, own in by_variant(pairs)},
            by_class={name: _difference(first, second, own, seed) for name, own in by_class(pairs)},
        )


def _difference(first: str, second: str, pairs: pl.DataFrame, seed: int) -> Difference:
    if pairs.is_empty():
        verdict = f"{first} and {second} cannot be compared: no task has a finished sample from both."
        return Difference(first=first, second=second, tasks=0, verdict=verdict)
    gap, low, high = mean_interval(pairs, "gap", seed, lowest=-1)
    better = first if low > 0 else second if high < 0 else None
    on = counted(pairs.height, "task")
    if better:
        least, most = sorted((abs(low), abs(high)))
        verdict = (
            f"{better} beats {second if better == first else first} by {abs(gap) * 100:.1f} points "
            f"(95%: {least * 100:.1f} to {most * 100:.1f}, on {on})."
        )
    else:
        verdict = (
            f"This sample cannot tell {first} and {second} apart: the difference in pass@1 is {gap * 100:+z.1f} points "
            f"(95%: {low * 100:+.1f} to {high * 100:+.1f}, on {on})."
        )
    return Difference(
        first=first,
        second=second,
        tasks=pairs.height,
        difference=gap,
        ci_low=low,
        ci_high=high,
        better=better,
        verdict=verdict,
    )
