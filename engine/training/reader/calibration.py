"""Two numbers that are fitted after training, on scenes that Reader did not learn from."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch

from entityscope.engine.analysis.scores.identity import b_cubed_by_mention
from entityscope.engine.analysis.scores.statistics import calibration_error
from entityscope.engine.models.reader.reader import IS, Resolver, best
from entityscope.engine.training.reader.teacher import Example, Teacher

BIASES = np.arange(0, 3.01, 0.5).tolist()
TEMPERATURES = np.arange(0.8, 3.01, 0.05).round(2).tolist()


def fit_newcomer_bias(resolver: Resolver, examples: Sequence[Example]) -> None:
    """To the best B3 over the scenes that have no cast."""

    def merit(bias: float) -> float:
        resolver.config = replace(resolver.config, newcomer_bias=bias)
        marks = []
        for example in (example for example in examples if not example.scene.cast.names):
            slots = [str(decision.slot) for decision in example.run(resolver, best).decisions]
            marks += b_cubed_by_mention(example.scene, slots)
        precision, recall = np.mean(marks, axis=0)
        return float(2 * precision * recall / (precision + recall))

    chosen = max(BIASES, key=merit)
    resolver.config = replace(resolver.config, newcomer_bias=chosen)


def fit_temperature(resolver: Resolver, examples: Sequence[Example]) -> float:
    """Returns the calibration error, in points. An answer is right if its slot was opened for the person meant."""
    scores, right = [], []
    for example in examples:
        teacher = Teacher(example.scene, example.known, own_answers=1.0)
        run = example.run(resolver, teacher)
        scores.append(teacher.scores(run)[..., IS])
        right += [decision.slot in slots for decision, slots in zip(run.decisions, teacher.right, strict=True)]

    def error(temperature: float) -> float:
        confidence = torch.cat([(each / temperature).softmax(dim=-1).amax(dim=-1) for each in scores])
        return calibration_error(confidence.tolist(), right)

    resolver.config = replace(resolver.config, temperature=min(TEMPERATURES, key=error))
    return round(error(resolver.config.temperature), 2)
