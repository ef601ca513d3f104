"""A lesson as a plain file. docs/teaching.md gives the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_text

VIEW_OPTIONS = {
    "answers": {"scene", "model", "token", "show"},
    "script": {"scene", "model", "token"},
    "quiz": {"scene"},
    "memory": {"scene", "model", "token", "frozen"},
    "story": {"task", "frozen", "wipe"},
    "learning": {"task", "trained"},
    "finding": {"id", "system", "group"},
    "layers": {"layer"},
    "projections": {"model", "layer", "method"},
    "playground": {"model"},
}
MOST_STEPS = 100
PARTS = ("text", "question", "answer")
FACT = re.compile(r"\{([^{}]+)\}")
_PATHS = re.compile(r"paths?\s*:\s*([0-9]{1,3}(?:[\s,]+[0-9]{1,3})*)", re.IGNORECASE)
_FIELD = re.compile(r"(view|reveal|question|answer)\s*:\s*(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class View:
    kind: str
    options: dict[str, str]
    line: int = field(default=0, compare=False)


@dataclass
class LessonStep:
    title: str
    parts: dict[str, dict[int, str]] = field(default_factory=lambda: {part: {} for part in PARTS})
    """Each as its lines, by their numbers in the file."""
    views: dict[str, View] = field(default_factory=dict)
    """`view`, and `reveal` if the reveal changes it."""
    paths: frozenset[int] = frozenset()
    """The lengths of lesson, in minutes, that include it. With none, all do."""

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

    @property
    def paths(self) -> list[int]:
        return sorted({minutes for step in self.steps for minutes in step.paths})

    def numbers_on(self, path: int | None) -> list[int]:
        """A step has the same number, and so the same link, on every path."""
        numbered = enumerate(self.steps, start=1)
        return [number for number, step in numbered if path is None or not step.paths or path in step.paths]


def read_lesson(path: Path | None = None) -> Lesson:
    """Ours, unless a file is named."""
    path = path or ASSETS / "lesson.md"
    return parse_lesson(read_text(path), path.name)


def parse_lesson(text: str, name: str) -> Lesson:
    lesson, part = Lesson("", [], name), "text"
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        named = _FIELD.fullmatch(line)
        if line.startswith("##"):
            lesson.steps.append(LessonStep(line.lstrip("# ")))
            part = "text"
        elif not lesson.steps:
            lesson.title = line.lstrip("# ") if line.startswith("#") else lesson.title or line
        elif named and named[1].lower() in ("view", "reveal"):
            lesson.steps[-1].views[named[1].lower()] = _view(named[2], name, number)
        elif paths := _PATHS.fullmatch(line):
            lesson.steps[-1].paths = frozenset(map(int, re.findall("[0-9]+", paths[1])))
        else:
            part = named[1].lower() if named else part
            lesson.steps[-1].parts[part][number] = named[2] if named else line
    if not 0 < len(lesson.steps) <= MOST_STEPS:
        raise InputError(f"{name}: a lesson has 1 to {MOST_STEPS} steps, each beginning with a line such as `## Title`")
    return lesson


def _view(text: str, file_name: str, line: int) -> View:
    where = f"{file_name}: line {line}"
    kind, *pairs = re.sub(r"\s*=\s*", "=", text).lower().split() or [""]
    if kind not in VIEW_OPTIONS:
        raise InputError(f"{where}: there is no view {kind!r}; choose from {', '.join(VIEW_OPTIONS)}")
    options = {}
    for pair in pairs:
        name, _, value = pair.strip(",").partition("=")
        if name not in VIEW_OPTIONS[kind] or not value:
            taken = ", ".join(f"{option}=…" for option in sorted(VIEW_OPTIONS[kind]))
            raise InputError(f"{where}: {kind} takes {taken}, not {name!r}")
        is_place = name == "token" or (kind, name) == ("layers", "layer")
        is_number = re.fullmatch(r"[0-9]{1,6}", value) or (is_place and value == "last")
        if (is_place or name == "task") and not is_number:
            raise InputError(f"{where}: {name} must be a number")
        options[name] = value
    return View(kind, options, line)
