"""Which words refer to a person? A logistic regression over each word and its neighbours."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from entityscope.engine.dialogue.cast import TITLES
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.files import ASSETS
from entityscope.engine.mentions.names import name_words
from entityscope.engine.mentions.words import PROPER, mention_type

SPOTTER_FILE = ASSETS / "mention_spotter.json"
_WORDS_BEFORE_HEAD = 2


@dataclass(frozen=True)
class Spotter:
    kinds: Mapping[str, str]
    """For each word with a vector: `name` or `person` where it is like those that are mentions, else `word`."""
    weights: Mapping[str, float]

    def kind(self, token: str) -> str:
        """A capitalised word that has no vector is taken for a name."""
        if token.lower() in self.kinds:
            return self.kinds[token.lower()]
        if not token.isalpha():
            return "mark"
        return "name" if token.istitle() else "word"

    def features(self, scene: Scene) -> Iterator[list[str]]:
        """For each token."""
        speakers = {word for name in scene.speakers for word in name_words(name)}
        for turn in scene.turns:
            tokens = ("^", *turn.tokens, "$")
            for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
                word, left, right = token.lower(), before.lower(), after.lower()
                kind = "speaker" if word in speakers else self.kind(token)
                opens = not before[-1].isalnum() and before != "," and left.rstrip(".") not in TITLES
                shape = f"{kind} {_case(token)}"
                follows = f"{self.kind(after)} {'a' if after == 'I' else _case(after)}"
                yield [
                    *("bias", f"word {word}", f"left {left} {word}", f"right {word} {right}", shape),
                    *(f"{shape} opens {opens}", f"{shape} after {left}", f"{shape} before {right}"),
                    f"{shape} then {follows}",
                ]

    def find(self, scene: Scene) -> tuple[Mention, ...]:
        scores = (sum(self.weights.get(name, 0.0) for name in names) for names in self.features(scene))
        mentions: list[Mention] = []
        for head in (index for index, score in enumerate(scores) if score > 0):
            start, earliest = head, max(scene.turn_starts[scene.turn_of[head]], head - _WORDS_BEFORE_HEAD)
            while start > earliest and self._joins(scene, start):
                start -= 1
            while mentions and mentions[-1].end > start:
                start = min(start, mentions.pop().start)
            mentions.append(Mention(start, head + 1))
        return tuple(mentions)

    def _joins(self, scene: Scene, token: int) -> bool:
        """Whether the word before belongs to the same name: Mr. Heckles, Priya Raman."""
        before = scene.tokens[token - 1]
        titled = before.lower().rstrip(".") in TITLES - {"the"}
        named = self.kind(before) == "name" and mention_type([before]) == PROPER
        return before[0].isupper() and (titled or named) and mention_type([scene.tokens[token]]) == PROPER


def _case(token: str) -> str:
    return "A" if token[0].isupper() else "a"


@cache
def spotter() -> Spotter:
    stored = json.loads(SPOTTER_FILE.read_bytes())
    kinds = {word: kind for kind, words in stored["kinds"].items() for word in words.split()}
    return Spotter(kinds, stored["weights"])
