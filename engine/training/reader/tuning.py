"""Fine-tuning a trained Reader on a user's corpus, which may be small, and only partly labelled."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from torch import Tensor

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.tags import OUTSIDE, capitals, tags_of
from entityscope.engine.models.network import Json, StoredNetwork
from entityscope.engine.models.reader.clues import read_clues
from entityscope.engine.models.reader.known import known_people
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.training.course import Course, Recipe
from entityscope.engine.training.reader import course, spans
from entityscope.engine.training.reader.calibration import HeldOut, fit_temperature
from entityscope.engine.training.reader.chains import with_people
from entityscope.engine.training.reader.teacher import ReaderExample, Teacher

TUNING_RECIPE = Recipe(5, 5e-4, 0.02, anneal=True, clip=1.0, decoupled=True, warm_up=0.5)
STEP_TOKENS = 330


class TuningCourse(Course):
    def __init__(self, start: Reader, origin: Json, recipe: Recipe, scenes: Sequence[Scene]) -> None:
        self.network: Reader = start.eval()
        self.network.encoder.transformer.get_input_embeddings().requires_grad_(False)
        self.recipe, self.origin, self.vector_source = recipe, origin, origin["encoder"]["name"]
        self.departures = ("This model is ours, and not the paper's.",)
        chance = random.Random(0)
        scenes = [with_people(scene) if scene.chained else scene for scene in scenes]
        parts = (part for scene in scenes for part in course.cut(scene, chance))
        self.parts = [part for part in parts if any(mention.gold for mention in part.mentions)]
        self.tags = {part.key: self._tags(part) for part in self.parts}

    @torch.no_grad()
    def _tags(self, scene: Scene) -> list[int]:
        """The marked mentions and, since a corpus seldom marks them all, whichever others Reader found at the start."""
        marked = tags_of(spans.without_clitics(spans.side_by_side(scene)))
        found = tags_of(replace(scene, mentions=self.network.find_mentions(scene)))
        return [own if tag == OUTSIDE else tag for tag, own in zip(marked, found, strict=True)]

    def parameter_groups(self) -> list[Json]:
        return course.parameter_groups(self.network, self.recipe)

    def steps(self, scenes: Sequence[Scene], chance: random.Random) -> list[list[Scene]]:
        return course.in_steps(chance.sample(self.parts, len(self.parts)), STEP_TOKENS)

    def losses(self, scenes: Sequence[Scene], final: bool) -> Iterator[Tensor]:
        reader = self.network
        for scene in scenes:
            states = reader.states_in_torch(scene)
            example = ReaderExample(scene, states, read_clues(scene), known_people(scene, reader.lexicon))
            teacher = Teacher(scene, example.known, course.OWN_ANSWERS)
            resolving = teacher.loss(example.run(reader, teacher), members_known=not scene.chained)
            tag_scores = reader.in_torch().tags(states.tokens, capitals(scene))
            yield resolving / course.MENTIONS_A_STEP + course.finding_loss(tag_scores, self.tags[scene.key])

    @torch.no_grad()
    def finish(self, dev: Sequence[Scene]) -> tuple[Json, dict[str, StoredNetwork]]:
        """Its scores have grown surer with training, so the temperature that it came with no longer fits."""
        reader = self.network.eval()
        scenes = (with_people(scene) if scene.chained else scene for scene in dev)
        error = fit_temperature(reader, [HeldOut(scene, reader.states(scene), reader.lexicon) for scene in scenes])
        return {"tuned_from": self.origin["tuned_from"], "readers_calibration_error": error}, {}
