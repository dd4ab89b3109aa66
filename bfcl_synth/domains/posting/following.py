"""Choosing whom to follow. The list holds bare handles, so the user gives them without an @, or says to drop it."""

from dataclasses import dataclass

from bfcl_synth.domains.kit import Line, Scene, need
from bfcl_synth.domains.posting.account import Found, sign_in, unread, value_label
from bfcl_synth.domains.posting.world import DOMAIN, Feed, strangers


@dataclass(frozen=True)
class Followed:
    """Several accounts at once, in this order."""

    handles: tuple[str, ...]


def _follow(scene: Scene, handles: list[str]) -> None:
    need(not any(handle in scene.live.following_list for handle in handles))
    sign_in(scene)
    for handle in handles:
        scene.call("follow_user", username_to_follow=handle)
    scene.forget(Followed)
    if len(handles) > 1:
        scene.learn(Followed(tuple(handles)))


def _stranger(scene: Scene, found: Found) -> str:
    """The tweet's author, if the user has yet to make up their mind about them."""
    author = found.tweet.author
    need(author not in scene.live.following_list and not scene.called("get_user_stats", username=author))
    return author


@DOMAIN.move(weight=0.6)
def follow_new_contacts(scene: Scene, world: Feed) -> Line:
    handles = strangers(scene.rng, scene.rng.randint(2, 3))
    _follow(scene, handles)
    return scene.say(handles=handles)


@DOMAIN.move(level=3)
def follow_lineup(scene: Scene, world: Feed) -> Line:
    tweet = unread(scene, world.of_kind("lineup"))
    handles = [mention.removeprefix("@") for mention in scene.call("get_tweet", tweet_id=tweet.id)["mentions"]]
    _follow(scene, handles)
    scene.report("lineup", handles[0], value_label(scene, "lineup", id=tweet.id))
    return scene.say(id=tweet.id, handles=handles)


@DOMAIN.move(after=Found, weight=0.6)
def follow_author(scene: Scene, world: Feed, found: Found) -> Line:
    author = _stranger(scene, found)
    _follow(scene, [author])
    return scene.say(tweet=found.label(scene), author=author)


@DOMAIN.move(after=Found, level=3, weight=0.5)
def vet_author(scene: Scene, world: Feed, found: Found) -> Line:
    need(scene.told(found))
    author = _stranger(scene, found)
    sign_in(scene)
    count = scene.call("get_user_stats", username=author)["retweet_count"]
    scene.decide()
    bar = scene.pick([bar for bar in (5, 6, 7, 8, 10) if bar != count])
    if quiet := count < bar:
        _follow(scene, [author])
    return scene.say(tweet=found.label(scene), author=author, count=count, bar=bar, quiet=quiet, answers=[count])


@DOMAIN.move(after=Followed, weight=0.4)
def undo_a_follow(scene: Scene, world: Feed, followed: Followed) -> Line:
    need(scene.told(followed))
    which, handle = scene.pick((("first", followed.handles[0]), ("last", followed.handles[-1])))
    scene.call("unfollow_user", username_to_unfollow=handle)
    scene.forget(Followed)
    return scene.say(which=which, handle=handle, count="two" if len(followed.handles) == 2 else "three")


@DOMAIN.move(level=3)
def prune_following(scene: Scene, world: Feed) -> Line:
    # A careful teacher reads the list before following anyone, and would not read it again.
    need(not scene.called("follow_user") and not scene.called("get_user_stats"))
    sign_in(scene)
    junk = [
        handle for handle in scene.call("list_all_following")["following_list"] if handle.endswith(world.junk_ending)
    ]
    for handle in junk:
        scene.call("unfollow_user", username_to_unfollow=handle)
    scene.report("pruned")
    return scene.say(ending=world.junk_ending, junk=junk)
