"""Which of the runs' conversations a dataset takes."""

from collections.abc import Sequence
from dataclasses import dataclass

from bfcl_synth.models.config import TeacherConfig
from bfcl_synth.records import Variant

UNKNOWN = "unknown"


def license_of(model: TeacherConfig) -> str:
    return "not a model" if model.built_in else (model.license or "").strip() or UNKNOWN


@dataclass(frozen=True, slots=True)
class Selection:
    """An empty filter lets everything through."""

    variants: Sequence[Variant] = ()
    teachers: Sequence[str] = ()
    licenses: Sequence[str] = ()
    one_per_task: bool = False
    validation_share: float | None = None
    """None for the largest of the runs' own, so that no story which a run held out is trained on."""

    def allows_license(self, name: str) -> bool:
        return not self.licenses or name.casefold() in (it.strip().casefold() for it in self.licenses)

    def objection(self, variant: Variant, teacher: TeacherConfig) -> str | None:
        if teacher.simulated:
            return "simulated teacher"
        if self.variants and variant not in self.variants:
            return "other variant"
        if self.teachers and teacher.label not in self.teachers and teacher.model not in self.teachers:
            return "other teacher"
        return None if self.allows_license(license_of(teacher)) else "other licence"

    @property
    def flags(self) -> list[str]:
        """As `push` takes it. The order in which filters were given leaves no trace, so it causes no commit."""
        licenses = [it.strip().casefold() for it in self.licenses]
        filters = {"--variant": self.variants, "--teacher": self.teachers, "--license": licenses}
        flags = [word for flag, values in filters.items() for value in sorted(set(values)) for word in (flag, value)]
        flags += ["--one-per-task"] if self.one_per_task else []
        return flags + ([] if self.validation_share is None else ["--validation-share", str(self.validation_share)])
