"""Runs a tool that tests/trainers/run has installed. Without that, the test is skipped."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

PROBES = Path(__file__).parents[1] / "trainers" / "probes"
STUDENT = "HuggingFaceTB/SmolLM2-135M-Instruct"


def needs(tool):
    homes = os.environ.get("BFCL_SYNTH_TRAINERS")
    return pytest.mark.skipif(not (homes and Path(homes, tool, "ready").exists()), reason=f"tests/trainers/run {tool}")


def call(tool, program, *arguments, **variables):
    path = Path(os.environ["BFCL_SYNTH_TRAINERS"], tool, "bin", program)
    env = os.environ | {"HF_DATASETS_CACHE": str(Path("datasets-cache").absolute())} | variables
    done = subprocess.run([path, *map(str, arguments)], env=env, capture_output=True, text=True, timeout=3000)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-6000:]
    return done.stdout


def probe(tool, name, *arguments):
    """A script in trainers/probes. It leaves its findings in found.json."""
    call(tool, "python", PROBES / f"{name}.py", STUDENT, *arguments)
    return json.loads(Path("found.json").read_text())


def in_qwens_words(said, spell=str):
    """A message as Qwen3.5's format has it. Trainers differ in how they `spell` a boolean."""

    def value(it):
        return (
            json.dumps(it, ensure_ascii=False) if isinstance(it, (list, dict)) else it if type(it) is str else spell(it)
        )

    calls = (
        f"<tool_call><function={call['name']}>"
        + "".join(f"<parameter={key}>{value(it)}</parameter>" for key, it in call["arguments"].items())
        + "</function></tool_call>"
        for call in said.calls
    )
    return _bare(f"{said.thinking}{said.content}{''.join(calls)}<|im_end|>")


def _bare(text):
    """Trainers differ in line breaks, and in which of the tags around reasoning have loss."""
    return re.sub(r"</?think>|\n", "", text)


def assert_trains(samples, run, spell=str):
    """The loss is on each message of the train split once, on nothing else, and with the right tools in view."""
    found = []
    for sample in samples:
        in_view = re.findall(r'"name": "(\w+)", "description"', sample["text"].partition("</tools>\n\n")[0])
        found += ((_bare(text), in_view) for text in sample["trained"])
    wanted = [(in_qwens_words(it, spell), [tool["function"]["name"] for tool in it.tools]) for it in run.said]
    assert sorted(found) == sorted(wanted)
    longest = max(sample["tokens"] for sample in samples)
    print(f"{len(wanted)} messages in {len(samples)} samples; the longest has {longest} tokens")
