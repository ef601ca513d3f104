"""A character's colour and short name, which are the same everywhere, and text that must stay text."""

import re
import zlib
from collections.abc import Iterable

from entityscope.engine.dialogue.cast import SOMEONE_ELSE, Cast, named_cast
from entityscope.engine.dialogue.scene import DEFAULT_CAST, Scene
from entityscope.engine.dialogue.words import MENTION_TYPES

_CLEAREST = ("#0072B2", "#E69F00", "#009E73", "#D55E00", "#56B4E9", "#CC79A7")
"""Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness."""
_FURTHER = (
    "#8C6BB1",
    "#8F8F24",
    "#A6694F",
    "#C2366B",
    "#2A9D9F",
    "#6A5ACD",
    "#6BB03F",
    "#B08D57",
    "#B04FC8",
    "#708AA8",
)
SLOT_COLOURS = (*_CLEAREST, *_FURTHER)
GREY = "#8A8F98"
TYPE_COLOURS = dict(zip(MENTION_TYPES, ("#5F8A8B", "#6A5ACD", "#DC267F", "#B8A000", "#A6694F"), strict=True))
SPLIT_NAMES = {
    "test": "Test",
    "train": "Training (seen)",
    "emory": "Seasons 3 and 4",
    "ours": "Our own",
    "file": "Yours",
}


SYSTEM_COLOURS = ("#8A8F98", "#B08D57", "#6A5ACD", "#DC267F", "#5F8A8B", "#6B9E3F", "#A6694F", "#708AA8")
"""For the models, in the registry's order, and then for any other system."""


def _choices(name: str, cast: Cast) -> list[str]:
    """The colours that would suit someone, their own first. Those that the cast has given out come last."""
    given = dict(cast.colours)
    if name in given:
        return [given[name]]
    if name == SOMEONE_ELSE:
        return [GREY]
    choices: list[str] = []
    for palette in (_CLEAREST, _FURTHER):
        own = zlib.crc32(name.encode()) % len(palette)
        choices += palette[own:] + palette[:own]
    return sorted(choices, key=lambda choice: choice in given.values())


def colour(name: str, cast: Cast | None = None) -> str:
    """For a view of many scenes. Within one, `scene_colours` keeps people apart."""
    return _choices(name, cast or named_cast(DEFAULT_CAST))[0]


def scene_colours(scene: Scene, others: Iterable[str] = ()) -> dict[str, str]:
    """Each has their own colour, or the next that is free. Speakers choose first, and `others` last, in their order."""
    names = dict.fromkeys([*scene.speakers, *sorted(scene.people), *others])
    chosen = {name: given for name, given in scene.cast.colours if name in names}
    taken = set(chosen.values())
    for name in names:
        choices = _choices(name, scene.cast)
        chosen[name] = next((choice for choice in choices if choice not in taken), choices[0])
        taken.add(chosen[name])
    return chosen


def short_name(name: str, cast: Cast | None = None) -> str:
    """A lead goes by their first name."""
    return name.split()[0] if name in (cast or named_cast(DEFAULT_CAST)).leads else name


def plain(text: str) -> str:
    """For anywhere that Streamlit reads Markdown. The word joiner keeps addresses and emoji codes from forming."""
    return re.sub(
        r"[!-/:-@\[-`{-~]",
        lambda mark: f"\\{mark[0]}" + "\u2060" * (mark[0] in ":@."),
        " ".join(text.split()),
    )
