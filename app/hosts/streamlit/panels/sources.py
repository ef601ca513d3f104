"""The Playground's ways in (a box and a file), and its account of what was read."""

from collections import Counter
from dataclasses import replace

import pandas as pd
import streamlit as st

from entityscope.app.payloads.look import plain
from entityscope.app.state.visitor.work import Request
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.dialogue.formats.casting import written_in
from entityscope.engine.dialogue.formats.choosing import LABELS, UnsureReading
from entityscope.engine.dialogue.formats.parsed import number_of
from entityscope.engine.dialogue.formats.reading import file_text
from entityscope.engine.dialogue.formats.structured.tables import AmbiguousColumns, Columns
from entityscope.engine.errors import InputError

FORMATS = {"auto": "whatever fits best"} | LABELS
CASTS = {"friends": "Friends cast", "own": "Its own cast"}
_NOTES_SHOWN = 5


def read_what_was_asked(bench: Workbench) -> None:
    if bench.asked:
        bench.read_what_was_asked()
        st.rerun()


def take_file(bench: Workbench) -> None:
    """The uploader is emptied once its file is read, so that it never shows a file that is no longer open."""
    state = st.session_state
    uploads = state.setdefault("uploads", 0)
    file = st.sidebar.file_uploader(
        "Open a file",
        key=f"upload {uploads}",
        help="A transcript, play, screenplay, chat or meeting export, subtitles, table, prose, CoNLL or saved work.",
    )
    if file is not None:
        try:
            bench.ask(Request(file_text(file.getvalue(), file.name), file.name))
        except InputError as error:
            bench.refused = Request("", file.name), error
        state["uploads"] += 1
        st.rerun()


def pick_format(bench: Workbench) -> None:
    state, request = st.session_state, bench.request
    if request is None or not request.text:
        return

    def read_again() -> None:
        text = bench.box if request.file_name is None else request.text
        bench.ask(replace(request, text=text, input_format=state["input format"]))

    state["input format"] = request.input_format
    label = plain(f"Input format of {request.file_name}") if request.file_name else "Input format"
    st.sidebar.selectbox(
        label, list(FORMATS), format_func=FORMATS.__getitem__, key="input format", on_change=read_again
    )


def offer_undo(bench: Workbench) -> None:
    last_step = plain(f"Undo {bench.history[-1][0]}") if bench.history else None
    with st.sidebar.container(horizontal=True):
        st.button("Undo", on_click=bench.undo, disabled=not bench.history, help=last_step)
        st.button("Start again", on_click=bench.clear, help="Goes back to the example. Undo brings your work back.")
    for placing, answer in bench.question.answers.items() if bench.question else ():
        st.button(placing, on_click=answer)
    if bench.replaced:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown("This has replaced what you had open.", width="content")
            st.button("Bring it back", on_click=bench.undo)


def take_text(bench: Workbench) -> None:
    """The box is in no form, so that what is typed reaches the workbench as soon as the user leaves it."""
    state = st.session_state
    if state.pop("run", False):
        bench.ask("box")
    read_what_was_asked(bench)
    state["box"] = bench.box
    with st.container():
        show_refusal(bench)
    st.text_area(
        "Write `Name: line`, or paste a chat, a play or a story. Change a word or a speaker, and run it again.",
        height=135,
        key="box",
        on_change=lambda: bench.type(state["box"]),
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Run the models", on_click=lambda: state.update(run=True), type="primary")
        if bench.box != bench.work.text and not bench.refused:
            st.caption("Your changes have not been run yet.")


def show_refusal(bench: Workbench) -> None:
    if bench.refused is None:
        return
    request, error = bench.refused
    subject = request.file_name or "This"
    if isinstance(error, UnsureReading):
        st.warning(plain(f"{subject} has not been read: {error.cause}."))
        with st.container(horizontal=True):
            for choice in error.choices:
                chosen = replace(request, input_format=choice)
                st.button(f"Read it as {LABELS[choice]}", on_click=bench.ask, args=(chosen,))
    elif isinstance(error, AmbiguousColumns):
        st.error(plain(f"{subject} has not been read: {error.problem}."))
        if columns := _pick_columns(error.header):
            bench.ask(replace(request, columns=columns))
            st.rerun()
    else:
        cause = str(error).removeprefix(f"{request.file_name}: ")
        st.error(plain(f"{subject} cannot be read: {cause}. Below is your work as it was."))


def _pick_columns(header: tuple[str, ...]) -> Columns | None:
    def title(place: int) -> str:
        return f"{place + 1}. {header[place][:40]}"

    with st.form("columns"), st.container(horizontal=True, vertical_alignment="bottom"):
        picks = [
            st.selectbox(label, range(len(header)), default, title, placeholder="None")
            for label, default in (("Speaker column", 0), ("Text column", 1), ("Scene column", None))
        ]
        named = st.checkbox("The first row is a header", True)
        if not st.form_submit_button("Read the table"):
            return None
    names = [name if named and name else str(number) for number, name in enumerate(header, start=1)]
    return Columns(*(None if place is None else names[place] for place in picks))


def pick_part(bench: Workbench) -> None:
    state = st.session_state
    if len(bench.scenes) > 1:
        titles = [
            f"{number}. {scene.title[:60] or ', '.join(scene.speakers[:3])}"
            for number, scene in enumerate(bench.scenes, start=1)
        ]
        state["part"] = bench.work.index
        st.sidebar.selectbox(
            "Scene",
            range(len(titles)),
            format_func=titles.__getitem__,
            key="part",
            on_change=lambda: bench.turn_to(state["part"]),
        )


def pick_cast(bench: Workbench) -> None:
    state = st.session_state
    state["cast"] = bench.scene.cast.name
    st.sidebar.radio(
        "Who can be meant",
        list(CASTS),
        format_func=CASTS.__getitem__,
        key="cast",
        on_change=lambda: bench.choose_cast(state["cast"]),
    )


def correct_speakers(bench: Workbench) -> None:
    cast, state = bench.scene.cast, st.session_state
    written = list(dict.fromkeys(part for parts in written_in([bench.scene], cast).values() for part in parts))
    if cast.names and written:
        with st.sidebar.expander("Correct a speaker"):
            part = st.selectbox("Written as", written)
            state["match"] = now = bench.work.speaker_matches.get(part.casefold()) or cast.match(part)
            newcomer = f"{part} (newcomer)" if cast.match(part) in cast.ids else part
            choices = list(dict.fromkeys([now, newcomer, *cast.names]))
            st.selectbox("Is", choices, key="match", on_change=lambda: bench.correct(part, state["match"]))


def show_notes(bench: Workbench) -> None:
    reading, request = bench.work.reading, bench.work.request
    if reading.notes:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.info(plain(" ".join(reading.notes[:_NOTES_SHOWN])))
            if reading.other_format and request:
                other = replace(request, input_format=reading.other_format)
                st.button(f"Read it as {LABELS[other.input_format]}", "other", on_click=bench.ask, args=(other,))


def show_preview(bench: Workbench) -> None:
    reading, scenes = bench.work.reading, bench.scenes
    show_notes(bench)
    turns = Counter((turn.shown_label, ", ".join(turn.speakers)) for scene in scenes for turn in scene.turns)
    counts = {
        "scene": len(scenes),
        "speaker": len({name for scene in scenes for name in scene.speakers}),
        "turn": turns.total(),
        "skipped part": len(reading.skipped),
    }
    summary = ", ".join(number_of(count, noun) for noun, count in counts.items())
    speakers = [(*names, count) for names, count in turns.most_common()]
    contents = [(n, s.title, ", ".join(s.speakers), len(s.turns), len(s.tokens)) for n, s in enumerate(scenes, start=1)]
    skipped = [(skip.line, skip.reason, skip.text[:500]) for skip in reading.skipped]
    tables = {
        "Speakers": pd.DataFrame(speakers, columns=["Written as", "Taken as", "Turns"]),
        "Scenes": pd.DataFrame(contents, columns=["Scene", "Heading", "Speakers", "Turns", "Tokens"]),
        "Skipped": pd.DataFrame(skipped, columns=["Line", "Why", "Text"]),
    }
    with st.expander(f"Read as {reading.format}: {summary}"):
        for tab, table in zip(st.tabs(list(tables)), tables.values(), strict=True):
            tab.dataframe(table, hide_index=True)
