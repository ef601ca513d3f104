"""Who does each model think every mention refers to?"""

from dataclasses import replace
from functools import partial

from entityscope.app.export.tables import to_npz
from entityscope.app.lesson.names import one_of
from entityscope.app.pages.blocks import (
    Blocks,
    Button,
    Cursor,
    Download,
    Go,
    NeedsEngine,
    Title,
    Words,
    caption,
    column,
    row,
)
from entityscope.app.pages.parts.picker import about, found_tokens, pick_scene
from entityscope.app.pages.parts.scene import EMPTY, answers, offline_download, pick_model, quiz, script
from entityscope.app.pages.parts.settings import cursor_set, model_set, scene_set
from entityscope.app.pages.table import View
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.state.shared import library
from entityscope.app.state.visitor.answer_files import answer_files
from entityscope.app.state.visitor.workbench import workbench
from entityscope.engine.dialogue.cast import named_cast
from entityscope.engine.dialogue.formats.reading import Reading
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model

FILTERS = {"all": "All", "errors": "Errors", "disagreements": "Disagreements"}


def draw(visit: Visit) -> Blocks:
    yield Title("Scenes", "Who does each model think every mention refers to, and why?")
    scene, picker = pick_scene(visit)
    yield picker
    chosen = pick_model(visit, library.labels_for(scene))
    show = visit.buttons("show", "Show", FILTERS | {"quiz": "Beat the models"})
    yield row(chosen, show, name="apart")
    model = library.model(chosen.value)
    yield column(
        [caption(f"{about(visit, scene)} {plain(f'{model.label}: {model.summary}')}"), _file_answer(visit, scene)]
    )
    if not scene.tokens:
        yield Words(EMPTY, "info")
    elif show.value == "quiz":
        yield quiz(scene)
    else:
        yield answers(scene, model, Cursor(scene.id), show=show.value, hits=found_tokens(visit, scene))
        yield from _take_away(visit, scene, model)


def _file_answer(visit: Visit, scene: Scene) -> Words | None:
    """For a row opened from Errors, where the chosen system was an answer file and no model."""
    system, asked = visit.get("system"), visit.get("mention")
    mention = next((mention for mention in scene.mentions if scene.mention_id(mention) == asked), None)
    if not (system and mention and (answer := answer_files(variants=True).get(system, {}).get(asked))):
        return None
    turn = scene.turn_of[mention.head] + 1
    return Words(plain(f"{system} answers {answer} for “{scene.text(mention)}” in turn {turn}."), "info")


def _take_away(visit: Visit, scene: Scene, model: Model) -> Blocks:
    if not visit.is_live:
        yield NeedsEngine("Editing this scene, or searching the scenes,", parts=("words", "character"))
        return
    yield row(
        Button("Edit in the Playground", partial(_edit, scene)),
        offline_download(visit, scene, model),
        Download(
            "Save the trace (NPZ)", f"entityscope-{model.name}.npz", lambda: to_npz(library.trace(model.name, scene))
        ),
    )


def _edit(scene: Scene) -> Go:
    if scene.split != "file":
        workbench().open(Reading("scene", [replace(scene, cast=named_cast(scene.cast.name))]))
    return Go(page="playground")


def _answers_view(visit: Visit) -> Blocks:
    scene, show = scene_set(visit), one_of("filter", visit.get("show") or "all", FILTERS)
    yield answers(scene, model_set(visit, scene), cursor_set(visit, scene), show=show, watch=None, height=visit.height)


def _script_view(visit: Visit) -> Blocks:
    scene = scene_set(visit)
    yield script(scene, model_set(visit, scene), cursor_set(visit, scene), height=visit.height)


def _quiz_view(visit: Visit) -> Blocks:
    yield quiz(scene_set(visit), height=visit.height)


VIEWS = {
    "answers": View(_answers_view, ("scene", "model", "token", "show")),
    "script": View(_script_view, ("scene", "model", "token")),
    "quiz": View(_quiz_view, ("scene",)),
}
