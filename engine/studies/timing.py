"""What the benchmarks share: scenes of a chosen length, and a fair clock."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle
from typing import TypeVar

import torch

from entityscope.engine.dialogue.scene import Mention, Scene, Turn

T = TypeVar("T")
REPEAT_UNDER_SECONDS = 6.0
"""A run is repeated, up to three times in all, while the runs so far took less than this. The best counts."""


def usual_length(scenes: Sequence[Scene]) -> int:
    return round(sum(len(scene.tokens) for scene in scenes) / len(scenes))


def spliced(scenes: Sequence[Scene], length: int, with_mentions: bool = False) -> Scene:
    """The scenes end to end, over again if need be, as one scene of this many tokens."""
    turns: list[Turn] = []
    mentions: list[Mention] = []
    done, supply = 0, cycle(scenes)
    while done < length:
        part = next(supply).excerpt(0, length - done)
        turns += part.turns
        mentions += [replace(mention, start=mention.start + done, end=mention.end + done) for mention in part.mentions]
        done += len(part.tokens)
    return Scene("bench", "spliced", length, tuple(turns), tuple(mentions) if with_mentions else (), scenes[0].cast)


def best_time(
    job: Callable[[], T], device: torch.device, repeat_under: float = REPEAT_UNDER_SECONDS
) -> tuple[float, T]:
    """In seconds, with the job's result."""
    times: list[float] = []
    while len(times) < 3 and sum(times) < repeat_under:
        start = now(device)
        result = job()
        times.append(now(device) - start)
    return min(times), result


def now(device: torch.device) -> float:
    """In seconds, once the device has done all that it was given."""
    if device.type != "cpu":
        torch.accelerator.synchronize()
    return time.perf_counter()
