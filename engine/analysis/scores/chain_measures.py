"""The measures of chains as counts for each scene, which `statistics` can resample and swap.

Chains have nothing in common between scenes, so with a class for each, the counts would grow as a corpus squared.
"""

from functools import partial

import numpy as np
import pandas as pd

from entityscope.engine.analysis.scores import statistics
from entityscope.engine.analysis.scores.coreference import LABELS, chain_counts, chain_figures, grouped
from entityscope.engine.analysis.scores.statistics import Measure, Numbers


def _f1(name: str, counts: Numbers) -> Numbers:
    return chain_figures(counts)[f"{name}_f1"]


MATCHED, CONLL = "Matched accuracy", "CoNLL F1"
CHAIN_MEASURES: dict[str, Measure] = {
    f"{LABELS[name]} F1": partial(_f1, name) for name in ("conll", "muc", "b3", "ceafe", "lea")
}


def matched_tally(scenes: "pd.Series[str]", right: "pd.Series[bool]") -> Numbers:
    """As `statistics.tally`, with one class: being right."""
    return statistics.tally(scenes, np.ones(len(right), dtype=bool), right)


def chain_tally(mentions: pd.DataFrame, predicted: "pd.Series[str]") -> Numbers:
    """`chain_counts` for each scene of a comparison's mentions."""
    spans = mentions["id"].str.replace(r"~\d+$", "", regex=True)  # Words that are marked twice count once.
    table = mentions.assign(span=spans, predicted=predicted)
    counts = []
    for _, rows in table.groupby("scene", sort=False):
        key, response = (grouped(zip(rows["span"], rows[side], strict=True)) for side in ("gold", "predicted"))
        counts.append(chain_counts(key, response))
    return np.array(counts)
