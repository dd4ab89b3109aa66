"""The entries of the rewriter, the author and the judge. Each takes every key that a teacher does."""

from typing import Any, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from bfcl_synth.models.config import TeacherConfig

WriterName = Literal["procedural", "rewriter", "author"]


class RoleConfig(TeacherConfig):
    tries: PositiveInt = 3
    """The most replies to one request, when each is sent back with what is wrong with it."""

    @model_validator(mode="after")
    def _is_a_model(self) -> Self:
        if self.built_in:
            raise ValueError(f"{self.model} can only teach. Name a model, such as hosted_vllm/NAME")
        return self


class VoicedConfig(RoleConfig):
    personas: list[str] | None = Field(default=None, min_length=1)

    @property
    def identity(self) -> dict[str, Any]:
        return super().identity | self.model_dump(include={"personas", "language", "topic"})


class RewriterConfig(VoicedConfig):
    language: str | None = Field(default=None, min_length=1)

    @property
    def translates(self) -> bool:
        return self.language is not None and self.language.strip().lower() not in ("english", "en")


class AuthorConfig(VoicedConfig):
    topic: str | None = None
    repairs: NonNegativeInt = 4
    drafts: PositiveInt = 2
