"""Putting a browser-side view on the page. The views are plain JavaScript files in `web/`, with no build step."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

WEB = Path(__file__).with_name("web")
VIEWS = {
    "mountInspector": ("dom.js", "script.js", "diagram.js", "inspector.js"),
    "mountPlayer": ("dom.js", "script.js", "diagram.js", "panel.js", "player.js"),
}


@dataclass(frozen=True)
class Link:
    """The place that the address asks for. The view moves on from there by itself."""

    scene: str
    token: int | None = None
    mention: str | None = None


@cache
def source(*files: str) -> str:
    return "\n".join((WEB / name).read_text(encoding="utf-8") for name in files)


def mount(function: str, view: dict[str, Any], link: Link | None, key: str) -> tuple[str, Any] | None:
    """Returns the name and value of the event that the view has just sent, if any."""
    code = f"{source(*VIEWS[function], 'adapter.js')}\nexport default adapt({function});\n"
    component = st.components.v2.component(function, js=code, css=source("style.css"))
    identity = hashlib.sha1(json.dumps(view).encode(), usedforsecurity=False).hexdigest()
    data = {"id": identity, "link": link and vars(link), "view": view}
    event = component(data=data, key=key, on_event_change=lambda: None).event
    return (event["name"], event["value"]) if event else None
