"""What every chart has in common, in any host."""

import altair as alt

AltairChart = alt.Chart | alt.LayerChart | alt.FacetChart
INK = "currentColor"
"""For an Altair mark that should be the colour of the page's text."""
PLOTLY_CONFIG = {"displaylogo": False, "modeBarButtons": [["lasso2d", "zoom2d", "pan2d", "resetScale2d"]]}
"""Plotly's own button for saving is left out, since its picture has no guide and no background."""


def set_apart(chart: AltairChart) -> tuple[str, AltairChart]:
    """The title is set apart from the chart, which would cut a long one short, and no label has a limit."""
    title = ""
    whole = chart.configure_axis(labelLimit=0, titleLimit=0).configure_legend(labelLimit=0)
    whole = whole.configure_axisBand(labelOverlap=False)
    if isinstance(chart.title, str):
        title, whole.title = chart.title, alt.Undefined
    return title, whole
