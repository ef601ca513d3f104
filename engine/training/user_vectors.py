"""Word vectors that a user brings: word2vec (binary or text) or GloVe, compressed or not."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np
import torch

from entityscope.engine.errors import InputError
from entityscope.engine.models.storage.vectors import WordVectors, shared_vectors


def load_vectors(path: Path, training_words: Collection[str]) -> WordVectors:
    """Keeps the training words and the shared file's. A word's first spelling, the most frequent, stands for it."""
    loaded = _read(path)
    last = loaded.vectors[-1:]
    if last.size > 1 and last.any() and np.ptp(last) == 0:  # gensim fills a row from a line that has one number.
        raise InputError(f"{path}: the file is cut short in its last vector")
    wanted, rows = {*training_words, *shared_vectors().words}, dict[str, int]()
    for row, word in enumerate(loaded.index_to_key):
        if word is not None and word.lower() in wanted:
            rows.setdefault(word.lower(), row)
    if not rows.keys() & training_words:
        raise InputError(f"{path}: it has no vector for any word of the training scenes")
    vectors = loaded.vectors[list(rows.values())]
    if not vectors.size or not np.isfinite(vectors).all():
        raise InputError(f"{path}: some vectors are empty or not finite")
    return WordVectors.quantise(path.name, list(rows), torch.from_numpy(vectors))


def _read(path: Path) -> Any:
    try:
        from gensim.models import KeyedVectors
        from gensim.utils import open as open_any
    except ImportError as error:
        raise InputError("--vectors needs gensim, which is not installed with Python 3.14 or later") from error

    try:
        with open_any(str(path), "rb") as file:
            has_header = re.fullmatch(rb"\d+\s+\d+\s*", file.readline(100)) is not None
        return KeyedVectors.load_word2vec_format(
            str(path), binary=".bin" in path.suffixes, no_header=not has_header, unicode_errors="replace"
        )
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    except Exception as error:  # gensim and each decompressor fail in their own ways.
        cause = "it is empty, cut short or damaged, or not word2vec or GloVe vectors"
        raise InputError(f"{path}: {cause} (a binary file's name must hold .bin)") from error
