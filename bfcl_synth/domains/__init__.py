"""A folder per API class: its world, its moves and their wording. `kit` is what they are built from."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, get_args

if TYPE_CHECKING:
    from bfcl_synth.domains.kit import Domain

DomainName = Literal["files", "maths", "messaging", "posting", "tickets", "trading", "travel", "vehicle"]
DOMAIN_NAMES: tuple[DomainName, ...] = get_args(DomainName)


@cache
def domain(name: DomainName) -> "Domain[Any]":
    found: Domain[Any] = import_module(f"{__name__}.{name}").DOMAIN
    return found
