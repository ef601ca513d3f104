"""What every architecture offers to the rest of the engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Protocol, Self, TypeVar

from torch import Tensor, nn

from entityscope.engine.dialogue.cast import Cast, counted_cast
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.models.anatomy import Diagram, Equation
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.trace import Floats, Trace

Json = dict[str, Any]
T = TypeVar("T")


class Compute(Protocol):
    """Runs a job on the network, on its device."""

    def __call__(self, job: Callable[["Network"], T]) -> T: ...


class Network(nn.Module, ABC):
    label: ClassVar[str]
    """The name on the page. A model that is not the paper's says so here."""
    summary: ClassVar[str]
    diagram: ClassVar[Diagram] = ()
    equations: ClassVar[tuple[Equation, ...]] = ()
    own_cast: Cast | None = None
    """The fixed cast of the user's corpus that it was trained on, if it was."""

    @property
    def open_cast(self) -> bool:
        """Whether it can answer with someone whom it was not trained on."""
        return False

    @property
    def has_memory(self) -> bool:
        return False

    @property
    def has_heads(self) -> bool:
        """Whether its attention heads can be switched off."""
        return False

    @property
    def has_finder(self) -> bool:
        """Whether it finds mentions itself."""
        return False

    @property
    def follows_texts(self) -> bool:
        """Whether it keeps its people from one scene of a text to the next."""
        return False

    @abstractmethod
    def trace(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        """One trace a scene, whatever else is in the batch. Only the intervention's memory part is left to do.

        One that finds its own mentions does so here, for a scene that has only the spotter's.
        """

    def follow(
        self, text: Sequence[Scene], intervention: Intervention, bookmark: object, compute: Compute
    ) -> Iterator[Trace]:
        """One trace a scene, each as soon as it is read. A network that follows no texts reads each alone."""
        for scene in text:
            yield from compute(partial(type(self).trace, scenes=[scene], intervention=intervention.in_scene(scene)))

    def find_mentions(self, scene: Scene) -> tuple[Mention, ...]:
        """A model that cannot find mentions keeps the spotter's."""
        return scene.mentions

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

    def with_own_cast(self, scene: Scene) -> Scene:
        """What it has learned is about its own cast, so it reads every scene with that."""
        return scene if self.own_cast is None else replace(scene, cast=self.own_cast)

    def cast_table(self) -> Json:
        """For `describe`."""
        cast = self.own_cast
        return {} if cast is None else {"cast": dict(zip(cast.names, cast.counts, strict=True))}


def stored_cast(tables: Json) -> Cast | None:
    """The inverse of `cast_table`."""
    return counted_cast(tables["cast"]) if "cast" in tables else None


def array(tensor: Tensor) -> Floats:
    return tensor.detach().cpu().numpy()
