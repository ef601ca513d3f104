"""How Tracker learns: from each scene as if it were new, and sometimes as if it were about strangers."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from entityscope.engine.dialogue.cast import OWN_CAST, SOMEONE_ELSE
from entityscope.engine.dialogue.renaming import gold_among, rename
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.words import THIRD, mention_type
from entityscope.engine.models.characters.lexicon import SCENES, Lexicon, count_cues
from entityscope.engine.models.rules.rules import Rules
from entityscope.engine.models.storage.vectors import WordVectors
from entityscope.engine.models.tracker.inputs import Inputs, read_scene, stack
from entityscope.engine.models.tracker.tracker import Tracker, TrackerConfig
from entityscope.engine.training.course import Course, Recipe
from entityscope.engine.training.fixed_cast import own_cast_of

TRACKER_RECIPE = Recipe(12, 4e-3, 0.05, scenes_per_step=4, anneal=True, clip=1.0, decoupled=True)
NO_MEMORY_WIDTH, NO_MEMORY_EPOCHS = 32, 20
"""The settings under which the network with neither memory nor recency did best on held-out training scenes."""
TWIN_WIDTH, TWIN_EPOCHS = 24, 12
"""The twin's best in `rebuild episodes`."""
DISGUISED = 0.25
"""The share of scenes shown with a cast of their own, or renamed, or both."""
KEYED_SCENES = 3
"""A character gets a learned key if training mentions them in this many scenes."""
_BUCKET_STEPS = 8
THIRD_WEIGHT = 2.0
_UNSCORED = -1


class Disguise(IntEnum):
    NONE = 0
    NO_CAST = 1
    RENAMED_WITH_NO_CAST = 2
    RENAMED = 3

    def put_on(self, scene: Scene) -> Scene:
        if self in (Disguise.RENAMED, Disguise.RENAMED_WITH_NO_CAST):
            scene = rename(scene, scene.cast, seed=0)
        if self in (Disguise.NO_CAST, Disguise.RENAMED_WITH_NO_CAST):
            scene = replace(scene, cast=OWN_CAST)
        return scene


class TrackerExample(NamedTuple):
    inputs: Inputs
    targets: Tensor
    """(mention,): the right slot"""
    weights: Tensor
    """(mention,): what each counts for in the loss"""


class TrackerCourse(Course):
    def __init__(self, config: TrackerConfig, recipe: Recipe, scenes: Sequence[Scene], vectors: WordVectors) -> None:
        counts = count_cues(scenes)
        keyed = [name for name, count in counts[SCENES].items() if count >= KEYED_SCENES and name != SCENES]
        self.network: Tracker = Tracker(config, counts, keyed, vectors, own_cast_of(scenes))
        self.recipe, self.vector_source = recipe, vectors.source
        self.departures = ("This model is ours, and not the paper's.",)
        self.examples: dict[tuple[int, Disguise], TrackerExample] = {}
        """They suit any of Tracker's settings, so runs on the same scenes may share them."""

    def steps(self, scenes: Sequence[Scene], chance: random.Random) -> list[list[Scene]]:
        """Scenes of like length go together, since a step takes as long as its longest."""
        order, size = chance.sample(list(scenes), len(scenes)), self.recipe.scenes_per_step
        for first in range(0, len(order), size * _BUCKET_STEPS):
            bucket = slice(first, first + size * _BUCKET_STEPS)
            order[bucket] = sorted(order[bucket], key=lambda scene: len(scene.tokens))
        steps = [order[first : first + size] for first in range(0, len(order), size)]
        return chance.sample(steps, len(steps))

    def losses(self, scenes: Sequence[Scene], final: bool) -> Iterator[Tensor]:
        drawn = torch.randint(1, len(Disguise), [len(scenes)])
        disguises = drawn.where(torch.rand(len(scenes)) < DISGUISED, Disguise.NONE).tolist()
        examples = [self._example(scene, Disguise(number)) for scene, number in zip(scenes, disguises, strict=True)]
        device = self.network.keys.weight.device
        scores = self.network(stack([example.inputs for example in examples], device)).scores
        targets = pad_sequence([example.targets for example in examples], batch_first=True, padding_value=_UNSCORED)
        weights = pad_sequence([example.weights for example in examples], batch_first=True).to(device)
        losses = cross_entropy(scores.mT, targets.to(device), ignore_index=_UNSCORED, reduction="none")
        yield (losses * weights).sum() / weights.sum().clamp(min=1)

    def _example(self, scene: Scene, disguise: Disguise) -> TrackerExample:
        if (id(scene), disguise) not in self.examples:
            self.examples[id(scene), disguise] = self._read(disguise.put_on(scene), self.network.lexicon.without(scene))
        return self.examples[id(scene), disguise]

    def _read(self, scene: Scene, lexicon: Lexicon) -> TrackerExample:
        inputs = read_scene(scene, lexicon, self.network.vectors, self.network.keyed, with_recency=True)
        slots, known = inputs.slots[0], lexicon[SCENES] if scene.cast.names else {}
        targets, weights = [], []
        for mention, slot in zip(scene.mentions, gold_among(scene, slots), strict=True):
            known_but_slotless = slot == SOMEONE_ELSE and mention.answer in known  # And so not "someone else".
            if slot is None or known_but_slotless:
                targets.append(_UNSCORED)
                weights.append(0.0)
            else:
                targets.append(slots.index(slot))
                weights.append(THIRD_WEIGHT if mention_type(scene.words(mention)) == THIRD else 1.0)
        return TrackerExample(inputs, torch.tensor(targets), torch.tensor(weights))


class RulesCourse(Course):
    """The rules only count words, so there are no epochs."""

    def __init__(self, scenes: Sequence[Scene]) -> None:
        self.network, self.recipe = Rules(count_cues(scenes), own_cast_of(scenes)), Recipe(0)
        self.departures = ("These rules are ours, and not the paper's.",)

    def losses(self, scenes: Sequence[Scene], final: bool) -> Iterator[Tensor]:
        return iter(())
