"""Bar charts."""

import altair as alt
import pandas as pd

from entityscope.app.payloads.look import GREY

LEAST_RANGE = 30
"""Points of accuracy. An axis that shrank to fit a tiny change would hide the finding that it is tiny."""


def change_chart(table: pd.DataFrame, title: str) -> alt.LayerChart:
    changes = table["accuracy_change"]
    domain = [min(-LEAST_RANGE, changes.min() - 5), max(5, changes.max() + 5)]
    base = alt.Chart(table.assign(end=changes.clip(lower=0))).encode(y=alt.Y("type:N", sort=None, title="Mention type"))
    bars = base.mark_bar().encode(
        x=alt.X("accuracy_change:Q", title="Change in accuracy (points)", scale=alt.Scale(domain=domain))
    )
    labels = base.mark_text(align="left", dx=5, color=GREY, fontSize=14).encode(
        x="end:Q", text=alt.Text("accuracy_change:Q", format="+.1f")
    )
    return alt.LayerChart(layer=[bars, labels], title=title, height=alt.Step(30))
