"""A scene as Tracker reads it: words, a few flags a token, and a description of every slot at every mention."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.words import MENTION_TYPES, mention_type
from entityscope.engine.models.storage.vectors import WordVectors
from entityscope.engine.models.tracker.lexicon import Lexicon, head_word
from entityscope.engine.models.tracker.slots import describe_slots

FLAGS = len(MENTION_TYPES) + 7
_PRONOUNS = {"he": -1.0, "she": 1.0, "i": 0.0, "you": 0.0}
_GENDER_PAIRS = ("she he", "her him", "woman man", "girl boy", "mother father", "sister brother", "mary john")


@dataclass(frozen=True)
class Inputs:
    """One scene's. `stack` puts a scene axis in front of each tensor."""

    slots: tuple[tuple[str, ...], ...]
    lengths: list[int]
    words: Tensor
    """(token, word_dim)"""
    flags: Tensor
    """(token, flag)"""
    heads: Tensor
    """(mention,)"""
    role: Tensor
    """(mention, slot, feature), as are the next two"""
    name: Tensor
    identity: Tensor
    keys: Tensor
    """(slot,): the row of the slot's learned key, or 0 where it has none"""
    present: Tensor
    """(slot,): False for padding"""


def read_scene(scene: Scene, lexicon: Lexicon, vectors: WordVectors, keyed: Sequence[str]) -> Inputs:
    pairs = vectors.lookup(" ".join(_GENDER_PAIRS).split())
    axis = normalize((pairs[::2] - pairs[1::2]).sum(dim=0), dim=0)

    @cache
    def femininity(word: str) -> float:
        if word in _PRONOUNS:
            return _PRONOUNS[word]
        return float((2 * normalize(vectors.lookup([word])[0], dim=0) @ axis).clamp(-1, 1))

    slots = describe_slots(scene, lexicon, femininity)
    flags = np.zeros((len(scene.tokens), FLAGS), dtype=np.float32)
    flags[:, 0] = [token[0].isupper() for token in scene.tokens]
    for index, run in enumerate(scene.runs):
        flags[run.start, 1] = 1
        flags[run.start : run.end, 2] = index > 1 and scene.runs[index - 2].speakers == run.speakers
    speaks = np.array([name in scene.speakers for name in slots.names])
    for mention, fit, speaking in zip(scene.mentions, slots.fit, slots.speaking, strict=True):
        flags[mention.head, 3:6] = (fit * speaking).max(), (fit * speaks).max(), fit.max()
        flags[mention.head, 6] = femininity(head_word(scene, mention))
        flags[mention.head, 7 + MENTION_TYPES.index(mention_type(scene.words(mention)))] = 1
    rows = {name: row for row, name in enumerate(keyed, start=1) if scene.cast.names}
    return Inputs(
        slots=(slots.names,),
        lengths=[len(scene.tokens)],
        words=vectors.lookup([token.lower() for token in scene.tokens]),
        flags=torch.from_numpy(flags),
        heads=torch.tensor(scene.heads, dtype=torch.long),
        role=torch.from_numpy(slots.role),
        name=torch.from_numpy(slots.name),
        identity=torch.from_numpy(slots.identity),
        keys=torch.tensor([rows.get(name, 0) for name in slots.names]),
        present=torch.ones(len(slots.names), dtype=torch.bool),
    )


def stack(scenes: Sequence[Inputs], device: torch.device) -> Inputs:
    def padded(field: str) -> Tensor:
        tensors: list[Tensor] = [getattr(scene, field) for scene in scenes]
        sizes = [max(*axis, 1) for axis in zip(*(tensor.shape for tensor in tensors), strict=True)]
        whole = tensors[0].new_zeros(len(tensors), *sizes)
        for row, tensor in zip(whole, tensors, strict=True):
            row[tuple(map(slice, tensor.shape))] = tensor
        return whole.to(device)

    fields = ("words", "flags", "heads", "role", "name", "identity", "keys", "present")
    slots, lengths = tuple(scene.slots[0] for scene in scenes), [scene.lengths[0] for scene in scenes]
    return Inputs(slots, lengths, *map(padded, fields))
