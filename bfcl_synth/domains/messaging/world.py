"""A workspace whose sent messages are about the cast's work."""

import random
from dataclasses import dataclass
from pathlib import Path

from bfcl_synth.domains.kit import Cast, Domain, World


@dataclass(frozen=True)
class Workspace(World):
    me: str
    contacts: list[str]


def build(rng: random.Random, cast: Cast) -> Workspace:
    full_names = rng.random() < 0.4
    me, *contacts = (person.name if full_names else person.first for person in (cast.me, *cast.colleagues))
    # Shuffled and sparse, so that an id cannot be told from a name's place in the list.
    numbers = rng.sample(range(11, 400), len(contacts) + 1)
    ids = {name: f"USR{number:03}" for name, number in zip(sorted([me, *contacts]), numbers, strict=True)}
    inbox = [{ids[rng.choice(contacts)]: f"Can you {chore}?"} for chore in rng.sample(cast.venture.chores, 4)]
    state = {
        "user_map": ids,
        "user_count": max(numbers),
        "inbox": inbox,
        "message_count": len(inbox),
        "current_user": ids[me] if rng.random() < 0.8 else None,
        "random_seed": rng.getrandbits(30),
    }
    return Workspace(state, {}, me, contacts)


DOMAIN = Domain("MessageAPI", Path(__file__).parent, build)
