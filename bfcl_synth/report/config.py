"""The `ablation` section of a config."""

from pydantic import PositiveInt

from bfcl_synth.settings import Settings


class AblationConfig(Settings):
    samples: PositiveInt = 4
    target_rows: PositiveInt = 1000
