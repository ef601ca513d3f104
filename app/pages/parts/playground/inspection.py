"""The models' answers for the open scene, where the user can mark mentions and give the right answers."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from entityscope.app.pages.blocks import Blocks, Button, Cursor, Go, Handler, Table, Words, caption, column, row
from entityscope.app.pages.parts.playground import downloads
from entityscope.app.pages.parts.scene import answers, models_for, offline_download, runs_on
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain, short_name
from entityscope.app.state.shared import library
from entityscope.app.state.shared.library import FINDER
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.analysis.edits import changed_predictions, unknown_speakers, unknown_words
from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.analysis.scores.comparison import MEASURES
from entityscope.engine.analysis.scores.scoring import has_leads, score_traces
from entityscope.engine.dialogue.editing import add_mention, set_answer
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.models.model import Model

MARKING = "To mark several words as one mention, Shift-click the first and then the last."


def inspection(visit: Visit, bench: Workbench, model: Model, is_marking: bool) -> Blocks:
    scene = bench.scene
    answered = {name for each, trace in runs_on(scene) if each.open_cast for name in trace.predictions}
    changes = _changes(scene, bench.work.before)
    edit = {
        "marking": is_marking,
        "unknownWords": unknown_words(model, scene),
        "unknownSpeakers": unknown_speakers(model, scene),
        "was": {index: short_name(name, scene.cast) for index, name in changes.get(model.name, {}).items()},
        "choices": list(dict.fromkeys([*scene.speakers, *sorted(scene.people | answered), *scene.cast.names])),
    }
    yield column([caption(MARKING) if is_marking else None, _tell_changes(changes)])
    yield answers(scene, model, Cursor(scene.id), _handlers(bench), edit=edit)
    yield _tell_unknown(scene, model, bool(edit["unknownWords"] or edit["unknownSpeakers"]))
    yield _scores(scene)
    yield from _take_away(visit, bench, model)


def _changes(scene: Scene, before: Scene | None) -> dict[str, dict[int, str]]:
    """For each model, the answers that it gave before the last edit, where it now gives others."""
    if before is None:
        return {}
    names = [name for name, model in models_for(scene).items() if model.accepts(before)]
    return {name: changed_predictions(library.trace(name, before), library.trace(name, scene)) for name in names}


def _tell_changes(changes: Mapping[str, Mapping[int, str]]) -> Words | None:
    if not changes:
        return None
    counts = ", ".join(f"{plain(library.model(name).label)} **{len(flips)}**" for name, flips in changes.items())
    return Words(
        f"Predictions changed by your last edit: {counts}. Those of the chosen model are boxed, as before → after."
    )


def _handlers(bench: Workbench) -> dict[str, Handler]:
    """An event that does not fit the scene as it is now is left."""

    def toggle(token: Any) -> None:
        if token in range(len(bench.scene.tokens)):
            bench.toggle(token)

    def mark_phrase(ends: Any) -> None:
        match ends:
            case [int(first), int(last)] if 0 <= first <= last < len(bench.scene.tokens):
                bench.change("your change of mentions", add_mention(bench.scene, Mention(first, last + 1)))

    def answer(given: Any) -> None:
        match given:
            case [int(index), str(name)] if 0 <= index < len(bench.scene.mentions):
                bench.change("your answer", set_answer(bench.scene, index, name.strip()))

    return {"toggle": toggle, "phrase": mark_phrase, "answer": answer}


def _tell_unknown(scene: Scene, model: Model, has_unknown: bool) -> Words:
    rest = ". Any other speaker is Unknown to them." if scene.cast.names else ", so they cannot answer for this cast."
    sentences = [f"The paper's three models know only the 401 Friends characters{rest}"]
    if has_unknown:
        sentences.append(f"A wavy line marks a word or speaker that {plain(model.label)} does not know.")
    return caption(" ".join(sentences))


def _scores(scene: Scene) -> Table | None:
    given = sum(mention.answer is not None for mention in scene.mentions)
    if not given:
        return None
    rows = []
    for model, trace in runs_on(scene):
        figures = {"Model": model.label, f"Right, of your {given}": verdicts(trace).count(True)}
        if has_leads(scene):
            figures |= dict(zip(MEASURES, vars(score_traces([trace])).values(), strict=False))
        rows.append(figures)
    return Table(pd.DataFrame(rows).round(1), look="whole")


def _take_away(visit: Visit, bench: Workbench, model: Model) -> Blocks:
    scene = bench.scene
    remembering = model.name if model.has_memory else FINDER
    projected = [FINDER, "entlib", "entnet"] if scene.cast.names else [FINDER]
    yield row(
        Button("Open in Memory", Go({"scene": scene.id, "model": remembering}, page="memory")),
        Button("Place in Projections", Go({"own": 1, "models": "|".join(projected)}, page="projections")),
        downloads.work(bench),
        downloads.predictions(bench, model),
        downloads.answers(bench),
        offline_download(visit, scene, model),
    )
