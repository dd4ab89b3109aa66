"""Derives a task's outcome from its rollout."""

from collections import Counter
from collections.abc import Mapping

from bfcl_synth.core.records import Rejection, Variant
from bfcl_synth.core.records.outcomes import Branch, Grade, Outcome, Status, TeacherOutcome
from bfcl_synth.models.config import Price, TeacherConfig
from bfcl_synth.models.money import cost_of
from bfcl_synth.rollout.attempt import COPIED, Attempt
from bfcl_synth.rollout.loop import Rollout, Store
from bfcl_synth.rollout.sampling import Sample, Sampling


def of_rollout(rollout: Rollout, prices: Mapping[str, Price | None], error: str | None = None) -> Outcome:
    journal = rollout.store
    task, waiting = rollout.rules.task, rollout.next_teacher
    outcome = Outcome(task=task.id, variant=task.variant, status="rejected")
    if waiting or not rollout.attempts:  # With no teacher, tasks are only being written.
        outcome.status, outcome.detail = "errored" if error else "pending", error
    for name, tries in rollout.attempts.items():
        is_next = name == waiting
        if not (is_next or any(attempt.path for attempt in tries) or journal.waste(task.id, name)):
            continue
        status: Status = outcome.status if is_next else "rejected"
        rejection = next((attempt.rejection for attempt in reversed(tries) if attempt.rejection), None)
        if (kept := rollout.kept) in tries:
            status = outcome.status = "kept"
            outcome.teacher, outcome.attempt = name, tries.index(kept) + 1
            outcome.tokens = kept.tokens if rollout.rules.filters else None
        share = _spend(task.id, rollout.entries[name], journal, prices[name], status)
        share.branches = [_branch(attempt) for attempt in tries if attempt.path]
        if status == "rejected":  # With no rejection, its try was left unfinished when another teacher's passed.
            share.reason = rejection.reason if rejection else "handed_on"
        outcome.shares.append(share)
    if outcome.status == "rejected":
        last = outcome.shares[-1].branches[-1]
        outcome.reason, outcome.detail = last.reason, last.detail
    return outcome


def of_samples(sampling: Sampling, prices: Mapping[str, Price | None]) -> Outcome:
    """The task is open while any teacher owes a sample, and otherwise kept if any sample passes."""
    task, shares = sampling.rules.task, []
    for name, samples in sampling.samples.items():
        status: Status = "kept" if any(sample.passed for sample in samples) else "rejected"
        if not all(sample.over for sample in samples):
            status = "errored" if name in sampling.errors else "pending"
        shares.append(share := _spend(task.id, sampling.entries[name], sampling.store, prices[name], status))
        share.refused = sampling.store.turned_down(task.id, name)
        is_forecast_from = len(samples) > 1 or bool(sampling.rules.filters)
        share.branches = [_graded(sample, is_forecast_from) for sample in samples if sample.path]
        share.reason = share.branches[-1].reason if status == "rejected" else None
    return _of_shares(task.id, task.variant, shares, next(iter(sampling.errors.values()), None))


def with_shares_of(new: Outcome, old: Outcome) -> Outcome:
    """An ablation's outcome, after one teacher's turn at the task."""
    shares = {share.teacher: share for share in (*old.shares, *new.shares)}
    return _of_shares(
        new.task, new.variant, list(shares.values()), new.detail if new.status == "errored" else old.detail
    )


def _of_shares(task: str, variant: Variant, shares: list[TeacherOutcome], error: str | None) -> Outcome:
    in_order: tuple[Status, ...] = ("errored", "pending", "kept", "rejected")
    status = min((share.status for share in shares), key=in_order.index, default=in_order[1])
    outcome = Outcome(task=task, variant=variant, status=status, shares=shares)
    if status == "errored":
        outcome.detail = error
    elif status == "rejected":
        outcome.reason, outcome.detail = shares[-1].branches[-1].reason, shares[-1].branches[-1].detail
    return outcome


def _graded(sample: Sample, is_forecast_from: bool) -> Branch:
    if not (sample.over and sample.checked):
        return Branch(steps=[stored.id for stored in sample.path], turn=0)
    branch = _branch(sample.checked)
    branch.steps = [stored.id for stored in sample.path] if sample.solved else branch.steps
    played_on = [stored.id for stored in sample.path[len(branch.steps) :]]
    branch.grade = Grade(solved=sample.solved, upstream_reason=sample.upstream_reason, played_on=played_on)
    branch.grade.retry = sample.retry() if is_forecast_from else None
    branch.tokens = sample.checked.tokens if sample.passed and sample.checked.rules.filters else None
    return branch


def turned_down(outcome: Outcome, rejection: Rejection) -> Outcome:
    """The task is out, whatever its rollout came to. What was spent on it still counts."""
    verdict = {"status": "rejected", "reason": rejection.reason}
    shares = [
        share.model_copy(update=verdict)
        for share in outcome.shares
        if share.branches or share.prompt_tokens or share.cost_usd
    ]
    cleared = {"teacher": None, "attempt": None, "tokens": None}
    return outcome.model_copy(update={**verdict, **cleared, "detail": rejection.detail, "shares": shares})


def _branch(attempt: Attempt) -> Branch:
    branch = Branch(steps=[stored.id for stored in attempt.path], turn=attempt.turn)
    if attempt.rejection:
        # It may quote a model's text, which need not be valid Unicode.
        branch.reason = attempt.rejection.reason
        branch.detail = attempt.rejection.detail[:500].encode(errors="replace").decode()
    return branch


def _spend(task: str, teacher: TeacherConfig, journal: Store, price: Price | None, status: Status) -> TeacherOutcome:
    if teacher.built_in:  # A simulated teacher's tokens are make-believe.
        return TeacherOutcome(teacher=teacher.label, status=status)
    replies = [reply for it in journal.steps(task, teacher.label) if (reply := it.step.reply).usage != COPIED]
    billed = [reply.usage for reply in replies] + journal.waste(task, teacher.label)
    costs = [cost_of(usage, price) for usage in billed]
    return TeacherOutcome(
        teacher=teacher.label,
        status=status,
        requests=len(replies),
        prompt_tokens=sum(usage.prompt_tokens for usage in billed),
        completion_tokens=sum(usage.completion_tokens for usage in billed),
        cost_usd=None if None in costs else sum(cost or 0 for cost in costs),
        repairs=Counter(kind for reply in replies for kind in reply.repairs),
    )
