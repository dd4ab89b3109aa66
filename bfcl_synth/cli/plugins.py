"""The `--plugin` flag of the commands that read stored tasks or rows."""

from typing import Annotated

from typer import Option


def _load(sources: list[str] | None) -> list[str] | None:
    for source in sources or ():
        from bfcl_synth.plugins import load

        load(source)
    return sources


Plugins = Annotated[
    list[str] | None,
    Option(
        "--plugin",
        metavar="FILE.py",
        callback=_load,
        help="Run this file or module, which the stored tasks or rows need. Repeat it for several.",
    ),
]
"""It takes effect as it is parsed, so a command only has to declare it."""
