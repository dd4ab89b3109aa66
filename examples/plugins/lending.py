"""An API class of one's own, with its world and moves."""

import random
from dataclasses import dataclass
from pathlib import Path

from bfcl_synth.plugins import Cast, Line, Plugin, Scene, Traits, World, need


class LendingDesk:
    def _load_scenario(self, state: dict, long_context: bool) -> None:
        self.items = state["items"]
        if long_context:
            self.items |= {f"EQ{n}": {"name": f"storage crate {n}", "borrower": None} for n in range(10, 90)}

    def list_items(self) -> dict:
        """List the equipment that staff can borrow, with each item's id and name."""
        return {"items": [{"item_id": id, "name": item["name"]} for id, item in self.items.items()]}

    def lend_item(self, item_id: str, borrower: str, days: int = 7) -> dict:
        """Lend an item to someone.

        Args:
            item_id: The item's id.
            borrower: The borrower's first name.
            days: How long the loan lasts.
        """
        if item_id not in self.items or self.items[item_id]["borrower"]:
            return {"error": f"{item_id} is not available."}
        self.items[item_id] |= {"borrower": borrower, "days": days}
        return {"status": "lent"}

    def return_item(self, item_id: str) -> dict:
        """Record that a lent item has come back.

        Args:
            item_id: The item's id.
        """
        if not self.items.get(item_id, {}).get("borrower"):
            return {"error": f"{item_id} is not on loan."}
        self.items[item_id] = {"name": self.items[item_id]["name"], "borrower": None}
        return {"status": "returned"}


PLUGIN = Plugin()
PLUGIN.api(
    LendingDesk,
    {
        "list_items": Traits(inflated=True, ability="look equipment up"),
        "lend_item": Traits(acts=True, done=("lent", "loaned"), ability="lend equipment"),
        "return_item": Traits(acts=True, done=("returned",), ability="record a return"),
    },
)


def build_world(rng: random.Random, cast: Cast) -> World:
    names = rng.sample(["projector", "ladder", "tripod", "drill", "hand truck", "label printer", "gazebo"], 5)
    ids = (f"EQ{number}" for number in rng.sample(range(1000, 10_000), 5))
    items = {id: {"name": name, "borrower": None} for id, name in zip(ids, names, strict=True)}
    return World(state={"items": items}, slots={})


lending = PLUGIN.domain("lending", LendingDesk, build_world, wording=Path(__file__).with_suffix(".yaml"))


@dataclass(frozen=True)
class Loan:
    item_id: str
    name: str
    borrower: str


@lending.move(level=2, times=4, long="inflated")
def lend(scene: Scene, world: World) -> Line:
    id = scene.pick([id for id in world.state["items"] if not scene.called("lend_item", item_id=id)])
    loan = Loan(id, world.state["items"][id]["name"], scene.pick(scene.cast.colleagues).first)
    if not scene.seen(id):
        scene.call("list_items")
    days = scene.pick([2, 3, 5, 10, 14])
    scene.call("lend_item", item_id=id, borrower=loan.borrower, days=days)
    scene.learn(loan)
    return scene.say(item=loan.name, borrower=loan.borrower, days=days)


@lending.move(after=Loan, times=3, weight=0.1)
def take_back(scene: Scene, world: World, loan: Loan) -> Line:
    need(scene.told(loan))
    scene.call("return_item", item_id=loan.item_id)
    scene.forget(loan)
    return scene.say(item=loan.name, borrower=loan.borrower)
