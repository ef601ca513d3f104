"""Both papers in 50 minutes, a step at a time."""

import streamlit as st

from entityscope.app.components.mount import mount
from entityscope.app.controls import download
from entityscope.app.lesson_file import Lesson, parse_lesson, read_lesson
from entityscope.app.look import plain
from entityscope.app.panels.lesson import fill, show_view
from entityscope.app.state import address
from entityscope.app.state.settings import SETTINGS
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, decode, read_json

PRESENTING = """<style>
html { font-size: clamp(18px, 1.25vw, 26px) !important; }
[data-testid="stHeader"], [data-testid="stSidebar"],
.st-key-lesson-menu, .st-key-corpus-offer, [class*="st-key-save-"] { display: none; }
[data-testid="stMainBlockContainer"] { padding-top: 0.5rem !important; }
</style>"""


def go_to(number: int) -> None:
    address.update(step=number, reveal=None)


def pick_lesson() -> Lesson:
    with st.popover("Your own lesson"):
        st.caption(
            "A lesson is a plain text file. Save ours, change it, and open it here, or start with `--lesson FILE`."
        )
        download("Save our lesson", "lesson.md", (ASSETS / "lesson.md").read_bytes)
        file = st.file_uploader("Open a lesson", on_change=go_to, args=(1,))
    try:
        if file:
            st.session_state["lesson"] = parse_lesson(decode(file.getvalue(), file.name), file.name)
    except InputError as error:
        problems.error(plain(str(error)))
    return st.session_state.get("lesson") or read_lesson(SETTINGS.lesson)


bar, problems = st.container(horizontal=True, vertical_alignment="center"), st.container()
with bar:
    moves, menu = (
        st.container(horizontal=True, width="content"),
        st.container(horizontal=True, key="lesson-menu"),
    )
    with menu:
        steps = st.container()
        lesson = pick_lesson()
    titles = {str(number): f"{number}. {step.title}" for number, step in enumerate(lesson.steps, start=1)}
    number = int(
        address.choose(steps.selectbox, "Step", "step", titles, clears=("reveal",), label_visibility="collapsed")
    )
    step, revealed = lesson.steps[number - 1], address.get("reveal") == "1"
    with moves:
        st.button("← Back", on_click=go_to, args=(number - 1,), disabled=number == 1)
        st.button(
            "Reveal",
            on_click=address.update,
            kwargs={"reveal": 1},
            type="primary",
            disabled=revealed or not step.paragraphs("answer"),
        )
        st.button("Next →", on_click=go_to, args=(number + 1,), disabled=number == len(titles))
    if address.switch("Present", "present", help="Larger type, and no menus. The arrow keys move between steps."):
        st.html(PRESENTING)

words = {
    "title": titles[str(number)],
    "paragraphs": [fill(text, step) for text in step.paragraphs("text")],
    "question": fill(" ".join(step.paragraphs("question")), step),
    "answer": fill(" ".join(step.paragraphs("answer")), step) if revealed else "",
    "glossary": read_json(ASSETS / "glossary.json"),
}
if (event := mount("mountStep", words, None, "step")) and str(number + event[1]) in titles:
    go_to(number + event[1])
    st.rerun()
if view := (revealed and step.views.get("reveal")) or step.views.get("view"):
    show_view(view)
