"""What a user can ask of `train`, and the course that follows from it."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import Field, dataclass, fields, replace
from math import ceil
from pathlib import Path
from typing import Literal, TypeVar

from entityscope.engine.dialogue.corpora.splits import data_folder
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.aina.encoder import PaperConfig
from entityscope.engine.models.aina.paper import PaperNetwork
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.checkpoint import checkpoint_folder
from entityscope.engine.models.storage.vectors import WordVectors
from entityscope.engine.models.tracker.tracker import TrackerConfig
from entityscope.engine.training.course import Course, Recipe
from entityscope.engine.training.fixed_cast import with_fixed_cast
from entityscope.engine.training.paper_course import PAPER_RECIPES, PaperCourse
from entityscope.engine.training.reader.course import READER_RECIPE, ReaderCourse
from entityscope.engine.training.reader.pretrained import ENCODER, from_a_reader, from_an_encoder
from entityscope.engine.training.reader.tuning import TUNING_RECIPE, TuningCourse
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
    "start": ("reader",),
    "vectors": ("bilstm", "entlib", "entnet", "tracker", "rules"),
    "learning_rate": ("bilstm", "entlib", "entnet", "tracker", "reader"),
    "weight_decay": ("bilstm", "entlib", "entnet", "tracker", "reader"),
    "dropout_in": ("bilstm", "entlib", "entnet"),
    "dropout_out": ("bilstm", "entlib", "entnet"),
    "penalise": ("bilstm", "entlib", "entnet"),
}
_NEED_TRAIN = ("dev", "cast")
_BOUNDS = {
    "seed": (0, 2**32),
    "epochs": (1, 2**32),
    "folds": (2, 2**32),
    "learning_rate": (1e-9, 1),
    "weight_decay": (0, 1),
    "dropout_in": (0, 1),
    "dropout_out": (0, 1),
}
"""The least that each may be, and what it must stay below."""
FEWEST_STEPS = 15
"""To an epoch. The paper's 20 or 25 scenes a step would leave a small corpus hardly any."""
T = TypeVar("T", Recipe, PaperConfig)


@dataclass(frozen=True)
class Options:
    """Each field but the first is the flag of the same name, and `start` is `--from`."""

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
    learning_rate: float | None = None
    weight_decay: float | None = None
    dropout_in: float | None = None
    dropout_out: float | None = None
    penalise: Literal["yes", "no"] | None = None
    start: str | None = None
    train: Path | None = None
    dev: Path | None = None
    cast: str | None = None
    data: Path | None = None
    """Where a course finds any corpora beside the training split. The command on a card leaves it out."""

    def __post_init__(self) -> None:
        if self.architecture not in ARCHITECTURES:
            raise InputError(f"there is no model {self.architecture!r}; choose from {', '.join(ARCHITECTURES)}")
        for name, architectures in _APPLIES_TO.items():
            if self._is_given(name) and self.architecture not in architectures:
                raise InputError(f"{_flag(name)} applies to {' and '.join(architectures)} only")
        for name, (least, limit) in _BOUNDS.items():
            if self._is_given(name) and not least <= getattr(self, name) < limit:
                raise InputError(f"{_flag(name)} must be at least {least} and below {limit:,}")
        if self.recency and self.no_memory:
            raise InputError("--recency puts plain features in the memory's place, and --no-memory nothing; give one")
        for name in _NEED_TRAIN:
            if self._is_given(name) and self.train is None:
                raise InputError(f"{_flag(name)} goes with --train, which names the file or folder to learn from")
        if self.encoder and (self.train or self.start):
            raise InputError(
                "--train and --from go on from a Reader, which has its encoder already; leave out --encoder"
            )
        if self.by_episode and self.folds is None:
            raise InputError("--by-episode says how folds are made, so it needs --folds")

    def _is_given(self, name: str) -> bool:
        value = getattr(self, name)
        return value is not None and value is not False

    def over(self, defaults: T, *names: str) -> T:
        """The defaults, with any of these options that were given in their place."""
        return replace(defaults, **{name: getattr(self, name) for name in names if self._is_given(name)})

    def recipe(self, defaults: Recipe) -> Recipe:
        return self.over(defaults, "epochs", "learning_rate", "weight_decay")

    @property
    def command(self) -> str:
        """For a card, which may be shared, and so names files without their folders."""
        shareable = replace(self, start=self.start and Path(self.start).absolute().name)
        return shareable._spelled(fields(self)[1:-1], lambda path: path.absolute().name)

    @property
    def command_to_type(self) -> str:
        return self._spelled(fields(self)[1:], str)

    def _spelled(self, options: Sequence[Field[object]], spell: Callable[[Path], str]) -> str:
        words = ["entityscope", "train", self.architecture]
        for option in options:
            value = getattr(self, option.name)
            if value is True:
                words.append(_flag(option.name))
            elif self._is_given(option.name):
                words += [_flag(option.name), spell(value) if isinstance(value, Path) else str(value)]
        return shlex.join(words)

    @property
    def fine_tunes(self) -> bool:
        return self.architecture == "reader" and self.train is not None

    @property
    def start_folder(self) -> Path:
        """Of the Reader that training goes on from."""
        return checkpoint_folder(self.start or "reader")

    def taught(self, scenes: Sequence[Scene]) -> list[Scene]:
        """The scenes as the course takes them. Every model but Reader learns one cast, by name."""
        return list(scenes) if self.architecture == "reader" else with_fixed_cast(scenes)

    def course(self, scenes: Sequence[Scene], vectors: WordVectors) -> Course:
        if self.architecture not in COURSES:
            raise InputError(f"{self.architecture} has no training course; these have: {', '.join(COURSES)}")
        return COURSES[self.architecture](self, scenes, vectors)


def _paper_course(options: Options, scenes: Sequence[Scene], vectors: WordVectors) -> Course:
    architecture = ARCHITECTURES[options.architecture]
    assert issubclass(architecture, PaperNetwork)
    config, recipe = PAPER_RECIPES[options.architecture]
    config = replace(
        options.over(config, "dropout_in", "dropout_out"),
        word_dim=vectors.codes.shape[1],
        separate_matrices=options.separate_matrices,
        dot_product=options.dot_product,
        relu=not options.no_relu,
        updates_at_mentions=options.updates_at_mentions,
    )
    recipe = options.recipe(recipe)
    if options.penalise:
        recipe = replace(recipe, penalise_frequent=options.penalise == "yes")
    if options.train:
        recipe = replace(recipe, scenes_per_step=min(recipe.scenes_per_step, ceil(len(scenes) / FEWEST_STEPS)))
    final = 0 if options.updates_at_mentions else min(recipe.final_epochs, ceil(recipe.epochs / 10))
    return PaperCourse(architecture, config, replace(recipe, final_epochs=final), scenes, vectors)


def _tracker_course(options: Options, scenes: Sequence[Scene], vectors: WordVectors) -> Course:
    config, epochs = TrackerConfig(word_dim=vectors.codes.shape[1]), TRACKER_RECIPE.epochs
    if options.recency:
        config, epochs = replace(config, memory=False, recency=True, width=TWIN_WIDTH), TWIN_EPOCHS
    elif options.no_memory:
        config, epochs = replace(config, memory=False, width=NO_MEMORY_WIDTH), NO_MEMORY_EPOCHS
    return TrackerCourse(config, options.recipe(replace(TRACKER_RECIPE, epochs=epochs)), scenes, vectors)


def _reader_course(options: Options, scenes: Sequence[Scene], vectors: WordVectors) -> Course:
    if options.fine_tunes:
        return TuningCourse(*from_a_reader(options.start_folder), options.recipe(TUNING_RECIPE), scenes)
    start = from_a_reader(options.start_folder) if options.start else from_an_encoder(options.encoder or ENCODER)
    return ReaderCourse(*start, options.recipe(READER_RECIPE), scenes, data_folder(options.data))


COURSES: dict[str, Callable[[Options, Sequence[Scene], WordVectors], Course]] = {
    **dict.fromkeys(PAPER_RECIPES, _paper_course),
    "tracker": _tracker_course,
    "reader": _reader_course,
    "rules": lambda options, scenes, vectors: RulesCourse(scenes),
}
"""A line for each family that `train` can train."""


def _flag(name: str) -> str:
    return "--from" if name == "start" else "--" + name.replace("_", "-")
