"""Prompt and completion, for TRL's SFTTrainer. The dataset's `sft` config has the same records."""

from bfcl_synth.publish.exports.format import Format, each_sample
from bfcl_synth.publish.samples import sft_schema, trl_record

FORMAT = Format(
    each_sample(trl_record),
    "Train with SFTConfig(assistant_only_loss=True, max_length={max_length}). Without the first, "
    "tool results and user turns are trained too.",
    schema=sft_schema,
)
