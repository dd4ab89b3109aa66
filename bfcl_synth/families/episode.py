"""One try at a task, judged as it goes. It knows nothing of models or storage."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise, repeat
from typing import NamedTuple, Self, TypeVar

from bfcl_synth.core.records import Call, Doubt, Execution, Rejection, Reply, Step, Task, ToolCall, Verdict
from bfcl_synth.core.tools import Tool
from bfcl_synth.filters.config import CheckConfig
from bfcl_synth.filters.damage import is_whole

MAX_STEPS = 21
"""Assistant messages in a turn. BFCL's constant is 20, but its loop stops only after one more."""
MAX_CALLS_PER_STEP = 64
FLAILING = ("step_limit", "too_many_calls", "too_many_failures")
"""The reasons for which no one step is to blame."""
_Episode = TypeVar("_Episode", bound="Episode")


class Context(NamedTuple):
    """What a teacher sees at once. It makes one row, and its task is enough to replay that row."""

    task: Task
    steps: Sequence[Step]


class Mistake(NamedTuple):
    """A simulated teacher's."""

    kind: str
    """Named after the theme that it should be given."""
    turn: int
    replies: list[Reply]
    """The whole of that turn."""


class Episode(ABC):
    judge_brief = ""
    """The prompt that tells a judge what the checks have found, if not that the calls match an answer key."""

    def __init__(self, task: Task, config: CheckConfig, judged: bool = False) -> None:
        """If a judge will read it, a doubt fails no turn, and is left in `doubts` for the judge to settle."""
        self.task, self.config, self.judged = task, config, judged
        self.turns: list[list[Step]] = [[]]
        """A step with no results is the last of its turn."""
        self.verdicts: list[Verdict] = []
        self.doubts: list[Verdict] = []
        self.latest: list[Execution] = []
        """The latest step's calls, as they ran here."""
        self.unusable: Rejection | None = None
        """Why no row could hold the latest step."""

    @property
    @abstractmethod
    def tools(self) -> Sequence[Tool]:
        """Those in view."""

    @abstractmethod
    def reference(self) -> Reply:
        """The next message of the built-in teacher, which always passes."""

    @abstractmethod
    def _check(self, reply: Reply) -> None:
        """Calls `_end_turn` if the latest step ends the turn or dooms it."""

    def _reject(self, unusable: Rejection) -> None:
        self._end_turn([unusable])

    def _run(self, calls: list[Call], shown: Sequence[str]) -> list[Execution]:
        return []

    @property
    def contexts(self) -> list[Context]:
        """The last is open."""
        return [Context(self.task, self.steps)]

    @property
    def is_shared(self) -> bool:
        """Whether the open context is within the task's `shared_start`."""
        return False

    def again(self, config: CheckConfig, judged: bool = False) -> Self:
        """The task afresh, with whatever was costly to work out of it."""
        return type(self)(self.task, config, judged)

    def stop_if_doomed(self) -> None:  # noqa: B027
        """Fails the open turn now if its end is sure to, so that no more is paid for it."""

    def retry_from(self, turn: int) -> int:
        """How many steps to keep for another try that plays the whole of that turn again."""
        return sum(map(len, self.turns[:turn]))

    def sound_steps(self) -> int:
        """How many steps of the turn that the strict checks have failed another try may keep. Never the last."""
        return 0

    def unaffected_by(self, turn: int) -> list[Context]:
        """Of a try that has ended: the later contexts on which nothing that is done in that turn bears."""
        return []

    def shows_work(self, turn: int) -> bool:
        """Of a turn that passed: whether it could not have by declining, asking or chatting."""
        return bool(self.task.ground_truth[turn]) and any(step.reply.tool_calls for step in self.turns[turn])

    def results_due(self) -> set[str]:
        """Those that a row must show if it is to pass."""
        return set()

    def lacks(self, turn: int) -> tuple[list[str], list[str]]:
        """For the judge: the tools for want of which that turn is to be declined, and words for a value to ask for."""
        return [], []

    def spoken_of(self) -> Sequence[Tool]:
        """For the judge: the tools whose parameters the words may describe, with no result to hold them to."""
        return []

    def for_judge(self, call: ToolCall, result: str) -> str | None:
        """The result, less whatever no reply could rest on; None if that leaves nothing."""
        return result

    @property
    def turn(self) -> int:
        return len(self.turns) - 1

    @property
    def steps(self) -> list[Step]:
        return [step for steps in self.turns for step in steps]

    @property
    def rejection(self) -> Rejection | None:
        return self.verdicts[-1].rejection if self.verdicts else None

    @property
    def over(self) -> bool:
        return len(self.verdicts) == len(self.turns)

    def step(self, reply: Reply, shown: Sequence[str] = (), store: Callable[[Step], None] | None = None) -> Step:
        """In a replay, `shown` holds the results that the teacher was sent, and they stand.

        The step is stored before it is judged: whatever happens next, it has been paid for.
        """
        calls, self.unusable = _decode(reply)
        self.latest = self._run(calls, shown)
        self.turns[-1].append(step := Step(reply, tuple(shown or (run.result for run in self.latest))))
        if store:
            store(step)
        if self.unusable:
            self._reject(self.unusable)
        elif reply.misformed and self.config.mode == "strict":
            self._reject((is_whole(reply) if reply.cut_off else None) or Rejection("malformed_call", reply.misformed))
        else:
            self._check(reply)
        return step

    def break_off(self, why: Rejection) -> None:
        """Fails the open turn, in either mode."""
        self._end_turn([why])

    def _end_turn(self, faults: Iterable[Rejection]) -> None:
        """The first fault that is no matter for the judge fails the turn."""
        for fault in faults:
            if not (self.judged and isinstance(fault, Doubt)):
                self.verdicts.append(Verdict(self.turn, fault))
                return
            self.doubts.append(Verdict(self.turn, fault))
        self.verdicts.append(Verdict(self.turn))
        if len(self.turns) < len(self.task.question):
            self.turns.append([])


def by_turn(steps: Sequence[Step]) -> list[Sequence[Step]]:
    ends = [at for at, step in enumerate(steps, 1) if not step.results or at == len(steps)]
    return [steps[start:end] for start, end in pairwise([0, *ends])]


def turns_in(contexts: Iterable[Context]) -> Iterator[tuple[Task, int, Sequence[Step]]]:
    """Each turn that has a step: its context's task, and its number there."""
    return ((task, turn, own) for task, steps in contexts for turn, own in enumerate(by_turn(steps)))


def replay(episode: _Episode, steps: Iterable[Step], until: Callable[[Step], object] = lambda _: False) -> _Episode:
    """Takes stored steps again, as far as they hold. `until` is asked after each."""
    for step in steps:
        if episode.over or until(episode.step(step.reply, step.results)):
            break
    return episode


def next_reply(episode: Episode, mistake: Mistake | None) -> Reply:
    """A retry that starts within the mistake's turn may be past the place for it."""
    if mistake and mistake.turn == episode.turn:
        planned = chain(mistake.replies, repeat(mistake.replies[-1]))
        if all(_calls_of(step.reply) == _calls_of(next(planned)) for step in episode.turns[-1]):
            return next(planned)
    return episode.reference()


def _calls_of(reply: Reply) -> list[tuple[str, str]]:
    return [(call.name, call.arguments) for call in reply.tool_calls]


def play_out(episode: _Episode, mistake: Mistake | None = None) -> _Episode:
    """To its end, as the reference teacher would but for the mistake."""
    while not episode.over:
        episode.step(next_reply(episode, mistake))
    return episode


def _decode(reply: Reply) -> tuple[list[Call], Rejection | None]:
    """A reply that no row could hold is rejected in either mode, and none of its calls runs."""
    try:
        "".join((reply.content, reply.thinking, *(call.name for call in reply.tool_calls))).encode()
    except UnicodeEncodeError:
        return [], Rejection("garbled_text", "the message is not valid Unicode")
    if len(reply.tool_calls) > MAX_CALLS_PER_STEP:
        return [], Rejection("too_many_calls", f"{len(reply.tool_calls)} calls in one message")
    try:
        return [call.decode() for call in reply.tool_calls], None
    except ValueError as error:
        cut_off = is_whole(reply) if reply.cut_off else None
        return [], cut_off or Rejection("malformed_call", str(error))
