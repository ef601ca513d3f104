"""A page's blocks as JSON, for `web/hosts/static/blocks.js`."""

from dataclasses import asdict, fields
from functools import cache
from importlib.resources import files as package_files
from typing import Any

import pandas as pd

from entityscope.app.charts.style import PLOTLY_CONFIG, set_apart
from entityscope.app.hosts.static.choices import explore
from entityscope.app.hosts.static.files import Files, as_json
from entityscope.app.pages.blocks import (
    Block,
    Blocks,
    Button,
    Chart,
    Choice,
    Component,
    Count,
    Download,
    Go,
    Group,
    Scatter,
    Scatters,
    Several,
    Switch,
    Table,
    TextBox,
    Upload,
)
from entityscope.app.pages.table import Draw
from entityscope.app.pages.visit import Publication

Json = dict[str, Any]
VEGA_NOTICE = """/*! Vega, Vega-Lite and Vega-Embed. Copyright University of Washington Interactive Data Lab.
 * BSD 3-Clause licence: https://github.com/vega/vega/blob/main/LICENSE */
"""


def write_page(draw: Draw, publication: Publication, files: Files) -> str:
    """Returns the name of the file that has the page's tree of choices, and the blocks at its leaves."""
    writer = _Writer(files)
    tree = explore(publication, lambda visit: writer.numbers(draw(visit)))
    return files.add({"tree": tree, "blocks": writer.blocks})


class _Writer:
    """Most blocks are the same under many choices, so each is written once and goes by its number."""

    def __init__(self, files: Files) -> None:
        self.blocks: list[Json] = []
        self._files = files
        self._numbers: dict[str, int] = {}
        self._figures: dict[int, tuple[object, Json]] = {}

    def numbers(self, blocks: Blocks) -> list[int]:
        return [self._number(block) for block in blocks if block is not None]

    def _number(self, block: Block | Scatter) -> int:
        written = {"kind": type(block).__name__} | self._fields(block)
        number = self._numbers.setdefault(as_json(written), len(self.blocks))
        if number == len(self.blocks):
            self.blocks.append(written)
        return number

    def _fields(self, block: Block | Scatter) -> Json:
        files, given = self._files, {field.name: getattr(block, field.name) for field in fields(block)}
        match block:
            case Group():
                return given | {"blocks": self.numbers(block.blocks)}
            case Choice(on_change=Go() as go) | Several(on_change=Go() as go):
                return given | {"on_change": asdict(go), "options": files.stored(list(block.options.items()))}
            case Switch(on_change=Go() as go):
                return given | {"on_change": asdict(go)}
            case Button(does=Go() as go):
                return given | {"does": asdict(go)}
            case Button(does=None):
                return given
            case Choice() | Several() | Switch() | Button() | Count() | TextBox() | Upload():
                raise TypeError(
                    f"{block.label!r} needs the engine, so its page must leave it out unless the visit is live"
                )
            case Download():
                return {"label": block.label, "file_name": block.file_name, "file": files.add(block.make())}
            case Table():
                return {"look": block.look, "table": files.stored(_table(block.rows))}
            case Chart():
                title, chart = set_apart(block.chart)
                spec, library = files.stored(chart.to_dict(validate=False)), files.add_script(_vega())
                return {"title": title, "spec": spec, "library": library} | _only(given, "name", "guide", "zoom")
            case Component():
                on = {event: asdict(go) for event, go in block.on.items() if isinstance(go, Go)}
                cursor = block.cursor and asdict(block.cursor)
                return given | {"payload": files.each_stored(block.payload), "cursor": cursor, "on": on}
            case Scatter():
                return given | {"figure": block.figure and self._figure(block.figure)}
            case Scatters():
                return {
                    "panels": list(map(self._number, block.panels)),
                    "about": block.about and self._number(block.about),
                    "guide": block.guide,
                    "library": files.add_script(_plotly()),
                    "config": PLOTLY_CONFIG,
                }
            case _:
                return asdict(block)

    def _figure(self, figure: Any) -> Json:
        if id(figure) not in self._figures:
            whole = figure.to_dict()
            layout = {part: value for part, value in whole["layout"].items() if part != "template"}
            self._figures[id(figure)] = figure, self._files.stored({"data": whole["data"], "layout": layout})
        return self._figures[id(figure)][1]


def _only(given: Json, *names: str) -> Json:
    return {name: given[name] for name in names}


def _table(table: pd.DataFrame) -> Json:
    """A missing cell is None."""
    cells = table.astype(object).where(table.notna(), None)
    return {"columns": list(table.columns), "rows": cells.to_numpy().tolist()}


@cache
def _vega() -> str:
    import altair
    import vl_convert

    major, minor, _ = altair.VEGALITE_VERSION.split(".")
    # The library's type stub omits the default of `snippet`.
    return VEGA_NOTICE + vl_convert.javascript_bundle(vl_version=f"{major}.{minor}")  # type: ignore[call-arg]


@cache
def _plotly() -> str:
    return package_files("plotly").joinpath("package_data/plotly.min.js").read_text(encoding="utf-8")
