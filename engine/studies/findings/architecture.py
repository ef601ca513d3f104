"""Which parts of the architecture do the work? Section 5: Tables 2 and 3, Figures 7 and 8, and the variants."""

from collections import Counter
from collections.abc import Iterator, Sequence

from entityscope.engine.analysis.geometry.nearness import NEIGHBOURS, neighbour_agreement, rsa, same_referent_similarity
from entityscope.engine.analysis.geometry.projections import scene_of, spaces
from entityscope.engine.analysis.scores.statistics import mean
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.files import read_json
from entityscope.engine.mentions.words import FIRST, PROPER, mention_type
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings.evidence import Evidence
from entityscope.engine.studies.findings.finding import Check, Claim, Figures, by_system, lead
from entityscope.engine.studies.findings.performance import ALIKE
from entityscope.engine.studies.measures import ACCURACY, BASELINE, ENTITY_CENTRIC, F1, READER
from entityscope.engine.studies.recording import (
    DOT_PRODUCT,
    GATE_SEARCH,
    SEARCHED_COSINE,
    SEARCHED_DOT_PRODUCT,
    SEPARATE,
)

HIDDEN, QUERY = "hidden layer", "query layer"
LAYERS = {"hidden": HIDDEN, "query": QUERY}
REST = "other mentions"
FIRST_F1, REST_F1, REST_ACCURACY = f"{FIRST}, macro F1", f"{REST}, macro F1", f"{REST}, accuracy"

TABLE_2 = Claim(
    id="table-2",
    title="Vectors follow names",
    source="Table 2",
    claim="EntLib and EntNet arrange the characters' vectors as they arrange their names, more than the BiLSTM does.",
    criterion="Over all named characters, the RSA correlation of each is above the BiLSTM's.",
    checks=lambda figures: (lead(figures, label, BASELINE, "all", above=0) for label in ENTITY_CENTRIC),
    measure="Spearman correlation of pairwise cosines",
    published=by_system(("main", "all"), {"BiLSTM": (0.39, 0.02), "EntLib": (0.82, 0.13), "EntNet": (0.92, 0.16)}),
    link="projections?layer=entities",
)


def _usual_names(scenes: Sequence[Scene]) -> dict[str, str]:
    """For each character, the proper noun most often used for them."""
    used = Counter(
        (mention.answer, scene.tokens[mention.head].lower())
        for scene in scenes
        for mention in scene.mentions
        if mention.answer and mention_type([scene.tokens[mention.head]]) == PROPER
    )
    rarest_first = reversed(used.most_common())
    return {character: word for (character, word), _ in rarest_first}


def table_2(evidence: Evidence) -> Iterator[Json]:
    names, figures = _usual_names(evidence.train), {}
    for group, people in (("main", evidence.train[0].cast.leads), ("all", tuple(names))):
        for label, model in evidence.models.items():
            entities, words = model.entity_vectors(), model.word_vectors(list(names.values()))
            if kept := [name for name in people if name in entities and names.get(name) in words]:
                figures[label, group] = rsa([entities[name] for name in kept], [words[names[name]] for name in kept])
    notes = [
        "A name is the proper noun most often used for the character in training. Cases are pairs of characters. "
        "The six leads make 15 pairs, too few for a verdict; the paper has 21 and 22,155."
    ]
    if READER in evidence.models:
        notes.append("This probe does not apply to Reader, which keeps no vector for a character apart from the name.")
    yield TABLE_2.judged(figures, notes)


def _grouping(figures: Figures) -> Iterator[Check]:
    gain = {
        group: figures["EntLib", f"{group}, {QUERY}"] - figures["EntLib", f"{group}, {HIDDEN}"]
        for group in (FIRST, REST)
    }
    yield Check(f"EntLib, query minus hidden layer: {FIRST}", gain[FIRST], above=-5, below=5)
    yield Check(f"EntLib, query minus hidden layer: {REST}", gain[REST], above=0)


def _either_side_of_baseline(figures: Figures) -> Iterator[Check]:
    baseline = figures[BASELINE, HIDDEN]
    for label in ENTITY_CENTRIC:
        yield Check(f"{label}'s {QUERY} minus the BiLSTM's {HIDDEN}", figures[label, QUERY] - baseline, above=0)
        yield Check(f"{label}'s {HIDDEN} minus the BiLSTM's", figures[label, HIDDEN] - baseline, below=0)


FIGURES_7_8 = Claim(
    id="figures-7-8",
    title="Hidden against query",
    source="Figures 7 and 8",
    claim="In EntLib, first-person mentions group by character already in the hidden layer; the rest do so more "
    "clearly in the query layer.",
    criterion="From hidden to query layer, agreement changes by under 5 points for the first person, and "
    "rises for the rest.",
    checks=_grouping,
    measure=f"Of a mention's {NEIGHBOURS} nearest in other scenes, those that mean the same character (%)",
    published="Pictures only: t-SNE of EntLib's two layers.",
    link="projections?method=tsne&layer=both&models=entlib",
)
TABLE_3 = Claim(
    id="table-3",
    title="Same referent, same query",
    source="Table 3, Eq. 13",
    claim="Mentions of one character are more alike in the query layer than in the BiLSTM's hidden layer, "
    "and less alike in the hidden layer under that query.",
    criterion="For EntLib and EntNet, the query layer's similarity is above the BiLSTM's and the hidden "
    "layer's is below it.",
    checks=_either_side_of_baseline,
    measure="Mean cosine of two mentions of one character",
    published=by_system((HIDDEN, QUERY), {"BiLSTM": (0.34, None), "EntLib": (0.24, 0.48), "EntNet": (0.27, 0.60)}),
    link="projections?layer=both&models=entlib|entnet",
)


def layers(evidence: Evidence) -> Iterator[Json]:
    by_model = {label: spaces(model, evidence.traces[label]) for label, model in evidence.models.items()}
    found = {
        (label, layer): model_spaces[key]
        for key, layer in LAYERS.items()
        for label, model_spaces in by_model.items()
        if key in model_spaces
    }
    clusters = {}
    for group in (FIRST, REST):
        for (label, layer), space in found.items():
            is_first = (space.points["type"] == FIRST).to_numpy()
            keep = is_first if group == FIRST else ~is_first
            scenes = scene_of(space.points["id"])[keep]
            shares = neighbour_agreement(space.vectors[keep], space.points["character"][keep], scenes)
            clusters[label, f"{group}, {layer}"] = mean(shares, scenes)
    similarity = {
        key: same_referent_similarity(space.vectors, list(space.points["character"])) for key, space in found.items()
    }
    notes = []
    if READER in evidence.models:
        notes.append("Reader's hidden layer is its encoder's last, and its query is the vector that a mention writes.")
    yield FIGURES_7_8.judged(clusters, notes)
    yield TABLE_3.judged(similarity, ["Cases are the characters with two or more test mentions.", *notes])


SHARED_MATRIX = Claim(
    id="separate-matrices",
    title="One shared matrix",
    source="Section 5",
    claim="One matrix for speakers and referents helps with the first person, and hardly elsewhere.",
    criterion="With separate matrices, first-person macro F1 falls, and accuracy on other mentions moves by "
    "under 3 points.",
    checks=lambda figures: (
        lead(figures, SEPARATE, "EntLib", FIRST_F1, below=0),
        lead(figures, SEPARATE, "EntLib", REST_ACCURACY, above=-3, below=3),
    ),
    measure="Score (%)",
    published="No figures: two matrices gave almost the same on all but first-person pronouns.",
    link=f"errors?split=test&variants=1&system={SEPARATE}&type={FIRST}&among=EntLib|{SEPARATE}&agree=some disagree",
    recorded="variants",
)
COSINE = Claim(
    id="dot-product",
    title="Cosine or dot product",
    source="Section 5",
    claim="A dot product in place of the cosine does almost as well.",
    criterion=f"After the same search for each, it costs EntLib under {ALIKE[F1]} points of macro F1 and under "
    f"{ALIKE[ACCURACY]} of accuracy.",
    checks=lambda figures: (
        lead(figures, SEARCHED_DOT_PRODUCT, SEARCHED_COSINE, measure, above=-margin)
        for measure, margin in ALIKE.items()
    ),
    measure="Score (%)",
    published="No figures: almost as good, with a slight but consistent edge for the cosine.",
    link=f"errors?split=test&variants=1&system={SEARCHED_DOT_PRODUCT}"
    f"&among={SEARCHED_COSINE}|{SEARCHED_DOT_PRODUCT}&agree=some disagree",
    recorded="variants search",
)


def variants(evidence: Evidence) -> Iterator[Json]:
    both = evidence.comparison
    first = both.mentions["type"] == FIRST
    groups = {FIRST_F1: (F1, first), REST_F1: (F1, ~first), REST_ACCURACY: (ACCURACY, ~first)}
    yield SHARED_MATRIX.judged(
        {
            (system, group): both.estimate(system, measure, keep)
            for group, (measure, keep) in groups.items()
            for system in (BASELINE, "EntLib", SEPARATE)
        },
        ["One training run of each; the intervals are over test scenes and say nothing of other seeds."],
    )


def cosine(evidence: Evidence) -> Iterator[Json]:
    both, search = evidence.comparison, read_json(GATE_SEARCH)
    systems = (SEARCHED_COSINE, SEARCHED_DOT_PRODUCT, "EntLib", DOT_PRODUCT, BASELINE)
    figures = {(system, measure): both.estimate(system, measure) for measure in (F1, ACCURACY) for system in systems}
    notes = [
        f"Each gate had the same {len(search['trials']) // 2} trials from the space in the paper's appendix, scored "
        f"by {search['folds']}-fold cross-validation on the training scenes, for up to {search['epochs']} epochs. "
        "Its best was trained once on them all, and tested once. The intervals say nothing of other seeds.",
        "That is a small search. Its first trial has the paper's settings, which were chosen for the cosine, and "
        "its few epochs favour whichever gate learns sooner.",
        f"“EntLib” is the shipped model, and “{DOT_PRODUCT}” has its settings, with no search. "
        f"Both trained for {evidence.models['EntLib'].card['recipe']['epochs']} epochs.",
    ]
    yield COSINE.judged(figures, notes) | {"trials": search["trials"]}
