"""Putting a chart on the page, with buttons that save it."""

from html import escape
from typing import Any, NamedTuple

import altair as alt
import streamlit as st

from entityscope.app.hosts.streamlit.mount import mount

Chart = alt.Chart | alt.LayerChart | alt.FacetChart
INK = "currentColor"
"""For an Altair mark that should be the colour of the page's text."""


class Figure(NamedTuple):
    """What `show_chart` takes."""

    chart: Chart
    name: str
    guide: str


def set_apart(chart: Chart) -> tuple[str, Chart]:
    """The title is set apart from the chart, which would cut a long one short, and no label has a limit."""
    title = ""
    whole = chart.configure_axis(labelLimit=0, titleLimit=0).configure_legend(labelLimit=0)
    whole = whole.configure_axisBand(labelOverlap=False)
    if isinstance(chart.title, str):
        title, whole.title = chart.title, alt.Undefined
    return title, whole


def show_chart(chart: Chart, name: str, guide: str = "", **more: Any) -> Any:
    """`guide` says in plain text how to read it. It stands under the chart, on the page and in a saved picture."""
    title, whole = set_apart(chart)
    with st.container(key=f"chart-{name}", gap=None):
        if title:
            st.html(f'<p style="margin: 0 0 0.3rem; font-weight: 700">{escape(title)}</p>')
        event = st.altair_chart(whole, **more)
        offer_saving(name, title, guide)
    return event


def offer_saving(name: str, title: str, guide: str) -> None:
    """For whatever is drawn in the container whose key is `chart-NAME`."""
    selector = f".st-key-chart-{name} :is(svg.marks, svg.main-svg)"
    words = {"name": f"entityscope-{name}", "title": title, "guide": guide}
    mount("mountSaver", words | {"selector": selector}, None, f"save-{name}")


def ink() -> str:
    """`INK` for Plotly, which needs the colour itself."""
    return "#d5d7dd" if st.context.theme.type == "dark" else "#4a4d58"
