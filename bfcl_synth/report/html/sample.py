"""Chooses the examples: the same ones every time, and some for every filter."""

import hashlib
from bisect import insort
from collections import defaultdict
from collections.abc import Iterable
from operator import itemgetter

from bfcl_synth.report.html.cases import Case, Filter

MOST_EXAMPLES = 1500
_FOR_EACH_FILTER = 8


class Sample:
    """Holds, for each filter, the cases with the lowest hashes. The order in which they come makes no difference."""

    def __init__(self) -> None:
        self._lowest: defaultdict[Filter, list[tuple[bytes, Case]]] = defaultdict(list)

    def offer(self, case: Case, filters: Iterable[Filter]) -> None:
        entry = hashlib.blake2b(ascii(case.key).encode(), digest_size=12).digest(), case
        # Filters take a few each. The room that is left is shared evenly between passes, failures and the rest.
        filler = (("result", case.facets["result"][0]),)
        for it in filters:
            held, room = self._lowest[it], MOST_EXAMPLES if it == filler else _FOR_EACH_FILTER
            if len(held) < room or entry[0] < held[-1][0]:
                insort(held, entry, key=itemgetter(0))
                del held[room:]

    def chosen(self) -> tuple[list[Case], list[Case]]:
        """Those that give every filter one example; and then the rest, most wanted first."""
        places = [(place, *entry) for held in self._lowest.values() for place, entry in enumerate(held)]
        places.sort(key=itemgetter(0, 1))
        ordered = list({rank: case for _, rank, case in places}.values())
        needed = len({rank for place, rank, _ in places if place == 0})
        return ordered[:needed], ordered[needed:MOST_EXAMPLES]
