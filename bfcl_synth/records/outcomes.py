"""What became of a task. Outcomes are derived from tasks and journals, and can always be derived again."""

from typing import Literal

from pydantic import BaseModel

from bfcl_synth.records.tasks import Variant

Status = Literal["kept", "rejected", "errored", "pending"]


class Branch(BaseModel):
    """One try, from the first step to the one at which it ended."""

    steps: list[int]
    turn: int
    reason: str | None = None
    detail: str | None = None


class Share(BaseModel):
    """One teacher's part in a task."""

    teacher: str
    status: Status
    reason: str | None = None
    branches: list[Branch] = []
    requests: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost_usd: float | None = 0


class Outcome(BaseModel):
    task: str
    variant: Variant
    status: Status
    reason: str | None = None
    detail: str | None = None
    shares: list[Share] = []
    teacher: str | None = None
    """Whose try was kept."""
    attempt: int | None = None
    """Which of that teacher's tries, from 1."""
    tokens: int | None = None

    @property
    def open(self) -> bool:
        return self.status in ("pending", "errored")

    @property
    def kept_steps(self) -> list[int]:
        (share,) = (share for share in self.shares if share.teacher == self.teacher)
        return share.branches[(self.attempt or 1) - 1].steps
