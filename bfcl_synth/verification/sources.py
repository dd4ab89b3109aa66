"""The files of rows that a user points at: on disk, or on the hub."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyarrow.parquet as pq

from bfcl_synth import environment
from bfcl_synth.errors import InputError, SynthError
from bfcl_synth.publish.dataset import read_parquet

_CARD = "README.md"
_SUFFIXES = (".parquet", ".jsonl", ".json")
_HUB_ID = re.compile(r"(?:hf://datasets/)?(?P<repo>\w[\w.-]*/\w[\w.-]*)(?:@(?P<revision>\S+))?")
_WHAT_TO_NAME = "Name a run folder, a dataset folder, a Parquet or JSON Lines file, or a hub id such as USER/NAME."
_ROWS_TO_JUDGE_BY = 20


@dataclass(frozen=True, slots=True)
class Source:
    files: list[str]
    fetch: Callable[[str], AbstractContextManager[Path]]
    """Gives one of them as a local file, for as long as it is needed."""
    card: str


def find_source(name: str) -> Source:
    path = Path(name).expanduser()
    try:
        if name and path.is_dir():
            held = (it.relative_to(path).as_posix() for it in chain(path.glob("*"), path.glob("data/*")))
            files = [str(path / it) for it in _row_files(held, name)]
            return Source(files, lambda file: nullcontext(Path(file)), _card_near(Path(files[0])))
        if path.is_file():
            return Source([str(path)], lambda _: nullcontext(path), _card_near(path))
    except OSError as error:
        raise InputError(f"{name} cannot be read ({error.strerror}). {_WHAT_TO_NAME}") from None
    found = _HUB_ID.fullmatch(name)
    # A mistyped outputs/NAME has the shape of a hub id, and is nothing that the hub should hear of.
    if not found or path.suffix in _SUFFIXES or path.parent.is_dir():
        hint = f" If it is on the hub, write hf://datasets/{name}." if found and path.suffix not in _SUFFIXES else ""
        raise InputError(f"{name!r} is no file or folder. {_WHAT_TO_NAME}{hint}")
    return _on_the_hub(found["repo"], found["revision"])


def _row_files(held: Iterable[str], name: str) -> list[str]:
    """A dataset's rows are under data/. Its other configs, derived from them, are in folders of their own."""
    names = sorted(it for it in held if it.endswith((".parquet", ".jsonl")) and not it.startswith("."))
    files = [it for it in names if it.startswith("data/")] or [it for it in names if "/" not in it]
    if not files:
        raise InputError(f"{name} has no Parquet or JSON Lines file, at its top or under data/. {_WHAT_TO_NAME}")
    return files


def _card_near(file: Path) -> str:
    card = file.absolute().parent.parent / _CARD
    return _text_of(card) if file.absolute().parent.name == "data" and card.is_file() else ""


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _on_the_hub(repo: str, revision: str | None) -> Source:
    """Every file comes from one commit, whatever is pushed meanwhile."""
    environment.prepare()
    from huggingface_hub import HfApi

    with _hub_errors(repo):
        info = HfApi().dataset_info(repo, revision=revision)
    held = [file.rfilename for file in info.siblings or ()]
    files, fetch = _row_files(held, repo), partial(_downloaded, repo, info.sha)
    if _CARD not in held:
        return Source(files, fetch, "")
    with fetch(_CARD) as card:
        return Source(files, fetch, _text_of(card))


@contextmanager
def _downloaded(repo: str, commit: str | None, file: str) -> Iterator[Path]:
    """Past the cache: it is the hub's bytes that are in question, and only one file is on disk at a time."""
    from huggingface_hub import hf_hub_download

    with TemporaryDirectory(prefix="bfcl-synth-") as folder:
        with _hub_errors(repo):
            path = hf_hub_download(repo, file, repo_type="dataset", revision=commit, cache_dir=folder)
        yield Path(path)


@contextmanager
def _hub_errors(repo: str) -> Iterator[None]:
    from huggingface_hub.errors import HFValidationError, RepositoryNotFoundError, RevisionNotFoundError

    try:
        yield
    except RevisionNotFoundError:
        raise InputError(f"{repo} has no such revision. Name a branch, tag or commit after the @.") from None
    except (RepositoryNotFoundError, HFValidationError):
        raise InputError(
            f"{repo} is no file or folder here, and no dataset that the hub shows you. "
            "Check the name; for a private dataset, set HF_TOKEN."
        ) from None
    except Exception as error:  # The client's transport errors have no common base across its versions.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        if getattr(getattr(error, "response", None), "status_code", None) in (401, 403):
            raise InputError(
                f"The hub refuses to show {repo} ({cause}). Set HF_TOKEN to one that may read it."
            ) from None
        raise SynthError(f"{repo} could not be read from the hub ({cause}). Try again.") from error


def rows_in(path: Path, name: str) -> tuple[Iterator[Any], int]:
    """The rows and their number. A line that is not JSON gives None. Raises InputError for another kind of file."""
    try:
        with path.open("rb") as file:
            is_parquet = file.read(4) == b"PAR1" or name.endswith(".parquet")
        rows = read_parquet(path) if is_parquet else map(_decoded, _lines(path))
        first = list(islice(rows, _ROWS_TO_JUDGE_BY))
        total = pq.read_metadata(path).num_rows if is_parquet else sum(1 for _ in _lines(path))
    except OSError as error:
        raise InputError(f"{name} cannot be read ({error.strerror}). {_WHAT_TO_NAME}") from None
    if first and not any(isinstance(row, dict) and "task" in row and "conversations" in row for row in first):
        raise InputError(f"{name} {_what_it_is(first[0])}")
    return chain(first, rows), total


def _lines(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from (line for line in file if line.strip())


def _decoded(line: bytes) -> Any:
    try:
        return json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None


def _what_it_is(row: Any) -> str:
    if not isinstance(row, dict):
        return f"is neither Parquet nor JSON Lines with an object on each line. {_WHAT_TO_NAME}"
    if "ground_truth" in row or "task" in row:
        return "holds tasks and no conversations. Use `bfcl-synth audit` on a task file, or name a dataset's rows."
    return (
        "has no `task` field, so there is no initial state or ground truth to replay its calls against. "
        "Only bfcl-synth's own rows have one: for an export, verify the run that it came from."
    )
