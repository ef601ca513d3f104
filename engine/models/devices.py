"""Where the models run, and what happens when they cannot run there."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from threading import RLock
from typing import TypeVar

import torch
from torch import Tensor

from entityscope.engine.errors import InputError

DEVICES = ("auto", "cpu", "cuda", "mps")
CPU = torch.device("cpu")
T = TypeVar("T")
_log = logging.getLogger(__name__)
_mps_turn = RLock()


class OutOfMemory(InputError):
    """The device is full. Another might do."""


def pick_device(name: str = "auto") -> torch.device:
    """`auto` is a GPU that works, if there is one, and otherwise the CPU."""
    if name not in DEVICES:
        raise InputError(f"there is no device {name!r}; choose from {', '.join(DEVICES)}")
    if name == "cpu":
        return CPU
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    kind = next((kind for kind in present if present[kind] and name in ("auto", kind)), None)
    if kind is None:
        if name == "auto":
            return CPU
        raise InputError(f"PyTorch {torch.__version__} finds no {name} device here; use --device cpu")
    if fault := _fault(kind):
        if name == "auto":
            _fall_back(fault)
            return CPU
        raise InputError(f"{fault}; use --device cpu")
    if kind == "cuda":
        torch.backends.cudnn.allow_tf32 = False  # Or the LSTM's results depend on the batch.
    return torch.device(kind)


def _fault(kind: str) -> str | None:
    """PyTorch calls a card available even when it has no code for one so old, and only running something tells."""
    try:
        with using(torch.device(kind)):
            torch.ones(2, device=kind).sum().item()
    except (RuntimeError, OutOfMemory) as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        return f"PyTorch {torch.__version__} cannot use the {kind} device here ({cause})"
    return None


@contextmanager
def using(device: torch.device) -> Iterator[None]:
    """Goes around all work on a device, as `with` or as a decorator.

    MPS aborts the process when two threads use it at once, and each visitor is a thread, so there they take turns.
    """
    try:
        with _mps_turn if device.type == "mps" else nullcontext():
            yield
    except (RuntimeError, MemoryError) as error:
        full = any(words in str(error) for words in ("out of memory", "can't allocate memory", "ALLOC_FAILED"))
        if full or isinstance(error, MemoryError):
            raise OutOfMemory("the device ran out of memory; free some, or use --device cpu") from error
        raise


def or_else(job: Callable[[], T], on_cpu: Callable[[], T] | None) -> T:
    """The job's result or, if it fills the GPU and there is a way on the CPU, that one's."""
    try:
        return job()
    except OutOfMemory:
        if on_cpu is None:
            raise
    _fall_back("The GPU ran out of memory")
    return on_cpu()  # Outside the handler, whose traceback holds on to the failed job's tensors.


def on_device(name: str, job: Callable[[torch.device], T]) -> T:
    """Do a job on the device that a flag names. Under `auto`, one that fills the GPU is done again on the CPU."""
    device = pick_device(name)
    may_move = name == "auto" and device != CPU
    return or_else(lambda: using(device)(job)(device), (lambda: using(CPU)(job)(CPU)) if may_move else None)


@cache
def _fall_back(reason: str) -> None:
    """Each reason is given once."""
    _log.warning("%s, so the CPU is used instead.", reason)


def send(tensor: Tensor, device: torch.device) -> Tensor:
    """A copy that a CUDA device need not wait for. On MPS such a copy may read its source after it was freed."""
    return tensor.to(device, non_blocking=device.type == "cuda")


def device_name(device: torch.device) -> str:
    return torch.cuda.get_device_name(device) if device.type == "cuda" else device.type
