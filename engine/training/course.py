"""What the training loop needs to know about one kind of model."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from torch import Tensor, nn

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.network import Json, StoredNetwork


@dataclass(frozen=True)
class Recipe:
    epochs: int
    learning_rate: float = 0.0
    weight_decay: float = 0.0
    scenes_per_step: int = 25
    penalise_frequent: bool = False
    """Divide an entity's loss by the square root of its frequency."""
    final_epochs: int = 0
    """How many of the last epochs are done the slow way, where there is a quicker one."""
    anneal: bool = False
    """Let the learning rate fall to zero along half a cosine."""
    clip: float | None = None
    decoupled: bool = False
    """Weight decay as in AdamW."""
    warm_up: float = 0.0
    """Epochs over which an annealed learning rate first rises from zero."""


class Course(ABC):
    """A new network and the losses by which it learns from the training scenes."""

    network: StoredNetwork
    recipe: Recipe
    vector_source: str | None = None
    departures: tuple[str, ...] = ()

    @property
    def learner(self) -> nn.Module:
        """All that is trained: the network, and anything that learns beside it."""
        return self.network

    def parameter_groups(self) -> list[Json]:
        """For the optimiser. A group may have a learning rate of its own."""
        return [{"params": list(self.learner.parameters())}]

    def finish(self, dev: Sequence[Scene]) -> tuple[Json, dict[str, StoredNetwork]]:
        """After the last epoch: more facts for the card, and any networks to save beside this one, by folder.

        The `dev` scenes will be scored, so they may fit only what changes no answer.
        """
        return {}, {}

    def steps(self, scenes: Sequence[Scene], chance: random.Random) -> list[list[Scene]]:
        """One epoch's scenes, a list for each step."""
        order, size = chance.sample(list(scenes), len(scenes)), self.recipe.scenes_per_step
        return [order[first : first + size] for first in range(0, len(order), size)]

    @abstractmethod
    def losses(self, scenes: Sequence[Scene], final: bool) -> Iterator[Tensor]:
        """The mean loss of one step's scenes, in parts small enough to differentiate one at a time."""
