"""The page's address holds what is on view, so that a link brings it back. Controls read it and write it."""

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
