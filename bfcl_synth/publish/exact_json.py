"""JSON text whose numbers survive the `Json` feature of `datasets`.

Chat templates want a call's arguments as an object, and only a `Json` column gives one back. It is read with pandas'
parser, which multiplies digits by a power of ten and so turns `0.3` into 0.30000000000000004. The same parser reads
`30e-2` exactly, as does any correct one. So each float is written in a spelling on which they all agree.
"""

import json
import math
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import product
from json.encoder import encode_basestring
from typing import Any

_WHOLE = range(-(2**63), 2**64)
"""That parser raises on any other integer."""
_MOST_DIGITS = 18
_MOST_DECIMALS = 15


class Unspellable(ValueError):
    """A number that no spelling gets through."""


def _spellings(size: float) -> Iterator[tuple[str, float]]:
    """Texts for the float or one very near it, each with what that parser makes of it."""
    shortest = Decimal(repr(size)).normalize()
    exponents = range(shortest.adjusted() + 1 - len(shortest.as_tuple().digits), shortest.adjusted() - _MOST_DIGITS, -1)
    # Those without a point come first: one product rounds alike everywhere, but some compilers fuse it with a sum.
    for decimals, nudge, exponent in product(range(_MOST_DECIMALS + 1), sorted(range(-9, 10), key=abs), exponents):
        whole, part = divmod(int(shortest.scaleb(-exponent)) + nudge, 10**decimals)
        point, power = f".{part:0{decimals}}" if decimals else "", exponent + decimals
        yield f"{whole}{point}e{power}", (whole + part * float(f"1e-{decimals}")) * 10.0 ** min(power, 308)


@lru_cache(maxsize=4096)
def _spell(size: float) -> str:
    if size < 1e15 and (size * 4).is_integer():
        return repr(size)
    for text, read in _spellings(size):
        if read == size == float(text):
            return text
    raise Unspellable(f"{size!r} has no spelling that `datasets` reads exactly")


def dumps(value: Any) -> str:
    if isinstance(value, str):
        return encode_basestring(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{dumps(key)}: {dumps(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(dumps, value)) + "]"
    if isinstance(value, float):
        return ("-" if math.copysign(1, value) < 0 else "") + _spell(abs(value))
    if isinstance(value, int) and value not in _WHOLE:
        raise Unspellable(f"{value} is beyond the integers that `datasets` reads")
    return json.dumps(value, ensure_ascii=False)
