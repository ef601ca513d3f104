"""Who gets a slot in a scene, and what Tracker is told about each slot at each mention.

Nothing here reads a gold answer, and nothing says who was mentioned earlier: only the memory knows that.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, lru_cache

import numpy as np

from entityscope.engine.dialogue.cast import SOMEONE_ELSE, Cast
from entityscope.engine.dialogue.corpora.friends import LEADS
from entityscope.engine.dialogue.names import (
    bearers,
    first_word,
    index_by_word,
    name_words,
    newcomers,
    spoken_name,
)
from entityscope.engine.dialogue.scene import MAX_SPEAKERS, Mention, Scene
from entityscope.engine.dialogue.words import COMMON, PROPER, mention_type
from entityscope.engine.models.trace import Floats
from entityscope.engine.models.tracker.lexicon import SCENES, SIZES, Lexicon, head_word, mention_cues, topic_cues

NEAR_TURNS = 3
TELLING_SCENES = 25
"""A word in more training scenes than this says nothing of who a scene is about."""
STORYLINE_PRIOR = 50
"""Imagined scenes, spread over all episodes, that each word's counts are smoothed with."""
ROLE_FEATURES, NAME_FEATURES, IDENTITY_FEATURES = 2 * NEAR_TURNS + 11, 9, 19


@dataclass(frozen=True)
class Slots:
    names: tuple[str, ...]
    role: Floats
    """(mention, slot, feature): when they speak, and whether this turn calls them"""
    name: Floats
    """(mention, slot, feature): how well the mention's words fit their name"""
    identity: Floats
    """(mention, slot, feature): what training said of them"""
    fit: Floats
    """(mention, slot): how surely the mention is their name"""

    @property
    def speaking(self) -> Floats:
        """(mention, slot)"""
        return self.role[..., NEAR_TURNS]


@cache
def cast_index(cast: Cast) -> dict[str, list[str]]:
    return index_by_word(cast.names)


def strangers(scene: Scene, lexicon: Lexicon) -> list[str]:
    """Those whom the scene names, where neither the cast nor training knows the name."""
    index = cast_index(scene.cast)
    return newcomers(
        scene,
        lambda name: bool(bearers(name, index) or (" " not in name and lexicon[f"word {name.lower()}"])),
    )[:MAX_SPEAKERS]


def describe_slots(scene: Scene, lexicon: Lexicon, femininity: Callable[[str], float]) -> Slots:
    """`femininity` places a word between about -1 (he) and 1 (she)."""
    lexicon = lexicon if scene.cast.names else Lexicon()
    topics, voices = _topics(scene, lexicon), {name: _behind(name, lexicon) for name in scene.speakers}
    storyline = _storyline(scene, lexicon)
    names = _choose(scene, lexicon, topics, storyline, voices.values())
    name, fit = _name_features(scene, names, lexicon)
    role = _role_features(scene, names, fit, voices)
    identity = [
        _knowledge(scene, names, lexicon, topics, voices.values()),
        _gender(scene, names, lexicon, femininity),
        np.broadcast_to(_counts(storyline, names)[:, None] ** np.array([0.5, 1], np.float32), (*fit.shape, 2)),
    ]
    return Slots(names, role, name, np.concatenate(identity, axis=-1), fit)


def _behind(label: str, lexicon: Lexicon) -> str:
    """Who a speaker is, going by whom their "I" meant in training: the label Bobby Rush is Fun Bobby."""
    meant = lexicon[f"said {label} i"]
    return next((name for name, count in meant.items() if count >= 3 and count > 0.7 * sum(meant.values())), label)


def _topics(scene: Scene, lexicon: Lexicon) -> dict[str, list[float]]:
    """For each character, the chance that they are mentioned given each telling word or speaker, highest first."""
    chances: dict[str, list[float]] = {}
    for cue in topic_cues(scene):
        counts = lexicon[cue]
        if (scenes := counts.get(SCENES, 0)) <= TELLING_SCENES:
            for name, count in counts.items():
                chances.setdefault(name, []).append(count / (scenes + 2))
    return {name: sorted(values, reverse=True) for name, values in chances.items() if name != SCENES}


def _storyline(scene: Scene, lexicon: Lexicon) -> Counter[str]:
    """How much each character figures in the training episodes whose telling words this scene shares (naive Bayes)."""
    sizes, found = lexicon[SIZES], Counter[str]()
    episodes, evidence = tuple(sizes), np.zeros(len(sizes))
    expected = STORYLINE_PRIOR * _shares(sizes, episodes)
    for cue in topic_cues(scene):
        if 0 < sum((counts := lexicon[f"in {cue}"]).values()) <= TELLING_SCENES:
            evidence += np.log1p(_counts(counts, episodes) / expected) - np.log1p(
                sum(counts.values()) / STORYLINE_PRIOR
            )
    chances = np.exp(evidence - evidence.max(initial=-np.inf))
    for episode, chance in zip(episodes, chances / chances.sum(), strict=True):
        for name, scenes in lexicon[f"story {episode}"].items():
            found[name] += chance * scenes / (scenes + 1)
    return found


def _choose(
    scene: Scene,
    lexicon: Lexicon,
    topics: Mapping[str, list[float]],
    storyline: Counter[str],
    speakers: Iterable[str],
) -> tuple[str, ...]:
    names = [*speakers, *strangers(scene, lexicon)]
    if scene.cast.names:
        names += LEADS
        for mention in scene.mentions:
            words, (word, said, _) = scene.words(mention), mention_cues(scene, mention)
            if mention_type(words) in (PROPER, COMMON):
                names += [name for part in name_words(" ".join(words)) for name in cast_index(scene.cast).get(part, ())]
                names += lexicon.likeliest(word, 3)
            names += lexicon.likeliest(said, 2)
        names += [name for name, _ in Counter({n: sum(v[:3]) for n, v in topics.items()}).most_common(14)]
        names += [name for name, _ in storyline.most_common(20)]
    return tuple(dict.fromkeys([*names, SOMEONE_ELSE]))


@lru_cache(maxsize=65536)
def _resemblance(spoken: tuple[str, ...], name: str) -> tuple[float, ...]:
    parts = name_words(name)
    if not spoken or not parts:
        return (0.0,) * 6
    shared = len(set(spoken) & set(parts))
    begins = any(len(word) > 2 and part.startswith(word) for word in spoken for part in parts)
    alike = max(SequenceMatcher(None, spoken[0], part).ratio() * (part[0] == spoken[0][0]) for part in parts)
    return shared / len(spoken), shared / len(parts), parts[0] in spoken, spoken[-1] in parts, begins, alike


def _name_features(scene: Scene, names: tuple[str, ...], lexicon: Lexicon) -> tuple[Floats, Floats]:
    """Also returns (mention, slot): how surely the mention is that slot's name."""
    features = np.zeros((len(scene.mentions), len(names), NAME_FEATURES), dtype=np.float32)
    fit = np.zeros(features.shape[:2], dtype=np.float32)
    titles = [name.split()[0].rstrip(".").lower() if " " in name else None for name in names]
    for row, mention in enumerate(scene.mentions):
        words = scene.words(mention)
        if mention_type(words) in (PROPER, COMMON):
            spoken = name_words(" ".join(words))
            features[row, :, :6] = [_resemblance(spoken, name) for name in names]
            near = {word.rstrip(".").lower() for word in scene.tokens[max(mention.start - 2, 0) : mention.head]}
            features[row, :, 6] = [title in near for title in titles]
        if spoken_name(words):
            meant = lexicon[f"word {head_word(scene, mention)}"]
            fit[row] = np.maximum(features[row, :, [0, 4]].max(0), _shares(meant, names))
    features[..., 7] = np.maximum.accumulate(fit[::-1])[::-1]
    features[..., 8] = np.log1p(fit[::-1].cumsum(axis=0)[::-1])
    return features, fit


def _calls(scene: Scene, mention: Mention) -> bool:
    """Whether the mention is set off like a name called out: "Ross, wait" or "Wait, Ross"."""
    run = scene.runs[scene.run_of[mention.head]]
    before = scene.tokens[mention.start - 1] if mention.start > run.start else ","
    after = scene.tokens[mention.end] if mention.end < run.end else "."
    return (not before[0].isalpha() or before.lower() in {"hey", "hi", "oh", "bye"}) and after[0] in ",.!?-"


def _role_features(scene: Scene, names: tuple[str, ...], fit: Floats, voices: Mapping[str, str]) -> Floats:
    runs, column = len(scene.runs), {name: index for index, name in enumerate(names)}
    speaks = np.zeros((runs + 2 * NEAR_TURNS, len(names)), dtype=np.float32)
    for index, run in enumerate(scene.runs):
        speaks[index + NEAR_TURNS, [column[voices[name]] for name in run.speakers]] = 1
    within, turn = speaks[NEAR_TURNS:-NEAR_TURNS], np.arange(runs)[:, None]
    last = np.maximum.accumulate(np.where(within > 0, turn, -np.inf))
    following = np.minimum.accumulate(np.where(within > 0, turn, np.inf)[::-1])[::-1]

    at = np.array([scene.run_of[head] for head in scene.heads], dtype=np.int64)
    called = fit * np.array([_calls(scene, mention) for mention in scene.mentions], dtype=np.float32)[:, None]
    called_in, named_in = np.zeros((2, runs + 1, len(names)), dtype=np.float32)
    np.maximum.at(called_in, at, called)
    np.maximum.at(named_in, at, fit - called)
    called_next = np.zeros_like(called)
    for row in reversed(range(len(at) - 1)):
        if at[row] == at[row + 1]:
            nearness = 0.9 ** (scene.heads[row + 1] - scene.heads[row])
            called_next[row] = nearness * np.maximum(called[row + 1], called_next[row + 1])

    everywhere = np.ones_like(fit)
    features = [speaks[at + offset] for offset in range(2 * NEAR_TURNS + 1)]
    features += [gap[at].astype(np.float32) ** -0.5 for gap in (1 + turn - last, 1 + following - turn)]
    features += [called_in[at], called_next, named_in[at + 1]]
    features += [everywhere * within.mean(axis=0), everywhere * within.max(axis=0)]
    features += [
        everywhere * [name == SOMEONE_ELSE for name in names],
        everywhere / np.float32(max(len(scene.speakers), 1)),
    ]
    features += [everywhere * [name not in scene.cast.ids for name in names]]
    return np.stack(features, axis=-1, dtype=np.float32)


def _shares(counts: Mapping[str, int], names: tuple[str, ...]) -> Floats:
    return _counts(counts, names) / (sum(counts.values()) + 0.5)


def _counts(counts: Mapping[str, float], names: tuple[str, ...]) -> Floats:
    return np.array([counts.get(name, 0) for name in names], dtype=np.float32)


def _knowledge(
    scene: Scene,
    names: tuple[str, ...],
    lexicon: Lexicon,
    topics: Mapping[str, list[float]],
    speakers: Collection[str],
) -> Floats:
    @cache
    def evidence(cue: str) -> Floats:
        return np.stack([np.sqrt(_shares(lexicon[cue], names)), np.log1p(_counts(lexicon[cue], names)) / 3], axis=-1)

    features = np.zeros((len(scene.mentions), len(names), 14), dtype=np.float32)
    for row, mention in enumerate(scene.mentions):
        features[row, :, :6] = np.concatenate([evidence(cue) for cue in mention_cues(scene, mention)], axis=-1)
    seen = _counts(lexicon[SCENES], names)
    features[..., 6:8] = np.stack([np.log1p(seen) / 4, seen > 0], axis=-1)
    features[..., 8:11] = [[*topics.get(name, [])[:3], 0, 0, 0][:3] for name in names]
    features[..., 11] = [np.log1p(sum(chance**2 for chance in topics.get(name, ()))) for name in names]
    features[..., 12:] = [[name in speakers, name in scene.cast.ids] for name in names]
    return features


def _gender(scene: Scene, names: tuple[str, ...], lexicon: Lexicon, femininity: Callable[[str], float]) -> Floats:
    """Whether the mention's word agrees or clashes with each slot: by its pronouns in training, and by its name."""
    he, she = _counts(lexicon["word he"], names), _counts(lexicon["word she"], names)
    by_name = np.array([femininity(first_word(name)) for name in names], dtype=np.float32)
    leaning = (she - he + by_name) / (she + he + 1)
    agreement = np.outer([femininity(head_word(scene, mention)) for mention in scene.mentions], leaning)
    features = [agreement.clip(min=0), (-agreement).clip(min=0), np.broadcast_to(leaning, agreement.shape)]
    return 2 * np.stack(features, axis=-1, dtype=np.float32)
