"""How much faster than the equations as written is each way of running EntNet's memory?

Every figure comes from one run on one device. Only the memory is timed: the queries are made beforehand.
"""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

import torch
from torch import Tensor
from torch.profiler import ProfilerActivity, profile

from entityscope.engine.dialogue.scene import Scene, Turn
from entityscope.engine.errors import InputError
from entityscope.engine.models.aina.entnet import EntNet
from entityscope.engine.models.aina.scan.paths import available_paths, default_name
from entityscope.engine.models.aina.scan.recurrence import ScanPath
from entityscope.engine.models.aina.scan.reference import reference_gates
from entityscope.engine.models.devices import device_name, enough_memory
from entityscope.engine.models.model import BATCH_TOKENS, Model, batches
from entityscope.engine.models.network import Json

Runner = Callable[[Sequence[Scene]], list[Tensor]]
REPEAT_UNDER_SECONDS = 6.0
"""A run is repeated, up to three times in all, while the runs so far took less than this. The best counts."""


@dataclass(frozen=True)
class Workload:
    name: str
    scenes: Sequence[Scene]


def run_bench(model: Model, scenes: Sequence[Scene]) -> Json:
    network, device = model.network, model.device
    if not isinstance(network, EntNet):
        raise InputError("the benchmark times EntNet")
    scenes = [scene for scene in scenes if scene.tokens]
    usual = round(sum(len(scene.tokens) for scene in scenes) / len(scenes))
    workloads = [
        Workload("all scenes", scenes),
        Workload("usual length", [spliced(scenes, usual)]),
        Workload("ten times", [spliced(scenes, 10 * usual)]),
    ]
    with torch.inference_mode(), enough_memory():
        queries = {id(s): network.to_query(network.encoder([s]))[0] for work in workloads for s in work.scenes}
        runners: dict[str, Runner] = {
            "reference": lambda some: [reference_gates(network, queries[id(s)]) for s in some]
        }
        runners |= {name: partial(_fast, network, path, queries) for name, path in available_paths(device).items()}
        rows = [row for work in workloads for row in _measure(work, runners, device)]
        peak = _matrix_peak(device)
    chosen = next(row for row in rows if row["path"] == default_name(device))
    dim, slots = network.config.entity_dim, len(network.entities)
    needed = chosen["tokens_per_second"] * slots * (chosen["open_gates"] * 2 * dim * dim + 4 * dim)
    return {
        "device": device_name(device),
        "threads": torch.get_num_threads(),
        "default_path": chosen["path"],
        "scan_speedup": chosen["speedup"],
        "matrix_peak_gflops": peak / 1e9,
        "share_of_matrix_peak": needed / peak,
        "runs": rows,
    }


def spliced(scenes: Sequence[Scene], length: int) -> Scene:
    """The scenes' turns end to end, over again if need be, as one scene of this many tokens."""
    turns: list[Turn] = [turn for scene in scenes for turn in scene.turns]
    turns *= length // sum(len(turn.tokens) for turn in turns) + 1
    count = next(n for n, total in enumerate(accumulate(len(turn.tokens) for turn in turns), 1) if total >= length)
    return Scene("bench", "spliced", length, tuple(turns[:count]), (), scenes[0].cast).excerpt(0, length)


def _fast(network: EntNet, path: ScanPath, queries: dict[int, Tensor], scenes: Sequence[Scene]) -> list[Tensor]:
    gates = []
    for batch in batches(scenes, BATCH_TOKENS[network.entities.device.type]):
        gates += network.scan_gates([queries[id(scene)] for scene in batch], path)
    return gates


def _measure(work: Workload, runners: dict[str, Runner], device: torch.device) -> list[Json]:
    tokens = sum(len(scene.tokens) for scene in work.scenes)
    rows: list[Json] = []
    for name, runner in runners.items():
        seconds, gates = _best_time(partial(runner, work.scenes), device)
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


def _best_time(job: Callable[[], list[Tensor]], device: torch.device) -> tuple[float, list[Tensor]]:
    times: list[float] = []
    while len(times) < 3 and sum(times) < REPEAT_UNDER_SECONDS:
        _wait(device)
        start = time.perf_counter()
        result = job()
        _wait(device)
        times.append(time.perf_counter() - start)
    return min(times), result


def _wait(device: torch.device) -> None:
    if device.type != "cpu":
        torch.accelerator.synchronize()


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
    return 2 * size**3 / _best_time(lambda: [square @ square], device)[0]
