"""What the paper's three models have in common: all but the step from hidden state to scores."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import accumulate, pairwise
from typing import ClassVar, Self

import torch
from torch import Tensor

from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.aina.encoder import Encoder, PaperConfig
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.network import Json, StoredNetwork, array, stored_cast
from entityscope.engine.models.storage.vectors import SHARED_SOURCE, WordVectors, shared_vectors
from entityscope.engine.models.trace import Floats, Memory, Trace


@dataclass(frozen=True)
class Answers:
    """For all the mentions of a batch, scene after scene."""

    scores: Tensor
    queries: Tensor | None = None
    terms: Mapping[str, Tensor] = field(default_factory=dict)
    memories: Sequence[Memory] = ()


def at_mentions(per_token: Tensor, scenes: Sequence[Scene]) -> Tensor:
    """(scene, token, ...) to (mention, ...)"""
    rows = [index * per_token.shape[1] + head for index, scene in enumerate(scenes) for head in scene.heads]
    return per_token.flatten(0, 1).index_select(0, torch.tensor(rows, dtype=torch.long, device=per_token.device))


class PaperNetwork(StoredNetwork):
    score_name: ClassVar[str]

    def __init__(
        self, config: PaperConfig, vocabulary: Sequence[str], frozen: WordVectors, own_cast: Cast | None = None
    ) -> None:
        super().__init__()
        self.config, self.own_cast = config, own_cast
        self.cast = own_cast or friends()
        """The entities. These models have a row of weights for each, and can answer with nobody else."""
        self.encoder = Encoder(config, self.cast, vocabulary, frozen)

    @abstractmethod
    def answer(self, hidden: Tensor, scenes: Sequence[Scene], intervention: Intervention) -> Answers: ...

    def forward(self, scenes: Sequence[Scene]) -> Tensor:
        """(mention, entity): the input of Eq. 6's softmax."""
        return self.answer(self.encoder(scenes), scenes, UNTOUCHED).scores

    def trace(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        hidden = self.encoder(scenes)
        answers = self.answer(hidden, scenes, intervention)
        scores, states = array(answers.scores), array(at_mentions(hidden, scenes))
        queries = None if answers.queries is None else array(answers.queries)
        terms = {name: array(term) for name, term in answers.terms.items()}
        bounds = pairwise([0, *accumulate(len(scene.mentions) for scene in scenes)])
        return [
            Trace(
                scene=scene,
                entities=self.cast.names,
                scores=scores[first:last],
                score_name=self.score_name,
                terms={name: term[first:last] for name, term in terms.items()},
                hidden=states[first:last],
                queries=None if queries is None else queries[first:last],
                memory=answers.memories[index] if answers.memories else None,
            )
            for index, (scene, (first, last)) in enumerate(zip(scenes, bounds, strict=True))
        ]

    @property
    def entities(self) -> Tensor:
        """W_e, (entity, entity_dim)"""
        return self.encoder.speakers

    def entity_vectors(self) -> dict[str, Floats]:
        return dict(zip(self.cast.names, array(self.entities).copy(), strict=True))

    def word_vectors(self, words: Sequence[str]) -> dict[str, Floats]:
        known = [word for word in words if word in self.encoder.index or word in self.encoder.frozen.index]
        return dict(zip(known, array(self.encoder.lookup(known)), strict=True))

    def describe(self) -> tuple[Json, Json]:
        frozen = self.encoder.frozen
        own = None if frozen.source == SHARED_SOURCE else {"source": frozen.source, "words": frozen.words}
        return asdict(self.config), {"vocabulary": list(self.encoder.index), "frozen": own} | self.cast_table()

    def frozen_tensors(self) -> dict[str, Tensor]:
        frozen = self.encoder.frozen
        return {} if frozen.source == SHARED_SOURCE else frozen.stored()

    @classmethod
    def restore(cls, config: Json, tables: Json, tensors: dict[str, Tensor]) -> Self:
        frozen = shared_vectors() if tables["frozen"] is None else WordVectors.take(tables["frozen"], tensors)
        return cls(PaperConfig(**config), tables["vocabulary"], frozen, stored_cast(tables))
