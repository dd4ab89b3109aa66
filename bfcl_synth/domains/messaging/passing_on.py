"""Moves that tell people the news, whichever class it came from."""

from dataclasses import dataclass

from bfcl_synth.domains.kit import Dictation, Line, News, Scene, dictate, need
from bfcl_synth.domains.messaging import chat
from bfcl_synth.domains.messaging.chat import Identified, words
from bfcl_synth.domains.messaging.history import Found
from bfcl_synth.domains.messaging.world import DOMAIN, Workspace

_OFFICE_APIS = ("MessageAPI", "TicketAPI", "TwitterAPI", "GorillaFileSystem")


@dataclass(frozen=True)
class Passed:
    news: News


def _dictation(scene: Scene, news: News) -> Dictation:
    """Each piece of news is dictated once; anyone else gets a copy."""
    need(Passed(news) not in scene.recall(Passed))
    scene.learn(Passed(news))
    return dictate(scene, news, scene.pick(news.wording.message))


def _update(scene: Scene, news: News) -> Dictation:
    """For someone whom the user hardly knows: they are told things, but not asked for anything."""
    dictation = _dictation(scene, news)
    need("?" not in dictation.text and "please" not in dictation.text.lower())
    return dictation


def _audience(scene: Scene, world: Workspace, count: int) -> list[str]:
    """Not the person in whose messages the news was found."""
    found = scene.recall(Found)
    return chat.colleagues(scene, world, count, besides=found[-1].to.id if found else None)


@DOMAIN.move(after=News, level=2, weight=1.1, times=2)
def pass_on(scene: Scene, world: Workspace, news: News) -> Line:
    dictation, (to,) = _dictation(scene, news), _audience(scene, world, 1)
    chat.write_to(scene, world, to, dictation.text)
    return scene.say(to=to, words=dictation.words, text=dictation.text, unsaid=words(scene, "unsaid"))


@DOMAIN.move(after=News, weight=0.3)
def pass_on_by_id(scene: Scene, world: Workspace, news: News) -> Line:
    dictation, (to,) = _dictation(scene, news), _audience(scene, world, 1)
    need(Identified(to) not in scene.recall(Identified))
    scene.learn(Identified(to))
    chat.write_to(scene, world, to, dictation.text)
    id = scene.live.user_map[to]
    return scene.say(to=to, id=id, words=dictation.words, text=dictation.text, unsaid=words(scene, "unsaid"))


@DOMAIN.move(after=News, level=3, weight=0.35)
def pass_on_to_two(scene: Scene, world: Workspace, news: News) -> Line:
    dictation, (first, second) = _dictation(scene, news), _audience(scene, world, 2)
    for to in (first, second):
        chat.write_to(scene, world, to, dictation.text)
    unsaid = words(scene, "unsaid")
    return scene.say(first=first, second=second, words=dictation.words, text=dictation.text, unsaid=unsaid)


@DOMAIN.move(after=News, level=2, weight=0.35)
def pass_on_to_newcomer(scene: Scene, world: Workspace, news: News) -> Line:
    need(not scene.called("add_contact") and news.api != "VehicleControlAPI")  # Car talk is no way to meet.
    dictation, name = _update(scene, news), chat.outsider(scene, world)
    chat.sign_in(scene, world)
    chat.send(scene, chat.add(scene, name), dictation.text)
    return scene.say(name=name, role=words(scene, "role"), words=dictation.words, text=dictation.text)


@DOMAIN.move(after=News, level=3, weight=0.2)
def pass_on_to_whoever(scene: Scene, world: Workspace, news: News) -> Line:
    need(news.api in _OFFICE_APIS)  # Private money and travel do not go to someone the user cannot name.
    dictation, thread = _update(scene, news), scene.pick(chat.buried(scene, world))
    to = chat.search(scene, world, thread)
    chat.send(scene, to, dictation.text)
    keyword, unsaid = thread.topic.keyword, words(scene, "unsaid")
    return scene.say(keyword=keyword, id=to.id, words=dictation.words, text=dictation.text, unsaid=unsaid)
