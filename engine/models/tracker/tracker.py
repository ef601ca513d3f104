"""Can a memory earn its keep on real dialogue? Our model: one small rule, shared by every character's slot.

A slot is known by its part in the scene, so what is learned about one character holds for all, strangers too.
docs/tracker.md numbers the equations.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Self

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, dropout1d, logsigmoid

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.aina.encoder import BothWays
from entityscope.engine.models.anatomy import ANSWER, LSTM, QUERY, WORDS, Equation, Part
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.network import Json, StoredNetwork, array
from entityscope.engine.models.storage.vectors import WordVectors
from entityscope.engine.models.trace import Floats, Trace
from entityscope.engine.models.tracker.inputs import FLAGS, Inputs, read_scene, stack
from entityscope.engine.models.tracker.lexicon import Counts, Lexicon
from entityscope.engine.models.tracker.memory import Pass, Record, edited
from entityscope.engine.models.tracker.slots import IDENTITY_FEATURES, NAME_FEATURES, ROLE_FEATURES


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

    def __init__(self, config: TrackerConfig, counts: Counts, keyed: Sequence[str], vectors: WordVectors) -> None:
        super().__init__()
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
        self.read = nn.Linear(config.value_dim, width, bias=False)
        self.keep, self.candidate, self.depth = (nn.Linear(hidden, config.value_dim) for _ in range(3))
        with torch.no_grad():
            self.keys.weight *= 0.3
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
        config, device = self.config, batch.words.device
        at_heads = (torch.arange(len(batch.lengths), device=device)[:, None], batch.heads)
        words = dropout1d(batch.words, config.word_dropout, self.training)
        inputs = torch.cat([dropout(self.narrow(words), config.dropout, self.training), batch.flags], dim=-1)
        states = torch.cat([dropout(self.lstm(inputs, batch.lengths), config.dropout, self.training), inputs], dim=-1)
        hidden = states[at_heads]  # Eq. T1  (scene, mention, hidden)
        queries = self.to_query(hidden)  # Eq. T2
        for_role, for_name, for_identity, for_memory = queries[:, :, None].chunk(4, dim=-1)

        keys = dropout1d(self.keys(batch.keys), config.key_dropout, self.training)
        identity = torch.cat([batch.identity, keys[:, None].expand(-1, hidden.shape[1], -1, -1)], dim=-1)
        terms = {  # Eq. T3  (scene, mention, slot)
            "role": (self.role(batch.role).relu() @ for_role.mT)[..., 0],
            "name": (self.name(batch.name).relu() @ for_name.mT)[..., 0],
            "identity": (self.identity(identity).relu() @ for_identity.mT)[..., 0],
        }
        fixed = (terms["role"] + terms["name"] + terms["identity"]).masked_fill(~batch.present[:, None], -torch.inf)
        if not config.memory:
            return Pass(fixed, terms, hidden, queries)

        log_keep = logsigmoid(self.keep(states))  # Eq. T6  (scene, token, value_dim)
        # Between two mentions a value only fades, so those tokens' steps are one product.
        exact = torch.float32 if device.type == "mps" else torch.float64
        faded = log_keep.to(exact).cumsum(dim=1)[at_heads]
        keep = faded.diff(dim=1, prepend=torch.zeros_like(faded[:, :1])).clamp(max=0).exp().to(hidden)
        candidates, depths = self.candidate(hidden).tanh(), self.depth(hidden).sigmoid()
        contexts = self.context(torch.cat([batch.role, batch.identity], dim=-1))
        padded = [(*slots, *[""] * (fixed.shape[2] - len(slots))) for slots in batch.slots]
        writable = torch.tensor([intervention.writable(slots) for slots in padded]).to(fixed)
        values, recalled, gates = fixed.new_zeros(len(fixed), fixed.shape[2], config.value_dim), [], []
        steps = (fixed, for_memory, contexts, keep[:, :, None], candidates[:, :, None], depths[:, :, None])
        for row, (score, query, context, k, c, z) in enumerate(zip(*(part.unbind(1) for part in steps), strict=True)):
            values = k * edited(values, intervention, batch.heads, row, padded)  # Eq. T6  (scene, slot, value_dim)
            recalled.append(self.recall(query, context, values))  # Eq. T4  (scene, slot)
            gates.append((score + recalled[-1]).softmax(dim=-1) * writable)  # Eq. T5
            values = values.lerp(c, gates[-1][..., None] * z)  # Eq. T7
        terms["memory"] = torch.stack(recalled, dim=1)
        record = Record(log_keep, keep, torch.stack(gates, dim=1), candidates, depths, for_memory, contexts)
        return Pass(fixed + terms["memory"], terms, hidden, queries, record)

    def trace(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        inputs = [read_scene(scene, self.lexicon, self.vectors, self.keyed) for scene in scenes]
        batch = stack(inputs, self.keys.weight.device)
        done: Pass = self(batch, intervention)
        chances = (done.scores / self.config.temperature).softmax(dim=-1)
        traces = []
        for index, (scene, slots) in enumerate(zip(scenes, batch.slots, strict=True)):
            own = (index, slice(len(scene.mentions)), slice(len(slots)))
            terms = {name: array(term[own]) for name, term in done.terms.items()}
            traces.append(
                Trace(
                    scene=scene,
                    entities=slots,
                    scores=array(done.scores[own]),
                    score_name="logit",
                    terms=terms,
                    probabilities=array(chances[own]),
                    hidden=array(done.hidden[own[:2]]),
                    queries=array(done.queries[own[:2]]),
                    memory=done.record.memory(index, scene, slots, terms, intervention, self.recall)
                    if done.record
                    else None,
                )
            )
        return traces

    def entity_vectors(self) -> dict[str, Floats]:
        return dict(zip(self.keyed, array(self.keys.weight[1:]).copy(), strict=True))

    def word_vectors(self, words: Sequence[str]) -> dict[str, Floats]:
        known = [word for word in words if word in self.vectors.index]
        return dict(zip(known, array(self.vectors.lookup(known)), strict=True))

    def describe(self) -> tuple[Json, Json]:
        vectors = {"source": self.vectors.source, "words": self.vectors.words}
        return asdict(self.config), {"counts": self.lexicon.counts, "keyed": self.keyed, "vectors": vectors}

    def frozen_tensors(self) -> dict[str, Tensor]:
        return self.vectors.stored()

    @classmethod
    def restore(cls, config: Json, tables: Json, tensors: dict[str, Tensor]) -> Self:
        vectors = WordVectors.take(tables["vectors"], tensors)
        return cls(TrackerConfig(**config), tables["counts"], tables["keyed"], vectors)
