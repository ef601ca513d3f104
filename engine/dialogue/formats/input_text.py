"""A text that is to be read, with all that the user said of it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath
from typing import Any

from entityscope.engine.dialogue.cast import Cast, shipped_cast
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText, visible_text
from entityscope.engine.dialogue.formats.speakers import Matches
from entityscope.engine.dialogue.formats.structured.columns import Columns
from entityscope.engine.dialogue.formats.structured.records import is_json, json_values
from entityscope.engine.dialogue.scene import Scene


@dataclass(frozen=True)
class InputText:
    text: str
    """Its lines end in a line feed."""
    name: str
    cast: Cast | None = None
    """The one chosen, if any was."""
    columns: Columns = field(default_factory=Columns)
    matches: Matches = field(default_factory=dict)
    edited: Scene | None = None
    """The scene that this text is a new version of. Its speakers, and its unchanged turns, stay as they are."""
    spot: bool = True
    """Whether to guess the mentions, for the models that cannot find their own."""

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    @property
    def known_cast(self) -> Cast:
        """Used where none was chosen and the text is about its leads. SemEval's entity numbers are its ids."""
        return shipped_cast()

    @cached_property
    def visible(self) -> VisibleText:
        labels = frozenset(turn.shown_label for turn in self.edited.turns) if self.edited else frozenset()
        return replace(visible_text(self.text, self.suffix), speakers=labels)

    @cached_property
    def is_json(self) -> bool:
        return self.suffix in (".json", ".jsonl", ".jsonlines") or is_json(self.text)

    @cached_property
    def json(self) -> list[Any]:
        return json_values(self.text)

    def has_field(self, name: str) -> bool:
        """Whether it is JSON, and its first value has this field."""
        return self.is_json and isinstance(self.json[0], dict) and name in self.json[0]
