"""Looking back at a run of Reader. Nothing is computed again: all is read from what the run recorded."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
import torch
from numpy.typing import NDArray

from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.network import array
from entityscope.engine.models.reader.clues import FORMS, Clues
from entityscope.engine.models.reader.known import Known
from entityscope.engine.models.reader.labels import UniqueLabels, label_of
from entityscope.engine.models.reader.reader import GROUP, INCLUDES, IS, TERMS, ReaderConfig, Resolution
from entityscope.engine.models.trace import Floats, Ints, Memory, SlotHistory, Trace, stretches


def likeliest_members(chances: Floats) -> list[int]:
    """The two or more with the highest expected F1, likeliest first, or none if under half a member is expected."""
    if chances.sum() < 0.5:
        return []
    order = np.argsort(-chances, kind="stable")
    expected_f1 = chances[order].cumsum() / (np.arange(1, len(order) + 1) + chances.sum())
    size = max(int(expected_f1.argmax()) + 1, 2)
    return [int(slot) for slot in order[:size] if chances[slot] > 0]


def _softmax(scores: Floats) -> Floats:
    return array(torch.from_numpy(scores).softmax(dim=-1))


class Recording:
    """A run's tensors as arrays. The last column stands for the new slot that a mention did not open."""

    def __init__(self, scene: Scene, clues: Clues, known: Known, run: Resolution) -> None:
        self.scene, self.known, self.origins = scene, known, run.slots.origins
        self.heads = np.array(scene.heads, dtype=np.int64)
        self.earlier, self.links, self.vectors = clues.earlier, array(run.links[..., IS]), array(run.vectors)
        self.chosen = np.array([decision.slot for decision in run.decisions], dtype=np.int64)
        self.gates = np.array([decision.gate.item() for decision in run.decisions], dtype=np.float32)
        self.values = np.array([array(d.value) for d in run.decisions], dtype=np.float32).reshape(self.vectors.shape)
        eras = [*run.slots.before_edits, (len(scene.tokens), run.slots.holders)]
        self.eras = [(end, holders.cpu().numpy()) for end, holders in eras]
        """Between two edits a mention stays in its slot: the token that ends each stretch, and the holders in it."""

        width = len(self.origins) + 1
        mentioned = np.bincount(self.chosen, minlength=width)
        group_chances = array(run.sorts[:, GROUP].exp())
        self.is_group = 2 * np.bincount(self.chosen, group_chances, width) > mentioned
        self.is_group[: len(known.names)] = False
        self.terms = np.zeros((len(TERMS), len(self.heads), width), dtype=np.float32)
        self.scores = np.full((len(self.heads), width), -np.inf, dtype=np.float32)
        self.members: dict[int, list[int]] = {}
        last_members: dict[int, list[int]] = {}  # They stand for a group whose later mention finds none.
        for row, decision in enumerate(run.decisions):
            terms = array(decision.terms)
            open_before = terms.shape[1] - 1
            columns = [*range(open_before), open_before if decision.slot == open_before else width - 1]
            self.terms[:, row, columns] = terms[..., IS]
            self.scores[row, columns] = terms[..., IS].sum(axis=0)
            if self.is_group[decision.slot] or group_chances[row] > 0.5:
                chances = array(decision.terms[:, :open_before, INCLUDES].sum(dim=0).sigmoid())  # Eq. R10
                members = likeliest_members(chances * self._may_belong(row, clues)[:open_before])
                if self.is_group[decision.slot]:
                    self.members[row] = last_members[decision.slot] = members or last_members.get(decision.slot, [])
                elif len(members) > 1:
                    self.members[row] = members

    def _may_belong(self, row: int, clues: Clues) -> NDArray[np.bool_]:
        """(slot,): a member is one person, and a "you" leaves out whoever says it."""
        possible = ~self.is_group
        if FORMS[clues.forms[row]] == "you":
            speakers = map(self.scene.speakers.index, self.scene.speakers_at(self.heads[row]))
            possible[[self.known.speakers[speaker] for speaker in speakers]] = False
        return possible

    def labels(self, kept: Mapping[int, str]) -> tuple[str, ...]:
        """`kept` has labels from another run by origin, so that an experiment renames nobody."""
        unique = UniqueLabels([*self.known.names, *kept.values(), SOMEONE_ELSE])
        labels = dict(enumerate(self.known.names))
        people_first = sorted(range(len(labels), len(self.origins)), key=lambda slot: bool(self.is_group[slot]))
        for slot in people_first:
            rows = np.flatnonzero(self.chosen == slot)
            members = [labels[member] for member in self.members[rows[0]]] if self.is_group[slot] else None
            wanted = label_of(self.scene, [self.scene.mentions[row] for row in rows], members)
            labels[slot] = kept.get(self.origins[slot]) or unique.claim(wanted)
        return (*(labels[slot] for slot in range(len(labels))), SOMEONE_ELSE)

    def trace(self, labels: tuple[str, ...], config: ReaderConfig, layers: Floats) -> Trace:
        return Trace(
            scene=self.scene,
            entities=labels,
            scores=self.scores,
            score_name="logit",
            terms=dict(zip(TERMS, self.terms, strict=True)),
            probabilities=_softmax(self.scores / config.temperature),
            hidden=layers[:, -1],
            queries=self.vectors,
            memory=self._memory(labels) if config.memory else None,
            plurals={row: tuple(labels[slot] for slot in slots) for row, slots in self.members.items() if slots},
            layers=layers,
        )

    def _memory(self, labels: tuple[str, ...]) -> Memory:
        tokens = np.arange(len(self.scene.tokens))
        gates = np.zeros((len(tokens), len(labels)), dtype=np.float32)
        np.maximum.at(gates, (self.heads, self.chosen), self.gates)
        opened = np.full(len(labels), len(tokens))
        np.minimum.at(opened, self.chosen, self.heads)
        opened[self.known.speakers] = -1
        return Memory(
            slots=labels,
            steps=np.stack([tokens, tokens + 1], axis=1),
            gates=gates,
            gate_limit=1.0,
            replay=self._replay,
            radius=self.vectors.shape[1] ** 0.5,
            sources=self._sources,
            makeup=self._makeup,
            makeups=self._makeups,
            opened=opened,
        )

    def _held(self, token: int, slot: int) -> Ints:
        """The mentions that the slot holds once this token is read."""
        holders = next(holders for end, holders in self.eras if token < end)
        return np.flatnonzero((holders == slot) & (self.heads <= token))

    def _shares(self, held: Ints) -> Floats:
        """(mention,): each write leaves 1 - gate of all that came before it."""
        left_by_later = np.append(np.cumprod(1 - self.gates[held][:0:-1])[::-1], 1)
        shares = np.zeros(len(self.heads), dtype=np.float32)
        shares[held] = self.gates[held] * left_by_later[: len(held)]
        return shares

    def _makeup(self, token: int, slot: int) -> Floats:
        return self._shares(self._held(token, slot))

    def _makeups(self, tokens: range, slots: Sequence[int]) -> Floats:
        """A slot stays as it is until it is written to, or an edit is made."""
        shares = np.zeros((len(tokens), len(slots), len(self.heads)), dtype=np.float32)
        for column, slot in enumerate(slots):
            changes = [*self.heads[self.chosen == slot].tolist(), *(end for end, _ in self.eras)]
            for stretch in stretches(tokens, changes):
                rows = slice(stretch.start - tokens.start, stretch.stop - tokens.start)
                shares[rows, column] = self._makeup(stretch.start, slot)
        return shares

    def _sources(self, row: int, slot: int) -> Floats:
        """The links term is shared out by each link's pull, and the memory term by what the value is made of."""
        held = self._held(self.heads[row], slot)
        held = held[held < row]
        parts = self.terms[TERMS.index("memory"), row, slot] * self._shares(held)
        if (linked := np.isin(self.earlier[row], held)).any():
            pulls = _softmax(self.links[row, linked])
            np.add.at(parts, self.earlier[row, linked], self.terms[TERMS.index("links"), row, slot] * pulls)
        return np.bincount(self.heads, parts, len(self.scene.tokens)).astype(np.float32)

    def _replay(self, slots: Sequence[int]) -> SlotHistory:
        length = len(self.scene.tokens)
        values = np.zeros((length, len(slots), self.vectors.shape[1]), dtype=np.float32)
        start_values = np.zeros_like(values[0])
        for start, end in pairwise([0, *(end for end, _ in self.eras)]):
            for column, slot in enumerate(slots):
                held = self._held(end - 1, slot)
                written = np.concatenate([start_values[:1], self.values[held]])
                values[start:end, column] = written[self.heads[held].searchsorted(np.arange(start, end), side="right")]
        candidates = np.zeros_like(values)
        candidates[self.heads] = self.vectors[:, None]
        terms = np.zeros((len(TERMS), length, len(slots)), dtype=np.float32)
        terms[:, self.heads] = self.terms[..., list(slots)]
        step_sizes = np.linalg.norm(np.diff(values, axis=0, prepend=start_values[None]), axis=-1)
        return SlotHistory(start_values, values, candidates, step_sizes, dict(zip(TERMS, terms, strict=True)))
