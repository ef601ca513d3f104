"""Putting a chart on the page, with buttons that save it."""

from typing import Any

import altair as alt
import streamlit as st

from entityscope.app.components.mount import mount

Chart = alt.Chart | alt.LayerChart | alt.FacetChart


def show_chart(chart: Chart, name: str, **more: Any) -> Any:
    with st.container(key=f"chart-{name}", gap=None):
        event = st.altair_chart(chart, **more)
        offer_saving(name)
    return event


def offer_saving(name: str) -> None:
    """For whatever is drawn in the container whose key is `chart-NAME`."""
    selector = f".st-key-chart-{name} :is(svg.marks, svg.main-svg)"
    mount("mountSaver", {"selector": selector, "name": f"entityscope-{name}"}, None, f"save-{name}")


def ink() -> str:
    """For marks that should be the colour of the page's text."""
    return "#d5d7dd" if st.context.theme.type == "dark" else "#4a4d58"
