"""What happened at each step, in a sentence: which slot was written, how strongly, and what changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from entityscope.engine.analysis.memory.playback import Playback
from entityscope.engine.analysis.memory.readout import Readout
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.trace import Memory, Trace

NOTICEABLE_GATE = 0.05
MOST_NAMED = 3


@dataclass(frozen=True)
class Edit:
    """What an experiment, or the model's own tidying, did to some slots just before a step."""

    step: int
    slots: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class Narrator:
    """Steps count from the first that is played. The widest gate is found among all slots, played or not."""

    memory: Memory
    playback: Playback
    readout: Readout
    intervention: Intervention = UNTOUCHED
    trace: Trace | None = None
    """Of a scene. A story has none."""
    call: Callable[[str], str] = field(default=str)
    """Gives the name that a person goes by."""

    def widest(self, step: int) -> str | None:
        gates = self.memory.gates[self.playback.steps[step]]
        return self.memory.slots[gates.argmax()] if gates.max(initial=0) > 0 else None

    def is_frozen(self, slot: str) -> bool:
        return self.intervention.writable([slot]) == [False]

    def edits(self) -> list[Edit]:
        wipe, swap, found = self.intervention.wipe, self.intervention.swap, []
        if wipe:
            found.append(Edit(wipe[1], wipe[:1], f"The slot for {self.call(wipe[0])} is wiped: back to its start."))
        if swap:
            first, second = map(self.call, swap[:2])
            found.append(Edit(swap[2], swap[:2], f"The slots for {first} and {second} swap values."))
        if self.intervention.turn_only and self.trace:
            text = "A new turn starts with a fresh memory."
            found += [
                Edit(start, self.playback.slots, text) for start in sorted(set(self.trace.scene.turn_starts) - {0})
            ]
        for step in sorted(set(self.memory.let_go.values())):
            idle = tuple(slot for slot, when in self.memory.let_go.items() if when == step)
            found.append(Edit(step, idle, f"Let go, after a long absence: {self._a_few(idle)}."))
        steps = self.playback.steps
        return [Edit(edit.step - steps.start, edit.slots, edit.text) for edit in found if edit.step in steps]

    def sentences(self) -> list[str]:
        sentences = [self._sentence(step) for step in range(len(self.playback.steps))]
        for edit in self.edits():
            sentences[edit.step] = f"{edit.text} {sentences[edit.step]}"
        return sentences

    def overall(self) -> str:
        """What is to be said of the whole run, if anything."""
        return " ".join(filter(None, [self._carried_over(), self._let_go(), self._drift()]))

    def _carried_over(self) -> str:
        slots = self.memory.carried_over
        return f"From earlier scenes, this memory holds {self._a_few(slots)}." if slots else ""

    def _let_go(self) -> str:
        count = len(self.memory.let_go)
        return f"Slots of the long absent are let go to make room: {count} in this scene." if count else ""

    def _a_few(self, slots: Sequence[str]) -> str:
        """Those on view come first, and then those who have names."""
        kinds = self.trace.kinds if self.trace else {}
        ranked = sorted(slots, key=lambda slot: (slot not in self.playback.slots, kinds.get(slot) != "named"))
        names = [self.call(slot) if kinds.get(slot, "named") == "named" else f"“{slot}”" for slot in ranked]
        if len(names) > MOST_NAMED + 1:
            names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} others"]
        return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))

    def _drift(self) -> str:
        """Where values begin as keys: how far they get from them."""
        values = self.playback.values
        if self.readout.kind != "nearest" or not values.size or self.intervention.touches_memory:
            return ""
        least = (values * self.playback.start).sum(axis=-1).min() / self.memory.radius**2
        stay_home = (self.readout.picks[..., 0] == self.playback.columns).all()
        if not stay_home:
            return f"A value gets as far from its key as a cosine of {least:.2f}, and nearer to someone else."
        return (
            f"This memory hardly moves, as the paper found: every value stays nearest to its own key "
            f"(cosine {least:.2f} or more)."
        )

    def _sentence(self, step: int) -> str:
        at = self.playback.steps[step]
        words, meant = (f"Sentence {at + 1}", ()) if self.trace is None else read_at(self.trace, at)
        slot = self.widest(step)
        if meant and self.trace and self.is_frozen(self.trace.predictions[self.trace.scene.heads.index(at)]):
            return f"{words} is taken to mean {listed(meant, self.call)}, whose slot is frozen: nothing goes into it."
        if slot is None:
            return self._without_a_write(step, words, is_mention=bool(meant))
        column = self.memory.slots.index(slot)
        gate, name = self.memory.gates[at, column], self.call(slot)
        if self.is_frozen(slot):
            return f"{words} opens the gate for {name} widest ({gate:.2f}), but that slot is frozen."
        is_new = self.memory.opened is not None and self.memory.opened[column] == at
        if is_new:
            write = f"{words} opens a new slot, for {name} (gate {gate:.2f})"
        else:
            is_shared = (self.memory.gates[at] >= NOTICEABLE_GATE).sum() > 1
            write = f"{words} is written {'most ' if is_shared else ''}to {name} (gate {gate:.2f})"
        if slot not in self.playback.slots:
            return f"{write}, whose slot is not on view."
        return write + self._change(step, self.playback.slots.index(slot))

    def _without_a_write(self, step: int, words: str, is_mention: bool) -> str:
        held, waits_for_mentions = self.readout.held, self.readout.kind == "makeup"
        fades = waits_for_mentions and step > 0 and held[step].sum() < held[step - 1].sum() - 1e-6
        why = "opens no gate"
        if self.trace and waits_for_mentions and not is_mention:
            why = _no_mention_ends(self.trace, self.playback.steps[step])
        return f"{words} {why}, so nothing is written{'; what is held fades a little' if fades else ''}."

    def _change(self, step: int, place: int) -> str:
        """The end of the sentence."""
        size = self.playback.series["step"][step, place]
        if self.readout.kind == "words":
            return f". {self._new_readings(step)}."
        if self.readout.newest is not None:
            return f", and now makes up {self.readout.newest[step, place]:.0%} of that slot."
        if size == 0:
            return ", but the value is not updated here."
        if self.readout.kind == "nearest":
            name, cosine = self.readout.reads(step, place)[0]
            where = (
                "still nearest to its own key"
                if name == self.playback.slots[place]
                else f"nearest to {self.call(name)}"
            )
            return f". The value moves by {size:.2f}, and is {where} ({cosine:.2f})."
        return f". The value moves by {size:.2f}."

    def _new_readings(self, step: int) -> str:
        changes = []
        for place, slot in enumerate(self.playback.slots):
            now = self.readout.reads(step, place)
            if now and (step == 0 or now != self.readout.reads(step - 1, place)):
                changes.append(f"{slot} reads “{now[0][0]}”")
        return f"Now {' and '.join(changes[:3])}" if changes else "No slot reads differently"


def read_at(trace: Trace, token: int) -> tuple[str, tuple[str, ...]]:
    """The mention that ends at a token, in quotes, and whom it is taken to mean; or else the word, and nobody."""
    scene = trace.scene
    if token not in scene.heads:
        return f"“{scene.tokens[token]}”", ()
    row = scene.heads.index(token)
    return f"“{scene.text(scene.mentions[row])}”", trace.referents[row] or trace.predictions[row : row + 1]


def _no_mention_ends(trace: Trace, token: int) -> str:
    is_inside = any(mention.start <= token < mention.end for mention in trace.scene.mentions)
    return "is not the last word of its mention" if is_inside else "is not a mention"


def without_memory(trace: Trace, tokens: range, call: Callable[[str], str]) -> list[str]:
    """A sentence a token, for a model that has no slots to write to."""
    read = {token: read_at(trace, token) for token in tokens}
    return [
        f"{words} is taken to mean {listed(meant, call)}." if meant else f"{words} {_no_mention_ends(trace, token)}."
        for token, (words, meant) in read.items()
    ]


def listed(names: Sequence[str], call: Callable[[str], str]) -> str:
    return " and ".join(map(call, names))
