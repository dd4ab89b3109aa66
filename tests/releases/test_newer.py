"""What a later release might store. Nothing but its version is familiar."""

import json
import shutil
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.support.runs import invoke
from tests.support.server import Server, error

ROWS = "run/dataset/data/train-00000.parquet"
COMMANDS = {
    "ablate": ["ablate", "run/config.yaml", "--out", "run", "--budget", 100],
    "export": ["export", "run", "--format", "openai", "--out", "rows.jsonl"],
    "report": ["report", "run"],
    "verify": ["verify", "run"],
}
KINDS = {
    "run": "run/run.json",
    "journal": "run/journal/00000.jsonl",
    "task": "run/tasks/00000.jsonl",
    "row": ROWS,
    "summary": "run/summary.json",
    "ablation": "run/ablation.json",
    "suspects": "run/suspects.json",
    "versions": "run/versions.json",
}
NOT_READ = {("verify", "journal"), ("verify", "task")}


def store_newer(path):
    if path.endswith(".parquet"):
        pq.write_table(pa.table({"new": [1]}, metadata={"bfcl_synth_format_version": "99"}), path)
    else:
        Path(path).write_text(json.dumps({"v" if "journal" in path else "format_version": 99, "new": 1}) + "\n")


def assert_refused(done, kind, path):
    assert done.returncode == 2, done.stderr
    message = done.stderr.splitlines()[-1]
    assert message.startswith("Error: ") and path.removesuffix("/run.json") in message
    assert f"{kind} format 99" in message and "Upgrade bfcl-synth" in message


def contents():
    return {path: path.read_bytes() for path in Path("run").glob("**/[!.]*.*")}


@pytest.mark.parametrize(
    ("command", "kind"), [(command, kind) for command in COMMANDS for kind in KINDS if (command, kind) not in NOT_READ]
)
def test_a_newer_file_in_a_folder_is_refused_before_anything_is_spent_or_changed(command, kind):
    shutil.copytree(Path(__file__).with_name("second") / "ablation", "run")
    store_newer(KINDS[kind])
    before = contents()
    with Server(lambda _: error(401)) as server:
        moved = [f"--set=teachers.{at}.api_base={server.url}" for at in (0, 1) if command == "ablate"]
        assert_refused(invoke(*COMMANDS[command], *moved), kind, KINDS[kind])
    assert server.count == 0
    assert contents() == before


@pytest.mark.parametrize(
    ("kind", "path", "command"),
    [
        ("task", "new.jsonl", ["run", "--tasks-from"]),
        ("task", "new.jsonl", ["audit"]),
        ("task", "new.jsonl", ["export", "--format", "bfcl", "--out", "set"]),
        ("row", "new.parquet", ["verify"]),
        ("game", "new.json", ["play", "--state"]),
    ],
)
def test_a_newer_file_by_itself_is_refused(kind, path, command):
    store_newer(path)
    assert_refused(invoke(*command, path), kind, path)
