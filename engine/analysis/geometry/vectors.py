"""Vectors of length one, whose products are cosines."""

import numpy as np
from numpy.typing import ArrayLike

from entityscope.engine.models.trace import Floats


def unit(vectors: ArrayLike) -> Floats:
    array = np.asarray(vectors, dtype=np.float32)
    result: Floats = array / np.maximum(np.linalg.norm(array, axis=-1, keepdims=True), 1e-12)
    return result
