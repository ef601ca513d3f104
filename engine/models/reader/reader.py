"""Does an entity memory help once the encoder is pretrained? Our model for anyone's text.

Mention by mention, it picks the slot of somebody it has met or opens a new one, and mixes the mention into that
slot's value. Every score is a pair: is the mention this person, and is this person one of a plural mention's members?
docs/reader.md numbers the equations.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, pad

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.reader.clues import (
    FORMS,
    LINK_CLUES,
    MENTION_CLUES,
    POOLED_CLUES,
    ROLE_CLUES,
    TALLIES,
    Clues,
)
from entityscope.engine.models.reader.encoder import Encoded
from entityscope.engine.models.reader.known import CAST_CLUES, Known
from entityscope.engine.models.reader.slots import NOWHERE, Edits, OpenSlots

HE, SHE, THEY, GROUP = range(4)
SORTS = 4
"""Of whom a mention speaks: one person who is called he, she or they, or several people."""
IS, INCLUDES = 0, 1
"""The two numbers of every score."""
TERMS = ("role", "cast", "links", "memory")
CHARACTER_DIM = 48
LINK_SCALE = 3.0
"""Most of a mention's links must come to nearly nothing, which a new MLP's small outputs are slow to reach."""
CLUE_SCALE = 4.0
"""A few clues stand beside hundreds of learned numbers, and would otherwise be slow to count."""
PAIRS_AT_ONCE = 32_768
"""A long scene's pairs are scored in blocks, so that memory stays small."""
NO_EDITS = Edits()
Choose = Callable[[int, Tensor], int]
"""From a mention's index and its scores, (slot + 1,), the slot that it goes to. The last is a new one."""


@dataclass(frozen=True)
class ReaderConfig:
    mention_dim: int = 160
    width: int = 96
    dropout: float = 0.15
    memory: bool = True
    """Without it, this is the twin, which only points at speakers, characters and earlier mentions."""
    newcomer_bias: float = 0.0
    """Added to a new slot's score where there is no cast, since one wrong merge spreads; fitted on held-out scenes."""
    temperature: float = 1.0
    """Divides the scores for the probabilities that are shown; fitted on held-out scenes."""


@dataclass(frozen=True)
class Decision:
    """What happened at one mention."""

    terms: Tensor
    """(term, slot + 1, 2): the slots open before it, and a new one"""
    slot: int
    gate: Tensor
    """(1,): how much of the slot's value the mention became"""
    value: Tensor
    """(value_dim,): that slot's, afterwards"""


@dataclass(frozen=True)
class Resolution:
    vectors: Tensor
    """(mention, value_dim): what each mention offers to write"""
    sorts: Tensor
    """(mention, sort), as log-probabilities"""
    links: Tensor
    """(mention, link, 2)"""
    decisions: list[Decision]
    slots: OpenSlots


class Matcher(nn.Module):
    """How well does a mention go with something else? A small MLP on both, their product and some clues."""

    def __init__(self, dim: int, clues: int, width: int, outputs: int = 2) -> None:
        super().__init__()
        self.mention = nn.Linear(dim, width)
        self.pair = nn.Linear(2 * dim + clues, width, bias=False)
        self.output = nn.Sequential(nn.ReLU(), nn.Linear(width, width // 2), nn.ReLU(), nn.Linear(width // 2, outputs))

    def forward(self, mention: Tensor, other: Tensor, clues: Tensor) -> Tensor:
        product = mention * other
        pair = torch.cat([other.expand_as(product), product, CLUE_SCALE * clues], dim=-1)
        scores: Tensor = self.output(self.mention(mention) + self.pair(pair))
        return scores


class Resolver(nn.Module):
    """All that lies between the encoder's states and the answers."""

    def __init__(self, config: ReaderConfig, encoder_dim: int) -> None:
        super().__init__()
        self.config = config
        dim, width = config.mention_dim, config.width
        value_dim = dim + SORTS + len(FORMS) + len(MENTION_CLUES)
        self.narrow = nn.Linear(3 * encoder_dim, dim)
        self.sort = nn.Linear(3 * encoder_dim, SORTS)
        self.speaker = nn.Linear(encoder_dim, value_dim)
        self.role = Matcher(value_dim, len(ROLE_CLUES), width)
        self.wanted = nn.Linear(value_dim, 2 * CHARACTER_DIM)
        self.character = nn.Sequential(nn.Linear(CAST_CLUES, width), nn.ReLU(), nn.Linear(width, CHARACTER_DIM))
        self.link = Matcher(value_dim, len(LINK_CLUES), width)
        self.new = nn.Sequential(nn.Linear(value_dim, width), nn.ReLU(), nn.Linear(width, 2))
        self.recall = (
            Matcher(value_dim, len(TALLIES) + len(POOLED_CLUES) + 1, width, outputs=3) if config.memory else None
        )

    def forward(
        self, scene: Scene, encoded: Encoded, clues: Clues, known: Known, choose: Choose, edits: Edits = NO_EDITS
    ) -> Resolution:
        vectors, sorts = self._mentions(scene, encoded, clues)
        earlier = torch.as_tensor(clues.earlier, device=vectors.device)
        links = self._links(vectors, earlier, clues)
        fixed = self._fixed_terms(vectors, encoded, clues, known)
        new = self._new(scene, vectors, clues)
        pooled = torch.as_tensor(clues.links[..., [LINK_CLUES.index(name) for name in POOLED_CLUES]]).to(links)
        pulls, tallied = torch.cat([links.exp(), pooled], dim=-1), torch.as_tensor(clues.tallied).to(links)
        slots = OpenSlots(len(known.names), vectors)
        pending, decisions = edits.tokens, []
        for index, (mention, *given) in enumerate(zip(vectors, fixed, new, pulls, earlier, strict=True)):
            while pending and pending[0] <= scene.heads[index]:
                slots.edit(edits, pending.pop(0))
            terms, gates = self._score(slots, index, mention, *given)
            slot = choose(index, terms[..., IS].sum(dim=0))  # Eq. R8
            if slot == len(slots):
                slots.open(len(known.names) + index)
            gate = gates[slot] * edits.allows(slots.origins[slot])
            value = slots.values[slot].lerp(mention, gate)  # Eq. R9
            if edits.allows(slots.origins[slot]):
                slots.hold(slot, index, tallied[index], value)
            decisions.append(Decision(terms, slot, gate, value))
        for token in pending:
            slots.edit(edits, token)
        return Resolution(vectors, sorts, links, decisions, slots)

    def _mentions(self, scene: Scene, encoded: Encoded, clues: Clues) -> tuple[Tensor, Tensor]:
        states = encoded.tokens
        first = states[[mention.start for mention in scene.mentions]]
        middle = states[[(mention.start + mention.head) // 2 for mention in scene.mentions]]
        span = dropout(torch.cat([first, middle, states[scene.heads]], dim=-1), self.config.dropout, self.training)
        sorts = self.sort(span).log_softmax(dim=-1)
        forms = torch.eye(len(FORMS))[clues.forms].to(states)
        plain = torch.as_tensor(clues.mentions).to(states)
        return torch.cat([self.narrow(span).tanh(), sorts.exp(), forms, plain], dim=-1), sorts  # Eq. R2

    def _fixed_terms(self, vectors: Tensor, encoded: Encoded, clues: Clues, known: Known) -> Tensor:
        """(mention, term, known slot, 2): the role and cast terms, which no earlier answer changes."""
        keys = self.speaker(dropout(encoded.speakers, self.config.dropout, self.training)).tanh()
        speaker_slots = torch.tensor(known.speakers, dtype=torch.long, device=vectors.device)
        blocks = []
        for rows in _blocks(len(vectors), len(known.names)):
            mentions = vectors[rows, None]
            nothing = vectors.new_zeros(len(mentions), len(known.names), 2)
            by_speaker = self.role(mentions, keys, torch.as_tensor(clues.roles[rows]).to(vectors))  # Eq. R3
            role, cast = nothing.index_add(1, speaker_slots, by_speaker), nothing
            if known.clues is not None:
                characters = self.character(torch.as_tensor(known.clues[rows]).to(vectors))
                cast = characters @ self.wanted(vectors[rows]).unflatten(-1, (CHARACTER_DIM, 2))  # Eq. R4
            blocks.append(torch.stack([role, cast], dim=1))
        return torch.cat(blocks)

    def _links(self, vectors: Tensor, earlier: Tensor, clues: Clues) -> Tensor:
        """(mention, link, 2)"""
        blocks = [
            self.link(vectors[rows, None], vectors[earlier[rows]], torch.as_tensor(clues.links[rows]).to(vectors))
            for rows in _blocks(*earlier.shape)
        ]
        return (LINK_SCALE * torch.cat(blocks)).clamp(max=60)  # Or the exponential could overflow.

    def _new(self, scene: Scene, vectors: Tensor, clues: Clues) -> Tensor:
        """(mention, 2). The bias is not for "I" and "you", who are nearly always somebody at hand."""
        takes_part = torch.as_tensor(np.isin(clues.forms, [FORMS.index("i"), FORMS.index("you")]))
        bias = 0.0 if scene.cast.names else self.config.newcomer_bias
        scores: Tensor = self.new(vectors)
        return scores + bias * (~takes_part[:, None]).to(scores)  # Eq. R7

    def _score(
        self, slots: OpenSlots, index: int, mention: Tensor, fixed: Tensor, new: Tensor, pulls: Tensor, earlier: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The terms (term, slot + 1, 2), and the gate (slot + 1, 1) by which each slot would be written."""
        holders = slots.holders[earlier] - NOWHERE  # The first row gathers the links that no slot holds.
        by_slot = pulls.new_zeros(1 + len(slots), pulls.shape[1]).index_add(0, holders, pulls)[1:]
        links, pooled = by_slot[:, :2].log1p(), by_slot[:, 2:].detach()  # Eq. R5
        memory, gates = torch.zeros_like(links), links.new_ones(len(slots), 1)
        if self.recall is not None:
            silence = (index - slots.latest[:, None]).clamp(max=250)
            history = torch.cat([slots.tallies.clamp(max=30), pooled, silence], dim=1).log1p() / 2
            recalled, filled = self.recall(mention, slots.values, history), slots.filled
            memory = recalled[:, :2] * filled  # Eq. R6. An empty slot scores exactly 0.
            gates = recalled[:, 2:].sigmoid().where(filled, 1)  # An empty slot takes the mention whole.
        terms = torch.cat([pad(fixed, (0, 0, 0, len(slots) - fixed.shape[1])), links[None], memory[None]])
        as_role = pad(new[None, None], (0, 0, 0, 0, 0, len(TERMS) - 1))
        return torch.cat([terms, as_role], dim=1), pad(gates, (0, 0, 0, 1), value=1)


def best(index: int, scores: Tensor) -> int:
    return int(scores.argmax())


def _blocks(mentions: int, others: int) -> Iterator[slice]:
    size = max(PAIRS_AT_ONCE // max(others, 1), 1)
    return (slice(first, first + size) for first in range(0, max(mentions, 1), size))
