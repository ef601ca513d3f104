"""What do the models make of your own dialogue?"""

import pandas as pd
import streamlit as st

from entityscope.app.hosts.streamlit.controls import models_for, pick_model
from entityscope.app.hosts.streamlit.heading import heading
from entityscope.app.hosts.streamlit.panels import downloads, sources
from entityscope.app.hosts.streamlit.panels.keeper import show_kept_work
from entityscope.app.hosts.streamlit.panels.labelling import pick_batch, show_labeller
from entityscope.app.hosts.streamlit.panels.scene import offer_page, runs_on, show_answers
from entityscope.app.pages.blocks import Cursor
from entityscope.app.payloads.look import plain, short_name
from entityscope.app.state.shared import library
from entityscope.app.state.shared.library import FINDER
from entityscope.app.state.visitor import address
from entityscope.app.state.visitor.workbench import Workbench, workbench
from entityscope.engine.analysis.edits import changed_predictions, unknown_speakers, unknown_words
from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.analysis.scores.comparison import MEASURES
from entityscope.engine.analysis.scores.scoring import has_leads, score_traces
from entityscope.engine.dialogue.editing import add_mention, set_answer
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.models.model import Model

VIEWS = {"try": "Try the models", "label": "Label"}


def changes(bench: Workbench) -> dict[str, dict[int, str]]:
    """For each model, the answers that it gave before the last edit, where it now gives others."""
    scene, before = bench.scene, bench.work.before
    if before is None:
        return {}
    models = {name: model for name, model in models_for(scene).items() if model.accepts(before)}
    found = {name: changed_predictions(library.trace(name, before), library.trace(name, scene)) for name in models}
    counts = ", ".join(f"{plain(models[name].label)} **{len(flips)}**" for name, flips in found.items())
    st.markdown(
        f"Predictions changed by your last edit: {counts}. Those of the chosen model are boxed, as before → after."
    )
    return found


def inspect(bench: Workbench, model: Model, marking: bool) -> None:
    scene = bench.scene
    answered = {name for each, trace in runs_on(scene) if each.open_cast for name in trace.predictions}
    flips = changes(bench).get(model.name, {})
    edit = {
        "marking": marking,
        "unknownWords": unknown_words(model, scene),
        "unknownSpeakers": unknown_speakers(model, scene),
        "was": {index: short_name(name, scene.cast) for index, name in flips.items()},
        "choices": list(dict.fromkeys([*scene.speakers, *sorted(scene.people | answered), *scene.cast.names])),
    }
    match show_answers(scene, model, Cursor(scene.id), edit=edit):
        case "toggle", int(token) if 0 <= token < len(scene.tokens):
            bench.toggle(token)
            st.rerun()
        case "phrase", [int(first), int(last)] if 0 <= first <= last < len(scene.tokens):
            bench.change("your change of mentions", add_mention(scene, Mention(first, last + 1)))
            st.rerun()
        case "answer", [int(index), str(name)] if 0 <= index < len(scene.mentions):
            bench.change("your answer", set_answer(scene, index, name.strip()))
            st.rerun()
    sentences = ["The paper's three models know only the 401 Friends characters, so they cannot answer for this cast."]
    if scene.cast.names:
        sentences = [
            "The paper's three models know only the 401 Friends characters. Any other speaker is Unknown to them."
        ]
    if edit["unknownWords"] or edit["unknownSpeakers"]:
        sentences.append(f"A wavy line marks a word or speaker that {plain(model.label)} does not know.")
    st.caption(" ".join(sentences))


def show_scores(scene: Scene) -> None:
    given = sum(mention.answer is not None for mention in scene.mentions)
    rows = []
    for model, trace in runs_on(scene) if given else ():
        row = {"Model": model.label, f"Right, of your {given}": verdicts(trace).count(True)}
        if has_leads(scene):
            row |= dict(zip(MEASURES, vars(score_traces([trace])).values(), strict=False))
        rows.append(row)
    if rows:
        st.dataframe(pd.DataFrame(rows).round(1), hide_index=True)


def take_away(bench: Workbench, model: Model) -> None:
    scene = bench.scene
    with st.container(horizontal=True):
        if st.button("Open in Memory"):
            shown = model.name if model.has_memory else FINDER
            st.switch_page(st.session_state["pages"]["memory"], query_params={"scene": scene.id, "model": shown})
        if st.button("Place in Projections"):
            names = [FINDER, "entlib", "entnet"] if scene.cast.names else [FINDER]
            st.switch_page(
                st.session_state["pages"]["projections"], query_params={"own": "1", "models": "|".join(names)}
            )
        downloads.offer_work(bench)
        downloads.offer_predictions(bench, model)
        downloads.offer_answers(bench)
        offer_page(scene, model)


def try_models(bench: Workbench) -> None:
    sources.take_text(bench)
    sources.pick_format(bench)
    sources.pick_part(bench)
    sources.pick_cast(bench)
    sources.correct_speakers(bench)
    with st.container():
        sources.show_preview(bench)
    if not bench.scene.tokens:
        return
    with st.spinner("Loading the models"):
        models = models_for(bench.scene)
    bench.find_mentions()
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
        model = pick_model(models, FINDER)
        marking = st.toggle("Add or remove mentions")
    with st.container():
        if marking:
            st.caption("To mark several words as one mention, Shift-click the first and then the last.")
    inspect(bench, model, marking)
    show_scores(bench.scene)
    take_away(bench, model)


def label(bench: Workbench) -> None:
    sources.read_what_was_asked(bench)
    sources.pick_format(bench)
    batch = pick_batch(bench.scenes)
    sources.pick_cast(bench)
    with st.container():
        sources.show_refusal(bench)
        sources.show_notes(bench)
    with st.spinner("Loading the models"):
        models = models_for(min(bench.scenes, key=lambda scene: len(scene.cast.names)))
    with st.container(horizontal=True, vertical_alignment="center"):
        model = pick_model(models, FINDER)
        with st.container(horizontal=True, horizontal_alignment="right"):
            downloads.offer_work(bench)
            downloads.offer_answers(bench)
    show_labeller(bench, model, batch)


bench = workbench()
with st.container(horizontal=True, vertical_alignment="center"):
    heading("Playground", "What do the models make of your own dialogue?")
    view = address.choose_in_a_row("View", "view", VIEWS)
address.update(own=1 if bench.is_touched else None)
sources.take_file(bench)
with st.container():
    sources.offer_undo(bench)
with st.sidebar:
    show_kept_work()
if view == "label":
    label(bench)
else:
    try_models(bench)
