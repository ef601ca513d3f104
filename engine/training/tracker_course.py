"""How Tracker learns: from each scene as if it were new, and sometimes as if it were about strangers."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from entityscope.engine.dialogue.cast import OWN_CAST, SOMEONE_ELSE
from entityscope.engine.dialogue.renaming import gold_among, rename
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.words import THIRD, mention_type
from entityscope.engine.models.rules.rules import Rules
from entityscope.engine.models.storage.vectors import WordVectors
from entityscope.engine.models.tracker.inputs import Inputs, read_scene, stack
from entityscope.engine.models.tracker.lexicon import SCENES, count_cues
from entityscope.engine.models.tracker.tracker import Tracker, TrackerConfig
from entityscope.engine.training.course import Course, Recipe

TRACKER_RECIPE = Recipe(12, 4e-3, 0.05, scenes_per_step=4, anneal=True, clip=1.0, decoupled=True)
TWIN_WIDTH, TWIN_EPOCHS = 32, 20
"""Of the settings tried on both, those under which the twin without memory did best on the third person."""
DISGUISED = 0.25
"""The share of scenes shown with a cast of their own, or renamed, or both."""
KEYED_SCENES = 3
"""A character gets a learned key if training mentions them in this many scenes."""
_BUCKET_STEPS = 8
THIRD_WEIGHT = 2.0


class TrackerCourse(Course):
    def __init__(self, config: TrackerConfig, recipe: Recipe, scenes: Sequence[Scene], vectors: WordVectors) -> None:
        counts = count_cues(scenes)
        keyed = [name for name, count in counts[SCENES].items() if count >= KEYED_SCENES and name != SCENES]
        self.network: Tracker = Tracker(config, counts, keyed, vectors)
        self.recipe, self.vector_source = recipe, vectors.source
        self.departures = ("This model is ours, and not the paper's.",)
        self.examples: dict[tuple[int, int], tuple[Inputs, Tensor]] = {}

    def steps(self, scenes: Sequence[Scene], chance: random.Random) -> list[list[Scene]]:
        """Scenes of like length go together, since a step takes as long as its longest."""
        order, size = chance.sample(list(scenes), len(scenes)), self.recipe.scenes_per_step
        for first in range(0, len(order), size * _BUCKET_STEPS):
            bucket = slice(first, first + size * _BUCKET_STEPS)
            order[bucket] = sorted(order[bucket], key=lambda scene: len(scene.tokens))
        steps = [order[first : first + size] for first in range(0, len(order), size)]
        return chance.sample(steps, len(steps))

    def losses(self, scenes: Sequence[Scene], final: bool) -> Iterator[Tensor]:
        disguises = torch.randint(1, 4, [len(scenes)]) * (torch.rand(len(scenes)) < DISGUISED)
        examples = [self._example(*pair) for pair in zip(scenes, disguises.tolist(), strict=True)]
        scores = self.network(stack([inputs for inputs, _ in examples], self.network.keys.weight.device)).scores
        targets = pad_sequence([targets for _, targets in examples], batch_first=True, padding_value=-1)
        losses = cross_entropy(scores.mT, targets.to(scores.device), ignore_index=-1, reduction="none")
        third = [torch.tensor([mention_type(s.words(m)) == THIRD for m in s.mentions]) for s in scenes]
        weights = (1 + (THIRD_WEIGHT - 1) * pad_sequence(third, batch_first=True)) * (targets >= 0)
        yield (losses * weights.to(losses)).sum() / weights.sum().clamp(min=1)

    def _example(self, scene: Scene, disguise: int) -> tuple[Inputs, Tensor]:
        if (id(scene), disguise) not in self.examples:
            cast = OWN_CAST if disguise < 3 else scene.cast
            shown = scene if not disguise else replace(scene, cast=cast) if disguise == 1 else rename(scene, cast, 0)
            network = self.network
            inputs = read_scene(shown, network.lexicon.without(scene), network.vectors, network.keyed)
            slots = inputs.slots[0]
            known = network.lexicon.without(scene)[SCENES] if shown.cast.names else {}
            targets = [  # A known character who got no slot is not "someone else".
                -1 if name is None or (name == SOMEONE_ELSE and mention.answer in known) else slots.index(name)
                for name, mention in zip(gold_among(shown, slots), shown.mentions, strict=True)
            ]
            self.examples[id(scene), disguise] = inputs, torch.tensor(targets)
        return self.examples[id(scene), disguise]


class RulesCourse(Course):
    """The rules only count words, so there are no epochs."""

    def __init__(self, scenes: Sequence[Scene]) -> None:
        self.network, self.recipe = Rules(count_cues(scenes)), Recipe(0)
        self.departures = ("These rules are ours, and not the paper's.",)

    def losses(self, scenes: Sequence[Scene], final: bool) -> Iterator[Tensor]:
        return iter(())
