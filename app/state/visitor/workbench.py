"""A visitor's own dialogue, and what they can do to it. The server holds it for their session, and stores nothing.

Every action makes a new `Work` from the last, which is kept for Undo.
"""

import hashlib
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import TypeVar
from uuid import uuid4

import streamlit as st

from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.visitor.work import Request, Work, wording
from entityscope.engine.dialogue.cast import Cast, named_cast
from entityscope.engine.dialogue.editing import Revision, as_transcript, toggle_mention, with_labels
from entityscope.engine.dialogue.formats.casting import corrections_in, recast
from entityscope.engine.dialogue.formats.reading import Reading, read_dialogue
from entityscope.engine.dialogue.formats.speakers import Matches, fitting_cast
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.errors import InputError

T = TypeVar("T")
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
_READ_A_SECOND = 300_000
"""In characters, roughly."""


def with_mentions(scene: Scene) -> Scene:
    """Given mentions stay. So does the spotter's guess if the finder cannot be loaded, as the app then says."""
    if not scene.spotted:
        return scene
    try:
        library.model(FINDER)
    except InputError:
        return replace(scene, spotted=False)
    return library.with_mentions(FINDER, scene)


def example() -> Work:
    return Work(read_dialogue(EXAMPLE), EXAMPLE, Request(EXAMPLE))


class Workbench:
    def __init__(self, lineage: str = "") -> None:
        self.work = replace(example(), lineage=lineage)
        self.history: deque[tuple[str, Work]] = deque(maxlen=UNDO_STEPS)
        """Each step's name, and the work as it was before."""
        self.refused: tuple[Request, InputError] | None = None
        self.replaced = False
        """Whether the last step put something else in the place of the user's own work."""
        self.asked: Request | None = None
        """What is still to be read. It outlasts the clicks that interrupt a wait in the queue."""
        self.is_touched = False
        """Whether there is anything of the user's to keep."""
        self.edition = 0
        """Counts the changes to the scenes, other than those that the labelling view made and so knows of."""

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
        had_work = bool(self.history) or self.edition > 0 or (bool(self.work.drafts) and is_unrun)
        self.replaced = replaces and had_work
        self.history.append((name, self.work))
        self.work, self.refused, self.is_touched = work, None, True
        self.edition += 1

    def _begin_anew(self, name: str, work: Work) -> None:
        """Undo does not outlast the tab, so labelled work keeps its place in the browser when other work comes."""
        lineage = work.lineage if self.work.is_labelled else self.work.lineage
        self._step(name, replace(work, lineage=lineage), replaces=True)

    def restore(self, work: Work) -> None:
        """Takes work that the browser has kept. In a new session it replaces nothing, and is no step."""
        is_first = not self.is_touched
        self._step("opening other work", work, replaces=True)
        if is_first:
            self.history.clear()
        self.replaced = not is_first

    def undo(self) -> None:
        if self.history:
            _, self.work = self.history.pop()
            self.refused, self.replaced = None, False
            self.edition += 1

    def clear(self) -> None:
        self._begin_anew("starting again", example())

    def type(self, text: str) -> None:
        drafts = {scene: draft for scene, draft in self.work.drafts.items() if scene != self.scene.id}
        self.work = replace(self.work, drafts=drafts if text == self.work.text else {**drafts, self.scene.id: text})
        self.is_touched = True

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
        self._begin_anew(f"opening {(request and request.file_name) or 'another dialogue'}", work)

    def ask(self, request: Request | None) -> None:
        """The page reads it when it is next drawn, where a long wait can be shown and cancelled."""
        self.asked = request

    def ask_to_run(self) -> None:
        """Asks for the box, if it has changed. A format that was chosen for the box holds for its next version."""
        last = self.request
        if self.box == self.work.text:
            self.refused = None
        elif last is not None and last.file_name is None:
            self.ask(replace(last, text=self.box))
        else:
            self.ask(Request(self.box))

    def run(self) -> None:
        self.ask_to_run()
        if self.asked:
            self.read(self.asked)

    def read(self, request: Request) -> None:
        """What cannot be read is kept in `refused`, and the work stays as it was."""
        try:
            if request.file_name is not None or not self._edit(request):
                self._read_anew(request)
        except InputError as error:
            self.refused = request, error
        self.asked = None

    def _queued(self, request: Request, context: Hashable, work: Callable[[], T], seconds: float = 0) -> T:
        """`context` is all else that the result depends on."""
        digest = hashlib.sha256(request.text.encode(errors="surrogatepass")).hexdigest()
        return waiting.wait_for(
            ("reading", replace(request, text=digest), context),
            f"Reading {request.file_name or 'your text'}",
            work,
            seconds=seconds + len(request.text) / _READ_A_SECOND,
            size=40 * len(request.text),
            on_cancel=lambda: self.ask(None),
        )

    def _read_anew(self, request: Request) -> None:
        in_place = request.file_name is None and len(self.scenes) > 1
        cast, matches = (self.scene.cast.name, self.matches) if in_place else ("auto", {})

        def read() -> Reading:
            name = request.file_name or ""
            return read_dialogue(
                request.text, name, cast, request.columns, matches, waiting.report, request.input_format
            )

        reading = self._queued(request, (cast, frozenset(matches.items())), read)
        if in_place:
            self._step("replacing the scene", self._spliced(reading, request), replaces=True)
        else:
            self.open(reading, request)

    def _edit(self, request: Request) -> bool:
        """Takes the text for a new version of the open scene, if it is much like it."""
        old, matches = self.scene, self.matches
        if len(request.text) > max(_LONGEST_EDIT, 2 * len(self.work.text)):
            return False
        context = (old.key, frozenset(matches.items()))
        seconds = library.seconds_to_run([FINDER], [old])
        reading = self._queued(request, context, lambda: _revised(old, request, matches), seconds)
        if reading is None:
            return False
        work = self._spliced(reading, request)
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

    def find_mentions(self) -> None:
        """Once for each scene, when it is first looked at. This is no step of the user's."""
        work = self.work
        scene, before = with_mentions(self.scene), work.before and with_mentions(work.before)
        is_news = scene is not self.scene or before is not work.before
        if is_news and self.work is work:  # The user may have done something else during the wait.
            self.work = replace(work.with_scene(work.index, scene), before=before)

    def change(self, name: str, scene: Scene) -> None:
        self._step(name, replace(self.work.with_scene(self.work.index, scene), is_labelled=True))

    def label(self, index: int, mentions: Sequence[Mention], moved: Sequence[Mention]) -> None:
        """A scene's mentions, with the checked answers alone. The proposals in `moved` stay outside the scene."""
        scene = with_labels(self.scenes[index], mentions)
        if index != self.work.index:
            self.turn_to(index)
        proposed = {**self.work.proposed, wording(scene): moved}
        work = replace(self.work.with_scene(index, scene), proposed=proposed, is_labelled=True, before=None)
        edition = self.edition
        self._step("your latest labels", work)
        self.edition = edition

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


def _revised(old: Scene, request: Request, matches: Matches) -> Reading | None:
    """None if the text is not much like the scene."""
    reading = read_dialogue(
        request.text, cast=old.cast.name, matches=matches, input_format=request.input_format, edited=old
    )
    revision = Revision(old, reading.scenes)
    if not revision.is_edit:
        return None
    first, *rest = revision.scenes(with_mentions)
    return replace(reading, scenes=[replace(first, title=first.title or old.title), *rest])


def _fitting(scenes: Sequence[Scene]) -> Cast:
    labels = ((turn.shown_label,) for scene in scenes for turn in scene.turns)
    return fitting_cast(labels, named_cast(KNOWN_CAST))


def session_name() -> str:
    """A new one tells the browser that the server has forgotten it. It is also the lineage of the first work."""
    name: str = st.session_state.setdefault("session name", uuid4().hex)
    return name


def has_workbench() -> bool:
    return "workbench" in st.session_state


def workbench() -> Workbench:
    if not has_workbench():
        st.session_state["workbench"] = Workbench(session_name())
    bench: Workbench = st.session_state["workbench"]
    return bench


def own_scene() -> Scene | None:
    return workbench().scene if has_workbench() else None
