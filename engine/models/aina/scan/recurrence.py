"""`EntNet.step` (Eqs. 9-12) over whole scenes, with all that does not depend on the values taken out of the loop.

Values have unit length, so their cosine with the query is a dot product, and a slot whose gate is
exactly 0 keeps its value. Every path here computes the same thing.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import torch
from torch import Tensor
from torch.nn.functional import normalize, prelu
from torch.nn.utils.rnn import pad_sequence

from entityscope.engine.models.devices import send


@dataclass(frozen=True)
class Scan:
    values: Tensor
    """(scene, slot, dim), before the first step"""
    key_scores: Tensor
    """(scene, step, slot): cos(W_e, q)"""
    probes: Tensor
    """(scene, step, dim): q, at unit length unless the similarity is a dot product"""
    from_query: Tensor
    """(scene, step, dim): S q"""
    from_keys: Tensor
    """(slot, dim): Q W_e"""
    recurrent: Tensor
    """(dim, dim): R"""
    slope: Tensor
    """(1,): the PReLU's"""
    relu: bool
    lengths: list[int]
    writes: Tensor
    """(scene, step): 1 where the memory is updated and 0 elsewhere, padding included"""
    writable: Tensor
    """(slot,): 0 for a frozen slot, else 1"""

    def segment(self, start: int, end: int, values: Tensor) -> "Scan":
        return replace(
            self,
            values=values,
            key_scores=self.key_scores[:, start:end],
            probes=self.probes[:, start:end],
            from_query=self.from_query[:, start:end],
            writes=self.writes[:, start:end],
            lengths=[min(max(length - start, 0), end - start) for length in self.lengths],
        )


ScanPath = Callable[[Scan], tuple[Tensor, Tensor]]
"""Returns cos(V, q) as (scene, step, slot), and the final values. What it gives for padding is not used."""


def _hoisted_step(
    scan: Scan, values: Tensor, key_score: Tensor, probe: Tensor, from_query: Tensor, write: Tensor
) -> tuple[Tensor, Tensor]:
    """One token of each scene, for all slots: the value's score and the new value."""
    value_score = (values @ probe[..., None])[..., 0]
    gate = key_score + value_score  # Eq. 9  (scene, slot)
    gate = (gate.relu() if scan.relu else gate) * write
    mixed = scan.from_keys + values @ scan.recurrent.T + from_query[:, None]
    candidate = prelu(mixed, scan.slope)  # Eq. 10  (scene, slot, dim)
    values = torch.addcmul(values, gate[..., None], candidate)  # Eq. 11
    return value_score, normalize(values, dim=-1)  # Eq. 12


def batched_scan(scan: Scan) -> tuple[Tensor, Tensor]:
    """All scenes and slots at once. It is differentiable and never waits for a GPU.

    Scenes are taken longest first, so that one which has ended drops off the end of the batch.
    """
    order = sorted(range(len(scan.lengths)), key=lambda scene: -scan.lengths[scene])
    lengths = [scan.lengths[scene] for scene in order]
    rows = send(torch.tensor(order), scan.values.device)
    inputs = (scan.key_scores, scan.probes, scan.from_query, scan.writes[..., None] * scan.writable)
    values, ended = scan.values[rows], []
    scores = []
    by_step = zip(*(tensor[rows].unbind(1) for tensor in inputs), strict=True)
    for index, columns in enumerate(by_step):
        active = sum(length > index for length in lengths)
        if active < len(values):
            ended.append(values[active:].clone())
            values = values[:active]
        score, values = _hoisted_step(scan, values, *(column[:active] for column in columns))
        scores.append(score)
    padded = pad_sequence(scores)
    back = rows.argsort()
    if len(padded) < len(order):
        padded = torch.nn.functional.pad(padded, (0, 0, 0, 0, 0, len(order) - len(padded)))
    return padded[back], torch.cat([values, *reversed(ended)])[back]


def idle_scan(scan: Scan) -> tuple[Tensor, Tensor]:
    """For a memory that nothing is written to."""
    return scan.probes @ scan.values.mT, scan.values
