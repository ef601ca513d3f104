"""A finding's figures, and learning curves."""

from itertools import cycle
from math import inf
from textwrap import wrap

import altair as alt
import pandas as pd

from entityscope.app.charts.style import INK
from entityscope.app.payloads.look import SPARE_COLOURS, SYSTEM_COLOURS
from entityscope.engine.studies.measures import PAPER, READER, RULES, TRACKER, frozen

_MODELS = (*PAPER, TRACKER, RULES, READER)
NUMBERS_WIDTH = 42
"""In pixels. They stand beyond the plot, so that no interval runs into them."""
TITLE_LETTERS = 32
"""In a line of the axis's title: what a phone has room for."""


def system_colour(systems: "pd.Series[str]") -> alt.Color:
    """A model has one colour everywhere, and keeps it when frozen. Other systems take the spare ones in turn."""
    colours = dict(zip(_MODELS, SYSTEM_COLOURS, strict=True))
    colours |= {frozen(model): colour for model, colour in colours.items()}
    others = [name for name in dict.fromkeys(systems) if name not in colours]
    colours.update(zip(others, cycle(SPARE_COLOURS)))
    return alt.Color("system:N", scale=alt.Scale(domain=list(colours), range=list(colours.values())), legend=None)


def _bounds(measure: str) -> tuple[float, float]:
    """An interval is cut where the measure ends. Logits have no end."""
    return (-inf, inf) if "logit" in measure.lower() else (0, 100 if "%" in measure else 1)


def _lines(rows: pd.DataFrame, least: float, most: float) -> pd.DataFrame:
    """A line of the chart for each group's heading, and then one for each of its systems."""
    parts = []
    for group in rows["group"].unique():
        parts += [pd.DataFrame({"heading": [group[0].upper() + group[1:]]}), rows[rows["group"] == group]]
    lines = pd.concat(parts, ignore_index=True)
    low, high = lines["ours"] - lines["margin"], lines["ours"] + lines["margin"]
    return lines.assign(
        line=[f"{place}|{system}" for place, system in enumerate(lines["system"].fillna(""))],
        low=low.where(lines["ours"] < 0, low.clip(lower=least)),
        high=high.clip(upper=most),
    )


def figures_chart(rows: pd.DataFrame, measure: str, title: str) -> alt.LayerChart:
    """Bars with 95% intervals, under a heading for each group, and the published figures as diamonds."""
    in_percent = "%" in measure
    lines = _lines(rows.astype({"ours": float, "margin": float, "published": float}), *_bounds(measure))
    furthest = lines[["high", "published"]].max(axis="columns").max()
    decimals = 1 if in_percent else 3
    scale = alt.Scale(domainMax=furthest, nice=False)
    labels = alt.Axis(labelExpr="split(datum.value, '|')[1]", labelFontSize=13, title=None, maxExtent=400)
    base = alt.Chart(lines).encode(y=alt.Y("line:N", scale=alt.Scale(domain=list(lines["line"])), axis=labels))
    ours, published, headings = (
        base.transform_filter(f"isValid(datum.{column})") for column in ("ours", "published", "heading")
    )
    bars = ours.mark_bar().encode(
        x=alt.X("ours:Q", title=wrap(measure, TITLE_LETTERS), scale=scale, axis=alt.Axis(tickCount=6)),
        color=system_colour(rows["system"]),
        tooltip=["system:N", "group:N", "ours:Q", "margin:Q", "count:Q", "published:Q"],
    )
    intervals = ours.mark_rule(color=INK, strokeWidth=1.5).encode(x="low:Q", x2="high:Q")
    numbers = ours.mark_text(align="right", dx=NUMBERS_WIDTH, color=INK, fontSize=13).encode(
        x=alt.value("width"), text=alt.Text("ours:Q", format=f".{decimals}f")
    )
    diamonds = published.mark_point(shape="diamond", size=110, fill="white", stroke="black", opacity=1).encode(
        x="published:Q", tooltip=["system:N", "published:Q"]
    )
    names = headings.mark_text(align="left", x=2, dy=3, color=INK, fontSize=13, fontWeight="bold").encode(
        text="heading:N"
    )
    return alt.LayerChart(layer=[bars, intervals, numbers, diamonds, names], title=title, height=alt.Step(19))


def curve_chart(curves: pd.DataFrame, title: str) -> alt.Chart:
    colour = system_colour(curves["system"])
    lines = alt.Chart(curves, title=title, height=220).mark_line(point=True)
    chart: alt.Chart = lines.encode(
        x=alt.X("epoch:Q", title="Epoch", axis=alt.Axis(tickMinStep=1)),
        y=alt.Y("loss:Q", title="Training loss", scale=alt.Scale(zero=False)),
        color=colour,
        tooltip=["epoch:Q", "loss:Q"],
    )
    return chart
