"""Whoever answers in an episode: the reference teacher, or a model."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from bfcl_synth.bfcl.tools import opening_messages
from bfcl_synth.models.endpoint import Endpoint
from bfcl_synth.models.wire import step_messages
from bfcl_synth.records import Reply, Usage
from bfcl_synth.rollout.episode import Episode
from bfcl_synth.rollout.reference import reference_reply
from bfcl_synth.rollout.watch import Watch


async def reference_teacher(episode: Episode) -> Reply:
    return reference_reply(episode)


@dataclass(frozen=True, slots=True)
class ModelTeacher:
    endpoint: Endpoint
    wasted: Callable[[str, str, Usage], None]
    """Told of a response that was billed but unusable, with the task and the teacher."""
    watch: Watch

    async def __call__(self, episode: Episode) -> Reply:
        wasted = partial(self.wasted, episode.task.id, self.endpoint.config.label)
        reply = await self.endpoint.complete(conversation(episode), episode.tools, wasted)
        self.watch.see(episode, reply)
        return reply


def conversation(episode: Episode) -> list[dict[str, Any]]:
    """Each request starts with the one before it, reasoning included, so that a provider's prefix cache hits."""
    messages: list[dict[str, Any]] = []
    for turn, steps in enumerate(episode.turns):
        messages += opening_messages(episode.task, turn)
        for step in steps:
            messages += step_messages(step)
    return messages
