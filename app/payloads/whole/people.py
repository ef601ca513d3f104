"""How the people of a whole text are shown. Each has one colour in all its components."""

from collections.abc import Sequence
from typing import Any

from entityscope.app.payloads.look import GREY, SLOT_COLOURS, scene_colours, short_name
from entityscope.engine.analysis.people.whole import Whole, is_wordless
from entityscope.engine.dialogue.scene import Scene

DRAWN = 10
"""A picture has room for so many people."""


def label_of(whole: Whole, person: str) -> str:
    return "someone unnamed" if is_wordless(person) else short_name(person, whole.cast)


def looks(whole: Whole, people: Sequence[str]) -> list[dict[str, Any]]:
    """Those who come after the colours have run out are grey."""
    colours = scene_colours(Scene("", "", 0, (), (), whole.cast), whole.people[: len(SLOT_COLOURS)])
    named = whole.ledger.named
    return [
        {"name": name, "label": label_of(whole, name), "colour": colours.get(name, GREY), "isNamed": name in named}
        for name in people
    ]


def drawn(whole: Whole, also: str = "", count: int = DRAWN) -> list[str]:
    """The most present. Whoever is asked for takes the last place."""
    people = whole.people[:count]
    return [*people[:-1], also] if also in whole.people and also not in people else people
