"""What the page shows of a language model: every head's pointing in a scene, and experiments on a sentence."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.devices import using
from entityscope.engine.models.language.candidates import is_he_or_she, questions_of
from entityscope.engine.models.language.heads import Head, group_name, head_mask, random_masks
from entityscope.engine.models.language.probe import Probe
from entityscope.engine.models.language.reading import read, shares
from entityscope.engine.models.language.sentences import CHANGES, ProbeSentence, SentenceSet
from entityscope.engine.models.language.transformer import Transformer
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import array

Json = dict[str, Any]
GUESSES = 4
RANDOM_DRAWS = 8


def transformer_of(model: Model) -> Transformer:
    if not isinstance(model.network, Probe):
        raise InputError(f"{model.label} is not a language model")
    return model.network.transformer


def pointing_in(model: Model, scene: Scene) -> Json:
    """For each he or she with a candidate, and for each head in turn: its answer, and its attention in percent."""
    transformer = transformer_of(model)
    questions = [each for each in questions_of(scene) if each.candidates and is_he_or_she(scene, each)]
    with using(model.device):
        reading = read(transformer, scene, questions)
    pronouns = []
    for question in questions:
        attention = reading.attention[question.pronoun].reshape(-1, len(question.candidates))
        pronouns.append(
            {
                "mention": question.pronoun,
                "candidates": question.candidates,
                "best": attention.argmax(axis=1).tolist(),
                "shares": (100 * shares(attention)).round().astype(int).tolist(),
                "total": (100 * attention.sum(axis=1)).round().astype(int).tolist(),
            }
        )
    return {"pronouns": pronouns, "window": transformer.window if reading.is_in_windows else None}


class SentenceStudy:
    """One sentence, read once. Each result has the probabilities of its two names."""

    def __init__(self, model: Model, sentence: ProbeSentence) -> None:
        self.transformer, self.sentence, self.device = transformer_of(model), sentence, model.device
        with using(self.device):
            self.experiment = SentenceSet(self.transformer, [sentence])

    def overview(self) -> Json:
        sentence = self.sentence
        with using(self.device):
            swapped = self.experiment.swapped
        return {
            "opening": sentence.opening,
            "givers": [sentence.giver, sentence.swapped.giver],
            "ending": sentence.ending,
            "names": sentence.names,
            "untouched": _rounded(self.experiment.untouched.probabilities[0]),
            "swapped": _rounded(swapped.probabilities[0]),
        }

    def changed(self, groups: Sequence[Sequence[Head]]) -> Json:
        """By each group's name, and then by the change."""
        found = self._changed(np.array([head_mask(heads, self.transformer.grid) for heads in groups]))
        return {
            group_name(heads): {change: _rounded(found[change][place]) for change in CHANGES}
            for place, heads in enumerate(groups)
        }

    def changed_at_random(self, size: int) -> Json:
        """The mean over several draws of so many heads."""
        found = self._changed(random_masks((RANDOM_DRAWS,), size, self.transformer.grid, np.random.default_rng(0)))
        return {change: _rounded(found[change].mean(axis=0)) for change in CHANGES}

    def _changed(self, masks: np.ndarray) -> dict[str, np.ndarray]:
        with using(self.device):
            return {change: self.experiment.changed(change, masks[:, None]).probabilities[:, 0] for change in CHANGES}

    def guesses_by_layer(self) -> list[Json]:
        """The logit lens: the likeliest next words, and the two names' probabilities and ranks."""
        with using(self.device):
            by_layer = array(self.transformer.logits_by_layer(self.experiment.ids[0].tolist()).softmax(dim=-1))
            names = self.experiment.names[0].tolist()
        rows = []
        for chances in by_layer:
            likeliest = np.argsort(-chances)[:GUESSES].tolist()
            rows.append(
                {
                    "words": [self.transformer.spelling(piece) for piece in likeliest],
                    "chances": _rounded(chances[likeliest]),
                    "names": _rounded(chances[names]),
                    "ranks": [1 + int((chances > chances[name]).sum()) for name in names],
                }
            )
        return rows


def _rounded(values: np.ndarray) -> list[float]:
    return [float(f"{value:.4g}") for value in values]
