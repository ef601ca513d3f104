"""What does a slot hold, in words? A value is read in whichever way its trace allows.

Where it is a mix of mentions, as in Reader and Tracker, it is read as those with the largest shares. Where there are
keys, as in EntNet, it is read as the nearest characters and words, by cosine. A story model reads its own slots.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np

from entityscope.engine.analysis.geometry.vectors import unit
from entityscope.engine.analysis.memory.playback import Playback
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.trace import Floats, Ints, Trace

NOTHING = -1
MENTIONS = 4
"""The most that a value is read as."""
LEAST_SHARE = 0.02
NEIGHBOURS = 2
"""How many characters a value is read as, and how many words."""
STEPS_AT_ONCE = 128
"""A long scene has too many shares, steps times slots times mentions, to hold them all."""


@dataclass(frozen=True)
class Readout:
    kind: Literal["makeup", "nearest", "words", "vector"]
    labels: Sequence[str]
    picks: Ints
    """(step, slot, place): an index into the labels, or NOTHING"""
    amounts: Floats
    """(step, slot, place): a mention's share of the value, or a cosine"""
    held: Floats
    """(step, slot), from 0: the share that all mentions have, or else how far the value has moved, in radii"""
    newest: Floats | None = None
    """(step, slot), for a makeup: the share of the mention that the step has just read"""

    def reads(self, step: int, slot: int) -> list[tuple[str, float]]:
        pairs = zip(self.picks[step, slot], self.amounts[step, slot], strict=True)
        return [(self.labels[pick], float(amount)) for pick, amount in pairs if pick != NOTHING]


def read_out(trace: Trace, playback: Playback) -> Readout:
    memory = trace.memory
    if memory is None:
        raise ValueError("this trace has no memory")
    if memory.makeup is not None:
        makeups = memory.makeups or partial(_one_by_one, memory.makeup)
        return _made_of(trace.scene, memory.inherited, makeups, playback)
    moved = playback.series["moved"] / memory.radius
    if memory.keys is not None:
        return Readout("nearest", *nearest(trace, playback.values), moved)
    none = np.zeros((*moved.shape, 0), dtype=np.float32)
    return Readout("vector", (), none.astype(np.int64), none, moved)


def as_words(readings: Sequence[Sequence[str]]) -> Readout:
    """From a model that reads its own slots: (step, slot), with an empty reading for an empty slot."""
    table = np.array(readings)
    labels, picks = np.unique(table, return_inverse=True)
    picks = np.where(table == "", NOTHING, picks.reshape(table.shape))
    held = (table != "").astype(np.float32)
    return Readout("words", labels.tolist(), picks[..., None], held[..., None], held)


def _made_of(
    scene: Scene, inherited: Sequence[str], makeups: Callable[[range, Sequence[int]], Floats], playback: Playback
) -> Readout:
    """The labels are in the order of their writing, so the inherited words come first."""
    labels = [*inherited, *map(scene.text, scene.mentions)]
    shape = (len(playback.steps), len(playback.slots))
    picks = np.full((*shape, MENTIONS), NOTHING)
    amounts = np.zeros(picks.shape, dtype=np.float32)
    held, newest = np.zeros((2, *shape), dtype=np.float32)
    places = min(MENTIONS, len(labels))
    for first in range(0, len(playback.steps) if playback.slots else 0, STEPS_AT_ONCE):
        steps = slice(first, first + STEPS_AT_ONCE)
        shares = np.roll(makeups(playback.steps[steps], playback.columns), len(inherited), -1)  # (step, slot, label)
        picks[steps, :, :places], amounts[steps, :, :places] = _largest(shares, places)
        held[steps] = shares.sum(axis=-1)
        is_just_read = np.equal.outer(playback.steps[steps], scene.heads)  # (step, mention)
        newest[steps] = shares[..., len(inherited) :].sum(axis=-1, where=is_just_read[:, None])
    return Readout("makeup", labels, picks, amounts, held, newest)


def _one_by_one(makeup: Callable[[int, int], Floats], steps: range, slots: Sequence[int]) -> Floats:
    return np.array([[makeup(step, slot) for slot in slots] for step in steps], dtype=np.float32)


def _largest(shares: Floats, count: int) -> tuple[Ints, Floats]:
    """The mentions with the largest shares, the latest first, and those shares."""
    largest = np.argsort(-shares, axis=-1)[..., :count]
    is_worth_naming = np.take_along_axis(shares, largest, axis=-1) >= LEAST_SHARE
    picks = np.sort(np.where(is_worth_naming, largest, NOTHING), axis=-1)[..., ::-1]
    return picks, np.where(picks == NOTHING, 0, np.take_along_axis(shares, picks, axis=-1))


def nearest(trace: Trace, values: Floats) -> tuple[list[str], Ints, Floats]:
    """For values (..., dim): labels, picks and cosines of the nearest characters' keys, then of the nearest words."""
    if trace.memory is None or trace.memory.keys is None:
        raise ValueError("this trace has no keys")
    labels: list[str] = []
    picks, amounts = [], []
    for names, vectors in ((trace.memory.slots, trace.memory.keys), _word_queries(trace, values.shape[-1])):
        cosines = unit(values) @ unit(vectors).T
        best = np.argsort(-cosines, axis=-1)[..., :NEIGHBOURS]
        picks.append(best + len(labels))
        amounts.append(np.take_along_axis(cosines, best, axis=-1))
        labels += names
    return labels, np.concatenate(picks, axis=-1), np.concatenate(amounts, axis=-1)


def _word_queries(trace: Trace, dim: int) -> tuple[list[str], Floats]:
    """Each word of the scene that is a mention, in quotes, and the mean of the queries that it made."""
    if trace.queries is None or trace.queries.shape[-1] != dim:
        return [], np.zeros((0, dim), dtype=np.float32)
    written = [trace.scene.text(mention) for mention in trace.scene.mentions]
    _, firsts, word_of = np.unique([text.casefold() for text in written], return_index=True, return_inverse=True)
    is_its_word = np.equal.outer(np.arange(len(firsts)), word_of)  # (word, mention)
    means = is_its_word @ unit(trace.queries) / is_its_word.sum(axis=1, keepdims=True)
    return [f"“{written[first]}”" for first in firsts], means.astype(np.float32)
