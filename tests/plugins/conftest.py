import shutil
from pathlib import Path

import pytest

from tests.support.plugins import EXAMPLES, forget_plugins


@pytest.fixture(autouse=True)
def own_plugins(own_folder_and_no_keys, tmp_path, monkeypatch):
    """The examples lie where they do in a checkout, and nothing that a test loads or trusts outlives it."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    shutil.copytree(EXAMPLES, Path("examples/plugins"))
    yield
    forget_plugins()
