"""Runs a training example from the docs or the card, on a small model and for one step or none."""

import sys
from functools import partial
from pathlib import Path

import torch
import trl
from masks import decoded, report, tokenizer_of
from transformers import AutoModelForCausalLM, Trainer

student, example, template, steps = sys.argv[1:]
tokenizer = tokenizer_of(student)
tokenizer.chat_template = (Path(trl.__file__).with_name("chat_templates") / f"{template}.jinja").read_text()
model = AutoModelForCausalLM.from_pretrained(student)
model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
for part in (tokenizer, model):
    part.save_pretrained("student")

small = {"max_steps": 1, "per_device_train_batch_size": 1, "use_cpu": True, "bf16": False, "save_strategy": "no"}
trl.SFTConfig, trl.DPOConfig = partial(trl.SFTConfig, **small), partial(trl.DPOConfig, **small)
train = Trainer.train


def shortest(data, column):
    return data.select([min(range(len(data)), key=lambda at: len(data[at][column]))])


def watched(trainer):
    data = trainer.train_dataset
    if "labels" in data.column_names:
        found, size = {"samples": [decoded(tokenizer, it) for it in data]}, "input_ids"
    else:
        parts = ("prompt", "chosen", "rejected")
        found, size = {"samples": [{p: tokenizer.decode(it[f"{p}_ids"]) for p in parts} for it in data]}, "prompt_ids"
    if int(steps):  # On the shortest sample, since this is a CPU.
        trainer.train_dataset = shortest(data, size)
        trainer.eval_dataset = trainer.eval_dataset and shortest(trainer.eval_dataset, size)
        weights = trainer.model.model.layers[0].mlp.up_proj.weight
        before = weights.detach().clone()
        result = train(trainer)
        found |= {"steps": result.global_step, "loss": result.training_loss, "moved": not torch.equal(before, weights)}
        found["eval_losses"] = [it["eval_loss"] for it in trainer.state.log_history if "eval_loss" in it]
    report(found)


Trainer.train = watched
exec(Path(example).read_text(), {})
