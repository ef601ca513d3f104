"""Finding labels that have slipped off their words, as in two scenes of the rebuilt training file.

A label that has slipped lands on whichever token is there, and that is most often one that the rest of the corpus
hardly ever labels: "and", "OK", a comma. One such label is an annotator's slip. Several close together are a shift.
An "I" that does not mean its speaker is no such sign: sound scenes have runs of them, where a speaker is misnamed.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from entityscope.engine.dialogue.scene import Scene

STRAY_SHARE = 0.1
"""A label is stray if the corpus labels less than this share of its word's occurrences."""
LEAST_STRAYS = 6
"""Sound scenes have up to four together, as where every "Let's" is labelled."""
MOST_LABELS_BETWEEN = 4
"""Of two strays in one stretch. Shifted labels also land on pronouns and names, by chance."""
RARE = 3
"""A word with fewer labels than this says nothing of whether its label is in place."""


def without_shifted_labels(scenes: Sequence[Scene]) -> list[Scene]:
    """The same text. A shifted label's place is wrong too, so its mention goes with it."""
    shifted = shifted_labels(scenes)

    def mended(scene: Scene) -> Scene:
        kept = tuple(mention for index, mention in enumerate(scene.mentions) if index not in shifted[scene.id])
        return replace(scene, mentions=kept)

    return [mended(scene) if scene.id in shifted else scene for scene in scenes]


def shifted_labels(scenes: Sequence[Scene]) -> dict[str, set[int]]:
    """For each scene that has any, the indices of those mentions. The scenes are a whole corpus."""
    occurrences = Counter(token.lower() for scene in scenes for token in scene.tokens)
    labels = Counter(word for scene in scenes for word in _labelled_words(scene))
    shifted = {}
    for scene in scenes:
        words = _labelled_words(scene)
        strays = [index for index, word in enumerate(words) if labels[word] < STRAY_SHARE * occurrences[word]]
        rare = {index for index, word in enumerate(words) if labels[word] < RARE}
        indices = {index for cluster in _clusters(strays) for index in _stretch(cluster, rare)}
        if indices:
            shifted[scene.id] = indices
    return shifted


def _labelled_words(scene: Scene) -> list[str]:
    return [scene.tokens[head].lower() for head in scene.heads]


def _clusters(strays: Sequence[int]) -> Iterator[list[int]]:
    clusters: list[list[int]] = []
    for index in strays:
        if not clusters or index - clusters[-1][-1] - 1 > MOST_LABELS_BETWEEN:
            clusters.append([])
        clusters[-1].append(index)
    return (cluster for cluster in clusters if len(cluster) >= LEAST_STRAYS)


def _stretch(cluster: Sequence[int], rare: set[int]) -> range:
    """From the first stray to the last, and outward as far as the next label on a common word."""
    first, last = cluster[0], cluster[-1]
    while first - 1 in rare:
        first -= 1
    while last + 1 in rare:
        last += 1
    return range(first, last + 1)
