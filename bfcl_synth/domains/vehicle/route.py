"""How far it is, whether the fuel will last, and where the navigation points."""

import math
from dataclasses import dataclass
from typing import Any

from bfcl_synth.domains.kit import Figure, Line, Scene, Series, need
from bfcl_synth.domains.vehicle.dashboard import claimable, label, moving, parked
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
    instead_of: str


def zip_code(scene: Scene, town: str) -> str:
    code: str = scene.peek("get_zipcode_based_on_city", city=town)["zipcode"]
    if not scene.seen(code):
        scene.call("get_zipcode_based_on_city", city=town)
    return code


def _distance(start: str, end: str, km: float) -> Figure:
    return Figure(f"the distance from {start} to {end}", km, "km")


def measure(scene: Scene, start: str, end: str) -> float:
    km: float = scene.call("estimate_distance", cityA=zip_code(scene, start), cityB=zip_code(scene, end))["distance"]
    scene.learn(_distance(start, end, km))
    towns = {"start": start, "end": end}
    scene.report(claimable(scene, "distance"), value=int(km), label=label(scene, "distance", **towns), **towns)
    return km


def _head_for(scene: Scene, address: str) -> None:
    scene.call("set_navigation", destination=address)
    scene.learn(Heading(address))
    scene.report("heading", value=address, label=label(scene, "address"))


def divert(scene: Scene, address: str) -> None:
    scene.call("set_navigation", destination=address)
    scene.forget(Diverted)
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


@DOMAIN.move(level=2, weight=1.5, long="inflated")
def trip_distance(scene: Scene, trip: Trip) -> Line:
    need(not scene.recall(Route))
    km = measure(scene, trip.origin, trip.town)
    scene.learn(Route(km))
    return scene.say(km=km, start=trip.origin, end=trip.town, answers=[int(km)])


@DOMAIN.move(after=Route, level=2, weight=0.9, long="inflated")
def onward_leg(scene: Scene, trip: Trip, route: Route) -> Line:
    beyond = scene.pick(trip.onward)
    km = measure(scene, trip.town, beyond)
    scene.learn(Series("the two driving distances", (route.km, km), "km", additive=True))
    return scene.say(km=km, beyond=beyond, answers=[int(km)])


def _range_for(scene: Scene, trip: Trip, km: float) -> dict[str, Any]:
    """The distance comes in kilometers and the check takes miles, so the user says how to convert."""
    factor = scene.pick((0.62, 0.621, 0.6214))
    scene.forget(_distance(trip.origin, trip.town, km))  # Nobody would have it converted a second time.
    scene.aside("in_miles", factor=factor)
    miles = scene.derive("round", scene.derive("multiply", km, factor), 0)
    return {"km": km, **check_range(scene, int(miles))}


@DOMAIN.move(level=3, weight=1.5, long="inflated")
def plan_range(scene: Scene, trip: Trip) -> Line:
    need(parked(scene) and not scene.recall(Route) and not scene.called("estimate_drive_feasibility_by_mileage"))
    km = measure(scene, trip.origin, trip.town)
    scene.learn(Route(km))
    return scene.say(start=trip.origin, end=trip.town, answers=[int(km)], **_range_for(scene, trip, km))


@DOMAIN.move(after=Route, level=2, weight=1.2)
def route_range(scene: Scene, trip: Trip, route: Route) -> Line:
    need(parked(scene) and not scene.called("estimate_drive_feasibility_by_mileage"))
    return scene.say(**_range_for(scene, trip, route.km))


@DOMAIN.move(level=2, weight=0.9)
def stretch_range(scene: Scene, trip: Trip) -> Line:
    need(not scene.called("estimate_drive_feasibility_by_mileage") and not scene.called("fillFuelTank"))
    need(scene.live.fuelLevel < 13)
    return scene.say(**check_range(scene, scene.rng.randint(110, 178)))


@DOMAIN.move(weight=0.8)
def navigate(scene: Scene, trip: Trip) -> Line:
    need(not scene.called("set_navigation"))
    _head_for(scene, trip.address)
    return scene.say(address=trip.address)


@DOMAIN.move(level=2, weight=1.0)
def navigate_by_zip(scene: Scene, trip: Trip) -> Line:
    need(not scene.called("set_navigation"))
    address = f"{trip.address} {zip_code(scene, trip.town)}"
    _head_for(scene, address)
    blank = scene.pick(("ZIP", "TBD"))
    return scene.say(draft=f"{trip.address} {blank}", blank=blank, address=address)


@DOMAIN.move(after=Heading, weight=0.6)
def detour(scene: Scene, trip: Trip, heading: Heading) -> Line:
    need(scene.told(heading) and not moving(scene))
    divert(scene, trip.stop_address)
    scene.learn(Diverted(heading.address))
    scene.report("detour", stop=trip.stop)
    return scene.say(stop=trip.stop, address=trip.stop_address)


@DOMAIN.move(after=Diverted, level=2, weight=0.9)
def resume_route(scene: Scene, trip: Trip, diverted: Diverted) -> Line:
    _head_for(scene, diverted.instead_of)
    scene.forget(Diverted)
    return scene.say(stop=trip.stop, address=diverted.instead_of)
