"""Whoever answers in an episode: the reference teacher, or a model."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bfcl_synth.models.endpoint import Endpoint
from bfcl_synth.records import Reply, Usage
from bfcl_synth.rollout.env import conversation
from bfcl_synth.rollout.episode import Episode
from bfcl_synth.rollout.reference import reference_reply
from bfcl_synth.rollout.watch import Watch


async def reference_teacher(episode: Episode, try_number: int) -> Reply:
    return reference_reply(episode)


@dataclass(frozen=True, slots=True)
class ModelTeacher:
    endpoint: Endpoint
    wasted: Callable[[str, str, Usage], None]
    """Told of a response that was billed but unusable, with the task and the teacher."""
    watch: Watch

    async def __call__(self, episode: Episode, try_number: int) -> Reply:
        wasted = partial(self.wasted, episode.task.id, self.endpoint.config.label)
        reply = await self.endpoint.complete(conversation(episode), episode.tools, wasted)
        self.watch.see(episode, reply)
        return reply
