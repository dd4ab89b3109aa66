"""Tasks from wherever a user points, and what can be done with them outside a run."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from bfcl_synth.errors import InputError
from bfcl_synth.files import write_lines
from bfcl_synth.intake.text import user_path
from bfcl_synth.records import Rejection, Task
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder
from bfcl_synth.runs.storage.store import is_url
from bfcl_synth.writing import answer_files, taskfile
from bfcl_synth.writing.audit import audit


def holds_tasks(source: str) -> bool:
    """Whether it names stored tasks, as opposed to a config that would write some."""
    path = user_path(source)
    in_folder = (path / "run.json").exists() or answer_files.is_their_folder(path)
    return taskfile.is_official(source) or path.suffix.lower() in answer_files.SUFFIXES or in_folder or is_url(source)


def read_tasks(source: str | Path) -> Iterator[Task]:
    """The tasks of a task file, files in BFCL's layout, a run folder, or a set such as `bfcl:multi_turn_base`."""
    if not is_url(source) and (not (path := user_path(source)).is_dir() or answer_files.is_their_folder(path)):
        return taskfile.read_tasks(source)
    if (folder := RunFolder(source)).config() is None:
        raise InputError(f"{source} is not a run folder. Name one, or a task file.")
    return folder.tasks()


def write_tasks(tasks: Iterable[Task], path: str | Path) -> None:
    """Writes a task file. It appears whole or not at all."""
    try:
        write_lines(Path(path).expanduser(), map(taskfile.to_line, tasks))
    except OSError as error:
        raise InputError(f"{path} cannot be written ({error.strerror}). Name another file.") from None


def audit_task(task: Task, config: Config | None = None) -> Rejection | None:
    """Why the task should not be rolled out under the config's filters; None if it may be."""
    return audit(task, (config or Config()).filters)
