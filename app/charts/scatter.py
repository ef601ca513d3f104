"""A projection as a scatter plot."""

import html
from collections.abc import Collection, Sequence
from typing import Any

import pandas as pd
from plotly.graph_objects import Figure

from entityscope.app.payloads.look import GREY, TYPE_COLOURS, colour, short_name
from entityscope.engine.analysis.geometry.projections import Cluster, named_clusters
from entityscope.engine.dialogue.cast import Cast

OTHERS = "Others"
_SYMBOLS = ("diamond", "square", "triangle-up", "cross", "x", "pentagon")
_OUTLINE = {"width": 1, "color": "#6b7080"}
MOST_HIGHLIGHTS = len(_SYMBOLS)
LABEL_ROOM = (0.26, 0.08)
"""The width and the height that a cluster's label keeps to itself, as shares of the picture's."""


class QuickFigure(Figure):  # type: ignore[misc]
    """Plotly checks and copies every point of an ordinary figure at each draw, which is too slow for a class."""

    def __init__(self, traces: list[dict[str, Any]], layout: dict[str, Any]) -> None:
        super().__init__(layout=layout)
        self._whole = super().to_dict() | {"data": traces}

    def to_dict(self) -> dict[str, Any]:
        return dict(self._whole)


def scatter_figure(
    points: pd.DataFrame,
    cast: Cast,
    title: str,
    method: str,
    by: str = "character",
    highlighted: Sequence[str] = (),
    selected: Collection[str] = (),
    placed: pd.DataFrame | None = None,
) -> QuickFigure:
    """A point's `customdata` is its id. SVG, since browsers allow only a few WebGL charts."""
    of_entities = (points["type"] == "character").all()
    column = "character" if of_entities else by
    groups = TYPE_COLOURS if column == "type" else dict(cast.colours)
    ordinary = points[~points["character"].isin(highlighted)]
    coloured, others = (ordinary[ordinary[column].isin(list(groups)) == wanted] for wanted in (True, False))

    dimmed = {"opacity": 0.15 if highlighted else 0.75, "size": 5}
    # The groups share a trace, since with one each the last would be drawn over the rest wherever they mix.
    shades = _shades(coloured[column], groups) | dimmed | {"size": 9 if of_entities else 5}
    traces = [
        _trace(others, OTHERS, {"color": GREY} | dimmed, selected) | {"legendrank": 2000},
        _trace(coloured, "", shades, selected) | {"showlegend": False},
    ]
    present = set(coloured[column])
    traces += [_legend_entry(short_name(name, cast), shade) for name, shade in groups.items() if name in present]
    for name, symbol in zip(highlighted, _SYMBOLS, strict=False):
        marker = {"color": colour(name, cast), "symbol": symbol, "size": 10, "line": _OUTLINE}
        traces.append(_trace(points[points["character"] == name], short_name(name, cast), marker, selected))
    if placed is not None:
        star = {"color": "#111", "symbol": "star", "size": 15, "line": _OUTLINE | {"color": "#fff"}}
        traces.append(_trace(placed, "Yours", star, selected) | {"meta": "large"})

    if of_entities:
        clusters = [Cluster((name,), x, y) for name, x, y in coloured[["character", "x", "y"]].itertuples(index=False)]
    else:
        clusters = named_clusters(points, ("character", "type"))
    axis = {"showticklabels": False, "showgrid": False, "zeroline": False}
    layout = {
        "title": {"text": html.escape(title), "font": {"size": 15}, "y": 0.98},
        "xaxis": axis | {"title": {"text": f"{method} 1", "standoff": 10}},
        "yaxis": axis | {"title": {"text": f"{method} 2", "standoff": 10}, "scaleanchor": "x"},
        "legend": {"orientation": "h", "y": -0.1, "itemsizing": "constant", "font": {"size": 12}}
        | {"itemclick": False, "itemdoubleclick": False},
        "margin": {"l": 30, "r": 8, "t": 52, "b": 4},
        "plot_bgcolor": "rgba(128, 128, 128, 0.07)",
        "annotations": _labels(clusters, points, cast),
        "dragmode": "lasso",
        "modebar": {"orientation": "v"},  # Across the top, it would cover the title on a phone.
    }
    return QuickFigure([trace for trace in traces if trace["x"]], layout)


def _shades(names: "pd.Series[str]", groups: dict[str, str]) -> dict[str, Any]:
    """Colours as numbers on a scale, which Plotly draws far faster than a colour for each point."""
    numbers = {name: number for number, name in enumerate(groups)}
    stops = [*groups.values(), GREY, GREY]
    last = len(stops) - 1
    scale = [[number / last, shade] for number, shade in enumerate(stops)]
    return {"color": names.map(numbers).tolist(), "colorscale": scale, "cmin": 0, "cmax": last}


def _labels(clusters: Sequence[Cluster], points: pd.DataFrame, cast: Cast) -> list[dict[str, Any]]:
    """Each name once, and only where there is room."""
    extent = (points[["x", "y"]].max() - points[["x", "y"]].min()).max()
    width, height = (share * extent for share in LABEL_ROOM)
    kept: dict[str, Cluster] = {}
    for cluster in clusters:
        text = short_name(cluster.names[0], cast)
        crowded = any(abs(cluster.x - other.x) < width and abs(cluster.y - other.y) < height for other in kept.values())
        if text not in kept and not crowded:
            kept[text] = cluster
    look = {"showarrow": False, "yshift": 12, "bgcolor": "rgba(255, 255, 255, 0.75)", "font": {"color": "#222"}}
    return [look | {"text": html.escape(text), "x": at.x, "y": at.y} for text, at in kept.items()]


def _legend_entry(name: str, shade: str) -> dict[str, Any]:
    return {"mode": "markers", "name": name, "x": [None], "y": [None], "marker": {"color": shade}}


def _trace(points: pd.DataFrame, name: str, marker: dict[str, Any], selected: Collection[str]) -> dict[str, Any]:
    ids = points["id"].tolist()
    trace = {
        "type": "scatter",
        "mode": "markers",
        "name": html.escape(name),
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
