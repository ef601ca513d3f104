"""What a visitor has in the Playground at one moment. It never changes: every action makes a new `Work`."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from uuid import uuid4

from entityscope.engine.dialogue.cast import Cast, named_cast
from entityscope.engine.dialogue.editing import as_transcript
from entityscope.engine.dialogue.formats.casting import corrections_in, recast
from entityscope.engine.dialogue.formats.reading import GUESSED, Reading, read_dialogue
from entityscope.engine.dialogue.formats.speakers import Matches, fitting_cast
from entityscope.engine.dialogue.formats.structured.columns import Columns
from entityscope.engine.dialogue.scene import Mention, Scene

EXAMPLE = """\
Rachel: Have you seen Ross? He borrowed my umbrella on Monday.
Joey: I saw him with Phoebe. She was teaching him to juggle.
Rachel: Joey, tell me he was not juggling my umbrella.
Joey: You should ask her. I left when Gunther got out his broom.
"""
KNOWN_CAST = "friends"


def new_lineage() -> str:
    return uuid4().hex


@dataclass(frozen=True)
class Request:
    """Something to read, from a file or from the box."""

    text: str
    file_name: str | None = None
    """None for the text of the open scene."""
    columns: Columns = GUESSED
    input_format: str = "auto"

    @property
    def is_typed(self) -> bool:
        return self.file_name is None


@dataclass(frozen=True)
class Work:
    reading: Reading
    text: str
    """What the box held when the open scene was last read."""
    request: Request | None = None
    """What `reading` came from, to be read again in another format."""
    index: int = 0
    before: Scene | None = None
    """The open scene as it was before the last edit."""
    cast_chosen: bool = False
    matches: Mapping[str, Matches] = field(default_factory=dict)
    """The user's corrections of speakers, by the name of the cast."""
    drafts: Mapping[str, str] = field(default_factory=dict)
    """Text that was typed and not yet run, by the id of its scene."""
    proposed: Mapping[str, Sequence[Mention]] = field(default_factory=dict)
    """Unchecked proposals that a merge, a split or a new name has moved, by `wording_key`. No scene holds them."""
    is_labelled: bool = False
    """Whether it holds the user's corrections of mentions or their answers, made here or brought in a file."""
    lineage: str = field(default_factory=new_lineage)
    """The browser keeps one copy for each, so work of the same lineage is stored over this."""

    @property
    def scenes(self) -> list[Scene]:
        return self.reading.scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[self.index]

    @property
    def box(self) -> str:
        return self.drafts.get(self.scene.id, self.text)

    @property
    def speaker_matches(self) -> Matches:
        return self.matches.get(self.scene.cast.name, {})

    def with_scenes(self, scenes: Sequence[Scene]) -> "Work":
        return replace(self, reading=replace(self.reading, scenes=list(scenes)))

    def with_scene(self, index: int, scene: Scene) -> "Work":
        return self.with_scenes([*self.scenes[:index], scene, *self.scenes[index + 1 :]])

    def with_draft(self, text: str) -> "Work":
        others = {scene: draft for scene, draft in self.drafts.items() if scene != self.scene.id}
        return replace(self, drafts=others if text == self.text else {**others, self.scene.id: text})

    def with_cast(self, cast: Cast) -> "Work":
        return self.with_scenes(recast(self.scenes, cast, self.matches.get(cast.name)))

    def turned_to(self, index: int) -> "Work":
        request = None if self.request and self.request.is_typed else self.request
        return replace(self, index=index, text=as_transcript(self.scenes[index]), before=None, request=request)

    def edited(self, reading: Reading, request: Request) -> "Work":
        """With a new version of the open scene. Unless the user chose the cast, it follows the speakers."""
        work = replace(self.with_open_scene_replaced(reading, request), before=self.scene)
        fitting = _fitting_cast(work.scenes)
        return work if self.cast_chosen or fitting == _fitting_cast(self.scenes) else work.with_cast(fitting)

    def with_open_scene_replaced(self, reading: Reading, request: Request) -> "Work":
        """By the scenes that were read from the box. The first takes over its id."""
        first, *rest = self._numbered(reading.scenes, self.scene.number)
        scenes = [*self.scenes[: self.index], first, *rest, *self.scenes[self.index + 1 :]]
        work = replace(self.with_draft(self.text), text=as_transcript(first) if rest else request.text, before=None)
        if self._is_all_in_the_box:
            return replace(work, reading=replace(reading, scenes=scenes), request=None if rest else request)
        return replace(work, reading=_with_account_of(reading, replace(self.reading, scenes=scenes)))

    def with_scenes_added(self, reading: Reading) -> "Work":
        """After the last, and open at the first of them."""
        scenes = [*self.scenes, *self._numbered(reading.scenes, self._last_number + 1)]
        whole = _with_account_of(reading, replace(self.reading, scenes=scenes))
        return replace(self.with_draft(self.text), reading=whole).turned_to(len(self.scenes))

    @property
    def _is_all_in_the_box(self) -> bool:
        return self.request is not None and self.request.is_typed and len(self.scenes) == 1

    @property
    def _last_number(self) -> int:
        return max(scene.number for scene in self.scenes)

    def _numbered(self, scenes: Sequence[Scene], first: int) -> list[Scene]:
        """As scenes of this work, with no id used twice."""
        second = max(first, self._last_number) + 1
        numbers = [first, *range(second, second + len(scenes) - 1)]
        pairs = zip(scenes, numbers, strict=True)
        return [replace(scene, split="file", episode=self.scene.episode, number=number) for scene, number in pairs]


def example_work() -> Work:
    return Work(read_dialogue(EXAMPLE), EXAMPLE, Request(EXAMPLE))


def opened(reading: Reading, request: Request | None = None) -> Work:
    """New work, at its first scene that has words. There is no request for one of our own scenes."""
    scenes = [replace(scene, split="file") for scene in reading.scenes]
    index = next((index for index, scene in enumerate(scenes) if scene.tokens), 0)
    text = as_transcript(scenes[index])
    if request and request.is_typed and len(scenes) == 1:
        text = request.text
    elif request and request.is_typed:
        request = replace(request, file_name="")  # The box now holds only one scene of it.
    cast = scenes[index].cast
    corrections = corrections_in([scene for scene in scenes if scene.cast == cast])
    has_answers = any(mention.gold for scene in scenes for mention in scene.mentions)
    return Work(
        replace(reading, scenes=scenes),
        text,
        request,
        index,
        matches={cast.name: corrections},
        is_labelled=has_answers and request is not None,
    )


def wording_key(scene: Scene) -> str:
    """The same for as long as the scene's words, speakers and cast are, whatever becomes of its mentions.

    Browsers keep labels and proposals under it, so the text that is hashed is part of their stored format.
    """
    turns = [
        f"Turn(speakers={turn.speakers}, tokens={turn.tokens}, label={turn.label!r}, written={turn.written})"
        for turn in scene.turns
    ]
    listed = f"({turns[0]},)" if len(turns) == 1 else f"({', '.join(turns)})"
    where = f"split={scene.split!r}, episode={scene.episode!r}, number={scene.number}"
    text = f"Scene({where}, turns={listed}, mentions=(), title={scene.title!r}, spotted=False, chained=False)"
    return hashlib.sha256(f"{text}{scene.cast.key}".encode()).hexdigest()


def _with_account_of(part: Reading, whole: Reading) -> Reading:
    """The whole keeps its format, and also tells what was guessed or skipped in reading the part."""
    told = {(skip.text, skip.reason) for skip in whole.skipped}
    skipped = [*whole.skipped, *(skip for skip in part.skipped if (skip.text, skip.reason) not in told)]
    return replace(whole, skipped=skipped, notes=list(dict.fromkeys([*part.notes, *whole.notes])))


def _fitting_cast(scenes: Sequence[Scene]) -> Cast:
    labels = ((turn.shown_label,) for scene in scenes for turn in scene.turns)
    return fitting_cast(labels, named_cast(KNOWN_CAST))
