"""How does each model arrange the mentions, and the characters?"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import Any

from entityscope.app.charts.scatter import MOST_HIGHLIGHTS
from entityscope.app.lesson.names import one_of, split_names
from entityscope.app.pages.blocks import (
    Block,
    Blocks,
    Choice,
    Component,
    Cursor,
    Go,
    NeedsEngine,
    Title,
    Words,
    caption,
    popover,
    row,
)
from entityscope.app.pages.parts.own_corpus import missing_splits, open_on_own_corpus
from entityscope.app.pages.parts.projection import Looks, layers_of, projections
from entityscope.app.pages.parts.settings import models_set, place_set
from entityscope.app.pages.table import View
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.layers import beside_data, layers_data
from entityscope.app.payloads.look import SPLIT_NAMES
from entityscope.app.state.shared import library
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.shared.corpus import visible
from entityscope.app.state.visitor import workbench
from entityscope.engine.analysis.geometry.layers import stored_layers
from entityscope.engine.analysis.geometry.projections import LAYERS, METHODS, FitSettings
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.search import lasting_names, sample
from entityscope.engine.mentions.words import MENTION_TYPES
from entityscope.engine.models.language.shipped import GPT2
from entityscope.engine.studies.language import record

TABS = {"models": "Model by model", "layers": "Reader, layer by layer", GPT2: "GPT-2, layer by layer"}
COLOURS = {"character": "By character", "type": "By mention type"}
MOST_MENTIONS = 2_000
"""Of a researcher's corpus, in one picture. A fit's time and memory grow with their square."""
MOST_MODELS = 4
STANDARD = "standard"
ABOUT_MENTIONS = (
    "A point is a mention, coloured by its right answer or its type. The BiLSTM has no query layer. Tracker's query "
    "asks for a part in the scene, such as the speaker, and not for a character: its mentions group by type."
)
ABOUT_GPT2 = (
    "GPT-2 was never trained on who is meant, and sees only the words before a mention. Beside it is Reader's encoder "
    "at the same share of its depth. A state may hold the person in a way that nearness does not show."
)


def draw(visit: Visit) -> Blocks:
    open_on_own_corpus(visit)
    tab = visit.buttons("view", "View", TABS, clears=("depth",))
    source = _pick_source(visit) if tab.value == "models" else None
    yield row(Title("Projections", "Does a model put mentions of one person together?"), tab, source)
    if tab.value == "layers":
        yield _layers(visit)
        yield caption(_about_layers(stored_layers()["command"]))
    elif tab.value == GPT2:
        yield _layers(visit, of=GPT2)
        yield caption(ABOUT_GPT2)
        yield caption(_about_layers(record.COMMAND))
    elif visit.is_live and (missing := missing_splits([visit.get("split")])):
        yield from missing
    else:
        is_own = source is not None and source.value != STANDARD
        yield from _compare_models(visit, visible().items[source.value] if source and is_own else None)


def _pick_source(visit: Visit) -> Choice | None:
    """Between a researcher's corpus, if there is one, and the show."""
    if not visit.is_live or not visible().own_splits:
        return None
    sources = {split: SPLIT_NAMES[split] for split in visible().own_splits} | {STANDARD: "The show"}
    return visit.buttons("split", "Scenes", sources, STANDARD, clears=("models", "find", "character", "point", "lasso"))


def _compare_models(visit: Visit, corpus: Sequence[Scene] | None) -> Blocks:
    scenes = sample(corpus, MOST_MENTIONS) if corpus else None
    offered = {name: layers_of(name, scenes) for name in library.models().items}
    labels = {name: library.model(name).label for name, layers in offered.items() if layers}
    usual = list(labels)[-2:] if scenes else ["entlib", "entnet", "tracker"]
    models = visit.several(
        "models", "Models", labels, usual, MOST_MODELS, shows_label=False, placeholder="Choose models"
    )
    method = visit.buttons("method", "Method", METHODS, "tsne" if scenes else None)
    layer = visit.buttons("layer", "Layer", LAYERS | {"both": "Hidden and query"}, "hidden" if scenes else None)
    colour = visit.buttons("colour", "Colour", COLOURS)
    looks, more = Looks(FitSettings(method.value), colour.value, scenes=scenes), list[Block]()
    if visit.is_live:
        looks, more = _pick_looks(visit, looks, layer.value != "entities")
    yield row(row(models, name="wide-models"), *more)
    yield row(method, layer, colour)

    layers = ("hidden", "query") if layer.value == "both" else (layer.value,)
    panels = [(name, each) for name in models.value for each in layers if each in offered[name]]
    if not panels:
        yield Words("Choose a model that has this layer. The BiLSTM has no query layer.", "info")
        return
    if corpus and scenes:
        yield _about_sample(corpus, scenes)
    yield from projections(visit, panels, looks)
    if layer.value != "entities":
        yield caption(ABOUT_MENTIONS)
    if not visit.is_live:
        yield NeedsEngine("Filtering the points, or fitting them again,", parts=("find", "character", "type", "seed"))


def _pick_looks(visit: Visit, looks: Looks, of_mentions: bool) -> tuple[Looks, list[Block]]:
    cast = library.corpus().cast
    of_the_show = sorted(cast.names, key=lambda name: -cast.counts[cast.ids[name]])
    people = {name: name for name in (lasting_names(looks.scenes) if looks.scenes else of_the_show)}
    found = visit.several("find", "Find characters", people, most=MOST_HIGHLIGHTS, placeholder="Search")
    only = [visit.several("character", "Only these characters", people, placeholder="All")]
    ours = placing = own = None
    if of_mentions:
        kinds = {kind: kind for kind in MENTION_TYPES}
        only.append(visit.several("type", "Only these mention types", kinds, placeholder="All"))
        ours = None if looks.scenes else visit.switch("ours", "Only our own scenes")
        if own := workbench.own_scene():
            placing = visit.switch("own", "Place my dialogue", help="Each star sits among its nearest mentions.")
    neighbours = visit.count("neighbours", "Neighbours (perplexity)", FitSettings.neighbours, 2, 100, step=5)
    seed = visit.count("seed", "Seed", FitSettings.seed, 0, 999)
    fit = visit.switch("fit", "Fit only the points shown")
    method = looks.settings.method
    chosen = replace(
        looks,
        settings=FitSettings(method) if method == "pca" else FitSettings(method, neighbours.value, seed.value),
        highlighted=found.value,
        only={control.name: control.value for control in only},
        only_ours=bool(ours and ours.value),
        fit_only_those=fit.value,
        own=own if placing and placing.value else None,
    )
    return chosen, [popover("Points", found, *only, ours, placing), popover("Fit again", neighbours, seed, fit)]


def _about_sample(corpus: Sequence[Scene], drawn: Sequence[Scene]) -> Words | None:
    whole, part = (sum(len(scene.mentions) for scene in scenes) for scenes in (corpus, drawn))
    sentence = f"These are {part:,} of its {whole:,} mentions, from {len(drawn):,} scenes drawn at random."
    return caption(sentence) if part < whole else None


def _layers(visit: Visit, start: int = 0, of: str = "reader") -> Component:
    """Reader's encoder or GPT-2, a layer at a time. The pictures are shipped, so no model is loaded."""
    withheld = visit.publication.withheld if visit.publication else frozenset()
    payload = shared(("layers", of, withheld), 1_000_000, lambda: _layers_without(withheld, of))
    dots = visit.choice("dots", "Colour", {"person": "by person", "word": "by word"})
    on = {"dots": dots.on_change, "open": Go({"model": "reader"}, page="scenes")}
    cursor = Cursor(f"layers of {of}", start, "depth", within=("view",))
    return Component("layers", payload | {"by": dots.value, "height": visit.height}, cursor, on)


def _layers_without(withheld: frozenset[str], of: str) -> dict[str, Any]:
    """A point is coloured by its right answer."""
    reader, cast = stored_layers(), library.corpus().cast
    payload = beside_data(record.stored(record.LAYERS_FILE), reader, cast) if of == GPT2 else layers_data(reader, cast)
    is_shown = [mention.rpartition("-")[0] not in withheld for mention in payload["points"]["id"]]

    def shown(values: Sequence[object]) -> list[object]:
        return list(compress(values, is_shown))

    stages = [
        stage | {"steps": [step | {"x": shown(step["x"]), "y": shown(step["y"])} for step in stage["steps"]]}
        for stage in payload["stages"]
    ]
    return payload | {"points": {name: shown(values) for name, values in payload["points"].items()}, "stages": stages}


def _about_layers(command: str) -> str:
    stored = stored_layers()
    return (
        f"The {len(stored['points']['id'])} mentions are from our own scenes, with model-labelled answers. Each "
        "picture is a t-SNE of one layer's states, begun from the picture before it. The shares are measured on "
        f"the states themselves, by cosine. `{command}` makes them again."
    )


def _layers_view(visit: Visit) -> Blocks:
    last = len(stored_layers()["stages"]["after"]) - 1
    yield _layers(visit, place_set(visit, "layer", last) or 0)


def _projections_view(visit: Visit) -> Blocks:
    panels = [
        (model.name, one_of(f"layer of {model.label}", layer, layers_of(model.name)))
        for model in models_set(visit)
        for layer in split_names("layer", visit.get("layer") or "query")
    ]
    yield from projections(visit, panels, Looks(FitSettings(one_of("method", visit.get("method") or "tsne", METHODS))))


VIEWS = {
    "layers": View(_layers_view, ("layer",)),
    "projections": View(_projections_view, ("model", "layer", "method")),
}
