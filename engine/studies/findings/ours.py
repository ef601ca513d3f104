"""Our own claims, put to the same test as the papers'. Is a learned memory worth having, against a fair twin?"""

from collections.abc import Iterator, Sequence

from entityscope.engine.analysis.scores.statistics import Estimate, mean
from entityscope.engine.dialogue.cast import OWN_CAST, SOMEONE_ELSE
from entityscope.engine.dialogue.renaming import gold_among, rename
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.files import read_json
from entityscope.engine.mentions.words import THIRD, mention_type
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.checkpoint import CARD
from entityscope.engine.studies.findings.evidence import Evidence
from entityscope.engine.studies.findings.finding import Claim, lead
from entityscope.engine.studies.findings.memory import RELIANCE
from entityscope.engine.studies.measures import (
    ACCURACY,
    HEADLINE,
    READER,
    RULES,
    THIRD_ACCURACY,
    TRACKER,
    frozen,
    measured,
)
from entityscope.engine.studies.recording import (
    PROMPTED,
    READER_TWIN,
    TRACKER_EPISODES,
    TRACKER_SEEDS,
    TRACKER_TWIN,
    mean_scores,
    variant_folder,
    where_answered,
)

OURS = "Our own claim"
SPEAKERS = "Mentions of people who speak, accuracy"
ANSWERABLE = "Where the answer is on the language model's list"


def _cases(system: str, other: str) -> str:
    return f"errors?split=test&variants=1&system={system}&type={THIRD}&among={system}|{other}&agree=some disagree"


TRACKER_MEMORY = Claim(
    id="tracker-twin",
    title="Tracker's twin",
    source=OURS,
    claim="Tracker's learned memory does better than plain notes of who came up and how long ago.",
    criterion="Tracker leads its twin in accuracy on the third person.",
    checks=lambda figures: [lead(figures, TRACKER, TRACKER_TWIN, THIRD_ACCURACY, above=0)],
    measure="Score (%), mean of three seeds",
    link=_cases(TRACKER, TRACKER_TWIN),
    recorded="tracker",
)
UNSEEN_EPISODES = Claim(
    id="tracker-unseen",
    title="Unseen episodes",
    source=OURS,
    claim="On episodes that it never saw, Tracker beats the rules and its twin.",
    criterion="Tracker leads the rules in accuracy over all mentions, and leads both on the third person.",
    checks=lambda figures: (
        lead(figures, TRACKER, RULES, ACCURACY, above=0),
        lead(figures, TRACKER, RULES, THIRD_ACCURACY, above=0),
        lead(figures, TRACKER, TRACKER_TWIN, THIRD_ACCURACY, above=0),
    ),
    measure="Score (%) on the test set, from models trained without the scene's episode",
    recorded="episodes",
)


def tracker(evidence: Evidence) -> Iterator[Json]:
    episodes = read_json(TRACKER_EPISODES)
    gap, margin = episodes["held_out"]["third_person_lead"]
    yield TRACKER_MEMORY.judged(
        mean_scores(read_json(TRACKER_SEEDS)["answers"], evidence.test, HEADLINE),
        [
            "Tracker learns of earlier mentions only through its memory, so freezing it has to hurt, and so does "
            f"training with no memory and nothing in its place. {RELIANCE}",
            "The twin is the same network, with 18 plain features in place of a slot's value. Both had the same grid "
            "of settings on the same held-out training episodes. On those episodes' "
            f"{episodes['held_out']['mentions']:,} third-person mentions, Tracker's best setting leads the twin's by "
            f"{gap:.1f} ± {margin:.1f} points, with one seed. See also “Unseen episodes”.",
            "Intervals are over test scenes. The Errors page has the first seed of each.",
        ],
    )
    yield UNSEEN_EPISODES.judged(
        mean_scores(episodes["answers"], evidence.test, HEADLINE),
        [
            "Every test scene shares its episode with training scenes. Here the episodes are dealt into five folds, "
            "and a test scene is answered by a model trained on the other four. So each model also has a fifth less "
            "to learn from. One seed."
        ],
    )


RENAMED = Claim(
    id="tracker-renamed",
    title="Everyone renamed",
    source=OURS,
    claim="With everyone renamed and no cast, Tracker still beats the rules.",
    criterion="Tracker leads the rules on mentions of people who speak, and over all third-person mentions.",
    checks=lambda figures: (lead(figures, TRACKER, RULES, group, above=0) for group in (SPEAKERS, THIRD_ACCURACY)),
    measure="Accuracy (%) on the test set, with made-up names",
)


def renamed_scores(model: Model, scenes: Sequence[Scene]) -> dict[str, Estimate]:
    right, scene_ids, speaks, third = [], [], [], []
    for trace in model.run_all(rename(scene, OWN_CAST, seed=1) for scene in scenes):
        scene = trace.scene
        for mention, gold, said in zip(
            scene.mentions, gold_among(scene, trace.entities), trace.predictions, strict=True
        ):
            right.append(100 * (said == gold))
            scene_ids.append(scene.id)
            speaks.append(mention.answer in scene.speakers)
            third.append(mention_type(scene.words(mention)) == THIRD)
    return {SPEAKERS: mean(right, scene_ids, speaks), THIRD_ACCURACY: mean(right, scene_ids, third)}


def renamed(evidence: Evidence) -> Iterator[Json]:
    scores = {label: renamed_scores(evidence.models[label], evidence.test) for label in (TRACKER, RULES)}
    yield RENAMED.judged(
        {(label, group): scores[label][group] for group in (SPEAKERS, THIRD_ACCURACY) for label in scores},
        [
            "The made-up names tell nothing of gender. For a person who neither speaks nor is named, “Someone else” "
            "counts as right, so these figures cannot be set beside those with the cast."
        ],
    )


READER_MEMORY = Claim(
    id="reader-twin",
    title="Reader's twin",
    source=OURS,
    claim="An entity memory still helps once the encoder is pretrained.",
    criterion="Reader leads its twin in accuracy on the third person.",
    checks=lambda figures: [lead(figures, READER, READER_TWIN, THIRD_ACCURACY, above=0)],
    measure="Score (%)",
    link=_cases(READER, READER_TWIN),
    recorded="reader",
)


def reader(evidence: Evidence) -> Iterator[Json]:
    if READER in evidence.models:
        yield READER_MEMORY.judged(
            {
                (system, measure): measured(evidence.comparison, system, measure)
                for measure in HEADLINE
                for system in (READER, frozen(READER), READER_TWIN)
            },
            [
                "The twin has the same data, features and links to earlier mentions, and lacks only the slots' "
                "values. The two were trained together on one encoder, which both of their losses shaped.",
                "One training run of each; the intervals are over test scenes and say nothing of other seeds.",
                f"Frozen, Reader also loses its links to earlier mentions, which the twin keeps. {RELIANCE}",
            ],
        )


PROMPTING = Claim(
    id="prompted-lm",
    title="A prompted model",
    source=OURS,
    claim="On the third person, our trained models beat a small language model that is only prompted.",
    criterion="Each leads it even on those mentions whose right answer is among the language model's choices.",
    checks=lambda figures: (
        lead(figures, label, PROMPTED, group, above=0)
        for label, group in figures
        if label in (TRACKER, READER) and group == ANSWERABLE
    ),
    measure="Accuracy (%) on third-person mentions",
    link=_cases(PROMPTED, TRACKER),
    recorded="prompted",
)


def prompted(evidence: Evidence) -> Iterator[Json]:
    card, stored = read_json(variant_folder(PROMPTED) / CARD), evidence.variants[PROMPTED]
    ids = evidence.comparison.mentions["id"]  # All the scenes stay in, so that intervals are as they are elsewhere.
    both = where_answered(evidence.comparison, PROMPTED, dict.fromkeys(ids, SOMEONE_ELSE) | stored["predictions"])
    groups = {THIRD_ACCURACY: ids.isin(stored["predictions"]), ANSWERABLE: ids.isin(stored["answerable"])}
    yield PROMPTING.judged(
        {
            (system, group): both.estimate(system, ACCURACY, keep)
            for group, keep in groups.items()
            for system in (*evidence.models, PROMPTED)
        },
        [
            f"It is {card['model']}, with {card['parameters'] / 1e6:.0f} million parameters and no training on this "
            "task. That is small: nothing here says how a large model would do.",
            "It chooses among those who speak, are named, or are called by a noun such as “mom”, less the speaker. "
            f"That list holds the answer for {len(stored['answerable'])} of the {card['mentions']} mentions, and a "
            f"choice at random would get {card['chance']:.1f}% of them all.",
            f"Model and prompt were the best of {len(card['trials'])} on {card['chosen_on']}. To try another: "
            "entityscope prompt MODEL.",
        ],
    )
