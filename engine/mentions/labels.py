"""A label for each slot, in the text's own words and unique in the text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.dialogue.spacing import as_text
from entityscope.engine.mentions.pronouns import NOUN, POSSESSIVES, form_of
from entityscope.engine.mentions.words import CLITICS, FORMS_OF_ADDRESS, PROPER, mention_type

LONGEST = 60
_DETERMINERS = frozenset({"a", "an", "the", "this", "that", "some", "these", "those"})
_INDEFINITES = frozenset({"someone", "somebody", "anyone", "anybody", "whoever", "who", "one", "nobody", "everyone"})


def phrase(scene: Scene, mention: Mention) -> list[str]:
    """The mention's words, with any possessor or determiner that stands before them: my landlord, Ana's boss."""
    words = list(scene.words(mention))
    if len(words) > 1 and words[-1] in CLITICS:
        words.pop()
    if form_of(words) != NOUN:
        return [word if word == "I" else word.lower() for word in words]
    turn_start = scene.turn_starts[scene.turn_of[mention.start]]
    before = scene.tokens[max(mention.start - 2, turn_start) : mention.start]
    is_bare = mention_type(words) != PROPER and words[0].lower() not in _DETERMINERS | POSSESSIVES
    if is_bare and before and before[-1].lower() in POSSESSIVES | _DETERMINERS:
        words = [before[-1], *words]
    elif is_bare and len(before) == 2 and before[1] in CLITICS and form_of(before[:1]) == NOUN:
        words = [*before, *words]
    if words[0].lower() in POSSESSIVES | _DETERMINERS:
        words[0] = words[0].lower()
    return words


def _worth(words: Sequence[str], is_group: bool) -> int:
    """A name says most, then a description, then a word such as "dude" or "someone", then a pronoun."""
    if form_of(words) != NOUN:
        return 0
    if len(words) == 1 and words[0].lower() in FORMS_OF_ADDRESS | _INDEFINITES:
        is_like_a_name = words[0].istitle() and words[0].lower() in FORMS_OF_ADDRESS  # Mom
        return 2 if is_like_a_name else 1
    if mention_type(words) == PROPER:
        return 4
    is_lower_case_name = len(words) == 1 and not is_group
    return 3 if is_lower_case_name else 2


def label_of(scene: Scene, mentions: Sequence[Mention], members: Sequence[str] | None) -> str:
    """The first of its most telling mentions. A group that only pronouns mention goes by its `members`."""
    phrases = [phrase(scene, mention) for mention in mentions]
    words = max(phrases, key=lambda words: _worth(words, members is not None))
    if form_of(words) != NOUN and members and len(members) > 1:
        named = [*members[:3], "others"] if len(members) > 4 else members
        return f"{', '.join(named[:-1])} and {named[-1]}"[: 2 * LONGEST]
    return as_text(words)[:LONGEST].strip()


class UniqueLabels:
    """The second "she" of a text is "she (2)", whatever the letter case."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {label.casefold() for label in taken}
        self._uses = Counter[str]()

    def copy(self) -> "UniqueLabels":
        copied = UniqueLabels(())
        copied._taken, copied._uses = self._taken.copy(), self._uses.copy()
        return copied

    def reserve(self, labels: Iterable[str]) -> None:
        self._taken.update(label.casefold() for label in labels)

    def is_free(self, label: str) -> bool:
        return label.casefold() not in self._taken

    def claim(self, wanted: str) -> str:
        label = wanted
        while not self.is_free(label):
            self._uses[wanted] += 1
            label = f"{wanted} ({self._uses[wanted] + 1})"
        self.reserve([label])
        return label
