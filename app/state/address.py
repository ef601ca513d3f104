"""The page's address holds what is on view, so that a link brings it back. Controls read it and write it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

CARRIED = ("scene", "model")
"""These follow the reader from page to page."""


def get(name: str, default: str = "") -> str:
    return st.query_params.get(name, default)


def number(name: str) -> int | None:
    text = get(name)
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else None


def update(**values: object) -> None:
    """None removes a name."""
    merged = st.query_params.to_dict() | {name: None if value is None else str(value) for name, value in values.items()}
    kept = {name: value for name, value in merged.items() if value is not None}
    if kept != st.query_params.to_dict():
        st.query_params.from_dict(kept)


def follow_reader(page: str) -> None:
    """Streamlit empties the address on a change of page."""
    state = st.session_state
    if state.get("page", page) != page:
        update(**{name: value for name, value in state["carried"].items() if name not in st.query_params})
    state["page"] = page
    state.setdefault("carried", {})


def remember() -> None:
    st.session_state["carried"] |= {name: get(name) for name in CARRIED if get(name)}


def _bind(name: str, value: object, encode: Callable[[Any], object], clears: Sequence[str]) -> dict[str, Any]:
    key = f"address {name}"
    st.session_state[key] = value
    return {
        "key": key,
        "on_change": lambda: update(**{name: encode(st.session_state[key])}, **dict.fromkeys(clears)),
    }


def choose(
    widget: Callable[..., Any],
    label: str,
    name: str,
    options: Mapping[str, str],
    default: str | None = None,
    clears: Sequence[str] = (),
    **more: Any,
) -> str:
    """One of `options`, which maps what the address says to what the reader sees."""
    value = next(choice for choice in (get(name), default or "", *options) if choice in options)
    widget(
        label,
        list(options),
        format_func=options.get,
        **_bind(name, value, lambda new: new or None, clears),
        **more,
    )
    return value


def choose_in_a_row(label: str, name: str, options: Mapping[str, str], default: str | None = None) -> str:
    return choose(st.segmented_control, label, name, options, default, required=True, label_visibility="collapsed")


def choose_several(
    widget: Callable[..., Any],
    label: str,
    name: str,
    options: Mapping[str, str],
    default: Sequence[str] = (),
    **more: Any,
) -> list[str]:
    asked = get(name).split("|") if name in st.query_params else default
    values = [value for value in dict.fromkeys(asked) if value in options][: more.get("max_selections")]
    widget(label, list(options), format_func=options.get, **_bind(name, values, "|".join, ()), **more)
    return values


def switch(label: str, name: str, **more: Any) -> bool:
    return st.toggle(label, **_bind(name, get(name) == "1", lambda on: 1 if on else None, ()), **more)


def count(label: str, name: str, default: int, most: int, least: int = 0, **more: Any) -> int:
    asked = number(name)
    value = max(min(default if asked is None else asked, most), least)
    st.number_input(label, least, most, **_bind(name, value, int, ()), **more)
    return value
