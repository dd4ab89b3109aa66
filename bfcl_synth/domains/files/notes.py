"""Writing things down, thinking better of them, and keeping copies."""

from dataclasses import dataclass

from bfcl_synth.domains.files.navigation import Opened, create, go, here, naming, new_name, piece, present
from bfcl_synth.domains.files.world import DOMAIN, Doc, Drive, Folder, supplier
from bfcl_synth.domains.kit import Line, News, Scene, dictate, need

# Nearly every move here makes news, and most of it is in a file already.
_NOTES_OWN_NEWS = 0.15


@dataclass(frozen=True)
class Saved:
    """A note that the user has had written."""

    doc: Doc
    text: str


def _jotting(scene: Scene) -> str:
    venture = scene.cast.venture
    chore, good, vendor = map(scene.pick, (venture.chores, venture.goods, venture.vendors))
    return piece(
        scene, "jotting", chore=chore, good=good, vendor=supplier(vendor), who=scene.pick(scene.cast.colleagues).first
    )


def _write_note(scene: Scene, folder: Folder, text: str) -> tuple[str, str]:
    """Gives the new file's name and the words for its place."""
    new = new_name(scene, "note")
    at = go(scene, folder, explicit=True)
    create(scene, new, text)
    scene.learn(Saved(Doc(folder, new), text))
    return new, at


@DOMAIN.move(after=News, level=2, weight=1)
def save_news(scene: Scene, world: Drive, news: News) -> Line:
    need(news.api != DOMAIN.api or scene.chance(_NOTES_OWN_NEWS))
    dictation = dictate(scene, news, scene.pick(news.wording.note))
    # News from elsewhere may have nothing to do with the project, so it is not sent to the project's folder.
    new, at = _write_note(scene, here(scene), dictation.text)
    return scene.say(at=at, words=dictation.words, text=dictation.text, **naming(scene, new))


@DOMAIN.move(level=2, weight=0.25)
def jot_note(scene: Scene, world: Drive) -> Line:
    need(not scene.recall(Saved))
    text = _jotting(scene)
    new, at = _write_note(scene, here(scene) or world.base, text)
    return scene.say(at=at, text=text, **naming(scene, new))


@DOMAIN.move(after=Saved, weight=0.1)
def rewrite_note(scene: Scene, world: Drive, saved: Saved) -> Line:
    need(scene.told(saved))
    present(scene, saved.doc)
    text = f"{saved.text.rstrip('.')}. {piece(scene, 'afterthought')}"
    at = go(scene, saved.doc.folder)
    scene.call("echo", content=text, file_name=saved.doc.name)
    scene.forget(saved)
    return scene.say(file=saved.doc.name, at=at, text=text)


@DOMAIN.move(after=Saved, weight=0.35)
def rename_note(scene: Scene, world: Drive, saved: Saved) -> Line:
    need(scene.told(saved))
    present(scene, saved.doc)
    new = new_name(scene, "renamed")
    at = go(scene, saved.doc.folder)
    scene.call("mv", source=saved.doc.name, destination=new)
    scene.forget(saved)
    return scene.say(file=saved.doc.name, at=at, **naming(scene, new))


@DOMAIN.move(after=Opened, level=2, weight=0.17)
def back_up(scene: Scene, world: Drive, opened: Opened) -> Line:
    doc, boxed = opened.doc, scene.chance(0.5)
    present(scene, doc)
    new = new_name(scene, "folder" if boxed else "copy", opened.like or doc.name)
    at = go(scene, doc.folder)
    if boxed:
        scene.call("mkdir", dir_name=new)
    scene.call("cp", source=doc.name, destination=new)
    scene.report("copied", file=doc.name, copy=new)
    return scene.say(label=opened.label, file=doc.name, at=at, boxed=boxed, **naming(scene, new))
