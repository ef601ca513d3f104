"""A visitor's own dialogue, and what they can do to it. The server holds it for their session, and stores nothing.

Every action makes a new `Work` from the last, which is kept for Undo.
"""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from entityscope.app.state.shared.library import with_found_mentions
from entityscope.app.state.visitor.new_text import NewText
from entityscope.app.state.visitor.session import session
from entityscope.app.state.visitor.work import Request, Work, example_work, new_lineage, opened, wording_key
from entityscope.engine.dialogue.cast import named_cast
from entityscope.engine.dialogue.editing import toggle_mention, with_labels
from entityscope.engine.dialogue.formats.reading import Reading
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.errors import InputError

UNDO_STEPS = 50
Placing = Literal["add", "replace scene", "replace all"]


@dataclass(frozen=True)
class PlacingQuestion:
    """Where a new text is to go, which the user is asked when the work is labelled."""

    subject: str
    """The file's name, if it has one."""
    answers: Mapping[Placing, Callable[[], None]]


class Workbench:
    def __init__(self, lineage: str = "") -> None:
        self.work = replace(example_work(), lineage=lineage)
        self.history: deque[tuple[str, Work]] = deque(maxlen=UNDO_STEPS)
        """Each step's name, and the work as it was before."""
        self.asked: Request | Literal["box"] | None = None
        """What is still to be read. It outlasts the clicks that interrupt a wait in the queue."""
        self.refused: tuple[Request, InputError] | None = None
        self.question: PlacingQuestion | None = None
        self.replaced = False
        """Whether the last step put something else in the place of the user's own work."""
        self.is_touched = False
        """Whether there is anything of the user's to keep."""
        self.edition = 0
        """Counts the changes to the scenes, other than those that the labeller made and so knows of."""

    @property
    def scenes(self) -> list[Scene]:
        return self.work.scenes

    @property
    def scene(self) -> Scene:
        return self.work.scene

    @property
    def box(self) -> str:
        return self.work.box

    @property
    def request(self) -> Request | None:
        return self.refused[0] if self.refused else self.work.request

    # Steps, and taking them back

    def _step(self, name: str, work: Work) -> None:
        self.history.append((name, self.work))
        self.work, self.is_touched = work, True
        self.edition += 1
        self.dismiss()

    def _replace(self, name: str, work: Work) -> None:
        """Undo does not outlast the tab, so labelled work keeps its copy in the browser, and this gets another."""
        old = self.work
        has_unrun_text = bool(old.drafts) and (work.request is None or work.request.text != old.box)
        had_work = self.edition > 0 or bool(self.history) or has_unrun_text
        self._step(name, replace(work, lineage=new_lineage() if old.is_labelled else old.lineage))
        self.replaced = had_work

    def dismiss(self) -> None:
        """Whatever is being said of the last step or the last text."""
        self.refused, self.question, self.replaced = None, None, False

    def undo(self) -> None:
        if self.history:
            _, self.work = self.history.pop()
            self.edition += 1
            self.dismiss()

    def clear(self) -> None:
        self._replace("starting again", example_work())

    def restore(self, work: Work) -> None:
        """Takes work that the browser has kept. In a new session it replaces nothing, and is no step."""
        had_work = self.is_touched
        self._step("opening other work", work)
        self.replaced = had_work
        if not had_work:
            self.history.clear()

    # New text

    def type(self, text: str) -> None:
        self.work, self.is_touched, self.question = self.work.with_draft(text), True, None

    def ask(self, request: Request | Literal["box"] | None) -> None:
        """The page reads it when it is next drawn, where a long wait can be shown and cancelled."""
        self.asked = request

    def read_what_was_asked(self) -> None:
        request = self._request_for_box() if self.asked == "box" else self.asked
        if isinstance(request, Request):
            self.read(request)
        self.asked = None

    def _request_for_box(self) -> Request | None:
        """None if it has not changed. A format that was chosen for the box holds for its next version."""
        last = self.request
        if self.box == self.work.text:
            self.refused = None
            return None
        return replace(last, text=self.box) if last and last.is_typed else Request(self.box)

    def read(self, request: Request) -> None:
        """What cannot be read is kept in `refused`, and the work stays as it was."""
        try:
            self._place(NewText(request, self.work, on_cancel=lambda: self.ask(None)))
        except InputError as error:
            self.refused, self.question = (request, error), None

    def _place(self, text: NewText) -> None:
        request, is_labelled = text.request, self.work.is_labelled
        edit = text.as_edit()
        if edit and not (is_labelled and edit.is_mostly_cut):
            self._step("your edit", self.work.edited(edit.reading, request))
            return
        answers: dict[Placing, Callable[[], None]] = {}
        is_one_of_several = request.is_typed and len(self.scenes) > 1
        if request.is_typed and is_labelled:
            part = text.as_part()
            answers["add"] = lambda: self._step("adding a scene", self.work.with_scenes_added(part))
        if edit or is_one_of_several:
            scene = edit.reading if edit else text.as_part()
            answers["replace scene"] = lambda: self._replace_scene(scene, request)
        if is_labelled or not is_one_of_several:
            whole = text.by_itself()
            answers["replace all"] = lambda: self._replace_all(whole, request)
        self._ask_if_labelled(PlacingQuestion(request.file_name or "", answers))

    def open(self, reading: Reading) -> None:
        """One of the app's own scenes."""
        self._ask_if_labelled(
            PlacingQuestion(reading.scenes[0].title, {"replace all": lambda: self._replace_all(reading)})
        )

    def _ask_if_labelled(self, question: PlacingQuestion) -> None:
        if self.work.is_labelled:
            self.refused, self.question = None, question
        else:
            (only_answer,) = question.answers.values()
            only_answer()

    def _replace_scene(self, reading: Reading, request: Request) -> None:
        self._replace("replacing the scene", self.work.with_open_scene_replaced(reading, request))

    def _replace_all(self, reading: Reading, request: Request | None = None) -> None:
        self._replace(f"opening {(request and request.file_name) or 'another dialogue'}", opened(reading, request))

    # Mentions, answers and speakers

    def turn_to(self, index: int) -> None:
        self.work, self.refused, self.question = self.work.turned_to(index), None, None

    def find_mentions(self) -> None:
        """Once for each scene, when it is first looked at. This is no step of the user's."""
        work = self.work
        scene, before = with_found_mentions(work.scene), work.before and with_found_mentions(work.before)
        is_news = scene is not work.scene or before is not work.before
        if is_news and self.work is work:  # The user may have done something else during the wait.
            self.work = replace(work.with_scene(work.index, scene), before=before)

    def change(self, name: str, scene: Scene) -> None:
        self._step(name, replace(self.work.with_scene(self.work.index, scene), is_labelled=True))

    def label(self, index: int, mentions: Sequence[Mention], moved: Sequence[Mention]) -> None:
        """A scene's mentions, with the checked answers alone. The proposals in `moved` stay outside the scene."""
        scene = with_labels(self.scenes[index], mentions)
        if index != self.work.index:
            self.turn_to(index)
        proposed = {**self.work.proposed, wording_key(scene): moved}
        work = replace(self.work.with_scene(index, scene), proposed=proposed, is_labelled=True, before=None)
        edition = self.edition
        self._step("your latest labels", work)
        self.edition = edition

    def toggle(self, token: int) -> None:
        """A mention that was removed comes back whole, with its answer."""
        versions = (work.scene for _, work in reversed(self.history))
        removed = [mention for scene in versions if scene.tokens == self.scene.tokens for mention in scene.mentions]
        self.change("your change of mentions", toggle_mention(self.scene, token, removed))

    def choose_cast(self, name: str) -> None:
        work = replace(self.work, cast_chosen=True, before=self.scene)
        self._step("your change of cast", work.with_cast(named_cast(name)))

    def correct(self, written: str, name: str) -> None:
        cast = self.scene.cast
        matches = {**self.work.matches, cast.name: {**self.work.speaker_matches, written.casefold(): name}}
        self._step("your change of speaker", replace(self.work, matches=matches, before=self.scene).with_cast(cast))


def session_name() -> str:
    """A new one tells the browser that the server has forgotten it. It is also the lineage of the first work."""
    name: str = session().setdefault("session name", new_lineage())
    return name


def has_workbench() -> bool:
    return "workbench" in session()


def workbench() -> Workbench:
    if not has_workbench():
        session()["workbench"] = Workbench(session_name())
    bench: Workbench = session()["workbench"]
    return bench


def own_scene() -> Scene | None:
    return workbench().scene if has_workbench() else None
