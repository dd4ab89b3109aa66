"""A run's report."""

from pathlib import Path

from pydantic import BaseModel

from bfcl_synth.errors import InputError
from bfcl_synth.files import write_lines
from bfcl_synth.records.summaries import Summary, Suspects
from bfcl_synth.report.html.survey import Survey
from bfcl_synth.report.page import Subject, page_of
from bfcl_synth.runs.ablating import read_ablation
from bfcl_synth.runs.config import Config
from bfcl_synth.runs.folder import RunFolder
from bfcl_synth.runs.histories import histories_in, open_run

_SUSPECTS_FORMAT = 1
_MOST_SUSPECT_GROUPS = 20


class _SuspectsFile(BaseModel):
    format_version: int
    groups: list[Suspects]


def write_report(run: str | Path, *, out: str | Path | None = None) -> Path:
    """Rebuilds the report of a run or ablation folder, and gives its path. It requests nothing.

    The page goes to `out`, or else to the folder's report.html. Raises InputError if either cannot be used.
    """
    folder, config, summary = open_run(run)
    path = Path(out).expanduser() if out else folder.path / "report.html"
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path} is no name for a page. Name a file that ends in .html.")
    try:
        write_lines(path, [_page(config, folder, summary)])
    except OSError as error:
        raise InputError(f"{path} cannot be made ({error}). Put that right, or name another file with --out.") from None
    return path


def write_run_report(config: Config, folder: RunFolder, summary: Summary) -> None:
    write_lines(folder.path / "report.html", [_page(config, folder, summary)])


def _page(config: Config, folder: RunFolder, summary: Summary) -> str:
    ablation = read_ablation(folder) if config.ablation else None
    if config.ablation and ablation is None:
        raise InputError(f"{folder.path} has no readable ablation.json. Run the command that made it again.")
    suspects = _largest_suspects(folder)
    subject = Subject(
        name=config.name,
        teachers=config.teachers,
        attempts=config.attempts,
        check_mode=config.checks.mode,
        official=config.measures_only,
        summary=summary,
        ablation=ablation,
        suspects=suspects,
    )
    return page_of(subject, Survey(histories_in(folder), config.filters.max_tokens, suspects))


def _largest_suspects(folder: RunFolder) -> list[Suspects]:
    if not (path := folder.path / "suspects.json").exists():
        return []
    try:
        stored = _SuspectsFile.model_validate_json(path.read_bytes())
    except ValueError:
        raise InputError(f"{path} cannot be read. Delete it, or run the command that made it again.") from None
    if stored.format_version > _SUSPECTS_FORMAT:
        raise InputError(f"{path} has format {stored.format_version}, newer than this program's. Upgrade bfcl-synth.")
    return sorted(stored.groups, key=lambda group: -len(group.tasks))[:_MOST_SUSPECT_GROUPS]
