"""The ways in which an endpoint fails for a moment."""

import asyncio
import random

from aiohttp import web

from tests.support.server import completion, error


def reset(request):
    request.raw.transport.abort()
    return web.Response()


async def stall(_):
    await asyncio.sleep(600)


async def truncated(request):
    response = web.StreamResponse(headers={"Content-Type": "application/json", "Content-Length": "500"})
    await response.prepare(request.raw)
    await response.write(b'{"choices": [{"message": {"content": "I can')
    request.raw.transport.close()
    return response


FAULTS = [
    lambda _: error(429, **{"Retry-After": "0.05"}),
    lambda _: error(500),
    reset,
    stall,
    truncated,
    lambda _: completion(usage=None) | {"choices": []},
    lambda _: completion("I can't do that.", finish="error", usage=None),
]


def a_fifth_fail(at, visit, request):
    """A `deviate` for Replayer. Which requests fail depends on their place alone, not on timing."""
    rng = random.Random(f"{at}{visit}")
    return rng.choice(FAULTS)(request) if rng.random() < 0.2 else None
