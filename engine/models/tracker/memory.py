"""Tracker's memory: its two steps, and looking back at what they did in a run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.network import array
from entityscope.engine.models.trace import Floats, Memory, SlotHistory, stretches

Recall = Callable[[Tensor, Tensor, Tensor], Tensor]


def fade(values: Tensor, keep: Tensor) -> Tensor:
    """Eq. T6"""
    return keep * values


def write(values: Tensor, gates: Tensor, depth: Tensor, candidate: Tensor) -> Tensor:
    """Eq. T7: v + g z (c - v)"""
    return values.lerp(candidate, gates[..., None] * depth)


def kept_between(earlier: Tensor, later: Tensor) -> Tensor:
    """The product of the keep gates from one token to another, given the running sums of their logarithms."""
    return (later - earlier).clamp(max=0).exp().float()


def edited(
    values: Tensor, intervention: Intervention, heads: Tensor, row: int, slots: Sequence[Sequence[str]]
) -> Tensor:
    """Values (scene, slot, dim) after any wipe or swap since the mention before this one."""
    for token in intervention.edit_tokens:
        values = values.clone()
        for scene, names in enumerate(slots):
            previous = heads[scene, row - 1] if row else -1
            if previous < token <= heads[scene, row]:
                values[scene] = intervention.edited(values[scene], values.new_zeros(()), token, names)
    return values


@dataclass(frozen=True)
class Record:
    """What the forward pass did with the memory. In a batch, each tensor has a scene axis in front."""

    faded: Tensor
    """(token, dim): the running sum of the keep gates' logarithms"""
    gates: Tensor
    """(mention, slot)"""
    candidates: Tensor
    """(mention, dim), as are the next two"""
    depths: Tensor
    queries: Tensor
    contexts: Tensor
    """(mention, slot, width)"""
    values: Tensor
    """(mention, slot, dim), after each mention's write"""

    def of_scene(self, index: int, tokens: int, mentions: int, slots: int) -> "Record":
        by_mention, by_slot = (index, slice(mentions)), (index, slice(mentions), slice(slots))
        return Record(
            faded=self.faded[index, :tokens],
            gates=self.gates[by_slot],
            candidates=self.candidates[by_mention],
            depths=self.depths[by_mention],
            queries=self.queries[by_mention],
            contexts=self.contexts[by_slot],
            values=self.values[by_slot],
        )


@dataclass(frozen=True)
class RecordedRun:
    """Questions about one scene's run, answered from its record with the steps that made it."""

    record: Record
    scene: Scene
    slots: tuple[str, ...]
    terms: Mapping[str, Floats]
    intervention: Intervention
    recall: Recall

    def memory(self) -> Memory:
        tokens = np.arange(len(self.scene.tokens))
        gates = np.zeros((len(tokens), len(self.slots)), dtype=np.float32)
        np.maximum.at(gates, self.scene.heads, array(self.record.gates))
        return Memory(
            slots=self.slots,
            steps=np.stack([tokens, tokens + 1], axis=1),
            gates=gates,
            gate_limit=1.0,
            replay=self.replay,
            radius=self.record.values.shape[-1] ** 0.5,
            sources=None if self.intervention.edit_tokens else self.sources,
            makeup=self.makeup,
            makeups=self.makeups,
        )

    @torch.inference_mode()
    def replay(self, asked: Sequence[int]) -> SlotHistory:
        """At each token, a value is what the last mention left, faded since."""
        record, heads, length = self.record, self.scene.heads, len(self.scene.tokens)
        swapped = [self.slots.index(name) for name in self.intervention.slots if name in self.slots]
        needed = list(dict.fromkeys([*asked, *swapped]))
        names, columns = [self.slots[slot] for slot in needed], [needed.index(slot) for slot in asked]

        empty = record.values.new_zeros(1, len(needed), record.values.shape[-1])
        mentions_read = np.searchsorted(heads, np.arange(length), side="right")  # (token,)
        left = torch.cat([empty, record.values[:, needed]])[mentions_read]  # (token, slot, dim)
        left_at = np.array([-1, *heads])[mentions_read]
        values = fade(left, kept_between(record.faded[left_at], record.faded)[:, None])
        for token in self.intervention.edit_tokens:
            not_yet_recorded = np.flatnonzero((left_at < token) & (np.arange(length) >= token))
            values[not_yet_recorded] = self._edited(values[not_yet_recorded], token, names)
        before = torch.cat([empty, values[:-1]])
        for token in self.intervention.edit_tokens:
            before[token] = self._edited(before[token], token, names)  # An edit is not the model's own step.

        def by_token(by_mention: Floats) -> Floats:
            spread = np.zeros((length, len(asked), *by_mention.shape[2:]), dtype=np.float32)
            spread[heads] = by_mention
            return spread

        return SlotHistory(
            start=array(empty[0, columns]),
            values=array(values[:, columns]),
            candidates=by_token(array(record.candidates[:, None])),
            step_sizes=array((values - before).norm(dim=-1)[:, columns]),
            terms={name: by_token(term[:, list(asked)]) for name, term in self.terms.items()},
        )

    def makeup(self, token: int, slot: int) -> Floats:
        shares: Floats = self.makeups(range(token, token + 1), [slot])[0, 0]
        return shares

    @torch.inference_mode()
    def makeups(self, tokens: range, slots: Sequence[int]) -> Floats:
        """A value is a weighted sum of candidates. Each mention's weight is averaged over the value's dimensions."""
        faded = self.record.faded
        shares = np.zeros((len(tokens), len(slots), len(self.scene.mentions)), dtype=np.float32)
        for stretch in stretches(tokens, [*self.scene.heads, *self.intervention.edit_tokens]):
            weights = self._weights(stretch.start, slots)  # Within a stretch, they only fade.
            kept = kept_between(faded[stretch.start], faded[stretch.start : stretch.stop])  # (token, dim)
            means = (weights @ kept.T / kept.shape[1]).permute(2, 0, 1)  # (token, slot, mention)
            rows = slice(stretch.start - tokens.start, stretch.stop - tokens.start)
            shares[rows, :, : means.shape[-1]] = array(means)
        return shares

    def _weights(self, token: int, slots: Sequence[int]) -> Tensor:
        """(slot, mention, dim), for the mentions up to this token"""
        written = int(np.searchsorted(self.scene.heads, token, side="right"))
        gates = self.record.gates[:written].clone()
        for edit in self.intervention.edit_tokens:
            if edit <= token:  # A wipe or a swap takes with it everything that was written before.
                earlier = int(np.searchsorted(self.scene.heads, edit))
                gates[:earlier] = self._edited(gates[:earlier, :, None], edit, self.slots)[..., 0]
        depths, asked = self.record.depths[:written], gates[:, list(slots)].T
        taken_in = write(torch.zeros_like(depths), asked, depths, torch.ones_like(depths))
        return taken_in * self._surviving(asked, token)

    @torch.inference_mode()
    def sources(self, row: int, slot: int) -> Floats:
        """Each earlier write is left out in turn, with every other gate as it was."""
        record, heads = self.record, self.scene.heads[: row + 1]
        effects = np.zeros(len(self.scene.tokens), dtype=np.float32)
        if row:
            after = record.values[:row, slot]  # (earlier mention, dim)
            faded = fade(after, kept_between(record.faded[heads[:-1]], record.faded[heads[1:]]))
            before, value = torch.cat([torch.zeros_like(after[:1]), faded[:-1]]), faded[-1:]
            without = value - (after - before) * self._surviving(record.gates[:row, slot], heads[-1])
            scores = array(self.recall(record.queries[row], record.contexts[row, slot], torch.cat([value, without])))
            np.add.at(effects, heads[:-1], scores[0] - scores[1:])
        return effects

    def _surviving(self, gates: Tensor, token: int) -> Tensor:
        """(..., mention, dim): how much of a change made at each of the first mentions is left at this token."""
        record, count = self.record, gates.shape[-1]
        depths = record.depths[:count]
        whole = torch.ones_like(depths)
        spared = write(whole, gates, depths, torch.zeros_like(depths))  # What each write leaves of the old value.
        spared_by_next = torch.cat([spared[..., 1:, :], torch.ones_like(spared[..., :1, :])], dim=-2)
        spared_by_later = spared_by_next.flip(-2).cumprod(dim=-2).flip(-2)
        return fade(spared_by_later, kept_between(record.faded[self.scene.heads[:count]], record.faded[token]))

    def _edited(self, values: Tensor, token: int, names: Sequence[str]) -> Tensor:
        return self.intervention.edited(values, values.new_zeros(()), token, names)
