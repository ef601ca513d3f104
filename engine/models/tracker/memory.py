"""Looking back at a run of Tracker: a slot's value at every token, and which mentions wrote it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.network import array
from entityscope.engine.models.trace import Floats, Memory, SlotHistory

Recall = Callable[[Tensor, Tensor, Tensor], Tensor]
LOOK_BACK = 200
"""Mentions that `sources` tries without: more than any scene of the corpus has."""


def edited(
    values: Tensor, intervention: Intervention, heads: Tensor, row: int, slots: Sequence[Sequence[str]]
) -> Tensor:
    """Values (scene, slot, dim) after any wipe or swap since the mention before this one."""
    for token in intervention.edit_tokens:
        values = values.clone()
        for scene, names in enumerate(slots):
            if (heads[scene, row - 1] if row else -1) < token <= heads[scene, row]:
                values[scene] = intervention.edited(values[scene], values.new_zeros(()), token, names)
    return values


@dataclass(frozen=True)
class Record:
    """What the memory did in a batch. Each tensor's first axes are (scene, mention), but for the first."""

    log_keep: Tensor
    """(scene, token, dim)"""
    keep: Tensor
    gates: Tensor
    candidates: Tensor
    depths: Tensor
    queries: Tensor
    contexts: Tensor

    def memory(
        self,
        index: int,
        scene: Scene,
        slots: tuple[str, ...],
        terms: Mapping[str, Floats],
        intervention: Intervention,
        recall: Recall,
    ) -> Memory:
        tokens = np.arange(len(scene.tokens))
        gates = np.zeros((len(tokens), len(slots)), dtype=np.float32)
        np.maximum.at(gates, scene.heads, array(self.gates[index, : len(scene.mentions), : len(slots)]))
        return Memory(
            slots=slots,
            steps=np.stack([tokens, tokens + 1], axis=1),
            gates=gates,
            gate_limit=1.0,
            replay=partial(self._replay, index, scene, slots, terms, intervention),
            radius=self.keep.shape[-1] ** 0.5,
            sources=None if intervention.edit_tokens else partial(self._sources, index, scene, recall),
        )

    def _replay(
        self,
        index: int,
        scene: Scene,
        slots: tuple[str, ...],
        terms: Mapping[str, Floats],
        intervention: Intervention,
        asked: Sequence[int],
    ) -> SlotHistory:
        """Token by token. With the gates known, a slot needs no other but one that it swaps with."""
        needed = [*dict.fromkeys([*asked, *(slots.index(name) for name in intervention.slots if name in slots)])]
        names, columns = [slots[slot] for slot in needed], [needed.index(slot) for slot in asked]
        writable = np.array(intervention.writable(names), dtype=np.float32)[:, None]
        keep, gates = np.exp(array(self.log_keep[index])), array(self.gates[index])[:, needed, None]
        candidates, depths = array(self.candidates[index]), array(self.depths[index])
        length, row = len(scene.tokens), 0
        values, offered = np.zeros((2, length, len(needed), keep.shape[-1]), dtype=np.float32)
        sizes, value = np.zeros((length, len(needed)), dtype=np.float32), values[0].copy()
        for token in range(length):
            if token in intervention.edit_tokens:
                order, wiped = intervention.edit(token, names)
                value = value[order] * ~np.array(wiped)[:, None]
            before, value = value, value * keep[token]  # Eq. T6
            while row < len(scene.heads) and scene.heads[row] == token:
                value = value + writable * gates[row] * depths[row] * (candidates[row] - value)  # Eq. T7
                offered[token], row = candidates[row], row + 1
            values[token], sizes[token] = value, np.linalg.norm(value - before, axis=-1)
        by_token = {name: np.zeros((length, len(asked)), dtype=np.float32) for name in terms}
        for name, term in terms.items():
            by_token[name][scene.heads] = term[:, list(asked)]
        start = np.zeros_like(value[columns])
        return SlotHistory(start, values[:, columns], offered[:, columns], sizes[:, columns], by_token)

    @torch.inference_mode()
    def _sources(self, index: int, scene: Scene, recall: Recall, row: int, slot: int) -> Floats:
        """Each earlier write is left out in turn, with every other gate as it was."""
        keep, candidates = array(self.keep[index, : row + 1]), array(self.candidates[index, :row])
        written = array(self.gates[index, :row, slot, None] * self.depths[index, :row])
        # A write multiplies the value by `kept` and adds `added`; `later` is the product of what follows it.
        kept, added = (1 - written) * keep[1:], written * candidates * keep[1:]
        later = np.cumprod(np.concatenate([np.ones_like(keep[:1]), kept[::-1]]), axis=0)[-2::-1] if row else kept
        left = added * later
        value, earlier = left.sum(axis=0), np.cumsum(left, axis=0) - left
        without = (value - left + earlier * written / np.maximum(1 - written, 1e-6))[-LOOK_BACK:]
        trials = torch.from_numpy(np.concatenate([value[None], without])).to(self.keep)
        scores = array(recall(self.queries[index, row], self.contexts[index, row, slot], trials))
        effects = np.zeros(len(scene.tokens), dtype=np.float32)
        np.add.at(effects, scene.heads[:row][-LOOK_BACK:], scores[0] - scores[1:])
        return effects


@dataclass(frozen=True)
class Pass:
    """What one forward pass of Tracker gives, each as (scene, mention, ...)."""

    scores: Tensor
    terms: Mapping[str, Tensor]
    hidden: Tensor
    queries: Tensor
    record: Record | None = None
