"""The judge: a model reads a conversation that has passed the checks, for what only a reader can see."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal

from pydantic import field_validator

from bfcl_synth.bfcl.tools import offered, opening_messages
from bfcl_synth.models.endpoint import Endpoint
from bfcl_synth.models.faults import Fault, Kind
from bfcl_synth.records import Rejection, Verdict
from bfcl_synth.records.roles import Subject
from bfcl_synth.roles.config import RoleConfig
from bfcl_synth.roles.shown import outline
from bfcl_synth.roles.templates import Prompts
from bfcl_synth.roles.thread import GaveUp, Notebook, Thread, text_of
from bfcl_synth.roles.untidy import Form, SentBack, forms_in
from bfcl_synth.rollout.attempt import Attempt
from bfcl_synth.rollout.episode import Episode

FAULTS = ("misreport", "invented", "wrong_decline", "wrong_question", "other")
_A_FAIL = re.compile(r"""verdict["']?\s*:\s*["']?\s*fail""", re.IGNORECASE)
"""It may stand in an object that cannot be read."""


class _Ruling(Form):
    verdict: Literal["pass", "fail"]
    reason: str | None = None
    turn: int | None = None
    fault: str | None = None

    @field_validator("verdict", "fault", mode="before")
    @classmethod
    def _any_case(cls, given: Any) -> Any:
        return given.strip().lower() if isinstance(given, str) else given


def read_verdict(turns: int, text: str) -> Verdict:
    """Raises SentBack for anything short of one clear verdict."""
    *earlier, ruling = forms_in(text, _Ruling)
    if any(other.verdict != ruling.verdict for other in earlier) or (ruling.verdict == "pass" and _A_FAIL.search(text)):
        raise SentBack("unreadable", "it holds both a pass and a fail. Give one verdict")
    if ruling.verdict == "pass":
        if ruling.fault in FAULTS:
            raise SentBack("unreadable", "it names a fault, and yet says pass")
        return Verdict(turns - 1)
    if not 1 <= (ruling.turn or 0) <= turns:
        raise SentBack("unreadable", f"a fail needs `turn`, from 1 to {turns}")
    fault = ruling.fault if ruling.fault in FAULTS else "other"
    return Verdict((ruling.turn or 0) - 1, Rejection(f"judge_{fault}", ruling.reason or "the judge gave no reason"))


@dataclass(frozen=True)
class Judge:
    config: RoleConfig
    prompts: Prompts

    @cached_property
    def _edition(self) -> str:
        """Another judge, or another prompt, reads every conversation afresh."""
        identity = json.dumps([self.config.identity, self.prompts.digest("judge")], sort_keys=True)
        return hashlib.blake2b(identity.encode(), digest_size=6).hexdigest()

    def _subject(self, teacher: str, attempt: Attempt) -> Subject:
        return Subject(attempt.trial.task.id, "judge", f"{teacher}/{attempt.path[-1].id}/{self._edition}")

    def recall(self, notebook: Notebook, teacher: str, attempt: Attempt) -> Verdict | None:
        for reply in notebook.answers(self._subject(teacher, attempt)):
            try:
                return read_verdict(len(attempt.episode.turns), text_of(reply))
            except SentBack:
                continue
        return None

    async def read(self, endpoint: Endpoint, notebook: Notebook, teacher: str, attempt: Attempt) -> Verdict:
        """Raises Fault if no verdict can be read. The task is then errored, and the next start asks again."""
        subject = self._subject(teacher, attempt)
        thread = Thread(subject, endpoint, self.prompts, notebook, passed_over=len(notebook.answers(subject)))
        read = partial(read_verdict, len(attempt.episode.turns))
        try:
            return await thread.ask(self.prompt(attempt.episode), read, self.config.tries)
        except GaveUp as gave_up:
            raise Fault(Kind.PASSING, f"{endpoint.title} gave no verdict that can be read: {gave_up}") from None
        except Fault as fault:
            if fault.kind is Kind.REQUEST:  # As it is, a cascade would take it for the teacher's, and pay the next.
                raise Fault(Kind.PASSING, str(fault)) from None
            raise

    def prompt(self, episode: Episode) -> str:
        """The teacher's reasoning is left out: the user never sees it."""
        task = episode.task
        turns = [
            {
                "messages": opening_messages(task, turn),
                "tools_added": task.missed_function.get(turn, []),
                "lacks_tools": task.missed_function.get(turn + 1, []),
                "lacks_value": (task.meta.missing or ["a value"]) if task.variant == "miss_param" and not calls else [],
                "answers": task.answers(turn),
                "steps": [
                    {
                        "text": step.reply.content,
                        "calls": [
                            {"name": call.name, "arguments": call.arguments, "result": result}
                            for call, result in zip(step.reply.tool_calls, step.results, strict=True)
                        ],
                    }
                    for step in steps
                ],
            }
            for turn, (steps, calls) in enumerate(zip(episode.turns, task.ground_truth, strict=True))
        ]
        called = {call.name for steps in episode.turns for step in steps for call in step.reply.tool_calls}
        return self.prompts.render(
            "judge",
            tools=[tool.name for tool in offered(task, 0)],
            used=[outline(tool) for tool in episode.tools if tool.name in called],
            turns=turns,
            language=task.meta.language,
        )
