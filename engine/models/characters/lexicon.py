"""What the training scenes say about the cast, as plain counts: whom a cue has pointed to, and how often."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.mentions.pronouns import FEMININE, MASCULINE
from entityscope.engine.mentions.words import FIRST, SECOND, mention_type

Counts = Mapping[str, Mapping[str, int]]
SCENES = "scenes"
"""The cue that every scene has, and the name under which a cue's own count of scenes is kept."""
SIZES = "sizes"
"""The cue that counts each training episode's topic cues."""


def head_word(scene: Scene, mention: Mention) -> str:
    """Lower-cased, with one word standing for each family of pronouns."""
    words = scene.words(mention)
    word = next((word for word in reversed(words) if word[:1].isalpha()), words[-1]).lower()
    if word in MASCULINE:
        return "he"
    if word in FEMININE:
        return "she"
    return {FIRST: "i", SECOND: "you"}.get(mention_type(words), word)


def mention_cues(scene: Scene, mention: Mention) -> tuple[str, str, str]:
    """The word, the word in this speaker's mouth, and the word after its neighbour."""
    word, run = head_word(scene, mention), scene.run_of[mention.head]
    if "your" in (token.lower() for token in scene.tokens[max(mention.head - 2, 0) : mention.head]):
        run = run - 1 if run else min(1, len(scene.runs) - 1)  # "Your father" is the other speaker's "my father".
    speakers = "+".join(scene.runs[run].speakers)
    neighbour = scene.tokens[max(mention.head - 1, 0)].lower()
    return f"word {word}", f"said {speakers} {word}", f"pair {neighbour} {word}"


def topic_cues(scene: Scene) -> list[str]:
    words = dict.fromkeys(token.lower() for token in scene.tokens if token.isalpha())
    return [*(f"with {name}" for name in scene.speakers), *(f"about {word}" for word in words)]


def _observations(scene: Scene) -> Iterator[tuple[str, str]]:
    for mention in scene.mentions:
        if mention.answer is not None:
            yield from ((cue, mention.answer) for cue in mention_cues(scene, mention))
    mentioned = dict.fromkeys(mention.answer for mention in scene.mentions if mention.answer)
    topics = topic_cues(scene)
    yield from ((cue, name) for cue in (SCENES, *topics) for name in (SCENES, *mentioned))
    yield from ((f"in {cue}", scene.episode) for cue in topics)
    yield from ((SIZES, scene.episode) for _ in topics)
    yield from ((f"story {scene.episode}", name) for name in mentioned)


def count_cues(scenes: Iterable[Scene]) -> dict[str, dict[str, int]]:
    counts: dict[str, dict[str, int]] = {}
    observed = Counter(pair for scene in scenes for pair in _observations(scene))
    for (cue, name), count in sorted(observed.items()):
        counts.setdefault(cue, {})[name] = count
    return counts


@dataclass(frozen=True)
class Lexicon:
    counts: Counts = field(default_factory=dict)
    left_out: Counts = field(default_factory=dict)

    def without(self, scene: Scene) -> "Lexicon":
        """For training on that scene, which must look as new as a test scene will."""
        return Lexicon(self.counts, count_cues([scene]))

    def __getitem__(self, cue: str) -> Mapping[str, int]:
        counts, own = self.counts.get(cue, {}), self.left_out.get(cue)
        if own is None:
            return counts
        return {name: rest for name, count in counts.items() if (rest := count - own.get(name, 0)) > 0}

    def likeliest(self, cue: str, count: int) -> list[str]:
        return [name for name, _ in Counter(self[cue]).most_common(count)]
