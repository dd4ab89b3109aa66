"""An ablation's rollout of one task: every teacher has the same number of samples, each from the first turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from bfcl_synth.core.records.outcomes import Retry
from bfcl_synth.families.registry import family_of
from bfcl_synth.filters.config import CheckConfig
from bfcl_synth.models.config import TeacherConfig
from bfcl_synth.models.faults import Fault, Kind
from bfcl_synth.rollout.attempt import Attempt, Stored, TaskRules
from bfcl_synth.rollout.loop import Judge, Recall, Store, Teacher, paths, take_step
from bfcl_synth.rollout.watch import Watch

OUTGROWN = "the conversation is too long for the model's context"
"""What is wrong with the empty reply that stands for such a refusal."""


class Sample:
    """It is played as the stock harness would play it, past any fault that only our checks see, and then checked."""

    def __init__(
        self, rules: TaskRules, as_upstream: TaskRules, must_reason: bool, path: Sequence[Stored] = ()
    ) -> None:
        self._rules = rules
        self._must_reason = must_reason
        self.live = Attempt(as_upstream, False, path)
        self.checked: Attempt | None = None
        self._passes_the_checks = False

    def check(self, refused: bool = False) -> None:
        """One that the endpoint has `refused` to go on with still counts, if it had failed by then."""
        if self.checked or not (self.live.played or refused):
            return
        as_a_row = checks_alone = Attempt(self._rules, self._must_reason, self.path)
        if as_a_row.rejection and not as_a_row.episode.rejection:  # A filter stopped it first.
            checks_alone = Attempt(replace(self._rules, filters=None, judged=False), False, self.path)
        if checks_alone.played:
            self._passes_the_checks = checks_alone.rejection is None
            self.checked = as_a_row if self._passes_the_checks else checks_alone

    @property
    def solved(self) -> bool:
        """It passes the checks, whatever the row filters make of it. The judge has a say only in its doubts."""
        checked = self.checked
        if not (checked and self._passes_the_checks):
            return False
        # The judge stops at the first fault, so it has cleared only the turns before that.
        return checked.passed or all(checked.heard and doubt.turn < checked.turn for doubt in checked.episode.doubts)

    @property
    def path(self) -> list[Stored]:
        return self.live.path

    @property
    def over(self) -> bool:
        return self.checked is not None and self.checked.over

    @property
    def passed(self) -> bool:
        return self.checked is not None and self.checked.passed

    def retry(self) -> Retry | None:
        if not (failed := self.checked) or not failed.rejection:
            return None
        if not failed.heard:
            failed = Attempt(self._rules, self._must_reason, failed.path, as_if_live=True)
        paid, resumed, restarted = (len(it.path) for it in (failed, failed.retry(), failed.retry(whole_turn=True)))
        return Retry(paid=paid, resumed=resumed, restarted=restarted, copied=sum(len(it.steps) for it in failed.spare))

    @property
    def upstream_reason(self) -> str | None:
        task, played = self._rules.task, self.live
        if any(task.ground_truth) and any(it.reply.misformed == OUTGROWN for it in played.episode.contexts[-1].steps):
            return family_of(task.variant).upstream_reason(None)
        if task.meta.leeway and self._rules.filters is None:  # With no row, nothing adopts what the model chose.
            as_written = replace(task, meta=task.meta.model_copy(update={"leeway": None}))
            played = Attempt(replace(played.rules, task=as_written), False, self.path)
        return None if played.passed else family_of(task.variant).upstream_reason(played.rejection)


@dataclass(frozen=True, slots=True)
class Sampling:
    rules: TaskRules
    entries: Mapping[str, TeacherConfig]
    store: Store
    samples: dict[str, list[Sample]]
    errors: dict[str, str] = field(default_factory=dict)
    """By teacher, the endpoint's fault that left a sample open."""

    @classmethod
    def resume(
        cls, rules: TaskRules, entries: Mapping[str, TeacherConfig], count: int, store: Store, recall: Recall
    ) -> "Sampling":
        as_upstream = TaskRules(rules.task, CheckConfig(mode="upstream"), None)
        samples = {}
        for name, entry in entries.items():
            stored = sorted(paths(store.steps(rules.task.id, name)), key=lambda path: path[0].id)
            unstarted: list[list[Stored]] = [[]] * count
            samples[name] = [Sample(rules, as_upstream, not entry.built_in, it) for it in (stored + unstarted)[:count]]
            for sample in samples[name]:
                sample.check(bool(sample.path) and store.refused(rules.task.id, name, sample.path[-1].id))
                if sample.checked and sample.checked.awaits_judge:
                    sample.checked.hear(recall(name, sample.checked))
        return cls(rules, entries, store, samples)

    async def finish(self, teachers: Mapping[str, Teacher], judge: Judge, watches: Mapping[str, Watch]) -> None:
        """A conversation that the endpoint turns down holds up no other sample. Raises Stopped."""
        for name, samples in self.samples.items():
            for number, sample in enumerate(samples, 1):
                try:
                    await self._play(name, teachers[name], judge, sample, number, watches.get(name))
                except Fault as fault:
                    self.errors[name] = str(fault)
                    if fault.kind is not Kind.REQUEST:
                        break
                    sample.check(refused=True)
                    if sample.over:
                        self.store.add_refusal(self.rules.task.id, name, sample.path[-1].id)

    async def _play(
        self, name: str, teacher: Teacher, judge: Judge, sample: Sample, number: int, watch: Watch | None
    ) -> None:
        store = partial(self.store.add, self.rules.task.id, name)
        while not (sample.checked or sample.live.played):
            await take_step(sample.live, teacher(sample.live.episode, number), store, watch, first=True)
        sample.check()
        if sample.checked and sample.checked.awaits_judge:
            sample.checked.hear(await judge(name, sample.checked))
