"""What became of a task. Outcomes are derived from tasks and journals, and can always be derived again."""

from typing import Literal

from pydantic import BaseModel

from bfcl_synth.core.records.tasks import Variant

Status = Literal["kept", "rejected", "errored", "pending"]


class Retry(BaseModel):
    """What a run would make of a failed sample. Each is a count of its steps."""

    paid: int
    """Those up to where it would be stopped."""
    resumed: int
    """Those that the next try would keep."""
    restarted: int
    """Those that a try would keep which plays the whole turn again."""
    copied: int = 0
    """Those at the end that it would not request again."""


class Grade(BaseModel):
    """How an ablation's sample did, whatever the row filters and the judge make of it."""

    solved: bool
    """It passes the config's checks."""
    upstream_reason: str | None = None
    """The error type with which BFCL's own checker fails it; None if that passes it."""
    played_on: list[int] = []
    """Steps after the branch's last. They were requested only to learn upstream's verdict."""
    retry: Retry | None = None


class Branch(BaseModel):
    """One try, from the first step to the one at which it ended."""

    steps: list[int]
    turn: int
    reason: str | None = None
    detail: str | None = None
    tokens: int | None = None
    """The row's token count, if the try makes a row."""
    grade: Grade | None = None
    """In an ablation, once the sample is finished."""


class TeacherOutcome(BaseModel):
    """One teacher's part in a task."""

    teacher: str
    status: Status
    reason: str | None = None
    branches: list[Branch] = []
    requests: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost_usd: float | None = 0
    repairs: dict[str, int] = {}
    refused: bool = False
    """In an ablation: its endpoint turns this task down, though it serves others."""


class Outcome(BaseModel):
    task: str
    variant: Variant
    status: Status
    reason: str | None = None
    detail: str | None = None
    shares: list[TeacherOutcome] = []
    teacher: str | None = None
    """Whose try was kept."""
    attempt: int | None = None
    """Which of that teacher's tries, from 1."""
    tokens: int | None = None

    @property
    def open(self) -> bool:
        return self.status in ("pending", "errored")

    def awaits(self, teacher: str | None = None) -> bool:
        """Whether there is work to do now, for anyone or for that teacher. What errored waits for the next start."""
        owing = [share.teacher for share in self.shares if share.status == "pending"]
        return self.open and (teacher in owing if teacher else bool(owing))

    def row_tokens(self, share: TeacherOutcome, number: int) -> int | None:
        """The tokens of the row that a try makes, counted from 1; None if it makes none.

        A run keeps one try at a task, and an ablation every sample that passes.
        """
        branch = share.branches[number - 1]
        if branch.grade:
            return branch.tokens if share.status != "rejected" else None
        return self.tokens if (share.teacher, number) == (self.teacher, self.attempt) else None
