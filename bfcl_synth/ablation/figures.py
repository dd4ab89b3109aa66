"""The files of figures that an ablation leaves."""

import io
from collections.abc import Sequence

import polars as pl

from bfcl_synth.ablation.caveats import caveats
from bfcl_synth.ablation.differences import comparisons
from bfcl_synth.ablation.frame import SCHEMA
from bfcl_synth.ablation.parquet import METADATA, flat_frames
from bfcl_synth.ablation.rates import by_class, by_variant, figures_of
from bfcl_synth.ablation.recommendation import CONFIG_FILE, recommend
from bfcl_synth.ablation.recommended import goal_of, recommended_config
from bfcl_synth.ablation.record import RECORD, Ablation, TeacherFigures
from bfcl_synth.config.schema import AblationConfig, Config
from bfcl_synth.core.files import write_bytes, write_lines
from bfcl_synth.core.records.summaries import Funnel, Summary
from bfcl_synth.core.replacing import sealed
from bfcl_synth.models.config import TeacherConfig
from bfcl_synth.store.folder import RunFolder
from bfcl_synth.store.totals import Totals

_FRAMES = "ablation"
_NO_ADVICE = "There is no recommendation: no model has made a row at a known expense, on tasks that all have finished."


def joined_samples(parts: Sequence[pl.DataFrame]) -> pl.DataFrame:
    """In one chunk, since sums of floats and the bytes of a Parquet file depend on where chunks end."""
    return pl.concat([pl.DataFrame(schema=SCHEMA), *parts], rechunk=True)


def write_figures(
    config: Config, folder: RunFolder, summary: Summary, samples: pl.DataFrame, screened_out: int
) -> None:
    settings, tasks = config.ablation or AblationConfig(), summary.tasks - screened_out
    with_refusals, samples = samples, samples.filter(pl.col("solved").is_not_null()).rechunk()
    teachers = [_figures(it, samples, tasks, settings.samples, summary, config.seed) for it in config.teachers]
    goal = None if config.eval else goal_of(config, settings, summary, screened_out, _totals(folder))
    advice = recommend(with_refusals, config.teachers, goal, config.seed) if goal else None
    if advice and config.measures_only:
        advice.recommendation.notes.append(
            "It was measured on the official tasks, and writes fresh ones, which differ."
        )
    notes = list(caveats(teachers, config.official and not config.eval))
    if screened_out:
        notes.append(f"{screened_out:,} of {summary.tasks:,} tasks were turned away before any teacher saw them.")
    notes += (
        f"The {role}'s cost is unknown, and in no figure."
        for role, it in summary.by_role.items()
        if it.cost_usd is None
    )
    ablation = Ablation(
        name=config.name,
        seed=config.seed,
        tasks=tasks,
        samples=settings.samples,
        checks=config.checks.mode,
        teachers=teachers,
        differences=list(comparisons(samples, [it.teacher for it in teachers], config.seed)),
        recommendation=advice.recommendation if advice else None,
        notes=notes if advice or config.eval else [*notes, _NO_ADVICE],
        stopped=summary.stopped,
    )
    for name, frame in {"samples": samples.drop("plays", "rows"), **flat_frames(ablation)}.items():
        _write_frame(folder, name, frame)
    if advice:
        write_bytes(folder.path / CONFIG_FILE, [sealed(f"{recommended_config(config, advice)}\n", "# {}").encode()])
    else:
        (folder.path / CONFIG_FILE).unlink(missing_ok=True)
    write_lines(folder.path / RECORD, [ablation.model_dump_json(indent=2)])


def _totals(folder: RunFolder) -> Totals:
    return sum((page.totals for shard in folder.shards() if (page := shard.page())), Totals())


def _figures(
    teacher: TeacherConfig, samples: pl.DataFrame, tasks: int, each: int, summary: Summary, seed: int
) -> TeacherFigures:
    own = samples.filter(teacher=teacher.label)
    return TeacherFigures(
        **dict(figures_of(own, seed)),
        teacher=teacher.label,
        model=teacher.model,
        simulated=teacher.simulated,
        unfinished=tasks * each - int(own["task"].value_counts()["count"].clip(upper_bound=each).sum()),
        spent_usd=summary.by_teacher.get(teacher.label, Funnel()).cost_usd,
        by_variant={name: figures_of(part, seed) for name, part in by_variant(own)},
        by_class={name: figures_of(part, seed) for name, part in by_class(own)},
    )


def _write_frame(folder: RunFolder, name: str, frame: pl.DataFrame) -> None:
    packed = io.BytesIO()
    frame.with_columns(pl.col(pl.Categorical).cast(pl.String)).write_parquet(packed, metadata=METADATA)
    write_bytes(folder.path / _FRAMES / f"{name}.parquet", [packed.getvalue()])


def read_samples(folder: RunFolder) -> pl.DataFrame:
    return pl.read_parquet((folder.path / _FRAMES / "samples.parquet").read_bytes())
