"""An attention head goes by its layer and its place in that layer, both counted from 0: `5.10`."""

import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from entityscope.engine.errors import InputError

Head = tuple[int, int]
Grid = tuple[int, int]
"""How many layers a model has, and how many heads in each."""
_NAME = re.compile(r"(\d{1,4})\.(\d{1,4})")


def head_name(head: Head) -> str:
    return f"{head[0]}.{head[1]}"


def group_name(heads: Iterable[Head]) -> str:
    """The same in whatever order they are given."""
    return " ".join(map(head_name, sorted(heads)))


def in_words(heads: Iterable[Head]) -> str:
    *others, last = map(head_name, heads)
    return f"heads {', '.join(others)} and {last}" if others else f"head {last}"


def parse_heads(text: str) -> tuple[Head, ...]:
    """From `9.9, 9.6 and 10.0`, with or without the commas and the "and"."""
    heads = []
    for word in re.findall(r"[^\s,;]+", text):
        if match := _NAME.fullmatch(word):
            heads.append((int(match[1]), int(match[2])))
        elif word.lower() != "and":
            raise InputError(f"{word[:20]!r} is not a head; write its layer, a full stop and its number, as in 5.10")
    return tuple(dict.fromkeys(heads))


def head_mask(heads: Iterable[Head], grid: Grid) -> NDArray[np.bool_]:
    """(layer, head)"""
    mask = np.zeros(grid, dtype=bool)
    for head in heads:
        if not all(0 <= index < size for index, size in zip(head, grid, strict=True)):
            raise InputError(f"there is no head {head_name(head)}; the last is {head_name((grid[0] - 1, grid[1] - 1))}")
        mask[head] = True
    return mask


def random_masks(shape: tuple[int, ...], count: int, grid: Grid, draw: np.random.Generator) -> NDArray[np.bool_]:
    """(..., layer, head), each with so many different heads"""
    ranks = draw.random((*shape, grid[0] * grid[1])).argsort(axis=-1)
    return (ranks < count).reshape(*shape, *grid)


def best_heads(scores: NDArray[np.floating], count: int) -> tuple[Head, ...]:
    """By their (layer, head) scores, the highest first."""
    order = np.argsort(-scores, axis=None, kind="stable")[:count]
    return tuple(divmod(int(index), scores.shape[1]) for index in order)
