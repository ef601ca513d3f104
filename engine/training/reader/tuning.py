"""Fine-tuning a trained Reader on a user's corpus, which may be small, and only partly labelled."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.network import Json, StoredNetwork
from entityscope.engine.models.reader.clues import read_clues
from entityscope.engine.models.reader.finder import OUTSIDE, tags_of
from entityscope.engine.models.reader.known import known_people
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.models.storage.checkpoint import load_weights, read_card
from entityscope.engine.training.course import Course, Recipe
from entityscope.engine.training.reader import spans
from entityscope.engine.training.reader.chains import with_people
from entityscope.engine.training.reader.course import MENTIONS_A_STEP, OWN_ANSWERS, cut, finding_loss, in_steps
from entityscope.engine.training.reader.teacher import Example, Teacher

TUNING_RECIPE = Recipe(5, 5e-4, 0.02, anneal=True, clip=1.0, decoupled=True, warm_up=0.5)
ENCODER_SHARE = 0.08
"""Of the learning rate, as in Reader's first training."""


class TuningCourse(Course):
    def __init__(self, start: Path, recipe: Recipe, scenes: Sequence[Scene]) -> None:
        if not start.is_dir():
            raise InputError(f"{start}: --from takes reader, or the folder of a Reader checkpoint")
        self.start_card = read_card(start, ["reader"])
        self.network: Reader = load_weights(start, self.start_card, Reader).eval()
        self.network.encoder.transformer.get_input_embeddings().requires_grad_(False)
        self.recipe, self.vector_source = recipe, self.start_card.get("vectors")
        self.departures = (
            "This model is ours, and not the paper's.",
            "Its probabilities were calibrated before it was fine-tuned, and not again.",
        )
        chance = random.Random(0)
        parts = (part for scene in scenes for part in cut(with_people(scene) if scene.chained else scene, chance))
        self.parts = [part for part in parts if any(mention.gold for mention in part.mentions)]
        self.tags = {part.key: self._tags(part) for part in self.parts}

    @torch.no_grad()
    def _tags(self, scene: Scene) -> list[int]:
        """The marked mentions and, since a corpus seldom marks them all, whichever others Reader found at the start."""
        marked = tags_of(spans.without_clitics(spans.side_by_side(scene)))
        found = tags_of(self.network.find_mentions(scene))
        return [own if tag == OUTSIDE else tag for tag, own in zip(marked, found, strict=True)]

    def parameter_groups(self) -> list[Json]:
        pretrained = [weight for weight in self.network.encoder.parameters() if weight.requires_grad]
        rest = nn.ModuleList([self.network.finder, self.network.resolver])
        gentle = ENCODER_SHARE * self.recipe.learning_rate
        return [{"params": pretrained, "lr": gentle, "fused": True}, {"params": list(rest.parameters())}]

    def steps(self, scenes: Sequence[Scene], chance: random.Random) -> list[list[Scene]]:
        return in_steps(chance.sample(self.parts, len(self.parts)))

    def losses(self, scenes: Sequence[Scene], final: bool) -> Iterator[Tensor]:
        reader = self.network
        for scene in scenes:
            example = Example(scene, reader.encoder(scene), read_clues(scene), known_people(scene, reader.lexicon))
            teacher = Teacher(scene, example.known, OWN_ANSWERS)
            resolving = teacher.loss(example.run(reader.resolver, teacher), members_known=not scene.chained)
            finding = finding_loss(reader.finder(scene, example.encoded.tokens), self.tags[scene.key])
            yield (resolving + finding) / MENTIONS_A_STEP

    def finish(self) -> tuple[Json, dict[str, StoredNetwork]]:
        """The card keeps the credits of all that the first Reader was made from."""
        kept = ("weights_sha256", "command", "data", "other_data", "encoder", "tuned_from")
        return {"tuned_from": {name: self.start_card[name] for name in kept if name in self.start_card}}, {}
