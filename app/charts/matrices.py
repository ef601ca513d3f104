"""Tables of counts as heatmaps that can be clicked."""

from collections.abc import Sequence

import altair as alt
import pandas as pd

CELL = "cell"


def matrix_chart(
    cells: pd.DataFrame,
    titles: tuple[str, str, str],
    axes: tuple[Sequence[str], Sequence[str]],
    chosen: Sequence[str] = (),
) -> alt.LayerChart:
    """`cells` has a row's name, a column's name and a count. `titles` are the chart's, the rows' and the columns'.

    `axes` are the names of the rows and of the columns, in order. `chosen` names a cell to outline.
    """
    row, column, count = cells.columns
    title, row_title, column_title = titles
    rows, columns = map(list, axes)
    is_chosen = [list(names) == list(chosen) for names in zip(cells[row], cells[column], strict=True)]
    slanted = alt.Axis(labelAngle=-45, labelOverlap=False)
    base = alt.Chart(cells.assign(chosen=is_chosen)).encode(
        y=alt.Y(f"{row}:N", title=row_title, scale=alt.Scale(domain=rows), axis=alt.Axis(labelOverlap=False)),
        x=alt.X(f"{column}:N", title=column_title, scale=alt.Scale(domain=columns), axis=slanted),
        tooltip=[f"{row}:N", f"{column}:N", f"{count}:Q"],
    )
    colours = alt.Scale(type="sqrt", range=["#eef3fb", "#7da7ee"], zero=True)
    squares = base.mark_rect(cursor="pointer").encode(color=alt.Color(f"{count}:Q", scale=colours, legend=None))
    outline = base.transform_filter("datum.chosen").mark_rect(filled=False, stroke="#D55E00", strokeWidth=3)
    numbers = base.mark_text(color="black", fontSize=12, cursor="pointer").encode(text=f"{count}:Q")
    clickable = squares.add_params(alt.selection_point(CELL, fields=[row, column]))
    return alt.LayerChart(layer=[clickable, outline, numbers], title=title, height=450)
