"""The paper's training: the appendix's settings, and negative log-likelihood."""

from collections import Counter
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.aina.encoder import PaperConfig
from entityscope.engine.models.aina.entlib import EntLib
from entityscope.engine.models.aina.entnet import EntNet
from entityscope.engine.models.aina.paper import PaperNetwork
from entityscope.engine.models.model import batches
from entityscope.engine.models.storage.vectors import SHARED_SOURCE, WordVectors
from entityscope.engine.training.course import Course, Recipe
from entityscope.engine.training.fixed_cast import own_cast_of

PAPER_RECIPES = {
    "bilstm": (PaperConfig(dropout_in=0.2), Recipe(20, 0.008, 1.8e-6)),
    "entlib": (
        PaperConfig(dropout_in=0.2, dropout_out=0.02),
        Recipe(36, 0.0011, 4.3e-6, 20, penalise_frequent=True),
    ),
    "entnet": (
        PaperConfig(dropout_out=0.08),
        Recipe(36, 0.0014, 1e-5, 20, penalise_frequent=True, final_epochs=4),
    ),
}
_PART_TOKENS = {"cpu": 1_500, "mps": 1_500, "cuda": 25_000}
_EVERY_TOKEN_CUDA_BYTES = 2_000_000
"""What EntNet's backward pass keeps for one token."""


class PaperCourse(Course):
    def __init__(
        self,
        architecture: type[PaperNetwork],
        config: PaperConfig,
        recipe: Recipe,
        scenes: Sequence[Scene],
        vectors: WordVectors,
    ) -> None:
        vocabulary = sorted({token.lower() for scene in scenes for token in scene.tokens})
        self.network: PaperNetwork = architecture(config, vocabulary, vectors, own_cast_of(scenes))
        self.recipe, self.vector_source = recipe, vectors.source
        counts = Counter(mention.answer for scene in scenes for mention in scene.mentions)
        frequency = torch.tensor([max(counts[name], 1) for name in self.network.cast.names])
        self.weights = frequency**-0.5 if recipe.penalise_frequent else torch.ones(len(frequency))
        self.departures = tuple(self._departures())

    def _departures(self) -> Iterator[str]:
        if self.vector_source == SHARED_SOURCE:
            yield "Word vectors come from MiniLM, not from Google News."
        yield "Words are lower-cased, and scenes are read whole, not in chunks of 750 tokens."
        if isinstance(self.network, EntLib):
            yield f"{self.recipe.epochs} epochs of {self.recipe.scenes_per_step} scenes a step, not 80 of 25."
            if self.network.own_cast and self.network.config.relu:
                yield "In training, the gradient of an answer passes the gate's ReLU as if it were not there."
        if isinstance(self.network, EntNet):
            yield "Values begin as the keys at unit length, not as the raw keys."
            if not self.network.config.updates_at_mentions:
                yield "The memory is updated at mentions only until the final epochs, and at every token from then on."

    def losses(self, scenes: Sequence[Scene], final: bool) -> Iterator[Tensor]:
        network, device = self.network, self.network.entities.device
        weights = self.weights.to(device)
        total = self.weights[[entity for entity in self._targets(scenes) if entity >= 0]].sum()
        budget = _PART_TOKENS[device.type]
        if device.type == "cuda" and isinstance(network, EntNet):
            budget = min(budget, torch.cuda.get_device_properties(device).total_memory // _EVERY_TOKEN_CUDA_BYTES)
        for part in batches(sorted(scenes, key=lambda scene: len(scene.tokens)), budget):
            if isinstance(network, EntNet) and (network.config.updates_at_mentions or not final):
                scores = network.mentions_only(part)
            else:
                scores = network(part)
            targets = torch.tensor(self._targets(part), device=device)
            yield cross_entropy(scores, targets, weights, ignore_index=-1, reduction="sum") / total  # Eq. 6

    def _targets(self, scenes: Sequence[Scene]) -> list[int]:
        """Each mention's entity, or -1 where it has none to learn from."""
        ids = self.network.cast.ids
        return [ids.get(mention.answer or "", -1) for scene in scenes for mention in scene.mentions]
