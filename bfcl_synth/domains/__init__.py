"""A folder per API class: its world, its moves and their wording. `kit` is what they are built from."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bfcl_synth import added

if TYPE_CHECKING:
    from bfcl_synth.domains.kit import Domain

DOMAIN_NAMES = ("files", "maths", "messaging", "posting", "tickets", "trading", "travel", "vehicle")


def domain_names() -> list[str]:
    """The built-in ones, then those of plugins, in an order that does not depend on which was loaded first."""
    return [*DOMAIN_NAMES, *sorted(added.DOMAINS)]


def domain(name: str) -> "Domain[Any]":
    if name in added.DOMAINS:
        return added.DOMAINS[name]
    found: Domain[Any] = import_module(f"{__name__}.{name}").DOMAIN
    return found
