"""The frame around every page."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from entityscope.app.hosts.streamlit import navigation
from entityscope.app.hosts.streamlit.corpus_offer import offer_corpus, without_folders
from entityscope.app.hosts.streamlit.drawing import Drawer, LiveVisit
from entityscope.app.hosts.streamlit.keeper import is_awaiting_work, keep_work, rerun_if_unsent
from entityscope.app.pages.table import page_named
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.visitor import address
from entityscope.app.web.bundled import read
from entityscope.engine.errors import InputError, PluginError

SHOW_EVERY_MODEL = ("scenes", "lesson", "homework")
"""These pages are drawn without a late model, and again once it has loaded."""
ABOUT = "**Entityscope** is an explorer of entity-centric neural models."
"""With an item of ours, the menu stays, and with it the choice of light or dark."""


def guarded(part: Callable[[], object]) -> None:
    try:
        part()
    except PluginError as error:
        st.session_state.setdefault("full causes", {})[library.set_aside(error)] = str(error)
        st.rerun()
    except InputError as error:
        st.error(plain(without_folders(str(error))))


def save_scene(*given: Any, **more: Any) -> str:
    from entityscope.app.hosts.offline import offline_page

    return offline_page(*given, **more)


def draw_page(visit: Visit) -> None:
    Drawer().draw(page_named(st.session_state["page"]).draw(visit))


def tell_refusal() -> None:
    """Of an upload. It is not left in the popover, where it could be out of sight."""
    if refusal := st.session_state.get("refusal"):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.error(plain(without_folders(refusal)))
            st.button("Dismiss", on_click=navigation.follow, args=(None,))


def main() -> None:
    st.set_page_config(page_title="Entityscope", layout="wide", initial_sidebar_state=240, menu_items={"About": ABOUT})
    st.html(f"<style>{read('hosts/frame.css')}</style>")
    st.container(key="history").html(f"<script>{read('hosts/history.js')}</script>", unsafe_allow_javascript=True)
    visit = LiveVisit(session=st.session_state, save_scene=save_scene)
    name, page = navigation.open_menu(lambda: draw_page(visit))
    visit.parts = st.query_params.to_dict()
    keep_work()
    was_loading = library.is_loading()
    notices = st.container()
    if is_awaiting_work():
        notices.caption("Opening the work that this browser has kept.")
        return
    with notices:
        tell_refusal()
    with waiting.drawing_a_page():
        guarded(page.run)
    address.remember()
    rerun_if_unsent()
    for sentence in dict.fromkeys(visit.unmet):
        notices.info(plain(sentence))
    for problem in library.ready_models().problems + library.corpus().problems:
        cause = st.session_state.get("full causes", {}).get(problem, problem)
        notices.warning(plain(without_folders(cause)))
    guarded(offer_corpus)
    if was_loading and name in SHOW_EVERY_MODEL:
        library.wait_for_late_models()
        st.rerun()


main()
