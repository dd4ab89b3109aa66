"""A move for the built-in `tickets` domain."""

from pathlib import Path

from bfcl_synth.plugins import Line, Plugin, Scene, World

PLUGIN = Plugin()
tickets = PLUGIN.extend("tickets", wording=Path(__file__).with_suffix(".yaml"))


@tickets.move(weight=2)
def who_opened(scene: Scene, world: World) -> Line:
    ticket = scene.pick([it for it in scene.live.ticket_queue if not scene.seen(it["created_by"])])
    author = scene.call("get_ticket", ticket_id=ticket["id"])["created_by"]
    return scene.say(id=ticket["id"], author=author, answers=[author])
