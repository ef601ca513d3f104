"""Tables of counts as heatmaps that can be clicked."""

import altair as alt
import pandas as pd

CELL = "cell"


def matrix_chart(cells: pd.DataFrame, titles: tuple[str, str, str], order: list[str]) -> alt.LayerChart:
    """`cells` has a row's name, a column's name and a count. `titles` are the chart's, the rows' and the columns'."""
    row, column, count = cells.columns
    picked = alt.selection_point(CELL, fields=[row, column])
    scale = alt.Scale(domain=order)
    base = alt.Chart(cells).encode(
        y=alt.Y(f"{row}:N", title=titles[1], scale=scale, axis=alt.Axis(labelLimit=110, labelOverlap=False)),
        x=alt.X(
            f"{column}:N",
            title=titles[2],
            scale=scale,
            axis=alt.Axis(labelAngle=-45, labelLimit=100, labelOverlap=False),
        ),
        tooltip=[f"{row}:N", f"{column}:N", f"{count}:Q"],
    )
    colours = alt.Scale(type="sqrt", range=["#eef3fb", "#7da7ee"], zero=True)
    squares = base.mark_rect(cursor="pointer").encode(
        color=alt.Color(f"{count}:Q", scale=colours, legend=None),
        opacity=alt.when(picked).then(alt.value(1)).otherwise(alt.value(0.45)),
    )
    numbers = base.mark_text(color="black", fontSize=12, cursor="pointer").encode(text=f"{count}:Q")
    return alt.LayerChart(layer=[squares.add_params(picked), numbers], title=titles[0], height=430)
