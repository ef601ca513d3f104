"""Wipe somebody's slot in one chapter, and see what breaks in the later ones."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import altair as alt
import pandas as pd

from entityscope.app.pages.blocks import Blocks, Button, Chart, Component, Go, Words, caption, row
from entityscope.app.pages.parts.whole.browsing import NO_WORDS
from entityscope.app.pages.parts.whole.opening import Opened, read_on
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import SLOT_COLOURS, plain
from entityscope.app.state.shared import library, texts
from entityscope.engine.analysis.people.whole import place_name
from entityscope.engine.analysis.people.wiping import Change, changes
from entityscope.engine.dialogue.formats.parsed import number_of
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.models.intervention import Intervention

HOW = (
    "Reader reads the text twice, and the second time this person's slot is emptied as the scene begins. Their name "
    "still leads back to it. Your corrections play no part. A book takes a minute or two."
)
WHAT = "Wipe somebody's slot, and see which answers change in the later scenes."
NO_CHANGE = "Names and the words nearby were enough here. Try somebody else, or another scene."
MOST_LISTED, AROUND = 60, 14


def wipe(visit: Visit, opened: Opened, _names_only: bool) -> Blocks:
    text = opened.text
    if len(text) < 2 or opened.unfinished:
        yield Words(_why_not(opened), "info")
        return
    places = [place_name(scene, scene.number) if not opened.data else f"Scene {scene.number}" for scene in text]
    scenes = {str(place): places[place] for place in range(1, len(text))}
    people = {name: name for name in (opened.before_corrections or opened.whole).people}
    person = visit.choice("wipe", "Wipe the slot of", people, clears=("run",), width=240)
    at = visit.choice("at", "At the start of", scenes, str(max(len(text) // 3, 1)), clears=("run",), width=240)
    yield row(
        person, at, Button("Wipe it", None if visit.get("run") else Go({"run": 1}), is_primary=True), name="fields"
    )
    yield caption(HOW)
    if visit.get("run"):
        yield from _outcome(visit, text, places, person.value, int(at.value))


def _why_not(opened: Opened) -> str:
    if opened.unfinished:
        return f"{WHAT} It can be tried once Reader has read to the end."
    if opened.text:
        return f"{WHAT} This text has only one scene, so wipe a slot on the Memory page."
    if opened.data:
        return f"{WHAT} Reader reads the show an episode at a time, so choose a season above, and then an episode."
    return f"{WHAT} {NO_WORDS}"


def _outcome(visit: Visit, text: Sequence[Scene], places: Sequence[str], person: str, first: int) -> Blocks:
    model, cancel = library.model(library.FINDER), partial(visit.record, run=None)
    untouched = texts.progress_in(model, text)
    if len(untouched.answers) <= first:
        yield from read_on(untouched, "Reading up to the wipe", cancel)
        return
    if not any(person in earlier.people for earlier in untouched.answers[:first]):
        yield Words(
            plain(f"Reader has no slot for {person} before {places[first]}, so there is nothing to wipe."), "info"
        )
        return
    intervention = Intervention(wipe=(person, 0), scene=text[first].id)
    wiped = texts.progress_in(model, text[first:], intervention, untouched.bookmarks[first])
    found = list(map(changes, untouched.answers[first:], wiped.answers))
    if found:
        yield from _shown(text[first:], places[first:], person, found)
    if len(wiped.answers) > len(found):
        yield from read_on(untouched, "Reading on, untouched", cancel)
    elif len(found) < len(wiped.scenes):
        yield from read_on(wiped, "Reading on, after the wipe", cancel)


def _shown(scenes: Sequence[Scene], places: Sequence[str], person: str, found: Sequence[Sequence[Change]]) -> Blocks:
    counts = [len(of_scene) for of_scene in found]
    so_far = "" if len(found) == len(scenes) else f", as far as {places[len(found) - 1]}"
    later = f", {sum(counts[1:]):,} of them after {places[0]}" if sum(counts) else ""
    title = f"Wiping {person} changes {number_of(sum(counts), 'answer')}{later}{so_far}"
    if not sum(counts):
        yield Words(plain(f"{title}. {NO_CHANGE}"), "info")
        return
    table = pd.DataFrame({"place": places[: len(found)], "changes": counts})
    x, y = alt.X("place:N", sort=None, title=None), alt.Y("changes:Q", title="Answers that change")
    bars = alt.Chart(table, title=title, height=240).mark_bar(color=SLOT_COLOURS[0]).encode(x, y.axis(tickMinStep=1))
    yield Chart(bars, "wipe", "A bar counts the mentions and quotations that go to another person than they did.")
    listed = [(scenes[place], places[place], each) for place, of_scene in enumerate(found) for each in of_scene]
    if len(listed) > MOST_LISTED:
        yield caption(f"The {MOST_LISTED // 2} nearest to the wipe, and the {MOST_LISTED // 2} farthest from it.")
        listed = listed[: MOST_LISTED // 2] + listed[-MOST_LISTED // 2 :]
    yield Component("contents", {"entries": [_entry(*each) for each in listed]}, on={"go": Go()})


def _entry(scene: Scene, place: str, change: Change) -> dict[str, object]:
    end = min(change.end, change.start + AROUND)
    cuts = max(change.start - AROUND, 0), change.start, end, end + AROUND
    before, words, after = (scene.text(Mention(*pair)) for pair in pairwise(cuts))
    old, new = (person or "nobody in particular" for person in (change.before, change.after))
    return {
        "title": f"{'Said by' if change.is_line else 'Means'} {new}, and no longer {old}",
        "note": place,
        "words": [f"…{before} ", words, f" {after}…"],
        "to": {"view": "read", "scene": scene.id, "token": change.start},
    }
