"""The deployments, against a real Prefect server on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
import yaml

from bfcl_synth.records import VARIANTS
from bfcl_synth.resources import PACKAGE
from tests.support.runs import rows, run, start, wait_until


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def query(api, kind):
    request = urllib.request.Request(f"{api}/{kind}/filter", b"{}", {"Content-Type": "application/json"})
    with urllib.request.urlopen(request, timeout=30) as response:
        return json.load(response)


def processes_with(marker):
    def environment(process):
        try:
            return (process / "environ").read_bytes()
        except OSError:
            return b""

    return [process.name for process in Path("/proc").glob("[0-9]*") if marker.encode() in environment(process)]


def test_a_served_deployment_gives_the_command_lines_rows_and_ctrl_c_leaves_nothing(tmp_path):
    port, home = free_port(), str(tmp_path / "prefect")
    api = f"http://127.0.0.1:{port}/api"
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PREFECT_API")}
    environment["PREFECT_HOME"] = home
    left_by_a_kill = '# Written by `bfcl-synth serve`, which removes it when it stops.\napi.url = "{}"\n'
    Path("prefect.toml").write_text(left_by_a_kill.format(api))
    with (tmp_path / "log").open("w") as log, start("serve", "--port", port, env=environment, stderr=log) as serve:
        try:
            printed = "".join(serve.stdout.readline() for _ in range(4))
            assert f"Prefect UI: http://127.0.0.1:{port}" in printed, (tmp_path / "log").read_text()
            assert f"PREFECT_API_URL={api} " in printed
            assert "prefect deployment run synth/miss_func --watch" in printed
            assert {deployment["name"] for deployment in query(api, "deployments")} == {*VARIANTS, "all"}
            command = ["deployment", "run", "synth/miss_func", "-p", "tasks=6", "-p", "out=served", "--watch"]
            watched = subprocess.run(
                [sys.executable, "-m", "prefect", *command, "--watch-interval", "1"],
                env=environment,
                capture_output=True,
                text=True,
                timeout=150,
            )
            assert watched.returncode == 0, watched.stdout + (tmp_path / "log").read_text()
            stages = {"write", "roll out", "publish"}
            wait_until(lambda: {it["name"].rpartition("-")[0] for it in query(api, "task_runs")} == stages)
            assert {artifact["type"] for artifact in query(api, "artifacts")} == {"progress", "table"}
        finally:
            serve.send_signal(signal.SIGINT)
            serve.wait(90)
    assert serve.returncode == 0
    assert processes_with(home) == []
    assert not Path("prefect.toml").exists()
    with pytest.raises(OSError, match="refused"):
        query(api, "deployments")
    run(tasks=6, variants=["miss_func"])
    assert rows("served") == rows()
    assert [row["variant"] for row in rows()] == ["miss_func"] * 6


def test_prefect_yaml_names_the_same_deployments():
    deployments = yaml.safe_load((PACKAGE.parent / "prefect.yaml").read_text())["deployments"]
    variants = {it["name"]: it.get("parameters", {}).get("variant") for it in deployments}
    assert variants == {"all": None} | {variant: variant for variant in VARIANTS}
