"""The first screen: what this is, a box to type in, a model at work, and where to go next. It needs no corpus."""

from dataclasses import replace
from functools import cache

from entityscope.app.pages.blocks import (
    Block,
    Blocks,
    Cursor,
    Go,
    PageLink,
    Redirect,
    Title,
    Words,
    caption,
    column,
    columns,
)
from entityscope.app.pages.parts.scene import script
from entityscope.app.pages.parts.trying import try_it
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.inspector import opening_of
from entityscope.app.state.shared import library
from entityscope.app.trying.attempt import ReaderRequest
from entityscope.app.trying.pairs import OPENING
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.scene import Scene

PITCH = "Watch neural networks work out who is meant in a dialogue, and test whether their memory helps."
INVITATION = "Type a sentence, and watch a neural network work out who is meant."
GUIDE = (
    "**Who is “she”?** Each shaded word refers to somebody. Its colour and the name under it are the model's "
    "answer, and the arcs lead back to the words that the answer rests on. Click another."
)
SCENE, TURNS = "ours-he-and-she-12", 4
SCENE_PARTS = ("scene", "model", "mention", "token", "show")
"""An address that has one of these is a link to the Scenes page."""


def draw(visit: Visit) -> Blocks:
    if any(map(visit.get, SCENE_PARTS)):
        yield Redirect(Go(dict(visit.parts), page="scenes"))
        return
    onward = column(_next_steps(visit), name="onward")
    if visit.is_live:  # Reader takes seconds to load, so the box is empty, and a quicker model gives the example.
        parts: list[Block] = [Title("Entityscope", PITCH), columns([5, 2], _at_work(visit), [onward])]
    else:
        parts = [Title("Entityscope", INVITATION), try_it(visit, ReaderRequest(OPENING)), onward]
    yield column(parts, name="home")


@cache
def example() -> tuple[Scene, int]:
    """A scene, and the token of its first "she"."""
    scene = next(scene for scene in load_split("ours") if scene.id == SCENE)
    return scene, next(mention.head for mention in scene.mentions if scene.text(mention) == "she")


def _at_work(visit: Visit) -> Blocks:
    """The model reads the whole scene, so that a mention has the same percentage here as on Scenes."""
    scene, token = example()
    yield try_it(visit, None)
    yield Words(GUIDE)
    whole = script(scene, library.model(library.FIRST_MODEL), Cursor("example", token, part=None))
    yield replace(whole, payload=opening_of(whole.payload, TURNS))


def _next_steps(visit: Visit) -> Blocks:
    is_here = visit.publication is None or SCENE not in visit.publication.withheld
    scene = {"scene": SCENE} if is_here else {}
    yield PageLink("Browse scenes", "scenes", scene)
    yield caption("Compare every model's answers, word by word.")
    yield PageLink("Inspect the memory", "memory", scene | {"model": library.FIRST_MODEL})
    yield caption("Play this scene, and watch it fill.")
    yield PageLink("Follow a character", "whole")
    yield caption("Through a whole novel, or ten seasons of Friends.")
    yield PageLink("Teach it", "lesson")
    yield caption("A lesson for a projector, in 20 or 50 minutes.")
