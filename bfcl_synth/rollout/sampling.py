"""An ablation's rollout of one task: every teacher has the same number of samples, each from the first turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from bfcl_synth.bfcl.checker import REASONS
from bfcl_synth.checks.config import CheckConfig
from bfcl_synth.models.config import TeacherConfig
from bfcl_synth.models.faults import Fault, Kind, Stopped
from bfcl_synth.rollout.attempt import Attempt, Stored, Trial
from bfcl_synth.rollout.loop import Judge, Recall, Store, Teacher, paths

_UPSTREAM_NAMES = {ours: theirs for theirs, ours in REASONS.items()} | {"step_limit": "multi_turn:force_terminated"}


class Sample:
    """It is played as the stock harness would play it, past any fault that only our checks see, and then checked."""

    def __init__(self, trial: Trial, as_upstream: Trial, must_reason: bool, path: Sequence[Stored] = ()) -> None:
        self._trial = trial
        self._must_reason = must_reason
        self.live = Attempt(as_upstream, False, path)
        self.checked: Attempt | None = None
        self.solved = False
        """It passes the checks, whatever the row filters and the judge make of it."""
        self.check()

    def check(self) -> None:
        if self.checked or not self.live.played:
            return
        self.checked = Attempt(self._trial, self._must_reason, self.path)
        checks_alone = self.checked
        if self.checked.rejection and not self.checked.episode.rejection:  # A filter stopped it first.
            checks_alone = Attempt(replace(self._trial, filters=None, judged=False), False, self.path)
        self.solved = checks_alone.rejection is None
        self.checked = self.checked if self.solved else checks_alone

    @property
    def path(self) -> list[Stored]:
        return self.live.path

    @property
    def over(self) -> bool:
        return self.checked is not None and self.checked.over

    @property
    def passed(self) -> bool:
        return self.checked is not None and self.checked.passed

    @property
    def upstream_reason(self) -> str | None:
        rejection = self.live.rejection
        return _UPSTREAM_NAMES.get(rejection.reason, rejection.reason) if rejection else None


@dataclass(frozen=True, slots=True)
class Sampling:
    trial: Trial
    entries: Mapping[str, TeacherConfig]
    store: Store
    samples: dict[str, list[Sample]]
    errors: dict[str, str] = field(default_factory=dict)
    """By teacher, the endpoint's fault that left a sample open."""

    @classmethod
    def resume(
        cls, trial: Trial, entries: Mapping[str, TeacherConfig], count: int, store: Store, recall: Recall
    ) -> "Sampling":
        as_upstream = Trial(trial.task, CheckConfig(mode="upstream"), None)
        samples = {}
        for name, entry in entries.items():
            stored = sorted(paths(store.steps(trial.task.id, name)), key=lambda path: path[0].id)
            unstarted: list[list[Stored]] = [[]] * count
            samples[name] = [Sample(trial, as_upstream, not entry.built_in, it) for it in (stored + unstarted)[:count]]
            for checked in (sample.checked for sample in samples[name]):
                if checked and checked.awaits_judge:
                    checked.hear(recall(name, checked))
        return cls(trial, entries, store, samples)

    async def finish(self, teachers: Mapping[str, Teacher], judge: Judge) -> None:
        """Round by round, so that a budget is shared evenly. One teacher's fault holds up no other."""
        out = set()
        for number, samples in enumerate(zip(*self.samples.values(), strict=True), 1):
            for name, sample in zip(self.samples, samples, strict=True):
                try:
                    if name not in out:
                        await self._play(name, teachers[name], judge, sample, number)
                except Fault as fault:
                    self.errors[name] = str(fault)
                    out |= set() if fault.kind is Kind.REQUEST else {name}
                except Stopped:
                    out.add(name)

    async def _play(self, name: str, teacher: Teacher, judge: Judge, sample: Sample, number: int) -> None:
        store = partial(self.store.add, self.trial.task.id, name)
        while not sample.live.played:
            sample.live.take(await teacher(sample.live.episode, number), store)
        sample.check()
        if sample.checked and sample.checked.awaits_judge:
            sample.checked.hear(await judge(name, sample.checked))
