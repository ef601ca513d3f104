"""A scene on the site: every model's answers, the quiz and the memory player."""

from collections.abc import Sequence

from entityscope.app.hosts.site.draft import Data, SiteFiles
from entityscope.app.hosts.streamlit.controls import models_for
from entityscope.app.hosts.streamlit.panels.experiments import Experiment
from entityscope.app.hosts.streamlit.panels.picker import entry
from entityscope.app.hosts.streamlit.panels.scene import memory_view, runs_on
from entityscope.app.pages import first_screen, wording
from entityscope.app.payloads import look
from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.player import WINDOW
from entityscope.app.payloads.quiz import quiz_data
from entityscope.app.payloads.script import excerpt_data
from entityscope.app.state.shared import library
from entityscope.engine.dialogue.corpora.own import SPLIT as ADDED
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model

ABOUT = look.ABOUT | {ADDED: "Added by whoever published this site."}


def home_data(draft: SiteFiles) -> Data:
    scene, token = first_screen.example()
    runs = runs_on(draft.admit(scene), [library.model(library.FIRST_MODEL)])
    return {
        "pitch": wording.PITCH,
        "guide": first_screen.GUIDE,
        "nextSteps": first_screen.NEXT_STEPS,
        "example": draft.add(inspector_data(runs, "")),
        "token": token,
    }


def scene_data(draft: SiteFiles, scene: Scene, is_lean: bool) -> Data:
    """A lean scene goes without side by side, and without EntNet's memory, which is thrice the size of the others."""
    scene = draft.admit(scene)
    models = list(models_for(scene).values())
    runs = runs_on(scene, models)
    remembering = [model for model in models if model.has_memory and (model.open_cast or not is_lean)]
    excerpts = {} if is_lean else {scene.mention_id(each): excerpt_data(scene, each) for each in scene.mentions}
    return {
        "id": scene.id,
        "entry": entry(scene),
        "about": ABOUT[scene.split],
        "tokens": len(scene.tokens),
        "models": [model.name for model in models],
        "answers": draft.add(inspector_data(runs, "")),
        "quiz": draft.add(quiz_data(runs)),
        "memories": {model.name: _players(draft, scene, [model]) for model in remembering},
        "together": None if is_lean else _players(draft, scene, remembering),
        "excerpts": draft.add(excerpts) if scene.split == "ours" else None,
    }


def _players(draft: SiteFiles, scene: Scene, models: Sequence[Model]) -> list[str]:
    """One for each window. Each model's two runs, untouched and frozen, are files that load when they are shown."""
    players = []
    for window in range(len(scene.tokens[::WINDOW])):
        player = memory_view(scene, models, Experiment().frozen(), window=window)
        files = list(map(draft.add, player["runs"]))
        runs = {model.name: files[2 * place : 2 * place + 2] for place, model in enumerate(models)}
        players.append(draft.add(player | {"runs": runs}))
    return players
