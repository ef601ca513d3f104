"""Who talks about whom, in the whole text and in each of its parts."""

from typing import Any

import pandas as pd

from entityscope.app.payloads.whole.people import drawn, looks
from entityscope.app.payloads.whole.ring import ring
from entityscope.engine.analysis.people.counts import STANCES, network_table
from entityscope.engine.analysis.people.whole import Whole

HEADINGS = ("To their face", "Behind their back")
ALL_PARTS = -1


def network_data(whole: Whole, names_only: bool = False) -> dict[str, Any]:
    """A row of `counts` has the part, the speaker, the person and the two counts.

    `most` and `totals` are of all mentions, by part, so that names alone are drawn to the same scale.
    """
    people = drawn(whole)
    shown, places = looks(whole, people), {name: place for place, name in enumerate(people)}

    def counts(names_only: bool) -> pd.DataFrame:
        in_all = network_table(whole, people, names_only).assign(part=ALL_PARTS)
        table = pd.concat([in_all, network_table(whole, people, names_only, by_part=True)])
        return table.assign(speaker=table["speaker"].map(places), person=table["person"].map(places))

    full = counts(False)
    by_part = {str(part): rows for part, rows in full.groupby("part")} or {str(ALL_PARTS): full}
    return {
        "people": shown,
        "ring": ring([person["label"] for person in shown]),
        "headings": HEADINGS,
        "unit": whole.parts.unit,
        "labels": whole.parts.labels,
        "counts": (counts(True) if names_only else full)[["part", "speaker", "person", *STANCES]].to_numpy().tolist(),
        "most": {part: [max([1, *rows[stance].tolist()]) for stance in STANCES] for part, rows in by_part.items()},
        "totals": {part: [int(rows[way].sum()) for way in ("mentions", "by_name")] for part, rows in by_part.items()},
    }
