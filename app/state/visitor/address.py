"""The page's address holds what is on view, so that a link brings it back. Controls read it and write it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st


def get(name: str, default: str = "") -> str:
    return st.query_params.get(name, default)


def number(name: str) -> int | None:
    digits = get(name)
    return int(digits) if digits.isascii() and digits.isdecimal() and len(digits) < 10 else None


def update(**values: object) -> None:
    """None removes a name."""
    merged = st.query_params.to_dict() | {name: None if value is None else str(value) for name, value in values.items()}
    kept = {name: value for name, value in merged.items() if value is not None}
    if kept != st.query_params.to_dict():
        st.query_params.from_dict(kept)


def forget_other_pages() -> None:
    """They then open as they do at first."""
    st.session_state.pop("addresses", None)


def remember() -> None:
    """For the menu, which leads to the view that the reader last had on each page."""
    st.session_state.setdefault("addresses", {})[st.session_state["page"]] = st.query_params.to_dict()


def _bind(
    name: str,
    value: object,
    encode: Callable[[Any], object],
    clears: Sequence[str] = (),
    then: Callable[[], None] | None = None,
) -> dict[str, Any]:
    """A widget's arguments. The address sets the widget on every run, so the two cannot disagree."""
    key = f"address {name}"
    st.session_state[key] = value

    def changed() -> None:
        update(**{name: encode(st.session_state[key])}, **dict.fromkeys(clears))
        if then:
            then()

    return {"key": key, "on_change": changed}


def _unless_empty(value: str | None) -> str | None:
    return value or None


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
    widget(label, list(options), format_func=options.get, **_bind(name, value, _unless_empty, clears), **more)
    return value


def choose_in_a_row(
    label: str, name: str, options: Mapping[str, str], default: str | None = None, clears: Sequence[str] = ()
) -> str:
    return choose(
        st.segmented_control, label, name, options, default, clears, required=True, label_visibility="collapsed"
    )
