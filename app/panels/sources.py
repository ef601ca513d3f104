"""The Playground's ways in (a box and a file), and its account of what was read."""

from collections import Counter
from collections.abc import Callable

import pandas as pd
import streamlit as st

from entityscope.app.look import plain
from entityscope.app.state.workbench import Workbench
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.formats.casting import OnScene
from entityscope.engine.dialogue.formats.speakers import written_speakers
from entityscope.engine.dialogue.formats.tables import AmbiguousColumns, Columns
from entityscope.engine.errors import InputError
from entityscope.engine.files import decode

CASTS = {"friends": "Friends cast", "own": "Its own cast"}


def _attempt(read: Callable[[OnScene], None]) -> InputError | None:
    bar = st.empty()
    try:
        read(lambda done, total: done % 10 or bar.progress(done / total, f"Scene {done} of {total}"))
    except InputError as error:
        return error
    finally:
        bar.empty()
    return None


def take_file(bench: Workbench) -> None:
    file = st.sidebar.file_uploader(
        "Open a file",
        help="Transcript, screenplay, HTML, CSV, TSV, SRT, VTT, CoNLL, Emory JSON or saved work.",
    )
    state = st.session_state
    if file is None:
        return

    def read(columns: Columns) -> InputError | None:
        return _attempt(
            lambda progress: bench.open_file(decode(file.getvalue(), file.name), file.name, columns, progress)
        )

    if state.get("file read") != file.file_id:
        state["file read"], state["file problem"] = file.file_id, read(Columns())
        state["file header"] = getattr(state["file problem"], "header", ())
    report = st.empty()
    if state["file header"] and (columns := _pick_columns(state["file header"])):
        state["file problem"] = read(columns)
    if problem := state["file problem"]:
        text = str(problem).partition("; choose among")[0] if isinstance(problem, AmbiguousColumns) else str(problem)
        report.error(plain(text))


def _pick_columns(header: tuple[str, ...]) -> Columns | None:
    with st.form("columns"), st.container(horizontal=True, vertical_alignment="bottom"):
        places = range(len(header))
        picks = [
            st.selectbox(label, places, default, lambda place: f"{place + 1}. {header[place][:40]}", placeholder="None")
            for label, default in (("Speaker column", 0), ("Text column", 1), ("Scene column", None))
        ]
        named = st.checkbox("The first row is a header", True)
        if st.form_submit_button("Read the table"):
            return Columns(*(None if p is None else (named and header[p]) or str(p + 1) for p in picks))
    return None


def take_text(bench: Workbench) -> None:
    state = st.session_state
    report = st.container()
    if (typed := state.pop("typed", None)) is not None and (
        error := _attempt(lambda progress: bench.edit(typed, progress))
    ):
        report.error(plain(f"This cannot be read: {error}. Below is the last version that could."))
    state["box"] = bench.text

    def submit() -> None:
        state["typed"] = state["box"]

    with st.form("dialogue", border=False):
        st.text_area("Write `Name: line`, or change a word or a speaker, and run it", height=135, key="box")
        st.form_submit_button("Run the models", on_click=submit, type="primary")


def pick_part(bench: Workbench) -> None:
    """Which scene of a file, and which cast."""
    state = st.session_state
    if len(bench.scenes) > 1:
        titles = [
            f"{place + 1}. {scene.title[:60] or ', '.join(scene.speakers[:3])}"
            for place, scene in enumerate(bench.scenes)
        ]
        state["part"] = bench.index
        st.sidebar.selectbox(
            "Scene",
            range(len(titles)),
            format_func=titles.__getitem__,
            key="part",
            on_change=lambda: bench.turn_to(state["part"]),
        )

    def switch() -> None:
        bench.chosen_cast, bench.matches = state["cast"], {}
        bench.match(friends() if state["cast"] == "friends" else OWN_CAST)

    state["cast"] = "friends" if bench.scene.cast.names else "own"
    st.sidebar.radio("Who can be meant", list(CASTS), format_func=CASTS.__getitem__, key="cast", on_change=switch)


def correct_speakers(bench: Workbench) -> None:
    cast, state = bench.scene.cast, st.session_state
    labels = written_speakers((turn.shown_label for turn in bench.scene.turns), cast)
    written = list(dict.fromkeys(part for parts in labels.values() for part in parts))
    if cast.names and written:
        with st.sidebar.expander("Correct a speaker"):
            part = st.selectbox("Written as", written)
            state["match"] = now = bench.matches.get(part.casefold()) or cast.match(part)

            def correct() -> None:
                bench.matches[part.casefold()] = state["match"]
                bench.match(cast)

            newcomer = f"{part} (newcomer)" if cast.match(part) in cast.ids else part
            st.selectbox("Is", list(dict.fromkeys([now, newcomer, *cast.names])), key="match", on_change=correct)


def show_preview(bench: Workbench) -> None:
    scenes, skipped = bench.scenes, bench.reading.skipped
    turns = Counter((turn.shown_label, ", ".join(turn.speakers)) for scene in scenes for turn in scene.turns)
    counts = {
        "scene": len(scenes),
        "speaker": len({name for s in scenes for name in s.speakers}),
        "turn": turns.total(),
        "skipped part": len(skipped),
    }
    summary = ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
    with st.expander(f"Read as {bench.reading.format}: {summary}"):
        tables = {
            "Speakers": pd.DataFrame(
                [(*names, count) for names, count in turns.most_common()],
                columns=["Written as", "Taken as", "Turns"],
            ),
            "Scenes": pd.DataFrame(
                [
                    (n, s.title, ", ".join(s.speakers), len(s.turns), len(s.mentions))
                    for n, s in enumerate(scenes, start=1)
                ],
                columns=["Scene", "Heading", "Speakers", "Turns", "Mentions"],
            ),
            "Skipped": pd.DataFrame(
                [(skip.line, skip.reason, skip.text[:500]) for skip in skipped],
                columns=["Line", "Why", "Text"],
            ),
        }
        for tab, table in zip(st.tabs(list(tables)), tables.values(), strict=True):
            tab.dataframe(table, hide_index=True)
