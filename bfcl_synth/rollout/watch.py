"""Notices a teacher that can make no row at all. It judges by the first real tasks, and sends no probe."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bfcl_synth.records import Reply
from bfcl_synth.rollout.episode import Episode

TASKS_TO_JUDGE_BY = 8
REPLIES_TO_JUDGE_BY = 100


@dataclass(slots=True)
class Watch:
    teacher: str
    alarm: Callable[[str], None]
    wants_reasoning: bool
    _wants_a_call: bool = True
    _replies: int = 0
    _finished: set[str] = field(default_factory=set)
    _without_a_call: set[str] = field(default_factory=set)

    def see(self, episode: Episode, reply: Reply) -> None:
        self._replies += 1
        self.wants_reasoning &= not reply.thinking
        self._wants_a_call &= not reply.tool_calls
        if self._wants_a_call and episode.task.ground_truth[episode.turn] and not episode.turns[-1]:
            self._without_a_call.add(episode.task.id)
        if self.wants_reasoning and not reply.tool_calls and len(episode.turns) == len(episode.truth):
            self._finished.add(episode.task.id)

        if self._wants_a_call and len(self._without_a_call) >= TASKS_TO_JUDGE_BY:
            self.alarm(
                f"{self.teacher} made no tool calls in its first {TASKS_TO_JUDGE_BY} tasks. Use a model that calls "
                "tools; on vLLM, start the server with --enable-auto-tool-choice and --tool-call-parser, and on "
                "llama.cpp with --jinja. If its replies are cut off, raise max_tokens."
            )
        enough = len(self._finished) >= TASKS_TO_JUDGE_BY or self._replies >= REPLIES_TO_JUDGE_BY
        if self.wants_reasoning and enough and not self._wants_a_call:
            self.alarm(
                f"{self.teacher} returned no reasoning in {self._replies} replies, so every row would be dropped. "
                "Start vLLM with --reasoning-parser, or set the teacher's `effort` and use a new --out; "
                "or keep such rows with "
                "--set filters.require_reasoning=false."
            )
