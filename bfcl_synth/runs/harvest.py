"""All that the results take from one shard, in one reading. No other shard is needed, so any process can do it."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from bfcl_synth.models.config import Price
from bfcl_synth.publish.batches import ROWS_PER_BATCH, Batch
from bfcl_synth.records import Variant
from bfcl_synth.report.html.survey import Survey
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder
from bfcl_synth.runs.histories import histories_of, kept_of
from bfcl_synth.runs.merging import Claim, RowMaker
from bfcl_synth.runs.shard import Shard

if TYPE_CHECKING:
    import polars as pl


@dataclass(frozen=True, slots=True)
class Job:
    config: Config
    folder: RunFolder
    shard: Shard
    survey: Survey
    """An empty one, to fill."""
    maker: RowMaker | None
    """None where there is to be no dataset."""
    prices: dict[str, Price | None] | None
    """By teacher; None unless this is an ablation."""


@dataclass(frozen=True, slots=True)
class Harvest:
    survey: Survey
    batches: list[tuple[Batch, list[Claim]]]
    left_out: Counter[tuple[str, Variant]]
    samples: "pl.DataFrame | None"
    screened_out: int
    """Tasks that were rejected before any teacher saw them."""


def harvest(job: Job) -> Harvest:
    config, histories = job.config, list(histories_of(job.folder, job.shard))
    job.survey.take(histories)
    batches, left_out, samples = [], Counter[tuple[str, Variant]](), None
    if job.maker:
        made = job.maker.rows(kept_of(job.folder, config, histories), left_out)
        while some := list(islice(made, ROWS_PER_BATCH)):
            batches.append((Batch.of([(row, kept.task) for kept, row, _ in some]), [claim for *_, claim in some]))
    if job.prices is not None:
        from bfcl_synth.report.ablation.frame import sample_frame

        samples = sample_frame(histories, job.prices, makes_rows=not config.measures_only)
    screened_out = sum(it.outcome.status == "rejected" and not it.tries for it in histories)
    return Harvest(job.survey, batches, left_out, samples, screened_out)
