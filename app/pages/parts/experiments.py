"""The controls that turn an address into an intervention."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from entityscope.app.pages.blocks import Block, Choice, Count, caption
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import short_name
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

    def frozen(self, is_frozen: bool = True) -> "Experiment":
        if not is_frozen:
            return self
        description = ", ".join(filter(None, ["memory frozen", self.description]))
        return Experiment(replace(self.intervention, freeze_memory=True), description)


NO_EXPERIMENT = Experiment()


def set_up(visit: Visit, kind: str, scene: Scene, slots: Sequence[str]) -> tuple[Experiment, Sequence[Block]]:
    """With the controls that this kind of experiment needs. `slots` has the most active first."""
    call = partial(short_name, cast=scene.cast)
    match kind:
        case "freeze" if slots:
            slot = _pick_slot(visit, "slot", "Slot to freeze", slots)
            return Experiment(Intervention(freeze_slot=slot.value), f"{call(slot.value)} frozen"), [slot]
        case "wipe" if slots:
            slot, at = _pick_slot(visit, "slot", "Slot to wipe", slots), _pick_token(visit, scene)
            description = f"{call(slot.value)} wiped at token {at.value}"
            return Experiment(Intervention(wipe=(slot.value, at.value)), description), [slot, at]
        case "swap" if len(slots) > 1:
            slot = _pick_slot(visit, "slot", "Slot to swap", slots, clears=("other",))
            other = _pick_slot(visit, "other", "With", [name for name in slots if name != slot.value])
            at = _pick_token(visit, scene)
            description = f"{call(slot.value)} and {call(other.value)} swapped at token {at.value}"
            return Experiment(Intervention(swap=(slot.value, other.value, at.value)), description), [slot, other, at]
        case "freeze" | "wipe" | "swap":
            return NO_EXPERIMENT, [caption("There are too few slots for this experiment here.")]
        case "speaker":
            return _change_speaker(visit, scene)
        case "anonymous":
            return Experiment(Intervention(hide_speakers=True), "speakers hidden"), []
        case "turn":
            return Experiment(Intervention(turn_only=True), "each turn alone"), []
        case "past":
            return Experiment(Intervention(hide_future=True), "no text after the mention"), []
    return NO_EXPERIMENT, []


def _pick_slot(visit: Visit, name: str, label: str, slots: Sequence[str], clears: Sequence[str] = ()) -> Choice:
    """The person goes into the address even by default, so that another model's run is on the same person."""
    return visit.choice(name, label, {slot: slot for slot in slots}, clears=clears, is_recorded=True, width=220)


def _pick_token(visit: Visit, scene: Scene) -> Count:
    return visit.count("at", "At token", len(scene.tokens) // 2, 0, len(scene.tokens) - 1, width=150)


def _change_speaker(visit: Visit, scene: Scene) -> tuple[Experiment, Sequence[Block]]:
    call = partial(short_name, cast=scene.cast)
    turns = {}
    for index, each in enumerate(scene.turns):
        speakers, opening = ", ".join(map(call, each.speakers)), "".join(each.shown[:12])
        turns[str(index)] = f"{index}. {speakers}: {opening}"
    first_with_a_mention = str(scene.turn_of[scene.heads[0]]) if scene.heads else None
    turn = visit.choice("turn", "Turn", turns, first_with_a_mention, clears=("by",))
    index = int(turn.value)
    people = [*scene.speakers, *(scene.cast.leads or ["A stranger"]), *scene.cast.names]
    others = {name: name for name in people if (name,) != scene.turns[index].speakers}
    by = visit.choice("by", "Said by", others, width=220)
    return Experiment(Intervention(speaker=(index, by.value)), f"turn {index} said by {call(by.value)}"), [turn, by]
