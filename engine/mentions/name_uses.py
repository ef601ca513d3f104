"""How a text uses each name: how often, how spelt, in speech or narration, and with which pronoun after it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from entityscope.engine.dialogue.scene import NARRATOR, Mention, Scene
from entityscope.engine.mentions.name_parts import FEMALE, MALE, NameParts, capitalised_runs, name_in, title_of
from entityscope.engine.mentions.pronouns import AFTER_AN_OBJECT, FORM_OF_WORD
from entityscope.engine.mentions.quotations import find_quotations

PRONOUN_REACH = 12
"""In tokens."""
MOST_WORDS = 7
FAMILIAR = 8
"""Uses of a name, after which one more capitalised word before it is more likely chance than a first name."""
_GENDERS = {"he": MALE, "she": FEMALE}
_OPENERS = frozenset(
    """after ah although and are as ask at because before but by call can come could did do does even for from had has
    have here how if in is let like meanwhile neither nor not now of oh on once only or perhaps see since so soon still
    tell thank thanks that then there though thus to today until was well were what when where whereupon while who why
    with would yes yesterday yet""".split()
)
"""Common first words of a sentence, which a short text may never show in lower case."""
_PLACES = frozenset(
    "abbey avenue bay bridge castle church city club college company corner cottage court farm gardens hall hill hotel "
    "house inn island lane lodge manor park place river road school square station street terrace wharf yard".split()
)


@dataclass
class Uses:
    spellings: Counter[str] = field(default_factory=Counter)
    narrated: int = 0
    called: int = 0
    genders: Counter[int] = field(default_factory=Counter)
    """Of the he or she that comes next, where no other name stands between."""

    @property
    def count(self) -> int:
        return self.spellings.total()


@dataclass
class Census:
    names: defaultdict[NameParts, Uses] = field(default_factory=lambda: defaultdict(Uses))
    together: Counter[frozenset[NameParts]] = field(default_factory=Counter)
    """How often two names follow one another within a sentence."""
    narrated_words: int = 0
    narrated_i: int = 0

    @property
    def is_first_person(self) -> bool:
        """An author who steps in now and then with an "I" is nobody in the story."""
        return 100 * self.narrated_i > self.narrated_words

    def is_two_names(self, name: NameParts) -> bool:
        """As in "he gave Lucy Cecil's book": they meet once, and each is familiar alone."""
        alone = (self.names.get(NameParts("", (part,)), Uses()).count for part in name.parts)
        return len(name.parts) == 2 and self.names[name].count == 1 and min(alone) >= FAMILIAR

    def count(self, scene: Scene, mentions: Iterable[Mention]) -> None:
        is_narrated = _narration(scene)
        narrated = [token.lower() for token, counts in zip(scene.tokens, is_narrated, strict=True) if counts]
        self.narrated_words += len(narrated)
        self.narrated_i += sum(FORM_OF_WORD.get(word) == "i" for word in narrated)
        named = [found for mention in mentions if (found := name_in(scene, mention))]
        for first, second in pairwise(named):
            if scene.turn_of[first.tokens.start] == scene.turn_of[second.tokens.start]:
                self.together[frozenset([first.name, second.name])] += 1
        for found in named:
            uses, span = self.names[found.name], found.tokens
            uses.spellings[found.spelling] += 1
            uses.narrated += is_narrated[span.start]
            if not is_narrated[span.start] and _is_set_off(scene.tokens, span):
                uses.called += 1
            else:
                uses.genders[_next_gender(scene.tokens, span.stop)] += 1


def census_by_capitals(scenes: Sequence[Scene]) -> Census:
    """Of a whole text, before any mention is found. A word must have a capital in the middle of some sentence."""
    runs = [list(capitalised_runs(scene)) for scene in scenes]
    pairs = list(zip(scenes, runs, strict=True))
    inside = Counter(s.tokens[t] for s, found in pairs for run in found for t in range(_sure_start(s, run), run.end))
    lower = Counter(token for scene in scenes for token in scene.tokens if token.islower())

    def begins_a_name(scene: Scene, run: Mention) -> bool:
        first = scene.tokens[run.start]
        is_plain = lower[first.lower()] or first.lower() in _OPENERS or first.endswith(("ly", "ing"))
        is_a_first_name = not is_plain and run.head > run.start and inside[scene.tokens[run.head]] < FAMILIAR
        return inside[first] > lower[first.lower()] / 2 or bool(title_of(first)) or is_a_first_name

    def is_a_plain_word(word: str) -> bool:
        return lower[word.lower()] > 5 * inside[word] and not title_of(word)

    def names(scene: Scene, found: list[Mention]) -> Iterator[Mention]:
        for run in found:
            start = run.start if begins_a_name(scene, run) else _sure_start(scene, run)
            while start < run.head and is_a_plain_word(scene.tokens[start]):
                start += 1
            if run.end - start > MOST_WORDS or any(len(word) > 3 and word.isupper() for word in scene.words(run)):
                continue  # A list, a heading or a shout.
            is_a_place = run.end - start > 1 and scene.tokens[run.head].lower() in _PLACES
            has_an_article = scene.tokens[start - 1].lower() in ("a", "an", "the")
            if start < run.end and (title_of(scene.tokens[start]) or not (is_a_place or has_an_article)):
                yield Mention(start, run.end)

    census = Census()
    for scene, found in pairs:
        census.count(scene, names(scene, found))
    for name in list(filter(census.is_two_names, census.names)):
        del census.names[name]
    return census


def _sure_start(scene: Scene, run: Mention) -> int:
    """The first word of a sentence has a capital whatever it is."""
    before = scene.tokens[run.start - 1]
    opens_a_turn = scene.turn_starts[scene.turn_of[run.start]] == run.start
    return run.start + (opens_a_turn or not (before[0].isalnum() or before in (",", ";")))


def _narration(scene: Scene) -> list[bool]:
    """(token,)"""
    is_narrated = [turn.speakers == (NARRATOR,) for turn in scene.turns for _ in turn.tokens]
    for quotation in find_quotations(scene):
        is_narrated[quotation.start : quotation.end] = [False] * (quotation.end - quotation.start)
    return is_narrated


def _is_set_off(tokens: Sequence[str], span: range) -> bool:
    before, after = tokens[span.start - 1], "".join(tokens[span.stop : span.stop + 1]) or "."
    return (not before[0].isalnum() or before == "dear") and after[0] in ",.!?-;"


def _next_gender(tokens: Sequence[str], place: int) -> int:
    """The him or her of "Cecil looked at her." is somebody else."""
    for token, after in pairwise(tokens[place : place + PRONOUN_REACH + 1]):
        word = token.lower()
        is_an_object = word == "him" or (word == "her" and (not after.isalpha() or after in AFTER_AN_OBJECT))
        if gender := _GENDERS.get(FORM_OF_WORD.get(word, "")):
            return 0 if is_an_object else gender
        if token[0].isupper() or token in ('"', "'"):
            break
    return 0
