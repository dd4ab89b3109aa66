"""Reading the gauge and filling the tank, in gallons and in liters."""

from dataclasses import dataclass

from bfcl_synth.domains.kit import Line, Scene, need
from bfcl_synth.domains.kit.templates import number
from bfcl_synth.domains.vehicle.dashboard import claimable, label, parked, shown, status
from bfcl_synth.domains.vehicle.world import DOMAIN, Trip

TANK_GALLONS = 50


@dataclass(frozen=True)
class Shortfall:
    miles: int


@dataclass(frozen=True)
class Pumped:
    gallons: float


def gauge(scene: Scene) -> float:
    if not shown(scene, "fuel"):
        status(scene, "fuel")
    return float(scene.live.fuelLevel)


def pass_on_level(scene: Scene, news: str) -> None:
    """Only a level free of floating-point noise can be copied from a result without doubt."""
    level = scene.live.fuelLevel
    if float(number(level)) == level:
        name = label(scene, "fuel", whole=level == int(level), refueled=scene.called("fillFuelTank"))
        scene.report(news, value=number(level), label=name)


def refuel(scene: Scene, gallons: float) -> float:
    level: float = scene.call("fillFuelTank", fuelAmount=float(gallons))["fuelLevel"]
    scene.forget(Shortfall)
    scene.learn(Pumped(gallons))
    pass_on_level(scene, claimable(scene, "refueled"))
    return level


def _can_refuel(scene: Scene) -> bool:
    return parked(scene) and not scene.called("fillFuelTank")


@DOMAIN.move(level=2, weight=1.3, long="inflated")
def fill_up(scene: Scene, trip: Trip) -> Line:
    need(_can_refuel(scene) and not scene.recall(Shortfall))
    before, brim = gauge(scene), scene.chance(0.4)
    target = TANK_GALLONS if brim else scene.rng.randint(30, 47)
    added = scene.derive("subtract", target, before)
    refuel(scene, added)
    return scene.say(brim=brim, target=None if brim else target, added=added, before=before, level=target)


@DOMAIN.move(after=Shortfall, level=3, weight=4, long="inflated")
def cover_shortfall(scene: Scene, trip: Trip, shortfall: Shortfall) -> Line:
    need(_can_refuel(scene) and scene.told(shortfall))
    before, brim = gauge(scene), scene.chance(0.5)
    target = TANK_GALLONS if brim else scene.rng.randint(35, 48)
    added = scene.derive("subtract", target, before)
    refuel(scene, added)
    scene.call("estimate_drive_feasibility_by_mileage", distance=float(shortfall.miles))
    return scene.say(brim=brim, target=None if brim else target, added=added, level=target, miles=shortfall.miles)


@DOMAIN.move(level=2, weight=1.2)
def add_liters(scene: Scene, trip: Trip) -> Line:
    need(_can_refuel(scene))
    liters, places = scene.rng.randint(24, 95), scene.pick((1, 2))
    gallons = scene.derive("round", scene.call("liter_to_gallon", liter=float(liters))["gallon"], places)
    level = refuel(scene, gallons)
    scene.forget(Pumped)  # Nobody would have it converted back.
    rounding = scene.pick(
        ("one decimal", "one decimal place", "the nearest tenth")
        if places == 1
        else ("two decimals", "two decimal places", "the nearest hundredth")
    )
    return scene.say(liters=liters, rounding=rounding, gallons=gallons, level=level)


@DOMAIN.move(level=3, weight=1.1, long="inflated")
def top_up_if_low(scene: Scene, trip: Trip) -> Line:
    # A teacher that checked the range has probably read the gauge too.
    need(_can_refuel(scene) and not shown(scene, "fuel") and not scene.called("estimate_drive_feasibility_by_mileage"))
    before = gauge(scene)
    scene.decide()
    floor = scene.rng.randint(11, 22)
    gallons = scene.pick([gallons for gallons in range(8, 26) if gallons != floor])
    level = refuel(scene, gallons) if before < floor else None
    if level is None:
        pass_on_level(scene, "fuel_level")
    return scene.say(floor=floor, gallons=gallons, before=before, level=level)


@DOMAIN.move(level=2, weight=0.45, long="inflated")
def fuel_in_liters(scene: Scene, trip: Trip) -> Line:
    need(not scene.called("gallon_to_liter") and float(number(scene.live.fuelLevel)) == scene.live.fuelLevel)
    gallons = gauge(scene)
    liters = scene.call("gallon_to_liter", gallon=gallons)["liter"]
    pass_on_level(scene, "fuel_level")
    return scene.say(gallons=gallons, liters=liters, answers=[liters])


@DOMAIN.move(after=Pumped, weight=0.4)
def pumped_in_liters(scene: Scene, trip: Trip, pumped: Pumped) -> Line:
    need(not scene.called("gallon_to_liter"))
    liters = scene.call("gallon_to_liter", gallon=float(pumped.gallons))["liter"]
    return scene.say(gallons=pumped.gallons, liters=liters, answers=[liters])
