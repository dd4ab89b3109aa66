"""Loads and encodes an export as `swift sft` does."""

import os
import sys

from masks import decoded, report

os.environ["MODELSCOPE_CACHE"] = "modelscope-cache"

from swift import get_processor, get_template, load_dataset

student, export, max_length = sys.argv[1:]
tokenizer = get_processor(student, model_type="llama", use_hf=True)
template = get_template(tokenizer, template_type="qwen3", agent_template="qwen3_5", max_length=int(max_length))
template.set_mode("train")
samples, _ = load_dataset(export, strict=True, shuffle=False, use_hf=True)
report([decoded(tokenizer, template.encode(it)) for it in samples])
