"""A character's colour and short name, which are the same everywhere, and text that must stay text."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

from entityscope.engine.dialogue.cast import SOMEONE_ELSE, Cast
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.search import lasting_names
from entityscope.engine.mentions.words import MENTION_TYPES

_CLEAREST = ("#0072B2", "#E69F00", "#009E73", "#D55E00", "#56B4E9", "#CC79A7")
"""Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness."""
_FURTHER = ("#7B52D1", "#D1275E", "#9A9A1C", "#9C6644", "#12A5B0", "#C13FD0")
_LAST = ("#6DB832", "#708AA8", "#C9A27A", "#8C6B91")
SLOT_COLOURS = (*_CLEAREST, *_FURTHER, *_LAST)
GREY = "#8A8F98"
TYPE_COLOURS = dict(zip(MENTION_TYPES, ("#5F8A8B", "#6A5ACD", "#DC267F", "#B8A000", "#A6694F"), strict=True))
SPLIT_NAMES = {
    "test": "Test",
    "train": "Training (seen)",
    "emory": "Seasons 3 and 4",
    "ours": "Our own",
    "anyone": "Anyone's text",
    "file": "Yours",
    "corpus": "Your corpus",
    "upload": "Your upload",
}

ABOUT = {
    "test": "A test scene: no model was trained on it.",
    "train": "Seen in training: the models learned from this scene, so their answers here flatter them.",
    "emory": "From a later season, which no model was trained on. Plural mentions are shown and not scored.",
    "ours": "Our own scene, not the show's, with model-labelled answers.",
    "anyone": "Our own text, about people whom no model knows. Its answers are model-labelled.",
    "corpus": "From the corpus that this app was started with, with that corpus's own answers.",
    "upload": "From an uploaded corpus, with its own answers.",
}
"""What a saved page says of where its scene came from."""
SYSTEM_COLOURS = ("#8A8F98", "#B08D57", "#6A5ACD", "#DC267F", "#5F8A8B", "#6B9E3F")
"""For the models, in the registry's order."""
SPARE_COLOURS = ("#A6694F", "#708AA8", "#A884B0")
"""For any other systems, in turn."""


def _choices(name: str, cast: Cast) -> list[str]:
    """The colours that would suit someone, their own first. Those that the cast has given out come last."""
    given = dict(cast.colours)
    if name in given:
        return [given[name]]
    if name == SOMEONE_ELSE:
        return [GREY]
    choices: list[str] = []
    for palette in (_CLEAREST, _FURTHER, _LAST):
        own = zlib.crc32(name.encode()) % len(palette)
        choices += palette[own:] + palette[:own]
    return sorted(choices, key=lambda choice: choice in given.values())


def colour(name: str, cast: Cast) -> str:
    """For a picture of many scenes. Within one, `scene_colours` keeps people apart."""
    return _choices(name, cast)[0]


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


def with_colours(scenes: Sequence[Scene]) -> list[Scene]:
    """A user's corpus, with one colour throughout for each of those whom it mentions most."""
    uncast = [scene for scene in scenes if not scene.cast.names]
    cast = Cast(colours=tuple(zip(lasting_names(uncast), _CLEAREST, strict=False)))
    return [scene if scene.cast.names else replace(scene, cast=cast) for scene in scenes]


def short_name(name: str, cast: Cast) -> str:
    """A lead goes by their first name."""
    return name.split()[0] if name in cast.leads else name


def file_name(scene: Scene) -> str:
    """What a saved file is called, less its ending."""
    words = re.findall(r"\w+", scene.title.lower()) or re.findall(r"\w+", scene.id)
    return "-".join(words)[:60]


def plain(text: str) -> str:
    """For anywhere that Streamlit reads Markdown. The word joiner keeps addresses and emoji codes from forming."""
    return re.sub(
        r"[!-/:-@\[-`{-~]",
        lambda mark: f"\\{mark[0]}" + "\u2060" * (mark[0] in ":@."),
        " ".join(text.split()),
    )
