"""Reader as the rest of the engine sees it: the encoder, the mention finder and the resolver, in one checkpoint."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from typing import Self, cast

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import dropout

from entityscope.engine.dialogue.scene import MAX_TOKENS, Mention, Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.anatomy import ANSWER, Equation, Part
from entityscope.engine.models.characters.lexicon import Counts, Lexicon
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.network import Compute, Json, StoredNetwork, array
from entityscope.engine.models.reader.bookmark import Bookmark
from entityscope.engine.models.reader.config import ReaderConfig
from entityscope.engine.models.reader.encoder import TextEncoder
from entityscope.engine.models.reader.equations import Equations
from entityscope.engine.models.reader.pieces import States, states_of, windows_of
from entityscope.engine.models.reader.reading import ReaderCore
from entityscope.engine.models.reader.weights import finder_weights, resolver_weights, voice_weights
from entityscope.engine.models.trace import Trace

AS_OF_0_1 = {"guided": False, "slots": MAX_TOKENS, "reach": MAX_TOKENS**2}
"""A checkpoint of release 0.1 reads each scene alone, lets nobody go, and has no weights for voices."""


class Reader(StoredNetwork):
    label = "Reader (ours)"
    summary = "A small pretrained transformer, with a memory that opens a slot whenever somebody new comes up."
    diagram = (
        (Part("words", "words", "The scene as a script, in word pieces."),),
        (Part("hidden", "transformer", "A pretrained encoder, fine-tuned. Each word sees the words around it."),),
        (Part("candidate", "mention", "The mention as one vector, m: what is compared, and what is written."),),
        (
            Part("role", "role", "When this person speaks or is called. For a new slot: how new the mention sounds."),
            Part("cast", "cast", "What training said of this character, where the scene has a known cast."),
            Part("links", "links", "How strongly the mention points at the earlier mentions in this slot."),
            Part("memory", "memory", "How well the mention goes with the slot's value."),
            Part("names", "names", "Rules out whoever has another name, and counts against the other gender."),
            Part("quotation", "quotation", "In prose: how likely this person is to speak the quotation, or hear it."),
            Part("presence", "presence", "For somebody whom the text often names, and against somebody who has left."),
        ),
        (ANSWER, Part("gate", "gate", "How much of the chosen slot's value the mention replaces.")),
        (Part("step", "update ↺", "The chosen value moves toward the mention. No other slot changes."),),
    )
    equations = (
        Equation("candidate", "m = [tanh(W h) ; sort ; clues]", "[{c1}, {c2}, …] of length {candidate}"),
        Equation(
            "memory",
            "s = role + cast + links + memory + names + quotation + presence",
            "{role} + {cast} + {links} + {memory} + {names} + {quotation} + {presence} = {score}",
        ),
        Equation("gate", "g = sigmoid(MLP(m, v)) for the best slot, 1 if it is empty", "g = {gate}"),
        Equation("step", "v ← v + g (m - v)", "v moves by {step}, and is {moved} from its start"),
    )

    def __init__(self, config: ReaderConfig, encoder: TextEncoder, counts: Counts) -> None:
        super().__init__()
        self.config, self.encoder, self.lexicon = config, encoder, Lexicon(counts)
        self.finder = finder_weights(config, encoder.dim)
        self.resolver = resolver_weights(config, encoder.dim)
        self.voice = voice_weights()

    @property
    def has_finder(self) -> bool:
        return True

    @property
    def follows_texts(self) -> bool:
        return self.config.guided

    @property
    def open_cast(self) -> bool:
        return True

    @property
    def has_memory(self) -> bool:
        return self.config.memory

    def in_numpy(self) -> Equations:
        """Each matrix is laid out by columns, as the equations read it."""
        return Equations({name: np.asfortranarray(array(weight)) for name, weight in self._weights().items()})

    def in_torch(self) -> Equations:
        """For training."""
        lift = partial(torch.as_tensor, device=self.encoder.transformer.device)
        drop = partial(dropout, p=self.config.dropout, training=self.resolver.training)
        return Equations(self._weights(), torch, lift, array, drop)

    def _weights(self) -> dict[str, Tensor]:
        parts = (part.named_parameters(name) for name, part in self.named_children() if part is not self.encoder)
        return {name: weight for weights in parts for name, weight in weights}

    def states_in_torch(self, scene: Scene) -> States:
        windows = windows_of(scene, self.encoder.vocabulary)
        return states_of(windows, self.encoder(windows)[:, :, -1], self.in_torch())

    def states(self, scene: Scene, every_layer: bool = False) -> States:
        """The one wait for the device."""
        windows = windows_of(scene, self.encoder.vocabulary)
        by_layer = array(self.encoder(windows, every_layer))
        return states_of(windows, by_layer[:, :, -1], Equations({}), by_layer if every_layer else None)

    def reading(self) -> ReaderCore:
        return ReaderCore(self.config, self.in_numpy(), self.lexicon)

    def find_mentions(self, scene: Scene) -> tuple[Mention, ...]:
        return self.reading().find_mentions(scene, self.states(scene)) if scene.tokens else ()

    def trace(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        reading, encode = self.reading(), partial(self.states, every_layer=True)
        return [next(reading.traces([scene], encode, intervention)) for scene in scenes]

    def follow(
        self, text: Sequence[Scene], intervention: Intervention, bookmark: object, compute: Compute
    ) -> Iterator[Trace]:
        def encode(scene: Scene) -> States:
            return compute(lambda network: cast(Reader, network).states(scene))

        if bookmark is not None and not isinstance(bookmark, Bookmark):
            raise InputError("the bookmark is not from a trace of Reader's")
        return self.reading().traces(text, encode, intervention, bookmark)

    def describe(self) -> tuple[Json, Json]:
        return asdict(self.config), {"encoder": self.encoder.description, "counts": self.lexicon.counts}

    @classmethod
    def restore(cls, config: Json, tables: Json, tensors: dict[str, Tensor]) -> Self:
        if "guided" not in config:
            config = config | AS_OF_0_1
            tensors |= {name: 0 * weight for name, weight in voice_weights().state_dict(prefix="voice.").items()}
        return cls(ReaderConfig(**config), TextEncoder(tables["encoder"]), tables["counts"])
