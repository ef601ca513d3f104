"""A scene as Tracker reads it: words, a few flags a token, and a description of every slot at every mention."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.words import MENTION_TYPES, mention_type
from entityscope.engine.models.characters.candidates import MAX_PAIRS, SlotFeatures, describe_slots
from entityscope.engine.models.characters.features.table import floats
from entityscope.engine.models.characters.lexicon import Lexicon, head_word
from entityscope.engine.models.storage.vectors import WordVectors
from entityscope.engine.models.trace import Floats

_PRONOUNS = {"he": -1.0, "she": 1.0, "i": 0.0, "you": 0.0}
_GENDER_PAIRS = ("she he", "her him", "woman man", "girl boy", "mother father", "sister brother", "mary john")


class Flags(NamedTuple):
    """Each is (token,). From the fourth on they are 0 but at a mention's head. The mention's type follows them."""

    capitalised: Floats
    opens_turn: Floats
    speaker_is_back: Floats
    """The same person spoke two turns ago."""
    names_the_speaker: Floats
    names_a_speaker: Floats
    names_anyone: Floats
    femininity: Floats


FLAGS = len(Flags._fields) + len(MENTION_TYPES)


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
    """(mention, slot, feature), as are the next three"""
    name: Tensor
    identity: Tensor
    recency: Tensor
    keys: Tensor
    """(slot,): the row of the slot's learned key, or 0 where it has none"""
    present: Tensor
    """(slot,): False for padding"""


def read_scene(
    scene: Scene, lexicon: Lexicon, vectors: WordVectors, keyed: Sequence[str], with_recency: bool = False
) -> Inputs:
    femininity = femininity_by(vectors)
    slots = describe_slots(scene, lexicon, femininity, with_recency=with_recency)
    key_rows = {name: row for row, name in enumerate(keyed, start=1) if scene.cast.names}
    return Inputs(
        slots=(slots.names,),
        lengths=[len(scene.tokens)],
        words=vectors.lookup([token.lower() for token in scene.tokens]),
        flags=torch.from_numpy(_flags(scene, slots, femininity)),
        heads=torch.tensor(scene.heads, dtype=torch.long),
        role=torch.from_numpy(slots.role),
        name=torch.from_numpy(slots.name),
        identity=torch.from_numpy(slots.identity),
        recency=torch.from_numpy(slots.recency),
        keys=torch.tensor([key_rows.get(name, 0) for name in slots.names]),
        present=torch.ones(len(slots.names), dtype=torch.bool),
    )


def femininity_by(vectors: WordVectors) -> Callable[[str], float]:
    """Places a word between -1 and 1, along the direction from masculine words to their feminine partners."""
    pairs = vectors.lookup(" ".join(_GENDER_PAIRS).split())
    feminine, masculine = pairs[::2], pairs[1::2]
    axis = normalize((feminine - masculine).sum(dim=0), dim=0)

    @cache
    def femininity(word: str) -> float:
        if word in _PRONOUNS:
            return _PRONOUNS[word]
        direction = normalize(vectors.lookup([word])[0], dim=0)
        return float((2 * direction @ axis).clamp(-1, 1))

    return femininity


def _flags(scene: Scene, slots: SlotFeatures, femininity: Callable[[str], float]) -> Floats:
    def at_heads(by_mention: Floats) -> Floats:
        by_token = np.zeros(len(scene.tokens), dtype=np.float32)
        by_token[scene.heads] = by_mention
        return by_token

    runs, starts = scene.runs, {run.start for run in scene.runs}
    is_speaker = floats([name in scene.speakers for name in slots.names])
    flags = Flags(
        capitalised=floats([token[0].isupper() for token in scene.tokens]),
        opens_turn=floats([token in starts for token in range(len(scene.tokens))]),
        speaker_is_back=floats([run > 1 and runs[run - 2].speakers == runs[run].speakers for run in scene.run_of]),
        names_the_speaker=at_heads((slots.fit * slots.speaking).max(axis=1)),
        names_a_speaker=at_heads((slots.fit * is_speaker).max(axis=1)),
        names_anyone=at_heads(slots.fit.max(axis=1)),
        femininity=at_heads(floats([femininity(head_word(scene, mention)) for mention in scene.mentions])),
    )
    types = np.zeros((len(scene.tokens), len(MENTION_TYPES)), dtype=np.float32)
    for mention in scene.mentions:
        types[mention.head, MENTION_TYPES.index(mention_type(scene.words(mention)))] = 1
    return np.column_stack([*flags, types])


def stack(scenes: Sequence[Inputs], device: torch.device) -> Inputs:
    """Shorter scenes are padded with zeros, and every axis has at least one entry."""

    def padded(field: str) -> Tensor:
        tensors: list[Tensor] = [getattr(scene, field) for scene in scenes]
        sizes = [max(*axis, 1) for axis in zip(*(tensor.shape for tensor in tensors), strict=True)]
        whole = tensors[0].new_zeros(len(tensors), *sizes)
        for row, tensor in zip(whole, tensors, strict=True):
            corner = tuple(slice(size) for size in tensor.shape)
            row[corner] = tensor
        return whole.to(device)

    tensors = {field.name: padded(field.name) for field in fields(Inputs) if field.type is Tensor}
    return Inputs(tuple(scene.slots[0] for scene in scenes), [scene.lengths[0] for scene in scenes], **tensors)


def stacks(scenes: Iterable[Inputs], device: torch.device) -> Iterator[Inputs]:
    """Neighbouring scenes, as many at a time as stay within `MAX_PAIRS` once padded."""
    waiting: list[Inputs] = []

    def emptied() -> Inputs:
        batch = stack(waiting, device)
        waiting.clear()
        return batch

    for scene in scenes:
        mentions, slots = np.max([each.role.shape[:2] for each in (*waiting, scene)], axis=0)
        if waiting and (len(waiting) + 1) * mentions * slots > MAX_PAIRS:
            yield emptied()
        waiting.append(scene)
        del scene  # Or its features would be held twice while the last batch runs.
    if waiting:
        yield emptied()
