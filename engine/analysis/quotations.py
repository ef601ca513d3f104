"""Who speaks each quotation of a text? Traces as a table, a row a quotation."""

from collections.abc import Iterable

import pandas as pd

from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.models.trace import Trace

COLUMNS = ["scene", "start", "end", "speaker", "addressee", "text"]


def quotation_table(traces: Iterable[Trace]) -> pd.DataFrame:
    """`start` and `end` take in the quotation marks."""
    rows = [
        (trace.scene.id, *trace.scene.characters(span), quoted.speaker, quoted.addressee, trace.scene.passage(span))
        for trace in traces
        for quoted in trace.quotations
        for span in [Mention(quoted.start, quoted.end)]
    ]
    return pd.DataFrame(rows, columns=COLUMNS).astype({"start": "Int64", "end": "Int64"})
