"""Following a `Go`, and what the menu opens."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from entityscope.app.pages.blocks import Go, Handler
from entityscope.app.pages.table import CARRIED, FIRST_PAGE, IN_A_SCENE, MENU, SCENE_PAGES
from entityscope.app.state.visitor import address


def open_menu(draw_page: Callable[[], None]) -> tuple[str, st.Page]:
    """Gives the page that is asked for, with its name."""
    groups = {
        heading: [
            st.Page(draw_page, title=title, url_path=name, default=name == FIRST_PAGE) for name, title in pages.items()
        ]
        for heading, pages in MENU.items()
    }
    by_name = {page.url_path or FIRST_PAGE: page for pages in groups.values() for page in pages}
    st.session_state["pages"] = by_name
    page = st.navigation(groups, position="top")
    name = page.url_path or FIRST_PAGE
    _arrive(name)
    leave_if_asked()
    return name, page


def page_object(name: str) -> st.Page:
    page: st.Page = st.session_state["pages"][name]
    return page


def _arrive(page: str) -> None:
    """The menu opens a page with an empty address, which stands for the view that the reader last had there."""
    state = st.session_state
    last_page, state["page"] = state.get("page", page), page
    if last_page in SCENE_PAGES:
        state["last scene page"] = last_page
    if last_page == page:
        return
    state.pop("refusal", None)
    state["came by the menu"] = not st.query_params
    if st.query_params:
        return
    addresses = state.get("addresses", {})
    last = addresses.get(page, {})
    if page in SCENE_PAGES and (source := addresses.get(state.get("last scene page"))):
        place = {} if source.get("scene") == last.get("scene") else dict.fromkeys(IN_A_SCENE)
        last = last | place | {name: source.get(name) for name in CARRIED}
    address.update(**last)


def came_by_the_menu() -> bool:
    return bool(st.session_state.get("came by the menu"))


def follow(go: Go | None) -> None:
    """Streamlit cannot change pages in a callback, so `leave_if_asked` does that."""
    st.session_state.pop("refusal", None)
    st.session_state["came by the menu"] = False
    if go is None:
        return
    if go.page is None:
        address.update(**go.parts)
    elif go.page == st.session_state["page"]:
        address.update(**dict.fromkeys(st.query_params) | dict(go.parts))
    else:
        st.session_state["leaving for"] = go


def handle(handler: Handler, value: Any) -> None:
    follow(handler.given(value) if isinstance(handler, Go) else handler(value))


def leave_if_asked() -> None:
    if go := st.session_state.pop("leaving for", None):
        parts = {name: str(value) for name, value in go.parts.items() if value is not None}
        st.switch_page(page_object(go.page), query_params=parts)
