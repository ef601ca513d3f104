"""A projection as a scatter plot."""

import html
from collections.abc import Collection, Sequence
from typing import Any

import pandas as pd
from plotly.graph_objects import Figure

from entityscope.app.charts.show import ink
from entityscope.app.look import GREY, TYPE_COLOURS, colour, short_name
from entityscope.engine.dialogue.corpora.friends import LEADS

OTHERS = "Others"
_SYMBOLS = ("diamond", "square", "triangle-up", "cross", "x", "pentagon")
MOST_HIGHLIGHTS = len(_SYMBOLS)


class Scatter(Figure):  # type: ignore[misc]
    """Plotly checks and copies every point of an ordinary figure at each draw, which is too slow for a class."""

    def __init__(self, traces: list[dict[str, Any]], layout: dict[str, Any]) -> None:
        super().__init__(layout=layout)
        self._whole = super().to_dict() | {"data": traces}

    def to_dict(self) -> dict[str, Any]:
        return dict(self._whole)


def scatter_figure(
    points: pd.DataFrame,
    title: str,
    method: str,
    by: str = "character",
    highlighted: Sequence[str] = (),
    selected: Collection[str] = (),
    placed: pd.DataFrame | None = None,
) -> Scatter:
    """A point's `customdata` is its id. SVG, since browsers allow only a few WebGL charts."""
    entities = (points["type"] == "character").all()
    groups = TYPE_COLOURS if by == "type" and not entities else {name: colour(name) for name in LEADS}
    names = points["type" if groups is TYPE_COLOURS else "character"]
    names = names.where(names.isin(list(groups)), OTHERS).where(
        ~points["character"].isin(highlighted), points["character"]
    )
    groups = {name: shade for name, shade in groups.items() if name not in highlighted}
    dimmed = {"opacity": 0.15 if highlighted else 0.75, "size": 5}
    # The groups share a trace, since with one each the last would be drawn over the rest wherever they mix.
    mixed = names.map({name: place for place, name in enumerate(groups)}).dropna()
    scale = [[place / (len(groups) + 1), shade] for place, shade in enumerate([*groups.values(), GREY, GREY])]
    shades = {"color": mixed.tolist(), "colorscale": scale, "cmin": 0, "cmax": len(groups) + 1}
    traces = [
        _trace(points[names == OTHERS], OTHERS, {"color": GREY} | dimmed, selected) | {"legendrank": 2000},
        _trace(points.loc[mixed.index], "", shades | dimmed | {"size": 9 if entities else 5}, selected)
        | {"showlegend": False},
        *(_legend_entry(name, shade) for name, shade in groups.items() if (names == name).any()),
    ]
    for name, symbol in zip(highlighted, _SYMBOLS, strict=False):
        marker = {"color": colour(name), "symbol": symbol, "size": 10, "line": {"width": 1, "color": ink()}}
        traces.append(_trace(points[names == name], name, marker, selected))
    if placed is not None:
        traces.append(_trace(placed, "Yours", {"color": ink(), "symbol": "star", "size": 13}, selected))
    axis = {"showticklabels": False, "showgrid": False, "zeroline": False}
    layout = {
        "title": {"text": html.escape(title), "font": {"size": 15}, "y": 0.98},
        "xaxis": axis | {"title": {"text": f"{method} 1", "standoff": 10}},
        "yaxis": axis | {"title": {"text": f"{method} 2", "standoff": 10}, "scaleanchor": "x"},
        "legend": {"orientation": "h", "y": -0.1, "itemsizing": "constant", "font": {"size": 12}}
        | {"itemclick": False, "itemdoubleclick": False},
        "margin": {"l": 30, "r": 8, "t": 52, "b": 4},
        "plot_bgcolor": "rgba(128, 128, 128, 0.07)",
        "dragmode": "lasso",
        "height": 440,
    }
    return Scatter([trace for trace in traces if trace["x"]], layout)


def _legend_entry(name: str, shade: str) -> dict[str, Any]:
    return {"mode": "markers", "name": short_name(name), "x": [None], "y": [None], "marker": {"color": shade}}


def _trace(points: pd.DataFrame, name: str, marker: dict[str, Any], selected: Collection[str]) -> dict[str, Any]:
    ids = points["id"].tolist()
    trace = {
        "type": "scatter",
        "mode": "markers",
        "name": html.escape(short_name(name)),
        "x": points["x"].astype(float).round(3).tolist(),
        "y": points["y"].astype(float).round(3).tolist(),
        "customdata": ids,
        "text": [html.escape(text) for text in points["character"].tolist()],
        "hoverinfo": "text",
        "marker": marker,
        "selected": {"marker": {"opacity": 1, "size": 11}},
        "unselected": {"marker": {"opacity": 0.12}},
    }
    return trace | ({"selectedpoints": [n for n, each in enumerate(ids) if each in selected]} if selected else {})
