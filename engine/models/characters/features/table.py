"""From named features to the array that a linear layer reads."""

from collections.abc import Mapping, Sequence

import numpy as np

from entityscope.engine.models.trace import Floats


def as_table(features: Sequence[Floats], mentions: int, slots: int) -> Floats:
    """(mention, slot, feature). A feature that is the same at every mention may be given as (slot,)."""
    table = np.empty((mentions, slots, len(features)), dtype=np.float32)
    for column, feature in enumerate(features):
        table[..., column] = feature
    return table


def floats(values: Sequence[float] | Sequence[Sequence[float]]) -> Floats:
    return np.array(values, dtype=np.float32)


def counts_of(counts: Mapping[str, float], names: Sequence[str]) -> Floats:
    return floats([counts.get(name, 0) for name in names])


def shares_of(counts: Mapping[str, int], names: Sequence[str]) -> Floats:
    """Half a count is set aside, so that a word seen once is not taken as certain."""
    return counts_of(counts, names) / (sum(counts.values()) + 0.5)
