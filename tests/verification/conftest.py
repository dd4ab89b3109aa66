import pytest

from tests.support.hub import loopback_hub
from tests.support.runs import rows as rows_of
from tests.support.runs import run
from tests.support.server import Replayer, Server
from tests.support.sharing import made_once


@pytest.fixture(autouse=True)
def hub(tmp_path):
    """In every test: a path that is not there may be taken for a hub id."""
    with loopback_hub(tmp_path / "hf") as served:
        yield served


@pytest.fixture(scope="session")
def sound_run(tasks, tmp_path_factory):
    """Two tasks of each variant by a loopback teacher, under filters that are not the defaults. Only read it."""

    def make(folder):
        with Server(Replayer(tasks[:8])) as server:
            run(server, folder / "run", {"filters.max_tokens": 40_000}, tasks=8)
        return folder / "run"

    return made_once(tmp_path_factory, "sound", make)


@pytest.fixture
def rows(sound_run):
    return rows_of(sound_run)
