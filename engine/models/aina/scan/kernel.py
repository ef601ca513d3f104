"""The scan as one Triton kernel: each program takes a block of slots through a whole scene.

The values stay in global memory (in practice the cache) so that `R v` can be summed over tiles: `R`
padded to 256 x 256 does not fit in shared memory. The dots are IEEE, since TF32 drifts past 1e-4.
"""

# mypy: allow-untyped-decorators

import torch
import triton
import triton.language as tl
from torch import Tensor
from torch.nn.functional import pad

from entityscope.engine.models.aina.scan.recurrence import Scan
from entityscope.engine.models.devices import send

BLOCK_SLOTS = 16
TILE = 32
WARPS = 4


@triton.jit
def scan_kernel(
    values: tl.tensor,
    scores: tl.tensor,
    key_scores: tl.tensor,
    probes: tl.tensor,
    from_query: tl.tensor,
    from_keys: tl.tensor,
    recurrent: tl.tensor,
    slope: tl.tensor,
    writes: tl.tensor,
    writable: tl.tensor,
    lengths: tl.tensor,
    order: tl.tensor,
    steps: int,
    slots: int,
    DIM: tl.constexpr,
    WIDE: tl.constexpr,
    NARROW: tl.constexpr,
    BLOCK: tl.constexpr,
    TILE: tl.constexpr,
    RELU: tl.constexpr,
) -> None:
    """A value's DIM = WIDE + NARROW numbers are held in two parts, as blocks must be powers of two wide."""
    scene = tl.load(order + tl.program_id(1)).to(tl.int64)
    slot = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    real = slot < slots
    wide, narrow, tile = tl.arange(0, WIDE), WIDE + tl.arange(0, NARROW), tl.arange(0, TILE)
    own = values + (scene * tl.num_programs(0) * BLOCK + slot[:, None]) * DIM
    left, right = tl.load(own + wide[None, :]), tl.load(own + narrow[None, :])
    keys = from_keys + slot[:, None] * DIM
    may_write, leak = tl.load(writable + slot, mask=real, other=0.0), tl.load(slope)
    length = tl.load(lengths + scene)
    step = 0
    while step < length:
        at = scene * steps + step
        score = tl.sum(left * tl.load(probes + at * DIM + wide)[None, :], axis=1)
        score += tl.sum(right * tl.load(probes + at * DIM + narrow)[None, :], axis=1)
        tl.store(scores + at * slots + slot, score, mask=real)
        gate = tl.load(key_scores + at * slots + slot, mask=real, other=0.0) + score  # Eq. 9
        if RELU:
            gate = tl.maximum(gate, 0.0)
        gate *= may_write * tl.load(writes + at)
        new_left = tl.load(keys + wide[None, :]) + tl.load(from_query + at * DIM + wide)[None, :]
        new_right = tl.load(keys + narrow[None, :]) + tl.load(from_query + at * DIM + narrow)[None, :]
        for first in range(0, DIM, TILE):
            part, weights = tl.load(own + first + tile[None, :]), recurrent + (first + tile[:, None]) * DIM
            new_left = tl.dot(part, tl.load(weights + wide[None, :]), new_left, input_precision="ieee")
            new_right = tl.dot(part, tl.load(weights + narrow[None, :]), new_right, input_precision="ieee")
        left += gate[:, None] * tl.where(new_left > 0, new_left, leak * new_left)  # Eqs. 10 and 11
        right += gate[:, None] * tl.where(new_right > 0, new_right, leak * new_right)
        norm = tl.maximum(tl.sqrt_rn(tl.sum(left * left, axis=1) + tl.sum(right * right, axis=1)), 1e-12)
        left, right = left / norm[:, None], right / norm[:, None]  # Eq. 12
        tl.debug_barrier()
        tl.store(own + wide[None, :], left)
        tl.store(own + narrow[None, :], right)
        tl.debug_barrier()
        step += 1


def kernel_sizes(dim: int, relu: bool) -> dict[str, int]:
    wide = max(TILE, triton.next_power_of_2(dim) // 2)
    narrow = max(TILE, triton.next_power_of_2(max(dim - wide, 1)))
    return {
        "DIM": wide + narrow,
        "WIDE": wide,
        "NARROW": narrow,
        "BLOCK": BLOCK_SLOTS,
        "TILE": TILE,
        "RELU": relu,
    }


def triton_scan(scan: Scan) -> tuple[Tensor, Tensor]:
    scenes, steps, slots = scan.key_scores.shape
    dim = len(scan.recurrent)
    sizes = kernel_sizes(dim, scan.relu)
    more_dims, more_slots = sizes["DIM"] - dim, -slots % BLOCK_SLOTS
    values = pad(scan.values, (0, more_dims, 0, more_slots)).contiguous()
    scores = scan.key_scores.new_zeros(scenes, steps, slots)
    lengths = send(torch.tensor(scan.lengths, dtype=torch.int32), values.device)
    scan_kernel[triton.cdiv(slots, BLOCK_SLOTS), scenes](
        values,
        scores,
        scan.key_scores.contiguous(),
        pad(scan.probes, (0, more_dims)).contiguous(),
        pad(scan.from_query, (0, more_dims)).contiguous(),
        pad(scan.from_keys, (0, more_dims, 0, more_slots)).contiguous(),
        pad(scan.recurrent.T, (0, more_dims, 0, more_dims)).contiguous(),
        scan.slope,
        scan.writes.contiguous(),
        scan.writable,
        lengths,
        lengths.argsort(descending=True),  # The longest scenes start first.
        steps,
        slots,
        **sizes,
        num_warps=WARPS,
    )
    return scores, values[:, :slots, :dim]
