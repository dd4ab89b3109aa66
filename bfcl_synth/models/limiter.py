"""Decides when a request may go out."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bfcl_synth.models.faults import Stopped

_BACK_OFF = 0.7
_RECOVERY = 0.25
"""Slots regained with each success."""


class Stop:
    """Set once, with the reason, when a run must send nothing more."""

    def __init__(self) -> None:
        self.reason: str | None = None
        self.whole = self
        """The stop of the whole run."""
        self.parts: list[Stop] = []
        self._event = asyncio.Event()

    def part(self) -> "Stop":
        """For one teacher of an ablation. It is set with the whole, and sets the whole only as the last to stop."""
        self.parts.append(part := Stop())
        part.whole = self
        return part

    def set(self, reason: str) -> None:
        if self._event.is_set():
            return
        self.reason = self.reason or reason
        self._event.set()
        for part in self.parts:
            part.set(reason)
        if self.whole is not self and all(part.reason for part in self.whole.parts):
            self.whole.set(reason)

    @property
    def reasons(self) -> str | None:
        """Why the whole has stopped, and why any part did before it."""
        return " ".join(dict.fromkeys(it.reason for it in (*self.parts, self) if it.reason)) or None

    def check(self) -> None:
        if reason := self.reason or self.whole.reason:
            raise Stopped(reason)

    async def sleep(self, seconds: float) -> None:
        """Raises Stopped as soon as the run stops."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._event.wait(), seconds)
        self.check()


class Limiter:
    """Adaptive concurrency with one cooldown for all, and optional rates a minute, evenly spaced."""

    def __init__(self, ceiling: int, stop: Stop, requests: float | None = None, tokens: float | None = None) -> None:
        self.limit = float(ceiling)
        self._ceiling = ceiling
        self._stop = stop
        self._per_request = 60 / requests if requests else 0.0
        self._per_token = 60 / tokens if tokens else 0.0
        self.counts_tokens = bool(tokens)
        self._active = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._turnstile = asyncio.Lock()
        self._cool_until = self._next_request = self._next_tokens = self._last_cut = 0.0

    @asynccontextmanager
    async def slot(self, tokens: int = 0) -> AsyncIterator[float]:
        """Waits for leave to send about that many tokens, and gives the time at which it came."""
        async with self._turnstile:
            while self._active >= int(self.limit) or self._wait() > 0:
                if self._wait() > 0:
                    await self._stop.sleep(self._wait())
                else:
                    self._waiting.append(freed := asyncio.get_running_loop().create_future())
                    await freed
            self._stop.check()
            now = time.monotonic()
            self._next_request = now + self._per_request
            self._next_tokens = now + tokens * self._per_token
            self._active += 1
        try:
            yield now
        finally:
            self._active -= 1
            while self._waiting:
                if not (freed := self._waiting.popleft()).done():
                    freed.set_result(None)

    def _wait(self) -> float:
        return max(self._cool_until, self._next_request, self._next_tokens) - time.monotonic()

    def succeeded(self, tokens_beyond_estimate: int = 0) -> None:
        self.limit = min(self._ceiling, self.limit + _RECOVERY)
        self._next_tokens += tokens_beyond_estimate * self._per_token

    def throttled(self, sent_at: float, cooldown: float) -> None:
        """A burst of refusals is one signal: requests that were sent before the last cut do not cut again."""
        now = time.monotonic()
        self._cool_until = max(self._cool_until, now + cooldown)
        if sent_at >= self._last_cut:
            self.limit = max(1.0, min(self.limit, self._active) * _BACK_OFF)
            self._last_cut = now
