"""How much faster than the equations as written is each way of running EntNet's memory?

Every figure comes from one run on one device. Only the memory is timed: the queries are made beforehand.
"""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

import torch
from torch import Tensor
from torch.profiler import ProfilerActivity, profile

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.aina.entnet import EntNet
from entityscope.engine.models.aina.scan.paths import available_paths, default_name
from entityscope.engine.models.aina.scan.recurrence import ScanPath
from entityscope.engine.models.aina.scan.reference import reference_gates
from entityscope.engine.models.devices import using
from entityscope.engine.models.model import BATCH_TOKENS, Model, batches
from entityscope.engine.models.network import Json
from entityscope.engine.studies.timing import best_time, spliced, usual_length

Runner = Callable[[Sequence[Scene]], list[Tensor]]


@dataclass(frozen=True)
class Workload:
    name: str
    scenes: Sequence[Scene]


def run_bench(model: Model, scenes: Sequence[Scene]) -> Json:
    network, device = model.network, model.device
    if not isinstance(network, EntNet):
        raise InputError("the benchmark times EntNet")
    scenes = [scene for scene in scenes if scene.tokens]
    usual = usual_length(scenes)
    workloads = [
        Workload("all scenes", scenes),
        Workload("usual length", [spliced(scenes, usual)]),
        Workload("ten times", [spliced(scenes, 10 * usual)]),
    ]
    with torch.inference_mode(), using(device):
        every = [scene for work in workloads for scene in work.scenes]
        queries = {id(scene): network.to_query(network.encoder([scene]))[0] for scene in every}
        runners: dict[str, Runner] = {"reference": partial(_literal, network, queries)}
        runners |= {name: partial(_fast, network, path, queries) for name, path in available_paths(device).items()}
        rows = [row for work in workloads for row in _measure(work, runners, device)]
        peak = _matrix_peak(device)
    chosen = next(row for row in rows if row["path"] == default_name(device))
    dim, slots = network.config.entity_dim, len(network.entities)
    per_slot = chosen["open_gates"] * 2 * dim * dim + 4 * dim  # R V where the gate is open, and two cosines
    needed = chosen["tokens_per_second"] * slots * per_slot
    return {
        "default_path": chosen["path"],
        "scan_speedup": chosen["speedup"],
        "matrix_peak_gflops": peak / 1e9,
        "share_of_matrix_peak": needed / peak,
        "runs": rows,
    }


def _literal(network: EntNet, queries: dict[int, Tensor], scenes: Sequence[Scene]) -> list[Tensor]:
    return [reference_gates(network, queries[id(scene)]) for scene in scenes]


def _fast(network: EntNet, path: ScanPath, queries: dict[int, Tensor], scenes: Sequence[Scene]) -> list[Tensor]:
    gates = []
    for batch in batches(scenes, BATCH_TOKENS[network.entities.device.type]):
        gates += network.scan_gates([queries[id(scene)] for scene in batch], path)
    return gates


def _measure(work: Workload, runners: dict[str, Runner], device: torch.device) -> list[Json]:
    tokens = sum(len(scene.tokens) for scene in work.scenes)
    rows: list[Json] = []
    for name, runner in runners.items():
        seconds, gates = best_time(partial(runner, work.scenes), device)
        flat = torch.cat(gates)
        if not rows:
            reference_seconds, reference = seconds, flat
        rows.append(
            {
                "workload": work.name,
                "path": name,
                "tokens": tokens,
                "seconds": seconds,
                "tokens_per_second": tokens / seconds,
                "speedup": reference_seconds / seconds,
                "max_error": (flat - reference).abs().max().item(),
                "open_gates": (flat > 0).float().mean().item(),
                "peak_mb": _peak_mb(partial(runner, work.scenes), device) if len(work.scenes) == 1 else None,
            }
        )
    return rows


def _peak_mb(job: Callable[[], object], device: torch.device) -> float | None:
    """The most that the job's tensors held at once. PyTorch keeps no such count for MPS."""
    if device.type == "cuda":
        torch.cuda.reset_peak_memory_stats()
        before = torch.cuda.memory_allocated()
        job()
        return (torch.cuda.max_memory_allocated() - before) / 1e6
    if device.type != "cpu":
        return None
    os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # Or the profiler logs each start and stop.
    with profile(activities=[ProfilerActivity.CPU], profile_memory=True) as profiled:
        job()
    events = profiled.profiler.kineto_results.events()
    changes = sorted((event.start_ns(), event.nbytes()) for event in events if event.name() == "[memory]")
    return float(max(accumulate(size for _, size in changes), default=0)) / 1e6


def _matrix_peak(device: torch.device) -> float:
    """Float32 operations a second in a large square product."""
    size = 1536 if device.type == "cpu" else 8192
    square = torch.rand(size, size, device=device)
    return 2 * size**3 / best_time(lambda: [square @ square], device)[0]
