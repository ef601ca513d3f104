"""Putting a browser-side view on the page. The views are ES modules in `web/`, with no build step."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import streamlit as st

from entityscope.app.web.sources import module_of, script, stylesheet


@dataclass(frozen=True)
class Place:
    """The place that the address asks for. The view moves on from there by itself."""

    scene: str
    token: int | None = None
    mention: str | None = None


def mount(
    function: str,
    view: dict[str, Any],
    link: Place | None,
    key: str,
    on_event: Callable[[str, Any], None] | None = None,
) -> tuple[str, Any] | None:
    """Returns the name and value of the event that the view has just sent, if any.

    `on_event` is given them sooner, before the page is drawn.
    """

    def pass_on() -> None:
        if on_event and (sent := st.session_state[key].get("event")):
            on_event(sent["name"], sent["value"])

    entries = ("hosts/adapter.js", module_of(function))
    code = f"{script(*entries)}export default loaded.adapt(loaded.{function});\n"
    component = st.components.v2.component(function, js=code, css=stylesheet(*entries))
    text = json.dumps(view, separators=(",", ":"))  # Streamlit encodes its data twice, which is quick for a string.
    identity = hashlib.sha1(text.encode(), usedforsecurity=False).hexdigest()
    data = {"id": identity, "link": link and vars(link), "view": text}
    event = component(data=data, key=key, on_event_change=pass_on).event
    return (event["name"], event["value"]) if event else None
