"""The families, and which of them a variant belongs to."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

from bfcl_synth.core.records import Task, Variant
from bfcl_synth.core.records.histories import History
from bfcl_synth.core.settings import nearest
from bfcl_synth.core.tools import Tool
from bfcl_synth.families.divergence import Divergence
from bfcl_synth.families.episode import Episode, play_out
from bfcl_synth.families.family import Family, KnownCase
from bfcl_synth.families.memory.family import Memory
from bfcl_synth.families.multi_turn.family import MultiTurn
from bfcl_synth.families.single_turn.family import SingleTurn
from bfcl_synth.families.web_search.family import WebSearch
from bfcl_synth.filters.config import CheckConfig

_Count = TypeVar("_Count", int, float)

FAMILIES: list[Family] = [MultiTurn(), SingleTurn(), Memory(), WebSearch()]
DEFAULT_VARIANTS = tuple(it for it in MultiTurn.variants if it not in MultiTurn.own_variants)


def variants() -> list[Variant]:
    """In the order in which they are stored and shown."""
    return [variant for family in FAMILIES for variant in family.variants]


def family_of(variant: Variant) -> Family:
    return next(family for family in FAMILIES if variant in family.variants)


def families_of(chosen: Collection[Variant]) -> list[Family]:
    return [family for family in FAMILIES if any(it in family.variants for it in chosen)]


def has_chains(chosen: Collection[Variant]) -> bool:
    return any(family.most_rows > 1 for family in families_of(chosen))


def variant_named(name: str) -> Variant:
    """In any case, with hyphens, or as BFCL's category. Raises ValueError for an unknown one."""
    bare = name.strip().lower().replace("-", "_")
    known = {spelling: it for it in variants() for spelling in (it, family_of(it).category(it))}
    if bare not in known:
        hint = nearest(bare.removeprefix("multi_turn_"), [*variants(), *(it.name for it in FAMILIES)])
        raise ValueError(f"{name[:100]!r} is not a variant. {hint}")
    return known[bare]


def variants_named(name: str) -> list[Variant]:
    """One variant, or all of a family's."""
    bare = name.strip().lower().replace("-", "_")
    return next((list(it.variants) for it in FAMILIES if it.name == bare), None) or [variant_named(name)]


def by_variant(amounts: dict[Any, Any], key: str) -> dict[Variant, Any]:
    """A family's weight, or its rows, are divided evenly among its variants."""
    divided = {}
    for name, amount in amounts.items():
        for at, variant in enumerate(own := variants_named(str(name))):
            if len(own) == 1 or type(amount) not in (int, float):
                divided[variant] = amount
            elif part := len(range(at, int(amount), len(own))) if key == "rows" else amount / len(own):
                divided[variant] = part
    return divided


def tasks_for(rows: Mapping[Variant, int]) -> dict[Variant, int]:
    """About how many tasks make those rows, if all are kept."""
    return {variant: math.ceil(count / family_of(variant).usual_rows) for variant, count in rows.items()}


def rows_from(tasks: Mapping[Variant, _Count]) -> dict[Variant, _Count]:
    """About how many rows those tasks make, if all are kept."""
    return {variant: count * family_of(variant).usual_rows for variant, count in tasks.items()}


def final_tools(task: Task) -> Sequence[Tool]:
    """Those of the last turn, which are what a row shows."""
    return family_of(task.variant).tools(task, len(task.question) - 1)


def start(task: Task, checks: CheckConfig | None = None, judged: bool = False) -> Episode:
    return family_of(task.variant).start(task, checks or CheckConfig(), judged)


def reference_episode(task: Task, checks: CheckConfig | None = None) -> Episode:
    """The task played to its end by the reference teacher."""
    return play_out(start(task, checks or CheckConfig(mode="upstream")))


def divergences(history: History) -> list[Divergence | None]:
    """For each try; None unless it failed."""
    failed = [it for it in history.tries if it.failed]
    found = iter(family_of(history.task.variant).diagnose(history.task, failed) if failed else ())
    return [next(found) if it.failed else None for it in history.tries]


def known_cases() -> list[KnownCase]:
    return [case for family in FAMILIES for case in family.known_cases()]
