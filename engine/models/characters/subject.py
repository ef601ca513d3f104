"""Whom is a scene likely to be about, going by the training scenes that share its rarer words?"""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.characters.features.table import counts_of, shares_of
from entityscope.engine.models.characters.lexicon import SCENES, SIZES, Lexicon, topic_cues

TELLING_SCENES = 25
"""A word in more training scenes than this says nothing of who a scene is about."""
STORYLINE_PRIOR = 50
"""Imagined scenes, spread over all episodes, that each word's counts are smoothed with."""


@dataclass(frozen=True)
class Subject:
    topics: dict[str, list[float]]
    """For each character, the chance that they are mentioned given each telling word or speaker, highest first."""
    storyline: Counter[str]
    """How much each character figures in the training episodes whose telling words this scene shares."""

    @classmethod
    def of(cls, scene: Scene, lexicon: Lexicon) -> "Subject":
        cues = topic_cues(scene)
        return cls(_topics(cues, lexicon), _storyline(cues, lexicon))

    def likeliest(self) -> list[str]:
        by_topic = Counter({name: sum(chances[:3]) for name, chances in self.topics.items()})
        return [name for name, _ in (*by_topic.most_common(14), *self.storyline.most_common(20))]


def _topics(cues: list[str], lexicon: Lexicon) -> dict[str, list[float]]:
    chances: dict[str, list[float]] = {}
    for cue in cues:
        counts = lexicon[cue]
        scenes = counts.get(SCENES, 0)
        if scenes <= TELLING_SCENES:
            for name, count in counts.items():
                chances.setdefault(name, []).append(count / (scenes + 2))
    return {name: sorted(values, reverse=True) for name, values in chances.items() if name != SCENES}


def _storyline(cues: list[str], lexicon: Lexicon) -> Counter[str]:
    """Naive Bayes gives each training episode a chance, which it passes on to those whom it mentions."""
    episodes = tuple(lexicon[SIZES])
    expected = STORYLINE_PRIOR * shares_of(lexicon[SIZES], episodes)
    log_odds = np.zeros(len(episodes))
    for cue in cues:
        by_episode = lexicon[f"in {cue}"]
        scenes = sum(by_episode.values())
        if 0 < scenes <= TELLING_SCENES:
            log_odds += np.log1p(counts_of(by_episode, episodes) / expected) - np.log1p(scenes / STORYLINE_PRIOR)
    odds = np.exp(log_odds - log_odds.max(initial=-np.inf))
    figuring = Counter[str]()
    for episode, chance in zip(episodes, (odds / odds.sum()).tolist(), strict=True):
        for name, scenes in lexicon[f"story {episode}"].items():
            figuring[name] += chance * scenes / (scenes + 1)
    return figuring
