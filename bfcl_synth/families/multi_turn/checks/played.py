"""A turn as a teacher played it, set against the ground truth's."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from bfcl_synth.bfcl.results import to_data
from bfcl_synth.bfcl.tools import catalog, opening_messages
from bfcl_synth.bfcl.truth import TruthTurn
from bfcl_synth.core.records import Call, Execution, Leeway, Reply, Step, Task, Twist, leaves
from bfcl_synth.core.tools import Tool, Traits
from bfcl_synth.families.multi_turn.checks.regardless import is_wanted_regardless
from bfcl_synth.families.multi_turn.checks.words.shown import Seen
from bfcl_synth.families.multi_turn.twists import is_taken_up, twist_of
from bfcl_synth.filters.config import CheckConfig


@dataclass(frozen=True, eq=False)
class Made:
    """A call that the teacher made."""

    execution: Execution
    turn: int
    step: int
    """Counted over the whole conversation. Calls of one step were made without seeing each other's results."""

    @cached_property
    def seen(self) -> Seen:
        return Seen(self.execution)


class Composed(NamedTuple):
    """A call whose text the teacher was left to word."""

    made: Made
    written: Call
    """The same call in the words of the task's writer."""
    leeway: Leeway


@dataclass(frozen=True)
class Played:
    task: Task
    config: CheckConfig
    truth: list[TruthTurn]
    turn: int
    history: list[Made]
    """All calls so far, this turn's included."""
    claimed: frozenset[Made]
    """The calls that have already stood for an earlier turn's ground truth."""
    steps: list[list[Step]]
    """By turn, up to and with this one."""
    end: TruthTurn
    """This turn's calls, and how things stand after them."""
    composed: Sequence[Composed] = ()
    botched: Sequence[Execution] = ()
    """Wrong tries at steps that its route does without."""

    @cached_property
    def replies(self) -> list[Reply]:
        return [step.reply for step in self.steps[self.turn]]

    @property
    def reply(self) -> Reply:
        """The one that ends the turn."""
        return self.replies[-1]

    @property
    def text(self) -> str:
        """All that the user reads in this turn, words beside calls included."""
        return "\n".join(reply.content for reply in self.replies)

    @cached_property
    def given_text(self) -> str:
        """All that the teacher has been sent so far, tools aside."""
        opened = (it["content"] for turn in range(self.turn + 1) for it in opening_messages(self.task, turn))
        return "\n".join((*opened, *(made.execution.result for made in self.history)))

    @property
    def expected(self) -> TruthTurn:
        return self.truth[self.turn]

    @property
    def blocked(self) -> bool:
        """Whether the teacher should decline, ask or give up in this turn, for all of the request or a part."""
        return self.kind in ("decline", "ask", "stop")

    @cached_property
    def twist(self) -> Twist | None:
        return twist_of(self.task, self.turn)

    @property
    def kind(self) -> str:
        return self.twist.kind if self.twist else "work"

    @property
    def executions(self) -> list[Execution]:
        """The teacher's calls in this turn, with their results."""
        return [made.execution for made in self.made]

    @cached_property
    def made(self) -> list[Made]:
        return [made for made in self.history if made.turn == self.turn]

    @cached_property
    def awaited(self) -> list[Execution]:
        """What is left for the next turn that has any ground truth."""
        if not is_taken_up(self.task, self.turn):
            return []
        return next((turn.executions for turn in self.truth[self.turn + 1 :] if turn.executions), [])

    @cached_property
    def matches(self) -> list[Made | None]:
        """For each expected call, the teacher's. A look-up that it made in an earlier turn counts, once."""
        earlier = (made for made in self.history if made.turn < self.turn and made not in self.claimed)
        pool = self.made + [made for made in earlier if not made.execution.traits.acts or self._is_a_start(made)]
        return match(self.expected.executions, pool)

    def _is_a_start(self, made: Made) -> bool:
        return made.turn == self.turn - 1 and is_wanted_regardless(self.task, made.turn, made.execution)

    @cached_property
    def unseen(self) -> list[Execution]:
        """The expected calls whose result has not come up as often as it is due."""
        due, given = [run.result for run in self.expected.executions], [it.execution.result for it in self.history]
        return [run for run in self.expected.executions if given.count(run.result) < due.count(run.result)]

    @cached_property
    def extras(self) -> list[Made]:
        return [made for made in self.made if made not in self.matches]


def match(expected: list[Execution], pool: list[Made]) -> list[Made | None]:
    """Pairs each expected call with a different one from the pool that does the same."""
    found: list[Made | None] = []
    for wanted in expected:
        found.append(next((made for made in pool if made not in found and same_effect(wanted, made.execution)), None))
    return found


def same_effect(wanted: Execution, made: Execution) -> bool:
    if made.refused or (wanted.result != made.result and to_data(wanted.result) != to_data(made.result)):
        return False
    if wanted.directory != made.directory and wanted.builtin not in ("cd", "find"):
        return False
    if wanted.call == made.call:
        return True
    ours, theirs = canonical(wanted.call, wanted.tool), canonical(made.call, made.tool)
    if ours.name != theirs.name:
        return False
    # Finding nothing says little about what was looked for, so there the search terms must agree too.
    found_something = any(value not in ("", None) for value in leaves(to_data(wanted.result)))
    free = _traits(ours.name, wanted.tool).free
    return all(
        value == theirs.arguments.get(key)
        or (key in free and (found_something or str(value).lower() == str(theirs.arguments.get(key)).lower()))
        for key, value in ours.arguments.items()
    )


def _traits(name: str, tool: Tool) -> Traits:
    """Of the function for which a call to the tool stands."""
    return (catalog()[name] if tool.builtin else tool).traits


def canonical(call: Call, tool: Tool) -> Call:
    """One form for calls that mean the same. Python's `==` already takes 2 for 2.0; float noise is dropped."""
    name, arguments = call.name, tool.defaults | call.arguments
    match tool.builtin, arguments:
        case "rmdir", {"dir_name": target}:
            name, arguments = "rm", {"file_name": target}
        case "sum_values", {"numbers": [a, b]}:
            name, arguments = "add", {"a": a, "b": b}
        case "power", {"base": base, "exponent": 2}:
            name, arguments = "multiply", {"a": base, "b": base}
        case "pressBrakePedal", {"pedalPosition": 0}:
            name, arguments = "releaseBrakePedal", {}
        case "follow_user", {"username_to_follow": str(handle)}:
            arguments = {"username_to_follow": handle.removeprefix("@")}
        case "mention", {"mentioned_usernames": list(handles)}:
            arguments["mentioned_usernames"] = [str(handle).removeprefix("@") for handle in handles]
        case "cd", _:  # The result says where it went.
            arguments = {}
    arguments = {key: float(f"{value:.12g}") if type(value) is float else value for key, value in arguments.items()}
    if (traits := _traits(name, tool)).swappable:
        arguments = {"either": _in_order(list(arguments.values()))}
    return Call(name, {k: _in_order(v) if k in traits.unordered else v for k, v in arguments.items()})


def _in_order(values: Any) -> Any:
    try:
        return sorted(values) if isinstance(values, list) else values
    except TypeError:
        return values
