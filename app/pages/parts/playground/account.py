"""How the text was read: the guesses that were made, and its speakers, scenes and skipped parts."""

from collections import Counter

import pandas as pd

from entityscope.app.pages.blocks import Group, Table, Words, folded, row
from entityscope.app.pages.parts.playground.notices import read_as
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.dialogue.formats.parsed import number_of
from entityscope.engine.dialogue.formats.reading import Reading

MOST_NOTES = 5


def notes(bench: Workbench) -> Group | None:
    reading, request = bench.work.reading, bench.work.request
    if not reading.notes:
        return None
    other_reading = read_as(bench, request, reading.other_format) if reading.other_format and request else None
    return row(Words(plain(" ".join(reading.notes[:MOST_NOTES])), "info"), other_reading)


def preview(visit: Visit, bench: Workbench) -> Group:
    reading, scenes = bench.work.reading, bench.scenes
    counts = {
        "scene": len(scenes),
        "speaker": len({name for scene in scenes for name in scene.speakers}),
        "turn": sum(len(scene.turns) for scene in scenes),
        "skipped part": len(reading.skipped),
    }
    summary = ", ".join(number_of(count, noun) for noun, count in counts.items())
    listed = visit.buttons("list", "List", {name: name.title() for name in _TABLES})
    return folded(f"Read as {reading.format}: {summary}", [listed, Table(_TABLES[listed.value](reading))])


def _speakers(reading: Reading) -> pd.DataFrame:
    turns = Counter((turn.shown_label, ", ".join(turn.speakers)) for scene in reading.scenes for turn in scene.turns)
    rows = [(*names, count) for names, count in turns.most_common()]
    return pd.DataFrame(rows, columns=["Written as", "Taken as", "Turns"])


def _scenes(reading: Reading) -> pd.DataFrame:
    rows = [
        (number, scene.title, ", ".join(scene.speakers), len(scene.turns), len(scene.tokens))
        for number, scene in enumerate(reading.scenes, start=1)
    ]
    return pd.DataFrame(rows, columns=["Scene", "Heading", "Speakers", "Turns", "Tokens"])


def _skipped(reading: Reading) -> pd.DataFrame:
    rows = [(skip.line, skip.reason, skip.text[:500]) for skip in reading.skipped]
    return pd.DataFrame(rows, columns=["Line", "Why", "Text"])


_TABLES = {"speakers": _speakers, "scenes": _scenes, "skipped": _skipped}
