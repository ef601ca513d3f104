"""A lesson as a plain file. docs/teaching.md gives the format."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_text

TASK_OPTIONS = {
    "link": {"scene", "words", "tokens", "points"},
    "choose": {"points"},
    "number": {"within", "points"},
    "write": {"model", "points"},
}
FORMAT = 2
"""The first with tasks. In a file that states none, a line that begins with `Task:` or `Key:` is prose, as it was."""
OUR_HOMEWORK = ASSETS / "homework.md"
LETTERS = "ABCDEFGHIJ"
"""Of a task's choices."""
MOST_STEPS = 100
PARTS = ("text", "question", "answer")
FACT = re.compile(r"\{([^{}]+)\}")
_QUOTED = re.compile(r'\b(text|before|freeze|title)\s*=\s*"(.*?)",?(?=\s+\w+\s*=|\s*$)', re.IGNORECASE)
_PATHS = re.compile(r"paths?\s*:\s*([0-9]{1,3}(?:[\s,]+[0-9]{1,3})*)", re.IGNORECASE)
_LIKE_PATHS = re.compile(r"paths?\s*:", re.IGNORECASE)
_FIELD = re.compile(r"(view|reveal|question|answer)\s*:\s*(.*)", re.IGNORECASE)
_TASK_FIELD = re.compile(r"(task|choice|key)\s*:\s*(.*)", re.IGNORECASE)
_FORMAT = re.compile(r"format\s*:\s*([0-9])", re.IGNORECASE)
_ID = re.compile(r"id\s*:\s*(.*)", re.IGNORECASE)

Line = tuple[int, str]
"""Its number in the file, and its text."""


@dataclass(frozen=True)
class ViewLine:
    """A line such as `View: memory model=entnet`. The pages say which kinds there are."""

    kind: str
    options: dict[str, str]
    line: int = field(default=0, compare=False)


NO_VIEW = ViewLine("", {})


@dataclass(frozen=True)
class Task(ViewLine):
    """What a step asks for that can be marked."""

    choices: tuple[Line, ...] = ()
    key: Line | None = None
    has_key: bool = False
    """Whether Reveal shows what is right: the step has a `Key:` or an `Answer:`."""

    @property
    def is_wide(self) -> bool:
        """Whether it takes the place of the step's view."""
        return self.kind in ("link", "write")


@dataclass
class LessonStep:
    title: str
    parts: dict[str, dict[int, str]] = field(default_factory=lambda: {part: {} for part in PARTS})
    """Each as its lines, by their numbers in the file."""
    views: dict[str, ViewLine] = field(default_factory=dict)
    """`view`, and `reveal` if the reveal changes it."""
    paths: frozenset[int] = frozenset()
    """The lengths of lesson, in minutes, that include it. With none, all do."""
    task: Task | None = None
    subject: ViewLine = NO_VIEW
    """The last to name a scene, which is then the one that the step's figures are about."""

    def paragraphs(self, part: str) -> list[str]:
        blocks = "\n".join(self.parts[part].values()).split("\n\n")
        return [" ".join(block.split()) for block in blocks if block.strip()]

    def facts(self) -> Iterator[tuple[int, str]]:
        """Whatever stands in braces, with the line on which it begins."""
        for lines in self.parts.values():
            text, numbers = "\n".join(lines.values()), list(lines)
            row = position = 0
            for match in FACT.finditer(text):
                row += text.count("\n", position, match.start())
                position = match.start()
                yield numbers[row], " ".join(match[1].split())


@dataclass
class Lesson:
    title: str
    steps: list[LessonStep]
    name: str = ""
    """Its file's."""
    format: int = 1
    id: str = ""
    """What answer files call it. Without one they use its title."""
    doubts: list[Line] = field(default_factory=list)
    """Lines that were read, but perhaps not as they were meant."""

    @property
    def tasks(self) -> list[tuple[int, LessonStep, Task]]:
        """Each with its step, and the step's number."""
        return [(number, step, step.task) for number, step in enumerate(self.steps, start=1) if step.task]

    @property
    def paths(self) -> list[int]:
        return sorted({minutes for step in self.steps for minutes in step.paths})

    def numbers_on(self, path: int | None) -> list[int]:
        """A step has the same number, and so the same link, on every path."""
        numbered = enumerate(self.steps, start=1)
        return [number for number, step in numbered if path is None or not step.paths or path in step.paths]


def read_lesson(path: Path | None = None) -> Lesson:
    """Ours, unless a file is named. Where no file has that name, `homework` is our assignment."""
    path = path or ASSETS / "lesson.md"
    if path == Path(OUR_HOMEWORK.stem) and not path.is_file():
        path = OUR_HOMEWORK
    return parse_lesson(read_text(path), path.name)


def without_key(lesson: Lesson) -> Lesson:
    """For students: a step with a task loses all that Reveal would show."""

    def withheld(step: LessonStep) -> LessonStep:
        if step.task is None:
            return step
        views = {name: view for name, view in step.views.items() if name != "reveal"}
        task = replace(step.task, key=None, has_key=False)
        return replace(step, parts=step.parts | {"answer": {}}, views=views, task=task)

    return replace(lesson, steps=[withheld(step) for step in lesson.steps])


def parse_lesson(text: str, name: str) -> Lesson:
    lines = list(enumerate(map(str.strip, text.splitlines()), start=1))
    starts = [place for place, (_, line) in enumerate(lines) if line.startswith("##")]
    if not 0 < len(starts) <= MOST_STEPS:
        raise InputError(f"{name}: a lesson has 1 to {MOST_STEPS} steps, each beginning with a line such as `## Title`")
    try:
        lesson = _heading(lines[: starts[0]], name)
        lesson.steps = [_step(lines[start:end], lesson.format) for start, end in pairwise([*starts, len(lines)])]
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    lesson.doubts = list(_doubts(lines[starts[0] :]))
    return lesson


def _doubts(lines: list[Line]) -> Iterator[Line]:
    for number, line in lines:
        if line.startswith("###"):
            yield number, "a `###` heading begins a new step, just as `##` does"
        elif _LIKE_PATHS.match(line) and not _PATHS.fullmatch(line):
            yield number, "`Paths:` takes lengths in minutes, such as `Paths: 20 50`, so this is shown as text"


def _heading(lines: list[Line], name: str) -> Lesson:
    lesson = Lesson("", [], name)
    for number, line in lines:
        if stated := _FORMAT.fullmatch(line):
            lesson.format = int(stated[1])
            if not 1 <= lesson.format <= FORMAT:
                raise InputError(f"line {number}: this version reads formats 1 to {FORMAT}, not {lesson.format}")
    for _, line in lines:
        if lesson.format >= 2 and (stated := _ID.fullmatch(line)):
            lesson.id = stated[1]
        elif not _FORMAT.fullmatch(line):
            lesson.title = line.lstrip("# ") if line.startswith("#") else lesson.title or line
    return lesson


def _step(lines: list[Line], file_format: int) -> LessonStep:
    (_, title), *body = lines
    step, part = LessonStep(title.lstrip("# ")), "text"
    of_task: dict[str, list[Line]] = {"task": [], "choice": [], "key": []}
    for number, line in body:
        named = _FIELD.fullmatch(line)
        if named and named[1].lower() in ("view", "reveal"):
            step.views[named[1].lower()] = _view(named[2], number)
        elif paths := _PATHS.fullmatch(line):
            step.paths = frozenset(map(int, re.findall("[0-9]+", paths[1])))
        elif file_format >= 2 and (setting := _TASK_FIELD.fullmatch(line)):
            of_task[setting[1].lower()].append((number, setting[2]))
        else:
            part = named[1].lower() if named else part
            step.parts[part][number] = named[2] if named else line
    if any(of_task.values()):
        step.task = _task(step, of_task["task"], of_task["choice"], of_task["key"])
    naming = [view for view in (step.task, *step.views.values()) if view and "scene" in view.options]
    step.subject = naming[-1] if naming else NO_VIEW
    return step


def _task(step: LessonStep, tasks: list[Line], choices: list[Line], keys: list[Line]) -> Task:
    if not tasks:
        raise InputError(f"line {min(choices + keys)[0]}: this step has no `Task:` line")
    for what, lines in (("Task", tasks), ("Key", keys)):
        if len(lines) > 1:
            raise InputError(f"line {lines[1][0]}: a step has one `{what}:` line at most")
    for number, text in choices + keys:
        if not text:
            raise InputError(f"line {number}: nothing follows the colon")
    line, text = tasks[0]
    asked = _view(text, line)
    check_kind(asked, "task", TASK_OPTIONS)
    key = keys[0] if keys else None
    task = Task(asked.kind, asked.options, line, tuple(choices), key, has_key=bool(key or step.paragraphs("answer")))
    if task.kind == "choose" and not 2 <= len(choices) <= len(LETTERS):
        raise InputError(f"line {line}: choose needs 2 to {len(LETTERS)} lines that begin with `Choice:`")
    if task.kind != "choose" and choices:
        raise InputError(f"line {choices[0][0]}: only `Task: choose` has choices")
    if task.is_wide and key:
        raise InputError(f"line {key[0]}: {task.kind} takes no `Key:`, since the scene and the models mark it")
    if task.is_wide and step.views:
        first = min(view.line for view in step.views.values())
        raise InputError(f"line {first}: {task.kind} takes the place of the view, so its step can have none")
    return task


def check_kind(asked: ViewLine, what: str, kinds: Mapping[str, Collection[str]]) -> None:
    """`kinds` has the options that each takes."""
    if asked.kind not in kinds:
        raise InputError(f"line {asked.line}: there is no {what} {asked.kind!r}; choose from {', '.join(kinds)}")
    for name, value in asked.options.items():
        if name not in kinds[asked.kind] or not value:
            taken = ", ".join(f"{option}=…" for option in sorted(kinds[asked.kind]))
            raise InputError(f"line {asked.line}: {asked.kind} takes {taken}, not {name!r}")
        is_place = name == "token" or (name == "layer" and asked.kind in ("layers", "guesses"))
        is_number = re.fullmatch(r"[0-9]{1,6}", value) or (is_place and value == "last")
        if (is_place or name in ("task", "points")) and not is_number:
            raise InputError(f"line {asked.line}: {name} must be a {'whole ' * (name == 'points')}number")


def _view(text: str, line: int) -> ViewLine:
    """A value in straight double quotes keeps its spaces and its capitals."""
    quoted = {name.lower(): value for name, value in _QUOTED.findall(text)}
    kind, *pairs = re.sub(r"\s*=\s*", "=", _QUOTED.sub("", text)).lower().split() or [""]
    halves = (pair.strip(",").partition("=") for pair in pairs)
    return ViewLine(kind, {name: value for name, _, value in halves} | quoted, line)
