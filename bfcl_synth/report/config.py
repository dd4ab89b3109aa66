"""The `ablation` section of a config."""

from pydantic import Field, PositiveInt

from bfcl_synth.settings import Settings


class AblationConfig(Settings):
    samples: PositiveInt = 4
    target_rows: PositiveInt = 1000
    min_yield: float = Field(default=0, ge=0, le=1)
