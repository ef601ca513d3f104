"""Reading a whole text: its contents, a search of its words, and one scene with the answers."""

import re
from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten
from typing import Any

from entityscope.app.pages.blocks import Blocks, Button, Component, Go, NeedsEngine, Words, caption, row
from entityscope.app.pages.parts.whole import the_show
from entityscope.app.pages.parts.whole.opening import Opened
from entityscope.app.pages.parts.whole.views import handlers
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.payloads.whole.passage import passage_data
from entityscope.app.payloads.whole.people import looks
from entityscope.engine.analysis.people.answers import NOBODY
from entityscope.engine.analysis.people.shipped import episode_title
from entityscope.engine.dialogue.corpora import show
from entityscope.engine.dialogue.formats.parsed import number_of
from entityscope.engine.dialogue.scene import NARRATOR
from entityscope.engine.dialogue.search import pattern_for

RESULTS, AROUND = 40, 110
"""Results at a time, and the characters shown on each side of a match."""
MOST_SPEAKERS, MOST_LISTED = 6, 500
NO_WORDS = "The show's words are a download: press the button at the foot of the page, or run `entityscope fetch`."
IN_A_SCENE = dict.fromkeys(("token", "turn"))
Entry = dict[str, Any]
"""A title, a note, some words or people, and where it leads."""


def browse(visit: Visit, opened: Opened, _names_only: bool) -> Blocks:
    whole = opened.whole
    if whole.scene is None:
        yield Words(NO_WORDS, "info") if visit.is_live else NeedsEngine("Reading the show")
        return
    places = {scene: place for place, scene in enumerate(whole.ledger.scenes)}
    chosen = visit.pick("scene", "Scene", {"": "the contents"} | {scene: scene for scene in places}, "")
    if chosen:
        yield from _passage(visit, opened, places[chosen])
        return
    pattern = None
    if visit.is_live:
        box = visit.text("find", "Search", 200, placeholder=f"Search {whole.title}"[:70], shows_label=False)
        yield replace(box, on_change=Go({"skip": None}, into="find"))
        pattern = pattern_for(box.value)
    if pattern:
        yield from _results(visit, opened, pattern)
    else:
        yield from _listed(visit, _contents(opened), MOST_LISTED)


def _listed(visit: Visit, entries: Sequence[Entry], at_a_time: int, total: int | None = None) -> Blocks:
    """Given a `total`, the entries are those of the page that is asked for."""
    count = len(entries) if total is None else total
    skip = _skip(visit, count)
    yield Component("contents", {"entries": entries[skip:][:at_a_time] if total is None else entries}, on={"go": Go()})
    if count > at_a_time:
        yield row(
            Button("Earlier", Go({"skip": max(skip - at_a_time, 0) or None}) if skip else None),
            Button("Later", Go({"skip": skip + at_a_time}) if skip + at_a_time < count else None),
            caption(f"{skip + 1:,} to {min(skip + at_a_time, count):,} of {count:,}"),
        )


def _skip(visit: Visit, count: int) -> int:
    skip = visit.number("skip") or 0
    return skip if skip < count else 0


def _contents(opened: Opened) -> list[Entry]:
    if opened.data and not opened.text:
        episodes = [each for each in show.episodes(opened.data).values() if each.name.startswith(opened.within)]
        return [_episode(episode) for episode in episodes]
    return opened.cached("contents", lambda: [_scene(opened, place) for place in range(len(opened.whole.places))])


def _episode(episode: show.Episode) -> Entry:
    season, number = show.numbers_of(episode.name)
    note = f"{episode.aired.day} {episode.aired:%B %Y} · {len(episode.transcripts)} scenes"
    to = {"season": season, "episode": episode.name, "skip": None}
    return {"heading": f"Season {season}", "title": f"{number}. {episode.title}", "note": note, "to": to}


def _scene(opened: Opened, place: int) -> Entry:
    whole, scene, lines = opened.whole, opened.text[place], opened.whole.ledger.lines
    speakers = lines.loc[(lines["scene"] == place) & (lines["speaker"] != NOBODY), "speaker"].value_counts()
    people = looks(whole, [name for name in speakers.index if name in whole.people][:MOST_SPEAKERS])
    labelled = the_show.labels_of(scene) if opened.data else None
    opening = shorten(" ".join(turn.text for turn in scene.turns[:3]), AROUND, placeholder="…")
    note = labelled and ("Labelled, and trained on" if labelled.original.split == "train" else "Labelled")
    words = [scene.title if opened.data and scene.title else opening]
    return {"title": whole.places[place], "note": note, "words": words, "people": people, "to": {"scene": scene.id}}


def _results(visit: Visit, opened: Opened, pattern: re.Pattern[str]) -> Blocks:
    whole = opened.whole
    found = opened.cached(("search", pattern), lambda: whole.search(pattern), 2_000_000)
    scenes = len({place for place, *_ in found})
    yield caption(
        f"{number_of(len(found), 'line')} in {number_of(scenes, 'scene')}." if found else "No line has these words."
    )

    def entry(place: int, turn: int, speaker: str, text: str) -> Entry:
        start, end = next(pattern.finditer(text)).span()
        before, after = text[:start], text[end:]
        before = before if len(before) <= AROUND else "…" + before[-AROUND:].partition(" ")[2]
        after = after if len(after) <= AROUND else after[:AROUND].rpartition(" ")[0] + "…"
        words = [before, text[start:end], after]
        people = looks(whole, [speaker]) if speaker not in (NOBODY, NARRATOR) else []
        to = {"scene": whole.ledger.scenes[place], "turn": turn}
        return {"note": whole.places[place], "people": people, "words": words, "to": to}

    entries = [entry(*each) for each in found[_skip(visit, len(found)) :][:RESULTS]]
    yield from _listed(visit, entries, RESULTS, len(found))


def _passage(visit: Visit, opened: Opened, place: int) -> Blocks:
    whole, ids = opened.whole, opened.whole.ledger.scenes
    assert whole.scene is not None
    scene = visit.admit(whole.scene(place))
    labelled = the_show.labels_of(scene) if opened.data else None
    title = f"{episode_title(scene.episode, opened.data)}, scene {scene.number}" if opened.data else whole.places[place]
    steps = (("Previous", place - 1), ("Next", place + 1))
    yield row(
        Words(f"**{plain(title)}**"),
        *(Button(label, Go({"scene": ids[to]} | IN_A_SCENE) if to in range(len(ids)) else None) for label, to in steps),
        Button("Results" if visit.get("find") else "Contents", Go({"scene": None} | IN_A_SCENE)),
    )
    if opened.data:
        yield caption(the_show.standing(scene))
    turn = visit.number("turn")
    token = scene.turn_starts[turn] if turn is not None and turn < len(scene.turns) else visit.number("token")
    data = passage_data(whole, place, scene, labelled.mentions if labelled else ())
    more = {"setting": scene.title if opened.data else "", "token": token, "isLive": visit.is_live}
    yield Component("passage", data | more, on=handlers(opened))
