"""What lies near what? Measures of a model's vectors, in their own space."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from entityscope.engine.analysis.statistics import Estimate, Numbers, mean, resample_weights
from entityscope.engine.models.trace import Floats

NEIGHBOURS = 10
RSA_RESAMPLES = 200


def unit(vectors: ArrayLike) -> Floats:
    array = np.asarray(vectors, dtype=np.float32)
    result: Floats = array / np.maximum(np.linalg.norm(array, axis=-1, keepdims=True), 1e-12)
    return result


def nearest(vectors: Mapping[str, Floats], name: str, count: int = 5) -> list[tuple[str, float]]:
    cosines = dict(zip(vectors, (unit(list(vectors.values())) @ unit(vectors[name])).tolist(), strict=True))
    return sorted(((other, cosine) for other, cosine in cosines.items() if other != name), key=lambda p: -p[1])[:count]


def neighbour_agreement(vectors: Floats, referents: ArrayLike, scenes: ArrayLike) -> Numbers:
    """For each mention, the percentage of its nearest neighbours in other scenes that mean the same character."""
    names, places = pd.factorize(np.asarray(referents))[0], pd.factorize(np.asarray(scenes))[0]
    cosines = np.where(places[:, None] == places, -np.inf, unit(vectors) @ unit(vectors).T)
    count = min(NEIGHBOURS, len(names) - 1)
    near = np.argpartition(-cosines, count, axis=1)[:, :count]
    real = np.isfinite(np.take_along_axis(cosines, near, axis=1))
    result: Numbers = 100 * ((names[near] == names[:, None]) & real).sum(axis=1) / np.maximum(real.sum(axis=1), 1)
    return result


def same_referent_similarity(vectors: Floats, referents: Sequence[str]) -> Estimate:
    """Eq. 13: the mean over characters of the mean cosine between two different mentions of them."""
    names, rows = np.array(referents), unit(vectors).astype(float)
    groups = [group for name in dict.fromkeys(referents) if len(group := rows[names == name]) > 1]
    return mean([((g.sum(axis=0) ** 2).sum() - (g**2).sum()) / (len(g) * (len(g) - 1)) for g in groups])


def rsa(first: ArrayLike, second: ArrayLike) -> Estimate:
    """The Spearman correlation between two spaces' pairwise cosines. Points are resampled; pairs are counted."""
    cosines = [unit(space) @ unit(space).T for space in (first, second)]
    size = len(cosines[0])
    upper = np.triu_indices(size, 1)

    def correlation(points: ArrayLike) -> float:
        left, right = np.asarray(points)[upper[0]], np.asarray(points)[upper[1]]
        ranks = [pd.Series(matrix[left, right][left != right]).rank().to_numpy() for matrix in cosines]
        return (
            float(np.asarray(np.corrcoef(ranks))[0, 1]) if len(ranks[0]) > 1 and all(r.std() for r in ranks) else np.nan
        )

    drawn = (np.repeat(np.arange(size), times.astype(int)) for times in resample_weights(size)[:RSA_RESAMPLES])
    return Estimate(correlation(np.arange(size)), np.array([correlation(points) for points in drawn]), len(upper[0]))
