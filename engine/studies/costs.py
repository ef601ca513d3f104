"""What does a whole model cost? Reader against its bare encoder, and every model as scenes grow."""

import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context

import torch

from entityscope.engine.dialogue.scene import MAX_TOKENS, Scene
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.finding import as_plain_text
from entityscope.engine.models.devices import using
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.models.reader.encoder import TextEncoder
from entityscope.engine.models.reader.pieces import windows_of
from entityscope.engine.models.storage.checkpoint import load_model
from entityscope.engine.studies.timing import best_time, now, spliced, usual_length

EXPERIMENTS = {
    "untouched": UNTOUCHED,
    "turn_only": Intervention(turn_only=True),
    "hide_future": Intervention(hide_future=True),
}
"""The other experiments read a scene once, as an untouched run does."""


def reader_speed(model: Model, scenes: Sequence[Scene]) -> Json:
    """From plain text, Reader first finds the mentions."""
    (encoder,) = (part for part in model.network.modules() if isinstance(part, TextEncoder))
    scenes = [scene for scene in scenes if scene.tokens]
    usual = spliced(scenes, usual_length(scenes), with_mentions=True)
    given, _ = best_time(partial(model.run, usual), model.device)
    plain, _ = best_time(partial(model.run, as_plain_text(usual, guess=False)), model.device)
    whole, _ = best_time(lambda: list(model.run_all(scenes)), model.device)
    windows = [windows_of(scene, encoder.vocabulary) for scene in scenes]
    with torch.inference_mode(), using(model.device):
        bare, _ = best_time(lambda: [encoder(each) for each in windows], model.device)
    return {
        "seconds": whole,
        "encoder_seconds": bare,
        "times_its_encoder": whole / bare,
        "usual_tokens": len(usual.tokens),
        "usual_ms": 1000 * given,
        "usual_ms_from_plain_text": 1000 * plain,
    }


def growth(name: str, scenes: Sequence[Scene], device: str, longest: int = MAX_TOKENS) -> list[Json]:
    """A row for each size and experiment. The model gets a new process, so that the peak memory is its own."""
    usual = usual_length(scenes)
    sizes = [spliced(scenes, min(length, longest), with_mentions=True) for length in (usual, 10 * usual, longest)]
    return _in_a_new_process(partial(_grow, name, sizes, device))


def book_costs(text: Sequence[Scene], device: str, times: int = 10) -> list[Json]:
    """Reader on a book's first chapter, on the whole, and on the whole so many times over, all from plain text."""
    again = [replace(scene, continues=True) for scene in text]
    sizes = {"a chapter": text[:1], "the book": text, f"{times} times": [*text, *again * (times - 1)]}
    return _in_a_new_process(partial(_read_books, sizes, device))


def _read_books(sizes: Mapping[str, Sequence[Scene]], device: str) -> list[Json]:
    """The encoder's time is taken within the same run, by hooks on this process's own copy of the model."""
    model, clock, rows = load_model("reader", device=device), list[float](), []
    (encoder,) = (part for part in model.network.modules() if isinstance(part, TextEncoder))
    encoder.register_forward_pre_hook(lambda *_: clock.append(-now(model.device)))
    encoder.register_forward_hook(lambda *_: clock.append(now(model.device)))
    model.run(next(iter(sizes.values()))[0])  # The first run pays for what every library sets up.
    for size, text in sizes.items():
        clock.clear()
        start = now(model.device)
        mentions = sum(len(trace.predictions) for trace in model.run_all(text))
        seconds, tokens = now(model.device) - start, sum(len(scene.tokens) for scene in text)
        speed = {"seconds": seconds, "tokens_per_second": tokens / seconds, "times_its_encoder": seconds / sum(clock)}
        rows.append({"text": size, "tokens": tokens, "mentions": mentions} | speed | _peaks(model.device))
    return rows


def _in_a_new_process(job: Callable[[], list[Json]]) -> list[Json]:
    # A spawned process would inherit this one's peak on Linux.
    with ProcessPoolExecutor(1, get_context("spawn" if sys.platform == "win32" else "forkserver")) as process:
        return process.submit(job).result()


def _grow(name: str, scenes: Sequence[Scene], device: str) -> list[Json]:
    """`peak_mb` is the whole process's so far, Python and PyTorch included. A refused run has no time."""
    model, rows = load_model(name, device=device), []
    for scene in scenes:
        for experiment, intervention in EXPERIMENTS.items():
            row = {"model": name, "experiment": experiment, "tokens": len(scene.tokens)}
            rows.append(row | {"seconds": _seconds(model, scene, intervention)} | _peaks(model.device))
    return rows


def _seconds(model: Model, scene: Scene, intervention: Intervention) -> float | None:
    try:
        return best_time(lambda: len(model.run(scene, intervention).scores), model.device, repeat_under=1.0)[0]
    except InputError:
        return None


def _peaks(device: torch.device) -> Json:
    peaks: Json = {"peak_mb": None}
    if sys.platform != "win32":
        import resource

        unit = 1 if sys.platform == "darwin" else 1024
        peaks["peak_mb"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    if device.type == "cuda":
        peaks["gpu_peak_mb"] = torch.cuda.max_memory_allocated() / 1e6
    return peaks
