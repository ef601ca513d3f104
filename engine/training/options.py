"""What a user can ask of `train`, and the course that follows from it."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from math import ceil
from pathlib import Path

from entityscope.engine.dialogue.corpora.splits import data_folder
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.aina.paper import PaperNetwork
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.vectors import WordVectors
from entityscope.engine.models.tracker.tracker import TrackerConfig
from entityscope.engine.training.course import Course
from entityscope.engine.training.paper_course import PAPER_RECIPES, PaperCourse
from entityscope.engine.training.reader.course import READER_RECIPE, ReaderCourse
from entityscope.engine.training.reader.pretrained import ENCODER
from entityscope.engine.training.tracker_course import (
    NO_MEMORY_EPOCHS,
    NO_MEMORY_WIDTH,
    TRACKER_RECIPE,
    TWIN_EPOCHS,
    TWIN_WIDTH,
    RulesCourse,
    TrackerCourse,
)

_APPLIES_TO = {
    "separate_matrices": ("entlib", "entnet"),
    "dot_product": ("entlib", "entnet"),
    "no_relu": ("entlib", "entnet"),
    "updates_at_mentions": ("entnet",),
    "no_memory": ("tracker",),
    "recency": ("tracker",),
    "encoder": ("reader",),
    "folds": ("bilstm", "entlib", "entnet", "tracker", "rules"),
    "vectors": ("bilstm", "entlib", "entnet", "tracker", "rules"),
}


@dataclass(frozen=True)
class Options:
    """Each field but the first is the flag of the same name."""

    architecture: str
    seed: int = 0
    epochs: int | None = None
    folds: int | None = None
    vectors: Path | None = None
    separate_matrices: bool = False
    dot_product: bool = False
    no_relu: bool = False
    updates_at_mentions: bool = False
    no_memory: bool = False
    recency: bool = False
    by_episode: bool = False
    encoder: str | None = None
    data: Path | None = None
    """Where a course finds any corpora beside the training split. The command on a card leaves it out."""

    def __post_init__(self) -> None:
        if self.architecture not in ARCHITECTURES:
            raise InputError(f"there is no model {self.architecture!r}; choose from {', '.join(ARCHITECTURES)}")
        for name, architectures in _APPLIES_TO.items():
            if getattr(self, name) and self.architecture not in architectures:
                raise InputError(f"{_flag(name)} applies to {' and '.join(architectures)} only")
        for name, least in (("seed", 0), ("epochs", 1), ("folds", 2)):
            if (value := getattr(self, name)) is not None and not least <= value < 2**32:
                raise InputError(f"{_flag(name)} must be at least {least} and below 2^32")
        if self.recency and self.no_memory:
            raise InputError("--recency puts plain features in the memory's place, and --no-memory nothing; give one")
        if self.by_episode and self.folds is None:
            raise InputError("--by-episode says how folds are made, so it needs --folds")

    @property
    def command(self) -> str:
        words = ["entityscope", "train", self.architecture]
        for option in fields(self)[1:-1]:
            value = getattr(self, option.name)
            if value is True:
                words.append(_flag(option.name))
            elif value is not None and value is not False:
                words += [_flag(option.name), value.name if isinstance(value, Path) else str(value)]
        return shlex.join(words)

    def course(self, scenes: Sequence[Scene], vectors: WordVectors) -> Course:
        if self.architecture not in COURSES:
            raise InputError(f"{self.architecture} has no training course; these have: {', '.join(COURSES)}")
        return COURSES[self.architecture](self, scenes, vectors)


def _paper_course(options: Options, scenes: Sequence[Scene], vectors: WordVectors) -> Course:
    architecture = ARCHITECTURES[options.architecture]
    assert issubclass(architecture, PaperNetwork)
    config, recipe = PAPER_RECIPES[options.architecture]
    config = replace(
        config,
        word_dim=vectors.codes.shape[1],
        separate_matrices=options.separate_matrices,
        dot_product=options.dot_product,
        relu=not options.no_relu,
        updates_at_mentions=options.updates_at_mentions,
    )
    epochs = options.epochs or recipe.epochs
    final = 0 if options.updates_at_mentions else min(recipe.final_epochs, ceil(epochs / 10))
    return PaperCourse(architecture, config, replace(recipe, epochs=epochs, final_epochs=final), scenes, vectors)


def _tracker_course(options: Options, scenes: Sequence[Scene], vectors: WordVectors) -> Course:
    config, epochs = TrackerConfig(word_dim=vectors.codes.shape[1]), TRACKER_RECIPE.epochs
    if options.recency:
        config, epochs = replace(config, memory=False, recency=True, width=TWIN_WIDTH), TWIN_EPOCHS
    elif options.no_memory:
        config, epochs = replace(config, memory=False, width=NO_MEMORY_WIDTH), NO_MEMORY_EPOCHS
    return TrackerCourse(config, replace(TRACKER_RECIPE, epochs=options.epochs or epochs), scenes, vectors)


def _reader_course(options: Options, scenes: Sequence[Scene], vectors: WordVectors) -> Course:
    recipe = replace(READER_RECIPE, epochs=options.epochs or READER_RECIPE.epochs)
    return ReaderCourse(options.encoder or ENCODER, recipe, scenes, data_folder(options.data))


COURSES: dict[str, Callable[[Options, Sequence[Scene], WordVectors], Course]] = {
    **dict.fromkeys(PAPER_RECIPES, _paper_course),
    "tracker": _tracker_course,
    "reader": _reader_course,
    "rules": lambda options, scenes, vectors: RulesCourse(scenes),
}
"""A line for each family that `train` can train."""


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
