"""Whoever answers in an episode: the reference teacher, or a model."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace

from bfcl_synth.core.records import Reply
from bfcl_synth.families.episode import Episode
from bfcl_synth.families.registry import final_tools
from bfcl_synth.filters.tokens import token_counter
from bfcl_synth.models.endpoint import Account, Endpoint
from bfcl_synth.models.faults import TOO_LONG, Fault, Kind
from bfcl_synth.rollout.attempt import COPIED
from bfcl_synth.rollout.dialect import PromptDialect
from bfcl_synth.rollout.env import conversation
from bfcl_synth.rollout.repairs import repaired
from bfcl_synth.rollout.sampling import OUTGROWN

log = logging.getLogger(__name__)

_FRAMING_TOKENS, _TOKENIZER_SPREAD = 14, 1.15
"""What a sound reply may be billed beyond our count of its text: tags and end tokens, and a coarser vocabulary."""


async def reference_teacher(episode: Episode, try_number: int) -> Reply:
    return episode.reference()


@dataclass(slots=True)
class ModelTeacher:
    endpoint: Endpoint
    account: Callable[[str, str], Account]
    """Of a task and a teacher."""
    measuring: bool
    """As in BFCL, nothing is repaired, and a conversation that outgrows the model's context has failed."""
    _has_warned: bool = False

    async def __call__(self, episode: Episode, try_number: int) -> Reply:
        try:
            return await self._reply(episode)
        except Fault as fault:
            if self.measuring and fault.kind is Kind.REQUEST and TOO_LONG.search(str(fault)):
                return Reply(cut_off=True, misformed=OUTGROWN, usage=COPIED)
            raise

    async def _reply(self, episode: Episode) -> Reply:
        account = self.account(episode.task.id, self.endpoint.config.label)
        if format := self.endpoint.config.prompt_format:
            return await self._prompted(PromptDialect(format, episode.task), episode, account)
        reply = await self.endpoint.complete(conversation(episode), episode.tools, account)
        if reply.from_sglang and _withholds_a_tool(episode) and _has_unseen_tokens(reply):
            self._warn_of_sglang()
            reply = replace(reply, lost_call=True)
        return reply if self.measuring else repaired(reply, final_tools(episode.task))

    async def _prompted(self, dialect: PromptDialect, episode: Episode, account: Account) -> Reply:
        """No server has parsed its calls, so only its text is repaired."""
        if not self.measuring and (call := dialect.unnameable()):
            raise Fault(Kind.REQUEST, f"{self.endpoint.title}: its dialect cannot spell {call}. Use --dialect json")
        try:
            messages = dialect.render(conversation(episode))
        except ValueError as error:
            raise Fault(Kind.REQUEST, f"{self.endpoint.title}: {error}. Use a dialect with JSON docs") from None
        reply = await self.endpoint.complete(messages, (), account)
        return dialect.parse(
            reply if self.measuring else repaired(reply), len(messages), episode.config.mode == "strict"
        )

    def _warn_of_sglang(self) -> None:
        if not self._has_warned:
            self._has_warned = True
            log.warning(
                "%s was billed for more than it sent while a tool was withheld, so such replies are rejected. SGLang "
                "hides calls to tools that are not offered: start it with SGLANG_FORWARD_UNKNOWN_TOOLS=true.",
                self.endpoint.title,
            )


def _withholds_a_tool(episode: Episode) -> bool:
    if twist := episode.task.twist(episode.turn):
        return twist.kind == "decline"
    return not episode.task.ground_truth[episode.turn] and any(at > episode.turn for at in episode.task.missed_function)


def _has_unseen_tokens(reply: Reply) -> bool:
    """The bill is the only trace of a call that SGLang has dropped."""
    if reply.tool_calls or reply.cut_off:
        return False
    seen = token_counter(None).count(f"{reply.thinking}\n{reply.content}")
    return reply.usage.completion_tokens > seen * _TOKENIZER_SPREAD + _FRAMING_TOKENS
