"""Does a memory that changes within a scene help? A key and a value for each character (Eqs. 9-12).

`EntNet.step` is the model. Whole scenes go through `scan/`, whose paths are quicker ways to repeat that step.
"""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize
from torch.nn.utils.rnn import pad_sequence

from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.aina.encoder import PaperConfig
from entityscope.engine.models.aina.entlib import EntLib
from entityscope.engine.models.aina.paper import Answers, at_mentions
from entityscope.engine.models.aina.scan.paths import default_path
from entityscope.engine.models.aina.scan.recurrence import Scan, ScanPath, idle_scan
from entityscope.engine.models.anatomy import ANSWER, KEY, PAPER_ENCODER, QUERY, Equation, Part
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.network import array
from entityscope.engine.models.storage.vectors import WordVectors
from entityscope.engine.models.trace import Floats, Memory, SlotHistory


class MemoryStep(NamedTuple):
    """What one token does to the memory. The first axis of each is the slot."""

    key_score: Tensor
    value_score: Tensor
    gate: Tensor
    candidate: Tensor
    values: Tensor


class EntNet(EntLib):
    label = "EntNet"
    summary = "The paper's dynamic memory: EntLib, with a value for each character that every token can rewrite."
    diagram = (
        *PAPER_ENCODER,
        (QUERY,),
        (KEY, Part("value", "value", "The cosine between the query and the slot's changing value, V.")),
        (
            Part(
                "gate",
                "gate",
                "Both cosines added, and cut off at zero. It is the score, and it opens the slot.",
            ),
            Part("candidate", "candidate", "What would be written: a mix of the key, the value and the query."),
        ),
        (
            ANSWER,
            Part(
                "step",
                "update ↺",
                "The gated candidate is added to the value, which is scaled back to length 1.",
            ),
        ),
    )
    equations = (
        Equation("gate", "g = ReLU(cos(Wₑ, q) + cos(V, q))", "ReLU({key} key + {value} value) = {gate}"),
        Equation("candidate", "Ṽ = PReLU(Q Wₑ + R V + S q)", "[{c1}, {c2}, …] of length {candidate}"),
        Equation("step", "V ← (V + g Ṽ) / ‖V + g Ṽ‖", "V moves by {step}, and is {moved} from its start"),
    )

    def __init__(
        self, config: PaperConfig, vocabulary: Sequence[str], frozen: WordVectors, own_cast: Cast | None = None
    ) -> None:
        super().__init__(config, vocabulary, frozen, own_cast)
        self.Q, self.R, self.S = (nn.Linear(config.entity_dim, config.entity_dim, bias=False) for _ in "QRS")
        self.prelu = nn.PReLU()

    @property
    def has_memory(self) -> bool:
        return True

    def first_values(self, keys: Tensor) -> Tensor:
        """V_0. The paper begins with W_e itself, which makes the first step a rescaling of every slot."""
        return normalize(keys, dim=-1)

    def step(self, keys: Tensor, values: Tensor, query: Tensor, write: Tensor | float = 1.0) -> MemoryStep:
        """One token, for W_e and V (slot, entity_dim) and q (entity_dim,). A slot whose `write` is 0 is only read."""
        key_score = self.similarity(query, keys)
        value_score = self.similarity(query, values)
        gate = self.gate(key_score + value_score)  # Eq. 9  (slot,)
        candidate = self.prelu(self.Q(keys) + self.R(values) + self.S(query))  # Eq. 10  (slot, entity_dim)
        values = values + (write * gate)[:, None] * candidate  # Eq. 11
        values = normalize(values, dim=-1)  # Eq. 12
        return MemoryStep(key_score, value_score, gate, candidate, values)

    def answer(self, hidden: Tensor, scenes: Sequence[Scene], intervention: Intervention) -> Answers:
        queries = self.to_query(hidden)  # Eq. 7  (scene, token, entity_dim)
        lengths = [len(scene.tokens) for scene in scenes]
        scan = self.hoist(queries, lengths, self._writes(scenes).to(queries), intervention)
        path = idle_scan if intervention.freeze_memory else default_path(queries.device)
        value_scores = self._scan_between_edits(path, scan, intervention)
        gates = self.gate(scan.key_scores + value_scores)  # Eq. 9  (scene, token, entity)
        memories = [] if self.training else self._memories(gates, queries, scan, intervention)
        terms = {"key": at_mentions(scan.key_scores, scenes), "value": at_mentions(value_scores, scenes)}
        return Answers(at_mentions(gates, scenes), at_mentions(queries, scenes), terms, memories)

    def mentions_only(self, scenes: Sequence[Scene]) -> Tensor:
        """Scores with the memory updated at mentions alone: an eighth of the steps, for training."""
        queries = self.to_query(at_mentions(self.encoder(scenes), scenes))
        by_scene = queries.split([len(scene.mentions) for scene in scenes])
        return torch.cat(self.scan_gates(by_scene, default_path(queries.device)))

    def scan_gates(self, queries: Sequence[Tensor], path: ScanPath) -> list[Tensor]:
        """Each scene's gates (step, entity), from its queries (step, entity_dim)."""
        lengths = [len(rows) for rows in queries]
        padded = pad_sequence(list(queries), batch_first=True)
        real = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
        scan = self.hoist(padded, lengths, real.to(padded))
        value_scores, _ = path(scan)
        gates = self.gate(scan.key_scores + value_scores)
        return [rows[:length] for rows, length in zip(gates, lengths, strict=True)]

    def hoist(
        self, queries: Tensor, lengths: list[int], writes: Tensor, intervention: Intervention = UNTOUCHED
    ) -> Scan:
        """All of `step` that does not depend on the values, worked out for every token before the loop."""
        keys = self.entities
        return Scan(
            values=self.first_values(keys).expand(len(queries), -1, -1),
            key_scores=self.similarity(queries, keys),
            probes=self.comparable(queries),
            from_query=self.S(queries),
            from_keys=self.Q(keys),
            recurrent=self.R.weight,
            slope=self.prelu.weight,
            relu=self.config.relu,
            lengths=lengths,
            writes=writes,
            writable=queries.new_tensor(intervention.writable(self.cast.names)),
        )

    def _writes(self, scenes: Sequence[Scene]) -> Tensor:
        """(scene, token): 1 where the memory is updated"""
        writes = torch.zeros(len(scenes), max(len(scene.tokens) for scene in scenes))
        for row, scene in zip(writes, scenes, strict=True):
            tokens = scene.heads if self.config.updates_at_mentions else slice(len(scene.tokens))
            row[tokens] = 1
        return writes

    def _scan_between_edits(self, path: ScanPath, scan: Scan, intervention: Intervention) -> Tensor:
        """The values' scores, scanning from one wipe or swap to the next."""
        values, scores = scan.values, []
        for start, end in pairwise(sorted({0, *intervention.edit_tokens, max(scan.lengths)})):
            values = intervention.edited(values, scan.values, start, self.cast.names)
            score, values = path(scan.segment(start, end, values))
            scores.append(score)
        return torch.cat(scores, dim=1)

    def _memories(self, gates: Tensor, queries: Tensor, scan: Scan, intervention: Intervention) -> list[Memory]:
        keys = array(normalize(self.entities, dim=-1))
        return [
            Memory(
                slots=self.cast.names,
                steps=np.stack([np.arange(length), np.arange(length) + 1], axis=1),
                gates=array(gates[index, :length]),
                gate_limit=2.0,
                replay=partial(self._replay, queries[index, :length], scan.writes[index, :length], intervention),
                keys=keys,
            )
            for index, length in enumerate(scan.lengths)
        ]

    @torch.inference_mode()
    def _replay(self, queries: Tensor, writes: Tensor, intervention: Intervention, slots: Sequence[int]) -> SlotHistory:
        """No slot depends on another, so those asked for can be run alone, with any that they swap with."""
        edited = [self.cast.ids[name] for name in intervention.slots if name in self.cast.ids]
        needed = list(dict.fromkeys([*slots, *edited]))
        names = [self.cast.names[slot] for slot in needed]
        keys, writable = self.entities[needed], queries.new_tensor(intervention.writable(names))
        values = start = self.first_values(keys)
        steps, moves = [], []
        for token, (query, write) in enumerate(zip(queries, writes[:, None] * writable, strict=True)):
            before = intervention.edited(values, start, token, names)
            steps.append(self.step(keys, before, query, write))
            values = steps[-1].values
            moves.append((values - before).norm(dim=-1))
        asked = [needed.index(slot) for slot in slots]

        def history(per_step: list[Tensor]) -> Floats:
            return array(torch.stack(per_step)[:, asked])

        return SlotHistory(
            start=array(start[asked]),
            values=history([step.values for step in steps]),
            candidates=history([step.candidate for step in steps]),
            step_sizes=history(moves),
            terms={
                "key": history([step.key_score for step in steps]),
                "value": history([step.value_score for step in steps]),
            },
        )
