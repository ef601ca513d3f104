"""How sure is a figure? Bootstrap intervals over scenes, and approximate randomisation tests.

Thousands of resamples are too many to score one by one with scikit-learn, so accuracy and macro F1 are worked out
here from counts, for all resamples at once.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

RESAMPLES = 1_000
SHUFFLES = 9_999
FEWEST_UNITS = 5
"""With fewer scenes than this, resampling them says nothing about how sure a figure is."""
TOO_FEW = f"There are too few scenes here for intervals or a test: that takes {FEWEST_UNITS}."
HITS, GOLD, PREDICTED = range(3)
Numbers = NDArray[np.float64]
Measure = Callable[[Numbers], Numbers]


@dataclass(frozen=True, eq=False)
class Estimate:
    """Two estimates from the same units share their resamples, so their difference is a paired one."""

    value: float
    samples: Numbers
    count: int

    def __sub__(self, other: "Estimate") -> "Estimate":
        return Estimate(self.value - other.value, self.samples - other.samples, min(self.count, other.count))

    @property
    def margin(self) -> float:
        """Half a 95% interval: 1.96 standard errors. Percentiles drift, as resamples lose rare classes."""
        finite = self.samples[np.isfinite(self.samples)]
        return 1.96 * float(finite.std(ddof=1)) if len(finite) > 1 else 0.0


def mean_of(estimates: Iterable[Estimate]) -> Estimate:
    some = list(estimates)
    value = float(np.mean([estimate.value for estimate in some]))
    samples = np.mean([estimate.samples for estimate in some], axis=0)
    return Estimate(value, samples, some[0].count)


def resample_weights(units: int) -> Numbers:
    """(resample, unit): how often each unit is drawn."""
    return np.random.default_rng(0).multinomial(units, np.full(units, 1 / units), RESAMPLES).astype(float)


def _ratio(top: Numbers, bottom: Numbers) -> Numbers:
    result: Numbers = np.divide(top, bottom, out=np.full(np.shape(top), np.nan), where=bottom > 0)
    return result


def mean(values: ArrayLike, units: ArrayLike | None = None, keep: ArrayLike | None = None) -> Estimate:
    """The mean of the kept values, resampling whole units. Without units, each value is its own."""
    numbers = np.asarray(values, dtype=float)
    codes = np.arange(len(numbers)) if units is None else pd.factorize(np.asarray(units))[0]
    kept = np.ones(len(numbers)) if keep is None else np.asarray(keep, dtype=float)
    if not kept.any():
        return Estimate(np.nan, np.full(RESAMPLES, np.nan), 0)
    sums, counts = np.bincount(codes, np.nan_to_num(numbers) * kept), np.bincount(codes, kept)
    weights = resample_weights(len(sums))
    return Estimate(sums.sum() / counts.sum(), _ratio(weights @ sums, weights @ counts), int(counts.sum()))


def tally(scenes: ArrayLike, gold: ArrayLike, predicted: ArrayLike, keep: ArrayLike | None = None) -> Numbers:
    """(scene, 3, class): hits, gold answers and predictions, among the kept mentions, for the gold classes."""
    rows = pd.factorize(np.asarray(scenes))[0]
    kept = np.ones(len(rows), dtype=bool) if keep is None else np.asarray(keep, dtype=bool)
    truth, classes = pd.factorize(np.asarray(gold))
    guess = pd.Index(classes).get_indexer(pd.Index(np.asarray(predicted)))  # -1 for a class that gold lacks
    counts = np.zeros((rows.max() + 1, 3, len(classes)))
    for part, columns, is_tallied in (
        (HITS, truth, kept & (truth == guess)),
        (GOLD, truth, kept),
        (PREDICTED, guess, kept & (guess >= 0)),
    ):
        np.add.at(counts, (rows[is_tallied], part, columns[is_tallied]), 1)
    return counts


def accuracy(counts: Numbers) -> Numbers:
    return 100 * _ratio(counts[..., HITS, :].sum(axis=-1), counts[..., GOLD, :].sum(axis=-1))


def macro_f1(counts: Numbers) -> Numbers:
    hits, gold, predicted = np.moveaxis(counts, -2, 0)
    f1 = 2 * hits / np.maximum(gold + predicted, 1)
    return 100 * _ratio(f1.sum(axis=-1), (gold > 0).sum(axis=-1))


def bootstrap(counts: Numbers, measure: Measure) -> Estimate:
    resampled = np.tensordot(resample_weights(len(counts)), counts, axes=1)
    return Estimate(float(measure(counts.sum(axis=0))), measure(resampled), int(counts[:, GOLD].sum()))


def randomisation_test(first: Numbers, second: Numbers, measure: Measure) -> float:
    """How often two systems differ by as much when each scene's answers are swapped between them at random."""
    first_total, second_total = first.sum(axis=0), second.sum(axis=0)
    observed = abs(measure(first_total) - measure(second_total))
    swaps = np.random.default_rng(0).integers(2, size=(SHUFFLES, len(first))).astype(float)
    as_large = 0
    for some in np.array_split(swaps, 10):
        moved = np.tensordot(some, second - first, axes=1)
        gaps = abs(measure(first_total + moved) - measure(second_total - moved))
        as_large += int((gaps >= observed - 1e-9).sum())
    return (as_large + 1) / (SHUFFLES + 1)


def calibration_error(confidence: ArrayLike, right: ArrayLike, bins: int = 10) -> float:
    """Expected calibration error in points: the gap between confidence and accuracy, over equal-width bins."""
    chances, hits = np.asarray(confidence, dtype=float), np.asarray(right, dtype=float)
    bin_of = np.minimum((chances * bins).astype(int), bins - 1)
    gaps = np.bincount(bin_of, chances - hits)
    return float(100 * np.abs(gaps).sum() / len(chances))
