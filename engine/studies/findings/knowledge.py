"""Do the character vectors hold knowledge of the characters? Tables 4 and 5."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np

from entityscope.engine.analysis import probes
from entityscope.engine.analysis.geometry import unit
from entityscope.engine.analysis.statistics import Estimate, mean
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.studies.findings.evidence import ENTITY_CENTRIC, PAPER, Evidence
from entityscope.engine.studies.findings.finding import Figures, Finding, below, by_system, every

CHANCE = "Chance"
HALFWAY = "With its best speaker setting, neither EntLib nor EntNet gets halfway from chance to a perfect score."
LINK = "projections?layer=entities"


def _coverage(evidence: Evidence, texts: Sequence[str], what: str) -> str:
    trained = {token.lower() for scene in evidence.train for token in scene.tokens}
    words = [{token.lower() for token in tokenise(text)[0] if token.isalpha()} for text in texts]
    known = evidence.models["EntLib"].word_vectors(sorted(set().union(*words)))
    return (
        f"Of the {len(texts)} {what}, {sum(some <= trained for some in words)} use only words from the training "
        f"scenes, and {sum(some <= known.keys() for some in words)} only words that have a vector."
    )


def table_4(evidence: Evidence) -> Iterator[Finding]:
    names, texts = zip(*evidence.probes.descriptions, strict=True)
    scenes, group = list(map(probes.description_scene, texts, names)), "descriptions"
    said = {label: [t.predictions[0] for t in model.run_all(scenes)] for label, model in evidence.models.items()}
    figures = {(label, group): mean(100 * np.equal(answers, names), names) for label, answers in said.items()}
    habits = ["{}: {}, {} times".format(label, *Counter(answers).most_common(1)[0]) for label, answers in said.items()]
    yield Finding(
        id="table-4",
        title="Descriptions fail",
        source="Table 4",
        claim="The models cannot find a character from a description, such as whose brother they are.",
        criterion="Each of the paper's models gets under 10% of the descriptions right.",
        verdict=every(below(figures[label, group], 10) for label in PAPER),
        measure="Accuracy (%)",
        figures=figures | {(CHANCE, group): mean([100 / len(set(names))] * len(names))},
        published=by_system([group], {CHANCE: [1.5], "BiLSTM": [0.4], "EntLib": [2.2], "EntNet": [1.3]}),
        notes=[
            f"Chance is one in the {len(set(names))} characters described.",
            f"A model can score by giving one answer to everything. The commonest answers are {'; '.join(habits)}.",
            _coverage(evidence, texts, group),
        ],
    )


def _attribute(
    evidence: Evidence, group: str, cues: Sequence[str], right: Mapping[str, Collection[int]]
) -> tuple[dict[tuple[str, str], Estimate], list[str]]:
    """Each model's best speaker setting, as in the paper, and a line with all four."""
    chance = mean([probes.chance_reciprocal_rank(len(cues), len(columns)) for columns in right.values()])
    figures, notes = {(CHANCE, group): chance}, []
    for label, model in evidence.models.items():
        vectors, ranks = model.entity_vectors(), {}
        for setting, speakers in probes.speaker_settings().items():
            if (queries := probes.cue_queries(model, cues, speakers)) is not None:
                cosines = unit([vectors[name] for name in right]) @ unit(queries).T
                ranks[setting] = probes.reciprocal_ranks(cosines, list(right.values()))
        if ranks:
            figures[label, group] = mean(max(ranks.values(), key=lambda some: float(some.mean())))
            listed = ", ".join(f"{name} {some.mean():.2f} ({np.mean(some == 1):.0%})" for name, some in ranks.items())
            notes.append(f"{label}, {group}, by speaker setting, with accuracy in brackets: {listed}.")
    return figures, notes


def _near_chance(figures: Figures) -> str:
    return every(
        below(estimate, (1 + figures[CHANCE, group].value) / 2)
        for (label, group), estimate in figures.items()
        if label in ENTITY_CENTRIC
    )


def table_5(evidence: Evidence) -> Iterator[Finding]:
    she = {name: [int(is_she)] for name, is_she in probes.genders(evidence.train).items()}
    nouns, noun_notes = _attribute(evidence, "man or woman", ["man", "woman"], she)
    pronouns, pronoun_notes = _attribute(evidence, "he or she", ["he", "she"], she)
    yield Finding(
        id="table-5-gender",
        title="Little gender",
        source="Table 5",
        claim="A character's vector hardly tells their gender.",
        criterion=HALFWAY,
        verdict=_near_chance(nouns | pronouns),
        measure="Mean reciprocal rank",
        figures=nouns | pronouns,
        published=by_system(
            ("man or woman", "he or she"),
            {CHANCE: (0.5, 0.5), "EntLib": (0.55, 0.58), "EntNet": (0.61, 0.56)},
        ),
        notes=[
            f"Gender is taken from gold he and she mentions in training: {len(she)} characters, "
            f"{sum(columns[0] for columns in she.values())} of them she. With two values chance is 0.75 in "
            "reciprocal rank and 50% in accuracy, so the published figures read as accuracies.",
            *noun_notes,
            *pronoun_notes,
        ],
        link=LINK,
    )

    jobs = sorted(set().union(*evidence.probes.jobs.values()))
    held = {name: [jobs.index(job) for job in some] for name, some in evidence.probes.jobs.items()}
    figures, notes = _attribute(evidence, "job", jobs, held)
    yield Finding(
        id="table-5-job",
        title="Little of jobs",
        source="Table 5",
        claim="A character's vector hardly tells their job.",
        criterion=HALFWAY,
        verdict=_near_chance(figures),
        measure="Mean reciprocal rank",
        figures=figures,
        published=by_system(["job"], {CHANCE: [0.20], "EntLib": [0.27], "EntNet": [0.24]}),
        notes=[
            f"The descriptions give {len(jobs)} jobs for {len(held)} characters; the paper has 17 for 24, so its "
            "chance is higher.",
            _coverage(evidence, jobs, "jobs"),
            *notes,
        ],
        link=LINK,
    )

    relations, figures, notes = evidence.probes.relations, {}, []
    for label, model in evidence.models.items():
        similarities, columns = probes.relation_similarities(model.entity_vectors(), relations)
        if columns:
            figures[label, "relation"] = mean(probes.reciprocal_ranks(similarities, [[column] for column in columns]))
            chance = probes.chance_reciprocal_rank(similarities.shape[1], 1)
            figures.setdefault((CHANCE, "relation"), mean([chance] * len(columns)))
            notes.append(
                f"{label}: {len(columns)} pairs in {similarities.shape[1]} relations, so chance is {chance:.2f}."
            )
    yield Finding(
        id="table-5-relation",
        title="Little of relations",
        source="Table 5, Eq. 14",
        claim="The difference between two characters' vectors hardly tells how they are related.",
        criterion="Neither EntLib nor EntNet gets halfway from chance to a perfect score.",
        verdict=_near_chance(figures),
        measure="Mean reciprocal rank",
        figures=figures,
        published=by_system(["relation"], {CHANCE: [0.16], "EntLib": [0.22], "EntNet": [0.26]}),
        notes=[
            "The paper has 56 pairs in 24 relations. Pairs that share a character are alike even in random vectors.",
            *notes,
        ],
        link=LINK,
    )
