"""A single-turn task, and its line in a task file."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from typing_extensions import TypedDict

from bfcl_synth.bfcl.single_turn import Json, Language, language_of, native_name, to_source, tool_of
from bfcl_synth.core.errors import Misfit
from bfcl_synth.core.records import Call, Meta, Task, Variant
from bfcl_synth.core.settings import misfit
from bfcl_synth.core.tools import Tool
from bfcl_synth.families.answer_files import NO_ANSWERS
from bfcl_synth.families.family import Line

Message = dict[str, str]
Irrelevance = Literal["unrelated", "near_miss", "missing_value"]


class Twin(BaseModel):
    """The solvable task that an irrelevance task was made from."""

    model_config = ConfigDict(frozen=True)

    function: Json
    arguments: dict[str, list[Any]]
    withheld: str | None = None
    """The required parameter whose value is not given."""


class Notes(Meta):
    """docs/single-turn.md describes each field."""

    said: dict[str, str] | None = None
    irrelevance: Irrelevance | None = None
    lacks: str | None = None
    twin: Twin | None = None
    any_reply: bool | None = None
    served: list[Json] | None = None


@dataclass(frozen=True)
class SingleTask(Task):
    meta: Notes = field(default_factory=Notes)
    function: list[Json] = field(default_factory=list)
    """As upstream's files hold them."""
    accepted: list[dict[str, Json]] = field(default_factory=list)
    """Upstream's possible answers: for each call, the function's name, and each argument's accepted values."""

    @classmethod
    def of(
        cls, id: str, variant: Variant, messages: list[Message], function: list[Json], accepted: list[Json], meta: Notes
    ) -> "SingleTask":
        named = {it["name"]: it for it in reversed(function)}
        calls = [_first_call(named[name], it, variant) for answer in accepted for name, it in answer.items()]
        return cls(id, variant, [messages], {}, [], [calls], meta=meta, function=function, accepted=accepted)

    @property
    def language(self) -> Language:
        return language_of(self.variant)

    @property
    def wants_no_call(self) -> bool:
        return self.variant.endswith("irrelevance")

    @cached_property
    def tools(self) -> list[Tool]:
        """The user's own are shown as they are served, with none of upstream's hints."""
        if self.meta.served:
            return list(map(Tool.of, self.meta.served))
        return [tool_of(it, self.language) for it in self.function]

    @cached_property
    def functions(self) -> dict[str, Json]:
        """By the name under which a teacher calls them."""
        return {native_name(it["name"]): it for it in reversed(self.function)}

    @cached_property
    def wanted(self) -> list[tuple[str, Json]]:
        return [(native_name(name), arguments) for answer in self.accepted for name, arguments in answer.items()]

    @cached_property
    def text(self) -> str:
        """All that the teacher is told, but for the tools."""
        return "\n".join(message["content"] for message in self.question[0])


def first_values(accepted: Json, required: Any = ()) -> Json:
    """The first accepted value of each argument that cannot be left out."""

    def plain(value: Any) -> Any:
        return first_values(value) if isinstance(value, dict) else value

    firsts = {
        key: next((it for it in options if it != ""), "") if isinstance(options, list) else options
        for key, options in accepted.items()
        if not isinstance(options, list) or (options and ("" not in options or key in required))
    }
    return (
        firsts
        if required == ()
        else {k: list(map(plain, v)) if type(v) is list else plain(v) for k, v in firsts.items()}
    )


def _first_call(function: Json, accepted: Json, variant: Variant) -> Call:
    parameters, language = function["parameters"], language_of(variant)
    arguments = first_values(accepted, parameters["required"])
    if language != "python":
        arguments = {k: to_source(v, parameters["properties"].get(k, {}), language) for k, v in arguments.items()}
    return Call(native_name(function["name"]), arguments)


class _Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class _Spec(BaseModel):
    type: str
    description: str = ""  # Seven official tasks have a parameter with none.
    items: Json = {}
    properties: dict[str, Json] = {}


class _Parameters(BaseModel):
    properties: dict[str, _Spec]
    required: list[str]


class _Function(BaseModel):
    name: str = Field(min_length=1)
    description: str
    parameters: _Parameters


def _is_a_function(served: Json) -> bool:
    parameters = served.get("parameters")
    properties = parameters.get("properties") if isinstance(parameters, dict) else None
    return isinstance(served.get("description"), str) and type(properties) is dict


class Entry(Line):
    question: list[list[_Message]] = Field(min_length=1, max_length=1)  # type: ignore[assignment]
    function: list[Json]
    ground_truth: list[dict[str, dict[str, list[Any]]]] | None = None
    meta: Notes = Notes()

    @staticmethod
    def of(task: Task) -> dict[str, Any]:
        assert isinstance(task, SingleTask)
        return {"function": task.function, "ground_truth": task.accepted}

    def task(self, variant: Variant) -> SingleTask:
        if not self.question[0]:
            raise Misfit(("question",), "has no message")
        for at, function in enumerate(self.function):
            try:
                _Function.model_validate(function)
                tool_of(function, language_of(variant))
            except ValidationError as invalid:
                fault = misfit(invalid, _Function)
                raise Misfit(("function", at, *fault.keys), fault.cause) from None
            except (LookupError, TypeError, AttributeError):
                raise Misfit(
                    ("function", at), "every list needs `items`, and every parameter a `type` and a `description`"
                ) from None
        served = [(it.get("name"), _is_a_function(it)) for it in self.meta.served or ()]
        if served and served != [(native_name(it["name"]), True) for it in self.function]:
            raise Misfit(("meta", "served"), "should have each tool of `function` in turn, in OpenAI's form")
        if not (self.ground_truth or variant.endswith("relevance")):
            raise Misfit(("ground_truth",), NO_ANSWERS if self.ground_truth is None else "has no call")
        names = {it["name"] for it in self.function}
        for at, answer in enumerate(self.ground_truth or ()):
            if len(answer) != 1 or not answer.keys() <= names:
                raise Misfit(("ground_truth", at), "should have one key: the name of a tool in `function`")
        return SingleTask.of(self.id, variant, self.turns[0], self.function, self.ground_truth or [], self.meta)
