"""A projection as a scatter plot."""

import html
from collections.abc import Collection, Sequence
from typing import Any

import pandas as pd

from entityscope.app.charts.show import ink
from entityscope.app.look import GREY, TYPE_COLOURS, colour, short_name
from entityscope.engine.dialogue.cast import LEADS

OTHERS = "Others"
_SYMBOLS = ("diamond", "square", "triangle-up", "cross", "x", "pentagon")
MOST_HIGHLIGHTS = len(_SYMBOLS)


def scatter_figure(
    points: pd.DataFrame,
    title: str,
    method: str,
    by: str = "character",
    highlighted: Sequence[str] = (),
    selected: Collection[str] = (),
    placed: pd.DataFrame | None = None,
) -> dict[str, Any]:
    """Plotly's JSON. A point's `customdata` is its id. SVG, since browsers allow only a few WebGL charts."""
    entities = (points["type"] == "character").all()
    groups = TYPE_COLOURS if by == "type" and not entities else {name: colour(name) for name in LEADS}
    names = points["type" if groups is TYPE_COLOURS else "character"]
    names = names.where(names.isin(list(groups)), OTHERS).where(
        ~points["character"].isin(highlighted), points["character"]
    )
    dimmed = {"opacity": 0.15 if highlighted else 0.75, "size": 5}
    traces = [
        _trace(
            points[names == name],
            name,
            {"color": shade} | dimmed | ({"size": 9} if entities and name != OTHERS else {}),
            selected,
        )
        for name, shade in ({OTHERS: GREY} | groups).items()
        if name not in highlighted
    ]
    for name, symbol in zip(highlighted, _SYMBOLS, strict=False):
        marker = {"color": colour(name), "symbol": symbol, "size": 10, "line": {"width": 1, "color": ink()}}
        traces.append(_trace(points[names == name], name, marker, selected))
    if placed is not None:
        traces.append(_trace(placed, "Yours", {"color": ink(), "symbol": "star", "size": 13}, selected))
    axis = {"showticklabels": False, "showgrid": False, "zeroline": False, "showline": True, "mirror": True}
    layout = {
        "title": {"text": html.escape(title), "font": {"size": 15}, "y": 0.98},
        "xaxis": axis | {"title": {"text": f"{method} 1", "standoff": 2}},
        "yaxis": axis | {"title": {"text": f"{method} 2", "standoff": 2}, "scaleanchor": "x"},
        "legend": {"orientation": "h", "y": -0.08, "itemsizing": "constant", "font": {"size": 12}},
        "margin": {"l": 24, "r": 4, "t": 52, "b": 4},
        "dragmode": "lasso",
        "height": 440,
    }
    return {"data": [trace for trace in traces if trace["x"]], "layout": layout}


def _trace(points: pd.DataFrame, name: str, marker: dict[str, Any], selected: Collection[str]) -> dict[str, Any]:
    ids = points["id"].tolist()
    trace = {
        "type": "scatter",
        "mode": "markers",
        "name": html.escape(short_name(name)),
        "x": points["x"].astype(float).round(3).tolist(),
        "y": points["y"].astype(float).round(3).tolist(),
        "customdata": ids,
        "text": [html.escape(text) for text in points["character"]],
        "hoverinfo": "text",
        "marker": marker,
        "selected": {"marker": {"opacity": 1, "size": 11}},
        "unselected": {"marker": {"opacity": 0.12}},
    }
    return trace | ({"selectedpoints": [n for n, each in enumerate(ids) if each in selected]} if selected else {})
