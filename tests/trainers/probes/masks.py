"""Shared by the probes, which run in the tools' own environments."""

import json
from itertools import groupby
from pathlib import Path

from transformers import AutoTokenizer


def tokenizer_of(student):
    """With the tags as tokens, as a model made for this chat format has them."""
    tokenizer = AutoTokenizer.from_pretrained(student, model_max_length=10**6)
    tokenizer.add_tokens(["<think>", "</think>"])
    return tokenizer


def decoded(tokenizer, sample):
    """The whole text, and each stretch of it that has loss."""
    ids, labels = sample["input_ids"], sample["labels"]
    runs = groupby(zip(ids, labels, strict=True), lambda pair: pair[1] != -100)
    trained = [tokenizer.decode([id for id, _ in run]) for has_loss, run in runs if has_loss]
    return {"text": tokenizer.decode(ids), "trained": trained, "tokens": len(ids)}


def report(found):
    Path("found.json").write_text(json.dumps(found))
