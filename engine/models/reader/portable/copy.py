"""Running the copy. All but the encoder is the engine's own `ReaderCore`, with the same weights."""

import json
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import numpy as np

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.finding import settled
from entityscope.engine.models.characters.lexicon import Lexicon
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.reader.config import ReaderConfig
from entityscope.engine.models.reader.equations import Equations
from entityscope.engine.models.reader.pieces import States, Vocabulary, states_of, windows_of
from entityscope.engine.models.reader.portable.word_pieces import WordPieces
from entityscope.engine.models.reader.reading import ReaderCore
from entityscope.engine.models.trace import Floats, Ints, Trace

TABLES, WEIGHTS = "reader.json", "reader.npz"
KEPT_SCENES = 4

Encoder = Callable[[Ints], Awaitable[Floats]]
"""From a window's ids, (piece,), to its states, (piece, dim). A browser's runtime can only be waited for."""


class PortableReader:
    """A scene is first given to `encode`, and can then be run any number of times."""

    def __init__(self, folder: Path, encoder: Encoder) -> None:
        tables = json.loads((folder / TABLES).read_bytes())
        with np.load(folder / WEIGHTS) as stored:
            weights = {name: stored[name].astype(np.float32) for name in stored}
        pieces = WordPieces.described_by(tables["tokenizer"])
        self._vocabulary = Vocabulary(pieces.split, tables["frame"], tables["window"])
        self._reading = ReaderCore(ReaderConfig(**tables["config"]), Equations(weights), Lexicon(tables["counts"]))
        self._encoder = encoder
        self._states: dict[object, States] = {}

    async def encode(self, scene: Scene) -> None:
        """The last few are kept, so that an experiment or an edit does not encode the same text again."""
        states = self._states.pop(scene.turns, None) or await self._encoded(scene)
        self._states = dict([*self._states.items(), (scene.turns, states)][-KEPT_SCENES:])

    def find_mentions(self, scene: Scene) -> Scene:
        return settled(scene, partial(self._reading.find_mentions, states=self._states[scene.turns]))

    def run(self, scene: Scene, intervention: Intervention = UNTOUCHED) -> Trace:
        return next(self._reading.traces([scene], lambda each: self._states[each.turns], intervention))

    async def _encoded(self, scene: Scene) -> States:
        """Padding is cut off, and so there is no mask to pass."""
        windows = windows_of(scene, self._vocabulary)
        by_window = []
        for ids, mask in zip(windows.ids, windows.mask, strict=True):
            states = await self._encoder(ids[mask == 1])
            by_window.append(np.pad(states, [(0, len(ids) - len(states)), (0, 0)]))
        return states_of(windows, np.stack(by_window), self._reading.equations)
