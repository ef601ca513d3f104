"""A finding's figures, and learning curves."""

import altair as alt
import pandas as pd

from entityscope.app.charts.show import ink
from entityscope.app.look import SYSTEM_COLOURS

_MODELS = ("BiLSTM", "EntLib", "EntNet", "Tracker (ours)", "Rules (ours)")


def system_colour(systems: "pd.Series[str]") -> alt.Color:
    others = [name for name in dict.fromkeys(systems) if name not in _MODELS]
    spare = SYSTEM_COLOURS[len(_MODELS) :]
    colours = [*SYSTEM_COLOURS[: len(_MODELS)], *(spare[n % len(spare)] for n in range(len(others)))]
    return alt.Color("system:N", scale=alt.Scale(domain=[*_MODELS, *others], range=colours), legend=None)


def figures_chart(rows: pd.DataFrame, measure: str, title: str) -> alt.LayerChart:
    """Bars with 95% intervals, under a heading for each group, and the published figures as diamonds."""
    rows = rows.astype({"ours": float, "margin": float, "published": float})
    digits = 2 if rows["ours"].abs().max() <= 1 else 1
    headings = pd.DataFrame({"group": rows["group"].unique()})
    table = pd.concat([headings.assign(heading=headings["group"].str[0].str.upper() + headings["group"].str[1:]), rows])
    order = {group: place for place, group in enumerate(headings["group"])}
    table = table.sort_values("group", key=lambda groups: groups.map(order), kind="stable").reset_index(drop=True)
    table = table.assign(
        row=[f"{place}|{system}" for place, system in enumerate(table["system"].fillna(""))],
        low=table["ours"] - table["margin"],
        high=(table["ours"] + table["margin"]).clip(upper=1 if digits == 2 else 100),
    )
    end = table[["high", "published"]].max(axis="columns").max()
    table["low"] = table["low"].where(table["ours"] < 0, table["low"].clip(lower=0))
    axis = alt.Axis(labelExpr="split(datum.value, '|')[1]", labelLimit=220, labelFontSize=13, title=None)
    base = alt.Chart(table).encode(y=alt.Y("row:N", scale=alt.Scale(domain=list(table["row"])), axis=axis))
    ours = base.transform_filter("isValid(datum.ours)")
    scale = alt.Scale(domainMax=1.1 * end, nice=False)
    layers = [
        ours.mark_bar().encode(
            x=alt.X("ours:Q", title=measure, scale=scale, axis=alt.Axis(tickCount=6, titleLimit=700)),
            color=system_colour(rows["system"]),
            tooltip=["system:N", "group:N", "ours:Q", "margin:Q", "count:Q", "published:Q"],
        ),
        ours.mark_rule(color=ink(), strokeWidth=1.5).encode(x="low:Q", x2="high:Q"),
        ours.mark_text(align="right", color=ink(), fontSize=13).encode(
            x=alt.value("width"), text=alt.Text("ours:Q", format=f".{digits}f")
        ),
        base.transform_filter("isValid(datum.published)")
        .mark_point(shape="diamond", size=110, fill="white", stroke="black", opacity=1)
        .encode(x="published:Q", tooltip=["system:N", "published:Q"]),
        base.transform_filter("isValid(datum.heading)")
        .mark_text(align="left", x=2, dy=3, color=ink(), fontSize=13, fontWeight="bold")
        .encode(text="heading:N"),
    ]
    return alt.LayerChart(layer=layers, title=title, height=alt.Step(19))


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
