"""The line at the top of every page: its name, and the question that it answers."""

from html import escape

import streamlit as st

STYLE = """<style>
.page-heading { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.75rem; }
.page-heading h1 { margin: 0; padding: 0; font-size: 1.4rem; font-weight: 700; line-height: 1.3; }
.page-heading p { margin: 0; opacity: 0.8; }
</style>"""


def heading(title: str, question: str) -> None:
    """Both are plain text. They share one line where there is room, since a projector has few lines to spare."""
    st.html(f'{STYLE}<header class="page-heading"><h1>{escape(title)}</h1><p>{escape(question)}</p></header>')
