"""What if one thing were different? An intervention is an argument to a run and never changes a model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError

if TYPE_CHECKING:
    from torch import Tensor

MAX_TOKENS_READ = 100_000
"""`hide_future` reads a scene again up to each mention. This is twice what the corpus's longest scene needs."""
MAX_TURNS_ALONE = 4_000


@dataclass(frozen=True, kw_only=True)
class Intervention:
    """Slots go by name; tokens and turns count from 0. An edit at a token comes just before it is read."""

    freeze_memory: bool = False
    freeze_slot: str | None = None
    wipe: tuple[str, int] | None = None
    """(slot, token): the slot goes back to the value that it began with."""
    swap: tuple[str, str, int] | None = None
    """(slot, slot, token): the two exchange values."""
    speaker: tuple[int, str] | None = None
    """(turn, name): someone else says that turn."""
    hide_speakers: bool = False
    turn_only: bool = False
    """Each turn is read alone, with a fresh memory."""
    hide_future: bool = False
    """Each mention is answered from the scene cut off just after it."""
    heads_off: tuple[tuple[int, int], ...] = ()
    """(layer, head) each, in a language model: the head gives its mean output, whatever it reads."""
    scene: str | None = None
    """In a text of several scenes, the id of the one whose tokens and turns are meant. Freezing holds in them all."""

    @property
    def touches_memory(self) -> bool:
        return self.freeze_memory or bool(self.slots)

    @property
    def changes_the_text(self) -> bool:
        """Mentions are then found first, so that they are those of the untouched run."""
        return self.speaker is not None or self.hide_speakers or self.turn_only or self.hide_future

    @property
    def slots(self) -> tuple[str, ...]:
        frozen = () if self.freeze_slot is None else (self.freeze_slot,)
        wiped = self.wipe[:1] if self.wipe else ()
        swapped = self.swap[:2] if self.swap else ()
        return (*frozen, *wiped, *swapped)

    @property
    def edit_tokens(self) -> list[int]:
        return sorted({edit[-1] for edit in (self.wipe, self.swap) if edit})

    @property
    def fits_any_scene(self) -> bool:
        """Whether it names no token and no turn, and so can be run on a whole split."""
        return not self.edit_tokens and self.speaker is None

    def in_scene(self, scene: Scene) -> "Intervention":
        """The part that concerns one scene of a text."""
        return self if self.scene in (None, scene.id) else replace(self, wipe=None, swap=None, speaker=None)

    def rewrite(self, scene: Scene) -> Scene:
        """The scene as the model is to see it."""
        for token in self.edit_tokens:
            if not 0 <= token < len(scene.tokens):
                raise InputError(f"there is no token {token}: scene {scene.id} has {len(scene.tokens)}")
        if self.hide_future and (read := self.tokens_read(scene)) > MAX_TOKENS_READ:
            raise InputError(
                f"hiding the future reads a scene again up to each mention, which for {scene.id} is {read:,} tokens; "
                f"the limit is {MAX_TOKENS_READ:,}, so divide the scene"
            )
        if self.turn_only and len(scene.turns) > MAX_TURNS_ALONE:
            raise InputError(
                f"scene {scene.id} has {len(scene.turns):,} turns; the limit for reading each alone is "
                f"{MAX_TURNS_ALONE:,}, so divide the scene"
            )
        turns = list(scene.turns)
        if self.speaker is not None:
            index, name = self.speaker
            if not 0 <= index < len(turns):
                raise InputError(f"there is no turn {index}: scene {scene.id} has {len(turns)}")
            turns[index] = replace(turns[index], speakers=scene.cast.identify(name), label="")
        if self.hide_speakers:
            turns = [replace(turn, speakers=()) for turn in turns]
        return replace(scene, turns=tuple(turns)) if self.speaker or self.hide_speakers else scene

    def tokens_read(self, scene: Scene) -> int:
        """With the future hidden, over all the readings that end at a mention."""
        if not self.hide_future:
            return len(scene.tokens)
        heads = set(scene.heads)
        starts = [scene.turn_starts[scene.turn_of[head]] if self.turn_only else 0 for head in heads]
        return sum(heads) + len(heads) - sum(starts)

    def within(self, start: int, end: int) -> "Intervention":
        """The part that concerns the network, for the excerpt from `start` to `end`."""
        wipe, swap = self.wipe, self.swap
        return Intervention(
            freeze_memory=self.freeze_memory,
            freeze_slot=self.freeze_slot,
            heads_off=self.heads_off,
            wipe=(wipe[0], wipe[1] - start) if wipe and start <= wipe[1] < end else None,
            swap=(swap[0], swap[1], swap[2] - start) if swap and start <= swap[2] < end else None,
        )

    def writable(self, slots: Sequence[str]) -> list[bool]:
        return [not self.freeze_memory and slot != self.freeze_slot for slot in slots]

    def edit(self, token: int, slots: Sequence[str]) -> tuple[list[int], list[bool]]:
        """At this token, the slot that each slot takes its value from, and whether it is then wiped."""
        order = list(range(len(slots)))
        if self.swap and self.swap[2] == token and set(self.swap[:2]) <= set(slots):
            first, second = slots.index(self.swap[0]), slots.index(self.swap[1])
            order[first], order[second] = second, first
        return order, [(slot, token) == self.wipe for slot in slots]

    def edited(self, values: "Tensor", start: "Tensor", token: int, slots: Sequence[str]) -> "Tensor":
        """Values (..., slot, dim) as this token is to find them."""
        if token not in self.edit_tokens:
            return values
        order, wiped = self.edit(token, slots)
        is_wiped = values.new_tensor(wiped).bool()[:, None]
        return start.where(is_wiped, values[..., order, :])


UNTOUCHED = Intervention()
