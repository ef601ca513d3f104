"""Reader's equations, as docs/reader.md numbers them: all that lies between the encoder's states and the answers.

They are written once, for any kind of array. Reading runs them in numpy, which is quick on a few small rows and needs
no torch, even in a browser. Training runs them in torch, for the gradients.

Most scores are a pair: is the mention this person, and is this person one of a plural mention's members?
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import numpy as np

Array = Any
"""Of numpy or of torch."""

HE, SHE, THEY, GROUP = range(4)
SORTS = 4
"""Of whom a mention speaks: one person who is called he, she or they, or several people."""
IS, INCLUDES = 0, 1
"""The two numbers of a score."""
SPEAKS, LISTENS = 0, 1
"""The two numbers of a voice score."""
CHARACTER_DIM = 48
MANY = 24
LINK_SCALE = 3.0
"""Most of a mention's links must come to nearly nothing, which a new MLP's small outputs are slow to reach."""
CLUE_SCALE = 4.0
"""A few clues stand beside hundreds of learned numbers, and would otherwise be slow to count."""


@dataclass(frozen=True)
class Equations:
    weights: Mapping[str, Array]
    """By the names that `weights.py` gives them."""
    xp: ModuleType = np
    """The library of the arrays."""
    lift: Callable[[Array], Array] = np.asarray
    """From a numpy array of clues to an array of that library."""
    numbers: Callable[[Array], Array] = np.asarray
    """The way back."""
    dropout: Callable[[Array], Array] = lambda states: states

    def tags(self, states: Array, capitalised: Array) -> Array:
        """(token, tag): does each token begin a mention, continue one, or neither? The encoder is blind to case."""
        return self._mlp("finder.tagger", self._join(states, self.lift(capitalised)))

    def mention(self, span: Array, clues: Array) -> tuple[Array, Array]:
        """R2: the mention's vector m, and the log-probability of each sort."""
        span = self.dropout(span)
        meaning = self.xp.tanh(self._linear("resolver.narrow", span))
        sorts = log_softmax(self._linear("resolver.sort", span), self.xp)
        return self._join(meaning, self.xp.exp(sorts), self.lift(clues)), sorts

    def role(self, m: Array, speakers: Array, clues: Array) -> Array:
        """R3: (mention, speaker, 2). A speaker's key is made from the states of their `Name:`."""
        keys = self.xp.tanh(self._linear("resolver.speaker", self.dropout(speakers)))
        return self._match("resolver.role", m, keys, clues)

    def cast(self, m: Array, clues: Array) -> Array:
        """R4: (mention, character, 2)"""
        characters = self._mlp("resolver.character", self.lift(clues))
        wanted = self._linear("resolver.wanted", m).reshape(len(m), CHARACTER_DIM, 2)
        return characters @ wanted

    def pull(self, m: Array, earlier: Array, clues: Array) -> Array:
        """R5: (mention, link, 2), how strongly each mention points at each of the earlier ones."""
        strength = LINK_SCALE * self._match("resolver.link", m, earlier, clues)
        return self.xp.exp(strength.clip(max=60))  # Or it could overflow.

    def links(self, pulls: Array, holds: Array) -> Array:
        """R5: (slot, 2). `holds` is (slot, link), and 1 where the slot holds the earlier mention."""
        return self.xp.log1p(self.lift(holds) @ pulls)

    def memory(self, m: Array, values: Array, history: Array, filled: Array) -> tuple[Array, Array]:
        """R6: (slot, 2), and R9's gate, (slot, 1). An empty slot scores 0, and takes the mention whole."""
        recalled, filled = self._match("resolver.recall", m, values, history), self.lift(filled)
        gate = self.sigmoid(recalled[:, 2:])
        return filled * recalled[:, :2], filled * gate + (1 - filled)

    def new(self, m: Array, bias: Array) -> Array:
        """R7: (mention, 2)"""
        return self._mlp("resolver.new", m) + self.lift(bias)

    def write(self, value: Array, m: Array, gate: Array) -> Array:
        """R9"""
        return value + gate * (m - value)

    def voice(self, clues: Array) -> Array:
        """R11: (slot, 2). Does this person speak a quotation, and is it said to them?"""
        return self._mlp("voice", self.lift(clues))

    def sigmoid(self, x: Array) -> Array:
        return (1 + self.xp.tanh(x / 2)) / 2

    def _match(self, name: str, m: Array, others: Array, clues: Array) -> Array:
        """An MLP on [m ; other ; m * other ; clues], for each of the others."""
        dim = m.shape[-1]
        pair = self.weights[f"{name}.pair.weight"].T
        on_other, on_product, on_clues = pair[:dim], pair[dim : 2 * dim], pair[2 * dim :]
        from_mention = self._linear(f"{name}.mention", m)[..., None, :]
        if others.shape[-2] < MANY:
            from_other = others @ on_other + (others * m[..., None, :]) @ on_product
        else:  # The same, in half the multiplications.
            from_other = others @ (on_other + m[..., None] * on_product)
        from_clues = self.lift(CLUE_SCALE * clues) @ on_clues
        hidden = relu(from_mention + from_other + from_clues)
        return self._linear(f"{name}.output.3", relu(self._linear(f"{name}.output.1", hidden)))

    def _mlp(self, name: str, x: Array) -> Array:
        return self._linear(f"{name}.2", relu(self._linear(f"{name}.0", x)))

    def _linear(self, name: str, x: Array) -> Array:
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def _join(self, *parts: Array) -> Array:
        return self.xp.concatenate(parts, axis=-1)


def relu(x: Array) -> Array:
    return x * (x > 0)


def log_softmax(scores: Array, xp: ModuleType = np) -> Array:
    shifted = scores - xp.amax(scores, axis=-1, keepdims=True)
    return shifted - xp.log(xp.exp(shifted).sum(axis=-1, keepdims=True))
