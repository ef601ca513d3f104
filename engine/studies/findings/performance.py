"""How well do the models do, and on what? Table 1 and Figures 5 and 6."""

from collections.abc import Iterator

from entityscope.engine.analysis.comparison import BANDS, MEASURES
from entityscope.engine.dialogue.words import COMMON, FIRST, MENTION_TYPES, PROPER, SECOND, THIRD
from entityscope.engine.studies.findings.evidence import BASELINE, ENTITY_CENTRIC, PAPER, Evidence
from entityscope.engine.studies.findings.finding import (
    FAILS,
    HOLDS,
    Finding,
    above,
    by_system,
    every,
    within,
)

F1, ACCURACY, MAIN_F1, MAIN_ACCURACY = MEASURES
TABLE_1 = by_system(
    MEASURES,
    {
        "BiLSTM": (34.4, 74.6, 85.0, 83.5),
        "EntLib": (49.6, 77.6, 84.9, 84.2),
        "EntNet": (52.5, 77.5, 84.8, 83.9),
    },
)
PUBLISHED_MILLIONS = {"BiLSTM": 3.4, "EntLib": 3.3, "EntNet": 3.4}


def table_1(evidence: Evidence) -> Iterator[Finding]:
    both = evidence.comparison
    scores = {(label, measure): both.estimate(label, measure) for measure in MEASURES for label in evidence.models}
    pairs = [
        *((label, BASELINE) for label in ENTITY_CENTRIC),
        ("EntNet", "EntLib"),
        ("Tracker (ours)", "EntNet"),
    ]
    chance = {(*pair, measure): both.p_value(*pair, measure) for pair in pairs for measure in (F1, ACCURACY)}
    sizes = [
        f"{label} {model.card['parameters'] / 1e6:.2f}"
        + (f" (published: {PUBLISHED_MILLIONS[label]})" if label in PUBLISHED_MILLIONS else "")
        for label, model in evidence.models.items()
    ]
    tests = [
        f"{a} against {b}: p = {chance[a, b, F1]:.4f} on F1, {chance[a, b, ACCURACY]:.4f} on accuracy."
        for a, b in pairs
    ]
    everyone = {key: score for key, score in scores.items() if key[1] in (F1, ACCURACY)}
    leads = [
        scores[label, measure] - scores[BASELINE, measure] for label in ENTITY_CENTRIC for measure in (F1, ACCURACY)
    ]
    yield Finding(
        id="table-1",
        title="Entities beat the baseline",
        source="Table 1",
        claim="Over all characters, EntLib and EntNet beat the BiLSTM, with no more parameters to speak of.",
        criterion="Both lead the BiLSTM in macro F1 and in accuracy.",
        verdict=every(map(above, leads)),
        measure="Score (%)",
        figures=everyone,
        published={key: value for key, value in TABLE_1.items() if key in everyone},
        notes=[
            f"Millions of parameters: {', '.join(sizes)}.",
            "Approximate randomisation, by scene:",
            *tests,
        ],
        link="errors",
    )
    yield Finding(
        id="table-1-main",
        title="A tie on the six leads",
        source="Table 1",
        claim="On the six leads, the paper's three models are on a par.",
        criterion="EntLib and EntNet are each within 3 points of the BiLSTM's main-entities macro F1.",
        verdict=every(within(scores[label, MAIN_F1] - scores[BASELINE, MAIN_F1], 3) for label in ENTITY_CENTRIC),
        measure="Score (%)",
        figures={key: score for key, score in scores.items() if key not in everyone},
        published={key: value for key, value in TABLE_1.items() if key not in everyone},
        link=f"errors?band={BANDS[0]}",
    )
    yield Finding(
        id="table-1-entnet",
        title="EntNet is like EntLib",
        source="Table 1",
        claim="EntNet is not significantly different from EntLib.",
        criterion="The randomisation test on all-entities macro F1 gives p of 0.05 or more.",
        verdict=HOLDS if chance["EntNet", "EntLib", F1] >= 0.05 else FAILS,
        measure="Score (%)",
        figures={key: score for key, score in everyone.items() if key[0] in ENTITY_CENTRIC},
        published={key: value for key, value in TABLE_1.items() if key in everyone and key[0] in ENTITY_CENTRIC},
        notes=[tests[2]],
        link="errors?among=EntLib|EntNet&agree=some disagree",
    )


def figure_5(evidence: Evidence) -> Iterator[Finding]:
    both = evidence.comparison
    scores = {
        (m, band): both.estimate(m, ACCURACY, both.mentions["band"] == band) for band in BANDS for m in evidence.models
    }
    falls = {label: scores[label, BANDS[0]] - scores[label, BANDS[2]] for label in PAPER}
    yield Finding(
        id="figure-5",
        title="Rare characters",
        source="Figure 5",
        claim="The rarer the character, the worse the BiLSTM does; EntLib and EntNet decline more gently.",
        criterion="From the most to the least frequent characters, the BiLSTM's accuracy falls further than either's.",
        verdict=every(above(falls[BASELINE] - falls[label]) for label in ENTITY_CENTRIC),
        measure="Accuracy (%), by the character's mentions in training",
        figures=scores,
        published="A picture only: the BiLSTM's accuracy drops faster than EntLib's and EntNet's.",
        link=f"errors?band={BANDS[2]}",
    )


def figure_6(evidence: Evidence) -> Iterator[Finding]:
    both = evidence.comparison
    scores = {
        (m, kind): both.estimate(m, F1, both.mentions["type"] == kind)
        for kind in MENTION_TYPES
        for m in evidence.models
    }
    order = [
        (FIRST, SECOND),
        (FIRST, PROPER),
        *((high, low) for high in (SECOND, PROPER) for low in (THIRD, COMMON)),
    ]
    yield Finding(
        id="figure-6",
        title="Mention types",
        source="Figure 6",
        claim="The models do best on the first person, and worst on the third person and common nouns.",
        criterion="For each of the paper's models, in macro F1: first person leads second person and proper nouns, "
        "and both of those lead third person and common nouns.",
        verdict=every(above(scores[label, high] - scores[label, low]) for label in PAPER for high, low in order),
        measure="Macro F1 over all entities (%)",
        figures=scores,
        published="A picture only: first person is highest; third person and common nouns are lowest.",
        link=f"errors?type={THIRD}",
    )
