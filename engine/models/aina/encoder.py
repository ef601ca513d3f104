"""The encoder that the paper's three models share (Aina et al. 2019, Eqs. 1-4)."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout
from torch.nn.utils.rnn import pad_sequence

from entityscope.engine.dialogue.cast import UNKNOWN, Cast
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.both_ways import BothWays
from entityscope.engine.models.storage.vectors import WordVectors


@dataclass(frozen=True)
class PaperConfig:
    """The appendix's sizes, and the variants of Section 5."""

    word_dim: int = 300
    entity_dim: int = 150
    hidden_dim: int = 500
    dropout_in: float = 0.0
    dropout_out: float = 0.0
    separate_matrices: bool = False
    dot_product: bool = False
    relu: bool = True
    updates_at_mentions: bool = False


class Encoder(nn.Module):
    def __init__(self, config: PaperConfig, cast: Cast, vocabulary: Sequence[str], frozen: WordVectors) -> None:
        super().__init__()
        self.config, self.cast, self.frozen = config, cast, frozen
        self.index = {word: row for row, word in enumerate(vocabulary)}
        self.words = nn.Parameter(frozen.lookup(vocabulary))  # W_t
        self.speakers = nn.Parameter(torch.randn(len(cast.names), config.entity_dim))  # W_e
        self.lstm = BothWays(config.word_dim + config.entity_dim, config.hidden_dim)

    def forward(self, scenes: Sequence[Scene]) -> Tensor:
        """(scene, token, hidden_dim)"""
        inputs = pad_sequence([self._inputs(scene) for scene in scenes], batch_first=True)
        inputs = dropout(inputs, self.config.dropout_in, self.training).tanh()
        hidden = self.lstm(inputs, [len(scene.tokens) for scene in scenes])
        return dropout(hidden, self.config.dropout_out, self.training)

    def lookup(self, words: Sequence[str]) -> Tensor:
        """A word that training lacked takes its frozen vector, or zeros if it has none."""
        rows = torch.tensor([self.index.get(word, -1) for word in words], dtype=torch.long, device=self.words.device)
        learned = nn.functional.embedding(rows.clamp(min=0), self.words)
        if all(word in self.index for word in words):
            return learned
        return torch.where(rows[:, None] >= 0, learned, self.frozen.lookup(words).to(learned.device))

    def _inputs(self, scene: Scene) -> Tensor:
        words = self.lookup([token.lower() for token in scene.tokens])
        return torch.cat([words, self._speakers(scene)], dim=-1)  # Eq. 1  (token, word_dim + entity_dim)

    def _speakers(self, scene: Scene) -> Tensor:
        """Joint speakers are summed. A speaker outside the cast is the entity Unknown."""
        ids = self.cast.ids
        speaks = torch.zeros(len(scene.runs), len(ids))
        for index, run in enumerate(scene.runs):
            for name in run.speakers:
                speaks[index, ids.get(name, ids[UNKNOWN])] += 1
        summed = speaks.to(self.speakers.device) @ self.speakers
        return nn.functional.embedding(torch.tensor(scene.run_of, device=summed.device), summed)
