"""A pretrained transformer reads the scene as a script, in overlapping windows (Eq. R1)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.words import gaps
from entityscope.engine.models.reader.clues import short_labels

WINDOW, OVERLAP = 448, 96
"""In word pieces."""
LOOK_AHEAD = 24
"""Of an overlap, the pieces that the earlier window reads only as context. The rest is the later one's past."""
LONGEST_WORD = 30
"""Letters. The rest of a longer word is not read."""
MOST_NAMED = 3
"""Of those who speak a turn together."""


@dataclass(frozen=True)
class Pieces:
    """A scene's word pieces, and where its parts begin among them."""

    ids: list[int]
    tokens: list[int]
    """For each token, its first piece."""
    labels: list[tuple[int, int]]
    """For each `Name:` in the script, the speaker's index and the first piece."""


@dataclass(frozen=True)
class Encoded:
    tokens: Tensor
    """(token, dim)"""
    speakers: Tensor
    """(speaker, dim): the mean state of each one's `Name:`"""
    layers: Tensor
    """(mention, layer, dim), at each mention's last token"""


class TextEncoder(nn.Module):
    def __init__(self, description: dict[str, Any]) -> None:
        """`description` has the transformer's `config`, its `tokenizer`, and the two pieces that `frame` a window."""
        from transformers import AutoConfig, AutoModel  # It takes seconds to import.

        super().__init__()
        self.description = description
        self.transformer = AutoModel.from_config(AutoConfig.for_model(**description["config"]), dtype=torch.float32)
        self.tokenizer = Tokenizer.from_str(description["tokenizer"])
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        self.dim: int = self.transformer.config.hidden_size
        self.window: int = min(WINDOW, self.transformer.config.max_position_embeddings - 4)

    def forward(self, scene: Scene) -> Encoded:
        pieces = self._pieces(scene)
        heads = np.array([pieces.tokens[head] for head in scene.heads], dtype=np.int64)
        top, layers = [], []
        for ids, kept, start in self._windows(pieces.ids):
            states = torch.cat(self.transformer(ids, output_hidden_states=True).hidden_states)[:, 1:-1]
            last_layer = states[-1, kept.start - start : kept.stop - start]
            top.append(last_layer.clone())  # A view would keep every layer alive.
            in_window = heads[(kept.start <= heads) & (heads < kept.stop)]
            layers.append(states.detach()[:, (in_window - start).tolist()].transpose(0, 1))
        by_piece = torch.cat(top)
        return Encoded(by_piece[pieces.tokens], _speaker_means(by_piece, pieces, scene), torch.cat(layers))

    def bare(self, scenes: Iterable[Scene]) -> None:
        """Runs the transformer on the same windows and nothing else, for the benchmark."""
        for scene in scenes:
            for ids, _, _ in self._windows(self._pieces(scene).ids):
                self.transformer(ids)

    def _pieces(self, scene: Scene) -> Pieces:
        speakers = {name: index for index, name in enumerate(scene.speakers)}
        labels = short_labels(scene.speakers)
        text, token_starts, label_speakers, label_starts = "", [], [], []
        for run in scene.runs:
            for name in run.speakers[:MOST_NAMED]:
                text += " "
                label_speakers.append(speakers[name])
                label_starts.append(len(text))
                text += labels[name][:LONGEST_WORD]
            text += ": "
            words = scene.tokens[run.start : run.end]
            for gap, word in zip(gaps(words), words, strict=True):
                text += gap
                token_starts.append(len(text))
                text += word[:LONGEST_WORD]
        encoding = self.tokenizer.encode(text, add_special_tokens=False)
        piece_ends = [end for _, end in encoding.offsets]

        def pieces_at(starts: list[int]) -> list[int]:
            return list(np.searchsorted(piece_ends[:-1], starts, side="right").tolist())

        return Pieces(
            encoding.ids, pieces_at(token_starts), list(zip(label_speakers, pieces_at(label_starts), strict=True))
        )

    def _windows(self, ids: list[int]) -> Iterator[tuple[Tensor, range, int]]:
        """Each window's input, the pieces whose states it gives, and its first piece. All are about equally long."""
        overlap = min(OVERLAP, self.window // 4)
        count = max(ceil((len(ids) - overlap) / (self.window - overlap)), 1)
        stride = ceil((len(ids) - overlap) / count)
        opening, closing = self.description["frame"]
        done = 0
        for number in range(count):
            start = number * stride
            end = start + stride + overlap
            kept = range(done, len(ids) if number == count - 1 else end - min(LOOK_AHEAD, overlap))
            yield torch.tensor([[opening, *ids[start:end], closing]], device=self.transformer.device), kept, start
            done = kept.stop


def _speaker_means(states: Tensor, pieces: Pieces, scene: Scene) -> Tensor:
    speakers = torch.tensor([speaker for speaker, _ in pieces.labels], dtype=torch.long, device=states.device)
    label_states = states[[piece for _, piece in pieces.labels]]
    sums = states.new_zeros(len(scene.speakers), states.shape[1]).index_add(0, speakers, label_states)
    return sums / speakers.bincount(minlength=len(scene.speakers)).clamp(min=1)[:, None]
