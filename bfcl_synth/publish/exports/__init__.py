"""Exports. Each module in `formats/` is one format, under the name that `--format` takes."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from bfcl_synth import added

if TYPE_CHECKING:
    from bfcl_synth.publish.exports.format import Format

ALSO_KNOWN_AS = {"llama-factory": "sharegpt", "llamafactory": "sharegpt", "ms-swift": "swift", "dpo": "preference"}


def format_names() -> list[str]:
    """Nothing is imported, so `--help` can list them."""
    built_in = (module.name for module in iter_modules([str(Path(__file__).with_name("formats"))]))
    return sorted([*built_in, *added.FORMATS])


def format_named(name: str) -> "Format":
    from bfcl_synth.publish.exports.format import Format, each_sample

    if name in added.FORMATS:
        return Format(each_sample(added.FORMATS[name]), "{out} has a line of JSON for each sample.")
    found: Format = import_module(f"{__name__}.formats.{name}").FORMAT
    return found
