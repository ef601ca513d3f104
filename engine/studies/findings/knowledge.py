"""Do the character vectors hold knowledge of the characters? Tables 4 and 5."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np

from entityscope.engine.analysis.geometry import probes
from entityscope.engine.analysis.geometry.vectors import unit
from entityscope.engine.analysis.scores.statistics import Estimate, Numbers, mean
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.models.network import Json
from entityscope.engine.models.trace import Floats
from entityscope.engine.studies.findings.evidence import Evidence
from entityscope.engine.studies.findings.finding import Check, Claim, Figures, by_system
from entityscope.engine.studies.measures import ENTITY_CENTRIC, PAPER, READER

CHANCE, DESCRIPTIONS = "Chance", "descriptions"
NOUNS, PRONOUNS = "man or woman", "he or she"
HALFWAY = "With its best speaker setting, neither EntLib nor EntNet gets halfway from chance to a perfect score."
LINK = "projections?layer=entities"
BY_NAME = (
    "Reader keeps no vector for a character, so its query for the character's name, said alone, stands in. That tests "
    "what its encoder makes of a name, and not what it has learned of the person."
)
Characters = Mapping[str, Mapping[str, Floats]]
"""For each model that has them, its vectors by character."""


def _coverage(evidence: Evidence, texts: Sequence[str], what: str) -> str:
    trained = {token.lower() for scene in evidence.train for token in scene.tokens}
    words = [{token.lower() for token in tokenise(text)[0] if token.isalpha()} for text in texts]
    known = evidence.models["EntLib"].word_vectors(sorted(set().union(*words)))
    return (
        f"Of the {len(texts)} {what}, {sum(some <= trained for some in words)} use only words from the training "
        f"scenes, and {sum(some <= known.keys() for some in words)} only words that have a vector."
    )


TABLE_4 = Claim(
    id="table-4",
    title="Descriptions fail",
    source="Table 4",
    claim="The models cannot find a character from a description, such as whose brother they are.",
    criterion="Each of the paper's models gets under 10% of the descriptions right.",
    checks=lambda figures: (Check(f"{label}: accuracy", figures[label, DESCRIPTIONS], below=10) for label in PAPER),
    measure="Accuracy (%)",
    published=by_system([DESCRIPTIONS], {CHANCE: [1.5], "BiLSTM": [0.4], "EntLib": [2.2], "EntNet": [1.3]}),
)


def table_4(evidence: Evidence) -> Iterator[Json]:
    names, texts = zip(*evidence.probes.descriptions, strict=True)
    scenes, described = list(map(probes.description_scene, texts, names)), len(set(names))
    figures, habits = {}, []
    for label, model in evidence.models.items():
        said = [trace.predictions[0] for trace in model.run_all(scenes)]
        figures[label, DESCRIPTIONS] = mean(100 * np.equal(said, names), names)
        ((favourite, times),) = Counter(said).most_common(1)
        habits.append(f"{label}: {favourite}, {times} times")
    figures[CHANCE, DESCRIPTIONS] = mean([100 / described] * len(names))
    yield TABLE_4.judged(
        figures,
        [
            f"Chance is one in the {described} characters described.",
            f"A model can score by giving one answer to everything. The commonest answers are {'; '.join(habits)}.",
            "Our own models choose among those whom the sentence's words bring to mind, who may not include the one "
            "described.",
            _coverage(evidence, texts, DESCRIPTIONS),
        ],
    )


def _near_chance(figures: Figures) -> Iterator[Check]:
    for (label, group), estimate in figures.items():
        if label in ENTITY_CENTRIC:
            yield Check(f"{label}: {group}", estimate, below=(1 + figures[CHANCE, group].value) / 2)


GENDER = Claim(
    id="table-5-gender",
    title="Little gender",
    source="Table 5",
    claim="A character's vector hardly tells their gender.",
    criterion=HALFWAY,
    checks=_near_chance,
    measure="Accuracy, from 0 to 1",
    published=by_system((NOUNS, PRONOUNS), {CHANCE: (0.5, 0.5), "EntLib": (0.55, 0.58), "EntNet": (0.61, 0.56)}),
    link=LINK,
)
JOB = Claim(
    id="table-5-job",
    title="Little of jobs",
    source="Table 5",
    claim="A character's vector hardly tells their job.",
    criterion=HALFWAY,
    checks=_near_chance,
    measure="Mean reciprocal rank",
    published=by_system(["job"], {CHANCE: [0.20], "EntLib": [0.27], "EntNet": [0.24]}),
    link=LINK,
)
RELATION = Claim(
    id="table-5-relation",
    title="Little of relations",
    source="Table 5, Eq. 14",
    claim="The difference between two characters' vectors hardly tells how they are related.",
    criterion="Neither EntLib nor EntNet gets halfway from chance to a perfect score.",
    checks=_near_chance,
    measure="Mean reciprocal rank",
    published=by_system(["relation"], {CHANCE: [0.16], "EntLib": [0.22], "EntNet": [0.26]}),
    link=LINK,
)


def table_5(evidence: Evidence) -> Iterator[Json]:
    characters = {label: model.entity_vectors() for label, model in evidence.models.items()}
    notes = []
    if READER in evidence.models:
        characters[READER] = probes.name_queries(evidence.models[READER])
        notes.append(BY_NAME)
    yield _gender(evidence, characters, notes)
    yield _job(evidence, characters, notes)
    yield _relation(evidence, characters, notes)


def _ranks(
    evidence: Evidence, characters: Characters, cues: Sequence[str], right: Mapping[str, Collection[int]]
) -> dict[str, dict[str, Numbers]]:
    """By model and speaker setting, each character's reciprocal rank for their right cue."""
    ranks: dict[str, dict[str, Numbers]] = {}
    for label, model in evidence.models.items():
        vectors = characters[label]
        if not right.keys() <= vectors.keys():
            continue
        rows = unit([vectors[name] for name in right])
        settings = {"none": ()} if label == READER else probes.speaker_settings()  # It has no speaker vectors to sum.
        for setting, speakers in settings.items():
            queries = probes.cue_queries(model, cues, speakers)
            if queries is not None and queries.shape[1] == rows.shape[1]:  # Or they do not share a space.
                cosines = rows @ unit(queries).T
                ranks.setdefault(label, {})[setting] = probes.reciprocal_ranks(cosines, list(right.values()))
    return ranks


def _best_settings(
    scores: Mapping[str, Mapping[str, Numbers]], group: str
) -> tuple[dict[tuple[str, str], Estimate], list[str]]:
    """Each model's best speaker setting, as in the paper, and a line with all of them."""
    figures, notes = {}, []
    for label, by_setting in scores.items():
        figures[label, group] = mean(max(by_setting.values(), key=lambda values: float(values.mean())))
        listed = ", ".join(f"{setting} {values.mean():.2f}" for setting, values in by_setting.items())
        notes.append(f"{label}, {group}, by speaker setting: {listed}.")
    return figures, notes


def _gender(evidence: Evidence, characters: Characters, notes: list[str]) -> Json:
    is_she = probes.genders(evidence.train)
    right = {name: [int(she)] for name, she in is_she.items()}
    figures, settings = dict[tuple[str, str], Estimate](), []
    for group in (NOUNS, PRONOUNS):
        ranks = _ranks(evidence, characters, group.split(" or "), right)
        # Between two cues the reciprocal rank is 1 if right and 1/2 if wrong.
        hits = {label: {setting: 2 * rank - 1 for setting, rank in some.items()} for label, some in ranks.items()}
        best, lines = _best_settings(hits, group)
        figures |= {(CHANCE, group): mean([0.5] * len(right))} | best
        settings += lines
    method = (
        f"Gender is taken from gold he and she mentions in training: {len(is_she)} characters, "
        f"{sum(is_she.values())} of them she. The paper heads its table with reciprocal rank, but gives chance as "
        "0.5, which between two values is an accuracy; so ours are accuracies too. The reciprocal rank is half of "
        "one plus the accuracy."
    )
    return GENDER.judged(figures, [method, *notes, *settings])


def _job(evidence: Evidence, characters: Characters, notes: list[str]) -> Json:
    jobs = sorted(set().union(*evidence.probes.jobs.values()))
    held = {name: [jobs.index(job) for job in some] for name, some in evidence.probes.jobs.items()}
    chance = mean([probes.chance_reciprocal_rank(len(jobs), len(columns)) for columns in held.values()])
    figures, settings = _best_settings(_ranks(evidence, characters, jobs, held), "job")
    counts = (
        f"The descriptions give {len(jobs)} jobs for {len(held)} characters; the paper has 17 for 24, so its "
        "chance is higher."
    )
    return JOB.judged(
        {(CHANCE, "job"): chance} | figures, [counts, _coverage(evidence, jobs, "jobs"), *notes, *settings]
    )


def _relation(evidence: Evidence, characters: Characters, notes: list[str]) -> Json:
    figures, counts = dict[tuple[str, str], Estimate](), []
    for label, vectors in characters.items():
        similarities, columns = probes.relation_similarities(vectors, evidence.probes.relations)
        if columns:
            pairs, relations = similarities.shape
            chance = probes.chance_reciprocal_rank(relations, 1)
            figures.setdefault((CHANCE, "relation"), mean([chance] * pairs))
            figures[label, "relation"] = mean(probes.reciprocal_ranks(similarities, [[column] for column in columns]))
            counts.append(f"{label}: {pairs} pairs in {relations} relations, so chance is {chance:.2f}.")
    caveat = "The paper has 56 pairs in 24 relations. Pairs that share a character are alike even in random vectors."
    return RELATION.judged(figures, [caveat, *notes, *counts])
