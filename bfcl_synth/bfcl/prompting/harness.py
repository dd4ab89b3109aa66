"""Upstream's own prompts and decoder. Its decoder evaluates text, so it gets only what `calls.write` has written."""

import json
import warnings
from collections.abc import Sequence
from functools import cache, lru_cache
from types import ModuleType, SimpleNamespace
from typing import Any

from bfcl_synth.bfcl import upstream
from bfcl_synth.bfcl.json_tools import plainly_typed
from bfcl_synth.bfcl.prompting import PromptFormat, grammars
from bfcl_synth.bfcl.single_turn import Language
from bfcl_synth.bfcl.tools import PYTHON_HINT
from bfcl_synth.core.records import Call
from bfcl_synth.core.schemas import member_spec
from bfcl_synth.core.tools import Tool

_PARSERS: dict[str, Language] = {"java_parser": "java", "js_parser": "javascript"}


@cache
def _handler() -> ModuleType:
    """It would import tenacity, and `utils`, which creates folders. Nothing that is called here uses either."""
    retrying = ("retry", "retry_if_exception_message", "retry_if_exception_type", "wait_random_exponential")
    stand_ins = {"tenacity": SimpleNamespace(**dict.fromkeys(retrying)), "bfcl_eval.utils": SimpleNamespace()}
    parsers = {
        f"bfcl_eval.{name}": upstream.module_without(name, {"tree_sitter": grammars.as_pinned(language)})
        for file, language in _PARSERS.items()
        for name in [f"model_handler.parser.{file}"]
    }
    handler = upstream.module_without("model_handler.utils", stand_ins | parsers)
    del vars(handler)["__builtins__"]["eval"]
    return handler


def system_prompt(format: PromptFormat, tools: Sequence[Tool]) -> str:
    """Raises ValueError for a schema that the format has no way to show."""
    return _system_prompt(format, tuple(tool.as_prompted for tool in tools))


@lru_cache(maxsize=256)
def _system_prompt(format: PromptFormat, functions: tuple[str, ...]) -> str:
    formulate = _handler().formulate_system_prompt
    try:
        return str(formulate(format.config, [_documented(it, format.docs) for it in functions]))
    except (AttributeError, TypeError) as error:  # As for `additionalProperties: true` in BFCL's own form.
        raise ValueError(f"BFCL cannot show these tools' schemas as {format.docs} docs ({error})") from None


@lru_cache(maxsize=1024)
def _documented(function: str, docs: str) -> Any:
    """Python and XML docs would call a JSON Schema's `$ref` or union a string. BFCL's own form has neither."""
    loaded = json.loads(function)
    is_shown_whole = docs == "json" or loaded["parameters"].get("type") != "object"
    return loaded if is_shown_whole else loaded | {"parameters": plainly_typed(loaded["parameters"])}


def arrival(tools: Sequence[Tool], words: str) -> str:
    """The message that brings late tools. Upstream prints them as Python does, and with no language hint."""
    functions = [json.loads(tool.as_prompted) for tool in tools]
    return f"{[it | {'description': it['description'].removesuffix(PYTHON_HINT)} for it in functions]}\n{words}"


def results_message(calls: Sequence[Call], results: Sequence[str]) -> str:
    made = {"model_responses_decoded": list(map(str, calls))}
    return str(_handler().format_execution_results_prompting({}, results, made))


def can_run(calls: Sequence[Call]) -> bool:
    """Before it runs calls, upstream takes a mapping that holds only mappings, or nothing, for one more call."""
    try:
        lines = _handler().decoded_output_to_execution_list([{it.name: it.arguments} for it in calls])
    except IndexError:
        return False
    return bool(lines == list(map(str, calls)))


def decode_ours(text: str, syntax: str, tagged: bool) -> list[Call]:
    """Never for a model's text. Where upstream raises, it counts no call."""
    handler = _handler()
    try:
        with warnings.catch_warnings(action="ignore"):  # It uses names of `ast` that are deprecated.
            decoded = handler.default_decode_ast_prompting(text, handler.ReturnFormat(syntax), tagged)
    except Exception:
        return []
    return [Call(*pair) for call in decoded or () for pair in call.items()]


def shows(format: PromptFormat, tool: Tool, call: Call) -> bool:
    """Python and XML docs leave out the fields and the enum of a list's items, unless its description has them."""

    def is_shown(value: Any, spec: dict[str, Any], in_a_list: bool, said: str) -> bool:
        said += "" if in_a_list else str(spec.get("description"))
        if isinstance(value, list):
            return all(is_shown(it, member_spec(spec), True, said) for it in value)
        if not isinstance(value, dict):
            return not (in_a_list and "enum" in spec) or str(value) in said
        unseen = in_a_list and any(key in spec.get("properties", ()) and key not in said for key in value)
        return not unseen and all(is_shown(it, member_spec(spec, key), in_a_list, said) for key, it in value.items())

    parameters = _documented(tool.as_prompted, format.docs)["parameters"]
    known = call.arguments.keys() <= parameters["properties"].keys()
    return known and (format.docs == "json" or is_shown(call.arguments, parameters, False, ""))
