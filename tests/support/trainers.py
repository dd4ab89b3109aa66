"""Runs a tool that tests/trainers/run has installed. Without that, the test is skipped."""

import json
import os
import re
import subprocess
from functools import partial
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


def as_tags(call, spell=str):
    """As Qwen3.5 writes a call. Trainers differ in how they `spell` a boolean."""

    def text(value):
        return spell(value) if type(value) is bool else value if type(value) is str else as_json(value)

    parameters = "".join(f"<parameter={key}>{text(value)}</parameter>" for key, value in call["arguments"].items())
    return f"<function={call['name']}>{parameters}</function>"


as_tags_of_json = partial(as_tags, spell=json.dumps)
as_json = partial(json.dumps, ensure_ascii=False)
"""As Qwen3 writes a call."""


def in_qwens_words(said, write=as_tags):
    calls = "".join(f"<tool_call>{write(call)}</tool_call>" for call in said.calls)
    return bare(f"{said.thinking}{said.content}{calls}<|im_end|>")


def bare(text):
    """Trainers differ in line breaks, and in which of the tags around reasoning have loss."""
    return re.sub(r"</?think>|\n", "", text)


def assert_trains(samples, run, write=as_tags):
    """The loss is on each message of the train split once, on nothing else, and with the right tools in view."""
    found = []
    for sample in samples:
        in_view = re.findall(r'"name": "(\w+)", "description"', sample["text"].partition("</tools>\n\n")[0])
        found += ((bare(text), in_view) for text in sample["trained"])
    wanted = [(in_qwens_words(it, write), [tool["function"]["name"] for tool in it.tools]) for it in run.said]
    assert sorted(found) == sorted(wanted)
    longest = max(sample["tokens"] for sample in samples)
    print(f"{len(wanted)} messages in {len(samples)} samples; the longest has {longest} tokens")
