"""What is remembered of a shard, so that neither a restart nor another process has to judge its replies again."""

from collections import Counter
from dataclasses import astuple, dataclass

from pydantic import BaseModel

from bfcl_synth.records import Rejection, Variant
from bfcl_synth.records.summaries import Progress
from bfcl_synth.report.funnel import Tally
from bfcl_synth.report.suspects import Suspect
from bfcl_synth.runs.config import Config


@dataclass(slots=True)
class Standing:
    """How far some shards have come. Dollars are the part of the spend whose price is known."""

    done: int = 0
    kept: int = 0
    spent: float = 0.0
    spent_on_done: float = 0.0

    def __add__(self, other: "Standing") -> "Standing":
        return Standing(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def progress(self, config: Config, written: int) -> Progress:
        """The projection takes the tasks that are finished as typical of the rest."""
        total = written if config.rows or config.tasks_from else config.task_count
        reached, goal = (self.kept, sum(config.rows.values())) if config.rows else (self.done, total)
        projected = max(self.spent, self.spent_on_done * goal / reached) if reached else None
        return Progress("sample" if config.ablation else "roll out", self.done, total, self.kept, self.spent, projected)


class Page(BaseModel):
    rules: str
    files: str
    """The page holds while these two stamps do."""
    screened_for: str | None
    """The row target under which its tasks were last compared with earlier shards'; None if they have yet to be."""
    struck: dict[str, Rejection]
    """The tasks that this comparison turned down."""
    spared: list[str]
    """Journal format 1 comes from before near-duplicates were removed, and its rows were paid for."""
    written: Counter[Variant]
    kept: Counter[Variant]
    open: Counter[Variant]
    waiting: int
    """Tasks with work to do now."""
    errored: int
    standing: Standing
    tally: Tally
    turned_away: Counter[str]
    verdicts: dict[str, Counter[str]]
    coverage: Counter[str]
    suspects: list[Suspect]
