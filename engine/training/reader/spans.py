"""Corpora nest their mentions ("[[his] daughter]"). Two ways to take them apart."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from entityscope.engine.dialogue.scene import Mention, Scene, in_reading_order
from entityscope.engine.mentions.tags import BEGINS, CONTINUES, OUTSIDE
from entityscope.engine.mentions.words import CLITICS, FORMS_OF_ADDRESS

MOST_WORDS = 8
UNSURE = -1
_PLURAL_NOUNS = frozenset({"people", "children", "family", "folk", "police", "crowd", "both", "all", "everyone"})
_POSSESSIVES = frozenset({"my", "your", "his", "her", "our", "their", "thy", "whose"})
_AFTER_THE_NOUN = frozenset(
    "of in on at with from for to by about like as and or who whom whose which that where named called "
    "i you he she we they , ; : ( - -- \u2014".split()
)
_DETERMINERS = frozenset({"a", "an", "the", "both", "all"})


def innermost(scene: Scene) -> Scene:
    """Mentions of at most eight words, and of those only the ones that hold no other. The scores are on these."""
    short = [mention for mention in scene.mentions if mention.end - mention.start <= MOST_WORDS]
    spans = {(mention.start, mention.end) for mention in short}

    def holds_another(mention: Mention) -> bool:
        tokens = range(mention.start, mention.end)
        return len(spans.intersection((start, last + 1) for start in tokens for last in tokens)) > 1

    return replace(scene, mentions=tuple(mention for mention in short if not holds_another(mention)))


def side_by_side(scene: Scene) -> Scene:
    """The innermost mentions, and the others cut down to their nouns: "[his] [daughter]". Reader finds these."""
    kept = list(innermost(scene).mentions)
    taken = {token for mention in kept for token in range(mention.start, mention.end)}
    for mention in sorted(set(scene.mentions) - set(kept), key=lambda outer: (outer.end - outer.start, outer.start)):
        if core := _core(scene, mention, taken):
            kept.append(replace(mention, start=core.start, end=core.stop))
            taken.update(core)
    return replace(scene, mentions=in_reading_order(kept))


def without_clitics(scene: Scene) -> Scene:
    """GUM marks "[Ana 's]" where the others mark "[Ana] 's"."""

    def bare(mention: Mention) -> Mention:
        has_one = mention.start < mention.head and scene.tokens[mention.head] in CLITICS
        return replace(mention, end=mention.head) if has_one else mention

    return replace(scene, mentions=tuple(map(bare, scene.mentions)))


def sure_tags(scene: Scene) -> list[int]:
    """The finder's tags from SemEval, which marks only a phrase's head, and neither plurals nor every name.

    It can still tell "my sister" from "my charger": a lower-case singular word just after a possessive or an article.
    """
    tags, heads = [UNSURE] * len(scene.tokens), set(scene.heads)
    for token, (before, word) in enumerate(pairwise(scene.tokens), start=1):
        is_possessed = before.lower() in _POSSESSIVES - {"her"}
        if not (is_possessed or before.lower() in _DETERMINERS) or not word.isalpha() or not word.islower():
            continue
        phrase = range(token, min(token + 3, len(tags)))
        if token in heads:
            tags[token] = BEGINS if is_possessed else CONTINUES
        elif not any(near in heads or _may_be_unmarked(scene.tokens[near]) for near in phrase):
            tags[token] = OUTSIDE
    return tags


def _may_be_unmarked(word: str) -> bool:
    return word.istitle() or word in FORMS_OF_ADDRESS or looks_plural([word])


def looks_plural(words: Sequence[str]) -> bool:
    before_modifiers = next((words[:place] for place, word in enumerate(words) if word in {"of", "who", "in"}), words)
    noun = (before_modifiers or words)[-1]
    ends_in_s = noun.isalpha() and noun.islower() and noun.endswith(("s", "men")) and not noun.endswith("ss")
    return ends_in_s or noun.lower() in _PLURAL_NOUNS or "and" in words[1:4]


def _core(scene: Scene, mention: Mention, taken: set[int]) -> range | None:
    """From after any possessor to before whatever follows the noun."""
    words = {token: scene.tokens[token].lower() for token in range(mention.start, mention.end)}
    end = next((token for token, word in words.items() if word in _AFTER_THE_NOUN and token > mention.start), None)
    tokens = range(mention.start, mention.end if end is None else end)
    possessors = [token for token in tokens[:-1] if words[token] in _POSSESSIVES | CLITICS]
    core = range(possessors[-1] + 1, tokens.stop) if possessors else tokens
    has_a_noun = any(words[token].isalpha() and words[token] not in _DETERMINERS for token in core)
    return core if has_a_noun and len(core) <= MOST_WORDS and taken.isdisjoint(core) else None
