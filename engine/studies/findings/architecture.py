"""Which parts of the architecture do the work? Section 5: Tables 2 and 3, Figures 7 and 8, and the variants."""

from collections import Counter
from collections.abc import Iterator

from entityscope.engine.analysis.geometry import (
    NEIGHBOURS,
    neighbour_agreement,
    rsa,
    same_referent_similarity,
)
from entityscope.engine.analysis.projections import scene_of, spaces
from entityscope.engine.analysis.statistics import mean
from entityscope.engine.dialogue.corpora.friends import LEADS
from entityscope.engine.dialogue.words import FIRST, PROPER, mention_type
from entityscope.engine.studies.findings.evidence import BASELINE, ENTITY_CENTRIC, VARIANTS, Evidence
from entityscope.engine.studies.findings.finding import Finding, above, by_system, every, within
from entityscope.engine.studies.findings.performance import ACCURACY, F1

LAYERS = ("hidden", "query")
REST = "other mentions"


def table_2(evidence: Evidence) -> Iterator[Finding]:
    used = Counter(
        (mention.answer, scene.tokens[mention.head].lower())
        for scene in evidence.train
        for mention in scene.mentions
        if mention.answer and mention_type([scene.tokens[mention.head]]) == PROPER
    )
    names = dict(pair for pair, _ in reversed(used.most_common()))
    figures = {}
    for group, people in (("main", LEADS), ("all", tuple(names))):
        for label, model in evidence.models.items():
            entities, words = model.entity_vectors(), model.word_vectors(list(names.values()))
            if kept := [name for name in people if name in entities and names.get(name) in words]:
                figures[label, group] = rsa([entities[name] for name in kept], [words[names[name]] for name in kept])
    yield Finding(
        id="table-2",
        title="Vectors follow names",
        source="Table 2",
        claim="EntLib and EntNet arrange the characters' vectors as they arrange their names, more than the "
        "BiLSTM does.",
        criterion="Over all named characters, the RSA correlation of each is above the BiLSTM's.",
        verdict=every(above(figures[label, "all"] - figures[BASELINE, "all"]) for label in ENTITY_CENTRIC),
        measure="Spearman correlation of pairwise cosines",
        figures=figures,
        published=by_system(("main", "all"), {"BiLSTM": (0.39, 0.02), "EntLib": (0.82, 0.13), "EntNet": (0.92, 0.16)}),
        notes=[
            "A name is the proper noun most often used for the character in training. Cases are pairs of characters. "
            "The six leads make 15 pairs, too few for a verdict; the paper has 21 and 22,155."
        ],
        link="projections?layer=entities",
    )


def layers(evidence: Evidence) -> Iterator[Finding]:
    clusters, similarity = {}, {}
    for layer in LAYERS:
        for label, model in evidence.models.items():
            if space := spaces(model, evidence.traces[label]).get(layer):
                points, first = space.points, (space.points["type"] == FIRST).to_numpy()
                similarity[label, f"{layer} layer"] = same_referent_similarity(space.vectors, list(points["character"]))
                for group, keep in ((FIRST, first), (REST, ~first)):
                    scenes = scene_of(points["id"])[keep]
                    shares = neighbour_agreement(space.vectors[keep], points["character"][keep], scenes)
                    clusters[label, f"{group}, {layer} layer"] = mean(shares, scenes)
    gains = {
        g: clusters["EntLib", f"{g}, query layer"] - clusters["EntLib", f"{g}, hidden layer"] for g in (FIRST, REST)
    }
    yield Finding(
        id="figures-7-8",
        title="Hidden against query",
        source="Figures 7 and 8",
        claim="In EntLib, first-person mentions group by character already in the hidden layer; the rest do so more "
        "clearly in the query layer.",
        criterion="From hidden to query layer, agreement changes by under 5 points for the first person, and "
        "rises for the rest.",
        verdict=every([within(gains[FIRST], 5), above(gains[REST])]),
        measure=f"Of a mention's {NEIGHBOURS} nearest in other scenes, those that mean the same character (%)",
        figures=dict(sorted(clusters.items(), key=lambda item: item[0][1])),
        published="Pictures only: t-SNE of EntLib's two layers.",
        link="projections?method=tsne&layer=both&models=entlib",
    )
    baseline = similarity[BASELINE, "hidden layer"]
    yield Finding(
        id="table-3",
        title="Same referent, same query",
        source="Table 3, Eq. 13",
        claim="Mentions of one character are more alike in the query layer than in the BiLSTM's hidden layer, "
        "and less alike in the hidden layer under that query.",
        criterion="For EntLib and EntNet, the query layer's similarity is above the BiLSTM's and the hidden "
        "layer's is below it.",
        verdict=every(
            above(gap)
            for label in ENTITY_CENTRIC
            for gap in (
                similarity[label, "query layer"] - baseline,
                baseline - similarity[label, "hidden layer"],
            )
        ),
        measure="Mean cosine of two mentions of one character",
        figures=similarity,
        published=by_system(
            ("hidden layer", "query layer"),
            {"BiLSTM": (0.34, None), "EntLib": (0.24, 0.48), "EntNet": (0.27, 0.60)},
        ),
        notes=["Cases are the characters with two or more test mentions."],
        link="projections?layer=both&models=entlib|entnet",
    )


def variants(evidence: Evidence) -> Iterator[Finding]:
    both, (separate, dot) = evidence.comparison, VARIANTS.values()
    first = both.mentions["type"] == FIRST
    groups = {
        f"{FIRST}, macro F1": (F1, first),
        f"{REST}, macro F1": (F1, ~first),
        f"{REST}, accuracy": (ACCURACY, ~first),
    }
    scores = {
        (s, group): both.estimate(s, *how) for group, how in groups.items() for s in (BASELINE, "EntLib", separate)
    }
    gains = [scores["EntLib", group] - scores[separate, group] for group in groups]
    yield Finding(
        id="separate-matrices",
        title="One shared matrix",
        source="Section 5",
        claim="One matrix for speakers and referents helps with the first person, and hardly elsewhere.",
        criterion="With separate matrices, first-person macro F1 falls, and accuracy on other mentions moves by "
        "under 3 points.",
        verdict=every([above(gains[0]), within(gains[2], 3)]),
        measure="Score (%)",
        figures=scores,
        published="No figures: two matrices gave almost the same on all but first-person pronouns.",
        notes=["One training run of each; the intervals are over test scenes and say nothing of other seeds."],
        link=f"errors?variants=1&type={FIRST}&among=EntLib|{separate}&agree=some disagree",
    )
    scores = {(s, measure): both.estimate(s, measure) for measure in (F1, ACCURACY) for s in (BASELINE, "EntLib", dot)}
    yield Finding(
        id="dot-product",
        title="Cosine or dot product",
        source="Section 5",
        claim="A dot product in place of the cosine does almost as well.",
        criterion="It costs EntLib under 5 points of macro F1 and under 2 of accuracy.",
        verdict=every(above(scores[dot, m] - scores["EntLib", m], -most) for m, most in ((F1, 5), (ACCURACY, 2))),
        measure="Score (%)",
        figures=scores,
        published="No figures: almost as good, with a slight but consistent edge for the cosine.",
        notes=["One training run of each, with the cosine model's settings."],
        link=f"errors?variants=1&among=EntLib|{dot}&agree=some disagree",
    )
