"""What every architecture offers to the rest of the engine."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Self

from torch import Tensor, nn

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.anatomy import Diagram, Equation
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.trace import Floats, Trace

Json = dict[str, Any]


class Network(nn.Module, ABC):
    label: ClassVar[str]
    """The name on the page. A model that is not the paper's says so here."""
    summary: ClassVar[str]
    diagram: ClassVar[Diagram] = ()
    equations: ClassVar[tuple[Equation, ...]] = ()

    @property
    def open_cast(self) -> bool:
        """Whether it can answer with someone whom it was not trained on."""
        return False

    @property
    def has_memory(self) -> bool:
        return False

    @abstractmethod
    def trace(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        """One trace a scene, whatever else is in the batch. Only the intervention's memory part is left to do."""

    def find_mentions(self, scene: Scene) -> Scene:
        """A model that cannot find mentions keeps the spotter's."""
        return scene

    def entity_vectors(self) -> dict[str, Floats]:
        """What it has learned about each character, apart from any scene."""
        return {}

    def word_vectors(self, words: Sequence[str]) -> dict[str, Floats]:
        """For those of the lower-cased words that it knows. A model that uses no vectors gives none."""
        return {}


class Storable(nn.Module, ABC):
    """A network that a checkpoint can hold."""

    @abstractmethod
    def describe(self) -> tuple[Json, Json]:
        """The configuration, and the tables (a vocabulary, counts) that are needed beside the tensors."""

    def frozen_tensors(self) -> dict[str, Tensor]:
        """Those to store that are not learned and stay on the CPU."""
        return {}

    @classmethod
    @abstractmethod
    def restore(cls, config: Json, tables: Json, tensors: dict[str, Tensor]) -> Self:
        """The inverse of `describe`. It takes the frozen tensors out, and is then ready to load the rest."""


class StoredNetwork(Network, Storable):
    """A network for dialogue that has a checkpoint of its own, as an ensemble has not."""


def array(tensor: Tensor) -> Floats:
    return tensor.detach().cpu().numpy()
