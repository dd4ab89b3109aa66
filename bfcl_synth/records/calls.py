"""A call, and what came of running it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    arguments: dict[str, Any]

    def __str__(self) -> str:
        return f"{self.name}({', '.join(f'{key}={value!r}' for key, value in self.arguments.items())})"

    def values(self) -> Iterator[tuple[str, Any]]:
        """Each scalar in the arguments, with the parameter that holds it."""
        for parameter, argument in self.arguments.items():
            for value in leaves(argument):
                yield parameter, value


@dataclass(frozen=True, slots=True)
class Execution:
    call: Call
    result: str
    failed: bool
    """The result is an error or a soft failure such as `Stock not found`."""
    changed: bool = False
    """The call altered state that the checker compares."""
    refused: bool = False
    """The sandbox answered in the API's place: the tool was not offered, or the call was out of bounds."""
    directory: str = ""
    """Where a file-system call ran."""


def leaves(data: Any, *, keys: bool = False) -> list[Any]:
    """The scalars in nested lists and dicts, in order; with `keys`, the dicts' keys too."""
    found: list[Any] = []

    def walk(node: Any) -> None:
        if isinstance(node, dict):
            for key, value in node.items():
                if keys:
                    found.append(key)
                walk(value)
        elif isinstance(node, (list, tuple, set)):
            for value in node:
                walk(value)
        else:
            found.append(node)

    walk(data)
    return found
