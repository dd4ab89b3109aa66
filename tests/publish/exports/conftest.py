import pytest

from tests.support.exports import taught
from tests.support.sharing import made_once


@pytest.fixture(scope="session")
def run(tmp_path_factory):
    return made_once(tmp_path_factory, "to-export", lambda folder: taught(folder / "run", 24))
