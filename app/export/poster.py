"""A whole text on one sheet: who talks about whom, and where each person comes up."""

import re
import textwrap
from collections.abc import Iterator
from math import sqrt
from typing import Any
from xml.etree.ElementTree import Element, tostring

from entityscope.app.payloads.whole.network import HEADINGS, network_data
from entityscope.app.payloads.whole.timeline import timeline_data
from entityscope.app.payloads.whole.trust import trust_sentence
from entityscope.engine.analysis.people.whole import Whole

WIDTH, MARGIN = 1200, 50
PAPER, INK, FAINT = "#fffdf8", "#1d2330", "#5b6372"
NAMES_WIDTH, LANE, RISE = 170, 50, 27
"""Of the timeline. A lane's line lies `RISE` below its top."""
WIDEST_ARROW, LEAST_ARROW = 11, 0.02
NETWORK_GUIDE = "An arrow runs from the speaker to whom they mention. Wider is more, each ring to its own scale."
TIMELINE_GUIDE = (
    "Above the line: speaks (solid) and is spoken to (pale). Below it, in grey: is spoken of while absent. "
    "Heights go with the square root of the count."
)
_CONTROL_CODES = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
Json = dict[str, Any]


def without_control_codes(markup: str) -> str:
    """XML cannot hold them, even escaped."""
    return _CONTROL_CODES.sub("\ufffd", markup)


def poster(whole: Whole, names_only: bool = False) -> str:
    """As SVG."""
    network, timeline = network_data(whole, names_only), timeline_data(whole, names_only)
    counted = "Names only" if names_only else "Names, pronouns and descriptions"
    title = textwrap.shorten(whole.title, 90, placeholder="…") or "Who talks about whom"
    lanes_end = 800 + LANE * len(timeline["people"])
    notes = textwrap.wrap(" ".join(_notes(whole)), 175)
    height = lanes_end + 60 + 19 * len(notes) + 20
    parts = [
        _node("title", title),
        _node("rect", width=WIDTH, height=height, fill=PAPER),
        _text(title, MARGIN, 78, min(42, 1950 // len(title)), font_weight=700),
        _text(f"Who talks about whom. {counted}.", MARGIN, 112, 21, fill=FAINT),
        *(_network(network, side) for side in range(len(HEADINGS))),
        _text(NETWORK_GUIDE, WIDTH / 2, 690, 15, fill=FAINT, text_anchor="middle"),
        _text(
            f"Where each person comes up, {whole.columns.unit} by {whole.columns.unit}",
            MARGIN,
            750,
            22,
            font_weight=700,
        ),
        _text(TIMELINE_GUIDE, MARGIN, 774, 15, fill=FAINT),
        _node("g", *_timeline(timeline), transform=f"translate({MARGIN} 800)"),
        *(_text(note, MARGIN, lanes_end + 60 + 19 * row, 13, fill=FAINT) for row, note in enumerate(notes)),
    ]
    sheet = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": f"0 0 {WIDTH} {height}",
        "width": WIDTH,
        "height": height,
    }
    svg = _node("svg", *parts, **sheet, fill=INK, font_family="Liberation Sans, Helvetica, Arial, sans-serif")
    return without_control_codes(tostring(svg, encoding="unicode"))


def _notes(whole: Whole) -> Iterator[str]:
    yield whole.source
    yield f"The counts are predictions, by {whole.reader.removesuffix(' (ours)')}, a model of Entityscope."
    if whole.corrections:
        yield f"Corrected by hand: {'; '.join(map(str, whole.corrections))}."
    yield trust_sentence(whole)


def _network(data: Json, side: int) -> Element:
    people, ring = data["people"], data["ring"]
    counts = sorted((row[3 + side], row[1], row[2]) for row in data["counts"] if row[0] == -1)
    most = data["most"]["-1"][side]
    shapes = [_text(f"{HEADINGS[side]}: {sum(row[0] for row in counts):,}", ring["width"] / 2, 0, 18, **_HEADING)]
    for count, speaker, person in (row for row in counts if row[0] > LEAST_ARROW * most):
        arrow, width = ring["arrows"][speaker][person], max(WIDEST_ARROW * count / most, 0.7)
        paint = {"stroke": people[speaker]["colour"], "stroke_width": f"{width:.1f}", "fill": "none"}
        tip = f"{arrow['tip']} scale({3.5 + 0.75 * width:.1f})"
        head = _node("path", d=ring["head"], transform=tip, fill=people[speaker]["colour"])
        shapes.append(_node("g", _node("path", d=arrow["path"], **paint), head, opacity=0.78))
    for person, seat in zip(people, ring["seats"], strict=True):
        shapes.append(_node("circle", cx=seat["x"], cy=seat["y"], r=ring["radius"], fill=person["colour"]))
        for words, y in zip(seat["words"], seat["rows"], strict=True):
            shapes.append(_text(words, seat["left"], y, 14, font_weight=700, text_anchor=seat["anchor"]))
    scale = (WIDTH / 2 - 20) / ring["width"]
    return _node("g", *shapes, transform=f"translate({20 + side * (WIDTH / 2 - 20)} 180) scale({scale:.3f})")


_HEADING: Json = {"font_weight": 700, "text_anchor": "middle"}


def _timeline(data: Json) -> Iterator[Element]:
    room = WIDTH - 2 * MARGIN - NAMES_WIDTH
    step = room / max(len(data["ticks"]), 1)
    bar = min(0.72 * step, 26)
    for row, (person, lane) in enumerate(zip(data["people"], data["lanes"], strict=True)):
        y, colour = row * LANE + RISE, person["colour"]
        yield _text(textwrap.shorten(person["label"], 22, placeholder="…"), 0, y + 5, 15, font_weight=700)
        yield _node("rect", x=NAMES_WIDTH, y=y - 0.5, width=room, height=1, fill=colour, opacity=0.5)
        for column, (speaks, spoken_to, spoken_of, _) in enumerate(lane):
            place = {"x": f"{NAMES_WIDTH + (column + 0.5) * step - bar / 2:.1f}", "width": f"{bar:.1f}"}
            up = (RISE - 2) * sqrt((speaks + spoken_to) / data["most"][0])
            solid, down = (
                up * speaks / max(speaks + spoken_to, 1),
                (LANE - RISE - 4) * sqrt(spoken_of / data["most"][1]),
            )
            bars = ((y - up, up, colour, 0.35), (y - solid, solid, colour, 1), (y + 1, down, FAINT, 0.55))
            for top, length, fill, opacity in (each for each in bars if each[1]):
                yield _node("rect", y=f"{top:.1f}", height=f"{length:.1f}", fill=fill, opacity=opacity, **place)
    every = 1 if "" in data["ticks"] else len(data["ticks"]) // 40 + 1
    for column, tick in list(enumerate(data["ticks"]))[::every]:
        x, y = NAMES_WIDTH + (column + 0.5) * step, LANE * len(data["lanes"]) + 16
        yield _text(tick, x, y, 12, fill=FAINT, text_anchor="middle")


def _text(text: str, x: float, y: float, size: float, **more: object) -> Element:
    return _node("text", text, x=f"{x:.1f}", y=f"{y:.1f}", font_size=size, **more)


def _node(tag: str, *contents: Element | str, **attributes: object) -> Element:
    node = Element(tag, {name.replace("_", "-"): str(value) for name, value in attributes.items()})
    node.text = "".join(each for each in contents if isinstance(each, str))
    node.extend([each for each in contents if isinstance(each, Element)])
    return node
