"""What a page is made of. A block is plain data, and each host knows how to draw each kind.

Labels are plain text. `Words` alone are marked up, so anybody else's text goes into them through `plain`.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeAlias

import pandas as pd


@dataclass(frozen=True)
class Go:
    """A change of address. Being data, it works in every host."""

    parts: Mapping[str, object] = field(default_factory=dict)
    """None removes a part."""
    page: str | None = None
    """With a page, the address is made anew. Without, the parts that are not named stay."""
    into: str | None = None
    """The part that takes the value of the control or event. A value that is a mapping names its own parts."""

    def given(self, value: object) -> "Go":
        """`go.js` does the same in the browser."""
        if isinstance(value, Mapping):
            return Go({**self.parts, **value}, self.page)
        if self.into is None:
            return self
        if isinstance(value, list):
            value = "|".join(value)
        elif isinstance(value, bool):
            value = 1 if value else None
        elif value == "":
            value = None
        return Go({**self.parts, self.into: value}, self.page)


Handler: TypeAlias = Go | Callable[[Any], Go | None]
"""What follows a new value. A function needs the engine, so only a live visit can have one."""


@dataclass(frozen=True)
class Title:
    name: str
    question: str = ""
    """That the page answers."""


@dataclass(frozen=True)
class Words:
    text: str
    """It may hold `**bold**` and `` `code` ``, and lines that begin with `- ` are a list."""
    look: Literal["text", "caption", "heading", "code", "info", "success", "warning", "error"] = "text"


@dataclass(frozen=True)
class NeedsEngine:
    """Stands for what a page leaves out where there is no engine. `what` is like "Editing the story"."""

    what: str
    parts: Sequence[str] = ()
    """A link that has one of these is told plainly that it is not being followed."""


@dataclass(frozen=True)
class _Control:
    name: str
    """One of a kind on its page. For a control that `Visit` makes, it is the part of the address."""
    label: str
    on_change: Handler
    _: KW_ONLY
    help: str | None = None
    shows_label: bool = True
    width: int | None = None


@dataclass(frozen=True)
class Choice(_Control):
    options: Mapping[str, str]
    """From what the address says to what the reader sees."""
    value: str
    look: Literal["list", "buttons", "menu"] = "list"
    placeholder: str | None = None
    """With one, the value can be empty."""
    takes_new: bool = False
    """Whether the reader may type an option of their own."""


@dataclass(frozen=True)
class Several(_Control):
    options: Mapping[str, str]
    value: list[str]
    most: int | None = None
    placeholder: str = "Any"


@dataclass(frozen=True)
class Switch(_Control):
    value: bool


@dataclass(frozen=True)
class Count(_Control):
    value: int
    least: int
    most: int
    step: int = 1


@dataclass(frozen=True)
class TextBox(_Control):
    value: str
    longest: int | None = None
    placeholder: str | None = None
    height: int | None = None
    """In pixels. With none, it is one line."""


Control: TypeAlias = Choice | Several | Switch | Count | TextBox


@dataclass(frozen=True)
class Button:
    label: str
    does: Go | Callable[[], Go | None] | None
    """None disables it."""
    is_primary: bool = False
    help: str | None = None


@dataclass(frozen=True)
class PageLink:
    label: str
    page: str
    parts: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Redirect:
    """Ends the page, and draws what the address then names: another page, or this one once it has more to show."""

    to: Go


@dataclass(frozen=True)
class Cost:
    """Of making a file, as `wait_for` takes it."""

    key: Hashable
    seconds: float
    size: int


@dataclass(frozen=True)
class Download:
    label: str
    file_name: str
    make: Callable[[], str | bytes]
    """The app calls it at a click. A site calls it when it is built, and takes only text."""
    cost: Cost | None = None
    """A file that takes long is prepared first, with the wait in view."""


@dataclass(frozen=True)
class Upload:
    label: str
    take: Callable[[list[tuple[str, bytes]]], Go | None]
    """Given each file's name and bytes. An `InputError` is shown at the top of the page, and the box is emptied."""
    takes_several: bool = False
    help: str | None = None


@dataclass(frozen=True)
class Table:
    rows: pd.DataFrame
    on_row: Callable[[int], Go | None] | None = None
    """Given the place of a row that is clicked."""
    look: Literal["scrolling", "whole", "prose"] = "scrolling"
    """`prose` wraps long cells."""


@dataclass(frozen=True)
class Chart:
    chart: Any
    """Altair's, with a title that says what to see."""
    name: str
    """One of a kind on its page. A saved picture is called by it."""
    guide: str = ""
    """How to read it, in a line of plain text."""
    zoom: float | None = None
    """For the back of a room."""
    on_click: Callable[[Mapping[str, Any]], Go | None] | None = None
    """Given the fields of the mark, by the chart's one selection."""


@dataclass(frozen=True)
class Cursor:
    """A place in a component, such as the player's token. The component moves it, and the address holds it."""

    subject: str
    """What it is a place in. Components of one subject hand on the place, and settings such as the speed."""
    start: int | None = None
    """Where the address names none."""
    part: str | None = "token"
    within: Sequence[str] = ("scene",)
    """The parts of the address that choose the subject."""


@dataclass(frozen=True)
class Component:
    """Drawn by the browser: `player` is `mountPlayer` in `web/`."""

    name: str
    payload: Mapping[str, Any]
    cursor: Cursor | None = None
    on: Mapping[str, Handler] = field(default_factory=dict)
    """By the name of the event that it sends."""
    key: str | None = None
    """For a second one of the same name on a page."""


@dataclass(frozen=True)
class Scatter:
    title: str
    figure: Any
    """Plotly's, with each point's id as its `customdata`. None if it has no points."""
    caption: str


@dataclass(frozen=True)
class Scatters:
    """Side by side, with one selection across them all."""

    panels: Sequence[Scatter]
    guide: str
    about: Component | None
    """Says what is selected. Where there is no engine, the host gives it the `selected` ids itself."""
    on_select: Callable[[set[str]], Go]


@dataclass(frozen=True)
class Group:
    """Made by the functions below."""

    look: Literal["row", "column", "columns", "folded", "popover", "sidebar"]
    blocks: Iterable["Block | None"]
    label: str = ""
    name: str | None = None
    """For the hosts' stylesheets. A row whose name begins with `wide-` takes the room that is left."""
    widths: Sequence[int] = ()
    is_open: bool = False


Block: TypeAlias = (
    Title
    | Words
    | NeedsEngine
    | Control
    | Button
    | PageLink
    | Redirect
    | Download
    | Upload
    | Table
    | Chart
    | Component
    | Scatters
    | Group
)
Blocks: TypeAlias = Iterable[Block | None]
"""None is nothing. A generator's blocks are drawn as they come, so the controls show while a job is waited for."""


def caption(text: str) -> Words:
    return Words(text, "caption")


def row(*blocks: Block | None, name: str | None = None) -> Group:
    return Group("row", blocks, name=name)


def column(blocks: Blocks, name: str | None = None) -> Group:
    """Also for blocks that come and go above a component, which is built afresh if its place on the page changes."""
    return Group("column", blocks, name=name)


def columns(widths: Sequence[int], *contents: Blocks, name: str | None = None) -> Group:
    return Group("columns", [column(blocks) for blocks in contents], name=name, widths=widths)


def folded(label: str, blocks: Blocks, is_open: bool = False) -> Group:
    return Group("folded", blocks, label, is_open=is_open)


def popover(label: str, *blocks: Block | None) -> Group:
    return Group("popover", blocks, label)


def sidebar(blocks: Blocks) -> Group:
    return Group("sidebar", blocks)
