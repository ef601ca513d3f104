"""The frame around every page."""

import os

import streamlit as st

from entityscope.app.look import plain
from entityscope.app.state import address, library
from entityscope.engine.dialogue.corpora.splits import data_folder
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS

PAGES = ("scenes", "memory", "projections", "errors", "findings", "stories", "playground", "lesson")
STYLE = """<style>
[data-testid="stMainBlockContainer"] { padding: 4.2rem min(2rem, 4vw) 2rem; }
[data-testid="stCaptionContainer"] { opacity: 0.85; }
.st-key-clicks { display: none; }
[data-testid="stSidebarHeader"] { height: 2.5rem; margin-bottom: 0; }
</style>"""


def offer_corpus() -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="corpus-offer"):
        st.caption(
            "The show's real scenes are a download: press the button, or run `entityscope fetch`.",
            width="content",
        )
        pressed = st.button("Download the corpus", type="tertiary")
    if pressed:
        from entityscope.engine.dialogue.corpora.download import SOURCES, fetch_corpus

        bar = st.progress(0.0, "Downloading")
        for done, message in enumerate(fetch_corpus(data_folder()), start=1):
            bar.progress(done / len(SOURCES), plain(message))
        st.rerun()


def without_folders(message: str) -> str:
    """A message names its file, and tells a visitor nothing of where the server keeps it."""
    for folder in (data_folder(), ASSETS.parent):
        message = message.replace(f"{folder}{os.sep}", "")
    return message


def main() -> None:
    st.set_page_config(page_title="Entityscope", layout="wide", initial_sidebar_state=240)
    st.html(STYLE)
    page = st.navigation([st.Page(f"views/{name}.py", title=name.title()) for name in PAGES], position="top")
    address.follow_reader(page.title)
    with st.spinner("Loading the models"):
        problems = library.models().problems + library.corpus().problems
    for problem in problems:
        st.warning(plain(without_folders(problem)))
    has_corpus = {"test", "train"} <= library.corpus().items.keys()
    parts = [page.run] if has_corpus else [page.run, offer_corpus]
    for part in parts:
        try:
            part()
        except InputError as error:
            st.error(plain(without_folders(str(error))))
    address.remember()
    library.run_ahead()


main()
