"""The temperature at which Reader's probabilities are most nearly true, on scenes that it did not learn from."""

from collections.abc import Sequence

import numpy as np
import torch

from entityscope.engine.analysis.statistics import calibration_error
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.reader.clues import read_clues
from entityscope.engine.models.reader.known import Known
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.models.reader.reader import IS
from entityscope.engine.training.reader.teacher import Teacher

TEMPERATURES = np.arange(0.8, 3.01, 0.05).round(2).tolist()


@torch.no_grad()
def best_temperature(network: Reader, scenes: Sequence[tuple[Scene, Known]]) -> tuple[float, float]:
    """With its calibration error, in points. An answer is right if its slot was opened for the person meant."""
    scores, right = [], []
    for scene, known in scenes:
        teacher = Teacher(scene, known, own_answers=1.0)
        run = network.resolver(scene, network.encoder(scene), read_clues(scene), known, teacher)
        scores.append(teacher.scores(run)[..., IS])
        right += [decision.slot in slots for decision, slots in zip(run.decisions, teacher.right, strict=True)]

    def error(temperature: float) -> float:
        confidence = torch.cat([(each / temperature).softmax(dim=-1).amax(dim=-1) for each in scores])
        return calibration_error(confidence.tolist(), right)

    temperature = min(TEMPERATURES, key=error)
    return temperature, round(error(temperature), 2)
