"""Where does each model go wrong, and where do they differ?"""

from collections.abc import Iterable, Sequence
from functools import partial

from entityscope.app.export.tables import to_csv
from entityscope.app.pages.blocks import (
    Blocks,
    Button,
    Control,
    Download,
    Go,
    Group,
    Several,
    Title,
    Upload,
    Words,
    caption,
    popover,
    row,
)
from entityscope.app.pages.parts.comparison import CELLS, one_character, paired_test, scored, sorted_mentions
from entityscope.app.pages.parts.own_corpus import corpus_upload, missing_splits, open_on_own_corpus, upload_notes
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import SPLIT_NAMES, plain
from entityscope.app.state.shared import library
from entityscope.app.state.shared.corpus import OWN_SPLITS, visible
from entityscope.app.state.shared.systems import PROMPTED_NOTE, Systems, comparison
from entityscope.app.state.visitor.answer_files import add_upload, answer_files, remove_upload, uploads
from entityscope.engine.analysis.scores.comparison import AGREEMENTS, BANDS, Comparison
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.words import MENTION_TYPES, THIRD

NEEDS_ENGINE = True
TABS = {"mentions": "Mentions", "test": "Significance", "character": "One character"}
FILTERS = {
    "predicted": "Prediction",
    "gold": "Right answer",
    "speaker": "Speaker",
    "type": "Mention type",
    "band": "Mentions in training",
    "agree": "Agreement",
    "among": "Among",
}


def draw(visit: Visit) -> Blocks:
    yield Title("Errors", "Where does each model go wrong, and where do they differ?")
    open_on_own_corpus(visit)
    others, more_systems = _other_systems(visit)
    bringing = (more_systems, corpus_upload(visit, "errors"))
    if missing := missing_splits(visit.get("split").split("|")):
        yield row(*bringing)
        yield from missing
        return
    is_folded = not visible().own_splits
    splits, split_control = _pick_splits(visit, is_folded)
    every, left_out = comparison(splits, others, only_third=visit.get("type") == THIRD)
    if not every.systems:
        yield row(split_control, *bringing)
        raise InputError("no model can answer for all of these scenes")

    usual = "EntNet" if "EntNet" in every.systems else every.systems[-1]
    systems = {system: system for system in every.systems}
    clears = ("cell", "predicted", "against")
    system = visit.choice("system", "System", systems, usual, clears=clears, shows_label=False, width=240)
    tab = visit.buttons("part", "Part", TABS)
    shown, filters = _filtered(visit, every, system.value)
    choices = row(None if is_folded else split_control, system, tab, name="wide-system")
    yield row(choices, popover("Filters", split_control if is_folded else None, *filters), *bringing)
    yield upload_notes(splits)
    yield _filters_in_force(filters)
    if visit.get("variants") == "1" and others:
        yield caption(PROMPTED_NOTE)
    if shown.mentions.empty:
        yield Words("No mention passes these filters.", "info")
        return

    scores, table = scored(shown, every)
    yield from table
    yield from (caption(plain(line)) for line in [*left_out, *_of_another_cast(splits)])
    if tab.value == "character":
        yield from one_character(visit, shown)
    elif tab.value == "test" and len(shown.systems) > 1:
        yield from paired_test(visit, shown, system.value)
    else:
        yield from sorted_mentions(visit, shown, system.value)
    yield Download("Save the scores", "entityscope-scores.csv", lambda: to_csv(scores))


def _other_systems(visit: Visit) -> tuple[Systems, Group | None]:
    if "test" not in library.corpus().items:
        return {}, None
    variants = visit.switch("variants", "Our variants and twins")
    box = popover(
        "More systems",
        variants,
        Upload("Your SemEval answer file", _take_answers, help="One entity id a line, for the test set."),
        *(Button(f"Remove {label}", partial(_remove_answers, visit, label)) for label in uploads()),
        caption("These answer for the test split alone. For a checkpoint, start with `--compare DIR`."),
    )
    return answer_files(variants.value), box


def _take_answers(files: Sequence[tuple[str, bytes]]) -> Go:
    """`own=1` has a new session wait for what the browser keeps."""
    return Go({"system": add_upload(*files[0]), "own": 1, "split": None} | dict.fromkeys(CELLS))


def _remove_answers(visit: Visit, label: str) -> Go:
    remove_upload(label)
    return Go(dict.fromkeys(part for part in ("system", "against") if visit.get(part) == label))


def _pick_splits(visit: Visit, is_folded: bool) -> tuple[list[str], Several]:
    corpus = visible()
    splits = {split: SPLIT_NAMES[split] for split in corpus.items}
    of_the_show = [split for split, scenes in corpus.items.items() if split not in OWN_SPLITS and scenes[0].cast.names]
    control = visit.several(
        "split",
        "Splits",
        splits,
        of_the_show[:1],
        placeholder="All with the show's cast",
        shows_label=is_folded,
        width=None if is_folded else 240,
    )
    return control.value or of_the_show, control


def _filtered(visit: Visit, every: Comparison, system: str) -> tuple[Comparison, list[Control]]:
    controls: list[Control] = []

    def several(name: str, values: Iterable[str]) -> list[str]:
        control = visit.several(name, FILTERS[name], {value: value for value in values})
        controls.append(control)
        return control.value

    shown = every.matching(
        type=several("type", MENTION_TYPES),
        gold=several("gold", every.mentions["gold"].value_counts().index),
        speaker=several("speaker", every.mentions["speaker"].value_counts().index),
        band=several("band", BANDS) if every.has_bands else (),
    )
    if predicted := several("predicted", every.said(system).value_counts().index):
        shown = shown.where(shown.said(system).isin(predicted))
    agree = visit.filter("agree", FILTERS["agree"], {kind: kind.capitalize() for kind in AGREEMENTS})
    controls.append(agree)
    if agree.value:
        shown = shown.agreeing(agree.value, several("among", every.systems) or every.systems)
    return shown, controls


def _filters_in_force(filters: Sequence[Control]) -> Group | None:
    said = []
    for control in filters:
        if control.value:
            values = ", ".join(control.value) if isinstance(control, Several) else str(control.value)
            said.append(f"**{control.label}:** {plain(values)}")
    return row(Words(" · ".join(said)), Button("Clear the filters", Go(dict.fromkeys(FILTERS)))) if said else None


def _of_another_cast(splits: Sequence[str]) -> list[str]:
    scenes = [scene for split in splits for scene in visible().items[split]]
    absent = [model.label for model in library.models().items.values() if not all(map(model.accepts, scenes))]
    return [f"Left out, since they were trained on another cast: {', '.join(absent)}."] if absent else []
