"""Markdown in which the words of a user or a model stay words."""

import re
from collections.abc import Iterable, Sequence


def literal(text: str) -> str:
    """As code where that is safe in any renderer, and otherwise with every mark escaped."""
    line = " ".join("".join(it if it.isprintable() else " " for it in text).split())
    if re.fullmatch(r"[\w ./@:+,'()%-]+", line):
        return f"`{line}`"
    return re.sub(r"[!-/:-@\[-`{-~]", lambda mark: f"&#{ord(mark[0])};", line)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Text cells are Markdown already. Columns of numbers are set right."""
    body = list(rows)
    rule = ["--:" if body and isinstance(body[0][at], int) else "---" for at in range(len(header))]
    lines = ([f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in (header, rule, *body))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def fenced(text: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"
