"""Finds the worker processes of a run that a test has started."""

from contextlib import suppress
from pathlib import Path


def processes_with(*markers, where="environ"):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            text = (process / where).read_bytes()
            found += [int(process.name)] if all(str(marker).encode() in text for marker in markers) else []
    return found


def workers_on(location):
    return processes_with("fanout.worker", location, where="cmdline")
