"""One try by one teacher: an episode whose steps are stored, and held to the row filters as it grows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from bfcl_synth.core.records import Rejection, Reply, Step, Task, Usage, Verdict
from bfcl_synth.families.episode import Context, Episode, by_turn, replay
from bfcl_synth.families.registry import final_tools, start
from bfcl_synth.filters.config import CheckConfig, FilterConfig
from bfcl_synth.filters.tokens import TokenCounter, token_counter

COPIED = Usage(cost_usd=0, seconds=0)
"""Of a reply that was requested for another task or try."""
_NO_REASONING = Rejection("no_reasoning", "no message of the conversation has any reasoning")


@dataclass(frozen=True, slots=True)
class Stored:
    """A step in the journal. Steps form a tree, since a retry shares those that went well."""

    id: int
    parent: int | None
    step: Step


@dataclass(frozen=True)
class TaskRules:
    """A task and the rules for it: what all tries at it share."""

    task: Task
    checks: CheckConfig
    filters: FilterConfig | None
    judged: bool = False
    """A try that passes the checks has yet to pass the judge."""

    @cached_property
    def unplayed(self) -> Episode:
        return start(self.task, self.checks, self.judged)

    @cached_property
    def counter(self) -> TokenCounter:
        return token_counter(self.filters.tokenizer if self.filters else None)

    @cached_property
    def count_result(self) -> Callable[[str], int]:
        return cache(self.counter.count)


class Attempt:
    def __init__(
        self, rules: TaskRules, must_reason: bool, path: Sequence[Stored] = (), as_if_live: bool = False
    ) -> None:
        """Starts by replaying the stored steps in `path`, as far as they hold.

        A try that was played on past its doom keeps those steps, and the verdict that they led to, unless `as_if_live`.
        """
        self.rules, self.episode = rules, rules.unplayed.again(rules.checks, rules.judged)
        self.path: list[Stored] = []
        self.rejection: Rejection | None = None
        self.turn = 0
        """The turn of the latest step, or the one that the judge faults."""
        self.heard = False
        """The judge has given its verdict."""
        self._must_reason = must_reason
        self._tokens: list[int] = []
        """By context, before the counter's margin."""
        self._unseen = self.episode.results_due() if rules.filters else set()

        def took(step: Step) -> Rejection | None:
            self.path.append(path[len(self.path)])
            return self._check(step, may_stop=as_if_live or len(self.path) == len(path))

        replay(self.episode, (stored.step for stored in path), until=took)

    @property
    def played(self) -> bool:
        """The teacher has no more to say."""
        return self.rejection is not None or self.episode.over

    @property
    def awaits_judge(self) -> bool:
        return self.rules.judged and self.episode.over and self.rejection is None and not self.heard

    @property
    def over(self) -> bool:
        return self.played and not self.awaits_judge

    @property
    def passed(self) -> bool:
        return self.over and self.rejection is None

    @property
    def tokens(self) -> int:
        """Those of its longest row. Until the end it is a floor: what is there, and what must come."""
        return self._tokens_with(self.rules.count_result)

    def _tokens_with(self, count: Callable[[str], int], since: int = 0) -> int:
        return self.rules.counter.total(max([*self._tokens[since:], self._tokens[-1] + sum(map(count, self._unseen))]))

    def _reaches(self, limit: int) -> bool:
        """A token is at least a byte, so most tries are seen to fit without counting the results that are to come."""
        return self._tokens_with(lambda result: len(result.encode(errors="replace"))) >= limit and self.tokens >= limit

    def take(self, reply: Reply, store: Callable[[int | None, Step], Stored]) -> None:
        parent = self.path[-1].id if self.path else None
        self._check(self.episode.step(reply, store=lambda step: self.path.append(store(parent, step))))

    def hear(self, verdict: Verdict | None) -> None:
        """The judge's, if there is one yet."""
        if verdict:
            self.heard, self.turn, self.rejection = True, verdict.turn, verdict.rejection

    def _check(self, step: Step, may_stop: bool = True) -> Rejection | None:
        if may_stop:
            self.episode.stop_if_doomed()
        self.turn = max(at for at, steps in enumerate(self.episode.turns) if steps)
        self.rejection = self._fault(step)
        return self.rejection

    def _fault(self, step: Step) -> Rejection | None:
        if self.episode.rejection or (filters := self.rules.filters) is None:
            return self.episode.rejection
        if self.episode.unusable:
            return self.episode.unusable
        contexts = self.episode.contexts
        if len(begun := [it for it in contexts if it.steps]) > len(self._tokens):
            self._tokens.append(self._given(begun[-1].task))
        self._tokens[-1] += self.rules.counter.step(step)
        self._unseen.difference_update(step.results)
        if not step.results:  # The turn may have been done in another right way, with other results.
            self._unseen &= self.episode.results_due()
        if self._reaches(filters.max_tokens):
            return Rejection("too_long", f"at least {self.tokens} tokens; the limit is {filters.max_tokens}")
        has_ended = self.episode.over or not contexts[-1].steps
        wanted = self._must_reason and filters.require_reasoning and has_ended
        if wanted and not any(it.reply.thinking.strip() for it in begun[-1].steps):
            return _NO_REASONING
        return None

    def _given(self, task: Task) -> int:
        return self.rules.counter.given(task, final_tools(task))

    @property
    def spare(self) -> list[Context]:
        """What comes after the judge's fault and owes nothing to it. A retry copies that, and it is read again."""
        return self.episode.unaffected_by(self.turn) if self.heard and self.rejection else []

    def retry(self, whole_turn: bool = False) -> "Attempt":
        """The next try: from the first wrong step. If that is a dead end, from the start of its turn or its context.

        A filter, the judge and BFCL's checker name no step, so after one of those it is from the turn.
        """
        episode = self.episode
        if episode.rejection and not whole_turn and episode.config.mode == "strict" and (own := episode.sound_steps()):
            resumed = Attempt(self.rules, self._must_reason, self.path[: self._turn_start + own])
            if not (resumed.rejection or resumed._cannot_fit()):
                return resumed
        resumed = self._from(self.opened_at if self.rejection == _NO_REASONING else self.turn)
        return self._from(self.opened_at) if resumed._cannot_fit() else resumed

    def _from(self, turn: int) -> "Attempt":
        return Attempt(self.rules, self._must_reason, self.path[: self.episode.retry_from(turn)])

    @property
    def _turn_start(self) -> int:
        return sum(map(len, self.episode.turns[: self.turn]))

    @property
    def turn_opener(self) -> int:
        """The id of the first step of `turn`. Tries that share it are one play of that turn."""
        return self.path[self._turn_start].id

    @property
    def opened_at(self) -> int:
        """The first turn of the context that `turn` is in."""
        return max(it for it in self.rules.task.starts[:-1] if it <= self.turn)

    def _cannot_fit(self) -> bool:
        """Even if the turns that are left took the fewest messages, each as short as the shortest so far."""
        task, steps = self.episode.contexts[-1]
        if self.rules.filters is None or not steps:
            return False
        shortest = min(self.rules.counter.step(Step(stored.step.reply)) for stored in self.path)
        messages = sum(1 + bool(calls) for calls in task.ground_truth[len(by_turn(steps)) :])
        messages += bool(steps[-1].results)
        return (
            self._tokens_with(self.rules.count_result, since=-1) + shortest * messages >= self.rules.filters.max_tokens
        )
