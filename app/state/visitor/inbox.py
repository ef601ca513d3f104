"""What a visitor did in their browser, on its way into their session.

The browser numbers each change, and sends it again until the server has said that it heard it. So a message may be
lost or come twice, and each change still counts once.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Annotated, Any, Literal

import msgspec

from entityscope.app.state.visitor import kept
from entityscope.app.state.visitor.browser_copy import unpack
from entityscope.app.state.visitor.session import session
from entityscope.app.state.visitor.work import example_work, wording_key
from entityscope.app.state.visitor.workbench import Workbench, session_name, workbench
from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.errors import InputError


class Greeting(msgspec.Struct, tag_field="kind", tag="greeting"):
    """It only has the page drawn again."""


class Kept(msgspec.Struct, tag_field="kind", tag="kept"):
    texts: dict[str, str]


class Opening(msgspec.Struct, tag_field="kind", tag="open"):
    text: str | None
    """None is the example, in whose box something was typed."""
    lineage: str


class Typing(msgspec.Struct, tag_field="kind", tag="draft"):
    scene: str | None
    """None if it was typed over the example."""
    text: str


class LabelRow(msgspec.Struct):
    start: int
    end: int
    names: tuple[Annotated[str, msgspec.Meta(pattern=r"\S")], ...]
    state: Literal["proposed", "moved", "checked", "removed"]


class Labels(msgspec.Struct, tag_field="kind", tag="labels"):
    index: int
    wording: str
    rows: list[LabelRow]


Change = Greeting | Kept | Opening | Typing | Labels


@dataclass
class Inbox:
    session: str
    bench: Callable[[], Workbench]
    """Called only for a change of the work, since most visitors have none."""
    texts: kept.KeptTexts = field(default_factory=kept.KeptTexts)
    heard: int = 0
    """The number of the last change that was taken."""
    refusal: dict[str, Any] | None = None
    """The number of the last change that could not be used, and why."""
    _lock: Lock = field(default_factory=Lock)

    def take(self, message: dict[str, Any]) -> None:
        """One that was meant for an earlier session is left: its changes belong to work that this one lacks."""
        with self._lock:
            for change in message["changes"] if message["session"] == self.session else ():
                if change["number"] > self.heard:
                    self._take_one(change)

    def _take_one(self, change: dict[str, Any]) -> None:
        try:
            self._apply(msgspec.convert(change, Change))
        except InputError as error:
            self.refusal = {"number": change["number"], "why": str(error)}
        except msgspec.ValidationError:
            self.refusal = {"number": change["number"], "why": "it is damaged"}
        self.heard = change["number"]

    def _apply(self, change: Change) -> None:
        match change:
            case Kept(texts):
                self.texts.restore(texts)
            case Opening(text, lineage):
                work = example_work() if text is None else unpack(text)
                self.bench().restore(replace(work, lineage=lineage))
            case Typing(scene, text) if scene in (None, self.bench().scene.id):
                self.bench().type(text)
            case Labels():
                _label(self.bench(), change)


def _label(bench: Workbench, labels: Labels) -> None:
    """Only a checked row gives an answer. Labels for words that have since been changed or replaced are left."""
    if labels.index not in range(len(bench.scenes)) or wording_key(bench.scenes[labels.index]) != labels.wording:
        return
    mentions, moved = [], []
    for row in (row for row in labels.rows if row.state != "removed"):
        mention = Mention(row.start, row.end, row.names or None)
        mentions.append(mention if row.state == "checked" else replace(mention, gold=None))
        if row.state == "moved":
            moved.append(mention)
    bench.label(labels.index, mentions, moved)


def inbox() -> Inbox:
    if "inbox" not in session():
        session()["inbox"] = Inbox(session_name(), workbench, kept.of_visitor())
    found: Inbox = session()["inbox"]
    return found
