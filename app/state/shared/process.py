"""Settings of the server's own process, for many threads that come and go."""

import ctypes
import gc
import platform
import sys

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


def tune_for_many_threads() -> None:
    # A model gives up the interpreter at each of its many small steps, and by default waits 5 ms to get it back.
    sys.setswitchinterval(0.0005)
    gc.set_threshold(20_000)  # A collection stops every thread, and by default comes after each 700 new objects.
    if _GLIBC:  # Or threads get heaps of their own, and each heap stays as large as its largest job made it.
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def exempt_from_collection() -> None:
    """All that is alive now. The garbage collector stops every thread, for as long as it has objects to look at."""
    gc.collect()
    gc.freeze()


def give_memory_back() -> None:
    """glibc keeps what was freed until it is asked."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
