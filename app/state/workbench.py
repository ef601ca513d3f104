"""A visitor's own dialogue. It lives in their session, and nowhere else.

The work itself never changes: every action makes a new `Work` from the last, which is kept for Undo.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import streamlit as st

from entityscope.app.state import library
from entityscope.engine.dialogue.cast import Cast, named_cast
from entityscope.engine.dialogue.editing import Revision, as_transcript, toggle_mention
from entityscope.engine.dialogue.formats.casting import OnScene, corrections_in, recast
from entityscope.engine.dialogue.formats.reading import GUESSED, Reading, read_dialogue
from entityscope.engine.dialogue.formats.speakers import Matches, fitting_cast
from entityscope.engine.dialogue.formats.tables import Columns
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError

EXAMPLE = """\
Rachel: Have you seen Ross? He borrowed my umbrella on Monday.
Joey: I saw him with Phoebe. She was teaching him to juggle.
Rachel: Joey, tell me he was not juggling my umbrella.
Joey: You should ask her. I left when Gunther got out his broom.
"""
KNOWN_CAST = "friends"
CASTS = {KNOWN_CAST: "Friends cast", "own": "Its own cast"}
FINDER = "reader"
"""The model that finds the mentions, for all of them."""
UNDO_STEPS = 50
_LONGEST_EDIT = 300_000
"""In characters. A text that is longer than any scene could be, and than the last text, is a new dialogue."""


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

    def with_scenes(self, scenes: Sequence[Scene]) -> "Work":
        return replace(self, reading=replace(self.reading, scenes=list(scenes)))


def with_mentions(scene: Scene) -> Scene:
    """Given mentions stay. So does the spotter's guess if the finder cannot be loaded, as the app then says."""
    if not scene.spotted:
        return scene
    try:
        finder = library.model(FINDER)
    except InputError:
        return replace(scene, spotted=False)
    return replace(finder.find_mentions(scene), spotted=False)


def _example() -> Work:
    return Work(read_dialogue(EXAMPLE), EXAMPLE, Request(EXAMPLE))


class Workbench:
    def __init__(self) -> None:
        self.work = _example()
        self.history: deque[tuple[str, Work]] = deque(maxlen=UNDO_STEPS)
        """Each step's name, and the work as it was before."""
        self.refused: tuple[Request, InputError] | None = None
        self.replaced = False
        """Whether the last step put something else in the place of the user's own work."""

    @property
    def scenes(self) -> list[Scene]:
        return self.work.reading.scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[self.work.index]

    @property
    def box(self) -> str:
        return self.work.drafts.get(self.scene.id, self.work.text)

    @property
    def matches(self) -> Matches:
        return self.work.matches.get(self.scene.cast.name, {})

    @property
    def request(self) -> Request | None:
        return self.refused[0] if self.refused else self.work.request

    def _step(self, name: str, work: Work, replaces: bool = False) -> None:
        is_unrun = work.request is None or work.request.text != self.box
        had_work = bool(self.history) or (bool(self.work.drafts) and is_unrun)
        self.replaced = replaces and had_work
        self.history.append((name, self.work))
        self.work, self.refused = work, None

    def undo(self) -> None:
        if self.history:
            _, self.work = self.history.pop()
            self.refused, self.replaced = None, False

    def clear(self) -> None:
        self._step("starting again", _example(), replaces=True)

    def type(self, text: str) -> None:
        drafts = {scene: draft for scene, draft in self.work.drafts.items() if scene != self.scene.id}
        self.work = replace(self.work, drafts=drafts if text == self.work.text else {**drafts, self.scene.id: text})

    def turn_to(self, index: int) -> None:
        request = self.work.request
        is_file = request is not None and request.file_name is not None
        text = as_transcript(self.scenes[index])
        self.work = replace(self.work, index=index, text=text, before=None, request=request if is_file else None)
        self.refused = None

    def open(self, reading: Reading, request: Request | None = None) -> None:
        scenes = [replace(scene, split="file") for scene in reading.scenes]
        index = next((index for index, scene in enumerate(scenes) if scene.tokens), 0)
        typed = request is not None and request.file_name is None
        text = request.text if request and typed and len(scenes) == 1 else as_transcript(scenes[index])
        if request and typed and len(scenes) > 1:  # The box now holds only one scene of it.
            request = replace(request, file_name="")
        corrections = {scenes[index].cast.name: corrections_in([s for s in scenes if s.cast == scenes[index].cast])}
        work = Work(replace(reading, scenes=scenes), text, request, index, matches=corrections)
        self._step(f"opening {(request and request.file_name) or 'another dialogue'}", work, replaces=True)

    def run(self, progress: OnScene | None = None) -> None:
        """Reads the box, if it has changed. A format that was chosen for the box holds for its next version."""
        last = self.request
        if self.box == self.work.text:
            self.refused = None
        elif last is not None and last.file_name is None:
            self.read(replace(last, text=self.box), progress)
        else:
            self.read(Request(self.box), progress)

    def read(self, request: Request, progress: OnScene | None = None) -> None:
        """What cannot be read is kept in `refused`, and the work stays as it was."""
        try:
            if request.file_name is None and self._edit(request):
                return
            in_place = request.file_name is None and len(self.scenes) > 1
            reading = read_dialogue(
                request.text,
                request.file_name or "",
                self.scene.cast.name if in_place else "auto",
                request.columns,
                self.matches if in_place else None,
                progress,
                request.input_format,
            )
        except InputError as error:
            self.refused = request, error
            return
        if in_place:
            self._step("replacing the scene", self._spliced(reading, request), replaces=True)
        else:
            self.open(reading, request)

    def _edit(self, request: Request) -> bool:
        """Takes the text for a new version of the open scene, if it is much like it."""
        old = self.scene
        if len(request.text) > max(_LONGEST_EDIT, 2 * len(self.work.text)):
            return False
        reading = read_dialogue(
            request.text, cast=old.cast.name, matches=self.matches, input_format=request.input_format, edited=old
        )
        revision = Revision(old, reading.scenes)
        if not revision.is_edit:
            return False
        first, *rest = revision.scenes(with_mentions)
        work = self._spliced(replace(reading, scenes=[replace(first, title=first.title or old.title), *rest]), request)
        fitting = _fitting(work.reading.scenes)
        if not work.cast_chosen and fitting != _fitting(self.scenes):
            work = work.with_scenes(recast(work.reading.scenes, fitting, work.matches.get(fitting.name)))
        self._step("your edit", replace(work, before=old))
        return True

    def _spliced(self, reading: Reading, request: Request) -> Work:
        """The work with these scenes in the open one's place. The first takes over its id."""
        old, index = self.scene, self.work.index
        last = max(scene.number for scene in self.scenes)
        numbers = [old.number, *range(last + 1, last + len(reading.scenes))]
        pairs = zip(reading.scenes, numbers, strict=True)
        new = [replace(scene, split="file", episode=old.episode, number=number) for scene, number in pairs]
        whole = len(new) == 1
        return replace(
            self.work,
            reading=replace(reading, scenes=[*self.scenes[:index], *new, *self.scenes[index + 1 :]]),
            text=request.text if whole else as_transcript(new[0]),
            request=request if whole else None,
            before=None,
            drafts={scene: draft for scene, draft in self.work.drafts.items() if scene != old.id},
        )

    def _with_scene(self, scene: Scene) -> Work:
        index = self.work.index
        return self.work.with_scenes([*self.scenes[:index], scene, *self.scenes[index + 1 :]])

    def find_mentions(self) -> None:
        """Once for each scene, when it is first looked at. This is no step of the user's."""
        before = self.work.before
        self.work = replace(self._with_scene(with_mentions(self.scene)), before=before and with_mentions(before))

    def change(self, name: str, scene: Scene) -> None:
        self._step(name, self._with_scene(scene))

    def toggle(self, token: int) -> None:
        """A mention that was removed comes back whole, with its answer."""
        versions = (work.reading.scenes[work.index] for _, work in reversed(self.history))
        removed = [mention for scene in versions if scene.tokens == self.scene.tokens for mention in scene.mentions]
        self.change("your change of mentions", toggle_mention(self.scene, token, removed))

    def choose_cast(self, name: str) -> None:
        self._step("your change of cast", self._recast(replace(self.work, cast_chosen=True), named_cast(name)))

    def correct(self, written: str, name: str) -> None:
        cast = self.scene.cast
        matches = {**self.work.matches, cast.name: {**self.matches, written.casefold(): name}}
        self._step("your change of speaker", self._recast(replace(self.work, matches=matches), cast))

    def _recast(self, work: Work, cast: Cast) -> Work:
        return replace(work.with_scenes(recast(self.scenes, cast, work.matches.get(cast.name))), before=self.scene)


def _fitting(scenes: Sequence[Scene]) -> Cast:
    labels = ((turn.shown_label,) for scene in scenes for turn in scene.turns)
    return fitting_cast(labels, named_cast(KNOWN_CAST))


def workbench() -> Workbench:
    if "workbench" not in st.session_state:
        st.session_state["workbench"] = Workbench()
    bench: Workbench = st.session_state["workbench"]
    return bench


def own_scene() -> Scene | None:
    return workbench().scene if "workbench" in st.session_state else None
