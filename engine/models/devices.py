"""Where the models run, and what to say when they cannot."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import torch

from entityscope.engine.errors import InputError

DEVICES = ("auto", "cpu", "cuda", "mps")


def pick_device(name: str = "auto") -> torch.device:
    if name not in DEVICES:
        raise InputError(f"there is no device {name!r}; choose from {', '.join(DEVICES)}")
    present: dict[str, Callable[[], bool]] = {
        "cuda": torch.cuda.is_available,
        "mps": torch.backends.mps.is_available,
        "cpu": lambda: True,
    }
    if name == "auto":
        name = next(kind for kind, is_there in present.items() if is_there())
    if not present[name]():
        raise InputError(f"PyTorch {torch.__version__} finds no {name} device here; use --device cpu")
    if name == "cuda":
        torch.backends.cudnn.allow_tf32 = False  # Or the LSTM's results depend on the batch.
    return torch.device(name)


@contextmanager
def enough_memory() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, MemoryError) as error:
        if isinstance(error, MemoryError) or any(
            words in str(error) for words in ("out of memory", "can't allocate memory")
        ):
            raise InputError("the device ran out of memory; free some, or use --device cpu") from error
        raise


def device_name(device: torch.device) -> str:
    return torch.cuda.get_device_name(device) if device.type == "cuda" else device.type
