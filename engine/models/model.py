"""A loaded model: run it on scenes, with or without an intervention."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np
import torch

from entityscope.engine.dialogue.cast import OWN_CAST, Cast
from entityscope.engine.dialogue.scene import Scene, Turn, texts_of
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.finding import settled
from entityscope.engine.models.anatomy import Diagram, Equation
from entityscope.engine.models.devices import or_else, using
from entityscope.engine.models.excerpts import join_parts, keep_part, plan_parts
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.network import Network
from entityscope.engine.models.trace import Floats, Origin, SlotHistory, Trace

BATCH_TOKENS = {"cpu": 12_000, "mps": 16_000, "cuda": 80_000}
"""Tokens to a batch, padding included."""
BATCH_SCENES = 256
"""However short a scene is, EntNet holds a whole memory for it."""
MAX_JOINED = 10_000_000
"""A trace that is joined from parts has a column for everyone in any of them."""
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Model:
    """It never changes after loading, so threads and visitors can share it."""

    name: str
    network: Network = field(repr=False)
    card: Mapping[str, Any] = field(repr=False)
    device: torch.device
    title: str = ""
    spare: Callable[[], "Model"] | None = field(default=None, repr=False)
    """Gives the same model on the CPU, for any job that fills the GPU."""

    @property
    def label(self) -> str:
        return self.title or self.network.label

    @property
    def has_memory(self) -> bool:
        return self.network.has_memory

    @property
    def has_finder(self) -> bool:
        return self.network.has_finder

    @property
    def follows_texts(self) -> bool:
        return self.network.follows_texts

    @property
    def has_heads(self) -> bool:
        """Whether it is a probe of a language model's attention heads."""
        return self.network.has_heads

    @property
    def summary(self) -> str:
        return self.network.summary

    @property
    def diagram(self) -> Diagram:
        return self.network.diagram

    @property
    def equations(self) -> tuple[Equation, ...]:
        return self.network.equations

    @property
    def open_cast(self) -> bool:
        """Whether it can answer with someone whom it was not trained on."""
        return self.network.open_cast

    @property
    def own_cast(self) -> Cast | None:
        """The fixed cast of the user's corpus that it was trained on, if it was."""
        return self.network.own_cast

    @property
    def knows(self) -> str:
        """In words, for a model whose cast is not open."""
        if self.own_cast is None:
            return "the 401 Friends characters"
        return f"the {len(self.own_cast.names):,} people of the corpus that it was trained on"

    def accepts(self, scene: Scene) -> bool:
        if self.open_cast:
            return True
        return bool(scene.cast.names) if self.own_cast is None else scene.cast.name == OWN_CAST.name

    def entity_vectors(self) -> dict[str, Floats]:
        """What it has learned about each character, apart from any scene."""
        return self._compute(lambda network: network.entity_vectors())

    def word_vectors(self, words: Sequence[str]) -> dict[str, Floats]:
        """For those of the lower-cased words that it knows. A model that keeps no vector for a word gives none."""
        return self._compute(lambda network: network.word_vectors(words))

    def find_mentions(self, scene: Scene) -> Scene:
        """The scene with its mentions settled: those given, or else the model's own, or else the spotter's."""
        return settled(scene, lambda plain: self._compute(lambda network: network.find_mentions(plain)))

    def run(self, scene: Scene, intervention: Intervention = UNTOUCHED) -> Trace:
        (trace,) = self.run_all([scene], intervention)
        for slot in intervention.slots:
            if slot not in trace.entities:
                raise InputError(f"{self.label} has no slot for {slot!r} in scene {scene.id}")
        return trace

    def run_all(
        self, scenes: Iterable[Scene], intervention: Intervention = UNTOUCHED, *, bookmark: object = None
    ) -> Iterator[Trace]:
        """Traces in the scenes' order. A scene without a named slot is left as it is.

        A model that follows texts keeps its people through the scenes that continue one another. With the `bookmark`
        of an earlier trace of the first scene, it takes the text up there.
        """
        if intervention.touches_memory and not self.has_memory:
            raise InputError(f"{self.label} has no memory to freeze or edit")
        if intervention.heads_off and not self.has_heads:
            raise InputError(f"{self.label} has no attention heads to switch off")
        seen = (self._prepare(scene, intervention.in_scene(scene)) for scene in scenes)
        if intervention.turn_only or intervention.hide_future:
            traces: Iterator[Trace] = (self._in_parts(scene, intervention.in_scene(scene)) for scene in seen)
        elif self.follows_texts or intervention.scene:
            traces = self._text_by_text(seen, intervention, bookmark)
        else:
            traces = self._whole(seen, intervention)
        origin = Origin(self.name, self.label, self.diagram, self.equations, intervention)
        return (replace(trace, origin=origin) for trace in traces)

    def _compute(self, job: Callable[[Network], T]) -> T:
        """Everything that the network does goes through here."""

        def here() -> T:
            with torch.inference_mode(), using(self.device):
                return job(self.network)

        spare = self.spare
        return or_else(here, None if spare is None else lambda: spare()._compute(job))

    def _traces(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        traces = self._compute(lambda network: network.trace(scenes, intervention))
        return [_on_demand(trace, self.device) for trace in traces]

    def _prepare(self, scene: Scene, intervention: Intervention) -> Scene:
        if not self.accepts(scene):
            raise InputError(f"{self.label} knows only {self.knows}; use reader, tracker or rules")
        return intervention.rewrite(self.find_mentions(scene) if intervention.changes_the_text else scene)

    def _whole(self, scenes: Iterable[Scene], intervention: Intervention) -> Iterator[Trace]:
        for batch in batches(scenes, BATCH_TOKENS[self.device.type]):
            yield from _through(batch, lambda padded: self._traces(padded, intervention))

    def _text_by_text(self, scenes: Iterable[Scene], intervention: Intervention, bookmark: object) -> Iterator[Trace]:
        for text in texts_of(scenes):
            if len(text) == 1 and bookmark is None:
                yield from self._whole(text, intervention.in_scene(text[0]))
            else:
                follow = partial(
                    self.network.follow, intervention=intervention, bookmark=bookmark, compute=self._compute
                )
                yield from (_on_demand(trace, self.device) for trace in _through(text, follow))
            bookmark = None

    def _in_parts(self, scene: Scene, intervention: Intervention) -> Trace:
        parts = plan_parts(scene, intervention)
        if not parts:
            return next(self._whole([scene], intervention))
        excerpts = (scene.excerpt(part.start, part.end) for part in parts)
        if intervention.edit_tokens:
            traces: Iterator[Trace] = (
                next(self._whole([excerpt], intervention.within(part.start, part.end)))
                for excerpt, part in zip(excerpts, parts, strict=True)
            )
        else:
            traces = self._whole(excerpts, intervention)
        kept, people = [], set[str]()
        for trace, part in zip(traces, parts, strict=True):
            kept.append(keep_part(trace, part))
            people.update(trace.entities)
            if len(people) * max(len(scene.tokens), len(scene.mentions)) > MAX_JOINED:
                raise InputError(
                    f"read in parts, scene {scene.id} has {len(people):,} people or more; the limit for tokens times "
                    f"people is {MAX_JOINED:,}, so divide the scene"
                )
        return join_parts(scene, kept)


def batches(scenes: Iterable[Scene], budget: int) -> Iterator[list[Scene]]:
    """Neighbouring scenes, as many as fit the budget of tokens once padded, and at least one."""
    batch: list[Scene] = []
    longest = 1
    for scene in scenes:
        padded = (len(batch) + 1) * max(longest, len(scene.tokens))
        if batch and (padded > budget or len(batch) == BATCH_SCENES):
            yield batch
            batch, longest = [], 1
        batch.append(scene)
        longest = max(longest, len(scene.tokens))
    if batch:
        yield batch


def _through(scenes: Sequence[Scene], run: Callable[[Sequence[Scene]], Iterable[Trace]]) -> Iterator[Trace]:
    padded = [scene if scene.tokens else replace(scene, turns=(Turn((), (".",)),)) for scene in scenes]
    for scene, trace in zip(scenes, run(padded), strict=True):
        yield trace if scene.tokens else _without_steps(trace, scene)


def _on_demand(trace: Trace, device: torch.device) -> Trace:
    """A memory's functions use the device later, from whichever thread asks."""
    if trace.memory is None:
        return trace
    functions = {name: using(device)(part) for name, part in vars(trace.memory).items() if callable(part)}
    return replace(trace, memory=replace(trace.memory, **functions))


def _without_steps(trace: Trace, scene: Scene) -> Trace:
    """An LSTM cannot read nothing, so an empty scene is run with one stand-in token, which goes here."""
    memory = trace.memory
    if memory is None:
        return replace(trace, scene=scene)

    def replay(slots: Sequence[int]) -> SlotHistory:
        history = memory.replay(slots)
        none = np.zeros((0, *history.start.shape), dtype=np.float32)
        return SlotHistory(history.start, none, none, none.sum(-1), dict.fromkeys(history.terms, none.sum(-1)))

    emptied = replace(memory, steps=memory.steps[:0], gates=memory.gates[:0], replay=replay)
    return replace(trace, scene=scene, memory=emptied)
