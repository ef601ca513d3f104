"""The plain facts that Reader gets beside the encoder's states. None reads an answer, a list of names or a slot."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from entityscope.engine.dialogue.cast import TITLES
from entityscope.engine.dialogue.scene import NARRATOR, Scene
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.names import is_called_out
from entityscope.engine.mentions.pronouns import FORM_OF_WORD, FORMS, NOUN, form_of
from entityscope.engine.models.characters.candidates import MAX_PAIRS
from entityscope.engine.models.trace import Floats, Ints

_EMPTY_WORDS = TITLES | {"a", "an", "this", "that", "these", "those", "of", "and", "s", "old", "young", "little"}
_TITLES = TITLES - {"the"} | {"sir", "lady", "lord"}
_GREETINGS = frozenset({"hey", "hi", "hello", "oh", "bye"})
_WORD = re.compile(r"[^\W_]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{3})(?=[A-Z])")
_OPENS_QUOTE = {"\u201c": True, "``": True, "\u2018": True, "\u201d": False, "''": False}

RECENT, MATCHING = 48, 16
"""A mention may link to this many mentions just before it, and this many older ones that share a word with it."""
NEAR_RUNS = range(-3, 4)
MENTION_CLUES = ("capitalised", "quoted", "called out", "words", "early", "narrated")
LINK_CLUES = (
    *("mentions apart", "nearness", "tokens apart", "sentences apart", "same sentence", "last sentence"),
    *("runs apart", "same run", "last run", "same speaker", "same quotation", "same form between"),
    *("same words", "same last word", "shared word", "same beginning", "same word before", "is its possessor"),
    *("same spelling", "other title", "other name", "he against she"),
)
POOLED_CLUES = (
    "nearness",
    "same sentence",
    "shared word",
    "same spelling",
    "other title",
    "other name",
    "he against she",
)
"""The link clues that are also summed over the mentions in a slot."""
TALLIES = (*FORMS, "name")
ROLE_CLUES = (
    *(f"speaks run {offset:+}" for offset in NEAR_RUNS),
    *("spoke lately", "speaks soon", "share of runs", "narrator", "few speakers"),
    *("name fits", "called in this run", "called in last run", "called in next run", "named lately", "named soon"),
)


@dataclass(frozen=True)
class Clues:
    facts: "Facts"
    """Of the mentions carried over from the scene before, and then of this scene's own."""
    forms: Ints
    """(mention,): an index into FORMS"""
    tallied: Floats
    """(mention, tally): what the mention adds to its slot's tallies"""
    mentions: Floats
    """(mention, clue)"""
    earlier: Ints
    """(mention, link): where in `facts` each link points. A link that points at the mention itself is unused."""
    links: Floats
    """(mention, link, clue)"""
    roles: Floats
    """(mention, speaker, clue)"""


def telling_words(text: str) -> tuple[str, ...]:
    """Lower-cased, without titles and determiners."""
    words = _WORD.findall(_CAMEL_HUMP.sub(" ", text).casefold())
    return tuple(word for word in words if word not in _EMPTY_WORDS and word not in FORM_OF_WORD)[-8:]


def short_labels(speakers: Sequence[str]) -> dict[str, str]:
    """Each speaker as the encoder reads them: by first name, where that tells them apart."""
    spaced = {name: _CAMEL_HUMP.sub(" ", name) for name in speakers}
    first = {name: label.partition(" ")[0] for name, label in spaced.items()}
    bearers = Counter(first.values())
    return {
        name: word if bearers[word] == 1 and word.isalpha() and telling_words(word) else spaced[name]
        for name, word in first.items()
    }


def quotations(scene: Scene) -> Ints:
    """(token,): 0 outside quotation marks, and within them the quotation's number."""
    numbers, count = np.zeros(len(scene.tokens), dtype=np.int64), 0
    for run in scene.runs:
        inside = False
        for position in range(run.start, run.end):
            token = scene.tokens[position]
            if token in _OPENS_QUOTE or token == '"':
                inside = _OPENS_QUOTE.get(token, not inside)
                count += 1
            elif token == "\u2019" and not scene.tokens[position - 1][-1].isalpha():
                inside = False
            numbers[position] = count * inside
    return numbers


def read_clues(scene: Scene, carried: "Facts | None" = None) -> Clues:
    if max(len(scene.mentions), len(scene.runs)) * len(scene.speakers) > MAX_PAIRS:
        raise InputError(
            f"scene {scene.id} has {len(scene.mentions):,} mentions, {len(scene.runs):,} turns and "
            f"{len(scene.speakers)} speakers; "
            f"the limit for mentions or turns times speakers is {MAX_PAIRS:,}, so split it"
        )
    own = _facts_of(scene)
    facts = own if carried is None else carried.followed_by(own)
    earlier = _earlier_mentions(facts, len(scene.mentions))
    tallied = np.column_stack([np.eye(len(FORMS))[own.forms], own.is_name]).astype(np.float32)
    links, roles = _link_clues(facts, earlier), _role_clues(scene, own)
    return Clues(facts, own.forms, tallied, _mention_clues(scene, own), earlier, links, roles)


@dataclass(frozen=True)
class Facts:
    """Each array has an entry a mention."""

    forms: Ints
    is_name: NDArray[np.bool_]
    called: NDArray[np.bool_]
    spellings: NDArray[np.object_]
    words: NDArray[np.object_]
    """Its telling words or, if it has none, its form."""
    word_before: NDArray[np.object_]
    speakers: NDArray[np.object_]
    starts: Ints
    heads: Ints
    runs: Ints
    sentences: Ints
    quotations: Ints

    @property
    def is_noun(self) -> NDArray[np.bool_]:
        return np.equal(self.forms, FORMS.index(NOUN))

    def followed_by(self, later: "Facts") -> "Facts":
        return Facts(*(np.concatenate([getattr(self, f.name), getattr(later, f.name)]) for f in fields(self)))

    def last(self, count: int, scene: Scene) -> "Facts":
        """To carry over from this scene. Their places count back from the start of the next."""
        kept: dict[str, Any] = {f.name: getattr(self, f.name)[-count:] for f in fields(self)}
        lengths = dict.fromkeys(("starts", "heads"), len(scene.tokens) + 1)
        lengths |= {"runs": len(scene.runs) + 1, "sentences": _sentences(scene).max(initial=0) + 2}
        kept |= {name: kept[name] - length for name, length in lengths.items()}
        return Facts(**kept | {"quotations": -np.abs(kept["quotations"])})


def _facts_of(scene: Scene) -> Facts:
    def objects(values: Iterable[object]) -> NDArray[np.object_]:
        return np.fromiter(values, dtype=object, count=len(scene.mentions))

    words = [scene.words(mention) for mention in scene.mentions]
    forms = np.array([FORMS.index(form_of(each)) for each in words], dtype=np.int64)
    is_noun, heads = forms == FORMS.index(NOUN), np.array(scene.heads, dtype=np.int64)
    return Facts(
        forms=forms,
        is_name=np.array([each[-1][0].isupper() for each in words], dtype=bool) & is_noun,
        called=np.array([is_called_out(scene, each, _GREETINGS) for each in scene.mentions], dtype=bool) & is_noun,
        spellings=objects(tuple(word.lower().rstrip(".") for word in each) for each in words),
        words=objects(telling_words(" ".join(each)) or (form_of(each),) for each in words),
        word_before=objects(scene.tokens[mention.start - 1].lower() for mention in scene.mentions),
        speakers=objects(map(scene.speakers_at, scene.heads)),
        starts=np.array([mention.start for mention in scene.mentions], dtype=np.int64),
        heads=heads,
        runs=np.array(scene.run_of, dtype=np.int64)[heads],
        sentences=_sentences(scene)[heads],
        quotations=quotations(scene)[heads],
    )


def _sentences(scene: Scene) -> Ints:
    """(token,): how many sentences have ended"""
    return np.cumsum([token[-1] in ".?!" and len(token) < 4 for token in scene.tokens], dtype=np.int64)


def _stacked(clues: dict[str, NDArray[np.generic]], names: Sequence[str]) -> Floats:
    return np.stack(np.broadcast_arrays(*(clues[name] for name in names)), axis=-1, dtype=np.float32)


def _mention_clues(scene: Scene, facts: Facts) -> Floats:
    clues = {
        "capitalised": facts.is_name,
        "quoted": facts.quotations > 0,
        "called out": facts.called,
        "words": np.log1p(np.minimum(facts.heads - facts.starts, 8)),
        "early": 1 / np.sqrt(1 + np.arange(len(facts.heads))),
        "narrated": np.array([scene.speakers_at(head) == (NARRATOR,) for head in scene.heads]),
    }
    return _stacked(clues, MENTION_CLUES)


def _earlier_mentions(facts: Facts, count: int) -> Ints:
    """For the last so many of the mentions."""
    own = np.arange(len(facts.words))[:, None]
    recent = own - np.arange(1, RECENT + 1)
    matching = np.repeat(own, MATCHING, axis=1)
    with_word: defaultdict[str, list[int]] = defaultdict(list)
    for index in range(RECENT + 1, len(facts.words)):
        just_too_old = index - RECENT - 1
        for word in facts.words[just_too_old]:
            with_word[word].append(just_too_old)
        found = sorted({other for word in facts.words[index] for other in with_word[word][-MATCHING:]})[-MATCHING:]
        matching[index, : len(found)] = found
    return np.concatenate([np.where(recent >= 0, recent, own), matching], axis=1)[len(own) - count :]


def _link_clues(facts: Facts, earlier: Ints) -> Floats:
    own = np.arange(len(facts.words) - len(earlier), len(facts.words))[:, None]

    def apart(places: Ints) -> Ints:
        return places[own] - places[earlier]

    def both(flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
        return flags[own] & flags[earlier]

    def same(values: Iterable[Hashable]) -> NDArray[np.bool_]:
        codes: dict[Hashable, int] = {}
        return np.equal(apart(np.array([codes.setdefault(value, len(codes)) for value in values])), 0)

    mentions_apart, sentences_apart, runs_apart = own - earlier, apart(facts.sentences), apart(facts.runs)
    both_nouns, shared = both(facts.is_noun), np.zeros(earlier.shape, dtype=bool)
    word_sets = np.fromiter(map(frozenset, facts.words), dtype=object)
    rows, links = np.nonzero(both_nouns)
    shared[rows, links] = (word_sets[own[rows, 0]] & word_sets[earlier[rows, links]]).astype(bool)
    titles = [words[0] if words[0] in _TITLES else None for words in facts.spellings]
    has_title = np.array([title is not None for title in titles], dtype=bool)
    gender = 1 * (facts.forms == FORMS.index("he")) - 1 * (facts.forms == FORMS.index("she"))
    same_form = apart(facts.forms) == 0
    clues = {
        "mentions apart": np.log1p(np.minimum(mentions_apart, 250)) / 3,
        "nearness": 1 / np.maximum(mentions_apart, 1),
        "tokens apart": np.log1p(np.minimum(apart(facts.heads), 2000)) / 4,
        "sentences apart": np.log1p(np.minimum(sentences_apart, 100)) / 2,
        "same sentence": sentences_apart == 0,
        "last sentence": sentences_apart == 1,
        "runs apart": np.log1p(np.minimum(runs_apart, 50)) / 2,
        "same run": runs_apart == 0,
        "last run": runs_apart == 1,
        "same speaker": same(facts.speakers),
        "same quotation": apart(facts.quotations) == 0,
        "same form between": np.log1p(same_form.cumsum(axis=1) - same_form) / 2,
        "same words": same(facts.words) & both_nouns,
        "same last word": same(words[-1] for words in facts.words) & both_nouns,
        "shared word": shared,
        "same beginning": same(words[0][:3] for words in facts.words) & both_nouns,
        "same word before": same(facts.word_before) & both_nouns,
        "is its possessor": facts.starts[own] == facts.heads[earlier] + 1,
        "same spelling": same(facts.spellings) & both_nouns,
        "other title": both(has_title) & ~same(titles),
        "other name": both(facts.is_name) & ~shared,
        "he against she": gender[own] * gender[earlier] < 0,
    }
    return _stacked(clues, LINK_CLUES)


def _name_fits(scene: Scene, facts: Facts) -> Floats:
    """(mention, speaker): 1 where the mention has a word of the speaker's name, and a half where it begins like one."""
    fits = np.zeros((len(facts.words), len(scene.speakers)), dtype=np.float32)
    bearers: defaultdict[str, list[int]] = defaultdict(list)
    begun: defaultdict[str, list[int]] = defaultdict(list)
    for column, name in enumerate(scene.speakers):
        for word in telling_words(name):
            bearers[word].append(column)
            begun[word[:3]].append(column)
    for row in np.flatnonzero(facts.is_noun):
        fits[row, [column for word in facts.words[row] for column in begun[word[:3]]]] = 0.5
        fits[row, [column for word in facts.words[row] for column in bearers[word]]] = 1
    return fits


def _nearness(present: NDArray[np.bool_]) -> Floats:
    """Down the first axis: 1 where it is present, falling with the distance since it last was."""
    places = np.arange(len(present), dtype=np.float32)[:, None]
    last = np.maximum.accumulate(np.where(present, places, -np.inf))
    return np.asarray((1 + places - last) ** -0.5, dtype=np.float32)


def _role_clues(scene: Scene, facts: Facts) -> Floats:
    runs = facts.runs
    column = {name: index for index, name in enumerate(scene.speakers)}
    # Spare rows at the end stand for the runs before the first and after the last.
    speaks = np.zeros((len(scene.runs) + max(NEAR_RUNS), len(column)), dtype=bool)
    for index, run in enumerate(scene.runs):
        speaks[index, [column[name] for name in run.speakers]] = True
    fits = _name_fits(scene, facts)
    called = np.zeros(speaks.shape, dtype=np.float32)
    np.maximum.at(called, runs, fits * facts.called[:, None])
    named = (fits == 1) & ~facts.called[:, None]
    clues = {f"speaks run {offset:+}": speaks[runs + offset] for offset in NEAR_RUNS} | {
        "spoke lately": _nearness(speaks)[runs],
        "speaks soon": _nearness(speaks[::-1])[::-1][runs],
        "share of runs": speaks.sum(axis=0) / len(scene.runs),
        "narrator": np.array([name == NARRATOR for name in column], dtype=bool),
        "few speakers": np.array(1 / max(len(column), 1)),
        "name fits": fits,
        "called in this run": called[runs],
        "called in last run": called[runs - 1],
        "called in next run": called[runs + 1],
        "named lately": _nearness(named),
        "named soon": _nearness(named[::-1])[::-1],
    }
    return _stacked(clues, ROLE_CLUES)
