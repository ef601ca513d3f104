"""A language model reads a scene as a script, in overlapping windows. Where does each pronoun's attention go?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.spacing import gaps
from entityscope.engine.models.language.candidates import Candidate, Label, PointingQuestion, labelled_speakers
from entityscope.engine.models.language.transformer import Tap, Transformer
from entityscope.engine.models.network import array
from entityscope.engine.models.trace import Floats

OVERLAP = 0.3
"""The share of a window that the one before it has read. In GPT-2's, that is about a pronoun's reach."""
LONGEST_WORD = 40
"""Letters. The rest of a longer word or name is not read."""
_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


@dataclass(frozen=True)
class ScriptPieces:
    """A scene's pieces, and where its parts lie among them."""

    scene: Scene
    ids: list[int]
    tokens: list[range]
    labels: dict[Label, range]

    def pieces_of(self, part: Candidate) -> range:
        if isinstance(part, Label):
            return self.labels[part]
        mention = self.scene.mentions[part]
        return range(self.tokens[mention.start].start, self.tokens[mention.head].stop)


@dataclass(frozen=True)
class SceneAttention:
    attention: dict[int, Floats]
    """For each pronoun, (layer, head, candidate): the attention from its last piece to all of a candidate's."""
    states: dict[int, Floats]
    """For each mention that was asked for, (layer, dim), at its last piece."""
    output_sums: Floats
    """(layer, head, dim): what each head gave, summed over the pieces that were read."""
    pieces: int
    is_in_windows: bool


def script_of(scene: Scene, model: Transformer) -> ScriptPieces:
    """Each run is a line that begins `Name:`. Prose has no label."""
    text = ""
    token_spans: list[tuple[int, int]] = []
    label_spans: dict[Label, tuple[int, int]] = {}

    def write(gap: str, word: str) -> tuple[int, int]:
        nonlocal text
        start = len(text) + len(gap)
        text += gap + word[:LONGEST_WORD]
        return start, len(text)

    for number, run in enumerate(scene.runs):
        text += "\n" * (number > 0)
        speakers = labelled_speakers(run)
        for place, speaker in enumerate(speakers):
            label_spans[Label(number, speaker)] = write(" and " * (place > 0), _as_called(speaker, scene))
        text += ": " * bool(speakers)
        words = [token.translate(_STRAIGHT_QUOTES) for token in scene.tokens[run.start : run.end]]
        token_spans += map(write, gaps(words), words)

    ids, piece_ends = model.pieces(text)
    ends = np.array(piece_ends)

    def pieces_at(span: tuple[int, int]) -> range:
        """A letter such as ë may be split among several pieces, which then end at the same character."""
        first, first_to_finish, beyond = ends.searchsorted([span[0], span[1] - 1, span[1]], side="right")
        return range(first, max(first_to_finish + 1, beyond))

    labels = {label: pieces_at(span) for label, span in label_spans.items()}
    return ScriptPieces(scene, ids, list(map(pieces_at, token_spans)), labels)


def _as_called(speaker: str, scene: Scene) -> str:
    first_name = speaker.partition(" ")[0]
    return first_name if scene.cast.match(first_name) == speaker else speaker


def windows(length: int, size: int) -> Iterator[tuple[int, range]]:
    """Each window's first piece, and the pieces that it answers for."""
    start, done = 0, 0
    while done < length:
        end = min(start + size, length)
        yield start, range(done, end)
        start, done = end - int(OVERLAP * size), end


def read(
    model: Transformer,
    scene: Scene,
    questions: Sequence[PointingQuestion],
    *,
    with_states: bool = False,
    replaced: Tensor | None = None,
    replacements: Tensor | None = None,
) -> SceneAttention:
    """Nothing is read past the last piece that is asked about. The last two arguments are a `Tap`'s."""
    script = script_of(scene, model)
    candidates = {question.pronoun: question.candidates for question in questions}
    wanted = range(len(scene.mentions)) if with_states else candidates
    last_pieces = {mention: script.pieces_of(mention)[-1] for mention in wanted}
    attention, states = {}, {}
    output_sums, pieces = np.zeros((), dtype=np.float32), 0
    for start, kept in windows(len(script.ids), model.window - 1):
        rows = {mention: 1 + piece - start for mention, piece in last_pieces.items() if piece in kept}
        if not rows:
            continue
        ids = [model.start_piece, *script.ids[start : start + max(rows.values())]]
        tap = Tap(list(rows.values()), replaced=replaced, replacements=replacements)
        window_states = array(model.states(model.tensor([ids]), tap)[0])
        weights = array(torch.cat(tap.attention))[..., 1:]  # (layer, head, row, piece), less the start piece
        for row, mention in enumerate(rows):
            if with_states:
                states[mention] = window_states[row]
            if mention in candidates:
                spans = [script.pieces_of(candidate) for candidate in candidates[mention]]
                attention[mention] = _summed(weights[:, :, row], spans, start)
        output_sums = output_sums + array(torch.cat(tap.outputs)[:, 1:].sum(dim=1))
        pieces += len(ids) - 1
    return SceneAttention(attention, states, output_sums, pieces, len(script.ids) >= model.window)


def _summed(weights: Floats, spans: Sequence[range], start: int) -> Floats:
    """From (layer, head, piece) to (layer, head, span). What lies before the window gets nothing."""
    sums = np.zeros((*weights.shape[:2], len(spans)), dtype=np.float32)
    for column, span in enumerate(spans):
        sums[..., column] = weights[..., max(span.start - start, 0) : max(span.stop - start, 0)].sum(axis=-1)
    return sums


def shares(attention: Floats) -> Floats:
    """Each candidate's part of the attention that goes to any of them."""
    result: Floats = attention / np.maximum(attention.sum(axis=-1, keepdims=True), np.finfo(np.float32).tiny)
    return result


def vote(attention: Floats, heads: Sequence[tuple[int, int]]) -> Floats:
    """(candidate,): its mean share over some heads."""
    total = sum((shares(attention[head]) for head in heads), start=np.zeros(attention.shape[-1], dtype=np.float32))
    return total / np.float32(max(len(heads), 1))
