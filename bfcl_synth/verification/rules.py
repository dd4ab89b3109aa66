"""The checks and filters that a row is held to."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from bfcl_synth.checks.config import CheckConfig, FilterConfig
from bfcl_synth.errors import InputError
from bfcl_synth.settings import Settings, describe

Sections = dict[str, dict[str, Any]]
"""Some keys of `checks` and `filters`."""

# The first release's rows state only their mode. Its card states the filters, in these words.
_CARD = re.compile(
    r"No user turn shares (?P<ngram>\d+) words.*Every row has fewer than (?P<max_tokens>\d+) tokens in the Qwen3\.5 "
    r"chat format with reasoning on every turn\.\n  Counter: (?P<tokenizer>[^\n]+)\.\n",
    re.DOTALL,
)


class Rules(Settings):
    checks: CheckConfig = CheckConfig()
    filters: FilterConfig = FilterConfig()


@dataclass(frozen=True, slots=True)
class Rulebook:
    fallback: Sections = field(default_factory=dict)
    """For what a row does not state."""
    imposed: Sections = field(default_factory=dict)
    """These hold whatever a row states."""

    def rules_for(self, stated: Sections) -> Rules:
        """Raises ValueError if what the row states cannot be used."""
        return _rules(merged(self.fallback, stated, self.imposed))

    def is_guessing(self, stated: Sections) -> bool:
        """Whether nothing at all says how the row was filtered."""
        return not (stated.get("filters") or self.fallback or self.imposed.get("filters"))


def merged(*layers: Sections) -> Sections:
    return {name: {k: v for layer in layers for k, v in layer.get(name, {}).items()} for name in Rules.model_fields}


def _rules(sections: Mapping[str, Any]) -> Rules:
    try:
        return Rules.model_validate(sections)
    except ValidationError as invalid:
        raise ValueError(describe(invalid, Rules)) from None


def stated_by_row(details: str) -> Sections:
    """Raises ValueError unless `extra.evaluation.details` is as a run writes it."""
    try:
        stated = json.loads(details)
        return merged(stated, {"checks": {"mode": stated["mode"]}})
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError("it should be a JSON object that gives the `mode` of the checks") from None


def stated_by_card(card: str) -> Sections:
    if not (found := _CARD.search(card.replace("\r\n", "\n"))):
        return {}
    filters = {
        "ngram": found["ngram"],
        "max_tokens": found["max_tokens"],
        "tokenizer": None if found["tokenizer"].startswith("tiktoken ") else found["tokenizer"],
        "require_reasoning": "Every row from a model has reasoning" in card,
    }
    return {"filters": filters}


def given_by_user(overrides: Mapping[str, Any]) -> Sections:
    sections: Sections = {}
    for key, value in overrides.items():
        name, _, inner = key.partition(".")
        if name not in Rules.model_fields or not inner:
            raise InputError(f"--set {key}: only keys under `checks` and `filters` apply, such as checks.mode=strict.")
        sections.setdefault(name, {})[inner] = value
    try:
        _rules(sections)
    except ValueError as error:
        raise InputError(f"--set {error}") from None
    return sections
