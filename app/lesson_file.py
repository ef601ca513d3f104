"""A lesson as a plain file. docs/teaching.md gives the format."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_text

VIEW_OPTIONS = {
    "answers": {"scene", "model", "token", "show"},
    "quiz": {"scene"},
    "memory": {"scene", "model", "token", "frozen"},
    "story": {"task", "frozen", "wipe"},
    "finding": {"id"},
    "projections": {"model", "layer", "method"},
    "playground": {"model"},
}
MOST_STEPS = 100
_FIELD = re.compile(r"(view|reveal|question|answer)\s*:\s*(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class View:
    kind: str
    options: dict[str, str]


@dataclass
class LessonStep:
    title: str
    parts: dict[str, list[str]] = field(default_factory=lambda: {"text": [], "question": [], "answer": []})
    """Each as its lines."""
    views: dict[str, View] = field(default_factory=dict)
    """`view`, and `reveal` if the reveal changes it."""

    def paragraphs(self, part: str) -> list[str]:
        return [" ".join(block.split()) for block in "\n".join(self.parts[part]).split("\n\n") if block.strip()]


@dataclass
class Lesson:
    title: str
    steps: list[LessonStep]


def read_lesson(path: Path | None = None) -> Lesson:
    """Ours, unless a file is named."""
    path = path or ASSETS / "lesson.md"
    return parse_lesson(read_text(path), path.name)


def parse_lesson(text: str, name: str) -> Lesson:
    lesson, part = Lesson("", []), "text"
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        named = _FIELD.fullmatch(line)
        if line.startswith("##"):
            lesson.steps.append(LessonStep(line.lstrip("# ")))
            part = "text"
        elif not lesson.steps:
            lesson.title = line.lstrip("# ") if line.startswith("#") else lesson.title or line
        elif named and named[1].lower() in ("view", "reveal"):
            lesson.steps[-1].views[named[1].lower()] = _view(named[2], f"{name}: line {number}")
        else:
            part = named[1].lower() if named else part
            lesson.steps[-1].parts[part].append(named[2] if named else line)
    if not 0 < len(lesson.steps) <= MOST_STEPS:
        raise InputError(f"{name}: a lesson has 1 to {MOST_STEPS} steps, each beginning with a line such as `## Title`")
    return lesson


def _view(text: str, where: str) -> View:
    kind, *pairs = re.sub(r"\s*=\s*", "=", text).lower().split() or [""]
    if kind not in VIEW_OPTIONS:
        raise InputError(f"{where}: there is no view {kind!r}; choose from {', '.join(VIEW_OPTIONS)}")
    options = {name: value for name, _, value in (pair.strip(",").partition("=") for pair in pairs)}
    for name, value in options.items():
        if name not in VIEW_OPTIONS[kind] or not value:
            raise InputError(
                f"{where}: {kind} takes {', '.join(f'{each}=…' for each in sorted(VIEW_OPTIONS[kind])) or 'nothing'}, "
                f"not {name!r}"
            )
        if name in ("token", "task") and not re.fullmatch(r"[0-9]{1,6}", value):
            raise InputError(f"{where}: {name} must be a number")
    return View(kind, options)
