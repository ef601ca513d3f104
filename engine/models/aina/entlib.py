"""Does it help to give each character one vector, as speaker and as referent? A static memory (Eqs. 7-8)."""

from collections.abc import Sequence
from typing import ClassVar

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.aina.encoder import PaperConfig
from entityscope.engine.models.aina.paper import Answers, PaperNetwork, at_mentions
from entityscope.engine.models.anatomy import ANSWER, KEY, PAPER_ENCODER, QUERY, Diagram, Part
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.storage.vectors import WordVectors


class EntLib(PaperNetwork):
    label = "EntLib"
    summary = "The paper's entity library: the LSTM makes a query, and the most similar character vector wins."
    score_name = "gate"
    diagram: ClassVar[Diagram] = (
        *PAPER_ENCODER,
        (QUERY,),
        (KEY,),
        (Part("gate", "gate", "The cosine, with anything below zero cut off."),),
        (ANSWER,),
    )

    def __init__(
        self, config: PaperConfig, vocabulary: Sequence[str], frozen: WordVectors, own_cast: Cast | None = None
    ) -> None:
        super().__init__(config, vocabulary, frozen, own_cast)
        self.to_query = nn.Linear(config.hidden_dim, config.entity_dim)
        self.referents = nn.Parameter(torch.randn_like(self.encoder.speakers)) if config.separate_matrices else None

    @property
    def entities(self) -> Tensor:
        return self.encoder.speakers if self.referents is None else self.referents

    def comparable(self, vectors: Tensor) -> Tensor:
        """Vectors whose dot product is the configured similarity."""
        return vectors if self.config.dot_product else normalize(vectors, dim=-1)

    def similarity(self, queries: Tensor, vectors: Tensor) -> Tensor:
        """(..., entity): the cosine, or in a variant the dot product, of each query with each entity's vector"""
        return self.comparable(queries) @ self.comparable(vectors).T

    def gate(self, similarity: Tensor) -> Tensor:
        """A shut gate gives no gradient. In a small cast most would shut for good, so there the gradient is let by."""
        gate = similarity.relu() if self.config.relu else similarity
        if self.training and self.own_cast:
            return similarity + (gate - similarity).detach()
        return gate

    def answer(self, hidden: Tensor, scenes: Sequence[Scene], intervention: Intervention) -> Answers:
        query = self.to_query(at_mentions(hidden, scenes))  # Eq. 7  (mention, entity_dim)
        key = self.similarity(query, self.entities)
        gate = self.gate(key)  # Eq. 8  (mention, entity)
        return Answers(scores=gate, queries=query, terms={"key": key})
