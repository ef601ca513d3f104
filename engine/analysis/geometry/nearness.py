"""What lies near what? Measures of a model's vectors, in their own space."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from entityscope.engine.analysis.geometry.vectors import unit
from entityscope.engine.analysis.scores.statistics import Estimate, Numbers, mean, resample_weights
from entityscope.engine.models.trace import Floats

NEIGHBOURS = 10
RSA_RESAMPLES = 200


def nearest(vectors: Mapping[str, Floats], name: str, count: int = 5) -> list[tuple[str, float]]:
    cosines = unit(list(vectors.values())) @ unit(vectors[name])
    others = [(other, cosine) for other, cosine in zip(vectors, cosines.tolist(), strict=True) if other != name]
    return sorted(others, key=lambda pair: pair[1], reverse=True)[:count]


def neighbour_agreement(vectors: Floats, referents: ArrayLike, scenes: ArrayLike) -> Numbers:
    """For each mention, the percentage of its nearest neighbours in other scenes that mean the same character."""
    names, places = pd.factorize(np.asarray(referents))[0], pd.factorize(np.asarray(scenes))[0]
    cosines = np.where(places[:, None] == places, -np.inf, unit(vectors) @ unit(vectors).T)
    count = min(NEIGHBOURS, len(names) - 1)
    near = np.argpartition(-cosines, count, axis=1)[:, :count]
    real = np.isfinite(np.take_along_axis(cosines, near, axis=1))
    agreeing = real & (names[near] == names[:, None])
    result: Numbers = 100 * agreeing.sum(axis=1) / np.maximum(real.sum(axis=1), 1)
    return result


def nearest_in_chain(vectors: Floats, chains: ArrayLike, scenes: ArrayLike) -> Numbers:
    """For each mention, 100 if the nearest in its own scene is in its chain, or else 0. A singleton has no figure."""
    labels, places = pd.factorize(np.asarray(chains))[0], pd.factorize(np.asarray(scenes))[0]
    rivals = (places[:, None] == places) & ~np.eye(len(places), dtype=bool)
    fellows = rivals & (labels[:, None] == labels)
    closest = np.where(rivals, unit(vectors) @ unit(vectors).T, -np.inf).argmax(axis=1)
    found = fellows[np.arange(len(closest)), closest]
    return np.where(fellows.any(axis=1), 100.0 * found, np.nan)


def same_referent_similarity(vectors: Floats, referents: Sequence[str]) -> Estimate:
    """Eq. 13: the mean over characters of the mean cosine between two different mentions of them."""
    names, rows = np.array(referents), unit(vectors).astype(float)
    groups = [rows[names == name] for name in dict.fromkeys(referents)]
    return mean([_mean_cosine(group) for group in groups if len(group) > 1])


def _mean_cosine(vectors: Numbers) -> float:
    """Over ordered pairs of different unit vectors, without forming the pairs."""
    all_pairs = (vectors.sum(axis=0) ** 2).sum()
    each_with_itself = (vectors**2).sum()
    return float(all_pairs - each_with_itself) / (len(vectors) * (len(vectors) - 1))


def rsa(first: ArrayLike, second: ArrayLike) -> Estimate:
    """The Spearman correlation between two spaces' pairwise cosines. Points are resampled; pairs are counted."""
    cosines = [unit(space) @ unit(space).T for space in (first, second)]
    size = len(cosines[0])
    upper = np.triu_indices(size, 1)

    def correlation(points: ArrayLike) -> float:
        left, right = np.asarray(points)[upper[0]], np.asarray(points)[upper[1]]
        ranks = [pd.Series(matrix[left, right][left != right]).rank().to_numpy() for matrix in cosines]
        if len(ranks[0]) < 2 or not all(rank.std() for rank in ranks):
            return np.nan
        return float(np.asarray(np.corrcoef(ranks))[0, 1])

    drawn = (np.repeat(np.arange(size), times.astype(int)) for times in resample_weights(size)[:RSA_RESAMPLES])
    return Estimate(correlation(np.arange(size)), np.array([correlation(points) for points in drawn]), len(upper[0]))
