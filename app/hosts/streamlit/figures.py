"""Tables and charts, each with its clicks passed on, and buttons that save a picture."""

from collections.abc import Callable
from html import escape
from typing import Any

import streamlit as st
from pandas.util import hash_pandas_object

from entityscope.app.hosts.streamlit.mount import mount
from entityscope.app.hosts.streamlit.navigation import follow
from entityscope.app.pages.blocks import Blocks, Button, Chart, Go, Scatter, Scatters, Table
from entityscope.app.payloads.look import plain

PLOT_HEIGHT = 440


def _selectable(name: str, chosen: Callable[[Any], Go | None]) -> dict[str, Any]:
    """A click gives the widget a new key, so that it keeps no selection, and the same thing can be clicked again."""
    clicks: dict[str, int] = st.session_state.setdefault("clicks on figures", {})
    key = f"{name} {clicks.get(name, 0)}"

    def report() -> None:
        clicks[name] = clicks.get(name, 0) + 1
        follow(chosen(st.session_state[key].selection))

    return {"key": key, "on_select": report}


def draw_table(table: Table, name: str) -> None:
    if table.look == "prose":
        st.table(table.rows.map(lambda cell: plain(str(cell))), border="horizontal", hide_index=True)
        return
    more: dict[str, Any] = {"height": "content", "row_height": 28} if table.look == "whole" else {}
    if on_row := table.on_row:
        # Other rows make another widget. The old one would keep its columns' widths, and miss the next click.
        key = f"{name} {hash_pandas_object(table.rows).sum()}"
        more |= _selectable(key, lambda selection: next((on_row(row) for row, _ in selection.cells), None))
        more["selection_mode"] = "single-cell"
    st.dataframe(table.rows, hide_index=True, **more)


def draw_chart(block: Chart) -> None:
    from entityscope.app.charts.style import set_apart

    title, chart = set_apart(block.chart)
    more: dict[str, Any] = {}
    if on_click := block.on_click:
        more = _selectable(block.name, lambda selection: on_click(next(iter(*selection.values()), {})))
    with st.container(key=f"chart-{block.name}", gap=None):
        if block.zoom:
            st.html(f"<style>.st-key-lesson-view {{ --chart-zoom: {block.zoom:.2f}; }}</style>")
        if title:
            st.html(f'<p style="margin: 0 0 0.3rem; font-weight: 700">{escape(title)}</p>')
        st.altair_chart(chart, **more)
        _offer_saving(block.name, title, block.guide)


def _offer_saving(name: str, title: str, guide: str) -> None:
    """For whatever is drawn in the container whose key is `chart-NAME`."""
    selector = f".st-key-chart-{name} :is(svg.marks, svg.main-svg)"
    words = {"name": f"entityscope-{name}", "title": title, "guide": guide}
    mount("mountSaver", words | {"selector": selector}, None, f"save-{name}")


def draw_scatters(block: Scatters) -> Blocks:
    """Returns the blocks that go beneath."""
    plots = {"selector": ".st-key-chart-projections .js-plotly-plot"}
    mount("mountClicks", plots, None, "clicks", lambda _, point: follow(block.on_select({str(point)})))
    count = len(block.panels)
    across = 2 if count == 4 else min(count, 3)
    with st.container(key="chart-projections", gap=None):
        places = [place for _ in range(0, count, across) for place in st.columns(across, gap="xsmall")]
        for place, panel in zip(places, block.panels, strict=False):
            with place:
                _draw_scatter(panel, block.on_select)
        _offer_saving("projections", "", block.guide)
    return [Button("Clear the selection", block.on_select(set())), block.about] if block.about else []


def _draw_scatter(panel: Scatter, on_select: Callable[[set[str]], Go]) -> None:
    from entityscope.app.charts.style import PLOTLY_CONFIG

    if panel.figure is None:
        st.info(f"{plain(panel.title)}: no point passes the filters.")
        return
    more = _selectable(panel.title, lambda selection: on_select({point["customdata"] for point in selection.points}))
    with st.container(height=PLOT_HEIGHT, border=False, key=f"plot-{panel.title}"):
        st.plotly_chart(panel.figure, config=PLOTLY_CONFIG, height="stretch", **more)
    st.caption(panel.caption)
