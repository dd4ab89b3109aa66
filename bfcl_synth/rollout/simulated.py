"""The simulated teacher: `reference`, with seeded mistakes at a known rate. It is no model."""

import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from bfcl_synth.bfcl.tools import opening_messages
from bfcl_synth.checks.config import CheckConfig
from bfcl_synth.models.config import TeacherConfig
from bfcl_synth.records import Reply, Task, Usage
from bfcl_synth.rollout.episode import Episode
from bfcl_synth.rollout.reference import reference_episode, reference_reply
from bfcl_synth.rollout.simulated_mistakes import MISTAKES, GoodTurn

_CHARACTERS_PER_TOKEN = 4
_TOKENS_AROUND_A_MESSAGE = 5


@dataclass(frozen=True, slots=True)
class Mistake:
    kind: str
    """Named after the theme that it should be given."""
    turn: int
    replies: list[Reply]
    """The whole of that turn."""


def simulated_teacher(config: TeacherConfig, seed: int) -> Callable[[Episode, int], Awaitable[Reply]]:
    """A reply depends only on the seed, the label, the task, the try's number and where the episode stands."""
    plans: WeakKeyDictionary[Episode, dict[int, Mistake | None]] = WeakKeyDictionary()

    async def teach(episode: Episode, try_number: int) -> Reply:
        known = plans.setdefault(episode, {})
        if try_number not in known:
            known[try_number] = planned_mistake(config, seed, episode.task, try_number)
        mistake = known[try_number]
        if mistake and mistake.turn == episode.turn:
            reply = mistake.replies[min(len(episode.turns[-1]), len(mistake.replies) - 1)]
        else:
            reply = reference_reply(episode)
        return replace(reply, usage=_usage(episode, reply))

    return teach


def planned_mistake(config: TeacherConfig, seed: int, task: Task, try_number: int) -> Mistake | None:
    """What that try gets wrong, if anything. A retry that starts after the mistake's turn does not make it."""
    rng = random.Random(f"{seed}/{config.label}/{task.id}/{try_number}")
    if rng.random() >= float(config.model.partition("/")[2]):
        return None
    played = reference_episode(task)
    # A weighted shuffle: where a kind does not fit the task, the next is taken.
    kinds = sorted(MISTAKES, key=lambda kind: rng.expovariate(MISTAKES[kind].weight))
    return next(filter(None, (mistake_of_kind(kind, played, rng) for kind in kinds)), None)


def mistake_of_kind(kind: str, played: Episode, rng: random.Random) -> Mistake | None:
    """Spoils one turn of the reference teacher's episode; None if no turn has room for that kind."""
    for turn in rng.sample(range(len(played.turns)), len(played.turns)):
        replies = MISTAKES[kind].make(GoodTurn(played, turn, rng))
        if replies and _fails(played, turn, replies):
            return Mistake(kind, turn, replies)
    return None


def _fails(played: Episode, turn: int, replies: list[Reply]) -> bool:
    """Another search term may find the same, so only playing a mistake shows that it is one."""
    episode = Episode(played.task, CheckConfig(), played.truth)
    for reply in [*(step.reply for steps in played.turns[:turn] for step in steps), *replies]:
        if not episode.over:
            episode.step(reply)
    return episode.rejection is not None


def _usage(episode: Episode, reply: Reply) -> Usage:
    steps = [step for steps in episode.turns for step in steps]
    read = [tool.json for tool in episode.tools] + [result for step in steps for result in step.results]
    read += (it["content"] for turn in range(len(episode.turns)) for it in opening_messages(episode.task, turn))
    prompt = sum(map(_tokens, read)) + sum(_reply_tokens(step.reply) for step in steps)
    return Usage(prompt_tokens=prompt, completion_tokens=_reply_tokens(reply))


def _reply_tokens(reply: Reply) -> int:
    return _tokens(reply.content) + sum(_tokens(call.name + call.arguments) for call in reply.tool_calls)


def _tokens(text: str) -> int:
    return len(text) // _CHARACTERS_PER_TOKEN + _TOKENS_AROUND_A_MESSAGE
