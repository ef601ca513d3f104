"""What a visitor did in their browser, on its way into the workbench.

The browser numbers each change, and sends it again until the server has said that it heard it. So a message may be
lost or come twice, and each change still counts once.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any

import streamlit as st

from entityscope.app.state.visitor.browser_copy import unpack
from entityscope.app.state.visitor.work import wording
from entityscope.app.state.visitor.workbench import Workbench, example, session_name
from entityscope.engine.dialogue.formats.annotated.work import parse_mention, typed
from entityscope.engine.errors import InputError


@dataclass
class Inbox:
    session: str
    heard: int = 0
    """The number of the last change that was taken."""
    refusal: dict[str, Any] | None = None
    """The number of the last change that could not be used, and why."""
    _lock: Lock = field(default_factory=Lock)

    def take(self, message: dict[str, Any], bench: Callable[[], Workbench]) -> None:
        """One that was meant for an earlier session is left: its changes belong to work that this one lacks."""
        with self._lock:
            for change in message["changes"] if message["session"] == self.session else ():
                if change["number"] > self.heard:
                    self._take_one(change, bench)

    def _take_one(self, change: dict[str, Any], bench: Callable[[], Workbench]) -> None:
        try:
            if change["kind"] in _TAKERS:
                _TAKERS[change["kind"]](bench(), change)
        except InputError as error:
            self.refusal = {"number": change["number"], "why": str(error)}
        except (LookupError, TypeError, ValueError):
            self.refusal = {"number": change["number"], "why": "it is damaged"}
        self.heard = change["number"]


def _open(bench: Workbench, change: dict[str, Any]) -> None:
    """A copy with no text is the example, in whose box something was typed."""
    work = example() if change["text"] is None else unpack(change["text"])
    bench.restore(replace(work, lineage=typed(change["lineage"], str)))


def _draft(bench: Workbench, change: dict[str, Any]) -> None:
    """It names no scene if it was typed over the example."""
    if change["scene"] in (None, bench.scene.id):
        bench.type(typed(change["text"], str))


def _labels(bench: Workbench, change: dict[str, Any]) -> None:
    """Only a checked row gives an answer. Labels for words that have since been changed or replaced are left."""
    index = typed(change["index"], int)
    if index not in range(len(bench.scenes)) or wording(bench.scenes[index]) != change["wording"]:
        return
    mentions, moved = [], []
    for row in (row for row in change["rows"] if row["state"] != "removed"):
        mention = parse_mention(row | {"gold": row["names"] or None})
        mentions.append(mention if row["state"] == "checked" else replace(mention, gold=None))
        if row["state"] == "moved":
            moved.append(mention)
    bench.label(index, mentions, moved)


_TAKERS = {"open": _open, "draft": _draft, "labels": _labels}
"""Any other change is a greeting, which only has the page drawn again."""


def inbox() -> Inbox:
    if "inbox" not in st.session_state:
        st.session_state["inbox"] = Inbox(session_name())
    found: Inbox = st.session_state["inbox"]
    return found
