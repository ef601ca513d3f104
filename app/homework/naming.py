"""Words that name or describe a person, in a form that can be compared: "my mother", said by Ana, is "Ana's mother"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from entityscope.engine.dialogue.cast import TITLES
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.mentions.words import CLITICS, COMMON, PROPER, mention_type

_ARTICLES = frozenset({"a", "an", "the", "this", "that"})
_POSSESSIVES = frozenset({"my", "our", "your", "his", "her", "their"})
_AFTER_THE_NOUN = frozenset({"who", "whom", "whose", "which", "with", "from", "in", "at", "on"})
_TITLES = TITLES - _ARTICLES
_MOST_ADJECTIVES = 1
_WORD = re.compile(r"(?<=\w)['\u2019]s\b|(?<=s)['\u2019](?!\w)|\w+(?:-\w+)*")


@dataclass(frozen=True)
class Naming:
    text: str
    """As it was written."""
    words: tuple[str, ...]
    """Lower-cased, with no article, title or owner."""
    titles: frozenset[str] = frozenset()
    owner: "Naming | None" = None
    """Mia, in "Mia's sister". None where there is none, or it is not known who."""
    is_name: bool = False

    def fits(self, other: "Naming") -> bool:
        """Whether the two could be one person's: Ilka fits Ilka Varga, and Mr. Lund does not fit Mrs. Lund."""
        if self.titles and other.titles and self.titles.isdisjoint(other.titles):
            return False
        if self.owner and other.owner and not self.owner.fits(other.owner):
            return False
        mine, theirs = set(self.words), set(other.words)
        return bool(mine and theirs) and (mine <= theirs or theirs <= mine)

    def could_be_short_for(self, other: "Naming") -> bool:
        """As Rach is for Rachel."""
        return any(long.startswith(short) for short in self.words for long in other.words)


def naming_of(text: str, speakers: Sequence[str] = (), listeners: Sequence[str] = ()) -> Naming:
    """The speakers and listeners are who "my" and "your" can mean. Where that is not one person, it is not known."""
    tokens = _WORD.findall(text)
    if tokens and tokens[-1] in CLITICS:
        tokens.pop()
    tokens[1:] = takewhile(lambda token: token not in _AFTER_THE_NOUN, tokens[1:])
    lower = [token.casefold() for token in tokens]
    owner = None
    if clitics := [place for place, token in enumerate(lower) if token in CLITICS]:
        owner = naming_of(" ".join(tokens[: clitics[-1]]), speakers, listeners)
        tokens = tokens[clitics[-1] + 1 :]
    elif "of" in tokens[1:-1]:
        place = tokens.index("of", 1)
        owner = naming_of(" ".join(tokens[place + 1 :]), speakers, listeners)
        tokens = tokens[:place]
    elif len(tokens) > 1 and lower[0] in _POSSESSIVES:
        owners = {"my": speakers, "your": listeners}.get(lower[0], ())
        owner = naming_of(owners[0]) if len(owners) == 1 else None
        tokens = tokens[1:]
    lower = [token.casefold() for token in tokens]
    words = tuple(word for word in lower if word not in _TITLES | _ARTICLES) or tuple(lower[-1:])
    titles = _TITLES.intersection(lower).difference(words)
    return Naming(text, words, titles, owner, is_name=bool(tokens) and mention_type(tokens) == PROPER)


def said_at(scene: Scene, token: int, text: str) -> Naming:
    """The text, as it would be meant at that place in the scene."""
    speakers = scene.speakers_at(token)
    return naming_of(text, speakers, [name for name in scene.speakers if name not in speakers])


def speaker_naming(speaker: str) -> Naming:
    return replace(naming_of(speaker), is_name=True)


def mention_naming(scene: Scene, mention: Mention) -> Naming | None:
    """None for a pronoun or for several people. Some models mark only a noun, so its title and owner are looked for."""
    words = scene.words(mention)
    if mention_type(words) not in (PROPER, COMMON) or "and" in words:
        return None
    whole = Mention(_phrase_start(scene, mention.start), mention.end)
    return said_at(scene, mention.head, scene.text(whole))


def _phrase_start(scene: Scene, start: int) -> int:
    turn_start = scene.turn_starts[scene.turn_of[start]]
    before = [token.casefold() for token in reversed(scene.tokens[turn_start:start])]
    if before and before[0].rstrip(".") in _TITLES:
        return start - 1
    if not scene.tokens[start].islower() or scene.tokens[start] in _POSSESSIVES | _ARTICLES:
        return start
    for distance, word in enumerate(before[: _MOST_ADJECTIVES + 1], start=1):
        if word in CLITICS and distance < len(before):
            return _phrase_start(scene, start - distance - 1)
        if word in _POSSESSIVES | _ARTICLES:
            return start - distance
        if not word.isalpha():
            break
    return start
