"""ablation.json. Rates are from 0 to 1. None is always unknown, and never zero."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from bfcl_synth.core.errors import InputError
from bfcl_synth.store.versions import ABLATION_FORMAT

RECORD = "ablation.json"


class AtK(BaseModel):
    k: int
    tasks: int
    """Those with at least k finished samples."""
    pass_at_k: float
    """The chance that one or more of k samples pass."""
    pass_hat_k: float
    """pass^k: the chance that all k pass."""


class ThemeCount(BaseModel):
    """Failed samples."""

    theme: str
    failures: int
    systematic: int
    """On tasks that the teacher failed in each of two or more samples."""
    occasional: int
    """On tasks that it solved in another sample. The rest are on tasks with only one sample."""
    reasons: dict[str, int]
    """The checker's own error types."""


class Figures(BaseModel):
    """One teacher's finished samples, on all tasks or on those of one variant or class."""

    tasks: int = 0
    samples: int = 0
    solved: int = 0
    kept: int = 0
    """Samples that make a row. On the official tasks, which make none, those that pass."""
    filtered: dict[str, int] = {}
    """Samples that pass but make no row, by reason."""
    pass_at_1: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    by_k: list[AtK] = []
    always: int = 0
    sometimes: int = 0
    never: int = 0
    upstream_pass_at_1: float | None = None
    upstream_ci_low: float | None = None
    upstream_ci_high: float | None = None
    upstream_only: dict[str, int] = {}
    """Samples that BFCL's own checker passes and ours fails, by our reason."""
    steps_per_sample: float | None = None
    reasoning_tokens_per_sample: float | None = None
    reasoning_samples: int = 0
    """Those whose reasoning tokens are known."""
    reasoning_estimated: int = 0
    """Those of them in which some were counted from the text, because the provider gave no count."""
    seconds_per_reply: float | None = None
    seconds_per_sample_median: float | None = None
    seconds_per_sample_p95: float | None = None
    cached_share: float | None = None
    """Of the prompt tokens."""
    prompt_tokens_per_row: float | None = None
    completion_tokens_per_row: float | None = None
    cost_per_row_usd: float | None = None
    """Like the tokens, it includes the samples that failed."""
    cost_per_row_uncached_usd: float | None = None
    themes: list[ThemeCount] = []


class TeacherFigures(Figures):
    teacher: str
    model: str
    simulated: bool
    """Its mistakes are seeded, and its tokens and dollars make-believe."""
    unfinished: int
    """Samples still owed, after an endpoint's error or a stop. They count in no figure."""
    spent_usd: float | None
    """Really paid, unfinished samples included."""
    by_variant: dict[str, Figures] = {}
    by_class: dict[str, Figures] = {}
    """A task counts under each of its API classes."""


class Difference(BaseModel):
    """`first`'s pass@1 less `second`'s, on the tasks that both have finished a sample of."""

    first: str
    second: str
    tasks: int
    difference: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    better: str | None = None
    """None where the sample cannot tell them apart."""
    verdict: str
    """The same, as a sentence."""


class Comparison(Difference):
    by_variant: dict[str, Difference] = {}
    by_class: dict[str, Difference] = {}


class Plan(BaseModel):
    """A teacher or cascade, and what a run with it is expected to take."""

    teachers: list[str]
    attempts: int
    rows: int
    tasks: int
    task_yield: float
    """The share that is kept."""
    tokens: int | None
    cost_usd: float | None


class Recommendation(Plan):
    ranked_by: Literal["cost_usd", "tokens"]
    """Tokens, where no price is known."""
    ci_low: float | None
    ci_high: float | None
    """Of the figure that it is ranked by."""
    simulated: bool
    config: str
    """The name of the file in the ablation's folder that runs it."""
    verdict: str
    notes: list[str]
    alternatives: list[Plan]
    """Dearer plans, each of which keeps more of the tasks than the one before."""


class Ablation(BaseModel):
    format_version: int = ABLATION_FORMAT
    name: str
    seed: int
    tasks: int
    samples: int
    """Asked of each teacher for each task."""
    checks: str
    """`checks.mode`, which decides what passes."""
    teachers: list[TeacherFigures]
    differences: list[Comparison]
    recommendation: Recommendation | None
    notes: list[str]
    """What to know before trusting the figures, and why there is no recommendation if there is none."""
    stopped: str | None = None
    """Why it ended with work left; None if it is done."""
    out: Path = Field(default=Path(), exclude=True)


def read_ablation(folder: Path) -> Ablation:
    try:
        ablation = Ablation.model_validate_json((folder / RECORD).read_bytes())
    except (OSError, ValueError):
        raise InputError(
            f"{folder} has no readable {RECORD}. Run the command that made it again: nothing is paid twice."
        ) from None
    ablation.out = folder
    return ablation
