import os

import pytest
from hypothesis import settings

from bfcl_synth import environment, generate_tasks, load_config

environment.prepare()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folder_and_no_keys(tmp_path, monkeypatch):
    """No test may read a developer's .env or keys, or write into the checkout."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.endswith(("_API_KEY", "_API_BASE", "_BASE_URL"))]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def tasks():
    """The first tasks of the quickstart recipe, all variants mixed."""
    return list(generate_tasks(load_config(tasks=400)))
