"""Exports. Each module in `formats/` is one format, under the name that `--format` takes."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bfcl_synth.publish.exports.format import Format


def format_names() -> list[str]:
    """Nothing is imported, so `--help` can list them."""
    return sorted(module.name for module in iter_modules([str(Path(__file__).with_name("formats"))]))


def format_named(name: str) -> "Format":
    found: Format = import_module(f"{__name__}.formats.{name}").FORMAT
    return found
