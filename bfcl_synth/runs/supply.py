"""The write stage: puts the tasks that a run still lacks into its shards."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice

from bfcl_synth.errors import InputError
from bfcl_synth.records import Task, Variant
from bfcl_synth.records.summaries import Funnel, Progress
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import SHARD_SIZE, RunFolder
from bfcl_synth.runs.ledger import Ledger
from bfcl_synth.writing.taskfile import read_tasks, to_line
from bfcl_synth.writing.writer import Writer

MOST_TASKS_PER_ROW = 10
"""A row target is given up when this many tasks for each row have not reached it."""


def free_tasks(config: Config) -> Iterator[Task]:
    """The tasks of a file, or the procedural writer's, even where the config would have a model write."""
    if config.tasks_from:
        chosen = (task for task in read_tasks(config.tasks_from) if task.variant in config.chosen_variants)
        return islice(chosen, config.tasks)
    writer = Writer(config.writer, config.filters, config.seed)
    return (writer.write(variant, index) for variant, index in config.slots())


def check_source(config: Config) -> None:
    """Reads a whole task file, so that a bad line is found before anything is made or spent."""
    count = 0
    for task in free_tasks(config):
        count += 1
        if task.translated and not config.judge:
            raise InputError(
                f"{config.tasks_from}: {task.id} is in {task.meta.language}. The reply checks read English, so it "
                "needs a judge: --set judge.model=MODEL."
            )
    if not count:
        raise InputError(f"{config.tasks_from} has no task of the chosen variants. Leave --variant out.")


def check_imports(config: Config, folder: RunFolder) -> None:
    """A task file may have grown since the last start, but not changed."""
    source = free_tasks(config)
    for number, stored in enumerate(folder.tasks(), 1):
        if (task := next(source, None)) is None or to_line(task) != to_line(stored):
            fate = f"{'different' if task else 'missing'} in {config.tasks_from}"
            raise InputError(
                f"{folder.path} was made with other tasks: its task {number}, {stored.id}, is {fate}. "
                "Use another --out."
            )


def copy_imports(config: Config, folder: RunFolder, ledger: Ledger) -> None:
    source, stored, number = free_tasks(config), ledger.summary().tasks, 0
    while tasks := list(islice(source, SHARD_SIZE)):
        if number * SHARD_SIZE + len(tasks) > stored:
            ledger.extend(folder.shard(number), tasks)
        number += 1


def shortfall(config: Config, ledger: Ledger) -> list[tuple[Variant, int]]:
    """The variant and index of each task to write now. For a row target, no more than could all be needed."""
    have = defaultdict(Funnel, ledger.summary().by_variant)
    if not config.rows:
        return [(variant, index) for variant, index in config.slots() if index >= have[variant].tasks]
    slots = []
    for variant, target in config.rows.items():
        written, lost = have[variant].tasks, sum(have[variant].rejected.values())
        slots += [(variant, index) for index in range(written, min(target + lost, target * MOST_TASKS_PER_ROW))]
    return sorted(slots, key=lambda slot: slot[1] / (config.rows or {})[slot[0]])


def write_missing(config: Config, folder: RunFolder, ledger: Ledger, report: Callable[[Progress], None]) -> None:
    writer = Writer(config.writer, config.filters, config.seed)
    slots = shortfall(config, ledger)
    by_shard = defaultdict(list)
    for variant, index in slots:
        by_shard[index // SHARD_SIZE].append((variant, index))
    done = 0
    for number in sorted(by_shard):
        tasks = []
        for variant, index in by_shard[number]:
            tasks.append(writer.write(variant, index))
            report(Progress("write", done := done + 1, len(slots)))
        ledger.add(folder.shard(number), tasks)
