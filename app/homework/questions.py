"""The four kinds of task, with all that they name looked up. Each marks an answer as an answers file holds it."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

from entityscope.app.homework.judging import Judgement
from entityscope.app.homework.numbers import readings
from entityscope.app.homework.written import read_marked, try_marked
from entityscope.app.lesson.facts import fill, require
from entityscope.app.lesson.file import FACT, LETTERS, Lesson, LessonStep, Line, Task
from entityscope.app.lesson.names import one_of, scene_of, several
from entityscope.app.state.shared import library
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.registry import ARCHITECTURES


class LineError(InputError):
    """A mistake on a known line of the lesson."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


@dataclass(frozen=True)
class Mark:
    share: float
    """Of the task's points."""
    said: str
    """The answer, in words."""
    links: tuple[str | None, ...] = ()
    """In a link task, the answer for each mention."""
    judgements: tuple[Judgement, ...] = ()
    """In a write task, what the model made of each marked mention."""


@dataclass(frozen=True)
class LinkQuestion:
    scene: Scene
    asked: tuple[Mention, ...]

    def name_of(self, mention: Mention) -> str:
        """In an answers file: its place in the scene."""
        return self.scene.mention_id(mention).removeprefix(f"{self.scene.id}-")

    def mark(self, given: object) -> Mark:
        if not isinstance(given, dict) or not all(isinstance(name, str) for name in given.values()):
            raise InputError("the answer is not a set of links")
        links = tuple(given.get(self.name_of(mention)) for mention in self.asked)
        right = sum(name == mention.answer for name, mention in zip(links, self.asked, strict=True))
        return Mark(right / len(self.asked), f"{right} right of {len(self.asked)}", links)


@dataclass(frozen=True)
class ChoiceQuestion:
    choices: tuple[str, ...]
    key: int | None

    def mark(self, given: object) -> Mark:
        """The words count if a choice still has them, and else the place: choices may be reordered, or reworded."""
        match given:
            case {"text": str(text)} if text in self.choices:
                place = self.choices.index(text)
            case {"choice": int(number)} if 1 <= number <= len(self.choices):
                place = number - 1
            case _:
                raise InputError("the answer is none of the choices")
        return Mark(place == self.key, self.label(place))

    def label(self, place: int) -> str:
        return f"{LETTERS[place]}. {self.choices[place]}"


@dataclass(frozen=True)
class NumberQuestion:
    key: Decimal | None
    within: Decimal

    def mark(self, given: object) -> Mark:
        numbers = readings(str(given))
        if not numbers:
            raise InputError(f"{str(given)[:40]!r} is not a number")
        right = [number for number in numbers if self.key is not None and abs(number - self.key) <= self.within]
        return Mark(bool(right), f"{(right or numbers)[0].normalize():f}")

    @property
    def label(self) -> str:
        return f"{self.key}, give or take {self.within}" if self.within else str(self.key)


@dataclass(frozen=True)
class WriteQuestion:
    model: str

    @property
    def label(self) -> str:
        return ARCHITECTURES[self.model].label.removesuffix(" (ours)")

    def mark(self, given: object) -> Mark:
        if not isinstance(given, str):
            raise InputError("the answer is not a scene")
        judgements = tuple(self.try_scene(given))
        missed = [judgement for judgement in judgements if judgement.model_is_right is False]
        mistakes = ", ".join(f"“{each.words}” ({each.meant}) for {each.predicted}" for each in missed)
        if missed:
            outcome = f"{self.label} takes {mistakes}"
        elif all(judgement.model_is_right for judgement in judgements):
            outcome = f"{self.label} gets it right"
        else:
            outcome = "It is not clear who is meant"
        lines = filter(None, map(str.strip, given.splitlines()))
        return Mark(bool(missed), f"{outcome}. Scene: {' / '.join(lines)}", judgements=judgements)

    def try_scene(self, text: str) -> list[Judgement]:
        marked = read_marked(text, library.model(self.model).open_cast)
        return try_marked(marked, partial(library.with_mentions, self.model), partial(library.trace, self.model))


Question = LinkQuestion | ChoiceQuestion | NumberQuestion | WriteQuestion


def question_of(step: LessonStep, task: Task) -> Question:
    """A mistake is a `LineError`."""
    kinds: dict[str, Callable[[LessonStep, Task], Question]] = {
        "link": _link,
        "choose": _choose,
        "number": _number,
        "write": _write,
    }
    try:
        return kinds[task.kind](step, task)
    except LineError:
        raise
    except InputError as error:
        raise LineError(task.line, str(error)) from error


def points_of(step: LessonStep, task: Task) -> int:
    """Unless the task says otherwise, a point for each mention to link, or else one."""
    if "points" in task.options:
        return int(task.options["points"])
    return len(_link(step, task).asked) if task.kind == "link" else 1


def linked_scenes(lesson: Lesson) -> set[str]:
    """The ids of the scenes whose right answers are part of the key."""
    return {scene_of(task).id for _, _, task in lesson.tasks if task.kind == "link"}


def _link(_: LessonStep, task: Task) -> LinkQuestion:
    scene = scene_of(task)
    answered = [mention for mention in scene.mentions if mention.answer]
    if not answered:
        raise InputError(f"the scene {scene.id} has no right answers to mark against")
    chosen: set[Mention] = set()
    for option, name_of in (
        ("words", lambda mention: scene.tokens[mention.head].lower()),
        ("tokens", lambda mention: str(mention.head)),
    ):
        for name in several(task, option, "") if option in task.options else ():
            ending = {mention for mention in answered if name_of(mention) == name}
            if not ending:
                raise InputError(f"{option}: no mention of one person in {scene.id} ends with {name!r}")
            chosen |= ending
    return LinkQuestion(scene, tuple(mention for mention in answered if mention in chosen or not chosen))


def _choose(step: LessonStep, task: Task) -> ChoiceQuestion:
    choices = [_filled(choice, step) for choice in task.choices]
    folded = [choice.casefold() for choice in choices]
    for place, (line, _) in enumerate(task.choices):
        if folded[place] in folded[:place]:
            raise LineError(line, f"the choice {choices[place]!r} is given twice")
    if task.key is None:
        return ChoiceQuestion(tuple(choices), None)
    key, letters = _filled(task.key, step).casefold(), list(LETTERS[: len(choices)].casefold())
    for names in (folded, letters):
        if key in names:
            return ChoiceQuestion(tuple(choices), names.index(key))
    raise LineError(task.key[0], f"the key must be a choice's words, or its letter from A to {letters[-1].upper()}")


def _number(step: LessonStep, task: Task) -> NumberQuestion:
    within = readings(task.options.get("within", "0"))
    if not within or within[0] < 0:
        raise InputError("within must be a number, and not below 0")
    if task.key is None:
        return NumberQuestion(None, within[0])
    key = readings(_filled(task.key, step))
    if not key:
        raise LineError(task.key[0], f"the key must be a number, not {task.key[1][:60]!r}")
    return NumberQuestion(key[0], within[0])


def _write(_: LessonStep, task: Task) -> WriteQuestion:
    """Only a shipped model, so that marking never loads code."""
    return WriteQuestion(one_of("model", task.options.get("model", library.FIRST_MODEL), ARCHITECTURES))


def _filled(line: Line, step: LessonStep) -> str:
    number, text = line
    try:
        for fact in FACT.findall(text):
            require(fact, step)
        return " ".join(fill(text, step).split())
    except InputError as error:
        raise LineError(number, str(error)) from error
