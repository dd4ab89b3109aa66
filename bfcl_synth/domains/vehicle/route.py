"""How far it is, whether the fuel will last, and where the navigation points."""

import math
from dataclasses import dataclass
from typing import Any

from bfcl_synth.domains.kit import Figure, Line, Scene, Series, need
from bfcl_synth.domains.vehicle.dashboard import moving, parked, settled
from bfcl_synth.domains.vehicle.fuel import Shortfall, refuel
from bfcl_synth.domains.vehicle.world import DOMAIN, Trip

MILES_PER_GALLON = 20


@dataclass(frozen=True)
class Route:
    km: float


@dataclass(frozen=True)
class Heading:
    address: str


@dataclass(frozen=True)
class Diverted:
    stop: str
    instead_of: str


def zip_code(scene: Scene, town: str) -> str:
    code: str = scene.peek("get_zipcode_based_on_city", city=town)["zipcode"]
    if not scene.seen(code):
        scene.call("get_zipcode_based_on_city", city=town)
    return code


def measure(scene: Scene, start: str, end: str) -> float:
    km: float = scene.call("estimate_distance", cityA=zip_code(scene, start), cityB=zip_code(scene, end))["distance"]
    scene.learn(Figure(f"the distance from {start} to {end}", km, "km"))
    label = f"the kilometers from {start} to {end} as a whole number, digits only"
    scene.report("distance", value=int(km), label=label, start=start, end=end)
    return km


def divert(scene: Scene, stop: str, address: str) -> None:
    scene.call("set_navigation", destination=address)
    scene.forget(Diverted)
    for heading in scene.recall(Heading):
        scene.learn(Diverted(stop, heading.address))
    scene.forget(Heading)


def check_range(scene: Scene, miles: int) -> dict[str, Any]:
    """Asks whether the fuel will last; a parked car may be refueled if not. Gives the slots for the wording."""
    enough = scene.call("estimate_drive_feasibility_by_mileage", distance=float(miles))["canDrive"]
    scene.decide()
    gallons = level = None
    if parked(scene) and not scene.called("fillFuelTank") and scene.chance(0.5):
        lacking = math.ceil(miles / MILES_PER_GALLON - scene.live.fuelLevel)
        gallons = max(lacking, 3) + scene.rng.randint(2, 9)
        scene.aside("else_refuel", gallons=gallons)
    elif parked(scene):
        scene.aside("just_asking")
    if not enough and gallons:
        level = refuel(scene, gallons)
    elif not enough:
        scene.learn(Shortfall(miles))
        scene.report("short_of_fuel", miles=miles)
    return {"miles": miles, "enough": enough, "gallons": gallons, "level": level}


@DOMAIN.move(level=2, weight=1.8, long="inflated")
def trip_distance(scene: Scene, trip: Trip) -> Line:
    need(not scene.recall(Route))
    km = measure(scene, trip.origin, trip.town)
    scene.learn(Route(km))
    return scene.say(km=km, start=trip.origin, end=trip.town, answers=[int(km)])


@DOMAIN.move(after=Route, level=2, weight=0.6, long="inflated")
def onward_leg(scene: Scene, trip: Trip, route: Route) -> Line:
    beyond = scene.pick(trip.onward)
    km = measure(scene, trip.town, beyond)
    scene.learn(Series("the distances of the two legs", (route.km, km), "km", additive=True))
    return scene.say(km=km, beyond=beyond, answers=[int(km)])


def _range_for(scene: Scene, km: float) -> dict[str, Any]:
    """The distance comes in kilometers and the check takes miles, so the user says how to convert."""
    factor = scene.pick((0.62, 0.621, 0.6214))
    scene.aside("in_miles", factor=factor)
    miles = scene.derive("round", scene.derive("multiply", km, factor), 0)
    return {"km": km, **check_range(scene, int(miles))}


@DOMAIN.move(level=3, weight=1.2, long="inflated")
def plan_range(scene: Scene, trip: Trip) -> Line:
    need(not moving(scene) and not scene.recall(Route) and not scene.called("estimate_drive_feasibility_by_mileage"))
    km = measure(scene, trip.origin, trip.town)
    scene.learn(Route(km))
    return scene.say(start=trip.origin, end=trip.town, answers=[int(km)], **_range_for(scene, km))


@DOMAIN.move(after=Route, level=2, weight=0.7)
def route_range(scene: Scene, trip: Trip, route: Route) -> Line:
    need(not moving(scene) and not scene.called("estimate_drive_feasibility_by_mileage"))
    return scene.say(**_range_for(scene, route.km))


@DOMAIN.move(level=2, weight=0.6)
def stretch_range(scene: Scene, trip: Trip) -> Line:
    need(not scene.called("estimate_drive_feasibility_by_mileage") and not scene.called("fillFuelTank"))
    need(scene.live.fuelLevel < 13)
    return scene.say(**check_range(scene, scene.rng.randint(110, 178)))


@DOMAIN.move(level=2, weight=1.8)
def navigate(scene: Scene, trip: Trip) -> Line:
    need(not scene.called("set_navigation"))
    address = spoken = trip.address
    if scene.chance(0.6):
        blank = scene.pick(("ZIP", "XXXXX", "NNNNN", "ZIPCODE"))
        address, spoken = f"{address} {zip_code(scene, trip.town)}", f"{address} {blank}"
        scene.aside("zip_blank", blank=blank)
    scene.call("set_navigation", destination=address)
    scene.learn(Heading(address))
    scene.report("heading", value=address, label="the full address that went into the navigation")
    return scene.say(spoken=spoken, address=address, plain=spoken == address)


@DOMAIN.move(after=Heading, weight=0.35)
def detour(scene: Scene, trip: Trip, heading: Heading) -> Line:
    need(scene.told(heading) and not trip.slots["underway"] and not scene.called("setCruiseControl"))
    divert(scene, trip.stop, trip.stop_address)
    scene.report("detour", stop=trip.stop)
    return scene.say(stop=trip.stop, address=trip.stop_address)


@DOMAIN.move(after=Diverted, level=2, weight=0.3)
def resume_route(scene: Scene, trip: Trip, diverted: Diverted) -> Line:
    need(settled(scene, Diverted))
    scene.call("set_navigation", destination=diverted.instead_of)
    scene.forget(Diverted)
    scene.report("heading", value=diverted.instead_of, label="the full address that is back in the navigation")
    return scene.say(stop=diverted.stop, address=diverted.instead_of)
