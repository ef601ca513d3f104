"""A model's answers under the names that the right answers use."""

from collections.abc import Sequence

import numpy as np

from entityscope.engine.dialogue.scene import Scene


def in_gold_terms(scene: Scene, predictions: Sequence[str]) -> Sequence[str]:
    """A name for each mention, such that it is right exactly when it equals the gold one.

    Where gold names are only the labels of chains, no model can know them. Each predicted person then takes the label
    of one chain at most, and each chain goes to one person at most, so that as many mentions as possible are right.
    """
    if not scene.chained:
        return predictions
    from scipy.optimize import linear_sum_assignment

    gold = [mention.answer for mention in scene.mentions]
    people = {name: row for row, name in enumerate(dict.fromkeys(predictions))}
    chains = {label: column for column, label in enumerate(dict.fromkeys(filter(None, gold)))}
    shared = np.zeros((len(people), len(chains)), dtype=np.int32)
    for name, label in zip(predictions, gold, strict=True):
        if label:
            shared[people[name], chains[label]] += 1
    names, labels = list(people), list(chains)
    matches = zip(*linear_sum_assignment(shared, maximize=True), strict=True)
    label_of = {names[row]: labels[column] for row, column in matches if shared[row, column]}
    return [label_of.get(name, f"{name} (no chain)") for name in predictions]
