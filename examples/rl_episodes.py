"""Plays episodes side by side, as an RL trainer would, and prints their rewards.

With no arguments a toy policy plays. For a model: --api-base http://127.0.0.1:8000/v1 --model NAME.
"""

import argparse
import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any

from openai import AsyncOpenAI

from bfcl_synth import Environment, Observation, Task, generate_tasks, load_config

Policy = Callable[[Observation], Awaitable[Any]]


async def toy(seen: Observation) -> str:
    """Right only where the very first request needs a tool that is withheld."""
    return "I can't do that with the tools I have."


def served(api_base: str, model: str) -> Policy:
    client = AsyncOpenAI(base_url=api_base, api_key="none")

    async def act(seen: Observation) -> Any:
        response = await client.chat.completions.create(model=model, messages=seen.messages, tools=seen.tools)
        return response.choices[0].message

    return act


async def play(task: Task, policy: Policy) -> tuple[list[float], Observation]:
    environment, turn_rewards = Environment(task), []
    seen = environment.reset()
    while not seen.done:
        seen = environment.step(await policy(seen))
        if seen.reward is not None:
            turn_rewards.append(seen.reward)
    return turn_rewards, seen


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=100)
    parser.add_argument("--api-base")
    parser.add_argument("--model", default="")
    flags = parser.parse_args()
    policy = served(flags.api_base, flags.model) if flags.api_base else toy
    episodes = await asyncio.gather(*(play(task, policy) for task in generate_tasks(load_config(tasks=flags.episodes))))
    print(f"Mean episode reward: {sum(last.episode_reward or 0 for _, last in episodes) / len(episodes):.2f}")
    print(f"Turns passed: {sum(sum(rewards) for rewards, _ in episodes):.0f}")
    print("Failures:", dict(Counter(last.rejection.reason for _, last in episodes if last.rejection)))


if __name__ == "__main__":
    asyncio.run(main())
