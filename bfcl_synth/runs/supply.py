"""The write stage: puts the tasks that a run still lacks into its shards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import count, islice

from bfcl_synth.errors import InputError
from bfcl_synth.records import Task
from bfcl_synth.records.summaries import Funnel, Progress
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder
from bfcl_synth.runs.ledger import Ledger
from bfcl_synth.runs.shard import Layout, Slot
from bfcl_synth.writing.taskfile import read_tasks, to_line
from bfcl_synth.writing.writer import Writer

MOST_TASKS_PER_ROW = 10
"""A row target is given up when this many tasks for each row have not reached it."""


def free_tasks(config: Config, folder: RunFolder | None = None) -> Iterator[Task]:
    """The tasks of a file, or the procedural writer's, even where the config would have a model write."""
    if config.tasks_from:
        # An earlier release took tasks that are now refused, and a folder that holds one must still resume.
        held = cache(lambda: {task.id for task in folder.tasks()} if folder else set())
        source = read_tasks(config.tasks_from, excused=lambda task: task.id in held())
        chosen = (task for task in source if task.variant in config.chosen_variants)
        return islice(chosen, config.tasks)
    writer = Writer(config.writer, config.filters, config.seed)
    return (writer.write(variant, index) for variant, index in config.slots())


def check_source(config: Config, folder: RunFolder | None = None) -> None:
    """Reads a whole task file, so that a bad line is found before anything is made or spent."""
    found = False
    for task in free_tasks(config, folder):
        found = True
        if task.translated and not config.judge:
            raise InputError(
                f"{config.tasks_from}: {task.id} is in {task.meta.language}. The reply checks read English, so it "
                "needs a judge: --set judge.model=MODEL."
            )
    if not found:
        raise InputError(f"{config.tasks_from} has no task of the chosen variants. Leave --variant out.")


def check_imports(config: Config, folder: RunFolder) -> None:
    """A task file may have grown since the last start, but not changed."""
    source = free_tasks(config, folder)
    for number, stored in enumerate(folder.tasks(), 1):
        if (task := next(source, None)) is None or to_line(task) != to_line(stored):
            fate = f"{'different' if task else 'missing'} in {config.tasks_from}"
            raise InputError(
                f"{folder.location} was made with other tasks: its task {number}, {stored.id}, is {fate}. "
                "Use another --out."
            )


def copy_imports(config: Config, folder: RunFolder, ledger: Ledger) -> list[int]:
    """Gives the shards that have gained tasks."""
    source, grown = free_tasks(config, folder), []
    for number in count():
        if not (tasks := list(islice(source, len(ledger.layout.indexes(number))))):
            break
        if len(tasks) > ledger.count(number):
            folder.shard(number).write_tasks(tasks)
            grown.append(number)
    return grown


def shortfall(ledger: Ledger) -> list[Slot]:
    """The tasks to write now. For a row target, no more than could all be needed."""
    config = ledger.config
    if not (rows := config.rows):
        return [] if config.tasks_from else [slot for slot in config.slots() if not ledger.has(slot)]
    have, slots = defaultdict(Funnel, ledger.summary().by_variant), list[Slot]()
    for variant, target in rows.items():
        wanted = min(target + sum(have[variant].rejected.values()), target * MOST_TASKS_PER_ROW)
        slots += [(variant, index) for index in range(wanted) if not ledger.has((variant, index))]
    return sorted(slots, key=lambda slot: slot[1] / rows[slot[0]])


def by_shard(slots: Iterable[Slot], layout: Layout) -> dict[int, list[Slot]]:
    shards = defaultdict(list)
    for slot in slots:
        shards[layout.shard_of(slot[1])].append(slot)
    return dict(sorted(shards.items()))


def write(slots: list[Slot], folder: RunFolder, ledger: Ledger, report: Callable[[Progress], None]) -> None:
    config = ledger.config
    writer, missing = Writer(config.writer, config.filters, config.seed), [it for it in slots if not ledger.has(it)]
    done = len(slots) - len(missing)
    for number, own in by_shard(missing, ledger.layout).items():
        tasks = []
        for variant, index in own:
            tasks.append(writer.write(variant, index))
            report(Progress("write", done := done + 1, len(slots)))
        ledger.add(folder.shard(number), tasks)
