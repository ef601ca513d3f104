"""Where does each model go wrong, and where do they differ?"""

from collections.abc import Iterable

import streamlit as st

from entityscope.app.controls import download
from entityscope.app.formats import to_csv
from entityscope.app.look import SPLIT_NAMES, plain
from entityscope.app.panels.errors import show_character, show_matrices, show_table, show_test
from entityscope.app.state import address, library
from entityscope.app.state.systems import Systems, comparison, startup_answers, variant_answers
from entityscope.engine.analysis.comparison import AGREEMENTS, BANDS, Comparison, answers_by_id
from entityscope.engine.dialogue.formats.reading import parse_ids
from entityscope.engine.dialogue.words import MENTION_TYPES
from entityscope.engine.errors import InputError
from entityscope.engine.files import decode

PARTS = {"mentions": "Mentions", "test": "Significance", "character": "One character"}


def other_systems() -> Systems:
    others = dict(startup_answers())
    if "test" in library.corpus().items:
        with st.sidebar.expander("More systems"):
            others |= variant_answers() if address.switch("EntLib's two variants", "variants") else {}
            if file := st.file_uploader("Your SemEval answer file", help="One entity id a line, for the test set."):
                try:
                    ids = parse_ids(decode(file.getvalue(), file.name), file.name)
                    others[f"{file.name[:40]} (uploaded)"] = answers_by_id(
                        ids, library.corpus().items["test"], file.name
                    )
                except InputError as error:
                    st.error(plain(str(error)))
            st.caption("These answer for the test split alone. For a checkpoint, start with `--compare DIR`.")
    return others


def filtered(every: Comparison, system: str) -> Comparison:
    def several(label: str, name: str, values: Iterable[str]) -> list[str]:
        return address.choose_several(
            st.multiselect, label, name, {value: value for value in values}, placeholder="Any"
        )

    predicted = several(plain(f"Prediction of {system}"), "predicted", every.predicted[system].value_counts().index)
    shown = every.where(every.predicted[system].isin(predicted) | (not predicted)).matching(
        gold=several("Right answer", "gold", every.mentions["gold"].value_counts().index),
        speaker=several("Speaker", "speaker", every.mentions["speaker"].value_counts().index),
        type=several("Mention type", "type", MENTION_TYPES),
        band=several("Mentions in training", "band", BANDS),
    )
    agree = address.choose(
        st.selectbox, "Agreement", "agree", {"any": "Any"} | {kind: kind.capitalize() for kind in AGREEMENTS}
    )
    return shown if agree == "any" else shown.agreeing(agree, several("Among", "among", every.systems) or every.systems)


def main() -> None:
    splits, filters = {split: SPLIT_NAMES[split] for split in library.corpus().items}, st.sidebar.container()
    chosen = address.choose_several(filters.multiselect, "Splits", "split", splits, list(splits)[:1], placeholder="All")
    every = comparison(chosen or list(splits), other_systems())
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        system = address.choose_in_a_row("System", "system", {s: plain(s) for s in every.systems}, "EntNet")
        part = address.choose_in_a_row("Part", "part", PARTS)
    with filters:
        shown = filtered(every, system)
    if shown.mentions.empty:
        st.info("No mention passes these filters.")
        return
    scores = shown.scores()
    st.dataframe(scores, hide_index=True)
    st.caption(
        f"Official scores with 95% intervals, on {len(shown.mentions):,} of the {len(every.mentions):,} mentions that "
        "have one right answer. The scorer counts all but its 372 characters as one."
    )
    if part == "character":
        show_character(shown)
    elif part == "test" and len(shown.systems) > 1:
        show_test(shown, system)
    else:
        show_table(show_matrices(shown, system))
    download("Save the scores", "entityscope-scores.csv", lambda: to_csv(scores))


main()
