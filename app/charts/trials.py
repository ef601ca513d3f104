"""The trials of a search: how each one scored, against its learning rate."""

import altair as alt
import pandas as pd

from entityscope.app.charts.style import INK
from entityscope.app.payloads.look import SPARE_COLOURS
from entityscope.engine.models.network import Json

TRIALS_GUIDE = (
    "A point is one trial, scored by the mean of macro F1 and accuracy, and a line joins the two that had the same "
    "settings. A cross was stopped early, and shows the score that it had by then. The ringed trials were trained "
    "again on all the scenes, and tested."
)


def trials_chart(trials: list[Json]) -> alt.LayerChart:
    rows = pd.DataFrame(
        {
            "Trial": trial["number"],
            "Gate": trial["gate"],
            "Ended": "stopped early" if trial["pruned"] else "ran whole",
            "Score": trial["score"],
            "Epochs run": trial["epochs_run"],
            "best": trial["best"],
            **{name.replace("_", " ").capitalize(): value for name, value in trial["settings"].items()},
        }
        for trial in trials
    )
    base = alt.Chart(rows).encode(
        x=alt.X(
            "Learning rate:Q", scale=alt.Scale(type="log", nice=False, padding=20), axis=alt.Axis(labelSeparation=8)
        ),
        y=alt.Y("Score:Q", title="Held-out score (%)", scale=alt.Scale(zero=False, padding=16)),
    )
    below = alt.Legend(orient="bottom")
    pairs = base.mark_line(color=INK, opacity=0.25, strokeWidth=1).encode(detail="Trial:N")
    rings = base.transform_filter("datum.best").mark_point(size=420, color=INK, strokeWidth=1.5, opacity=1)
    points = base.mark_point(size=110, filled=True, opacity=1).encode(
        color=alt.Color("Gate:N", scale=alt.Scale(range=list(SPARE_COLOURS)), legend=below),
        shape=alt.Shape(
            "Ended:N", scale=alt.Scale(domain=["ran whole", "stopped early"], range=["circle", "cross"]), legend=below
        ),
        tooltip=[column for column in rows.columns if column != "best"],
    )
    title = "The trials of the two searches, on held-out training scenes"
    return alt.LayerChart(layer=[pairs, rings, points], title=title, height=400)
