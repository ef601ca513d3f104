"""One scene of a whole text, set for reading, with the answers that the counts rest on."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from entityscope.app.payloads.whole.lines import looks_by_name, pieces, slots_at
from entityscope.engine.analysis.people.answers import NOBODY
from entityscope.engine.analysis.people.whole import Whole, is_wordless
from entityscope.engine.dialogue.corpora import show
from entityscope.engine.dialogue.scene import NARRATOR, Mention, Scene


def passage_data(whole: Whole, place: int, scene: Scene, labelled: Sequence[Mention] = ()) -> dict[str, Any]:
    """A paragraph of prose has the speakers of its quotations."""
    ledger, first = whole.ledger, int(whole.ledger.starts[place])
    mentions = ledger.mentions.loc[ledger.mentions["scene"] == place, ["start", "end", "person", "form"]]
    answers = {mention.end + first: mention for mention in labelled if mention.answer}
    marks = {
        end: [start, end, person, form, *_verdict(person, answers.get(end))]
        for start, end, person, form in mentions.to_numpy().tolist()
    }
    missed = {end: [each.start + first, end, NOBODY, "", *_verdict(NOBODY, each)] for end, each in answers.items()}
    lines = ledger.lines.loc[ledger.lines["scene"] == place, ["start", "speaker"]].to_numpy().tolist()
    opening = [
        start
        for start, turn in zip(scene.turn_starts, scene.turns, strict=False)
        if turn.opens_paragraph or turn.speakers != (NARRATOR,) or start == 0
    ]
    paragraphs = []
    for start, end in pairwise([*opening, len(scene.tokens)]):
        span = range(first + start, first + end)
        speakers = list(dict.fromkeys(speaker for at, speaker in lines if at in span and speaker != NOBODY))
        turn = scene.turns[scene.turn_of[start]] if span else None
        label = turn.shown_label if turn and turn.speakers != (NARRATOR,) else ""
        label = label or "Several" * (scene.split == show.SPLIT)
        words = pieces(scene, first, span, (mark for mark in (missed | marks).values() if mark[0] in span))
        paragraphs.append({"start": start, "speakers": speakers, "label": label, "pieces": words})
    return {
        "scene": scene.id,
        "first": first,
        "paragraphs": paragraphs,
        "people": looks_by_name(whole, {*mentions["person"], *(speaker for _, speaker in lines)} - {NOBODY}),
        "memory": {"place": whole.places[place], "scene": scene.id, "slots": slots_at(whole, place)},
    }


def _verdict(person: str, labelled: Mention | None) -> tuple[str, bool | None] | tuple[()]:
    """The right answer, and whether it is the one given. A corpus may call Janice Litman Goralnik just Janice.

    Names cannot tell whether somebody unnamed is the corpus's Man 1.
    """
    if labelled is None or labelled.answer is None or labelled.answer.startswith("#"):
        return ()
    if is_wordless(person) and labelled.answer[-1].isdecimal():
        return labelled.answer, None
    given, right = set(person.split()), set(labelled.answer.split())
    return labelled.answer, bool(given) and (given <= right or right <= given)
