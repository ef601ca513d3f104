"""The one whole book that is shipped, so that the views of a whole text need no download."""

from dataclasses import replace
from functools import cache

from entityscope.engine.dialogue.formats.reading import read_dialogue, read_file
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.files import ASSETS

SPLIT, NAME = "book", "northanger"
TITLE = "Northanger Abbey"
SOURCE = "Jane Austen, Northanger Abbey (1818). In the public domain; the text is Project Gutenberg's."
FILE = ASSETS / "whole" / "northanger-abbey.txt"


@cache
def book_scenes() -> list[Scene]:
    """A scene a chapter, read as a user's file is, with no mentions yet."""
    scenes = read_dialogue(read_file(FILE), cast="own", input_format="prose", spot=False).scenes
    return [replace(scene, split=SPLIT, episode=NAME, number=number) for number, scene in enumerate(scenes, start=1)]
