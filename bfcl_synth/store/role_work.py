"""Counts what the rewriter, the author and the judge have done in a shard."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from bfcl_synth.core.records import Task, Variant
from bfcl_synth.core.records.outcomes import Outcome
from bfcl_synth.core.records.roles import Bill, Role
from bfcl_synth.families.registry import family_of, variant_named
from bfcl_synth.models.config import TeacherConfig
from bfcl_synth.models.money import cost_of, price_of
from bfcl_synth.roles.thread import text_of
from bfcl_synth.roles.untidy import SentBack
from bfcl_synth.rollout.judge import KNOWN, read_verdict
from bfcl_synth.store.funnel import RoleSpend
from bfcl_synth.store.journal import Journal

Roles = Mapping[Role, TeacherConfig]

ASKED, ACCEPTED = " asked", " accepted"
"""Counted among the reasons, none of which has a space."""


def verdicts(tasks: Sequence[Task], own: Sequence[Task], journal: Journal) -> dict[str, Counter[str]]:
    """By role. An imported task's writer did its work in another run."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for meta in (task.meta for task in own):
        if role := meta.fell_back_from or (meta.writer_model and meta.writer):
            counts[role].update({ASKED: 1, ACCEPTED: not meta.fell_back_from, **(meta.sent_back or {})})
    for task in tasks:
        for reply in journal.rulings(task.id):
            try:
                rejection = read_verdict(len(task.question), text_of(reply)).rejection
                counts["judge"].update((ASKED, rejection.reason if rejection else ACCEPTED))
            except SentBack as unreadable:
                counts["judge"][unreadable.rejection.reason] += 1
    return counts


def spend(
    roles: Roles, first: Variant, tasks: Sequence[Task], outcomes: Mapping[str, Outcome], journal: Journal
) -> Iterator[RoleSpend]:
    """A writer may have been paid for a task that is not finished yet."""
    by_id = {id: outcomes[task.id] for task in tasks for id in ids_of(task)} if journal.bills else {}
    for id, bills in journal.bills.items():
        outcome = by_id.get(id)
        if id == KNOWN:  # So that the variants' spend adds up to the run's.
            variant = tasks[0].variant if tasks else first
        else:
            variant = outcome.variant if outcome else variant_named(id.rpartition("_")[0])
        for bill in bills:
            yield RoleSpend(variant, outcome.status if outcome else "pending", bill, cost_today(roles, bill))


def first_readings(roles: Roles, tasks: Sequence[Task], journal: Journal) -> list[float]:
    firsts = (next((it for it in journal.bills.get(task.id, ()) if it.role == "judge"), None) for task in tasks)
    return [cost_today(roles, bill) or 0 for bill in firsts if bill]


def ids_of(task: Task) -> set[str]:
    """Those under which the journal may have a role's work on the task."""
    meta = task.meta
    return {task.id} | (
        set()
        if meta.seed is None or meta.index is None
        else {family_of(task.variant).slot_id(meta.seed, task.variant, meta.index)}
    )


def cost_today(roles: Roles, bill: Bill) -> float | None:
    """As for a teacher, a price that is given later applies to what was spent before."""
    entry = roles.get(bill.role)
    return cost_of(bill.usage, price_of(entry)) if entry and entry.label == bill.model else bill.cost_usd
