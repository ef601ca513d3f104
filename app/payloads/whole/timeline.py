"""A lane for each person, across the parts of a text."""

from typing import Any

import numpy as np

from entityscope.app.payloads.whole.people import DRAWN, drawn, looks
from entityscope.engine.analysis.people.counts import DOINGS, timeline_table
from entityscope.engine.analysis.people.whole import Whole


def timeline_data(whole: Whole, names_only: bool = False, also: str = "", count: int = DRAWN) -> dict[str, Any]:
    """The scale is that of all mentions, so that names alone are seen to give less."""
    people = drawn(whole, also, count)

    def lanes(names_only: bool) -> np.ndarray:
        table = timeline_table(whole, people, names_only)
        counts = np.zeros((len(people), len(whole.columns.starts), len(DOINGS) + 1), dtype=int)
        counts[[people.index(person) for person in table["person"]], table["part"]] = table[[*DOINGS, "mentions"]]
        return counts

    full = lanes(False)
    return {
        "people": looks(whole, people),
        "unit": whole.columns.unit,
        "labels": whole.columns.labels,
        "ticks": whole.columns.ticks,
        "lanes": (lanes(True) if names_only else full).tolist(),
        "most": [int((full[..., 0] + full[..., 1]).max(initial=1)), int(full[..., 2].max(initial=1))],
    }
