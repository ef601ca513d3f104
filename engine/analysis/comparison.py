"""Where do systems go wrong, and where do they differ? Their answers for the same mentions, side by side."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from entityscope.engine.analysis import statistics
from entityscope.engine.analysis.mentions import describe_mentions
from entityscope.engine.analysis.scoring import name_of
from entityscope.engine.analysis.statistics import Estimate, Measure, Numbers
from entityscope.engine.dialogue.corpora.friends import LEADS, friends
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.trace import Trace

BANDS = ("over 1000", "20 to 1000", "under 20")
AGREEMENTS = ("all agree", "some disagree", "all right", "all wrong", "only one right")
MEASURES: dict[str, tuple[Measure, bool]] = {
    "All entities, macro F1": (statistics.macro_f1, False),
    "All entities, accuracy": (statistics.accuracy, False),
    "Main entities, macro F1": (statistics.macro_f1, True),
    "Main entities, accuracy": (statistics.accuracy, True),
}
"""Each with whether it tells only the six leads apart."""
EVERYONE_ELSE = "Everyone else"
_COLUMNS = ["id", "split", "scene", "turn", "token", "speaker", "mention", "type", "gold", "band"]


def band(name: str) -> str:
    """By the character's mentions in our training file."""
    count = friends().counts[friends().ids[name]] if name in friends().ids else 0
    return BANDS[0] if count > 1000 else BANDS[1] if count >= 20 else BANDS[2]


def predictions_by_id(traces: Iterable[Trace]) -> dict[str, str]:
    return {
        t.scene.mention_id(m): name for t in traces for m, name in zip(t.scene.mentions, t.predictions, strict=True)
    }


def answers_by_id(ids: Sequence[int], scenes: Sequence[Scene], source: str) -> dict[str, str]:
    """A SemEval answer file's ids, which are in the order of the test set's mentions."""
    mentions = [scene.mention_id(mention) for scene in scenes for mention in scene.mentions]
    if len(ids) != len(mentions):
        raise InputError(f"{source}: it has {len(ids):,} ids, but the test set has {len(mentions):,} mentions")
    return dict(zip(mentions, map(name_of, ids), strict=True))


@dataclass(frozen=True, eq=False)
class Comparison:
    mentions: pd.DataFrame
    """A row for each mention that has one right answer."""
    predicted: pd.DataFrame
    """The same rows, and a column for each system."""

    @classmethod
    def of(cls, scenes: Sequence[Scene], systems: Mapping[str, Mapping[str, str]]) -> "Comparison":
        """Each system is its predictions by mention id. One that lacks some of the mentions is left out."""
        rows = [
            row | {"split": scene.split, "gold": mention.answer, "band": band(mention.answer)}
            for scene in scenes
            for mention, row in zip(scene.mentions, describe_mentions(scene), strict=True)
            if mention.answer is not None
        ]
        mentions = pd.DataFrame(rows, columns=_COLUMNS)
        predicted = pd.DataFrame({name: mentions["id"].map(answers) for name, answers in systems.items()})
        return cls(mentions, predicted.dropna(axis="columns"))

    @property
    def systems(self) -> list[str]:
        return list(self.predicted.columns)

    @property
    def right(self) -> pd.DataFrame:
        return self.predicted.eq(self.mentions["gold"], axis="index")

    def table(self) -> pd.DataFrame:
        return pd.concat([self.mentions, self.predicted], axis="columns")

    def where(self, keep: ArrayLike) -> "Comparison":
        kept = np.asarray(keep, dtype=bool)
        return Comparison(self.mentions[kept].reset_index(drop=True), self.predicted[kept].reset_index(drop=True))

    def matching(self, **wanted: Collection[str]) -> "Comparison":
        """Rows whose columns hold one of the wanted values. An empty collection asks for nothing."""
        keep = np.ones(len(self.mentions), dtype=bool)
        for column, values in wanted.items():
            keep &= self.mentions[column].isin(values).to_numpy() if values else True
        return self.where(keep)

    def agreeing(self, kind: str, systems: Sequence[str]) -> "Comparison":
        answers, right = (
            self.predicted[list(systems)].to_numpy(),
            self.right[list(systems)].sum(axis="columns"),
        )
        same = (answers == answers[:, :1]).all(axis=1)
        return self.where((same, ~same, right == len(systems), right == 0, right == 1)[AGREEMENTS.index(kind)])

    def tally(self, system: str, main: bool = False, keep: ArrayLike | None = None) -> Numbers:
        classes = LEADS if main else friends().scored
        return statistics.tally(self.mentions["scene"], self.mentions["gold"], self.predicted[system], classes, keep)

    def estimate(self, system: str, measure: str, keep: ArrayLike | None = None) -> Estimate:
        function, main = MEASURES[measure]
        return statistics.bootstrap(self.tally(system, main, keep), function)

    def p_value(self, first: str, second: str, measure: str) -> float:
        function, main = MEASURES[measure]
        return statistics.randomisation_test(self.tally(first, main), self.tally(second, main), function)

    def scores(self) -> pd.DataFrame:
        """A row a system, with each measure as "value ± margin"."""
        cells = {
            measure: [f"{e.value:.1f} ± {e.margin:.1f}" for e in (self.estimate(s, measure) for s in self.systems)]
            for measure in MEASURES
        }
        return pd.DataFrame({"System": self.systems, "Exactly right": self.right.sum().to_numpy()} | cells)

    def confusion(self, system: str, named: int = 11) -> pd.DataFrame:
        """Each mention's gold and predicted class, with all but the most frequent characters as one."""
        pairs = pd.DataFrame({"gold": self.mentions["gold"], "predicted": self.predicted[system]})
        frequent = pd.concat([pairs["gold"], pairs["predicted"]]).value_counts().index[:named]
        return pairs.where(pairs.isin(list(frequent)), EVERYONE_ELSE)

    def wins(self) -> pd.DataFrame:
        """For each pair of systems, how many mentions the first gets right and the second wrong."""
        right = self.right
        rows = [(a, b, int((right[a] & ~right[b]).sum())) for a in self.systems for b in self.systems if a != b]
        return pd.DataFrame(rows, columns=["right", "wrong", "mentions"])

    def words_for(self, name: str) -> pd.DataFrame:
        words = self.mentions.loc[self.mentions["gold"] == name, "mention"].str.lower().value_counts()
        return words.rename_axis("Word").reset_index(name="Mentions")

    def mistaken_for(self, name: str) -> pd.DataFrame:
        """Whom each system answered where this character was meant."""
        answers = self.predicted[self.mentions["gold"] == name]
        counts = pd.DataFrame({system: answers[system].value_counts() for system in self.systems}).fillna(0).astype(int)
        counts = counts.drop(index=name, errors="ignore")
        return (
            counts.loc[counts.sum(axis="columns").sort_values(ascending=False).index]
            .rename_axis("Taken for")
            .reset_index()
        )
