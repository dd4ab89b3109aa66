"""The roster and the to-do list."""

from dataclasses import dataclass

from bfcl_synth.domains.files.navigation import Opened, create, go, naming, new_name, unread
from bfcl_synth.domains.files.world import DOMAIN, Doc, Drive
from bfcl_synth.domains.kit import Line, Scene


@dataclass(frozen=True)
class Sorted:
    names: tuple[str, ...]


@dataclass(frozen=True)
class Tasked:
    """The to-do list has been read."""


@DOMAIN.move(weight=1.2, long="inflated")
def sort_roster(scene: Scene, world: Drive) -> Line:
    roster = world.roster
    unread(scene, roster)
    at = go(scene, roster.folder)
    lines = scene.call("sort", file_name=roster.name)["sorted_content"].splitlines()
    names = [line for line in lines if len(line.split()) < 5]
    if scene.long:
        scene.aside("stray_paragraph")
    scene.learn(Sorted(tuple(names)))
    scene.learn(Opened(roster, roster.name))
    scene.report("roster", names[0], "the first full name alphabetically")
    return scene.say(file=roster.name, at=at, names=names, answers=names)


@DOMAIN.move(after=Sorted, level=2, weight=2)
def save_order(scene: Scene, world: Drive, order: Sorted) -> Line:
    new, count, end = new_name(scene, "order"), scene.rng.randint(2, 4), scene.pick(["first", "last"])
    names = order.names[:count] if end == "first" else order.names[-count:]
    at = go(scene, world.base, explicit=True)
    create(scene, new, ", ".join(names))
    scene.learn(Opened(Doc(world.base, new), new))
    return scene.say(at=at, count=count, end=end, names=names, **naming(scene, new))


@DOMAIN.move(weight=2.2, long="inflated")
def read_todo(scene: Scene, world: Drive) -> Line:
    todo = world.todo
    unread(scene, todo.doc)
    who, chore = scene.pick([(who, chore) for who, chore in todo.chores.items() if not scene.seen(who)])
    at = go(scene, todo.doc.folder)
    scene.call("cat", file_name=todo.doc.name)
    scene.learn(Tasked())
    scene.report("assigned", who, "the name from the to-do list", chore=chore)
    return scene.say(file=todo.doc.name, at=at, who=who, chore=chore, answers=[who])


@DOMAIN.move(after=Tasked, level=2, weight=4)
def do_todo(scene: Scene, world: Drive, _: Tasked) -> Line:
    todo = world.todo
    first, *rest = todo.strays
    at = go(scene, todo.doc.folder)
    if todo.job == "box":
        scene.call("mkdir", dir_name=todo.new)
        for name in todo.strays:
            scene.call("mv", source=name, destination=todo.new)
    elif todo.job == "rename":
        scene.call("mv", source=first, destination=todo.new)
        for name in rest:
            scene.call("rm", file_name=name)
    else:
        for name in todo.strays:
            scene.call("rm", file_name=name)
    scene.report("tidied", file=todo.doc.name)
    return scene.say(
        file=todo.doc.name,
        at=at,
        tag=todo.tag,
        first=first,
        rest=rest,
        files=todo.strays,
        made=todo.new,
        box=todo.job == "box",
        rename=todo.job == "rename",
    )
