"""Putting a browser-side view on the page. The views are plain JavaScript files in `web/`, with no build step."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

import streamlit as st

from entityscope.app.components.sources import VIEWS, source


@dataclass(frozen=True)
class Link:
    """The place that the address asks for. The view moves on from there by itself."""

    scene: str
    token: int | None = None
    mention: str | None = None


def mount(function: str, view: dict[str, Any], link: Link | None, key: str) -> tuple[str, Any] | None:
    """Returns the name and value of the event that the view has just sent, if any."""
    code = f"{source(*VIEWS[function], 'adapter.js')}\nexport default adapt({function});\n"
    component = st.components.v2.component(function, js=code, css=source("style.css"))
    identity = hashlib.sha1(json.dumps(view).encode(), usedforsecurity=False).hexdigest()
    data = {"id": identity, "link": link and vars(link), "view": view}
    event = component(data=data, key=key, on_event_change=lambda: None).event
    return (event["name"], event["value"]) if event else None
