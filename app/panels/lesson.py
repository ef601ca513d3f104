"""A lesson step's live view, and the figures in its text."""

import re
from collections.abc import Mapping
from typing import TypeVar

import streamlit as st

from entityscope.app.components.mount import Link
from entityscope.app.lesson_file import LessonStep, View
from entityscope.app.look import short_name
from entityscope.app.panels.experiments import Experiment
from entityscope.app.panels.finding import show_figures
from entityscope.app.panels.projection import Looks, layers_of, show_projections
from entityscope.app.panels.scene import show_answers, show_memory, show_quiz
from entityscope.app.panels.sources import take_text
from entityscope.app.panels.story import show_story, story_model
from entityscope.app.payloads.player import WINDOW
from entityscope.app.state import library
from entityscope.app.state.workbench import workbench
from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.analysis.projections import METHODS, FitSettings
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.model import Model
from entityscope.engine.stories.story import parse_stories
from entityscope.engine.studies.findings.report import shipped_findings

T = TypeVar("T")


def _one(what: str, name: str, known: Mapping[str, T]) -> T:
    found = next((value for key, value in known.items() if key.casefold() == name.casefold()), None)
    if found is None:
        raise InputError(f"this lesson asks for the {what} {name!r}, which is not here")
    return found


def _scene(view: View) -> Scene:
    scene = _one("scene", view.options.get("scene", ""), library.corpus().scenes)
    if not scene.tokens:
        raise InputError(f"this lesson asks for the scene {scene.id}, which is empty")
    return scene


def _models(view: View) -> list[Model]:
    return [_one("model", name, library.models().items) for name in view.options.get("model", "tracker").split("+")]


def show_view(view: View) -> None:
    options = view.options
    experiment = Experiment().frozen() if options.get("frozen", "no") not in ("no", "0", "false") else Experiment()
    token = int(options["token"]) if "token" in options else None
    match view.kind:
        case "quiz":
            show_quiz(_scene(view))
        case "answers":
            show = _one(
                "filter",
                options.get("show", "all"),
                {name: name for name in ("all", "errors", "disagreements")},
            )
            show_answers(_scene(view), _models(view)[0], Link(_scene(view).id, token), show=show, watch=False)
        case "memory":
            scene, playable = (
                _scene(view),
                {name: m for name, m in library.models().items.items() if m.equations},
            )
            models = [_one("memory of", model.name, playable) for model in _models(view)]
            window = min(token or 0, len(scene.tokens) - 1) // WINDOW
            show_memory(scene, models, Link(scene.id, token), experiment, window=window, takesKeys=False)
        case "story":
            model = story_model(int(options.get("task", 1)))
            story = parse_stories(model.task.sample)[0]
            if "wipe" in options:
                slot = _one("slot", options["wipe"], {name: name for name in model.network.slots})
                experiment = Experiment(Intervention(wipe=(slot, len(story.sentences) - 1)), f"{slot} wiped at the end")
            show_story(model, story, story.questions[-1], experiment, takesKeys=False)
        case "finding":
            finding = _one("finding", options.get("id", ""), shipped_findings())
            show_figures(finding, f"{finding['title']}: {finding['source']}, recomputed")
        case "projections":
            layers, method = options.get("layer", "query").split("+"), options.get("method", "tsne")
            panels = [
                (m.name, _one("layer", layer, {n: n for n in layers_of(m.name)}))
                for m in _models(view)
                for layer in layers
            ]
            show_projections(panels, Looks(FitSettings(_one("method", method, {name: name for name in METHODS}))))
        case "playground":
            take_text(workbench())
            show_answers(workbench().scene, _models(view)[0], Link(workbench().scene.id), watch=False)
            st.page_link("views/playground.py", label="**Go on in the Playground →**")


def fill(text: str, step: LessonStep) -> str:
    """Replaces each {fact} with what the engine gives."""
    return re.sub(r"\{([^{}]+)\}", lambda match: _fact(match[1], step), text)


def _fact(fact: str, step: LessonStep) -> str:
    view = next((view for view in reversed(step.views.values()) if "scene" in view.options), View("", {}))
    if fact.count("|") == 2:
        name, system, group = map(str.strip, fact.split("|"))
        value = _one("figure", f"{system}: {group}", _one("finding", name, shipped_findings())["ours"])
        return f"{value:.{2 if 0 < abs(value) < 1 else 1}f}"
    match fact.lower().split():
        case ["mentions"]:
            return str(len(_scene(view).mentions))
        case ["says" | "right" | "changed" as what, name]:
            model, scene = _one("model", name, library.models().items), _scene(view)
            trace = library.trace(model.name, scene)
            if what == "right":
                return str(verdicts(trace).count(True))
            if what == "changed":
                frozen = library.trace(model.name, scene, Intervention(freeze_memory=True))
                return str(sum(a != b for a, b in zip(trace.predictions, frozen.predictions, strict=True)))
            by_head = dict(zip(map(str, scene.heads), trace.predictions, strict=True))
            return short_name(_one("mention at token", view.options.get("token", ""), by_head))
    return f"{{{fact}}}"
