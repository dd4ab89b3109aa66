"""A run's config. docs/configuration.md describes each key."""

import heapq
from collections.abc import Iterator
from itertools import islice
from typing import Any, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, field_validator, model_validator

from bfcl_synth.checks.config import CheckConfig, FilterConfig
from bfcl_synth.models.config import TeacherConfig
from bfcl_synth.publish.config import DatasetConfig
from bfcl_synth.records import VARIANTS, Variant
from bfcl_synth.report.config import AblationConfig
from bfcl_synth.roles.config import AuthorConfig, RewriterConfig, Role, RoleConfig
from bfcl_synth.settings import Settings
from bfcl_synth.writing.config import Weights, WriterConfig
from bfcl_synth.writing.taskfile import is_official, variant_named

DEFAULT_TASKS = 200


class Config(Settings):
    name: str = Field(default="run", min_length=1)
    out: str | None = None
    seed: NonNegativeInt = 0
    tasks: PositiveInt | None = None
    rows: dict[Variant, PositiveInt] | None = Field(default=None, min_length=1)
    variants: Weights[Variant] = dict.fromkeys(VARIANTS, 1)
    tasks_from: str | None = None
    writer: WriterConfig = WriterConfig()
    rewriter: RewriterConfig | None = None
    author: AuthorConfig | None = None
    judge: RoleConfig | None = None
    teachers: list[TeacherConfig] = []
    attempts: PositiveInt = 3
    concurrency: int = Field(default=32, ge=1, le=4096)
    budget: PositiveFloat | None = None
    checks: CheckConfig = CheckConfig()
    filters: FilterConfig = FilterConfig()
    dataset: DatasetConfig = DatasetConfig()
    ablation: AblationConfig | None = None

    @field_validator("variants", "rows", mode="before")
    @classmethod
    def _by_variant(cls, given: Any) -> Any:
        if isinstance(given, (str, list)):
            given = dict.fromkeys([given] if isinstance(given, str) else map(str, given), 1)
        return {variant_named(str(name)): value for name, value in given.items()} if isinstance(given, dict) else given

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.rows and (self.tasks or self.tasks_from):
            raise ValueError("`rows` writes as many tasks as it takes, so it cannot go with `tasks` or `tasks_from`")
        if self.rows and self.ablation:
            raise ValueError("an ablation gives every teacher the same tasks, so it takes `tasks` and not `rows`")
        labels = [teacher.label for teacher in self.teachers]
        if len(set(labels)) < len(labels):
            raise ValueError("two teachers have the same model and effort: give each a `name`")
        return self

    @property
    def measures_only(self) -> bool:
        """The official tasks skip the audit and the filters, and never make a dataset."""
        return is_official(self.tasks_from)

    @property
    def roles(self) -> dict[Role, RoleConfig]:
        """The models at work besides the teachers."""
        entries: dict[Role, RoleConfig | None] = {"rewriter": self.rewriter, "author": self.author, "judge": self.judge}
        return {role: entry for role, entry in entries.items() if entry}

    @property
    def chosen_variants(self) -> list[Variant]:
        return [variant for variant in VARIANTS if (self.rows or self.variants).get(variant)]

    def slots(self) -> Iterator[tuple[Variant, int]]:
        """The variant and index of each task to write. A longer run's begin with a shorter one's."""
        shares = self.rows or self.variants
        total = self.tasks or (sum(self.rows.values()) if self.rows else DEFAULT_TASKS)

        def due(order: int, variant: Variant) -> Iterator[tuple[float, int, Variant, int]]:
            return (((index + 0.5) / shares[variant], order, variant, index) for index in range(total))

        merged = heapq.merge(*(due(order, variant) for order, variant in enumerate(self.chosen_variants)))
        return ((variant, index) for _, _, variant, index in islice(merged, total))
