"""A lesson step's view, which is a part of a page with its controls set, and the checking of a whole lesson."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from entityscope.app.homework.checking import task_problems
from entityscope.app.lesson.facts import require
from entityscope.app.lesson.file import Lesson, Line, ViewLine, check_kind, read_lesson
from entityscope.app.lesson.names import one_of, split_names
from entityscope.app.pages.blocks import Block, Blocks, Control, Switch, Title
from entityscope.app.pages.parts.settings import is_set
from entityscope.app.pages.table import views
from entityscope.app.pages.visit import Visit
from entityscope.app.pages.walk import flatten, mapped
from entityscope.engine.errors import InputError

HEIGHT = "max(24rem, 100vh - var(--above-view))"
"""What the window has left for a view. Each host's stylesheet says how much stands above it."""


class StepVisit(Visit):
    """The lesson sets the view's options. Its other parts are the reader's, in the lesson's own address."""

    def __init__(self, outer: Visit, line: ViewLine, options: Collection[str]) -> None:
        super().__init__(dict(line.options), outer.session, outer.publication, HEIGHT)
        self._outer, self._options = outer, options

    def get(self, name: str) -> str:
        return super().get(name) if name in self._options else self._outer.get(name)

    def record(self, **changes: object) -> None:
        self._outer.record(**{name: value for name, value in changes.items() if name not in self._options})

    def pick(self, name: str, label: str, options: Mapping[str, str], default: str) -> str:
        if name not in self._options:
            return self._outer.pick(name, label, options, default)
        return one_of(name, self.get(name) or default, options)

    def pick_several(
        self, name: str, label: str, options: Mapping[str, str], default: Sequence[str], most: int | None
    ) -> list[str]:
        if name not in self._options:
            return self._outer.pick_several(name, label, options, default, most)
        asked = split_names(name, self.get(name)) if self.get(name) else default
        return [one_of(name, value, options) for value in asked][:most]

    def switch(self, name: str, label: str, **more: object) -> Switch:
        if name in self._options:
            self.parts[name] = str(int(is_set(self, name)))
        return super().switch(name, label, **more)


def view_blocks(visit: Visit, line: ViewLine, doubts: list[str] | None = None) -> Blocks:
    """`doubts` is given whatever was not taken just as it was written."""
    view = views()[line.kind]

    def unless_set(block: Block) -> Block | None:
        is_set_here = isinstance(block, Control) and block.name in view.options
        return None if is_set_here or isinstance(block, Title) else block

    step_visit = StepVisit(visit, line, view.options)
    if doubts is not None:
        step_visit.unmet = doubts
    yield from mapped(view.draw(step_visit), unless_set)


def teachable(lesson: Lesson) -> Lesson:
    """Refuses one that names a kind of view, or an option, that no page has."""
    kinds = {kind: view.options for kind, view in views().items()}
    try:
        for step in lesson.steps:
            for line in step.views.values():
                check_kind(line, "view", kinds)
    except InputError as error:
        raise InputError(f"{lesson.name}: {error}") from error
    return lesson


def read_teachable(path: Path | None = None) -> Lesson:
    return teachable(read_lesson(path))


def problems_of(lesson: Lesson) -> list[str]:
    """A line for each view, task or figure that cannot be shown here as it is written, in the file's order."""
    found = [*lesson.doubts, *task_problems(lesson)]
    for step in lesson.steps:
        for view in step.views.values():
            found += _view_problems(view)
        for line, fact in step.facts():
            try:
                require(fact, step)
            except InputError as error:
                found.append((line, str(error)))
    return [f"{lesson.name}: line {line}: {problem}" for line, problem in sorted(set(found))]


def _view_problems(view: ViewLine) -> list[Line]:
    problems: list[str] = []
    try:
        list(flatten(view_blocks(Visit(), view, problems)))
    except InputError as error:
        problems.append(str(error))
    return [(view.line, problem) for problem in problems]
