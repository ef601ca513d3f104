"""A lesson step's live view. All that a view names is looked up before it is drawn, so a lesson can be checked."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from entityscope.app.charts.finding import bars_of
from entityscope.app.charts.show import show_chart
from entityscope.app.homework.checking import task_problems
from entityscope.app.hosts.streamlit.mount import Place
from entityscope.app.hosts.streamlit.panels.layers import show_layers
from entityscope.app.hosts.streamlit.panels.learning import show_learning
from entityscope.app.hosts.streamlit.panels.lesson_views import (
    AnswersView,
    FindingView,
    LayersView,
    LearningView,
    MemoryView,
    PlaygroundView,
    ProjectionsView,
    QuizView,
    Resolved,
    ScriptView,
    StoryView,
    resolve,
)
from entityscope.app.hosts.streamlit.panels.projection import Looks, show_projections
from entityscope.app.hosts.streamlit.panels.scene import show_answers, show_memory, show_quiz, show_script
from entityscope.app.hosts.streamlit.panels.sources import take_text
from entityscope.app.hosts.streamlit.panels.story import show_story
from entityscope.app.lesson.facts import require
from entityscope.app.lesson.file import Lesson, View
from entityscope.app.state.visitor.workbench import workbench
from entityscope.engine.analysis.geometry.projections import FitSettings
from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model

Draw = Callable[[], object]
HEIGHT = "max(24rem, 100vh - var(--above-view))"
"""What the window has left for a view. The page says how much stands above it."""


def prepare(view: View) -> Draw:
    return partial(_draw, resolve(view))


def check(lesson: Lesson) -> list[str]:
    """A line for each view, task or figure that cannot be shown here, in the file's order."""
    found = task_problems(lesson)
    for step in lesson.steps:
        trials: list[tuple[int, Draw]] = [(view.line, partial(prepare, view)) for view in step.views.values()]
        trials += [(line, partial(require, fact, step)) for line, fact in step.facts()]
        for line, trial in trials:
            try:
                trial()
            except InputError as error:
                found.append((line, str(error)))
    return [f"{lesson.name}: line {line}: {problem}" for line, problem in sorted(set(found))]


def _draw(view: Resolved) -> None:
    match view:
        case QuizView(scene):
            show_quiz(scene, height=HEIGHT)
        case ScriptView(scene, model, token):
            show_script(scene, model, Place(scene.id, token), height=HEIGHT)
        case AnswersView(scene, model, token, show):
            show_answers(scene, model, Place(scene.id, token), show=show, watch=False, height=HEIGHT)
        case MemoryView(scene, models, token, experiment, window):
            show_memory(
                scene, models, Place(scene.id, token), experiment, window=window, takesKeys=False, height=HEIGHT
            )
        case StoryView(story_model, story, experiment):
            show_story(story_model, story, story.questions[-1], experiment, takesKeys=False, height=HEIGHT)
        case LearningView(task, story, snapshot):
            show_learning(task, story, story.questions[-1], snapshot, brief=True)
        case FindingView(finding, zoom):
            st.html(f"<style>.st-key-lesson-view {{ --chart-zoom: {zoom:.2f}; }}</style>")
            show_chart(*bars_of(finding, finding["title"]))
        case LayersView(layer):
            show_layers(layer, HEIGHT)
        case ProjectionsView(panels, method):
            show_projections(panels, Looks(FitSettings(method)), brief=True)
        case PlaygroundView(model):
            _draw_playground(model)


def _draw_playground(model: Model) -> None:
    take_text(workbench())
    scene = workbench().scene
    show_script(scene, model, Place(scene.id), height=f"max(12rem, {HEIGHT} - 19rem)")
    st.page_link("views/playground.py", label="**Go on in the Playground →**")
