"""What is dear to make is made once, however many pytest-xdist workers want it."""

import os
import pickle

from filelock import FileLock


def made_once(tmp_path_factory, name, make):
    """The value of `make(folder)`, which must pickle. Tests only read it, and the folder."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "shared" / name
    folder.mkdir(parents=True, exist_ok=True)
    stored = folder.with_suffix(".pickle")
    with FileLock(folder.with_suffix(".lock")):
        if stored.exists():
            return pickle.loads(stored.read_bytes())
        value = make(folder)
        stored.write_bytes(pickle.dumps(value))
        return value
