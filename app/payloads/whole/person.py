"""One person in a whole text."""

from typing import Any

import pandas as pd

from entityscope.app.payloads.whole.lines import in_words, looks_by_name
from entityscope.engine.analysis.people.counts import BACK, FACE, doings, name_counts, network_table, talk
from entityscope.engine.analysis.people.names import own_and_doubtful
from entityscope.engine.analysis.people.whole import Whole

MOST_NAMES, MOST_DOUBTFUL, MOST_OTHERS, MOST_WORDS = 8, 12, 8, 6


def person_data(whole: Whole, person: str, names_only: bool = False) -> dict[str, Any]:
    ledger = whole.ledger
    done = {doing: rows[rows["person"] == person] for doing, rows in doings(ledger, names_only).items()}
    names = name_counts(done["mentions"])
    own, doubtful = own_and_doubtful(person, names, whole.corrections)
    network = network_table(whole, names_only=names_only)
    of_them = network.loc[network["person"] == person, ["speaker", FACE, BACK]].head(MOST_OTHERS)
    by_them = network.loc[network["speaker"] == person, ["person", FACE, BACK]].head(MOST_OTHERS)
    called = _called(whole, person, doubtful, names_only)
    scenes = pd.concat([done["mentions"]["scene"], done["speaks"]["scene"]])
    return {
        "person": person,
        "people": looks_by_name(whole, {person, *of_them["speaker"], *by_them["person"], *called}),
        "counts": {doing: len(rows) for doing, rows in done.items()},
        "first": whole.places[scenes.min()] if len(scenes) else None,
        "names": [[name, names[name]] for name in own[:MOST_NAMES]],
        "doubtful": [[name, names[name]] for name in doubtful[:MOST_DOUBTFUL]],
        "doubtfulMentions": sum(names[name] for name in doubtful),
        "called": list(called.items()),
        "ofThem": of_them.to_numpy().tolist(),
        "byThem": by_them.to_numpy().tolist(),
        "unit": whole.parts.unit,
        "slot": _slot(whole, person),
    }


def _called(whole: Whole, person: str, doubtful: list[str], names_only: bool) -> dict[str, list[list[Any]]]:
    rows = talk(whole.ledger, names_only)
    rows = rows[(rows["person"] == person) & ~rows["name"].isin(["", *doubtful]) & rows["speaker"].isin(whole.people)]
    return {
        speaker: [
            [words, count] for words, count in rows.loc[rows["speaker"] == speaker, "name"].value_counts().items()
        ][:MOST_WORDS]
        for speaker in rows["speaker"].value_counts().index[:MOST_OTHERS]
    }


def _slot(whole: Whole, person: str) -> list[dict[str, Any]] | None:
    """At the end of their last scene in each part."""
    if whole.scene is None:
        return None
    ledger = whole.ledger
    held = ledger.memory[ledger.memory["person"] == person]
    parts = whole.parts.of(pd.Series(ledger.starts[held["scene"] + 1] - 1))
    lasts = held["scene"].groupby(parts).max()
    labels = whole.places if whole.parts.unit == "part" else None
    return [
        {
            "place": labels[place] if labels else whole.parts.labels[part],
            "scene": ledger.scenes[place],
            "words": in_words(whole, held[held["scene"] == place]),
        }
        for part, place in zip(lasts.index, lasts.tolist(), strict=True)
    ]
