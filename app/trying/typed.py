"""A typed or pasted text as one scene, with what its writer should know of how it was read."""

from dataclasses import dataclass, replace

from entityscope.engine.dialogue.formats.layouts.prose import NARRATED
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.finding import as_plain_text

MOST_CHARACTERS = 10_000
TOO_LONG = (
    f"this box reads up to {MOST_CHARACTERS:,} characters, or about 1,800 words. "
    "For a longer text, use the Playground in the full app"
)
THINGS = frozenset({"it", "its", "itself"})
NO_THINGS = "Reader follows people, not things, so it cannot say what “it” means."
NOBODY = "Reader finds nobody in this text. It knows only English, and it follows people, not things."


@dataclass(frozen=True)
class Typed:
    scene: Scene
    """Its mentions are left for Reader to find."""
    format: str
    notes: list[str]


def read_typed(text: str) -> Typed:
    if len(text) > MOST_CHARACTERS:
        raise InputError(TOO_LONG)
    reading = read_dialogue(text, spot=False)
    turns = tuple(turn for scene in reading.scenes for turn in scene.turns)
    scene = as_plain_text(replace(reading.scenes[0], turns=turns, chained=False), guess=False)
    if not scene.tokens:
        raise InputError("there are no words in it")
    notes = [note for note in reading.notes if note != NARRATED]  # A plain sentence is what this box expects.
    if len(reading.scenes) > 1:
        notes.append(f"Its {len(reading.scenes)} scenes are read as one.")
    if reading.skipped:
        first, more = reading.skipped[0], len(reading.skipped) - 1
        notes.append(f"Line {first.line} is left out ({first.reason})" + f", as are {more} more" * bool(more) + ".")
    return Typed(scene, reading.format, notes)


def things_in(scene: Scene) -> list[int]:
    """The tokens that stand for a thing."""
    return [token for token, word in enumerate(scene.tokens) if word.lower() in THINGS]
