"""Two numbers that are fitted after training, on scenes that Reader did not learn from."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from sklearn.metrics import log_loss

from entityscope.engine.analysis.scores.identity import b_cubed_by_mention
from entityscope.engine.analysis.scores.statistics import calibration_error
from entityscope.engine.dialogue.scene import NARRATOR, Scene
from entityscope.engine.models.characters.lexicon import Lexicon
from entityscope.engine.models.reader.equations import log_softmax
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.models.reader.pieces import States
from entityscope.engine.models.trace import Floats, Trace

BIASES = np.arange(0, 3.01, 0.5).tolist()
TEMPERATURES = np.arange(0.8, 4.01, 0.05).round(2).tolist()


@dataclass(frozen=True)
class HeldOut:
    scene: Scene
    states: States
    lexicon: Lexicon
    """Without the scene's own counts."""

    def trace(self, reader: Reader) -> Trace:
        return next(replace(reader.reading(), lexicon=self.lexicon).traces([self.scene], lambda _: self.states))


def fit_newcomer_bias(reader: Reader, held_out: Sequence[HeldOut]) -> None:
    """To the best B3 over the scenes that have no cast. Prose counts as much as dialogue, of which there is more."""
    kinds = defaultdict[bool, list[HeldOut]](list)
    for each in held_out:
        if not each.scene.cast.names:
            kinds[NARRATOR in each.scene.speakers].append(each)

    def b_cubed(scenes: Sequence[HeldOut]) -> float:
        traces = (each.trace(reader) for each in scenes)
        marks = [mark for trace in traces for mark in b_cubed_by_mention(trace.scene, trace.predictions)]
        precision, recall = np.mean(marks or [(1, 1)], axis=0)  # Scenes with only I and you favour no bias.
        return float(2 * precision * recall / (precision + recall))

    def merit(bias: float) -> float:
        reader.config = replace(reader.config, newcomer_bias=bias)
        return sum(map(b_cubed, kinds.values()))

    chosen = max(BIASES, key=merit)
    reader.config = replace(reader.config, newcomer_bias=chosen)


def fit_temperature(reader: Reader, held_out: Sequence[HeldOut]) -> float:
    """To the least log loss of the top answer's chance. Returns the calibration error that is left, in points."""
    rows, marks = [], []
    for trace in (each.trace(reader) for each in held_out):
        is_bound = np.all(trace.terms["role"] == 0, axis=1).tolist()  # Its chances do not depend on the temperature.
        for scores, mark, bound in zip(trace.scores, _marks(trace), is_bound, strict=True):
            if mark is not None:
                rows.append(scores / (reader.config.temperature if bound else 1))
                marks.append((mark, bound))
    width = max(map(len, rows))
    table = np.array([np.pad(row, (0, width - len(row)), constant_values=-np.inf) for row in rows])
    right, is_bound = np.array(marks).T

    def confidence(temperature: float) -> Floats:
        shown = table / np.where(is_bound, 1, temperature)[:, None]
        return np.array(np.exp(log_softmax(shown).max(axis=1)), np.float32)

    def loss(temperature: float) -> float:
        return float(log_loss(right, confidence(temperature).clip(0.005, 0.995), labels=[False, True]))

    reader.config = replace(reader.config, temperature=min(TEMPERATURES, key=loss))
    return round(calibration_error(confidence(reader.config.temperature), right), 2)


def _marks(trace: Trace) -> list[bool | None]:
    """A slot is for its speaker or character, or else for whoever was first written to it. Nobody has two."""
    known = (*trace.scene.speakers, *trace.scene.cast.names)
    owners = {name: {name} for name in trace.entities if name in known}
    marks: list[bool | None] = []
    for mention, answer in zip(trace.scene.mentions, trace.predictions, strict=True):
        person = set(mention.gold or ())
        if answer in owners or not person:
            marks.append(owners[answer] == person if person else None)
        else:
            marks.append(person not in owners.values())
            owners[answer] = person
    return marks
