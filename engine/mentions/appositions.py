"""A description that stands beside a name, and means the same person."""

from collections.abc import Iterator
from itertools import pairwise

from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.mentions.pronouns import NOUN, form_of
from entityscope.engine.mentions.words import CLITICS


def appositions(scene: Scene) -> Iterator[tuple[int, int]]:
    """The description's index among the mentions, and the name's: "her sister Greta", or "Greta, a potter,"."""
    tokens = [*(token.lower() for token in scene.tokens), "."]

    def is_noun(mention: Mention) -> bool:
        return form_of(scene.words(mention)) == NOUN

    for index, (first, second) in enumerate(pairwise(scene.mentions)):
        if second.start - first.end > 1 or scene.turn_of[first.head] != scene.turn_of[second.head]:
            continue
        if not (is_noun(first) and is_noun(second)) or tokens[second.end] in CLITICS:
            continue
        is_set_off = not tokens[second.end][0].isalpha()
        may_begin_a_clause = tokens[first.start] in ("a", "the") and not is_set_off  # "the man Ana met"
        if first.end == second.start and tokens[first.head].isalpha() and not may_begin_a_clause:
            yield index, index + 1
        elif tokens[first.end : second.start + 1] in ([",", "a"], [",", "an"]) and is_set_off:
            yield index + 1, index
