"""The scan for CPUs: only slots whose gate is open are gathered and updated, which is exact."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, leaky_relu

from entityscope.engine.models.aina.scan.recurrence import Scan

LANES = 6
"""Scenes stepped together: enough open slots to keep the matrix product busy, few enough to stay in the cache."""


def skipping_scan(scan: Scan) -> tuple[Tensor, Tensor]:
    """Scenes share the lanes, and a lane takes the next scene when its own has ended."""
    scores, finals = torch.zeros_like(scan.key_scores), scan.values.clone()
    waiting = sorted((scene for scene, length in enumerate(scan.lengths) if length), key=scan.lengths.__getitem__)
    running: dict[int, int] = {}  # Each scene's next step.
    while waiting or running:
        while waiting and len(running) < LANES:
            running[waiting.pop()] = 0
        steps = min(scan.lengths[scene] - start for scene, start in running.items())
        lanes = torch.tensor(list(running))
        at = (lanes, torch.tensor(list(running.values())) + torch.arange(steps)[:, None])
        scores[at], finals[lanes] = _Stretch.apply(  # type: ignore[no-untyped-call]
            finals[lanes],
            scan.key_scores[at],
            scan.probes[at],
            scan.from_query[at],
            scan.from_keys,
            scan.recurrent,
            scan.slope,
            scan.writes[at][..., None] * scan.writable,
            scan.relu,
            torch.is_grad_enabled(),
        )
        running = {scene: start + steps for scene, start in running.items() if start + steps < scan.lengths[scene]}
    return scores, finals


class _Stretch(torch.autograd.Function):
    """Steps that all lanes take together. Inputs are as in `Scan`, but with (step, lane) as their first axes.

    The backward pass is written out, since autograd would keep and touch every closed slot at every step.
    """

    @staticmethod
    def forward(ctx: Any, *inputs: Any) -> tuple[Tensor, Tensor]:
        start, key_scores, probes, from_query, from_keys, recurrent, slope, writes, relu, training = inputs
        lanes, slots, dim = start.shape
        values, scores, tape = start.clone(), torch.empty_like(key_scores), []
        rows, columns = values.view(-1, dim), values.mT  # Two views of the same values.
        weights, leak = recurrent.T.contiguous(), slope.item()
        # One lookup in this table sums a slot's Q W_e and its lane's S q.
        table = torch.cat([from_keys, from_query[0]])
        pairs = torch.cartesian_prod(torch.arange(lanes) + slots, torch.arange(slots))
        for key_score, probe, pushed, write, score in zip(key_scores, probes, from_query, writes, scores, strict=True):
            torch.bmm(probe[:, None], columns, out=score[:, None])
            gates = key_score + score  # Eq. 9
            gates = (gates.relu_() if relu else gates).mul_(write).view(-1)
            opened = gates.nonzero()[:, 0]
            gate, old = gates.index_select(0, opened)[:, None], rows.index_select(0, opened)
            table[slots:] = pushed
            mixed = embedding_bag(pairs.index_select(0, opened), table, mode="sum").addmm_(old, weights)
            new = leaky_relu(mixed, leak, inplace=not training)  # Eq. 10
            torch.addcmul(old, gate, new, out=new)  # Eq. 11
            shrink = torch.linalg.vector_norm(new, dim=1, keepdim=True).clamp_(min=1e-12).reciprocal_()
            rows.index_copy_(0, opened, new.mul_(shrink))  # Eq. 12
            if training:
                tape.append((opened, gate, old, mixed, shrink))
        ctx.tape = tape
        ctx.save_for_backward(values, probes, recurrent, slope, writes)
        return scores, values

    @staticmethod
    def backward(ctx: Any, *outer: Tensor) -> tuple[Tensor | None, ...]:
        final, probes, recurrent, slope, writes = ctx.saved_tensors
        _, slots, dim = final.shape
        values, d_values = final.clone(), outer[1].clone(memory_format=torch.contiguous_format)
        rows, d_rows, leak = values.view(-1, dim), d_values.view(-1, dim), slope.item()
        d_gates, d_probes, d_query = torch.zeros_like(writes), torch.empty_like(probes), torch.zeros_like(probes)
        d_keys, d_recurrent, d_slope = final.new_zeros(slots, dim), torch.zeros_like(recurrent), torch.zeros_like(slope)
        for step, (opened, gate, old, mixed, shrink) in reversed(list(enumerate(ctx.tape))):
            new, d_sum = rows.index_select(0, opened), d_rows.index_select(0, opened)
            d_sum.addcmul_(new, torch.linalg.vecdot(new, d_sum)[:, None], value=-1).mul_(shrink)  # Eq. 12
            d_gates[step].view(-1)[opened] = torch.linalg.vecdot(d_sum, leaky_relu(mixed, leak))  # Eq. 11
            d_candidate = d_sum * gate
            d_slope += d_candidate.view(-1) @ mixed.clamp(max=0).view(-1)  # Eq. 10
            d_mixed = torch.ops.aten.leaky_relu_backward(d_candidate, mixed, leak, False)
            d_recurrent.addmm_(d_mixed.T, old)
            d_keys.index_add_(0, opened % slots, d_mixed)
            d_query[step].index_add_(0, opened // slots, d_mixed)
            d_rows.index_copy_(0, opened, d_sum.addmm_(d_mixed, recurrent))
            rows.index_copy_(0, opened, old)
            d_score = outer[0][step] + d_gates[step].mul_(writes[step])  # Eq. 9
            d_probes[step] = (d_score[:, None] @ values)[:, 0]
            d_values.addcmul_(d_score[..., None], probes[step, :, None])
        return d_values, d_gates, d_probes, d_query, d_keys, d_recurrent, d_slope, None, None, None
