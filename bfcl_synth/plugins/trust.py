"""The plugins that this user has named in a config of their own. A run folder may load only those."""

import json
import os
from contextlib import suppress
from pathlib import Path


def _record() -> Path:
    return Path(os.environ.get("XDG_STATE_HOME") or "~/.local/state", "bfcl-synth", "plugins.jsonl").expanduser()


def is_trusted(source: str) -> bool:
    try:
        return json.dumps(source).encode() in _record().read_bytes().splitlines()
    except (OSError, RuntimeError):
        return False


def trust(source: str) -> None:
    if is_trusted(source):
        return
    with suppress(OSError, RuntimeError):  # With no home to write to, later commands ask for --plugin.
        _record().parent.mkdir(parents=True, exist_ok=True)
        with _record().open("a", encoding="ascii") as file:
            file.write(f"{json.dumps(source)}\n")
