"""One request of the page, and the reply that it draws."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any, Protocol, Self

from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.look import short_name
from entityscope.app.payloads.player import SHOWN_PEOPLE, Showing, player_data
from entityscope.app.payloads.script import people_data
from entityscope.app.trying.edits import TextEdit, is_an_edit
from entityscope.app.trying.pairs import PAIRS
from entityscope.app.trying.typed import MOST_CHARACTERS, NOBODY, read_typed, things_in
from entityscope.engine.analysis.memory.playback import people_in_play
from entityscope.engine.dialogue.scene import NARRATOR, Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.trace import Origin, Trace

READER = Origin("reader", "Reader")
FIRST_LINES = 60
"""Tokens. The player opens on a mention among them, so that the text is not scrolled."""


class Runs(Protocol):
    """The engine's `Model`, or the copy in a browser."""

    def find_mentions(self, scene: Scene) -> Scene: ...

    def run(self, scene: Scene, intervention: Intervention = UNTOUCHED) -> Trace: ...


@dataclass(frozen=True)
class ReaderRequest:
    """The parts of a link."""

    text: str = ""
    before: str = ""
    """The text before an edit."""
    freeze: str = ""
    wipe: str = ""
    at: str = ""
    """The token at which to wipe."""

    @classmethod
    def of(cls, parts: Mapping[str, object]) -> Self:
        return cls(*(str(parts.get(field.name) or "") for field in fields(cls)))


class Attempt:
    """Its scenes are read first, since a browser must encode them before it can reply. Raises `InputError`."""

    def __init__(self, request: ReaderRequest) -> None:
        self.request, self.typed = request, read_typed(request.text)
        self.scenes = [self.typed.scene]
        if len(request.before) <= MOST_CHARACTERS and is_an_edit(request.before, request.text):
            with suppress(InputError):  # The new text still has its reading.
                self.scenes.append(read_typed(request.before).scene)

    def reply(self, reader: Runs) -> dict[str, Any]:
        trace, *earlier = (reader.run(reader.find_mentions(scene)) for scene in self.scenes)
        scene, things = trace.scene, things_in(trace.scene)
        showing, unmet = self._showing(reader, trace)
        player = player_data([showing], _on_view(showing), length=len(scene.tokens))
        readings = [inspector_data([(READER, each)], READER.name) for each in (*earlier, trace)]
        people = people_data(scene, [name for view in (player, *readings) for name in view["script"]["people"]])
        for view in (player, *readings):
            view["script"]["people"] = people
        return {
            "player": player | {"opening": _opening(readings[-1]), "takesKeys": False},
            "readings": readings,
            "edit": self._edit_data(TextEdit(earlier[0], trace)) if earlier else None,
            "slots": [name for name in player["people"] if name in trace.predictions],
            "things": things,
            "isProse": scene.speakers == (NARRATOR,),
            "format": self.typed.format,
            "notes": [*[NOBODY] * (not scene.mentions and not things), *self.typed.notes],
            "unmet": unmet,
        }

    def _showing(self, reader: Runs, trace: Trace) -> tuple[Showing, str]:
        """With a sentence if a link asks for an experiment that this text does not allow."""
        slot, at, scene = self.request.freeze or self.request.wipe, self.request.at, trace.scene
        if not slot:
            return Showing(READER, trace), ""
        if slot not in trace.entities:
            return Showing(READER, trace), f"There is no slot for “{slot[:60]}” in this text."
        name = short_name(slot, scene.cast)
        if self.request.freeze:
            change, words = Intervention(freeze_slot=slot), f"slot of {name} frozen"
        elif at in map(str, range(len(scene.tokens))):
            change, words = Intervention(wipe=(slot, int(at))), f"slot of {name} wiped before “{scene.tokens[int(at)]}”"
        else:
            return Showing(READER, trace), f"There is no token “{at[:20]}” at which to wipe a slot."
        changed = replace(reader.run(scene, change), origin=replace(READER, intervention=change))
        return Showing(READER, trace, changed, words), ""

    def _edit_data(self, edit: TextEdit) -> dict[str, Any]:
        halves = self.request.before, self.request.text
        pair = next((pair for pair in PAIRS.values() if pair.halves == halves), None)
        is_right, verdict = pair.verdict(edit.traces) if pair else (None, "")
        return {
            "changed": edit.changed,
            "matched": edit.matched(),
            "flips": edit.flips(),
            "isRight": is_right,
            "verdict": verdict,
        }


def _on_view(showing: Showing) -> list[str]:
    """The slots that an experiment touches or opens come after those of the untouched run."""
    if showing.after is None:
        return []
    newcomers = [name for name in people_in_play([showing.after]) if name not in showing.before.entities]
    usual = people_in_play([showing.before])[:SHOWN_PEOPLE]
    return [*usual, *showing.after.origin.intervention.slots, *newcomers[:SHOWN_PEOPLE]]


def _opening(reading: Mapping[str, Any]) -> int:
    """The token of the mention that is most worth a first look: a late one with arcs, if possible a pronoun."""
    mentions, answers = reading["script"]["mentions"], reading["models"][0]["answers"]
    merits = [
        (mention["end"] <= FIRST_LINES, bool(answer["sources"]), "person" in mention["type"], mention["end"] - 1)
        for mention, answer in zip(mentions, answers, strict=True)
    ]
    head: int = max(merits, default=(0,))[-1]
    return head
