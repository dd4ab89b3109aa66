"""Tasks that begin alike, as the official memory questions of one scenario do. That beginning is paid for once."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from bfcl_synth.core.records import Reply, Task
from bfcl_synth.families.episode import Episode
from bfcl_synth.rollout.attempt import COPIED, Stored
from bfcl_synth.rollout.loop import Teacher, paths

_Key = tuple[str, int]


@dataclass(slots=True)
class SharingTeacher:
    """The nth tries at such tasks have the same replies, so an ablation's samples stay independent."""

    teacher: Teacher
    stored_alike: Callable[[Task], Iterable[list[Stored]]]
    """Its steps in each task that begins as this one does."""
    _replies: dict[_Key, list[Reply]] = field(default_factory=dict)
    _locks: dict[_Key, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))

    async def __call__(self, episode: Episode, try_number: int) -> Reply:
        if not episode.is_shared:
            return await self.teacher(episode, try_number)
        key, own = (str(episode.task.shared_start), try_number), episode.steps
        if key not in self._replies:
            trees = (sorted(paths(steps), key=lambda path: path[0].id) for steps in self.stored_alike(episode.task))
            furthest = max((path for it in trees for path in it[try_number - 1 : try_number]), key=len, default=[])
            self._replies[key] = [replace(it.step.reply, usage=COPIED) for it in furthest]
        known, at = self._replies[key], len(own)
        if at > len(known) or (
            own and replace(own[-1].reply, usage=COPIED) != known[at - 1]
        ):  # It has gone its own way.
            return await self.teacher(episode, try_number)
        if at == len(known):
            async with self._locks[key]:
                if at == len(known):
                    known.append(replace(reply := await self.teacher(episode, try_number), usage=COPIED))
                    return reply
        return known[at]
