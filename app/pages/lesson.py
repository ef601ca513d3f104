"""Both papers, and what came after, a step at a time."""

from functools import partial

from entityscope.app.pages.blocks import Blocks, Button, Go, NeedsEngine, Redirect, TextBox, row
from entityscope.app.pages.parts.lessons import offered_lessons
from entityscope.app.pages.parts.scene import script
from entityscope.app.pages.parts.settings import model_set
from entityscope.app.pages.parts.teaching import teach
from entityscope.app.pages.parts.trying import try_it
from entityscope.app.pages.table import View
from entityscope.app.pages.visit import Visit
from entityscope.app.trying.attempt import ReaderRequest
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.errors import InputError

EXAMPLE = """\
Ana: Have you seen Ben? He borrowed my umbrella on Monday.
Carl: I saw him with Dora. She was teaching him to juggle.
Ana: Carl, tell me he was not juggling my umbrella.
Carl: You should ask her.
"""
LONGEST_TEXT = 3_000


def draw(visit: Visit) -> Blocks:
    if visit.get("lesson") == "homework":
        yield Redirect(Go({**visit.parts, "lesson": None}, page="homework"))
        return
    lessons = offered_lessons(visit)
    yield from teach(visit, "lesson", [lesson for lesson in lessons if not lesson.tasks] or lessons)


def _typed_text_view(visit: Visit) -> Blocks:
    """It has a text of its own, so that nothing from the presenter's Playground comes up on the projector."""
    model = model_set(visit)
    if model.name == "reader":
        yield try_it(visit, ReaderRequest(EXAMPLE.strip()))
        return
    if not visit.is_live:
        yield NeedsEngine(f"Running {model.label} on your own text")
        return
    text = visit.session.get("lesson text", EXAMPLE)
    keep = partial(visit.session.__setitem__, "lesson text")
    yield TextBox("lesson text", "Write `Name: line`, and run it.", keep, text, LONGEST_TEXT, height=135)
    yield row(
        Button(f"Run {model.label}", Go(), is_primary=True), Button("Go on in the Playground →", Go(page="playground"))
    )
    scene = read_dialogue(text).scenes[0]
    if not model.accepts(scene):
        raise InputError(f"{model.label} knows only the show's characters, so it cannot answer for these")
    yield script(scene, model, height=f"max(12rem, {visit.height} - 15rem)")


VIEWS = {"playground": View(_typed_text_view, ("model",))}
