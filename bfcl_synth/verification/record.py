"""What `verify` found."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class FailedRow:
    file: str
    row: int
    """Its index in the file, from 0."""
    task: str | None
    reason: str
    """A name from docs/verify.md, a check's or the audit's."""
    detail: str


@dataclass(slots=True)
class Verification:
    rows: int = 0
    passed: int = 0
    rejected: dict[str, int] = field(default_factory=dict)
    """Failing rows by reason."""
    failures: list[FailedRow] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What a reader should know of the rules that were applied."""
