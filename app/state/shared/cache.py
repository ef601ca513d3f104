"""Results that all visitors share, within a fixed budget of memory."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Lock, RLock
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

T = TypeVar("T")
Entry = tuple[Any, int]
"""A result and its size."""
BUDGET_BYTES = 600_000_000
"""All that a page needs of the longest scene must fit at once, or each click would run every model again."""

_results: LRUCache[Hashable, Entry] = LRUCache(BUDGET_BYTES, getsizeof=lambda entry: entry[1])
_for_good: dict[Hashable, Entry] = {}
_found: ContextVar[dict[Hashable, Entry] | None] = ContextVar("found", default=None)
_working: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
_guard = Lock()


def shared(key: Hashable, size: int, compute: Callable[[], T]) -> T:
    """`size` is a rough count of the result's bytes. A class that asks for one thing at once has it computed once.

    A key must hold all that the result depends on, so that no visitor can be given what came from another's text.
    """
    with _guard:
        lock = _working.setdefault(key, RLock())
    with lock:
        found: tuple[T] | None = find(key)
        return found[0] if found else keep(key, size, compute())


def find(key: Hashable) -> tuple[Any] | None:
    """The result in a tuple, since it may itself be None."""
    with _guard:
        entry = _for_good.get(key) or _results.get(key)
    if entry and (found := _found.get()) is not None:
        found[key] = entry
    return entry and entry[:1]


def has(key: Hashable) -> bool:
    """Asking is no use of the result, and so does not keep it any longer."""
    with _guard:
        return key in _for_good or key in _results


def keep(key: Hashable, size: int, result: T) -> T:
    with _guard:
        _results[key] = result, min(size + 10_000, BUDGET_BYTES // 2)
    return result


@contextmanager
def keeping_finds_for_good() -> Iterator[None]:
    """For what every visitor asks for, which a few long texts would otherwise push out.

    It is kept beside the budget. All that was not found is dropped.
    """
    found: dict[Hashable, Entry] = {}
    before = _found.set(found)
    try:
        yield
    finally:
        _found.reset(before)
    with _guard:
        _for_good.update(found)
        _results.clear()
