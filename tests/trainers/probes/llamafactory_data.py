"""Loads, converts and tokenizes an export as LLaMA-Factory's `sft` stage does."""

import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec

import yaml
from masks import decoded, report, tokenizer_of
from transformers import Seq2SeqTrainingArguments

student, *settings = sys.argv[1:]
tokenizer = tokenizer_of(student)
sys.modules["torchaudio"] = module_from_spec(ModuleSpec("torchaudio", None))  # It is imported, but text never uses it.

from llamafactory.data import get_dataset, get_template_and_fix_tokenizer  # noqa: E402
from llamafactory.hparams import DataArguments, ModelArguments  # noqa: E402

data = DataArguments(**{key: yaml.safe_load(value) for key, value in (it.split("=") for it in settings)})
training = Seq2SeqTrainingArguments("unused", use_cpu=True)
template = get_template_and_fix_tokenizer(tokenizer, data)
loaded = get_dataset(template, ModelArguments(model_name_or_path=student), data, training, "sft", tokenizer)
report([decoded(tokenizer, it) for it in loaded["train_dataset"]])
