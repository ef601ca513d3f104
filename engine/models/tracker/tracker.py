"""Does a learned memory help on real dialogue? Our model: one small rule, shared by every character's slot.

A slot is known by its part in the scene, so what is learned about one character holds for all, strangers too.
docs/tracker.md numbers the equations.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Self

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, dropout1d, logsigmoid

from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.anatomy import ANSWER, LSTM, QUERY, WORDS, Equation, Part
from entityscope.engine.models.both_ways import BothWays
from entityscope.engine.models.characters.candidates import IDENTITY_FEATURES, NAME_FEATURES, ROLE_FEATURES
from entityscope.engine.models.characters.features.recency import RECENCY
from entityscope.engine.models.characters.lexicon import Counts, Lexicon
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.network import Json, StoredNetwork, array, stored_cast
from entityscope.engine.models.storage.vectors import WordVectors
from entityscope.engine.models.trace import Floats, Trace
from entityscope.engine.models.tracker.inputs import FLAGS, Inputs, read_scene, stacks
from entityscope.engine.models.tracker.memory import Record, RecordedRun, edited, fade, kept_between, write


@dataclass(frozen=True)
class TrackerConfig:
    word_dim: int = 300
    word_width: int = 32
    hidden_dim: int = 48
    width: int = 24
    value_dim: int = 32
    key_dim: int = 8
    dropout: float = 0.3
    word_dropout: float = 0.1
    key_dropout: float = 0.3
    memory: bool = True
    temperature: float = 1.15
    """Divides the scores for the probabilities that are shown; fitted on held-out training scenes."""
    recency: bool = False
    """With no memory, Eq. T4 reads plain recency features in place of a slot's value. This is Tracker's twin."""


@dataclass(frozen=True)
class Pass:
    """What one forward pass gives, each as (scene, mention, ...)."""

    scores: Tensor
    terms: Mapping[str, Tensor]
    hidden: Tensor
    queries: Tensor
    record: Record | None = None


class Tracker(StoredNetwork):
    label = "Tracker (ours)"
    summary = "Each person has a slot, scored by role, name, identity and what it remembers. It is not from the paper."
    diagram = (
        (WORDS,),
        (LSTM,),
        (QUERY,),
        (
            Part("role", "role", "When this person speaks, and whether the turn calls them by name."),
            Part("name", "name", "How well the mention's words fit this person's name."),
            Part("identity", "identity", "What training said of this character, and whether he or she fits."),
            Part("memory", "memory", "What earlier mentions wrote to this person's slot."),
        ),
        (
            Part("gate", "gate", "The softmax of the four terms' sum: how likely the mention is to be theirs."),
            Part("candidate", "candidate", "What this mention offers to write, the same for every slot."),
        ),
        (
            ANSWER,
            Part("step", "update ↺", "Every value fades a little; a mention writes in proportion to the gate."),
        ),
    )
    equations = (
        Equation(
            "memory",
            "s = role + name + identity + memory",
            "{role} + {name} + {identity} + {memory} = {score}",
        ),
        Equation("gate", "g = softmax(s) at a mention, else 0", "g = {gate}"),
        Equation("candidate", "c = tanh(C h)", "[{c1}, {c2}, …] of length {candidate}"),
        Equation("step", "v ← k v, then v ← v + g z (c - v)", "v moves by {step}, and is {moved} from its start"),
    )

    def __init__(
        self,
        config: TrackerConfig,
        counts: Counts,
        keyed: Sequence[str],
        vectors: WordVectors,
        own_cast: Cast | None = None,
    ) -> None:
        super().__init__()
        self.own_cast = own_cast
        self.config, self.lexicon, self.keyed, self.vectors = config, Lexicon(counts), tuple(keyed), vectors
        inputs, width = config.word_width + FLAGS, config.width
        hidden = config.hidden_dim + inputs
        self.narrow = nn.Linear(config.word_dim, config.word_width)
        self.lstm = BothWays(inputs, config.hidden_dim)
        self.to_query = nn.Sequential(nn.Linear(hidden, 2 * width), nn.ReLU(), nn.Linear(2 * width, 4 * width))
        self.keys = nn.Embedding(len(keyed) + 1, config.key_dim, padding_idx=0)
        self.role = nn.Linear(ROLE_FEATURES, width)
        self.name = nn.Linear(NAME_FEATURES, width)
        self.identity = nn.Linear(IDENTITY_FEATURES + config.key_dim, width)
        self.context = nn.Linear(ROLE_FEATURES + IDENTITY_FEATURES, width)
        self.read = nn.Linear(len(RECENCY) if config.recency else config.value_dim, width, bias=False)
        with torch.no_grad():
            self.keys.weight *= 0.3
            if not config.recency:
                self.keep, self.candidate, self.depth = (nn.Linear(hidden, config.value_dim) for _ in range(3))
                self.keep.bias.copy_(torch.linspace(2, 7, config.value_dim))  # From a few tokens to a whole scene.

    @property
    def open_cast(self) -> bool:
        return True

    @property
    def has_memory(self) -> bool:
        return self.config.memory

    def recall(self, query: Tensor, context: Tensor, values: Tensor) -> Tensor:
        """Eq. T4. An empty slot scores exactly 0."""
        remembered: Tensor = (context + self.read(values)).relu() - context.relu()
        return (query * remembered).sum(dim=-1)

    def forward(self, batch: Inputs, intervention: Intervention = UNTOUCHED) -> Pass:
        states = self._encode(batch)  # Eq. T1  (scene, token, hidden)
        hidden = _at_heads(states, batch)  # (scene, mention, hidden)
        queries = self.to_query(hidden)  # Eq. T2
        for_role, for_name, for_identity, for_past = queries[:, :, None].chunk(4, dim=-1)

        keys = dropout1d(self.keys(batch.keys), self.config.key_dropout, self.training)  # (scene, slot, key_dim)
        keys = keys[:, None].expand(-1, hidden.shape[1], -1, -1)
        terms = {  # Eq. T3  (scene, mention, slot)
            "role": _match(for_role, self.role(batch.role)),
            "name": _match(for_name, self.name(batch.name)),
            "identity": _match(for_identity, self.identity(torch.cat([batch.identity, keys], dim=-1))),
        }
        scores = (terms["role"] + terms["name"] + terms["identity"]).masked_fill(~batch.present[:, None], -torch.inf)
        if not self.config.memory and not self.config.recency:
            return Pass(scores, terms, hidden, queries)

        contexts = self.context(torch.cat([batch.role, batch.identity], dim=-1))  # (scene, mention, slot, width)
        if self.config.recency:
            terms["recency"] = self.recall(for_past, contexts, batch.recency)
            return Pass(scores + terms["recency"], terms, hidden, queries)
        terms["memory"], record = self._remember(batch, intervention, states, scores, for_past, contexts)
        return Pass(scores + terms["memory"], terms, hidden, queries, record)

    def _encode(self, batch: Inputs) -> Tensor:
        config = self.config
        words = self.narrow(dropout1d(batch.words, config.word_dropout, self.training))
        inputs = torch.cat([dropout(words, config.dropout, self.training), batch.flags], dim=-1)
        read = dropout(self.lstm(inputs, batch.lengths), config.dropout, self.training)
        return torch.cat([read, inputs], dim=-1)

    def _remember(
        self,
        batch: Inputs,
        intervention: Intervention,
        states: Tensor,
        other_terms: Tensor,
        queries: Tensor,
        contexts: Tensor,
    ) -> tuple[Tensor, Record | None]:
        """The memory's term of the score, a mention at a time, and outside training a record of what it did."""
        scenes, mentions, slots = other_terms.shape
        exact = torch.float32 if states.device.type == "mps" else torch.float64
        faded = logsigmoid(self.keep(states)).to(exact).cumsum(dim=1)  # (scene, token, value_dim)
        # Between two mentions a value only fades, so those tokens' steps are one product.
        now = _at_heads(faded, batch)
        keeps = kept_between(torch.cat([torch.zeros_like(now[:, :1]), now[:, :-1]], dim=1), now)
        hidden = _at_heads(states, batch)
        candidates, depths = self.candidate(hidden).tanh(), self.depth(hidden).sigmoid()
        names = [(*some, *[""] * (slots - len(some))) for some in batch.slots]
        writable = torch.tensor([intervention.writable(some) for some in names]).to(states)

        values = states.new_zeros(scenes, slots, self.config.value_dim)
        history = None if self.training else values.new_empty(scenes, mentions, *values.shape[1:])
        recalled, gates = [], []
        inputs = (other_terms, queries, contexts, keeps[:, :, None], candidates[:, :, None], depths[:, :, None])
        steps = zip(*(tensor.unbind(dim=1) for tensor in inputs), strict=True)
        for row, (others, query, context, keep, candidate, depth) in enumerate(steps):
            values = fade(edited(values, intervention, batch.heads, row, names), keep)  # Eq. T6  (scene, slot, dim)
            recalled.append(self.recall(query, context, values))  # Eq. T4  (scene, slot)
            gates.append((others + recalled[-1]).softmax(dim=-1) * writable)  # Eq. T5
            values = write(values, gates[-1], depth, candidate)  # Eq. T7
            if history is not None:
                history[:, row] = values
        term = torch.stack(recalled, dim=1)
        if history is None:
            return term, None
        return term, Record(faded, torch.stack(gates, dim=1), candidates, depths, queries, contexts, history)

    def trace(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        recast = map(self.with_own_cast, scenes)
        inputs = (read_scene(scene, self.lexicon, self.vectors, self.keyed, self.config.recency) for scene in recast)
        traces: list[Trace] = []
        for batch in stacks(inputs, self.keys.weight.device):
            traces += self._traces(batch, scenes[len(traces) :], intervention)
        return traces

    def _traces(self, batch: Inputs, scenes: Sequence[Scene], intervention: Intervention) -> Iterator[Trace]:
        done: Pass = self(batch, intervention)
        chances = (done.scores / self.config.temperature).softmax(dim=-1)
        for index, slots in enumerate(batch.slots):
            scene = scenes[index]
            by_mention = (index, slice(len(scene.mentions)))
            by_slot = (*by_mention, slice(len(slots)))
            terms = {name: array(term[by_slot]) for name, term in done.terms.items()}
            memory = None
            if done.record:
                record = done.record.of_scene(index, len(scene.tokens), len(scene.mentions), len(slots))
                memory = RecordedRun(record, scene, slots, terms, intervention, self.recall).memory()
            yield Trace(
                scene=scene,
                entities=slots,
                scores=array(done.scores[by_slot]),
                score_name="logit",
                terms=terms,
                probabilities=array(chances[by_slot]),
                hidden=array(done.hidden[by_mention]),
                queries=array(done.queries[by_mention]),
                memory=memory,
            )

    def entity_vectors(self) -> dict[str, Floats]:
        return dict(zip(self.keyed, array(self.keys.weight[1:]).copy(), strict=True))

    def word_vectors(self, words: Sequence[str]) -> dict[str, Floats]:
        known = [word for word in words if word in self.vectors.index]
        return dict(zip(known, array(self.vectors.lookup(known)), strict=True))

    def describe(self) -> tuple[Json, Json]:
        vectors = {"source": self.vectors.source, "words": self.vectors.words}
        tables = {"counts": self.lexicon.counts, "keyed": self.keyed, "vectors": vectors}
        return asdict(self.config), tables | self.cast_table()

    def frozen_tensors(self) -> dict[str, Tensor]:
        return self.vectors.stored()

    @classmethod
    def restore(cls, config: Json, tables: Json, tensors: dict[str, Tensor]) -> Self:
        vectors = WordVectors.take(tables["vectors"], tensors)
        return cls(TrackerConfig(**config), tables["counts"], tables["keyed"], vectors, stored_cast(tables))


def _at_heads(by_token: Tensor, batch: Inputs) -> Tensor:
    """(scene, token, dim) to (scene, mention, dim)"""
    scene = torch.arange(len(by_token), device=by_token.device)[:, None]
    return by_token[scene, batch.heads]


def _match(query: Tensor, description: Tensor) -> Tensor:
    """q · relu(description), for every slot"""
    return (description.relu() @ query.mT)[..., 0]
