"""A conversation against a task's sandbox. Each turn ends in words, and is checked by its state and results."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from bfcl_synth.bfcl.checker import upstream_rejection
from bfcl_synth.bfcl.sandbox import Sandbox
from bfcl_synth.bfcl.tools import offered, toolbox
from bfcl_synth.bfcl.truth import TruthTurn, truth_of
from bfcl_synth.core.errors import InputError
from bfcl_synth.core.records import Call, Execution, Rejection, Reply, Task, ToolCall
from bfcl_synth.core.settings import nearest
from bfcl_synth.core.tools import Tool
from bfcl_synth.families.episode import MAX_STEPS, Episode, replay
from bfcl_synth.families.multi_turn.adoption import adopted
from bfcl_synth.families.multi_turn.checks.doom import dooms
from bfcl_synth.families.multi_turn.checks.played import Made, Played
from bfcl_synth.families.multi_turn.checks.turns import step_rejection, turn_faults
from bfcl_synth.families.multi_turn.diagnosis.salvage import calls_left, steps_before_a_slip, steps_before_its_plan
from bfcl_synth.families.multi_turn.reference import closing_reply, reference_reply
from bfcl_synth.families.multi_turn.twists import is_taken_up, route, twist_of
from bfcl_synth.filters.config import CheckConfig


class Conversation(Episode):
    def __init__(
        self, task: Task, checks: CheckConfig, judged: bool = False, truth: list[TruthTurn] | None = None
    ) -> None:
        known = toolbox(task.involved_classes)
        if (name := next((it for it in task.withheld if it not in known), None)) is not None:
            raise InputError(f"{task.id}: missed_function names {name!r}, which is no tool. {nearest(name, known)}")
        super().__init__(task, checks, judged)
        self.truth = self._as_written = truth or truth_of(task)
        self._agreed = task
        """With the text and order that the teacher has chosen so far. `truth` has its routes too."""
        self._history: list[Made] = []
        self._claimed: frozenset[Made] = frozenset()

    @cached_property
    def sandbox(self) -> Sandbox:
        sandbox = Sandbox.of(self.task)
        sandbox.put_off = []
        return sandbox

    @property
    def tools(self) -> Sequence[Tool]:
        return self._offered[self.turn]

    @cached_property
    def _offered(self) -> list[Sequence[Tool]]:
        """By turn."""
        offers: list[Sequence[Tool]] = []
        for turn in range(len(self.task.question)):
            offers.append(offered(self.task, turn) if not turn or turn in self.task.missed_function else offers[-1])
        return offers

    def again(self, config: CheckConfig, judged: bool = False) -> "Conversation":
        return Conversation(self.task, config, judged, self._as_written)

    def reference(self) -> Reply:
        return reference_reply(self._agreed, self.turn, self.turns[-1])

    def results_due(self) -> set[str]:
        return {run.result for turn in self.truth for run in turn.executions}

    def lacks(self, turn: int) -> tuple[list[str], list[str]]:
        twist = twist_of(self.task, turn)
        if twist and twist.kind == "ask" and (self.task.variant == "miss_param" or twist.names):
            return [], twist.names or ["a value"]
        return twist.names if twist and twist.kind == "decline" else [], []

    def spoken_of(self) -> Sequence[Tool]:
        """Those that wait for the answer to a question."""
        truth = self.task.ground_truth
        awaited = {call.name for turn, calls in enumerate(truth[1:]) if self.lacks(turn)[1] for call in calls}
        return [tool for tool in self.tools if tool.name in awaited and tool.parameters]

    def stop_if_doomed(self) -> None:
        if self.config.mode != "strict" or self.over or not self.turns[-1] or self._keeps_to_the_route():
            return
        if fault := next(dooms(self._so_far(self.config)), None):
            self._end_turn([fault])

    def _keeps_to_the_route(self) -> bool:
        """With one call to a message and no words, as most tries do, so that they take no time to check."""
        made = [run.call for run in self.executions(self.turn)]
        is_plain = len(made) == len(self.turns[-1]) and not self.turns[-1][-1].reply.content.strip()
        return is_plain and made == [leg.call for leg in route(self._agreed, self.turn)[: len(made)]]

    def sound_steps(self) -> int:
        """Those before any slip, and no more than the reference teacher can go on from and pass."""
        assert self.rejection
        start, steps = super().retry_from(self.turn), self.steps[:-1]
        if len(steps) == start:
            return 0
        before = replay(self.again(self.config, self.judged), steps)
        most = steps_before_a_slip(adopted(before._so_far(self.config)), self.rejection.reason)
        for kept in range(steps_before_its_plan(self._so_far(self.config), most), start, -1):
            trial = before if kept == len(steps) else replay(self.again(self.config, self.judged), steps[:kept])
            if trial._can_end_well():
                return kept - start
        return 0

    def _can_end_well(self) -> bool:
        """Plays the turn out."""
        turn, doubts = self.turn, len(self.doubts)
        for call in calls_left(adopted(self._so_far(self.config))):
            if not self.over:
                self.step(Reply(tool_calls=(ToolCall.of(call),)))
        if not self.over:
            results = [run.result for run in self.executions(turn)]
            self.step(closing_reply(adopted(self._so_far(self.config)).task, turn, results))
        return not self.rejection and len(self.doubts) == doubts and (self.over or self._is_in_place(turn + 1))

    def retry_from(self, turn: int) -> int:
        return super().retry_from(turn) if self._is_in_place(turn) else 0

    def _is_in_place(self, turn: int) -> bool:
        """Whether that turn began with the ground truth's directory and random generators. No check sees either."""
        ours, theirs = (Sandbox.of(self.task, watching=False) for _ in range(2))
        for made in self._history:
            if made.turn < turn and not made.execution.refused:
                ours.execute(made.execution.call)
        for call in (call for calls in self.task.ground_truth[:turn] for call in calls):
            theirs.execute(call)
        places = [(theirs.directory, theirs.generators())]
        if is_taken_up(self.task, turn - 1):  # Look-ups on a blocked turn are a start on this one.
            for call in self.task.ground_truth[turn]:
                theirs.execute(call)
                places.append((theirs.directory, theirs.generators()))
        return (ours.directory, ours.generators()) in places

    def _run(self, calls: list[Call], shown: Sequence[str]) -> list[Execution]:
        names, runs, step = [tool.name for tool in self.tools], [], sum(map(len, self.turns))
        for at, call in enumerate(calls):
            # Upstream withholds only a tool's description and runs it all the same; its mode does as it does.
            was_refused = shown and shown[at].endswith(f"{call.name!r} is not defined")
            runs.append(self.sandbox.execute(call, names if self.config.mode == "strict" or was_refused else None))
        self._history += (Made(run, self.turn, step) for run in runs)
        return runs

    def _check(self, reply: Reply) -> None:
        if self.sandbox.put_off:
            raise self.sandbox.put_off[0]
        fault = _outdated(self.latest, self.turns[-1][-1].results)
        if not fault and self.config.mode == "strict":
            fault = step_rejection(self.task, self.turn, reply, self.latest, {tool.name for tool in self.tools})
        if not fault and reply.tool_calls and len(self.turns[-1]) >= MAX_STEPS:
            fault = Rejection("step_limit", f"the turn did not end in {MAX_STEPS} steps")
        if fault or not reply.tool_calls:
            self._end_turn([fault] if fault else self._faults())

    def _reject(self, unusable: Rejection) -> None:
        """To upstream, a message whose calls cannot be read is one with no call, and ends the turn."""
        is_let_by = self.config.mode == "upstream" and unusable.reason in ("malformed_call", "cut_off")
        faults = list(self._faults()) if is_let_by else [unusable]
        self._end_turn([unusable] if faults else [])

    def executions(self, turn: int) -> list[Execution]:
        return [made.execution for made in self._history if made.turn == turn]

    def played(self, config: CheckConfig) -> Played:
        """The turn so far. What it has rightly chosen is the ground truth from now on."""
        played = adopted(self._so_far(config))
        self._agreed, self.truth = played.task, played.truth
        return played

    def _so_far(self, config: CheckConfig) -> Played:
        sandbox, history, turns = self.sandbox, list(self._history), list(self.turns)
        end = TruthTurn(self.executions(self.turn), sandbox.state(), sandbox.directory, sandbox.pedal_force)
        return Played(self._agreed, config, self.truth, self.turn, history, self._claimed, turns, end)

    def _claim(self, played: Played) -> None:
        self._claimed |= {made for made in played.matches if made}

    def _faults(self) -> Iterator[Rejection]:
        yield from turn_faults(played := self.played(self.config))
        if len(self.turns) == len(self.truth):
            made = list(map(self.executions, range(len(self.turns))))
            yield from filter(None, [upstream_rejection(self.task, self.truth, made)])
        elif self.config.mode == "strict":
            self._claim(played)


def _outdated(runs: Sequence[Execution], shown: Sequence[str]) -> Rejection | None:
    """A plugin may have been edited since. An error's wording also varies with Python."""
    for run, result in zip(runs, shown, strict=False):
        if not run.builtin and not run.failed and run.result != result:
            return Rejection("wrong_result", f"the plugin's {run.call.name} no longer gives the stored result")
    return None
