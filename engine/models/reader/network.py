"""Reader as the rest of the engine sees it: the encoder, the mention finder and the resolver, in one checkpoint."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Self

from torch import Tensor

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.anatomy import ANSWER, Equation, Part
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.network import Json, StoredNetwork, array
from entityscope.engine.models.reader.clues import read_clues
from entityscope.engine.models.reader.encoder import TextEncoder
from entityscope.engine.models.reader.finder import Finder, mentions_of
from entityscope.engine.models.reader.known import known_people
from entityscope.engine.models.reader.reader import ReaderConfig, Resolver, best
from entityscope.engine.models.reader.slots import Edits
from entityscope.engine.models.reader.tracing import Recording
from entityscope.engine.models.trace import Trace
from entityscope.engine.models.tracker.lexicon import Counts, Lexicon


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
        ),
        (ANSWER, Part("gate", "gate", "How much of the chosen slot's value the mention replaces.")),
        (Part("step", "update ↺", "The chosen value moves toward the mention. No other slot changes."),),
    )
    equations = (
        Equation("candidate", "m = [tanh(W h) ; sort ; clues]", "[{c1}, {c2}, …] of length {candidate}"),
        Equation("memory", "s = role + cast + links + memory", "{role} + {cast} + {links} + {memory} = {score}"),
        Equation("gate", "g = sigmoid(MLP(m, v)) for the best slot, 1 if it is empty", "g = {gate}"),
        Equation("step", "v ← v + g (m - v)", "v moves by {step}, and is {moved} from its start"),
    )

    def __init__(self, config: ReaderConfig, encoder: TextEncoder, counts: Counts) -> None:
        super().__init__()
        self.encoder, self.lexicon = encoder, Lexicon(counts)
        self.finder = Finder(encoder.dim, 2 * config.width)
        self.resolver = Resolver(config, encoder.dim)

    @property
    def config(self) -> ReaderConfig:
        return self.resolver.config

    @property
    def open_cast(self) -> bool:
        return True

    @property
    def has_memory(self) -> bool:
        return self.config.memory

    def find_mentions(self, scene: Scene) -> Scene:
        found = mentions_of(scene, self.finder(scene, self.encoder(scene).tokens)) if scene.tokens else ()
        return replace(scene, mentions=found, spotted=False)

    def trace(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        return [self._trace(scene, intervention) for scene in scenes]

    def _trace(self, scene: Scene, intervention: Intervention) -> Trace:
        clues, known, encoded = read_clues(scene), known_people(scene, self.lexicon), self.encoder(scene)
        run = Recording(scene, clues, known, self.resolver(scene, encoded, clues, known, best))
        labels = run.labels({})
        if intervention.touches_memory:  # It names slots by the labels of the untouched run.
            kept = dict(zip(run.origins, labels, strict=False))
            edits = Edits.of(intervention, {label: origin for origin, label in kept.items()})
            run = Recording(scene, clues, known, self.resolver(scene, encoded, clues, known, best, edits))
            labels = run.labels(kept)
        return run.trace(labels, self.config, array(encoded.layers))

    def describe(self) -> tuple[Json, Json]:
        return asdict(self.config), {"encoder": self.encoder.description, "counts": self.lexicon.counts}

    @classmethod
    def restore(cls, config: Json, tables: Json, tensors: dict[str, Tensor]) -> Self:
        return cls(ReaderConfig(**config), TextEncoder(tables["encoder"]), tables["counts"])
