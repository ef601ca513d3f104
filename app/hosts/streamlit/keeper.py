"""Keeping a visitor's work in their own browser, on every page, and taking it back from there in a new session."""

from typing import Any

import streamlit as st

from entityscope.app.hosts.streamlit.mount import mount
from entityscope.app.state.visitor import address
from entityscope.app.state.visitor.browser_copy import MOST_TOKENS, pack, work_title
from entityscope.app.state.visitor.inbox import inbox
from entityscope.app.state.visitor.work import EXAMPLE
from entityscope.app.state.visitor.workbench import Workbench, has_workbench, workbench

TOO_LONG = f"it is over the limit of {MOST_TOKENS:,} tokens"
_NO_WORK = {"title": "A draft", "text": None, "problem": None, "scene": None, "box": EXAMPLE, "edition": 0}
"""The copy until a page has made the workbench, which is after the copy is sent."""


def keep_work() -> None:
    """It comes before the page, so that a page that is slow or stops early cannot hold it up."""
    state, box = st.session_state, inbox()
    state["awaiting work"] = state.get("awaiting work", True) and not box.heard and _shows_own_work()
    payload = {
        "session": box.session,
        "heard": box.heard,
        "refusal": box.refusal,
        "isAwaited": is_awaiting_work(),
        "copy": _copy(workbench()) if has_workbench() else _NO_WORK | {"lineage": box.session},
        "keptChanges": box.texts.changes,
    }
    state["kept changes sent"] = box.texts.change_count
    mount("mountKeeper", payload, None, "keeper", lambda _, message: box.take(message))


def rerun_if_unsent() -> None:
    """For the end of a page, which may have changed the work or a kept text after `keep_work` sent them."""
    state = st.session_state
    has_new_work = has_workbench() and workbench().is_touched and state.get("packed work") is not workbench().work
    if has_new_work or state["kept changes sent"] != inbox().texts.change_count:
        st.rerun()


def is_awaiting_work() -> bool:
    """A session that begins on the visitor's own dialogue has nothing to draw until their browser has answered."""
    return bool(st.session_state["awaiting work"])


def _shows_own_work() -> bool:
    return address.get("own") == "1" or any(address.get(name).startswith("file-") for name in ("scene", "mention"))


def _copy(bench: Workbench) -> dict[str, Any]:
    """Packed once for each change."""
    work, state = bench.work, st.session_state
    if state.get("packed work") is not work:
        text = pack(work) if bench.is_touched else None
        state["copy"] = {
            "lineage": work.lineage,
            "title": work_title(work),
            "text": text,
            "problem": TOO_LONG if bench.is_touched and text is None else None,
            "scene": bench.scene.id,
            "box": bench.box,
            "edition": bench.edition,
        }
        state["packed work"] = work
    copy: dict[str, Any] = state["copy"]
    return copy
