"""Putting a browser-side component on the page. `web/hosts/adapter.js` is the other half."""

import zlib
from collections.abc import Callable, Mapping
from typing import Any

import msgspec
import streamlit as st

from entityscope.app.web.bundled import script, stylesheet


def mount(
    function: str,
    payload: Mapping[str, Any],
    cursor: Mapping[str, Any] | None,
    key: str,
    on_event: Callable[[str, Any], None] | None = None,
) -> tuple[str, Any] | None:
    """Returns the name and value of the event that the component has just sent, if any.

    `on_event` is given them sooner, before the page is drawn.
    """

    def pass_on() -> None:
        if on_event and (sent := st.session_state[key].get("event")):
            on_event(sent["name"], sent["value"])

    component = st.components.v2.component(function, js=script(function), css=stylesheet(function))
    encoded = msgspec.json.encode(payload, enc_hook=lambda numpy_scalar: numpy_scalar.item())
    # Streamlit encodes its data twice more, which is quick for a string.
    data = {"id": f"{len(encoded)} {zlib.crc32(encoded)}", "cursor": cursor, "payload": encoded.decode()}
    event = component(data=data, key=key, on_event_change=pass_on).event
    return (event["name"], event["value"]) if event else None
