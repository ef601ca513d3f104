"""The names under which the studies report systems and scores."""

from entityscope.engine.analysis.scores.comparison import MEASURES, Comparison
from entityscope.engine.analysis.scores.statistics import Estimate
from entityscope.engine.mentions.words import THIRD

BASELINE, ENTITY_CENTRIC = "BiLSTM", ("EntLib", "EntNet")
PAPER = (BASELINE, *ENTITY_CENTRIC)
TRACKER, READER, RULES = "Tracker (ours)", "Reader (ours)", "Rules (ours)"

F1, ACCURACY, MAIN_F1, MAIN_ACCURACY = MEASURES
THIRD_ACCURACY = "Third person, accuracy"
HEADLINE = (THIRD_ACCURACY, ACCURACY, F1)


def frozen(label: str) -> str:
    return f"{label}, frozen"


def measured(both: Comparison, system: str, measure: str) -> Estimate:
    """By one of the scorer's four measures, or by `THIRD_ACCURACY`."""
    if measure == THIRD_ACCURACY:
        return both.estimate(system, ACCURACY, both.mentions["type"] == THIRD)
    return both.estimate(system, measure)
