"""The `dataset` section of a config."""

from pydantic import Field

from bfcl_synth.settings import Settings


class DatasetConfig(Settings):
    validation_share: float = Field(default=0, ge=0, lt=1)
