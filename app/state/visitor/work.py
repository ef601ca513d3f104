"""What a visitor has in the Playground at one moment. It never changes: every action makes a new `Work`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from uuid import uuid4

from entityscope.engine.dialogue.formats.reading import GUESSED, Reading
from entityscope.engine.dialogue.formats.speakers import Matches
from entityscope.engine.dialogue.formats.structured.tables import Columns
from entityscope.engine.dialogue.scene import Mention, Scene


@dataclass(frozen=True)
class Request:
    """Something to read, from a file or from the box."""

    text: str
    file_name: str | None = None
    """None for the text of the open scene."""
    columns: Columns = GUESSED
    input_format: str = "auto"


@dataclass(frozen=True)
class Work:
    reading: Reading
    text: str
    """What the box held when the open scene was last read."""
    request: Request | None = None
    """What was read last, to be read again in another format."""
    index: int = 0
    before: Scene | None = None
    """The open scene as it was before the last edit."""
    cast_chosen: bool = False
    matches: Mapping[str, Matches] = field(default_factory=dict)
    """The user's corrections of speakers, by the name of the cast."""
    drafts: Mapping[str, str] = field(default_factory=dict)
    """Text that was typed and not yet run, by the id of its scene."""
    proposed: Mapping[str, Sequence[Mention]] = field(default_factory=dict)
    """Unchecked proposals that a merge, a split or a new name has moved, by `wording`. No scene holds them."""
    is_labelled: bool = False
    """Whether the user has corrected mentions or given answers, which no file or typing would bring back."""
    lineage: str = field(default_factory=lambda: uuid4().hex)
    """The browser keeps one copy for each, so work of the same lineage is stored over this."""

    def with_scenes(self, scenes: Sequence[Scene]) -> "Work":
        return replace(self, reading=replace(self.reading, scenes=list(scenes)))

    def with_scene(self, index: int, scene: Scene) -> "Work":
        scenes = self.reading.scenes
        return self.with_scenes([*scenes[:index], scene, *scenes[index + 1 :]])


def wording(scene: Scene) -> str:
    """The same for as long as the scene's words, speakers and cast are, whatever becomes of its mentions."""
    return replace(scene, mentions=(), spotted=False, chained=False).key
