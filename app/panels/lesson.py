"""A lesson step's live view. All that a view names is looked up before it is drawn, so a lesson can be checked."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from entityscope.app.components.mount import Link
from entityscope.app.lesson_facts import tell
from entityscope.app.lesson_file import Lesson, View
from entityscope.app.lesson_names import look_up, models_of, one_of, place_of, scene_of, several
from entityscope.app.panels.experiments import Experiment
from entityscope.app.panels.finding import show_figures
from entityscope.app.panels.layers import show_layers
from entityscope.app.panels.learning import show_learning, snapshots
from entityscope.app.panels.projection import Looks, layers_of, show_projections
from entityscope.app.panels.scene import show_answers, show_memory, show_quiz, show_script
from entityscope.app.panels.sources import take_text
from entityscope.app.panels.story import show_story, story_model
from entityscope.app.payloads.player import WINDOW
from entityscope.app.state.workbench import workbench
from entityscope.engine.analysis.layers import stored_layers
from entityscope.engine.analysis.projections import METHODS, FitSettings
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.stories.story import parse_stories
from entityscope.engine.studies.findings.report import shipped_findings

Draw = Callable[[], object]
HEIGHT = "max(24rem, 100vh - var(--above-view))"
"""What the window has left for a view. The page says how much stands above it."""
CHART_LINES = 18
"""A bar chart with fewer lines than this is enlarged, for the back of the room."""


def prepare(view: View) -> Draw:
    return _VIEWS[view.kind](view)


def check(lesson: Lesson) -> list[str]:
    """A line for each view that cannot be shown here and each figure that cannot be given, in the file's order."""
    found = []
    for step in lesson.steps:
        trials: list[tuple[int, Draw]] = [(view.line, partial(prepare, view)) for view in step.views.values()]
        trials += [(line, partial(_require, fact, partial(tell, fact, step))) for line, fact in step.facts()]
        for line, trial in trials:
            try:
                trial()
            except InputError as error:
                found.append((line, str(error)))
    return [f"{lesson.name}: line {line}: {problem}" for line, problem in sorted(set(found))]


def _require(fact: str, tell_it: Callable[[], str | None]) -> None:
    if tell_it() is None:
        raise InputError(f"{{{fact[:60]}}} is no figure that the engine gives, and will be shown as it is typed")


def _is_on(view: View, option: str) -> bool:
    return view.options.get(option, "no") not in ("no", "0", "false")


def _experiment(view: View) -> Experiment:
    return Experiment().frozen() if _is_on(view, "frozen") else Experiment()


def _link(view: View, scene: Scene) -> Link:
    return Link(scene.id, place_of(view, "token", len(scene.tokens) - 1))


def _quiz(view: View) -> Draw:
    return partial(show_quiz, scene_of(view), height=HEIGHT)


def _script(view: View) -> Draw:
    scene = scene_of(view)
    return partial(show_script, scene, models_of(view, scene)[0], _link(view, scene), height=HEIGHT)


def _answers(view: View) -> Draw:
    scene = scene_of(view)
    show = one_of("filter", view.options.get("show", "all"), ("all", "errors", "disagreements"))
    model = models_of(view, scene)[0]
    return partial(show_answers, scene, model, _link(view, scene), show=show, watch=False, height=HEIGHT)


def _memory(view: View) -> Draw:
    scene = scene_of(view)
    models = models_of(view, scene)
    for model in models:
        if not (model.has_memory and model.equations):
            raise InputError(f"{model.label} has no memory to play")
    link = _link(view, scene)
    window = min(link.token or 0, len(scene.tokens) - 1) // WINDOW
    return partial(show_memory, scene, models, link, _experiment(view), window=window, takesKeys=False, height=HEIGHT)


def _story(view: View) -> Draw:
    model, experiment = story_model(int(view.options.get("task", 1))), _experiment(view)
    story = parse_stories(model.task.sample)[0]
    if "wipe" in view.options:
        slot = one_of("slot", view.options["wipe"], model.slots)
        experiment = Experiment(Intervention(wipe=(slot, len(story.sentences) - 1)), f"{slot} wiped at the end")
    return partial(show_story, model, story, story.questions[-1], experiment, takesKeys=False, height=HEIGHT)


def _learning(view: View) -> Draw:
    task = int(view.options.get("task", 1))
    recorded = snapshots(task)
    story = parse_stories(recorded[0].model.task.sample)[0]
    start = len(recorded) - 1 if _is_on(view, "trained") else 0
    return partial(show_learning, task, story, story.questions[-1], start, brief=True)


def _finding(view: View) -> Draw:
    finding = look_up("finding", view.options.get("id", ""), shipped_findings())
    rows = finding["rows"]
    for column in {"system", "group"} & view.options.keys():
        words = several(view, column, "")
        rows = [row for row in rows if any(word in row[column].lower() for word in words)]
        if not rows:
            raise InputError(f"no {column} of the finding {finding['id']} has {view.options[column]!r} in its name")
    lines = len(rows) + len({row["group"] for row in rows})
    zoom = min(max(CHART_LINES / lines, 1), 1.5)

    def draw() -> None:
        st.html(f"<style>.st-key-lesson-view {{ --chart-zoom: {zoom:.2f}; }}</style>")
        show_figures(finding | {"rows": rows}, finding["title"])

    return draw


def _layers(view: View) -> Draw:
    last = len(stored_layers()["stages"]["after"]) - 1
    layer = place_of(view, "layer", last) or 0
    if layer > last:
        raise InputError(f"Reader's layers run from 0 to {last}, not {layer}")
    return partial(show_layers, layer, HEIGHT)


def _projections(view: View) -> Draw:
    panels = [
        (model.name, one_of(f"layer of {model.label}", layer, layers_of(model.name)))
        for model in models_of(view)
        for layer in several(view, "layer", "query")
    ]
    method = one_of("method", view.options.get("method", "tsne"), METHODS)
    return partial(show_projections, panels, Looks(FitSettings(method)), brief=True)


def _playground(view: View) -> Draw:
    model = models_of(view)[0]

    def draw() -> None:
        take_text(workbench())
        scene = workbench().scene
        show_script(scene, model, Link(scene.id), height=f"max(12rem, {HEIGHT} - 19rem)")
        st.page_link("views/playground.py", label="**Go on in the Playground →**")

    return draw


_VIEWS: dict[str, Callable[[View], Draw]] = {
    "quiz": _quiz,
    "script": _script,
    "answers": _answers,
    "memory": _memory,
    "story": _story,
    "learning": _learning,
    "finding": _finding,
    "layers": _layers,
    "projections": _projections,
    "playground": _playground,
}
