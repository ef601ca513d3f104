"""Where does each model go wrong, and where do they differ?"""

from collections.abc import Iterable, Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from entityscope.app.export.tables import to_csv
from entityscope.app.hosts.streamlit.controls import download
from entityscope.app.hosts.streamlit.heading import heading
from entityscope.app.hosts.streamlit.panels.errors import (
    CELLS,
    show_character,
    show_matrices,
    show_scores,
    show_table,
    show_test,
)
from entityscope.app.hosts.streamlit.panels.own_corpus import lacks, offer_upload, open_on_own_corpus, tell_of_corpus
from entityscope.app.payloads.look import SPLIT_NAMES, plain
from entityscope.app.state.shared import library
from entityscope.app.state.shared.corpus import OWN_SPLITS, visible
from entityscope.app.state.shared.systems import PROMPTED_NOTE, Systems, comparison
from entityscope.app.state.visitor import address
from entityscope.app.state.visitor.answer_files import add_upload, answer_files, remove_upload, uploads
from entityscope.engine.analysis.scores.comparison import AGREEMENTS, BANDS, Comparison
from entityscope.engine.dialogue.words import MENTION_TYPES
from entityscope.engine.errors import InputError

PARTS = {"mentions": "Mentions", "test": "Significance", "character": "One character"}
FILTERS = {
    "predicted": "Prediction",
    "gold": "Right answer",
    "speaker": "Speaker",
    "type": "Mention type",
    "band": "Mentions in training",
    "agree": "Agreement",
    "among": "Among",
}


def other_systems() -> Systems:
    if "test" not in library.corpus().items:
        return {}
    state = st.session_state
    with st.popover("More systems"):
        variants = address.switch("Our variants and twins", "variants")
        file = st.file_uploader(
            "Your SemEval answer file",
            help="One entity id a line, for the test set.",
            key=f"answer file {state.get('files taken', 0)}",
        )
        try:
            if file:
                address.update(system=add_upload(file.name, file.getvalue()), **dict.fromkeys(CELLS))
                state["files taken"] = state.get("files taken", 0) + 1  # A new key empties the box.
                st.rerun()
        except InputError as error:
            st.error(plain(str(error)))
        for label in uploads():
            st.button(plain(f"Remove {label}"), on_click=remove_upload, args=(label,))
        st.caption("These answer for the test split alone. For a checkpoint, start with `--compare DIR`.")
    return answer_files(variants)


def filtered(every: Comparison, system: str) -> tuple[Comparison, dict[str, list[str]]]:
    """Also returns what each filter asks for."""
    asked: dict[str, list[str]] = {}

    def several(name: str, values: Iterable[str]) -> list[str]:
        options = {value: value for value in values}
        asked[name] = address.choose_several(st.multiselect, FILTERS[name], name, options, placeholder="Any")
        return asked[name]

    shown = every.matching(
        type=several("type", MENTION_TYPES),
        gold=several("gold", every.mentions["gold"].value_counts().index),
        speaker=several("speaker", every.mentions["speaker"].value_counts().index),
        band=several("band", BANDS) if every.has_bands else (),
    )
    if predicted := several("predicted", every.said(system).value_counts().index):
        shown = shown.where(shown.said(system).isin(predicted))
    if agree := address.choose_or_not(FILTERS["agree"], "agree", {kind: kind.capitalize() for kind in AGREEMENTS}):
        asked["agree"] = [agree]
        shown = shown.agreeing(agree, several("among", every.systems) or every.systems)
    return shown, asked


def tell_filters(asked: dict[str, list[str]]) -> None:
    said = [f"**{FILTERS[name]}:** {plain(', '.join(values))}" for name, values in asked.items() if values]
    if said:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(" · ".join(said), width="content")
            st.button("Clear the filters", on_click=address.update, kwargs=dict.fromkeys(FILTERS))


def pick_splits(place: DeltaGenerator, folded: bool) -> list[str]:
    corpus = visible()
    splits = {split: SPLIT_NAMES[split] for split in corpus.items}
    of_the_show = [split for split, scenes in corpus.items.items() if split not in OWN_SPLITS and scenes[0].cast.names]
    chosen = address.choose_several(
        place.multiselect,
        "Splits",
        "split",
        splits,
        of_the_show[:1],
        placeholder="All with the show's cast",
        label_visibility="visible" if folded else "collapsed",
        width="stretch" if folded else 240,
    )
    return chosen or of_the_show


def tell_of_absent_models(splits: Sequence[str]) -> None:
    corpus = visible()
    scenes = [scene for split in splits for scene in corpus.items[split]]
    absent = [model.label for model in library.models().items.values() if not all(map(model.accepts, scenes))]
    if absent:
        st.caption(plain(f"Left out, since they were trained on another cast: {', '.join(absent)}."))


def main() -> None:
    heading("Errors", "Where does each model go wrong, and where do they differ?")
    open_on_own_corpus()
    with st.container(horizontal=True):
        choices, filters = st.container(horizontal=True, key="wide-system"), st.popover("Filters")
        others = other_systems()
        offer_upload()
    folded = not visible().own_splits
    wanted = address.get("split").split("|")
    tell_of_corpus(wanted)
    if lacks(wanted):
        return
    splits = pick_splits(filters if folded else choices, folded)
    every = comparison(splits, others)
    if not every.systems:
        raise InputError("no model can answer for all of these scenes")
    with choices:
        systems = {system: system for system in every.systems}
        default = "EntNet" if "EntNet" in systems else every.systems[-1]
        system = address.choose(
            st.selectbox, "System", "system", systems, default, ("cell",), label_visibility="collapsed", width=240
        )
        part = address.choose_in_a_row("Part", "part", PARTS)
    with filters:
        shown, asked = filtered(every, system)
    tell_filters(asked)
    if others and address.get("variants") == "1":
        st.caption(PROMPTED_NOTE)
    if shown.mentions.empty:
        st.info("No mention passes these filters.")
        return
    scores = show_scores(shown, every)
    tell_of_absent_models(splits)
    if part == "character":
        show_character(shown)
    elif part == "test" and len(shown.systems) > 1:
        show_test(shown, system)
    else:
        show_table(show_matrices(shown, system), system)
    download("Save the scores", "entityscope-scores.csv", lambda: to_csv(scores))


main()
