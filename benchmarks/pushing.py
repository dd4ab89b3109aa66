"""CPU time and peak memory of `bfcl-synth push` to a loopback hub, as a run grows."""

import os
import subprocess
from collections.abc import Iterator

from tests.support.hub import loopback_hub
from tests.support.runs import COMMAND, cli

SIZES = (2_000, 8_000)


def measure() -> Iterator[str]:
    for size in SIZES:
        cli("run", "--out", "run", "--tasks", size, "--set", "dataset.validation_share=0.05", timeout=None, check=True)
        with loopback_hub("hf") as hub:
            command = [*COMMAND, "push", "run", "me/data", "--allow-reference"]
            child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            assert child.returncode == 0
            sent = sum(map(len, hub.repos["me/data"].files.values()))
        seconds, peak = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
        yield f"{size:,} tasks: {seconds:.0f} s of CPU, {peak:.0f} MB at most, {sent / 1e6:.0f} MB sent"
