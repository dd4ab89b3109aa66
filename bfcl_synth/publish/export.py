"""Exports rows, or held-out tasks, in a format that another tool reads. docs/training.md describes each."""

import logging
import shlex
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from importlib import import_module
from itertools import chain
from pathlib import Path

from bfcl_synth.bfcl import prompting
from bfcl_synth.core.counts import listed
from bfcl_synth.core.errors import InputError
from bfcl_synth.core.records import Task
from bfcl_synth.core.records.histories import History
from bfcl_synth.core.records.summaries import Progress
from bfcl_synth.core.replacing import SOURCES, check_place, replacing
from bfcl_synth.core.samples import ADDED_FORMATS, format_names
from bfcl_synth.core.settings import nearest
from bfcl_synth.families.answer_files import files_of
from bfcl_synth.families.taskfile import is_official
from bfcl_synth.models.config import REFERENCE
from bfcl_synth.publish.exports.files import exactly, is_export_of
from bfcl_synth.publish.exports.format import Format, each_sample
from bfcl_synth.publish.exports.held_out import chosen_tasks, held_out, run_around, to_train_on
from bfcl_synth.publish.exports.job import Job, Record
from bfcl_synth.publish.id_file import Ids
from bfcl_synth.publish.manifest import edited_rows
from bfcl_synth.publish.merge import DROPPED, NEAR_DUPLICATE, NOT_TAKEN, Merge, unmatched
from bfcl_synth.publish.opening import Names, is_run, names_in, open_source
from bfcl_synth.publish.published import DatasetSource
from bfcl_synth.publish.recheck import REJECTED_TODAY
from bfcl_synth.publish.repeats import DUPLICATE
from bfcl_synth.publish.sampling import Shares
from bfcl_synth.publish.selection import Selection
from bfcl_synth.publish.sources import RunSource
from bfcl_synth.publish.splits import SPLITS, Split
from bfcl_synth.publish.spool import Spool
from bfcl_synth.store.folder import RunFolder
from bfcl_synth.store.sources import inputs_of

log = logging.getLogger(__name__)

_STOCK_GENERATE = "PYTHONPATH=harness bfcl generate"

_NOT_JSON_LINES = (".parquet", ".arrow", ".csv", ".tsv", ".xlsx", ".gz", ".bz2", ".xz", ".zst", ".zip")
_ALSO_KNOWN_AS = {"llama-factory": "sharegpt", "llamafactory": "sharegpt", "ms-swift": "swift", "dpo": "preference"}
Report = Callable[[Progress], None]


@dataclass(frozen=True, slots=True)
class Exported:
    out: Path
    format: str
    count: int
    unit: str
    """What was counted: samples, rows, pairs or tasks."""
    max_length: int | None
    """The trainer's limit at which no sample is cut short."""
    left_out: dict[str, int]
    """By reason."""
    advice: str
    """How to use it."""
    rows: int | None = None
    """The rows that its samples were made from."""
    unmatched: list[str] = field(default_factory=list)
    """The ids to drop that name no row or task."""


def export(
    source: Names,
    format: str,
    out: str | Path,
    *,
    split: str | None = None,
    variants: Sequence[str] = (),
    teachers: Sequence[str] = (),
    licenses: Sequence[str] = (),
    per_turn: bool = False,
    reasoning: bool = True,
    tokenizer: str | None = None,
    template: str | None = None,
    prompt_format: str | None = None,
    tasks_from: str | Path | None = None,
    drop: Ids = None,
    take: int | None = None,
    shares: Shares = None,
    seed: int = 0,
    force: bool = False,
    on_progress: Callable[[Progress], None] | None = None,
) -> Exported:
    """Writes the train split of runs and datasets to `out`; or, as `bfcl`, their validation split or a task file.

    `drop` is a file of ids, or the ids. `shares` are weights by variant or family, for a sample of `take` rows.
    Raises InputError, and leaves `out` as it was, if an argument cannot be used or there is nothing to export.
    """
    chosen = _format(format, names := names_in(source))
    selection = Selection.named(variants, teachers, licenses).curated(drop, take, shares, seed)
    report = on_progress or (lambda _: None)
    if per_turn and not chosen.cuts_turns:
        raise InputError(f"--per-turn does not apply to {format}, which holds whole {chosen.unit}.")
    if template and not chosen.takes_template:
        raise InputError(f"--template names one of LLaMA-Factory's, for sharegpt. It does not apply to {format}.")
    job = Job(_destination(out, format, chosen), per_turn, reasoning and chosen.holds_reasoning, tokenizer, template)
    job.force, job.selection = force, selection
    if prompt_format is not None:
        job.prompt_formats = _prompt_formats(prompt_format, format)
    trains = chosen.trains and not tasks_from and _split(split) == "train"
    if chosen.trains:
        if teachers or licenses or tokenizer or not reasoning:
            raise InputError(
                f"{format} holds tasks, and no teacher's rows. Leave out the options that are about those."
            )
        if tasks_from and split == "train":
            raise InputError("--tasks-from names tasks to hold out. To train on a file's, name it in place of the run.")
    elif chosen.holds_tasks:
        if split not in (None, "validation") or teachers or licenses or tokenizer or not reasoning:
            raise InputError(f"{format} holds held-out tasks. Of the options, only --variant and --tasks-from apply.")
    elif tasks_from:
        raise InputError(f"--tasks-from names tasks to evaluate on. It does not apply to {format}.")
    with ExitStack() as files:
        if chosen.holds_tasks:
            names, tasks_from = _with_task_file(names, tasks_from)
        sources = [open_source(name, files) for name in names]
        for run in (it for it in sources if isinstance(it, RunSource)):
            if run.config.eval and not chosen.holds_tasks:
                raise InputError(f"{run.name} is an eval, which makes no rows. Export a run.")
            if run.config.official:
                raise InputError(
                    f"{run.name} ran BFCL's own tasks, which are never exported. Export a run on new tasks."
                )
        merge = Merge(sources, selection, files.enter_context(closing(Spool())))
        if chosen.holds_tasks:
            tasks = (to_train_on if trains else held_out)(merge, tasks_from, job.left_out, report)
            job.tasks = chosen_tasks(tasks, merge, chosen.can_hold, job.left_out)
            why_empty = "Hold more out with --set dataset.validation_share, or write tasks with another --seed."
        else:
            _draw_on(job, chosen, merge, _split(split), report)
            why_empty = "No row in that split is left from these teachers and variants: see a run's summary.json."
        listing = drop if isinstance(drop, (str, Path)) else None
        job.inputs = [tokenizer, listing, *chain.from_iterable(map(_inputs, sources)), *_files_of(tasks_from)]
        for path in chosen.files(job):
            check_place(path, job.inputs)
        known = chain(*(it.tasks() for it in sources), job.tasks)
        nothing = f"{' with '.join(names) or tasks_from} gives no {chosen.unit} to export"
        count = _write(job, chosen, known, nothing, chosen.if_empty or why_empty)
    if unreasoned := job.teachers[REFERENCE]:
        log.warning(
            "Warning: %s of %s %s teach what `reference` said. It is no model: it replays the ground truth, "
            "with no reasoning and templated replies. --teacher limits an export to a run's other teachers.",
            *(f"{unreasoned:,}", f"{job.teachers.total():,}", "pairs" if chosen.unit == "pairs" else "rows"),
        )
    if chosen.schema and job.out.suffix != ".parquet":
        log.warning('Warning: load_dataset("json") alters floats in arguments. It reads an --out FILE.parquet exactly.')
    paths = {"out": job.out, "folder": job.out.parent, "name": job.out.stem}
    quoted = {key: shlex.quote(str(it)) for key, it in paths.items()}
    quoted["generate"] = next((it for family in job.families if (it := family.harness.generate)), _STOCK_GENERATE)
    advice = chosen.advice.format(
        max_length=job.max_length, families=",".join(it.name for it in job.families), **quoted
    )
    advice = "\n".join(filter(None, [advice, *(it.harness.advice for it in job.families if not chosen.trains)]))
    left_out, rows = dict(job.left_out.most_common()), job.teachers.total() if chosen.unit == "samples" else None
    return Exported(job.out, format, count, chosen.unit, job.max_length, left_out, advice, rows, unmatched(merge))


def _format(name: str, sources: Sequence[str]) -> Format:
    for source in filter(is_run, () if name in format_names() else sources):
        RunFolder(source).config()  # It loads the run's plugins, one of which may have the format.
    if name not in format_names():
        meant = _ALSO_KNOWN_AS.get(name.lower(), name)
        raise InputError(f"{name!r} is not an export format. {nearest(meant, format_names())}")
    return format_named(name)


def format_named(name: str) -> Format:
    if name in ADDED_FORMATS:
        return Format(each_sample(ADDED_FORMATS[name]), "{out} has a line of JSON for each sample.")
    found: Format = import_module(f"bfcl_synth.publish.exports.formats.{name}").FORMAT
    return found


def _prompt_formats(name: str, format: str) -> Sequence[prompting.PromptFormat]:
    if format != "prompt":
        raise InputError(f"--prompt-format does not apply to {format}. Use --format prompt.")
    try:
        return prompting.FORMATS if name.strip().lower() == "all" else [prompting.prompt_format(name, "all")]
    except ValueError as error:
        raise InputError(f"--prompt-format: {error}") from None


def _split(name: str | None) -> Split:
    for split in SPLITS:
        if split == (name or "train"):
            return split
    raise InputError(f"{name!r} is not a split. {nearest(str(name), SPLITS)}")


def _destination(out: str | Path, name: str, format: Format) -> Path:
    path = Path(out).expanduser()
    if format.holds_tasks and path.is_file():
        raise InputError(f"{out} is a file, but {name} writes a folder. Use another --out.")
    if not format.holds_tasks and (path.is_dir() or str(out).endswith("/")):
        path /= f"{name}.jsonl"
    is_parquet = format.schema and path.suffix == ".parquet"
    if path.suffix.lower() in _NOT_JSON_LINES and not (is_parquet or format.holds_tasks):
        kinds, endings = (" or Parquet", " or .parquet") if format.schema else ("", "")
        raise InputError(f"{name} is JSON Lines{kinds}. End --out in .jsonl{endings}.")
    if (path / "run.json").exists():  # With possible_answer/ in it, it would pass for a folder of BFCL's.
        raise InputError(f"{out} is a run folder. Name a new folder, such as {path / 'eval'}.")
    check_place(path)
    return path


def _with_task_file(names: list[str], tasks_from: str | Path | None) -> tuple[list[str], str | Path | None]:
    """A task file may stand in the place of the runs. One that lies in a run's folder is held against that run."""
    if any(map(is_official, [*names, str(tasks_from)])):
        raise InputError("BFCL's own tasks are never exported. Write new ones with `bfcl-synth tasks`.")
    if not (task_files := [it for it in names if Path(it).expanduser().is_file()]):
        return names, tasks_from
    if tasks_from or len(names) > 1:
        raise InputError(
            f"{task_files[0]} is not a run folder or a dataset's. Name a task file alone, or in --tasks-from."
        )
    return run_around(names[0]), names[0]


def _inputs(source: RunSource | DatasetSource) -> list[str | Path | None]:
    if isinstance(source, DatasetSource):
        return list(source.paths)
    return _files_of(source.name)


def _files_of(tasks: str | Path | None) -> list[str | Path | None]:
    if tasks and (config := (folder := RunFolder(tasks)).config()):
        return [*(folder.path / it for name in SOURCES for it in folder.store.entries(name)), *inputs_of(config)]
    return [file for pair in files_of(str(tasks)) for file in pair] if tasks else []


def _draw_on(job: Job, format: Format, merge: Merge, split: Split, report: Report) -> None:
    if split == "validation" and not merge.has_validation:
        names = ", ".join(it.name for it in merge.sources)
        raise InputError(f"{names} has no validation split. Run it again with --set dataset.validation_share=0.05.")
    named = merge.selection.check([teacher for source in merge.sources for teacher in source.teachers])
    if named and all(teacher.simulated for teacher in named):
        raise InputError("A simulated teacher is no model, and its rows are never exported. Run a real --teacher.")
    if simulated := [teacher.label for teacher in named if teacher.simulated]:
        log.warning("Leaving out %s: simulated rows are never exported.", ", ".join(simulated))
    runs = [it for it in merge.sources if isinstance(it, RunSource)]
    for run in runs:
        _check_whole(run, job.force)
    job.tokenizer = job.tokenizer or next(filter(None, (it.config.filters.tokenizer for it in runs)), None)
    job.rows = _rows(job, format, merge, split, report)
    job.histories = _histories(job, merge, split, report)


def _check_whole(run: RunSource, force: bool) -> None:
    folder, summary = run.folder, run.summary
    if (seen := sum(it.status == "kept" for shard in folder.shards() for it in shard.outcomes())) < summary.kept:
        raise InputError(
            f"{folder.path} shows {seen:,} of its {summary.kept:,} rows. Run the command that made it again."
        )
    if summary.stopped:
        log.warning("Warning: %s has work left, so this is only what it has kept so far.", run.name)
    if edit := edited_rows(folder.path / "dataset", deletions=True):
        ignored = "{} {}, but an export is made from the run's replies, with every row".format(*edit)
        if not force:
            raise InputError(f"{ignored}. Leave rows out with --drop. To export without your changes, add --force.")
        log.warning("Warning: %s.", ignored)


def _rows(job: Job, format: Format, merge: Merge, split: Split, report: Report) -> Iterator[Record]:
    """The very rows that `push` would send, but that a sample is of this split alone."""

    def fits(row: Record) -> bool:
        trial = replace(job, rows=[row], left_out=Counter())
        if not (holds := any(format.records(trial))):
            job.left_out += trial.left_out
        return holds

    merge.choose(split, report, fits)
    job.left_out += merge.counted(DUPLICATE, NEAR_DUPLICATE, REJECTED_TODAY, DROPPED, NOT_TAKEN)
    for row in merge.rows():
        job.teachers[row["source"]["synthetic"]["model"]] += 1
        yield row


def _histories(job: Job, merge: Merge, split: Split, report: Report) -> Iterator[History]:
    judged = [isinstance(it, RunSource) and "judge" in it.config.roles for it in merge.sources]
    if datasets := [it.name for it in merge.sources if isinstance(it, DatasetSource)]:
        raise InputError(f"{datasets[0]} is a dataset, and so has no failed tries to pair. Name the runs that made it.")
    merge.gather(report, split, histories=True)
    job.left_out += Counter({f"{it} rows": count for it, count in merge.counted(DROPPED, NEAR_DUPLICATE).items()})
    for source, history in merge.histories(split):
        job.judged = judged[source]
        yield history


def _write(job: Job, format: Format, tasks: Iterable[Task], nothing: str, remedy: str) -> int:
    schema = format.schema() if format.schema and job.out.suffix == ".parquet" else None
    records = iter(exactly(job, format.records(job)) if schema else format.records(job))
    if (first := next(records, None)) is None:
        reasons = listed(job.left_out)
        raise InputError(f"{nothing}{f' (left out: {reasons})' if reasons else ''}. {remedy}")
    count = 0

    def counted(records: Iterable[Record]) -> Iterator[Record]:
        nonlocal count
        for record in records:
            count += 1
            yield record

    def looks_ours(path: Path) -> bool:
        return format.wrote(path) if format.wrote else is_export_of(path, first, tasks)

    try:
        with replacing(format.files(job), "export", looks_ours, job.force):
            format.write(job, counted(chain([first], records)), schema)
    except OSError as error:
        raise InputError(f"{job.out} cannot be written ({error.strerror or error}). Use another --out.") from None
    return count
