"""Decontamination: word n-grams shared with an official question."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from bfcl_synth.bfcl import MULTI_TURN, official
from bfcl_synth.core.reading import words
from bfcl_synth.core.records import Rejection, Task

_SHORTEST_QUOTED = 4


def ngrams(tokens: Sequence[str], size: int) -> Iterator[tuple[str, ...]]:
    return zip(*[tokens[start:] for start in range(size)], strict=False)


def _readings(text: str) -> list[list[str]]:
    """Ignoring punctuation can split a word ("I'd", "a_b") or close it up. A match under either reading counts."""
    text = unicodedata.normalize("NFKC", text)
    return [words(reading) for reading in {text, text.replace("_", " "), re.sub(r"[^\w\s]|_", "", text)}]


@cache
def multi_turn_questions() -> frozenset[str]:
    turns = (turn for variant in MULTI_TURN for entry in official.entries(variant) for turn in entry["question"])
    return frozenset(message["content"] for turn in turns for message in turn)


@cache
def _index(
    questions: frozenset[str], size: int
) -> tuple[set[tuple[str, ...]], dict[tuple[str, ...], set[tuple[str, ...]]]]:
    """The n-grams; and the questions that are too short to have one, by their first words."""
    grams, short = set[tuple[str, ...]](), defaultdict(set)
    for tokens in (tokens for text in questions for tokens in _readings(text)):
        grams.update(ngrams(tokens, size))
        if 0 < len(tokens) < size:
            short[tuple(tokens[:_SHORTEST_QUOTED])].add(tuple(tokens))
    return grams, dict(short)


def overlap(texts: Iterable[str], size: int, questions: frozenset[str], short_too: bool = True) -> Rejection | None:
    """A question of fewer words counts as a whole text; and within a text, unless it is only a greeting's length."""
    return next(filter(None, (_overlap(text, size, questions, short_too) for text in texts)), None)


@lru_cache(maxsize=8192)  # A shard's requests are checked as they are written, and again as they are stored.
def _overlap(text: str, size: int, questions: frozenset[str], short_too: bool) -> Rejection | None:
    (grams, short), readings = _index(questions, size), _readings(text)
    shared = {gram for tokens in readings for gram in grams.intersection(ngrams(tokens, size))}
    for tokens in readings if short_too else ():
        for at, start in enumerate(ngrams(tokens, min(_SHORTEST_QUOTED, len(tokens)))):
            shared.update(it for it in short.get(start, ()) if tuple(tokens[at : at + len(it)]) == it)
    return Rejection("benchmark_overlap", f"a BFCL question also has {' '.join(min(shared))!r}") if shared else None


def benchmark_overlap(task: Task, size: int) -> Rejection | None:
    """With the multi-turn sets. BFCL's fixed sentence for added tools is no part of a task's question.

    A rewritten task's original is: it is published with the row, and a translation hides it from this filter.
    """
    return overlap((*task.user_texts(), *(task.meta.original or ())), size, multi_turn_questions(), short_too=False)


def distinct_share(texts: list[list[str]], size: int) -> float:
    grams = [gram for text in texts for gram in ngrams(text, size)]
    return len(set(grams)) / max(1, len(grams))
