"""What do the models make of your own dialogue?"""

from collections.abc import Sequence
from functools import partial

import pandas as pd
import streamlit as st

from entityscope.app.components.mount import Link
from entityscope.app.controls import download, models_for, pick_model
from entityscope.app.formats import format_predictions
from entityscope.app.heading import heading
from entityscope.app.look import plain, short_name
from entityscope.app.panels import sources
from entityscope.app.panels.scene import offer_page, runs_on, show_answers
from entityscope.app.state import library
from entityscope.app.state.workbench import FINDER, Workbench, with_mentions, workbench
from entityscope.engine.analysis.comparison import MEASURES
from entityscope.engine.analysis.edits import changed_predictions, unknown_speakers, unknown_words
from entityscope.engine.analysis.mentions import mention_table, verdicts
from entityscope.engine.analysis.scoring import has_leads, score_traces
from entityscope.engine.dialogue.editing import add_mention, set_answer
from entityscope.engine.dialogue.formats.semeval import to_conll
from entityscope.engine.dialogue.formats.work import to_work
from entityscope.engine.dialogue.formats.writing import write_chains
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.models.model import Model

CHAIN_EXPORTS = {
    "conll2012": ("CoNLL-2012", "entityscope.conll"),
    "corefud": ("CoNLL-U", "entityscope.conllu"),
    "jsonlines": ("jsonlines", "entityscope.jsonlines"),
}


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
    match show_answers(scene, model, Link(scene.id), edit=edit):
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


def predictions_csv(scenes: Sequence[Scene], model: Model) -> str:
    traces = model.run_all(with_mentions(scene) for scene in scenes if model.accepts(scene))
    return format_predictions(mention_table(list(traces)), "csv")


def exported(scenes: Sequence[Scene], output_format: str | None) -> str:
    marked = list(map(with_mentions, scenes))
    return write_chains(marked, output_format) if output_format else to_conll(marked)


def take_away(bench: Workbench, model: Model) -> None:
    scene, scenes = bench.scene, bench.scenes
    with st.container(horizontal=True):
        if st.button("Open in Memory"):
            shown = model.name if model.has_memory else FINDER
            st.switch_page("views/memory.py", query_params={"scene": scene.id, "model": shown})
        if st.button("Place in Projections"):
            names = [FINDER, "entlib", "entnet"] if scene.cast.names else [FINDER]
            st.switch_page("views/projections.py", query_params={"own": "1", "models": "|".join(names)})
        download("Save your work", "entityscope-work.json", partial(to_work, scenes))
        download("Predictions as CSV", "entityscope-predictions.csv", partial(predictions_csv, scenes, model))
        with st.popover("Export your answers"):
            st.caption("These formats keep which mentions go together, but not the names that you gave them.")
            with st.container(horizontal=True):
                for output_format, (label, file_name) in CHAIN_EXPORTS.items():
                    download(label, file_name, partial(exported, scenes, output_format))
            if scene.cast.names:
                st.caption("SemEval's format keeps the answers that are among its 401 characters.")
                download("SemEval CoNLL", "entityscope-semeval.conll", partial(exported, scenes, None))
        offer_page(scene, model)
    st.caption("Your dialogue is gone when you close or reload this tab: save your work first.")


heading("Playground", "What do the models make of your own dialogue?")
bench = workbench()
sources.take_file(bench)
with st.container():
    sources.offer_undo(bench)
sources.take_text(bench)
sources.pick_format(bench)
sources.pick_part(bench)
sources.correct_speakers(bench)
with st.container():
    sources.show_preview(bench)
if bench.scene.tokens:
    with st.spinner("Finding the mentions"):
        bench.find_mentions()
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
        model = pick_model(models_for(bench.scene), FINDER)
        marking = st.toggle("Add or remove mentions")
    with st.container():
        if marking:
            st.caption("To mark several words as one mention, Shift-click the first and then the last.")
    inspect(bench, model, marking)
    show_scores(bench.scene)
    take_away(bench, model)
