"""The controls that turn an address into an intervention."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from entityscope.app.payloads.look import plain, short_name
from entityscope.app.state.visitor import address
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.intervention import UNTOUCHED, Intervention

KINDS = {
    "none": "None",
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
    call = partial(short_name, cast=scene.cast)
    match kind:
        case "freeze" if slots:
            name = _pick_slot("Slot to freeze", "slot", slots)
            return Experiment(Intervention(freeze_slot=name), f"{call(name)} frozen")
        case "wipe" if slots:
            name, at = _pick_slot("Slot to wipe", "slot", slots), _pick_token(scene)
            return Experiment(Intervention(wipe=(name, at)), f"{call(name)} wiped at token {at}")
        case "swap" if len(slots) > 1:
            name = _pick_slot("Slot to swap", "slot", slots)
            other = _pick_slot("With", "other", [slot for slot in slots if slot != name])
            at = _pick_token(scene)
            description = f"{call(name)} and {call(other)} swapped at token {at}"
            return Experiment(Intervention(swap=(name, other, at)), description)
        case "freeze" | "wipe" | "swap":
            st.caption("There are too few slots for this experiment here.")
        case "speaker":
            return _change_speaker(scene)
        case "anonymous":
            return Experiment(Intervention(hide_speakers=True), "speakers hidden")
        case "turn":
            return Experiment(Intervention(turn_only=True), "each turn alone")
        case "past":
            return Experiment(Intervention(hide_future=True), "no text after the mention")
    return Experiment()


def _pick_slot(label: str, key: str, slots: Sequence[str]) -> str:
    """The person goes into the address even by default, so that another model's run is on the same person."""
    asked = address.get(key)
    name = address.choose(st.selectbox, label, key, {slot: slot for slot in slots}, width=220)
    if not asked:
        address.update(**{key: name})
    elif asked != name:
        st.caption(plain(f"{asked[:60]} cannot be chosen here, so this is {name}."), width="content")
    return name


def _pick_token(scene: Scene) -> int:
    return address.count("At token", "at", len(scene.tokens) // 2, len(scene.tokens) - 1, width=150)


def _change_speaker(scene: Scene) -> Experiment:
    call = partial(short_name, cast=scene.cast)
    turns = {}
    for index, turn in enumerate(scene.turns):
        speakers, opening = ", ".join(map(call, turn.speakers)), "".join(turn.shown[:12])
        turns[str(index)] = f"{index}. {speakers}: {opening}"
    first_with_a_mention = str(scene.turn_of[scene.heads[0]]) if scene.heads else None
    index = int(address.choose(st.selectbox, "Turn", "turn", turns, first_with_a_mention))
    people = [*scene.speakers, *(scene.cast.leads or ["A stranger"]), *scene.cast.names]
    others = {name: name for name in people if (name,) != scene.turns[index].speakers}
    name = address.choose(st.selectbox, "Said by", "by", others, width=220)
    return Experiment(Intervention(speaker=(index, name)), f"turn {index} said by {call(name)}")
