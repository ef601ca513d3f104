"""Sentences whose next word shows whom a model has in mind: "Ana and Bo went out. Bo gave the key to".

The giver is the last of the two names, or a he or she. A head is changed from the giver on, in one of two ways:

    switched off   it gives its mean output over like sentences, which have unrelated people in them
    patched        it gives its output on the swapped sentence, in which the other one is the giver
"""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from entityscope.engine.errors import InputError
from entityscope.engine.models.language.transformer import KeysAndValues, Tap, Transformer
from entityscope.engine.models.network import array
from entityscope.engine.models.trace import Floats

OFF, PATCHED = CHANGES = ("off", "patched")
WOMEN = tuple("Anna Mary Sarah Emma Alice Kate Laura Lisa Jane Maria Susan Helen Julia Rachel Emily Amy".split())
MEN = tuple("Tom John Paul David James Peter Mark Daniel Michael Robert George Henry Adam Jack Eric Richard".split())
LIKE_SENTENCES = 8
MOST_CHARACTERS, MOST_PIECES_FROM_GIVER = 300, 16
BATCH_PIECES = 400
EXAMPLE = "Ana and Bo went out. Bo gave the key to"
_PAIR = re.compile(r"(?=\b([^\W\d_]+) and ([^\W\d_]+)\b)")
_OTHER_PRONOUN = {"he": "she", "she": "he", "He": "She", "She": "He"}


@dataclass(frozen=True)
class ProbeSentence:
    opening: str
    """All that comes before the giver."""
    giver: str
    ending: str
    names: tuple[str, str]

    @classmethod
    def parse(cls, typed: str) -> "ProbeSentence":
        text = " ".join(typed.split()).rstrip(" ._\u2026?")
        if len(text) > MOST_CHARACTERS:
            raise InputError(f"the sentence has {len(text):,} characters; the limit is {MOST_CHARACTERS}")
        pairs = (pair for pair in _PAIR.finditer(text) if pair[1][0].isupper() and pair[2][0].isupper())
        pair = next(pairs, None)
        if pair is None or pair[1] == pair[2]:
            raise InputError(f"name two people, with capitals and “and” between them, as in “{EXAMPLE}”")
        mentioned = re.compile(rf"\b(?:{'|'.join([pair[1], pair[2], *_OTHER_PRONOUN])})\b")
        givers = list(mentioned.finditer(text, pair.end(2)))
        if not givers or givers[-1].end() == len(text):
            raise InputError(f"mention one of the two again, and stop just before the other's name, as in “{EXAMPLE}”")
        giver = givers[-1]
        return cls(text[: giver.start()], giver[0], text[giver.end() :], (pair[1], pair[2]))

    @property
    def text(self) -> str:
        return self.opening + self.giver + self.ending

    @property
    def swapped(self) -> "ProbeSentence":
        other = _OTHER_PRONOUN.get(self.giver) or self.names[self.giver == self.names[0]]
        return ProbeSentence(self.opening, other, self.ending, self.names)

    def like(self, names: Sequence[str]) -> list["ProbeSentence"]:
        """With three unrelated people, or with two and a pronoun that is as often he as she."""
        draw, like = random.Random(0), []
        for number in range(LIKE_SENTENCES):
            first, second, third = draw.sample(names, 3)
            pronouns = sorted({self.giver, self.swapped.giver})
            giver = pronouns[number % 2] if self.giver in _OTHER_PRONOUN else third
            like.append(ProbeSentence(self._opening_with(first, second), giver, self.ending, (first, second)))
        return like

    def _opening_with(self, *names: str) -> str:
        new_names = dict(zip(self.names, names, strict=True))
        return re.sub(r"\w+", lambda word: new_names.get(word[0], word[0]), self.opening)


@dataclass(frozen=True)
class NextWord:
    """What the model expects next. The last axis has a sentence's two names."""

    logits: Floats
    probabilities: Floats


def one_piece_names(model: Transformer, names: Sequence[str]) -> list[str]:
    return [name for name in names if len(model.pieces(f" {name}")[0]) == 1]


class SentenceSet:
    """Some sentences that differ only in their people, each read once, so that a change reads only their endings."""

    def __init__(self, model: Transformer, sentences: Sequence[ProbeSentence]) -> None:
        self.model, self.sentences = model, sentences
        self.names = model.tensor([[self._piece(name) for name in sentence.names] for sentence in sentences])
        self.length = len(self._pieces(sentences[0]))
        self.ids = self._ids(sentences)
        self.giver = int((self.ids != self._ids([sentence.swapped for sentence in sentences])).int().argmax())
        if (length := self.length - self.giver) > MOST_PIECES_FROM_GIVER:
            raise InputError(f"{length} pieces follow from the giver on; the limit is {MOST_PIECES_FROM_GIVER}")
        self.tap = Tap()
        self.untouched = self._outcome(model.next_logits(self.ids, self.tap))

    def _piece(self, name: str) -> int:
        ids, _ = self.model.pieces(f" {name}")
        if len(ids) > 1:
            others = " or ".join(one_piece_names(self.model, WOMEN)[:1] + one_piece_names(self.model, MEN)[:1])
            raise InputError(f"the model reads “{name}” as {len(ids)} pieces; use a name of one, such as {others}")
        return ids[0]

    def _pieces(self, sentence: ProbeSentence) -> list[int]:
        """A piece includes the space before its word, so a first word is given one too."""
        return [self.model.start_piece, *self.model.pieces(f" {sentence.text}")[0]]

    def _ids(self, sentences: Sequence[ProbeSentence]) -> Tensor:
        rows = [self._pieces(sentence) for sentence in sentences]
        if any(len(row) != self.length for row in rows):
            raise InputError("with other names the sentence has another length in pieces; put a space before each name")
        return self.model.tensor(rows)

    def _past(self, pieces: int) -> KeysAndValues:
        return [(key[:, :, :pieces], value[:, :, :pieces]) for key, value in self.tap.keys_and_values]

    def _outcome(self, logits: Tensor) -> NextWord:
        names = self.names.repeat(len(logits) // len(self.names), 1)
        return NextWord(array(logits.gather(1, names)), array(logits.softmax(dim=1).gather(1, names)))

    @cached_property
    def _swapped(self) -> tuple[NextWord, Tensor]:
        tap = Tap(past=self._past(self.giver))
        ids = self._ids([sentence.swapped for sentence in self.sentences])
        return self._outcome(self.model.next_logits(ids[:, self.giver :], tap)), torch.stack(tap.outputs, dim=1)

    @property
    def swapped(self) -> NextWord:
        return self._swapped[0]

    @cached_property
    def _means(self) -> Tensor:
        """(1, layer, piece, head, dim), from the giver on"""
        like = self.sentences[0].like(one_piece_names(self.model, WOMEN + MEN))
        self.model.states(self._ids(like), tap := Tap())
        return torch.stack(tap.outputs, dim=1)[:, :, self.giver :].mean(dim=0, keepdim=True)

    def changed(self, change: str, masks: NDArray[np.bool_]) -> NextWord:
        """(trial, sentence, name), for masks (trial, sentence, layer, head) of the heads to change."""
        replacements = self._means if change == OFF else self._swapped[1]
        endings, past = self.ids[:, self.giver :], self._past(self.giver)
        outcomes = []
        for some in torch.split(self.model.tensor(masks), max(BATCH_PIECES // endings.numel(), 1)):
            tap = Tap(past=past, replaced=some.flatten(end_dim=1), replacements=replacements)
            outcomes.append(self._outcome(self.model.next_logits(endings.repeat(len(some), 1), tap)))
        return _joined(outcomes, masks.shape[:2])

    def off_directly(self) -> NextWord:
        """(layer, head, sentence, name): one head is off, and all others give what they gave, so none makes up for it.

        This is path patching from the head to the logits. With every head's output fixed, only the last piece is read.
        """
        (layers, heads), count = self.model.grid, len(self.sentences)
        own, means = torch.stack(self.tap.outputs, dim=1)[:, :, -1:], self._means[:, :, -1:]
        every_head = self.model.tensor(np.ones((1, layers, heads), dtype=bool))
        one_head = self.model.tensor(np.eye(layers * heads, dtype=bool)).view(-1, 1, layers, 1, heads, 1)
        outcomes = []
        for some in torch.split(one_head, max(BATCH_PIECES // count, 1)):
            tap = Tap(past=self._past(-1), replaced=every_head, replacements=means.where(some, own).flatten(end_dim=1))
            outcomes.append(self._outcome(self.model.next_logits(self.ids[:, -1:].repeat(len(some), 1), tap)))
        return _joined(outcomes, (layers, heads, count))

    def attention_to_names(self) -> Floats:
        """(layer, head, sentence, name): from the last piece, to everywhere that the name stands."""
        weights = torch.stack(self.tap.attention)[:, :, :, 0]  # (layer, sentence, head, piece)
        is_name = self.ids[:, :, None] == self.names[:, None, :]  # (sentence, piece, name)
        return array((weights @ is_name.float()).transpose(1, 2))


def _joined(outcomes: Sequence[NextWord], shape: tuple[int, ...]) -> NextWord:
    logits = np.concatenate([outcome.logits for outcome in outcomes])
    probabilities = np.concatenate([outcome.probabilities for outcome in outcomes])
    return NextWord(logits.reshape(*shape, 2), probabilities.reshape(*shape, 2))
