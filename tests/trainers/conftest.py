import pytest

from tests.support.exports import taught


@pytest.fixture(scope="session")
def run(tmp_path_factory):
    return taught(tmp_path_factory.mktemp("taught") / "run", 60)
