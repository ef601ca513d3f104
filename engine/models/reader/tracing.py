"""Looking back at a pass of Reader. Nothing is computed again: all is read from what the pass recorded."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.models.reader.bookmark import Bookmark
from entityscope.engine.models.reader.equations import IS, log_softmax
from entityscope.engine.models.reader.pieces import States
from entityscope.engine.models.reader.resolving import Resolution
from entityscope.engine.models.reader.scene_pass import ScenePass
from entityscope.engine.models.reader.slots import NOBODY, Content, Person
from entityscope.engine.models.trace import Floats, Kind, Memory, Quoted, SlotHistory, Trace, stretches

LEARNED_TERMS = ("role", "cast", "links", "memory")
GUIDED_TERMS = ("names", "quotation", "presence")


def trace_of(read: ScenePass, states: States, start: Bookmark) -> Trace:
    """A column a person, by their numbers. The last stands for the new slot that a mention did not open."""
    run, scene, config = read.run, read.scene, read.config
    labels = (*(person.label for person in run.people), SOMEONE_ELSE)
    terms, is_open = _terms(run)
    scores = np.where(is_open, sum(terms.values()), np.float32(-np.inf))
    return Trace(
        scene=scene,
        entities=labels,
        scores=scores,
        score_name="logit",
        terms=terms,
        probabilities=np.exp(log_softmax(scores / config.temperature)),
        hidden=states.tokens[scene.heads],
        queries=run.prepared.vectors,
        memory=_History(run, terms).memory(labels) if config.memory else None,
        plurals={row: tuple(person.label for person in members) for row, members in read.members.items() if members},
        layers=states.layers_at(scene.heads) if states.layers_at else None,
        quotations=tuple(
            Quoted(quotation.start, quotation.end, said.speaker.label, said.addressee.label if said.addressee else None)
            for said in read.conversation.said
            for quotation in said.speech.quotations
        ),
        voices={name: person.label for name, person in read.voices.items() if person.label != name},
        kinds={person.label: _kind(person) for person in run.people},
        bookmark=start,
    )


def _kind(person: Person) -> Kind:
    return "group" if person.is_group else "named" if person.is_named else "unnamed"


def _terms(run: Resolution) -> tuple[dict[str, Floats], np.ndarray]:
    """(mention, column) each, and where a mention had that column to choose."""
    prepared, decisions = run.prepared, run.decisions
    shape, known = (len(decisions), len(run.people) + 1), len(prepared.known.names)
    terms = {name: np.zeros(shape, dtype=np.float32) for name in (*LEARNED_TERMS, *GUIDED_TERMS)}
    terms["role"][:, :known], terms["cast"][:, :known] = prepared.role[..., IS], prepared.cast[..., IS]
    is_open = np.zeros(shape, dtype=bool)
    for row, decision in enumerate(decisions):
        slots = decision.scores.people
        new = decision.person.number if decision.opens else -1
        terms["role"][row, new] = prepared.new[row, 0, IS]
        terms["links"][row, slots] = decision.scores.links[:, IS]
        terms["memory"][row, slots] = decision.scores.memory[:, IS]
        is_open[row, slots] = is_open[row, new] = True
        for name, guidance in decision.guidance.items():
            terms[name][row, slots], terms[name][row, new] = guidance[:-1], guidance[-1]
    bound = [row for row, decision in enumerate(decisions) if decision.is_bound]
    for name in LEARNED_TERMS:
        terms[name][bound] = 0
    return terms, is_open


class _History:
    """What each slot held after each token."""

    def __init__(self, run: Resolution, terms: dict[str, Floats]) -> None:
        self.run, self.terms, self.scene = run, terms, run.prepared.scene
        self.heads = np.array(self.scene.heads, dtype=np.int64)
        starting = (content for token, _, content in run.changes if token < 0 and content)
        self.inherited = list(dict.fromkeys(words for content in starting for words, _ in content.inherited))

    @cached_property
    def changes(self) -> dict[int, tuple[list[int], list[Content | None]]]:
        """By column: the tokens at which it changed, and what it then held."""
        changes = defaultdict[int, tuple[list[int], list[Content | None]]](lambda: ([-2], [None]))
        for token, person, content in self.run.changes:
            changes[person.number][0].append(token)
            changes[person.number][1].append(content)
        return changes

    def memory(self, labels: tuple[str, ...]) -> Memory:
        run, tokens = self.run, np.arange(len(self.scene.tokens))
        chosen = np.array([decision.person.number for decision in run.decisions], dtype=np.int64)
        gates = np.zeros((len(tokens), len(labels)), dtype=np.float32)
        np.maximum.at(gates, (self.heads, chosen), [decision.gate[0] for decision in run.decisions])
        opened = np.full(len(labels), len(tokens))
        np.minimum.at(opened, chosen, self.heads)
        opened[run.prepared.known.speakers] = -1
        carried_over = [person.number for token, person, content in run.changes if token < 0 and content]
        opened[carried_over] = -1
        return Memory(
            slots=labels,
            steps=np.stack([tokens, tokens + 1], axis=1),
            gates=gates,
            gate_limit=1.0,
            replay=self._replay,
            radius=run.prepared.vectors.shape[1] ** 0.5,
            sources=self._sources,
            makeup=self._makeup,
            makeups=self._makeups,
            opened=opened,
            carried_over=tuple(labels[slot] for slot in carried_over),
            inherited=tuple(self.inherited),
            let_go={person.label: token for person, token in run.let_go.items()},
        )

    def _held(self, token: int, slot: int) -> Content | None:
        tokens, contents = self.changes[slot]
        return contents[bisect_right(tokens, token) - 1]

    def _shares(self, content: Content | None) -> Floats:
        """(mention + inherited words,)"""
        shares = np.zeros(len(self.heads) + len(self.inherited), dtype=np.float32)
        for write, share in content.writes() if content else ():
            if write.mention != NOBODY:
                shares[write.mention] = share
            for words, part in write.inherited:
                shares[len(self.heads) + self.inherited.index(words)] += share * part
        return shares

    def _makeup(self, token: int, slot: int) -> Floats:
        return self._shares(self._held(token, slot))

    def _makeups(self, tokens: range, slots: Sequence[int]) -> Floats:
        shares = np.zeros((len(tokens), len(slots), len(self.heads) + len(self.inherited)), dtype=np.float32)
        for column, slot in enumerate(slots):
            for stretch in stretches(tokens, self.changes[slot][0]):
                rows = slice(stretch.start - tokens.start, stretch.stop - tokens.start)
                shares[rows, column] = self._makeup(stretch.start, slot)
        return shares

    def _sources(self, row: int, slot: int) -> Floats:
        """The links term is shared out by each link's pull, and the memory term by what the value is made of.

        What is owed to earlier scenes has no token here, and is left out.
        """
        prepared, content = self.run.prepared, self._held(self.heads[row], slot)
        while content and content.mention >= row:
            content = content.before
        parts = self.terms["memory"][row, slot] * self._shares(content)[: len(self.heads)]
        is_linked = self.run.decisions[row].scores.holders == slot
        pulls, earlier = prepared.pulls[row, is_linked, IS], prepared.earlier[row, is_linked] - prepared.carried
        owed = self.terms["links"][row, slot] * pulls / max(pulls.sum(), 1e-30)
        np.add.at(parts, earlier[earlier >= 0], owed[earlier >= 0])
        return np.bincount(self.heads, parts, len(self.scene.tokens)).astype(np.float32)

    def _replay(self, slots: Sequence[int]) -> SlotHistory:
        length, vectors = len(self.scene.tokens), self.run.prepared.vectors
        values = np.zeros((1 + length, len(slots), vectors.shape[1]), dtype=np.float32)  # The first is the start.
        for column, slot in enumerate(slots):
            for stretch in stretches(range(-1, length), self.changes[slot][0]):
                if content := self._held(stretch.start, slot):
                    values[stretch.start + 1 : stretch.stop + 1, column] = content.value
        candidates = np.zeros_like(values[1:])
        candidates[self.heads] = vectors[:, None]
        terms = {name: np.zeros((length, len(slots)), dtype=np.float32) for name in self.terms}
        for name, term in terms.items():
            term[self.heads] = self.terms[name][:, list(slots)]
        step_sizes = np.linalg.norm(np.diff(values, axis=0), axis=-1)
        return SlotHistory(values[0], values[1:], candidates, step_sizes, terms)
