"""Choosing a scene: the list above the page, and the filters that narrow it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from textwrap import shorten

from entityscope.app.pages.blocks import Block, Button, Choice, Control, Go, Group, column, popover, row
from entityscope.app.pages.parts.whole import in_scenes
from entityscope.app.pages.table import IN_A_SCENE
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import ABOUT, SPLIT_NAMES, short_name
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.shared.corpus import OWN_SPLITS, SERVED, UPLOADED, Corpus, visible
from entityscope.app.state.visitor import workbench
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.search import find_scenes, find_tokens, opening_scene, people_in, season_of

FIRST_LINE = 70
"""Characters of it in the list."""
FILTERS = ("words", "partly", "character", "split", "season", "episode")
_ABOUT = ABOUT | {
    "train": f"**{ABOUT['train']}**",
    "file": "Your own dialogue, which only you can see.",
    UPLOADED: "From the corpus that you uploaded, which only you can see.",
}


def about(visit: Visit, scene: Scene) -> str:
    """Where it came from, marked up."""
    if scene.split in in_scenes.SPLITS:
        return in_scenes.about(scene)
    is_added = scene.split == SERVED and not visit.is_live
    return "Added by whoever published this site." if is_added else _ABOUT[scene.split]


def title(scene: Scene) -> str:
    if scene.split in OWN_SPLITS:
        place = f"{scene.episode[-80:]}, {'part' if scene.chained else 'scene'} {scene.number}"
        named = "" if scene.title in ("", scene.episode) else f" ({scene.title[:80]})"
        return f"{SPLIT_NAMES[scene.split]}: {place}{named}"
    if scene.split in ("ours", "anyone", "file"):
        return f"{SPLIT_NAMES[scene.split]}: {scene.title[:80] or f'scene {scene.number}'}"
    return f"{SPLIT_NAMES[scene.split]}: {scene.episode.upper()}, scene {scene.number}"


def entry(scene: Scene) -> str:
    """The title, and the first line that is spoken."""
    turn = next((turn for turn in scene.turns if turn.tokens), None)
    if turn is None:
        return f"{title(scene)} (empty)"
    speakers = ", ".join(short_name(name, scene.cast) for name in turn.speakers)
    line = shorten("".join(turn.shown), FIRST_LINE, placeholder=" …")
    return f"{title(scene)} · {speakers}: “{line}”" if speakers else f"{title(scene)} · “{line}”"


def to_scene(scene_id: str, **more: object) -> Go:
    return Go({"scene": scene_id} | dict.fromkeys(IN_A_SCENE) | more)


def to_mention(mention_id: str, **more: str) -> Go:
    return Go({"scene": mention_id.rpartition("-")[0], "mention": mention_id} | more, page="scenes")


def found_tokens(visit: Visit, scene: Scene) -> list[int]:
    """Those that the search matches."""
    return find_tokens(scene, visit.get("words"), whole=visit.get("partly") != "1")


def pick_scene(visit: Visit) -> tuple[Scene, Group]:
    if visit.publication is not None:
        published = visit.publication.scenes
        entries = shared(("entries", *(scene.key for scene in published)), 0, lambda: _entries(published))
        usual = published[0] if published[0].split == SERVED else _opening(published)
        listing = _listing(visit, entries, usual.id)
        chosen = next(scene for scene in published if scene.id == listing.value)
        return visit.admit(chosen), _with_neighbours(listing)

    if text := in_scenes.text_asked_for(visit):
        listing = _listing(visit, in_scenes.entries(text), text[0].id)
        scene = in_scenes.with_mentions(text, listing.value)
        picker = row(_with_neighbours(listing), *in_scenes.ways_out(scene))
        return scene, column([picker, in_scenes.uncorrected(visit, scene)])

    corpus, own = visible(), workbench.own_scene()
    scenes = ({own.id: own} if own else {}) | corpus.scenes
    entries = shared(("entries", corpus.key), 200_000, lambda: _entries(list(corpus.scenes.values())))
    entries = (_entries([own]) if own else {}) | entries
    filters = _filters(visit, corpus, scenes)
    asked = {control.name: control.value for control in filters if control.value}
    found = _found(scenes, asked)
    is_narrowed = bool(asked.keys() - {"partly"})

    if not visit.get("scene") and visit.get("mention"):
        visit.record(scene=visit.get("mention").rpartition("-")[0])
    first_splits = corpus.own_splits[:1] or list(corpus.items)
    usual_id = found[0] if is_narrowed and found else _opening(_scenes_in(corpus, first_splits)).id
    listing = _listing(visit, entries, usual_id)
    order = found if listing.value in found else [listing.value, *found]
    listing = replace(listing, options={scene_id: entries[scene_id] for scene_id in order})

    tally = f"{len(found)} of {len(scenes)} scenes" if found else "No scene matches"
    show_all = Button(f"{tally}: show all", Go(dict.fromkeys(FILTERS)), is_primary=True)
    narrowing = [_moving_to_a_match(control, scenes, asked, listing.value) for control in filters]
    picker = row(
        _with_neighbours(listing),
        popover("Find a scene", *narrowing, in_scenes.ALL_SEASONS),
        show_all if is_narrowed else None,
    )
    return scenes[listing.value], picker


def _entries(scenes: Sequence[Scene]) -> dict[str, str]:
    return {scene.id: entry(scene) for scene in scenes}


def _scenes_in(corpus: Corpus, splits: Sequence[str]) -> list[Scene]:
    return [scene for split in splits for scene in corpus.items[split]]


def _opening(scenes: Sequence[Scene]) -> Scene:
    return shared(("opening", *(scene.key for scene in scenes)), 0, lambda: opening_scene(scenes))


def _listing(visit: Visit, entries: Mapping[str, str], usual: str) -> Choice:
    return visit.choice("scene", "Scene", entries, usual, clears=IN_A_SCENE, is_recorded=True, shows_label=False)


def _with_neighbours(listing: Choice) -> Group:
    order = list(listing.options)
    place = order.index(listing.value)
    buttons: list[Block] = [
        Button(label, to_scene(order[other % len(order)]) if len(order) > 1 else None)
        for label, other in (("Previous", place - 1), ("Next", place + 1))
    ]
    return row(listing, *buttons, name="wide-scenes")


def _filters(visit: Visit, corpus: Corpus, scenes: Mapping[str, Scene]) -> list[Control]:
    people = shared(("people", corpus.key), 0, lambda: people_in(list(corpus.scenes.values())))
    filters: list[Control] = [
        visit.text("words", "Words", 200, placeholder="Search the dialogue"),
        visit.switch("partly", "Match parts of words too"),
        visit.filter("character", "Character who speaks or is mentioned", {name: name for name in people}),
        visit.filter("split", "Split", {name: SPLIT_NAMES[name] for name in corpus.items}),
    ]
    episodes = sorted(filter(re.compile(r"s\d+e\d+").fullmatch, {scene.episode for scene in scenes.values()}))
    if episodes:
        seasons = {season_of(name): season_of(name) for name in episodes}
        season = visit.filter("season", "Season", seasons, clears=("episode",))
        in_season = {name: name.upper() for name in episodes if season.value in ("", season_of(name))}
        filters += [season, visit.filter("episode", "Episode", in_season)]
    return filters


def _found(scenes: Mapping[str, Scene], asked: Mapping[str, object]) -> list[str]:
    named = {name: str(asked[name]) for name in ("split", "season", "episode", "character") if asked.get(name)}
    words = str(asked.get("words") or "")
    return [
        scene.id for scene in find_scenes(list(scenes.values()), **named, text=words, whole=not asked.get("partly"))
    ]


def _moving_to_a_match(control: Control, scenes: Mapping[str, Scene], asked: Mapping[str, object], now: str) -> Control:
    """A change of filter that leaves out the scene on view opens the first that it lets through."""

    def narrow(change: Go, value: object) -> Go:
        changes = change.given(value).parts
        found = _found(scenes, {**asked, **changes})
        return to_scene(found[0], **changes) if found and now not in found else Go(changes)

    assert isinstance(control.on_change, Go)
    return replace(control, on_change=partial(narrow, control.on_change))
