"""Does a memory that changes within a scene help? A key and a value for each character (Eqs. 9-12)."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize
from torch.nn.utils.rnn import pad_sequence

from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.aina.encoder import PaperConfig
from entityscope.engine.models.aina.entlib import EntLib
from entityscope.engine.models.aina.paper import Answers, at_mentions
from entityscope.engine.models.aina.scan.paths import default_path
from entityscope.engine.models.aina.scan.recurrence import Scan, ScanPath, idle_scan, step
from entityscope.engine.models.anatomy import ANSWER, KEY, PAPER_ENCODER, QUERY, Equation, Part
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.network import array
from entityscope.engine.models.storage.vectors import WordVectors
from entityscope.engine.models.trace import Memory, SlotHistory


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

    def __init__(self, config: PaperConfig, vocabulary: Sequence[str], frozen: WordVectors) -> None:
        super().__init__(config, vocabulary, frozen)
        self.Q, self.R, self.S = (nn.Linear(config.entity_dim, config.entity_dim, bias=False) for _ in "QRS")
        self.prelu = nn.PReLU()

    @property
    def has_memory(self) -> bool:
        return True

    def hoist(
        self,
        queries: Tensor,
        lengths: list[int],
        writes: Tensor,
        intervention: Intervention = UNTOUCHED,
        slots: Sequence[int] | None = None,
    ) -> Scan:
        """All of Eqs. 9 and 10 that can be worked out before the loop, for every slot or for some."""
        keys = self.entities if slots is None else self.entities[list(slots)]
        names = friends().names if slots is None else [friends().names[slot] for slot in slots]
        probes = self.comparable(queries)
        return Scan(
            values=normalize(keys, dim=-1).expand(len(queries), -1, -1),
            key_scores=probes @ self.comparable(keys).T,
            probes=probes,
            from_query=self.S(queries),
            from_keys=self.Q(keys),
            recurrent=self.R.weight,
            slope=self.prelu.weight,
            relu=self.config.relu,
            lengths=lengths,
            writes=writes,
            writable=torch.tensor(intervention.writable(names)).to(queries),
        )

    def answer(self, hidden: Tensor, scenes: Sequence[Scene], intervention: Intervention) -> Answers:
        queries = self.to_query(hidden)  # Eq. 7  (scene, token, entity_dim)
        lengths = [len(scene.tokens) for scene in scenes]
        writes = torch.zeros(queries.shape[:2])
        for index, scene in enumerate(scenes):
            writes[index, scene.heads if self.config.updates_at_mentions else slice(lengths[index])] = 1
        writes = writes.to(queries.device)
        scan = self.hoist(queries, lengths, writes, intervention)
        path = idle_scan if intervention.freeze_memory else default_path(queries.device)
        value_scores = _with_edits(path, scan, intervention)
        gates = self.gate(scan.key_scores + value_scores)  # Eq. 9  (scene, token, entity)
        memories = [
            self._memory(gates[index, :length], queries[index, :length], writes[index, :length], intervention)
            for index, length in enumerate(lengths)
            if not self.training
        ]
        terms = {"key": at_mentions(scan.key_scores, scenes), "value": at_mentions(value_scores, scenes)}
        return Answers(at_mentions(gates, scenes), at_mentions(queries, scenes), terms, memories)

    def mentions_only(self, scenes: Sequence[Scene]) -> Tensor:
        """Scores with the memory updated at mentions alone: an eighth of the steps, for training."""
        lengths = [len(scene.mentions) for scene in scenes]
        queries = self.to_query(at_mentions(self.encoder(scenes), scenes))
        padded = pad_sequence(list(queries.split(lengths)), batch_first=True)
        real = (torch.arange(padded.shape[1]) < torch.tensor(lengths)[:, None]).to(padded.device)
        scan = self.hoist(padded, lengths, real.float())
        return self.gate(scan.key_scores + default_path(padded.device)(scan)[0])[real]

    def _memory(self, gates: Tensor, queries: Tensor, writes: Tensor, intervention: Intervention) -> Memory:
        tokens = np.arange(len(gates))
        return Memory(
            slots=friends().names,
            steps=np.stack([tokens, tokens + 1], axis=1),
            gates=array(gates),
            gate_limit=2.0,
            replay=partial(self._replay, queries, writes, intervention),
            keys=array(normalize(self.entities, dim=-1)),
        )

    @torch.inference_mode()
    def _replay(self, queries: Tensor, writes: Tensor, intervention: Intervention, slots: Sequence[int]) -> SlotHistory:
        """No slot depends on another, so those asked for can be run alone, with any that they swap with."""
        ids = friends().ids
        needed = [*dict.fromkeys([*slots, *(ids[name] for name in intervention.slots if name in ids)])]
        names, asked = [friends().names[slot] for slot in needed], [needed.index(slot) for slot in slots]
        scan = self.hoist(queries[None], [len(queries)], writes[None], intervention, needed)
        inputs = (scan.key_scores, scan.probes, scan.from_query, scan.writes[..., None] * scan.writable)
        values, rows = scan.values, []
        for token, columns in enumerate(zip(*(tensor.unbind(1) for tensor in inputs), strict=True)):
            before = intervention.edited(values, scan.values, token, names)
            score, candidate, values = step(scan, before, *columns)
            rows.append((score, candidate, before, values))
        scores, candidates, befores, afters = (torch.cat(column)[:, asked] for column in zip(*rows, strict=True))
        return SlotHistory(
            start=array(scan.values[0, asked]),
            values=array(afters),
            candidates=array(candidates),
            step_sizes=array((afters - befores).norm(dim=-1)),
            terms={"key": array(scan.key_scores[0][:, asked]), "value": array(scores)},
        )


def _with_edits(path: ScanPath, scan: Scan, intervention: Intervention) -> Tensor:
    """Scan from one wipe or swap to the next."""
    values, scores = scan.values, []
    for start, end in pairwise(sorted({0, *intervention.edit_tokens, scan.probes.shape[1]})):
        values = intervention.edited(values, scan.values, start, friends().names)
        score, values = path(scan.segment(start, end, values))
        scores.append(score)
    return torch.cat(scores, dim=1)
