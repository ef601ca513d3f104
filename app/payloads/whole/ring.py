"""Where a network's people sit and how its arrows run, for the page and the poster alike. Points are complex."""

import cmath
import math
import textwrap
from collections.abc import Sequence
from typing import Any

WIDTH, HEIGHT = 470, 400
CENTRE, RING, SEAT = complex(WIDTH / 2, HEIGHT / 2 + 4), 146, 11
BEND = 0.13
"""Of an arrow's length. Each keeps to its own side, so the two between a pair stay apart."""
HEAD = "M0.9 0L-0.7 0.85L-0.7 -0.85Z"
HEAD_ROOM, LABEL_LETTERS, LABEL_ROW = 13, 11, 15


def ring(labels: Sequence[str]) -> dict[str, Any]:
    """The first people, who have the widest arrows, sit far apart."""
    spread = sorted(range(len(labels)), key=lambda rank: f"{rank:08b}"[::-1])
    ways = [cmath.rect(1, math.tau * (spread.index(rank) / len(labels) - 0.25)) for rank in range(len(labels))]
    seats = [CENTRE + RING * way for way in ways]
    return {
        "width": WIDTH,
        "height": HEIGHT,
        "radius": SEAT,
        "head": HEAD,
        "seats": list(map(_seat, ways, labels)),
        "arrows": [[None if start == end else _arrow(start, end) for end in seats] for start in seats],
    }


def _seat(way: complex, label: str) -> dict[str, Any]:
    point, outside = CENTRE + RING * way, CENTRE + (RING + SEAT + 5) * way
    is_above_or_below = abs(way.real) < 0.2
    words = textwrap.wrap(
        label, 2 * LABEL_LETTERS if is_above_or_below else LABEL_LETTERS, max_lines=3, placeholder="…"
    )
    top = outside.imag + 5 + 6 * way.imag - LABEL_ROW * (len(words) - 1) * (1 - way.imag) / 2
    return {
        "x": round(point.real, 1),
        "y": round(point.imag, 1),
        "words": words,
        "left": round(outside.real, 1),
        "rows": [round(top + LABEL_ROW * row, 1) for row in range(len(words))],
        "anchor": "middle" if is_above_or_below else "start" if way.real > 0 else "end",
    }


def _arrow(start: complex, end: complex) -> dict[str, str]:
    control = (start + end) / 2 + 1j * BEND * (end - start)
    tip = end + cmath.rect(SEAT + HEAD_ROOM, cmath.phase(control - end))
    angle = math.degrees(cmath.phase(end - control))
    return {"path": f"M{_xy(start)}Q{_xy(control)} {_xy(tip)}", "tip": f"translate({_xy(tip)}) rotate({angle:.0f})"}


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
