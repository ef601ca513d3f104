"""The controls that turn an address into an intervention."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import streamlit as st

from entityscope.app.look import short_name
from entityscope.app.state import address
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.intervention import UNTOUCHED, Intervention

KINDS = {
    "none": "No other experiment",
    "freeze": "Freeze one slot",
    "wipe": "Wipe a slot at a token",
    "swap": "Swap two slots at a token",
    "speaker": "Change a turn's speaker",
    "anonymous": "Hide the speakers",
    "turn": "Read each turn alone",
    "past": "Hide all text after the mention",
}


@dataclass(frozen=True)
class Experiment:
    intervention: Intervention = UNTOUCHED
    description: str = ""

    def frozen(self) -> "Experiment":
        description = ", ".join(filter(None, ["memory frozen", self.description]))
        return Experiment(replace(self.intervention, freeze_memory=True), description)


def set_up(kind: str, scene: Scene, slots: Sequence[str]) -> Experiment:
    """Draws the controls that this kind of experiment needs. `slots` has the most active first."""

    def slot(label: str = "Slot", name: str = "slot", but: str = "") -> str:
        return address.choose(st.selectbox, label, name, {slot: slot for slot in slots if slot != but}, width=220)

    def token() -> int:
        return address.count("At token", "at", len(scene.tokens) // 2, len(scene.tokens) - 1, width=150)

    match kind:
        case "freeze":
            name = slot()
            return Experiment(Intervention(freeze_slot=name), f"{short_name(name)} frozen")
        case "wipe":
            name, at = slot(), token()
            return Experiment(Intervention(wipe=(name, at)), f"{short_name(name)} wiped at token {at}")
        case "swap" if len(slots) > 1:
            name = slot()
            other, at = slot("With", "other", but=name), token()
            text = f"{short_name(name)} and {short_name(other)} swapped at token {at}"
            return Experiment(Intervention(swap=(name, other, at)), text)
        case "speaker":
            return _change_speaker(scene)
        case "anonymous":
            return Experiment(Intervention(hide_speakers=True), "speakers hidden")
        case "turn":
            return Experiment(Intervention(turn_only=True), "each turn alone")
        case "past":
            return Experiment(Intervention(hide_future=True), "no text after the mention")
    return Experiment()


def _change_speaker(scene: Scene) -> Experiment:
    turns = {
        str(index): f"{index}. {', '.join(map(short_name, turn.speakers))}: {''.join(turn.shown[:12])}"
        for index, turn in enumerate(scene.turns)
    }
    first = str(scene.turn_of[scene.heads[0]]) if scene.heads else None
    turn = int(address.choose(st.selectbox, "Turn", "turn", turns, first))
    people = [*scene.speakers, *(scene.cast.leads or ["A stranger"]), *scene.cast.names]
    others = {name: name for name in people if (name,) != scene.turns[turn].speakers}
    name = address.choose(st.selectbox, "Said by", "by", others, width=220)
    return Experiment(Intervention(speaker=(turn, name)), f"turn {turn} said by {short_name(name)}")
