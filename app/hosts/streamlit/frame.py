"""The frame around every page."""

from collections.abc import Callable

import streamlit as st

from entityscope.app.hosts.streamlit.panels.corpus import offer_corpus, without_folders
from entityscope.app.hosts.streamlit.panels.keeper import is_awaiting_work, keep_work
from entityscope.app.payloads.look import plain
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.visitor import address
from entityscope.engine.errors import InputError, PluginError

PAGES = ("home", "scenes", "memory", "projections", "errors", "findings", "stories", "playground", "lesson")
SHOW_EVERY_MODEL = ("Scenes", "Lesson")
"""These pages are drawn without a late model, and again once it has loaded."""
ABOUT = "**Entityscope** is an explorer of entity-centric neural models."
"""With an item of ours, the menu stays, and with it the choice of light or dark."""
STYLE = """<style>
[data-testid="stMainBlockContainer"] { padding: 3.9rem min(2rem, 4vw) 2rem; }
[data-testid="stMainBlockContainer"] > [data-testid="stVerticalBlock"] { gap: 0.7rem; }
[data-testid="stCaptionContainer"] { opacity: 0.85; }
.st-key-clicks, :has(> .st-key-history) { display: none; }
.st-key-keeper { position: absolute; }
button[data-held] { opacity: 0.5; cursor: progress; }
:has(> [class*="st-key-wide-"]) { min-width: min(100%, 26rem); }
[data-testid="stMainMenuList"] + * { display: none; }  /* "Made with Streamlit" */
[data-testid="stSidebarHeader"] { height: 2.5rem; margin-bottom: 0; }
</style>"""


def draw(part: Callable[[], object]) -> None:
    try:
        part()
    except PluginError as error:
        st.session_state.setdefault("full causes", {})[library.set_aside(error)] = str(error)
        st.rerun()
    except InputError as error:
        st.error(plain(without_folders(str(error))))


def main() -> None:
    st.set_page_config(page_title="Entityscope", layout="wide", initial_sidebar_state=240, menu_items={"About": ABOUT})
    st.html(STYLE)
    st.container(key="history").html(address.HISTORY, unsafe_allow_javascript=True)
    page = st.navigation([st.Page(f"views/{name}.py", title=name.title()) for name in PAGES], position="top")
    address.follow_reader(page.title)
    keep_work()
    was_loading = library.is_loading()
    notices = st.container()
    if is_awaiting_work():
        notices.caption("Opening the work that this browser has kept.")
        return
    with waiting.page():
        draw(page.run)
    address.remember()
    for problem in library.ready_models().problems + library.corpus().problems:
        cause = st.session_state.get("full causes", {}).get(problem, problem)
        notices.warning(plain(without_folders(cause)))
    draw(offer_corpus)
    library.run_ahead()
    if was_loading and page.title in SHOW_EVERY_MODEL:
        library.wait_for_late_models()
        st.rerun()


main()
