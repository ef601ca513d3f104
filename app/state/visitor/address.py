"""The page's address holds what is on view, so that a link brings it back. Controls read it and write it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

PLACE = ("mention", "token", "at", "turn", "window")
"""The parts of the address that mean nothing in another scene."""
SCENE_PAGES = ("Scenes", "Memory")
FILTERS = ("split", "season", "episode", "character", "words", "partly")
"""Those that narrow the list of scenes."""
CARRIED = ("scene", "model", *FILTERS)
"""The scene, its model and the list that it was picked from follow the reader between the pages that show scenes."""
HISTORY = """<script>
// Streamlit adds to the browser's history several times for one click, and empties the address on the way to another
// page. With one entry for each thing that the reader does, Back returns to the view that they left.
if (!window.entityscopeHistory) {
  window.entityscopeHistory = true;
  let acted = false;
  for (const kind of ["pointerdown", "keydown"]) window.addEventListener(kind, () => (acted = true), true);
  window.addEventListener("popstate", () => (acted = false));
  const push = history.pushState.bind(history);
  history.pushState = (...entry) => {
    if (acted) push(...entry);
    else history.replaceState(...entry);
    acted = false;
  };
}
</script>"""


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


def follow_reader(page: str) -> None:
    """The menu opens a page with an empty address, which stands for the view that the reader last had there."""
    state = st.session_state
    arrived = state.get("page", page) != page
    state["page"] = page
    if not arrived or st.query_params:
        return
    last = state.get("addresses", {}).get(page, {})
    carried = state.get("carried", {}) if page in SCENE_PAGES else {}
    if carried and carried["scene"] != last.get("scene"):
        carried = carried | dict.fromkeys(PLACE)
    update(**last | carried)


def forget_other_pages() -> None:
    """They then open as they do at first."""
    for part in ("addresses", "carried"):
        st.session_state.pop(part, None)


def remember() -> None:
    state = st.session_state
    state.setdefault("addresses", {})[state["page"]] = st.query_params.to_dict()
    if state["page"] in SCENE_PAGES:
        state["carried"] = {name: get(name) or None for name in CARRIED}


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


def choose_or_not(
    label: str, name: str, options: Mapping[str, str], then: Callable[[], None] | None = None, **more: Any
) -> str | None:
    """A list that can be left empty. `then` is called after a change."""
    value = get(name) if get(name) in options else None
    bound = _bind(name, value, _unless_empty, then=then)
    st.selectbox(label, list(options), None, options.__getitem__, placeholder="Any", **bound, **more)
    return value


def text(label: str, name: str, then: Callable[[], None] | None = None, **more: Any) -> str:
    st.text_input(label, **_bind(name, get(name), _unless_empty, then=then), **more)
    return get(name)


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
    widget(label, list(options), format_func=options.get, **_bind(name, values, "|".join), **more)
    return values


def switch(label: str, name: str, **more: Any) -> bool:
    return st.toggle(label, **_bind(name, get(name) == "1", lambda on: 1 if on else None), **more)


def count(label: str, name: str, default: int, most: int, least: int = 0, **more: Any) -> int:
    asked = number(name)
    value = max(min(default if asked is None else asked, most), least)
    st.number_input(label, least, most, **_bind(name, value, int), **more)
    return value
