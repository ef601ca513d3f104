"""Frozen word vectors, stored as a byte a number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import torch
from torch import Tensor

from entityscope.engine.files import ASSETS
from entityscope.engine.models.storage.tensor_file import read_tensors, tensor_bytes

SHARED_FILE = ASSETS / "word_vectors.safetensors"
SHARED_SOURCE = "sentence-transformers/all-MiniLM-L6-v2"
"""Checkpoints that name this source hold no frozen vectors of their own, so the shared file may never change."""


@dataclass(frozen=True, eq=False)
class WordVectors:
    source: str
    words: tuple[str, ...]
    codes: Tensor
    """(word, dim) int8"""
    scales: Tensor
    """(word,)"""

    @classmethod
    def quantise(cls, source: str, words: Sequence[str], vectors: Tensor) -> "WordVectors":
        scales = (vectors.abs().amax(dim=1) / 127).clamp(min=1e-4).half().float()
        codes = (vectors / scales[:, None]).round().clamp(-127, 127).to(torch.int8)
        return cls(source, tuple(words), codes, scales)

    def stored(self) -> dict[str, Tensor]:
        """For a checkpoint that holds its own vectors."""
        return {"frozen_codes": self.codes, "frozen_scales": self.scales}

    @classmethod
    def take(cls, table: Mapping[str, Any], tensors: dict[str, Tensor]) -> "WordVectors":
        """The inverse of `stored`. It removes the two tensors."""
        codes, scales = tensors.pop("frozen_codes"), tensors.pop("frozen_scales").float()
        return cls(table["source"], tuple(table["words"]), codes, scales)

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    def lookup(self, words: Sequence[str]) -> Tensor:
        """(word, dim), with zeros for a word that has no vector."""
        rows = torch.tensor([self.index.get(word, -1) for word in words], dtype=torch.long)
        return self.codes[rows] * (self.scales[rows] * (rows >= 0))[:, None]

    def to_bytes(self) -> bytes:
        tables = {"source": self.source, "words": self.words}
        return tensor_bytes({"codes": self.codes, "scales": self.scales.half()}, tables)


@cache
def shared_vectors() -> WordVectors:
    tensors, tables = read_tensors(SHARED_FILE)
    return WordVectors(tables["source"], tuple(tables["words"]), tensors["codes"], tensors["scales"].float())
