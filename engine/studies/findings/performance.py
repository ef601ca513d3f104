"""How well do the models do, and on what? Table 1 and Figures 5 and 6."""

from collections.abc import Iterator

from entityscope.engine.analysis.scores.comparison import BANDS, MEASURES
from entityscope.engine.mentions.words import COMMON, FIRST, MENTION_TYPES, PROPER, SECOND, THIRD
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings.evidence import Evidence
from entityscope.engine.studies.findings.finding import Check, Claim, Figures, by_system, lead
from entityscope.engine.studies.measures import (
    ACCURACY,
    BASELINE,
    ENTITY_CENTRIC,
    F1,
    MAIN_ACCURACY,
    MAIN_F1,
    PAPER,
    TRACKER,
)

ALIKE = {F1: 5, ACCURACY: 2}
"""Two systems this many points apart, or less, are taken to do about as well as each other."""
PUBLISHED_MILLIONS = {"BiLSTM": 3.4, "EntLib": 3.3, "EntNet": 3.4}
FREQUENT, _, RARE = BANDS

TABLE_1 = Claim(
    id="table-1",
    title="Entities beat the baseline",
    source="Table 1",
    claim="Over all characters, EntLib and EntNet beat the BiLSTM, with no more parameters to speak of.",
    criterion="Both lead the BiLSTM in macro F1 and in accuracy.",
    checks=lambda figures: (
        lead(figures, label, BASELINE, measure, above=0) for label in ENTITY_CENTRIC for measure in (F1, ACCURACY)
    ),
    measure="Score (%)",
    published=by_system((F1, ACCURACY), {"BiLSTM": (34.4, 74.6), "EntLib": (49.6, 77.6), "EntNet": (52.5, 77.5)}),
    link="errors?split=test",
)
TABLE_1_MAIN = Claim(
    id="table-1-main",
    title="A tie on the six leads",
    source="Table 1",
    claim="On the six leads, the paper's three models are on a par.",
    criterion="EntLib and EntNet are each within 3 points of the BiLSTM's main-entities macro F1.",
    checks=lambda figures: (lead(figures, label, BASELINE, MAIN_F1, above=-3, below=3) for label in ENTITY_CENTRIC),
    measure="Score (%)",
    published=by_system(
        (MAIN_F1, MAIN_ACCURACY), {"BiLSTM": (85.0, 83.5), "EntLib": (84.9, 84.2), "EntNet": (84.8, 83.9)}
    ),
    link=f"errors?split=test&band={FREQUENT}",
)
TABLE_1_ENTNET = Claim(
    id="table-1-entnet",
    title="EntNet is like EntLib",
    source="Table 1",
    claim="EntNet does about as well as EntLib.",
    criterion=f"They differ by under {ALIKE[F1]} points of macro F1 and under {ALIKE[ACCURACY]} of accuracy.",
    checks=lambda figures: (
        lead(figures, "EntNet", "EntLib", measure, above=-margin, below=margin) for measure, margin in ALIKE.items()
    ),
    measure="Score (%)",
    published=by_system((F1, ACCURACY), {"EntLib": (49.6, 77.6), "EntNet": (52.5, 77.5)}),
    link="errors?split=test&among=EntLib|EntNet&agree=some disagree",
)


def table_1(evidence: Evidence) -> Iterator[Json]:
    both = evidence.comparison
    scores = {(label, measure): both.estimate(label, measure) for measure in MEASURES for label in evidence.models}
    everyone = {(label, measure): score for (label, measure), score in scores.items() if measure in (F1, ACCURACY)}

    def size(label: str) -> str:
        published = f" (published: {PUBLISHED_MILLIONS[label]})" if label in PUBLISHED_MILLIONS else ""
        return f"{label} {evidence.models[label].card['parameters'] / 1e6:.2f}{published}"

    def randomisation(first: str, second: str) -> str:
        on_f1, on_accuracy = (both.p_value(first, second, measure) for measure in (F1, ACCURACY))
        chances = f"p = {on_f1:.4f} on F1, {on_accuracy:.4f} on accuracy"
        return f"{first} against {second}, by approximate randomisation of scenes: {chances}."

    yield TABLE_1.judged(
        everyone,
        [
            f"Millions of parameters: {', '.join(map(size, evidence.models))}.",
            *(randomisation(label, BASELINE) for label in ENTITY_CENTRIC),
            randomisation(TRACKER, "EntNet"),
        ],
    )
    yield TABLE_1_MAIN.judged({key: score for key, score in scores.items() if key not in everyone})
    yield TABLE_1_ENTNET.judged(
        {(label, measure): score for (label, measure), score in everyone.items() if label in ENTITY_CENTRIC},
        [
            "The paper found no significant difference. That alone does not show that two models are alike, since a "
            "small test set gives the same result; so the criterion here is a margin.",
            randomisation("EntNet", "EntLib"),
        ],
    )


def _gentler_decline(figures: Figures) -> Iterator[Check]:
    falls = {label: figures[label, FREQUENT] - figures[label, RARE] for label in PAPER}
    for label in ENTITY_CENTRIC:
        yield Check(f"The BiLSTM's fall minus {label}'s", falls[BASELINE] - falls[label], above=0)


FIGURE_5 = Claim(
    id="figure-5",
    title="Rare characters",
    source="Figure 5",
    claim="The rarer the character, the worse the BiLSTM does; EntLib and EntNet decline more gently.",
    criterion="From the most to the least frequent characters, the BiLSTM's accuracy falls further than either's.",
    checks=_gentler_decline,
    measure="Accuracy (%), by the character's mentions in training",
    published="A picture only: the BiLSTM's accuracy drops faster than EntLib's and EntNet's.",
    link=f"errors?split=test&system={BASELINE}&band={RARE}",
)


def figure_5(evidence: Evidence) -> Iterator[Json]:
    both = evidence.comparison
    yield FIGURE_5.judged(
        {
            (label, band): both.estimate(label, ACCURACY, both.mentions["band"] == band)
            for band in BANDS
            for label in evidence.models
        }
    )


def _order_of_types(figures: Figures) -> Iterator[Check]:
    pairs = [(FIRST, SECOND), (FIRST, PROPER), (SECOND, THIRD), (SECOND, COMMON), (PROPER, THIRD), (PROPER, COMMON)]
    for label in PAPER:
        for easier, harder in pairs:
            yield Check(f"{label}: {easier} minus {harder}", figures[label, easier] - figures[label, harder], above=0)


FIGURE_6 = Claim(
    id="figure-6",
    title="Mention types",
    source="Figure 6",
    claim="The models do best on the first person, and worst on the third person and common nouns.",
    criterion="For each of the paper's models, in macro F1: first person leads second person and proper nouns, "
    "and both of those lead third person and common nouns.",
    checks=_order_of_types,
    measure="Macro F1 over all entities (%)",
    published="A picture only: first person is highest; third person and common nouns are lowest.",
    link=f"errors?split=test&type={THIRD}",
)


def figure_6(evidence: Evidence) -> Iterator[Json]:
    both = evidence.comparison
    yield FIGURE_6.judged(
        {
            (label, kind): both.estimate(label, F1, both.mentions["type"] == kind)
            for kind in MENTION_TYPES
            for label in evidence.models
        }
    )
