"""Which heads know? A head's answer is the candidate to which the pronoun attends most."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.language.candidates import PointingQuestion, right_candidates
from entityscope.engine.models.language.heads import Head
from entityscope.engine.models.language.reading import read, vote
from entityscope.engine.models.language.transformer import Transformer
from entityscope.engine.models.trace import Floats


@dataclass(frozen=True)
class Case:
    scene: Scene
    question: PointingQuestion
    attention: Floats
    """(layer, head, candidate)"""

    @property
    def right(self) -> NDArray[np.bool_]:
        """(candidate,)"""
        return np.array(right_candidates(self.scene, self.question))

    def is_right(self, heads: Sequence[Head]) -> bool:
        return bool(self.right[vote(self.attention, heads).argmax()])


def read_cases(
    model: Transformer, scenes: Sequence[Scene], questions_of: Callable[[Scene], list[PointingQuestion]]
) -> tuple[list[Case], Floats]:
    """The cases, and each head's mean output over the text that was read, (layer, head, dim)."""
    cases, sums, pieces = [], [], 0
    for scene in tqdm(scenes, unit=" documents", leave=False, disable=None):
        if questions := questions_of(scene):
            reading = read(model, scene, questions)
            cases += [Case(scene, question, reading.attention[question.pronoun]) for question in questions]
            sums.append(reading.output_sums)
            pieces += reading.pieces
    return cases, np.sum(sums, axis=0) / np.float32(pieces)


def accuracy_by_head(cases: Iterable[Case]) -> NDArray[np.float64]:
    """(layer, head), in percent"""
    marks = [case.right[case.attention.argmax(axis=-1)] for case in cases]
    accuracy: NDArray[np.float64] = 100 * np.mean(marks, axis=0)
    return accuracy


def best_vote(cases: Sequence[Case], ranked: Sequence[Head]) -> Sequence[Head]:
    """The best head, with as many of the next best as make their vote right most often."""
    votes = (ranked[:count] for count in range(1, len(ranked) + 1))
    return max(votes, key=lambda heads: sum(case.is_right(heads) for case in cases))
