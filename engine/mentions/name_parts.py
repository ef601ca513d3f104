"""A name taken apart: its title, and its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.mentions.pronouns import FORM_OF_WORD
from entityscope.engine.mentions.words import CLITICS, FORMS_OF_ADDRESS

MALE, FEMALE = -1, 1
_MALE_TITLES = (
    "mr sir lord master monsieur herr signor don uncle king prince duke count earl baron marquis father brother"
)
_FEMALE_TITLES = (
    "mrs miss ms lady dame madame mademoiselle frau fraulein signora aunt queen princess duchess countess baroness "
    "mother sister"
)
RANKS = frozenset(
    "admiral captain colonel constable corporal detective dr general governor inspector judge lieutenant major mayor "
    "officer president professor reverend senator sergeant sheriff squire marquis duke duchess count countess earl "
    "baron baroness king queen prince princess".split()
)
"""The titles that can stand for their bearer: "the Colonel"."""
TITLE_GENDERS = (
    dict.fromkeys([*RANKS, "cousin"], 0)
    | dict.fromkeys(_MALE_TITLES.split(), MALE)
    | dict.fromkeys(_FEMALE_TITLES.split(), FEMALE)
)
_TITLE_SPELLINGS = {
    **{"mister": "mr", "missus": "mrs", "doctor": "dr", "prof": "professor", "capt": "captain", "col": "colonel"},
    **{"rev": "reverend", "mme": "madame", "madam": "madame", "mlle": "mademoiselle", "auntie": "aunt"},
}
_PARTICLES = frozenset("de du da di la le van von der den del al bin ibn".split())
_GENERATIONS = frozenset({"jr", "sr", "junior", "senior"})
_AFTER_THE_NOUN = frozenset("of in on at with from for to by who whom whose which that and or , ( --".split())
_ARTICLES = frozenset("a an the this that these those some any no another every".split())
NO_NAMES = FORMS_OF_ADDRESS | frozenset(
    """all anybody anyone both dearest everybody everyone gentlemen good guys ladies little mama mamma nobody old one
    papa people poor somebody someone young""".split()
)
"""Capitalised or not, these are no part of a name."""


@dataclass(frozen=True)
class NameParts:
    """In lower case, and without initials."""

    title: str
    parts: tuple[str, ...]

    @property
    def gender(self) -> int:
        """Going by the title alone. 0 where it tells nothing."""
        return TITLE_GENDERS.get(self.title, 0)


def title_of(word: str) -> str:
    word = word.lower().rstrip(".")
    word = _TITLE_SPELLINGS.get(word, word)
    return word if word in TITLE_GENDERS else ""


@dataclass(frozen=True)
class NameUse:
    name: NameParts
    spelling: str
    tokens: range


def name_in(scene: Scene, mention: Mention) -> NameUse | None:
    """The name that a mention is. In "Mr. and Mrs. Ashby", "Mr." is Mr. Ashby."""
    words, following = scene.words(mention), scene.tokens[mention.end : mention.end + 3]
    is_half_a_couple = len(words) == 1 and len(following) == 3 and following[0] in ("and", "&")
    shared = following[2:] if is_half_a_couple and title_of(words[0]) and title_of(following[1]) else ()
    if not (found := parse_name((*words, *shared))):
        return None
    name, start, end = found
    tokens = range(mention.start + start, min(mention.start + end, mention.end))
    written = scene.text(Mention(tokens.start, tokens.stop)).split()
    return NameUse(name, " ".join([*written, *shared]), tokens)


@lru_cache(maxsize=16384)
def parse_name(words: tuple[str, ...]) -> tuple[NameParts, int, int] | None:
    """With it come its first word and its end among the words: "my dear Watson" has a name, and "a Londoner" none."""
    end = next((place for place, word in enumerate(words) if place and word in _AFTER_THE_NOUN), len(words))
    while end and (words[end - 1] in CLITICS or not words[end - 1][0].isalpha()):
        end -= 1
    start = end
    while start and _is_name_word(words, start - 1, end):
        start -= 1
    while start < end and not title_of(words[start]) and not _is_part(words[start]):
        start += 1
    titles = [place for place in range(start, end) if title_of(words[place])]
    titles = titles[:-1] if len(titles) > 1 and titles[-1] == end - 1 else titles  # Mr. King
    title = title_of(words[titles[-1]]) if titles and (titles[-1] < end - 1 or titles == [start]) else ""
    parts = _parts(words[titles[-1] + 1 if title else start : end], after_a_title=bool(title))
    if not (parts or title in RANKS) or (words[0].lower() in _ARTICLES and not title):
        return None
    return None if words[0].lower() in ("a", "an") and not parts else (NameParts(title, parts), start, end)


def _is_name_word(words: Sequence[str], place: int, end: int) -> bool:
    word = words[place]
    joins = word in _PARTICLES or word == "-" or (word == "." and len(words[place - 1]) <= 4)
    return word[0].isupper() or (joins and 0 < place < end - 1)


def _is_part(word: str) -> bool:
    lower = word.lower()
    is_a_plain_word = lower in NO_NAMES or lower in _ARTICLES or lower in FORM_OF_WORD
    is_run_together = word[1:2] == "'" and word[2:].islower()  # Y'know, but not O'Brien.
    return word[0].isupper() and not (is_a_plain_word or is_run_together)


def _parts(words: Sequence[str], after_a_title: bool) -> tuple[str, ...]:
    spelt = [word.casefold().rstrip(".") for word in words if _is_part(word) or (after_a_title and word.istitle())]
    parts = [word for word in spelt if len(word) > 1 and "." not in word and word != "st"]
    if len(parts) > 1 and parts[-1] in _GENERATIONS:
        parts[-2:] = [" ".join(parts[-2:])]
    return tuple(parts)


def capitalised_runs(scene: Scene) -> Iterator[Mention]:
    """Each stretch of capitalised words in a turn, with the initials and particles among them."""
    written = (piece for turn in scene.turns for piece in turn.written or turn.tokens)
    # A dash has the same token as a hyphen, and joins no names.
    tokens = ["--" if token == "-" != piece else token for token, piece in zip(scene.tokens, written, strict=True)]
    for first, end in zip(scene.turn_starts, scene.turn_starts[1:], strict=False):
        start, last = -1, -1
        for place in range(first, end):
            word = tokens[place]
            if not word[0].isupper() or word.lower() in FORM_OF_WORD:
                continue
            follows_a_name = (
                title_of(word) and not title_of(tokens[last]) and place + 1 < end and tokens[place + 1].istitle()
            )
            if start < 0 or follows_a_name or not _joins(tokens, last, place):
                if start >= 0:
                    yield Mention(start, last + 1)
                start = place
            last = place
        if start >= 0:
            yield Mention(start, last + 1)


def _joins(tokens: Sequence[str], last: int, place: int) -> bool:
    between = tokens[last + 1 : place]
    is_shortened = len(tokens[last]) == 1 or tokens[last].lower() in _TITLE_SPELLINGS
    return len(between) <= 2 and all(
        word in _PARTICLES or word == "-" or (word == "." and is_shortened) for word in between
    )
