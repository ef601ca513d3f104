"""What do the models make of your own dialogue?"""

from dataclasses import asdict

import pandas as pd
import streamlit as st

from entityscope.app.components.mount import Link
from entityscope.app.controls import download, models_for, pick_model
from entityscope.app.formats import format_predictions
from entityscope.app.look import plain, short_name
from entityscope.app.panels.scene import offer_page, runs_on, show_answers
from entityscope.app.panels.sources import correct_speakers, pick_part, show_preview, take_file, take_text
from entityscope.app.state import library
from entityscope.app.state.workbench import Workbench, workbench
from entityscope.engine.analysis.comparison import MEASURES
from entityscope.engine.analysis.edits import changed_predictions, unknown_speakers, unknown_words
from entityscope.engine.analysis.mentions import mention_table, verdicts
from entityscope.engine.analysis.scoring import answers, score
from entityscope.engine.dialogue.editing import set_answer, toggle_mention
from entityscope.engine.dialogue.formats.semeval import to_conll
from entityscope.engine.dialogue.formats.work import to_work
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model


def changes(bench: Workbench) -> dict[str, dict[int, str]]:
    scene, before = bench.scene, bench.before
    if before is None:
        return {}
    names = [name for name in models_for(scene) if name in models_for(before)]
    found = {name: changed_predictions(library.trace(name, before), library.trace(name, scene)) for name in names}
    counts = ", ".join(f"{plain(models_for(scene)[name].label)} **{len(flips)}**" for name, flips in found.items())
    st.markdown(
        f"Predictions changed by your last edit: {counts}. Those of the chosen model are boxed, as before → after."
    )
    return found


def inspect(bench: Workbench, model: Model, marking: bool) -> None:
    scene = bench.scene
    named = {name for each, trace in runs_on(scene) if each.open_cast for name in trace.entities}
    edit = {
        "marking": marking,
        "unknownWords": unknown_words(model, scene),
        "unknownSpeakers": unknown_speakers(model, scene),
        "was": {index: short_name(name) for index, name in changes(bench).get(model.name, {}).items()},
        "choices": list(dict.fromkeys([*scene.speakers, *sorted(scene.people | named), *scene.cast.names])),
    }
    match show_answers(scene, model, Link(scene.id), edit=edit):
        case "toggle", int(token) if 0 <= token < len(scene.tokens):
            bench.change(toggle_mention(scene, token))
            st.rerun()
        case "answer", [int(index), str(name)] if 0 <= index < len(scene.mentions):
            bench.change(set_answer(scene, index, name.strip()))
            st.rerun()
    st.caption(
        "The paper's three models know only the 401 Friends characters"
        + (
            ", and take any other speaker for Unknown."
            if scene.cast.names
            else ", so they cannot answer for this cast."
        )
        + f" A wavy line marks a word or speaker that {plain(model.label)} does not know."
    )


def show_scores(scene: Scene) -> None:
    if given := sum(mention.answer is not None for mention in scene.mentions):
        rows = [
            {"Model": model.label, f"Right, of your {given}": verdicts(trace).count(True)}
            | (dict(zip(MEASURES, asdict(score(*answers([trace]))).values(), strict=True)) if scene.cast.names else {})
            for model, trace in runs_on(scene)
        ]
        st.dataframe(pd.DataFrame(rows).round(1), hide_index=True)


def take_away(bench: Workbench, model: Model) -> None:
    scene, scenes, trace = bench.scene, list(bench.scenes), library.trace(model.name, bench.scene)
    with st.container(horizontal=True):
        if st.button("Open in Memory"):
            st.switch_page("views/memory.py", query_params={"scene": scene.id, "model": "tracker"})
        if st.button("Place in Projections"):
            st.switch_page(
                "views/projections.py",
                query_params={"own": "1"} | ({} if scene.cast.names else {"models": "tracker"}),
            )
        download("Save your work", "entityscope-work.json", lambda: to_work(scenes))
        download("Export CoNLL", "entityscope.conll", lambda: to_conll(scenes))
        download(
            "Predictions as CSV",
            "entityscope-predictions.csv",
            lambda: format_predictions(mention_table([trace]), "csv"),
        )
        offer_page(scene, model)
    st.caption(
        "Your dialogue is gone when you close or reload this tab: save your work first. CoNLL can hold only the "
        "401 as answers."
    )


bench = workbench()
take_file(bench)
take_text(bench)
pick_part(bench)
correct_speakers(bench)
show_preview(bench)
if bench.scene.tokens:
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
        model = pick_model(models_for(bench.scene))
        marking = st.toggle("Add or remove mentions")
    inspect(bench, model, marking)
    show_scores(bench.scene)
    take_away(bench, model)
