"""What a lesson's view asks for, with every name looked up. The app draws these, and the site writes them out."""

from collections.abc import Callable
from dataclasses import dataclass

from entityscope.app.hosts.streamlit.panels.experiments import Experiment
from entityscope.app.hosts.streamlit.panels.learning import snapshots
from entityscope.app.hosts.streamlit.panels.projection import layers_of
from entityscope.app.hosts.streamlit.panels.story import story_model
from entityscope.app.lesson.file import View
from entityscope.app.lesson.names import look_up, models_of, one_of, place_of, scene_of, several
from entityscope.app.payloads.player import WINDOW
from entityscope.engine.analysis.geometry.layers import stored_layers
from entityscope.engine.analysis.geometry.projections import METHODS
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.stories.model import StoryModel
from entityscope.engine.stories.story import Story, parse_stories
from entityscope.engine.studies.findings.report import shipped_findings

CHART_LINES = 18
"""A bar chart with fewer lines than this is enlarged, for the back of the room."""


@dataclass(frozen=True)
class QuizView:
    scene: Scene


@dataclass(frozen=True)
class ScriptView:
    scene: Scene
    model: Model
    token: int | None


@dataclass(frozen=True)
class AnswersView:
    scene: Scene
    model: Model
    token: int | None
    show: str


@dataclass(frozen=True)
class MemoryView:
    scene: Scene
    models: list[Model]
    token: int | None
    experiment: Experiment
    window: int


@dataclass(frozen=True)
class StoryView:
    model: StoryModel
    story: Story
    experiment: Experiment


@dataclass(frozen=True)
class LearningView:
    task: int
    story: Story
    snapshot: int


@dataclass(frozen=True)
class FindingView:
    finding: Json
    """With only the rows that were asked for."""
    zoom: float


@dataclass(frozen=True)
class LayersView:
    layer: int


@dataclass(frozen=True)
class ProjectionsView:
    panels: list[tuple[str, str]]
    """Each is a model's name and a layer."""
    method: str


@dataclass(frozen=True)
class PlaygroundView:
    model: Model


SceneView = QuizView | ScriptView | AnswersView | MemoryView
Resolved = SceneView | StoryView | LearningView | FindingView | LayersView | ProjectionsView | PlaygroundView


def resolve(view: View) -> Resolved:
    """Raises `InputError` for anything that is not here."""
    return _VIEWS[view.kind](view)


def _is_on(view: View, option: str) -> bool:
    return view.options.get(option, "no") not in ("no", "0", "false")


def _experiment(view: View) -> Experiment:
    return Experiment().frozen() if _is_on(view, "frozen") else Experiment()


def _token(view: View, scene: Scene) -> int | None:
    return place_of(view, "token", len(scene.tokens) - 1)


def _script(view: View) -> ScriptView:
    scene = scene_of(view)
    return ScriptView(scene, models_of(view, scene)[0], _token(view, scene))


def _answers(view: View) -> AnswersView:
    scene = scene_of(view)
    show = one_of("filter", view.options.get("show", "all"), ("all", "errors", "disagreements"))
    return AnswersView(scene, models_of(view, scene)[0], _token(view, scene), show)


def _memory(view: View) -> MemoryView:
    scene = scene_of(view)
    models = models_of(view, scene)
    for model in models:
        if not (model.has_memory and model.equations):
            raise InputError(f"{model.label} has no memory to play")
    token = _token(view, scene)
    window = min(token or 0, len(scene.tokens) - 1) // WINDOW
    return MemoryView(scene, models, token, _experiment(view), window)


def _story(view: View) -> StoryView:
    model, experiment = story_model(int(view.options.get("task", 1))), _experiment(view)
    story = parse_stories(model.task.sample)[0]
    if "wipe" in view.options:
        slot = one_of("slot", view.options["wipe"], model.slots)
        experiment = Experiment(Intervention(wipe=(slot, len(story.sentences) - 1)), f"{slot} wiped at the end")
    return StoryView(model, story, experiment)


def _learning(view: View) -> LearningView:
    task = int(view.options.get("task", 1))
    recorded = snapshots(task)
    story = parse_stories(recorded[0].model.task.sample)[0]
    return LearningView(task, story, len(recorded) - 1 if _is_on(view, "trained") else 0)


def _finding(view: View) -> FindingView:
    finding = look_up("finding", view.options.get("id", ""), shipped_findings())
    rows = finding["rows"]
    for column in {"system", "group"} & view.options.keys():
        words = several(view, column, "")
        rows = [row for row in rows if any(word in row[column].lower() for word in words)]
        if not rows:
            raise InputError(f"no {column} of the finding {finding['id']} has {view.options[column]!r} in its name")
    lines = len(rows) + len({row["group"] for row in rows})
    return FindingView(finding | {"rows": rows}, min(max(CHART_LINES / lines, 1), 1.5))


def _layers(view: View) -> LayersView:
    last = len(stored_layers()["stages"]["after"]) - 1
    layer = place_of(view, "layer", last) or 0
    if layer > last:
        raise InputError(f"Reader's layers run from 0 to {last}, not {layer}")
    return LayersView(layer)


def _projections(view: View) -> ProjectionsView:
    panels = [
        (model.name, one_of(f"layer of {model.label}", layer, layers_of(model.name)))
        for model in models_of(view)
        for layer in several(view, "layer", "query")
    ]
    return ProjectionsView(panels, one_of("method", view.options.get("method", "tsne"), METHODS))


_VIEWS: dict[str, Callable[[View], Resolved]] = {
    "quiz": lambda view: QuizView(scene_of(view)),
    "script": _script,
    "answers": _answers,
    "memory": _memory,
    "story": _story,
    "learning": _learning,
    "finding": _finding,
    "layers": _layers,
    "projections": _projections,
    "playground": lambda view: PlaygroundView(models_of(view)[0]),
}
