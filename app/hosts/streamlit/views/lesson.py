"""Both papers, and what came after, a step at a time."""

import streamlit as st

from entityscope.app.hosts.streamlit.controls import download
from entityscope.app.hosts.streamlit.heading import heading
from entityscope.app.hosts.streamlit.mount import mount
from entityscope.app.hosts.streamlit.panels.homework import show_task
from entityscope.app.hosts.streamlit.panels.lesson import HEIGHT, check, prepare
from entityscope.app.lesson.facts import fill
from entityscope.app.lesson.file import OUR_HOMEWORK, Lesson, LessonStep, parse_lesson, read_lesson, without_key
from entityscope.app.payloads.look import plain
from entityscope.app.state.shared import library
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.app.state.visitor import address
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, decode, read_json

WITHIN_STEP = ("reveal", "depth", "dots", "snapshot", "point")
"""The parts of the address that mean nothing at another step."""
OF_ONE_LESSON = ("step", "path", *WITHIN_STEP)
MOVED_BY_KEYS = ("step", "reveal", "present")
MOST_PROBLEMS = 20
STYLE = """<style>
.st-key-lesson-view, .st-key-lesson-task { --above-view: 11.5rem; }
.st-key-lesson-view * { --zoom: calc(var(--chart-zoom, 1) * var(--screen-zoom, 1)); }
.st-key-lesson-view .stElementContainer:has(.stVegaLiteChart) { width: calc(100% / var(--zoom)); overflow: visible; }
.st-key-lesson-view svg.marks { zoom: var(--zoom); }
.st-key-lesson-view :has(> [class*="st-key-plot-"]) { flex: none; height: max(22rem, 100vh - var(--above-view) - 7rem) }
@media (min-width: 1800px) and (min-height: 1000px) { .st-key-lesson-view { --screen-zoom: 1.4; } }
@media (max-width: 1000px) { .st-key-lesson-view { --chart-zoom: 1 !important; } }
</style>"""
PRESENTING = """<style>
html { font-size: clamp(17px, min(1.4vw, 2.5vh), 27px) !important; }
[data-testid="stHeader"], [data-testid="stSidebar"],
:has(> :is(.st-key-lesson-heading, .st-key-lesson-menu, .st-key-corpus-offer)) { display: none; }
[data-testid="stMainBlockContainer"] { padding: 0.5rem 1.2rem 0 !important; }
.st-key-lesson-view, .st-key-lesson-task { --above-view: 4.6rem !important; }
</style>"""


def go_to(number: int) -> None:
    address.update(step=number, **dict.fromkeys(WITHIN_STEP))


def reveal() -> None:
    address.update(**dict.fromkeys(WITHIN_STEP) | {"reveal": 1})


def pick_lesson() -> Lesson:
    """One that a visitor opens stays in their session."""
    state = st.session_state
    served = SETTINGS.lesson
    if served is None and "lesson" not in state:
        ours = {"talk": "Lesson", "homework": "Homework"}
        chosen = address.choose_in_a_row("Lesson or homework", "lesson", ours, clears=OF_ONE_LESSON)
        served = OUR_HOMEWORK if chosen == "homework" else None
    with st.popover("Your own lesson"):
        st.caption(
            "A lesson is a plain text file. Save ours, change it, and open it here, or start with `--lesson FILE`."
        )
        download("Save our lesson", "lesson.md", (ASSETS / "lesson.md").read_bytes)
        if SETTINGS.with_key:
            download("Save our homework", OUR_HOMEWORK.name, OUR_HOMEWORK.read_bytes)
        file = st.file_uploader("Open a lesson")
        if file and file.file_id != state.get("lesson file"):
            try:
                state["lesson"] = parse_lesson(decode(file.getvalue(), file.name), file.name)
                state["lesson file"] = file.file_id
                go_to(1)
            except InputError as error:
                st.error(plain(str(error)))
        if "lesson" in state:
            st.button(plain(f"Close {state['lesson'].name}"), on_click=state.pop, args=("lesson", None))
    lesson: Lesson = state.get("lesson") or read_lesson(served)
    return lesson if SETTINGS.with_key else without_key(lesson)


def tell_problems(lesson: Lesson) -> None:
    """A teacher hears of them all on opening the file, and not one by one before the class."""
    state, checked = st.session_state, (lesson, library.corpus().key)
    if state.get("lesson checked") != checked:
        with st.spinner("Checking the lesson"):
            state["lesson problems"], state["lesson checked"] = check(lesson), checked
    if problems := state["lesson problems"]:
        listed = [f"- {plain(problem)}" for problem in problems[:MOST_PROBLEMS]]
        more = [f"- and {len(problems) - MOST_PROBLEMS} more"] * (len(problems) > MOST_PROBLEMS)
        st.warning("\n".join(["**Some of this lesson cannot be shown here.** The rest can.", *listed, *more]))


def pick_step(lesson: Lesson) -> tuple[int, list[int]]:
    """The step's number, and those of the path that is being followed."""
    path = None
    if lesson.paths:
        lengths = {str(minutes): f"{minutes} min" for minutes in lesson.paths}
        path = int(address.choose_in_a_row("Length", "path", lengths, str(lesson.paths[-1])))
    numbers = lesson.numbers_on(path)
    titles = {str(number): f"{number}. {lesson.steps[number - 1].title}" for number in numbers}
    nearest = next((number for number in numbers if number >= (address.number("step") or 0)), numbers[0])
    chosen = address.choose(
        st.selectbox, "Step", "step", titles, str(nearest), WITHIN_STEP, label_visibility="collapsed"
    )
    return int(chosen), numbers


def show_words(step: LessonStep, number: int, revealed: bool) -> dict[str, str] | None:
    """Returns a key that has just been pressed: its id, and what it asked for."""

    def filled(text: str) -> str:
        try:
            return fill(text, step)
        except InputError:  # `tell_problems` says why, and the step can still be read and left.
            return text

    words = {
        "title": f"{number}. {step.title}",
        "paragraphs": [filled(text) for text in step.paragraphs("text")],
        "question": filled(" ".join(step.paragraphs("question"))),
        "answer": filled(" ".join(step.paragraphs("answer"))) if revealed else "",
        "glossary": read_json(ASSETS / "glossary.json"),
        "lastKey": st.session_state.get("lesson key"),
        "place": {name: address.get(name) or None for name in MOVED_BY_KEYS},
    }
    event = mount("mountStep", words, None, "step")
    if not event or event[1]["id"] == words["lastKey"]:
        return None
    key: dict[str, str] = event[1]
    return key


def resume_keys() -> None:
    """A key that waited goes as soon as its step is drawn, when the controls may still report the step before."""
    if event := st.session_state.get("step", {}).get("event"):
        address.update(**event["value"]["from"])


def main() -> None:
    resume_keys()
    presenting = address.get("present") == "1"
    st.html(STYLE + PRESENTING * presenting)
    top = st.container(key="lesson-heading")
    with st.container(horizontal=True, vertical_alignment="center"):
        moves = st.container(horizontal=True, width="content")
        menu = st.container(horizontal=True, vertical_alignment="center", key="lesson-menu")
        with menu:
            steps = st.container(horizontal=True, vertical_alignment="center", key="wide-steps")
            lesson = pick_lesson()
        address.switch("Present", "present", help="Larger type, and no menus. Keys: ← and →, R reveals, P presents.")
    with top:
        heading("Lesson", lesson.title)
        if "lesson" in st.session_state or SETTINGS.lesson:
            tell_problems(lesson)
    with steps:
        number, numbers = pick_step(lesson)
    step, revealed = lesson.steps[number - 1], address.get("reveal") == "1"

    place = numbers.index(number)
    has_more = bool(step.paragraphs("answer") or "reveal" in step.views or (step.task and step.task.has_key))
    actions = {
        "back": (lambda: go_to(numbers[place - 1])) if place > 0 else None,
        "reveal": reveal if has_more and not revealed else None,
        "next": (lambda: go_to(numbers[place + 1])) if place + 1 < len(numbers) else None,
        "present": lambda: address.update(present=None if presenting else 1),
    }
    actions["onward"] = actions["reveal"] or actions["next"]
    with moves:
        for name, label in (("back", "← Back"), ("reveal", "Reveal"), ("next", "Next →")):
            action = actions[name]
            st.button(label, on_click=action, disabled=not action, type="primary" if name == "reveal" else "secondary")

    words, picture = st.columns([3, 7], gap="medium")
    with words:
        if key := show_words(step, number, revealed):
            if action := actions.get(key["asked"]):
                action()
            st.session_state["lesson key"] = key["id"]  # The browser holds back the next key until it sees this.
            st.rerun()
    view = (revealed and step.views.get("reveal")) or step.views.get("view")
    if step.task:
        with words if view else picture, st.container(key="lesson-task"):
            if asked := show_task(lesson, step, step.task, revealed, HEIGHT if step.task.is_wide else None):
                go_to(asked)
                st.rerun()
    if view:
        with picture, st.container(key="lesson-view"):
            try:
                prepare(view)()
            except InputError as error:
                st.error(plain(f"{lesson.name}: line {view.line}: {error}"))


main()
