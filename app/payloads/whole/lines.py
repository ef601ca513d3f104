"""The lines behind a count, and the memory as it stood."""

from collections.abc import Iterable, Sequence
from typing import Any

import pandas as pd

from entityscope.app.payloads.whole.people import looks
from entityscope.engine.analysis.people.answers import NOBODY
from entityscope.engine.analysis.people.counts import Selection, events
from entityscope.engine.analysis.people.whole import Parts, Whole
from entityscope.engine.dialogue.scene import Scene

PAGE = 20
"""Lines at a time."""
Json = dict[str, Any]
Piece = str | list[Any]
"""Plain words, or a mention: its words, its first token in the text, its person and its form."""


def lines_data(whole: Whole, parts: Parts, selection: Selection, skip: int) -> Json:
    """One page of those that are selected."""
    rows = selection.among(events(whole.ledger, parts))
    starts = rows["line"].drop_duplicates().sort_values()
    skip = skip if skip < len(starts) else 0
    shown = rows[rows["line"].isin(starts.iloc[skip : skip + PAGE])]
    return _lines(whole, shown) | {"total": len(starts), "skip": skip}


def all_lines_data(whole: Whole, parts: Parts) -> Json:
    """For a browser with no engine behind it, which then selects among them."""
    return _lines(whole, events(whole.ledger, parts))


def _lines(whole: Whole, chosen: pd.DataFrame) -> Json:
    if whole.scene is None:
        return {"rows": None, "page": PAGE}
    ledger = whole.ledger
    reasons: dict[int, list[list[Any]]] = {}
    for line, *event in (
        chosen[["line", "how", "person", "speaker", "form", "name", "part", "start"]].to_numpy().tolist()
    ):
        reasons.setdefault(line, []).append(event)
    mentions = ledger.spoken[ledger.spoken["line"].isin(reasons)]
    marks: dict[int, list[list[Any]]] = {}
    for line, *mark in mentions[["line", "start", "end", "person", "form"]].to_numpy().tolist():
        marks.setdefault(line, []).append(mark)
    rows: dict[int, Json] = {}
    lines = ledger.lines.loc[ledger.lines["start"].isin(reasons), ["scene", "start", "end", "speaker"]]
    for place, start, end, speaker in lines.to_numpy().tolist():
        first = int(ledger.starts[place])
        words = pieces(whole.scene(place), first, range(start, end), marks.get(start, ()))
        where = {"scene": ledger.scenes[place], "token": start - first, "place": whole.places[place]}
        row = rows.setdefault(start, where | {"speakers": [], "pieces": words, "events": reasons[start]})
        row["speakers"] += [speaker] * (speaker != NOBODY)
    people = {*mentions["person"], *lines["speaker"]} - {NOBODY}
    return {"rows": list(rows.values()), "page": PAGE, "people": looks_by_name(whole, people)}


def looks_by_name(whole: Whole, people: Iterable[str]) -> dict[str, Json]:
    return {look["name"]: look for look in looks(whole, sorted(people))}


def pieces(scene: Scene, first: int, span: range, marks: Iterable[Sequence[Any]]) -> list[Piece]:
    """`first` is the scene's first token in the text. Of a mention that holds another, the rest is marked."""
    opens_turn = set(scene.turn_starts)
    shown = scene.shown

    def written(start: int, end: int) -> str:
        tokens = range(start - first, end - first)
        return "".join(f" {shown[token].lstrip()}" if token in opens_turn else shown[token] for token in tokens)

    made: list[Piece] = []
    done = span.start
    for start, end, *about in sorted(marks, key=lambda mark: mark[1]):
        if done < end <= span.stop:
            words = written(max(start, done), end)
            made += [written(done, start) + " " * words.startswith(" "), [words.strip(), start, *about]]
            done = end
    return [piece for piece in (*made, written(done, span.stop)) if piece]


def slots_at(whole: Whole, place: int) -> list[Json]:
    """At the end of a scene: what the slots of its people who matter are made of."""
    memory = whole.ledger.memory
    held = memory[memory["scene"] == place]
    here = set(held["person"])
    return [
        look | {"words": in_words(whole, held[held["person"] == look["name"]])}
        for look in looks(whole, [person for person in whole.people if person in here])
    ]


def in_words(whole: Whole, held: pd.DataFrame) -> list[tuple[str, int]]:
    """Each with its share of the slot, in percent."""
    rows = held[["start", "end", "percent"]].to_numpy().tolist()
    return [(whole.words(start, end), percent) for start, end, percent in rows]


def memory_data(whole: Whole, column: int, person: str = NOBODY) -> Json | None:
    """At the end of the last scene that a column of the timeline has the person in."""
    starts, ledger = (*whole.columns.starts, int(whole.ledger.starts[-1])), whole.ledger
    if whole.scene is None or column >= len(whole.columns.starts):
        return None
    first, last = ledger.scene_at(starts[column]), ledger.scene_at(max(starts[column + 1] - 1, starts[column]))
    held = ledger.memory[ledger.memory["scene"].between(first, last)]
    theirs = held[held["person"] == person]
    if held.empty:
        return None
    place = int((held if theirs.empty else theirs)["scene"].max())
    return {"place": whole.places[place], "scene": ledger.scenes[place], "slots": slots_at(whole, place)}
