"""A language model as one of ours: a pronoun means whoever its chosen heads attend to. Nothing is trained."""

import logging
from collections.abc import Mapping, Sequence

import numpy as np
from torch import Tensor

from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.names import bearers, index_by_word, newcomers, spoken_name
from entityscope.engine.models.anatomy import Part
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.language import hub, shipped
from entityscope.engine.models.language.candidates import PERSONS, Candidate, Label, PointingQuestion, questions_of
from entityscope.engine.models.language.heads import Head, head_mask, in_words
from entityscope.engine.models.language.reading import SceneAttention, read, vote
from entityscope.engine.models.language.transformer import Transformer
from entityscope.engine.models.network import Json, Network
from entityscope.engine.models.trace import Floats, Trace

BY_SPELLING = "A name or description: known by its spelling, and not by the language model."
NOBODY = "No name or description stands within reach before it."
NO_HEADS = "All the heads that were chosen for such a pronoun are switched off."
IN_WINDOWS = " The scene is long, so it was read in overlapping windows."
MOST_SOURCES, LEAST_SHARE = 4, 0.05
_ARTICLES = frozenset({"a", "an", "the", "this", "that"})
_log = logging.getLogger(__name__)


class Probe(Network):
    label = "A language model (untrained probe)"
    summary = (
        "This language model was not trained for the task: a pronoun is taken to mean whoever a few of its "
        "attention heads point at."
    )
    diagram = (
        (Part("words", "words", "The scene as a script, in word pieces."),),
        (Part("hidden", "transformer", "Trained only to guess the next word. A word sees those before it."),),
        (Part("reason", "chosen heads", "Those that pointed at the right person most often in training documents."),),
        (Part("answer", "answer", "Whoever is named where they attend most."),),
    )
    means: Tensor
    """(layer, head, dim): what a head gives when it is switched off, which is its mean over the training text"""

    def __init__(self, transformer: Transformer, chosen: Mapping[str, Sequence[Head]], means: Tensor) -> None:
        super().__init__()
        self.transformer, self.chosen = transformer, chosen
        self.register_buffer("means", means)

    @classmethod
    def restore(cls, card: Json, means: Tensor) -> "Probe":
        name = card["model"]
        folder = hub.local_folder(name)
        if folder is None:
            command = f"entityscope fetch --model {shipped.short_name(name) or name}"
            raise InputError(f"{name} is not on this machine; `{command}` downloads it ({shipped.download_size(card)})")
        transformer = Transformer.load(folder, name)
        if transformer.grid != tuple(means.shape[:2]):
            raise InputError(f"{name}: this is not the model that the heads were chosen in")
        chosen = {person: [(layer, head) for layer, head in card["heads"][person]] for person in PERSONS}
        head_mask((head for heads in chosen.values() for head in heads), transformer.grid)
        return cls(transformer, chosen, means)

    @property
    def open_cast(self) -> bool:
        return True

    @property
    def has_heads(self) -> bool:
        return True

    def trace(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        replaced = self.transformer.tensor(head_mask(intervention.heads_off, self.transformer.grid))[None]
        traces, long_scenes = [], []
        for scene in scenes:
            questions = questions_of(scene)
            reading = read(
                self.transformer,
                scene,
                questions,
                with_states=True,
                replaced=replaced if intervention.heads_off else None,
                replacements=self.means[None, :, None],
            )
            traces.append(self._trace(scene, questions, reading, intervention.heads_off))
            long_scenes += [scene.id] * reading.is_in_windows
        if long_scenes:
            _log.warning(
                "Longer than the language model's %d pieces, and so read in overlapping windows: %s",
                self.transformer.window,
                ", ".join(long_scenes),
            )
        return traces

    def _trace(
        self, scene: Scene, questions: Sequence[PointingQuestion], reading: SceneAttention, off: Sequence[Head]
    ) -> Trace:
        named = _named_by_spelling(scene, {question.pronoun for question in questions})
        entities = tuple(dict.fromkeys([*scene.speakers, *named.values(), SOMEONE_ELSE]))
        columns = {name: column for column, name in enumerate(entities)}
        scores = np.zeros((len(scene.mentions), len(entities)), dtype=np.float32)
        scores[list(named), [columns[name] for name in named.values()]] = 1
        reasons = [BY_SPELLING] * len(scene.mentions)
        sources: list[tuple[tuple[int, float], ...]] = [()] * len(scene.mentions)
        for question in questions:
            row, candidates = question.pronoun, question.candidates
            heads = [head for head in self.chosen[question.person] if head not in off]
            shares = vote(reading.attention[row], heads)
            if not shares.any():
                scores[row, columns[SOMEONE_ELSE]] = 1
                reasons[row] = NOBODY if heads else NO_HEADS
                continue
            people = [each.speaker if isinstance(each, Label) else named[each] for each in candidates]
            np.maximum.at(scores[row], [columns[name] for name in people], shares)
            best = _in_words(scene, candidates[int(shares.argmax())])
            reasons[row] = f"At {in_words(heads)}, {shares.max():.0%} of the attention to people goes to {best}."
            reasons[row] += IN_WINDOWS * reading.is_in_windows
            sources[row] = _sources(scene, candidates, shares)
        layers = np.zeros((len(scene.mentions), *self.transformer.state_shape), dtype=np.float32)
        for row, state in reading.states.items():
            layers[row] = state
        return Trace(
            scene,
            entities,
            scores,
            "share of attention",
            reasons=tuple(reasons),
            hidden=layers[:, -1],
            layers=layers,
            sources=tuple(sources),
        )


def _named_by_spelling(scene: Scene, pronouns: set[int]) -> dict[int, str]:
    """For each name, its bearer. Two descriptions are one person if their words are the same but for an article."""
    present = index_by_word([*scene.speakers, *map(scene.cast.match, newcomers(scene, lambda _: False))])

    def person(mention: Mention) -> str:
        if name := spoken_name(scene.words(mention)):
            return next(iter(bearers(name, present)), scene.cast.match(name))
        first, _, rest = (text := scene.text(mention).lower()).partition(" ")
        return rest if rest and first in _ARTICLES else text

    return {index: person(mention) for index, mention in enumerate(scene.mentions) if index not in pronouns}


def _in_words(scene: Scene, candidate: Candidate) -> str:
    if isinstance(candidate, Label):
        return f"the speaker's label for {candidate.speaker}"
    return f"“{scene.text(scene.mentions[candidate])}”"


def _sources(scene: Scene, candidates: Sequence[Candidate], shares: Floats) -> tuple[tuple[int, float], ...]:
    """A label is no token of the scene, so no arc can end at it."""
    largest = [(candidates[place], float(shares[place])) for place in np.argsort(-shares)[:MOST_SOURCES]]
    telling = [(candidate, share) for candidate, share in largest if share >= LEAST_SHARE]
    return tuple((scene.heads[candidate], share) for candidate, share in telling if isinstance(candidate, int))
