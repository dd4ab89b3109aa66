"""What people want from the messaging workspace."""

from dataclasses import dataclass

from bfcl_synth.domains.kit import Line, News, Scene, dictate, need
from bfcl_synth.domains.messaging.world import DOMAIN, Workspace


@dataclass(frozen=True)
class Sent:
    to: str
    text: str


def user_id(scene: Scene, name: str) -> str:
    if not scene.called("get_user_id", user=name):
        scene.call("get_user_id", user=name)
    return str(scene.live.user_map[name])


def sign_in(scene: Scene, world: Workspace) -> None:
    if not scene.live.current_user:
        scene.call("message_login", user_id=user_id(scene, world.me))
        scene.aside("signed_out", name=world.me)


def send(scene: Scene, world: Workspace, to: str, text: str) -> None:
    sign_in(scene, world)
    scene.call("send_message", receiver_id=user_id(scene, to), message=text)
    scene.learn(Sent(to, text))


@DOMAIN.move(level=2, times=3)
def ask_a_favour(scene: Scene, world: Workspace) -> Line:
    to, text = scene.pick(world.contacts), f"Could you {scene.pick(scene.cast.venture.chores)} today?"
    send(scene, world, to, text)
    return scene.say(to=to, text=text)


@DOMAIN.move(after=News, level=2, weight=2)
def pass_on(scene: Scene, world: Workspace, news: News) -> Line:
    to, dictation = scene.pick(world.contacts), dictate(scene, news, scene.pick(news.wording.message))
    send(scene, world, to, dictation.text)
    return scene.say(to=to, words=dictation.words, text=dictation.text)


@DOMAIN.move(after=Sent, times=2)
def unsend(scene: Scene, world: Workspace, sent: Sent) -> Line:
    need(scene.told(sent))
    scene.call("delete_message", receiver_id=user_id(scene, sent.to))
    scene.forget(Sent)
    return scene.say(to=sent.to)


@DOMAIN.move(when="later")
def count_messages(scene: Scene, world: Workspace) -> Line:
    sign_in(scene, world)
    people = scene.call("get_message_stats")["stats"]["total_contacts"]
    return scene.say(people=people, answers=[people])
