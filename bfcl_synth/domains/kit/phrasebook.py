"""A domain's small pieces of text, from which its moves build names, messages and parts of requests."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bfcl_synth.domains.kit.scene import Scene
from bfcl_synth.domains.kit.templates import phrase


@dataclass(frozen=True, slots=True)
class Phrasebook:
    templates: Mapping[str, Sequence[str]]

    def __call__(self, scene: Scene, name: str, /, **slots: Any) -> str:
        return phrase(self.templates[name], scene.rng, scene.slots(**slots))
