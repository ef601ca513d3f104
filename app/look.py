"""A character's colour and short name, which are the same everywhere, and text that must stay text."""

import re
import zlib

from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.dialogue.corpora.friends import LEADS
from entityscope.engine.dialogue.words import MENTION_TYPES

_LEAD_COLOURS = dict(zip(LEADS, ("#0072B2", "#E69F00", "#009E73", "#D55E00", "#56B4E9", "#CC79A7"), strict=True))
"""Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness."""
_OTHER_COLOURS = (
    "#8C6BB1",
    "#8F8F24",
    "#A6694F",
    "#B5446E",
    "#5F8A8B",
    "#6A5ACD",
    "#6B9E3F",
    "#B08D57",
    "#A04FB8",
    "#708AA8",
)
SLOT_COLOURS = (*_LEAD_COLOURS.values(), *_OTHER_COLOURS)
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


def colour(name: str) -> str:
    if name == SOMEONE_ELSE:
        return GREY
    return _LEAD_COLOURS.get(name) or _OTHER_COLOURS[zlib.crc32(name.encode()) % len(_OTHER_COLOURS)]


def short_name(name: str) -> str:
    return name.split()[0] if name in LEADS else name


def plain(text: str) -> str:
    """For anywhere that Streamlit reads Markdown. The word joiner keeps addresses and emoji codes from forming."""
    return re.sub(
        r"[!-/:-@\[-`{-~]",
        lambda mark: f"\\{mark[0]}" + "\u2060" * (mark[0] in ":@."),
        " ".join(text.split()),
    )
