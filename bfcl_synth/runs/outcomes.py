"""Derives a task's outcome from its rollout."""

from collections.abc import Mapping

from bfcl_synth.models.config import REFERENCE, Price
from bfcl_synth.models.money import cost_of
from bfcl_synth.records import Rejection
from bfcl_synth.records.outcomes import Branch, Outcome, Share, Status
from bfcl_synth.rollout.attempt import Attempt
from bfcl_synth.rollout.loop import Rollout
from bfcl_synth.runs.journal import Journal


def outcome_of(
    rollout: Rollout, journal: Journal, prices: Mapping[str, Price | None], error: str | None = None
) -> Outcome:
    task, waiting = rollout.trial.task, rollout.next_teacher
    outcome = Outcome(task=task.id, variant=task.variant, status="rejected")
    if waiting:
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
            outcome.tokens = kept.tokens if rollout.trial.filters else None
        share = _spend(task.id, name, journal, prices[name], status)
        share.branches = [_branch(attempt) for attempt in tries if attempt.path]
        if status == "rejected":  # With no rejection, its try was left unfinished when another teacher's passed.
            share.reason = rejection.reason if rejection else "handed_on"
        outcome.shares.append(share)
    if outcome.status == "rejected":
        last = outcome.shares[-1].branches[-1]
        outcome.reason, outcome.detail = last.reason, last.detail
    return outcome


def turned_down(outcome: Outcome, rejection: Rejection) -> Outcome:
    """The task is out, whatever its rollout came to. What was spent on it still counts."""
    verdict = {"status": "rejected", "reason": rejection.reason}
    shares = [share.model_copy(update=verdict) for share in outcome.shares if share.branches or share.prompt_tokens]
    cleared = {"teacher": None, "attempt": None, "tokens": None}
    return outcome.model_copy(update={**verdict, **cleared, "detail": rejection.detail, "shares": shares})


def _branch(attempt: Attempt) -> Branch:
    branch = Branch(steps=[stored.id for stored in attempt.path], turn=attempt.turn)
    if attempt.rejection:
        # It may quote a model's text, which need not be valid Unicode.
        branch.reason = attempt.rejection.reason
        branch.detail = attempt.rejection.detail[:500].encode(errors="replace").decode()
    return branch


def _spend(task: str, teacher: str, journal: Journal, price: Price | None, status: Status) -> Share:
    replies = [stored.step.reply.usage for stored in journal.steps(task, teacher)]
    billed = replies + journal.waste(task, teacher)
    costs = [cost_of(usage, price) for usage in billed]
    return Share(
        teacher=teacher,
        status=status,
        requests=0 if teacher == REFERENCE else len(replies),
        prompt_tokens=sum(usage.prompt_tokens for usage in billed),
        completion_tokens=sum(usage.completion_tokens for usage in billed),
        cost_usd=None if None in costs else sum(cost or 0 for cost in costs),
    )
