"""Renders each record of a `trl` export with TRL's own copy of the Qwen3.5 training template."""

import json
import sys
from pathlib import Path

from masks import report, tokenizer_of
from trl.chat_template_utils import qwen3_5_think_training_chat_template as template

student, export = sys.argv[1:]
render = tokenizer_of(student).apply_chat_template
records = map(json.loads, Path(export).read_text(encoding="utf-8").splitlines())
texts = {  # A task's last sample is its whole row.
    it["task_id"]: render(
        it["prompt"] + it["completion"], tools=json.loads(it["tools"]), chat_template=template, tokenize=False
    )
    for it in records
}
report(texts)
