"""Where do systems go wrong, and where do they differ? Their answers for the same mentions, side by side."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from entityscope.engine.analysis.mentions import context_of, describe_mentions
from entityscope.engine.analysis.scores import statistics
from entityscope.engine.analysis.scores.chain_measures import CHAIN_MEASURES, CONLL, MATCHED, chain_tally, matched_tally
from entityscope.engine.analysis.scores.gold_terms import in_gold_terms
from entityscope.engine.analysis.scores.scoring import (
    class_of,
    has_leads,
    main_class_of,
    name_of,
    scoring_rule,
)
from entityscope.engine.analysis.scores.statistics import Estimate, Measure, Numbers
from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.corpora.splits import is_semeval_test
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.search import lasting_names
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
"""Each with whether it tells only the leads apart."""
EVERYONE_ELSE = "Everyone else"
WRONG_OTHER = "Another of those"
CHAIN_OUTCOMES = ("In its chain", "In another chain", "Split off")
_COLUMNS = ["id", "split", "scene", "turn", "token", "speaker", "mention", "type", "gold", "band"]
_PAIRED = ["measure", "first", "second", "difference", "margin", "p"]


def band(name: str, cast: Cast) -> str:
    """By the character's mentions in the cast's training file."""
    count = cast.counts[cast.ids[name]] if name in cast.ids else 0
    frequent, middling, rare = BANDS
    if count > 1000:
        return frequent
    return middling if count >= 20 else rare


def predictions_by_id(traces: Iterable[Trace]) -> dict[str, str]:
    return {
        trace.scene.mention_id(mention): name
        for trace in traces
        for mention, name in zip(trace.scene.mentions, trace.predictions, strict=True)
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
    scenes: Mapping[str, Scene]
    """By id. Each row is scored by its own scene's cast."""
    answers: Mapping[str, Mapping[str, str]]
    """Each system's own names, by mention id. In `predicted` they are matched with the chains, where there are any."""

    @classmethod
    def of(cls, scenes: Sequence[Scene], systems: Mapping[str, Mapping[str, str]]) -> "Comparison":
        """Each system is its predictions by mention id. One that lacks some of the mentions is left out."""
        rows = [
            row | {"split": scene.split, "gold": mention.answer, "band": band(mention.answer, scene.cast)}
            for scene in scenes
            for mention, row in zip(scene.mentions, describe_mentions(scene), strict=True)
            if mention.answer is not None
        ]
        mentions = pd.DataFrame(rows, columns=_COLUMNS)
        columns = {name: mentions["id"].map(_in_gold_terms(scenes, answers)) for name, answers in systems.items()}
        predicted = pd.DataFrame(columns).dropna(axis="columns")
        return cls(mentions, predicted, {scene.id: scene for scene in scenes}, systems)

    @classmethod
    def of_traces(cls, runs: Mapping[str, Iterable[Trace]]) -> "Comparison":
        """Each system is its traces, of the same scenes in the same order."""
        seen: dict[str, list[Scene]] = {name: [] for name in runs}
        systems: dict[str, dict[str, str]] = {name: {} for name in runs}
        for name, traces in runs.items():
            for trace in traces:
                seen[name].append(trace.scene)
                systems[name] |= predictions_by_id([trace])
        scenes = next(iter(seen.values()))
        for scene_id, count in Counter(scene.id for scene in scenes).items():
            if count > 1:
                raise InputError(f"two scenes have the id {scene_id}; read their folder as one corpus")
        both = cls.of(scenes, systems)
        if both.mentions.empty:
            raise InputError("there are no gold answers to score against")
        if both.systems != list(runs):
            raise InputError("the models found different mentions, so their answers cannot be paired")
        return both

    @cached_property
    def key(self) -> str:
        """For a cache: the same for two comparisons only if their scenes, mentions and answers are."""
        scenes = [scene.key for scene in self._scenes_shown()]
        answers = {system: self.predicted[system].tolist() for system in self.systems}
        return hashlib.sha256(repr((scenes, self.mentions["id"].tolist(), answers)).encode()).hexdigest()

    @property
    def systems(self) -> list[str]:
        return list(self.predicted.columns)

    @property
    def chained(self) -> bool:
        """Whether some scene's answers are only chains, so that a name means nothing outside its scene."""
        return any(scene.chained for scene in self._scenes_shown())

    @property
    def has_bands(self) -> bool:
        """Whether it is known how often each character was met in training."""
        return any(scene.cast.counts for scene in self._scenes_shown())

    @property
    def measures(self) -> list[str]:
        """Those that apply: chains have measures of their own, and the main-entity ones need a cast with leads.

        A model may not know how a user spells a name, so a cast of one's own also gets a measure that ignores names.
        """
        if self.chained:
            return [MATCHED, *CHAIN_MEASURES]
        scenes = self._scenes_shown()
        any_leads = any(map(has_leads, scenes))
        of_names = [measure for measure, (_, main) in MEASURES.items() if any_leads or not main]
        return of_names if any(scene.cast.scored for scene in scenes) else [*of_names, CONLL]

    @property
    def official(self) -> bool:
        """Whether these are the SemEval test set's mentions, all of them and no others."""
        scenes = self._scenes_shown()
        return is_semeval_test(scenes) and len(self.mentions) == sum(len(scene.mentions) for scene in scenes)

    @property
    def has_intervals(self) -> bool:
        return len(self._scenes_shown()) >= statistics.FEWEST_UNITS

    @property
    def rule(self) -> str:
        """How names count as classes here, in a sentence for the reader."""
        return scoring_rule(self._scenes_shown())

    def _scenes_shown(self) -> list[Scene]:
        return [self.scenes[scene] for scene in self.mentions["scene"].unique()]

    @property
    def right(self) -> pd.DataFrame:
        return self.predicted.eq(self.mentions["gold"], axis="index")

    def said(self, system: str) -> "pd.Series[str]":
        """The name that the system gave each mention."""
        return self.mentions["id"].map(self.answers[system]) if self.chained else self.predicted[system]

    def table(self) -> pd.DataFrame:
        return pd.concat([self.mentions, self.predicted], axis="columns")

    def contexts(self) -> list[str]:
        """For each row, the mention in brackets among the words around it."""
        found = {
            scene.mention_id(mention): (scene, mention) for scene in self._scenes_shown() for mention in scene.mentions
        }
        return [context_of(*found[mention_id]) for mention_id in self.mentions["id"]]

    def mistakes(self, system: str) -> pd.DataFrame:
        """A row for each mention that the system gets wrong. `counted_as` is its answer in the gold's terms."""
        wrong = self.where(~self.right[system])
        facts = wrong.mentions.drop(columns=["split", "band"])
        return facts.assign(predicted=wrong.said(system), counted_as=wrong.predicted[system], context=wrong.contexts())

    def where(self, keep: ArrayLike) -> "Comparison":
        kept = np.asarray(keep, dtype=bool)
        mentions, predicted = (table[kept].reset_index(drop=True) for table in (self.mentions, self.predicted))
        return replace(self, mentions=mentions, predicted=predicted)

    def matching(self, **wanted: Collection[str]) -> "Comparison":
        """Rows whose columns hold one of the wanted values. An empty collection asks for nothing."""
        keep = np.ones(len(self.mentions), dtype=bool)
        for column, values in wanted.items():
            keep &= self.mentions[column].isin(values).to_numpy() if values else True
        return self.where(keep)

    def agreeing(self, kind: str, systems: Sequence[str]) -> "Comparison":
        answers = self.predicted[list(systems)].to_numpy()
        same = (answers == answers[:, :1]).all(axis=1)
        right = self.right[list(systems)].to_numpy().sum(axis=1)
        keep = {
            "all agree": same,
            "some disagree": ~same,
            "all right": right == len(systems),
            "all wrong": right == 0,
            "only one right": right == 1,
        }
        return self.where(keep[kind])

    def tally(self, system: str, main: bool = False, keep: ArrayLike | None = None) -> Numbers:
        """For the main entities, only the scenes that have leads count."""
        scenes = [self.scenes[scene] for scene in self.mentions["scene"].tolist()]
        classify = main_class_of if main else class_of
        gold = list(map(classify, self.mentions["gold"].tolist(), scenes))
        predicted = list(map(classify, self.predicted[system].tolist(), scenes))
        kept = np.array([has_leads(scene) or not main for scene in scenes])
        if keep is not None:
            kept &= np.asarray(keep, dtype=bool)
        return statistics.tally(self.mentions["scene"], gold, predicted, kept)

    def _counted(self, system: str, measure: str, keep: ArrayLike | None = None) -> tuple[Numbers, Measure]:
        """Each scene's counts, and what makes the measure of their sum."""
        if measure in MEASURES:
            function, main = MEASURES[measure]
            return self.tally(system, main, keep), function
        if keep is not None:
            raise ValueError("chains are measured whole; narrow the mentions with `where`")
        if measure == MATCHED:
            return matched_tally(self.mentions["scene"], self.right[system]), statistics.accuracy
        return self._chain_tallies[system], CHAIN_MEASURES[measure]

    @cached_property
    def _chain_tallies(self) -> dict[str, Numbers]:
        return {system: chain_tally(self.mentions, self.predicted[system]) for system in self.systems}

    def estimate(self, system: str, measure: str, keep: ArrayLike | None = None) -> Estimate:
        estimate = statistics.bootstrap(*self._counted(system, measure, keep))
        return replace(estimate, count=len(self.mentions)) if measure in CHAIN_MEASURES else estimate

    def p_value(self, first: str, second: str, measure: str) -> float:
        (counts, function), (other_counts, _) = self._counted(first, measure), self._counted(second, measure)
        return statistics.randomisation_test(counts, other_counts, function)

    def paired(self, first: str, second: str) -> pd.DataFrame:
        """A row a measure. With too few scenes, `margin` and `p` are missing."""
        rows = []
        for measure in self.measures:
            one, other = self.estimate(first, measure), self.estimate(second, measure)
            gap = one - other
            sureness = (gap.margin, self.p_value(first, second, measure)) if self.has_intervals else (np.nan, np.nan)
            rows.append((measure, one.value, other.value, gap.value, *sureness))
        return pd.DataFrame(rows, columns=_PAIRED)

    def scores(self) -> pd.DataFrame:
        """A row a system, with each measure as "value ± margin", or the value alone for too few scenes."""
        table = pd.DataFrame({"System": self.systems, "Exactly right": self.right.sum().to_numpy()})
        cell = "{0.value:.1f} ± {0.margin:.1f}" if self.has_intervals else "{0.value:.1f}"
        for measure in self.measures:
            estimates = [self.estimate(system, measure) for system in self.systems]
            table[measure] = [cell.format(estimate) for estimate in estimates]
        return table

    def confusion(self, system: str, named: int = 11) -> pd.DataFrame:
        """Each mention's gold and predicted class, with all but the most frequent characters as one."""
        pairs = pd.DataFrame({"gold": self.mentions["gold"], "predicted": self.predicted[system]})
        frequent = pd.concat([pairs["gold"], pairs["predicted"]]).value_counts().index[:named]
        classes = pairs.where(pairs.isin(list(frequent)), EVERYONE_ELSE)
        hidden_mistake = (classes["gold"] == classes["predicted"]) & ~self.right[system]
        classes.loc[hidden_mistake, "predicted"] = WRONG_OTHER
        return classes

    def outcomes(self, system: str) -> pd.DataFrame:
        """For chains, in place of `confusion`: each mention's type, and which of `CHAIN_OUTCOMES` became of it."""
        scenes, predicted = self.mentions["scene"], self.predicted[system]
        chains = {scene.id: {mention.answer for mention in scene.mentions} for scene in self._scenes_shown()}
        in_a_chain = [name in chains[scene] for scene, name in zip(scenes, predicted, strict=True)]
        kept, joined, split_off = CHAIN_OUTCOMES
        outcome = np.where(self.right[system], kept, np.where(in_a_chain, joined, split_off))
        return pd.DataFrame({"type": self.mentions["type"], "outcome": outcome})

    def wins(self) -> pd.DataFrame:
        """For each pair of systems, how many mentions the first gets right and the second wrong."""
        right = self.right
        pairs = permutations(self.systems, 2)
        rows = [(winner, loser, int((right[winner] & ~right[loser]).sum())) for winner, loser in pairs]
        return pd.DataFrame(rows, columns=["right", "wrong", "mentions"])

    def people(self) -> list[str]:
        """Those who can be followed from scene to scene, the most often meant first."""
        lasting = set(lasting_names(self._scenes_shown()))
        return [name for name in self.mentions["gold"].value_counts().index if name in lasting]

    def words_for(self, name: str) -> pd.DataFrame:
        words = self.mentions.loc[self.mentions["gold"] == name, "mention"].str.lower().value_counts()
        return words.rename_axis("Word").reset_index(name="Mentions")

    def mistaken_for(self, name: str) -> pd.DataFrame:
        """Whom each system answered where this character was meant."""
        answers = self.predicted[self.mentions["gold"] == name]
        counts = pd.DataFrame({system: answers[system].value_counts() for system in self.systems}).fillna(0).astype(int)
        counts = counts.drop(index=name, errors="ignore")
        commonest_first = counts.sum(axis="columns").sort_values(ascending=False).index
        return counts.loc[commonest_first].rename_axis("Taken for").reset_index()


def _in_gold_terms(scenes: Sequence[Scene], answers: Mapping[str, str]) -> dict[str, str]:
    """A system's answers by mention id, with its people matched to the chains of the scenes that have only those."""
    matched = dict(answers)
    for scene in scenes:
        if scene.chained:
            ids = [scene.mention_id(mention) for mention in scene.mentions]
            if all(mention in answers for mention in ids):
                matched.update(zip(ids, in_gold_terms(scene, [answers[mention] for mention in ids]), strict=True))
    return matched
