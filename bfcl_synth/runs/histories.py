"""Reads back what happened in a run folder, a shard at a time."""

from collections.abc import Iterator
from pathlib import Path

from bfcl_synth.errors import InputError
from bfcl_synth.publish.rows import Kept
from bfcl_synth.records.histories import History, Try
from bfcl_synth.records.summaries import Summary
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder


def open_run(path: str | Path) -> tuple[RunFolder, Config, Summary]:
    """A folder in which a run or an ablation has ended at least once."""
    folder = RunFolder(Path(path).expanduser())
    if (config := folder.config()) is None:
        raise InputError(f"{path} is not a run folder. Name the --out of a run.")
    try:
        summary = Summary.model_validate_json((folder.path / "summary.json").read_bytes())
    except (OSError, ValueError):
        raise InputError(f"{path} has no readable summary.json. Run the command that made it again.") from None
    summary.out = folder.path
    return folder, config, summary


def histories_in(folder: RunFolder) -> Iterator[History]:
    for shard in folder.shards():
        outcomes, journal = {outcome.task: outcome for outcome in shard.outcomes()}, shard.journal()
        for task in shard.tasks():
            if outcome := outcomes.get(task.id):
                tries = []
                for share in outcome.shares:
                    stored = journal.steps(task.id, share.teacher)
                    for number, branch in enumerate(share.branches, 1):
                        steps = [stored[id].step for id in branch.steps]
                        kept = (share.teacher, number) == (outcome.teacher, outcome.attempt)
                        solved = branch.grade.solved if branch.grade else kept
                        tokens = outcome.row_tokens(share, number)
                        tries.append(Try(share.teacher, number, branch, steps, solved, tokens))
                yield History(task, outcome, tries)


def kept_in(folder: RunFolder, config: Config) -> Iterator[Kept]:
    """Every try that makes a row, a simulated teacher's too."""
    teachers = {teacher.label: teacher for teacher in config.teachers}
    for history in histories_in(folder):
        for it in history.tries:
            if it.tokens is not None:
                teacher = teachers[it.teacher]
                attempt, sample = (1, it.number - 1) if config.ablation else (it.number, 0)
                judge = config.judge.model if config.judge else None
                yield Kept(history.task, it.steps, teacher, attempt, sample, it.tokens, config.checks.mode, judge)
