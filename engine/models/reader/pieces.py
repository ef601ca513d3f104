"""A scene as the encoder takes it: a script in word pieces, cut into overlapping windows of one size (Eq. R1)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.spacing import gaps
from entityscope.engine.models.reader.clues import short_labels
from entityscope.engine.models.reader.equations import Array, Equations
from entityscope.engine.models.trace import Floats, Ints

WINDOW, OVERLAP = 448, 96
"""In word pieces."""
LOOK_AHEAD = 24
"""Of an overlap, the pieces that the earlier window reads only as context. The rest is the later one's past."""
LONGEST_WORD = 30
"""Letters. The rest of a longer word is not read."""
MOST_NAMED = 3
"""Of those who speak a turn together."""


@dataclass(frozen=True)
class Vocabulary:
    split: Callable[[str], tuple[Sequence[int], Sequence[int]]]
    """From a text to its word pieces' ids, and the character at which each piece ends."""
    frame: Sequence[int]
    """The two pieces that open and close a window."""
    window: int = WINDOW


@dataclass(frozen=True)
class Windows:
    ids: Ints
    """(window, piece), each in its frame. The last is padded."""
    mask: Ints
    """(window, piece): 0 for padding"""
    tokens: Ints
    """(token,): where its first piece is read, with the windows laid end to end"""
    labels: Ints
    """(label,): the same for each `Name:` in the script"""
    label_speakers: Ints
    """(label,): whose it is"""
    speakers: int


@dataclass(frozen=True)
class States:
    """What the encoder made of a scene."""

    tokens: Array
    """(token, dim)"""
    speakers: Array
    """(speaker, dim): the mean state of each one's `Name:`"""
    layers_at: Callable[[Sequence[int]], Floats] | None = None
    """For some tokens, (token, layer, dim), where the layers were asked for. Few tokens' are ever wanted."""


def windows_of(scene: Scene, vocabulary: Vocabulary) -> Windows:
    script, token_starts, label_starts, label_speakers = _script(scene)
    ids, piece_ends = vocabulary.split(script)
    framed, mask, places = cut_into_windows(ids, vocabulary)

    def places_at(characters: list[int]) -> Ints:
        return places[np.searchsorted(piece_ends[:-1], characters, side="right")]

    speakers = np.array(label_speakers, dtype=np.int64)
    return Windows(framed, mask, places_at(token_starts), places_at(label_starts), speakers, len(scene.speakers))


def cut_into_windows(ids: Sequence[int], vocabulary: Vocabulary) -> tuple[Ints, Ints, Ints]:
    """The windows, their mask, and for each piece the one place at which its state is taken."""
    overlap = min(OVERLAP, vocabulary.window // 4)
    count = max(ceil((len(ids) - overlap) / (vocabulary.window - overlap)), 1)
    stride = ceil((len(ids) - overlap) / count)
    opening, closing = vocabulary.frame
    size = stride + overlap + 2
    framed, mask = np.zeros((2, count, size), dtype=np.int64)
    places, done = np.zeros(len(ids), dtype=np.int64), 0
    for number in range(count):
        start = number * stride
        end = start + stride + overlap
        window = [opening, *ids[start:end], closing]
        framed[number, : len(window)], mask[number, : len(window)] = window, 1
        kept = np.arange(done, len(ids) if number == count - 1 else end - min(LOOK_AHEAD, overlap))
        places[kept] = number * size + 1 + kept - start
        done += len(kept)
    return framed, mask, places


def states_of(windows: Windows, by_piece: Array, equations: Equations, layers: Floats | None = None) -> States:
    """`by_piece` is the encoder's output, (window, piece, dim), and `layers` is (window, piece, layer, dim)."""
    by_piece = by_piece.reshape(-1, by_piece.shape[-1])
    is_theirs = np.equal.outer(np.arange(windows.speakers), windows.label_speakers).astype(np.float32)
    shares = is_theirs / is_theirs.sum(axis=1, keepdims=True).clip(min=1)
    layers_at = None if layers is None else lambda tokens: layers.reshape(-1, *layers.shape[2:])[windows.tokens[tokens]]
    return States(by_piece[windows.tokens], equations.lift(shares) @ by_piece[windows.labels], layers_at)


def _script(scene: Scene) -> tuple[str, list[int], list[int], list[int]]:
    """`Name: line Name: line`, where each token and each name begins in it, and whose each name is."""
    speakers = {name: index for index, name in enumerate(scene.speakers)}
    labels = short_labels(scene.speakers)
    text, token_starts, label_starts, label_speakers = "", [], [], []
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
    return text, token_starts, label_starts, label_speakers
