"""A call, and what came of running it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from bfcl_synth.core.tools import NO_TOOL, Tool, Traits

_SEQUENCES = frozenset({list, tuple, set})


@dataclass(frozen=True)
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


class Execution(NamedTuple):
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
    tool: Tool = NO_TOOL

    @property
    def traits(self) -> Traits:
        return self.tool.traits

    @property
    def builtin(self) -> str:
        return self.tool.builtin


def leaves(data: Any, *, keys: bool = False) -> list[Any]:
    """The scalars in nested lists and dicts, in order; with `keys`, the dicts' keys too."""
    found: list[Any] = []
    _collect((data,), keys, found)
    return found


def _collect(nodes: Iterable[Any], keys: bool, found: list[Any]) -> None:
    for node in nodes:
        kind = type(node)
        if kind is dict:
            _collect(chain.from_iterable(node.items()) if keys else node.values(), keys, found)
        elif kind in _SEQUENCES:
            _collect(node, keys, found)
        else:
            found.append(node)
