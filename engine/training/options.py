"""What a user can ask of `train`, and the course that follows from it."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.aina.paper import PaperNetwork
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.vectors import WordVectors
from entityscope.engine.models.tracker.tracker import TrackerConfig
from entityscope.engine.training.course import Course
from entityscope.engine.training.paper_course import PAPER_RECIPES, PaperCourse
from entityscope.engine.training.tracker_course import (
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

    def __post_init__(self) -> None:
        if self.architecture not in ARCHITECTURES:
            raise InputError(f"there is no model {self.architecture!r}; choose from {', '.join(ARCHITECTURES)}")
        for name, architectures in _APPLIES_TO.items():
            if getattr(self, name) and self.architecture not in architectures:
                raise InputError(f"{_flag(name)} applies to {' and '.join(architectures)} only")
        for name, least in (("seed", 0), ("epochs", 1), ("folds", 2)):
            if (value := getattr(self, name)) is not None and not least <= value < 2**32:
                raise InputError(f"{_flag(name)} must be at least {least} and below 2^32")

    @property
    def command(self) -> str:
        words = ["entityscope", "train", self.architecture]
        for option in fields(self)[1:]:
            value = getattr(self, option.name)
            if value is True:
                words.append(_flag(option.name))
            elif value is not None and value is not False:
                words += [_flag(option.name), value.name if isinstance(value, Path) else str(value)]
        return shlex.join(words)

    def course(self, scenes: Sequence[Scene], vectors: WordVectors) -> Course:
        architecture = ARCHITECTURES[self.architecture]
        if self.architecture == "tracker":
            tracker = TrackerConfig(word_dim=vectors.codes.shape[1])
            tracker = replace(tracker, memory=False, width=TWIN_WIDTH) if self.no_memory else tracker
            epochs = self.epochs or (TWIN_EPOCHS if self.no_memory else TRACKER_RECIPE.epochs)
            return TrackerCourse(tracker, replace(TRACKER_RECIPE, epochs=epochs), scenes, vectors)
        if not issubclass(architecture, PaperNetwork):
            return RulesCourse(scenes)
        config, recipe = PAPER_RECIPES[self.architecture]
        config = replace(
            config,
            word_dim=vectors.codes.shape[1],
            separate_matrices=self.separate_matrices,
            dot_product=self.dot_product,
            relu=not self.no_relu,
            updates_at_mentions=self.updates_at_mentions,
        )
        epochs = self.epochs or recipe.epochs
        final = 0 if self.updates_at_mentions else min(recipe.final_epochs, -(-epochs // 10))
        return PaperCourse(architecture, config, replace(recipe, epochs=epochs, final_epochs=final), scenes, vectors)


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
