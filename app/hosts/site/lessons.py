"""A lesson on the site: each step's words, its views before and after Reveal, and its task."""

from collections.abc import Iterator
from contextlib import contextmanager

from entityscope.app.charts.finding import bars_of
from entityscope.app.hosts.site.draft import Data, SiteFiles
from entityscope.app.hosts.site.findings import chart_data
from entityscope.app.hosts.site.projections import add_layers, add_pictures
from entityscope.app.hosts.streamlit.panels import lesson_views as views
from entityscope.app.hosts.streamlit.panels.learning import snapshots
from entityscope.app.hosts.streamlit.panels.projection import Looks
from entityscope.app.hosts.streamlit.panels.scene import memory_view, runs_on
from entityscope.app.hosts.streamlit.panels.story import late_edit, story_view
from entityscope.app.lesson.facts import fill
from entityscope.app.lesson.file import Lesson, LessonStep, Task, View
from entityscope.app.lesson.names import scene_of
from entityscope.app.payloads.homework import homework_data
from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.learning import learning_data
from entityscope.app.payloads.quiz import quiz_data
from entityscope.engine.analysis.geometry.projections import FitSettings
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_json


def lesson_data(draft: SiteFiles, lesson: Lesson) -> Data:
    return {
        "title": lesson.title,
        "paths": {str(minutes): lesson.numbers_on(minutes) for minutes in lesson.paths},
        "steps": [_step_data(draft, lesson, step) for step in lesson.steps],
        "glossary": read_json(ASSETS / "glossary.json"),
    }


@contextmanager
def _at(lesson: Lesson, line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{lesson.name}: line {line}: {error}") from error


def _step_data(draft: SiteFiles, lesson: Lesson, step: LessonStep) -> Data:
    def add_view(view: View) -> Data:
        with _at(lesson, view.line):
            return _view_data(draft, views.resolve(view))

    return {
        "title": step.title,
        "paragraphs": [fill(text, step) for text in step.paragraphs("text")],
        "question": fill(" ".join(step.paragraphs("question")), step),
        "answer": fill(" ".join(step.paragraphs("answer")), step),
        "views": {name: add_view(view) for name, view in step.views.items()},
        "task": step.task and _task_data(draft, lesson, step, step.task),
    }


def _task_data(draft: SiteFiles, lesson: Lesson, step: LessonStep, task: Task) -> Data:
    if "scene" in task.options:
        with _at(lesson, task.line):
            draft.admit(scene_of(task))
    return {
        "isWide": task.is_wide,
        "asked": draft.add(homework_data(lesson, step)),
        "revealed": draft.add(homework_data(lesson, step, with_key=True)) if task.has_key else None,
    }


def _view_data(draft: SiteFiles, view: views.Resolved) -> Data:
    """`kind` says how `web/site/lesson-view.js` shows it."""

    def mounted(function: str, payload: Data, place: int | None = None) -> Data:
        return {"kind": "mounted", "mount": function, "file": draft.add(payload), "place": place}

    match view:
        case views.QuizView(scene):
            return mounted("mountQuiz", quiz_data(runs_on(draft.admit(scene))))
        case views.ScriptView(scene, model, token):
            return mounted("mountExample", inspector_data(runs_on(draft.admit(scene), [model]), ""), token)
        case views.AnswersView(scene, model, token, show):
            answers = inspector_data(runs_on(draft.admit(scene)), model.name, show)
            return mounted("mountInspector", answers | {"watch": False}, token)
        case views.MemoryView(scene, models, token, experiment, window):
            player = memory_view(draft.admit(scene), models, experiment, window=window)
            return mounted("mountPlayer", player | {"takesKeys": False}, token)
        case views.StoryView(story_model, story, experiment):
            question = story.questions[-1]
            player = story_view(story_model, story, question, experiment)
            return mounted("mountPlayer", player | {"takesKeys": False}, late_edit(story, question, experiment))
        case views.LearningView(task, story, snapshot):
            learning = learning_data(snapshots(task), story, story.questions[-1])
            return {"kind": "learning", "file": draft.add(learning), "place": snapshot}
        case views.FindingView(finding, zoom):
            return {"kind": "chart", "file": draft.add(chart_data(bars_of(finding, finding["title"]))), "zoom": zoom}
        case views.LayersView(layer):
            return {"kind": "layers", "file": add_layers(draft), "place": layer}
        case views.ProjectionsView(panels, method):
            return {"kind": "pictures", "files": add_pictures(draft, panels, Looks(FitSettings(method)))}
        case views.PlaygroundView(model):
            return {"kind": "playground", "model": model.label}
