"""The plain facts that Reader gets beside the encoder's states. None reads an answer, a list of names or a slot."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from entityscope.engine.dialogue.cast import TITLES
from entityscope.engine.dialogue.names import is_called_out
from entityscope.engine.dialogue.scene import NARRATOR, Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.trace import Floats, Ints
from entityscope.engine.models.tracker.slots import MAX_PAIRS

_PRONOUNS = {
    "i": "i me my mine myself im ive",
    "you": "you your yours yourself yourselves ya u ur youre thou thee thy ye",
    "he": "he him his himself hes",
    "she": "she her hers herself shes",
    "we": "we us our ours ourselves",
    "they": "they them their theirs themselves themself theyre 'em em",
}
NOUN = "noun"
FORMS = (*_PRONOUNS, NOUN)
"""What a mention is, going by its spelling alone."""
_FORM_OF = {word: form for form, words in _PRONOUNS.items() for word in words.split()}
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
    forms: Ints
    """(mention,): an index into FORMS"""
    tallied: Floats
    """(mention, tally): what the mention adds to its slot's tallies"""
    mentions: Floats
    """(mention, clue)"""
    earlier: Ints
    """(mention, link): the mention that each link points at. A link that points at the mention itself is unused."""
    links: Floats
    """(mention, link, clue)"""
    roles: Floats
    """(mention, speaker, clue)"""


def form_of(words: Sequence[str]) -> str:
    return _FORM_OF.get(words[0].lower(), NOUN) if len(words) == 1 else NOUN


def telling_words(text: str) -> tuple[str, ...]:
    """Lower-cased, without titles and determiners."""
    words = _WORD.findall(_CAMEL_HUMP.sub(" ", text).casefold())
    return tuple(word for word in words if word not in _EMPTY_WORDS and word not in _FORM_OF)[-8:]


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


def read_clues(scene: Scene) -> Clues:
    if max(len(scene.mentions), len(scene.runs)) * len(scene.speakers) > MAX_PAIRS:
        raise InputError(
            f"scene {scene.id} has {len(scene.mentions):,} mentions, {len(scene.runs):,} turns and "
            f"{len(scene.speakers)} speakers; "
            f"the limit for mentions or turns times speakers is {MAX_PAIRS:,}, so split it"
        )
    facts = _Facts(scene)
    earlier = _earlier_mentions(facts)
    tallied = np.column_stack([np.eye(len(FORMS))[facts.forms], facts.is_name]).astype(np.float32)
    return Clues(facts.forms, tallied, _mention_clues(facts), earlier, _link_clues(facts, earlier), _role_clues(facts))


class _Facts:
    """Each array has an entry a mention."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        forms = [form_of(scene.words(mention)) for mention in scene.mentions]
        self.forms = np.array([FORMS.index(form) for form in forms], dtype=np.int64)
        self.is_noun = self.forms == FORMS.index(NOUN)
        self.is_name = np.array([scene.tokens[head][0].isupper() for head in scene.heads], dtype=bool) & self.is_noun
        self.spellings = [tuple(word.lower().rstrip(".") for word in scene.words(m)) for m in scene.mentions]
        self.words = [
            telling_words(" ".join(scene.words(mention))) or (form,)
            for mention, form in zip(scene.mentions, forms, strict=True)
        ]
        self.starts = np.array([mention.start for mention in scene.mentions], dtype=np.int64)
        self.heads = np.array(scene.heads, dtype=np.int64)
        self.runs = np.array(scene.run_of, dtype=np.int64)[self.heads]
        self.sentences = np.cumsum([token[-1] in ".?!" and len(token) < 4 for token in scene.tokens])[self.heads]
        self.quotations = quotations(scene)[self.heads]
        set_off = [is_called_out(scene, mention, _GREETINGS) for mention in scene.mentions]
        self.called = np.array(set_off, dtype=bool) & self.is_noun


def _stacked(clues: dict[str, NDArray[np.generic]], names: Sequence[str]) -> Floats:
    return np.stack(np.broadcast_arrays(*(clues[name] for name in names)), axis=-1, dtype=np.float32)


def _mention_clues(facts: _Facts) -> Floats:
    scene = facts.scene
    clues = {
        "capitalised": facts.is_name,
        "quoted": facts.quotations > 0,
        "called out": facts.called,
        "words": np.log1p(np.minimum(facts.heads - facts.starts, 8)),
        "early": 1 / np.sqrt(1 + np.arange(len(facts.heads))),
        "narrated": np.array([scene.speakers_at(head) == (NARRATOR,) for head in scene.heads]),
    }
    return _stacked(clues, MENTION_CLUES)


def _earlier_mentions(facts: _Facts) -> Ints:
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
    return np.concatenate([np.where(recent >= 0, recent, own), matching], axis=1)


def _link_clues(facts: _Facts, earlier: Ints) -> Floats:
    scene = facts.scene

    def apart(places: Ints) -> Ints:
        return places[:, None] - places[earlier]

    def same(values: Sequence[object]) -> NDArray[np.bool_]:
        codes: dict[object, int] = {}
        return np.equal(apart(np.array([codes.setdefault(value, len(codes)) for value in values])), 0)

    mentions_apart = apart(np.arange(len(earlier)))
    both_nouns = facts.is_noun[:, None] & facts.is_noun[earlier]
    shared = np.zeros(earlier.shape, dtype=bool)
    for row, link in zip(*np.nonzero(both_nouns), strict=True):
        shared[row, link] = not set(facts.words[row]).isdisjoint(facts.words[earlier[row, link]])
    titles = [words[0] if words[0] in _TITLES else None for words in facts.spellings]
    has_title = np.array([title is not None for title in titles], dtype=bool)
    gender = 1 * (facts.forms == FORMS.index("he")) - 1 * (facts.forms == FORMS.index("she"))
    same_form = apart(facts.forms) == 0
    clues = {
        "mentions apart": np.log1p(np.minimum(mentions_apart, 250)) / 3,
        "nearness": 1 / np.maximum(mentions_apart, 1),
        "tokens apart": np.log1p(np.minimum(apart(facts.heads), 2000)) / 4,
        "sentences apart": np.log1p(np.minimum(apart(facts.sentences), 100)) / 2,
        "same sentence": apart(facts.sentences) == 0,
        "last sentence": apart(facts.sentences) == 1,
        "runs apart": np.log1p(np.minimum(apart(facts.runs), 50)) / 2,
        "same run": apart(facts.runs) == 0,
        "last run": apart(facts.runs) == 1,
        "same speaker": same([scene.runs[run].speakers for run in facts.runs]),
        "same quotation": apart(facts.quotations) == 0,
        "same form between": np.log1p(same_form.cumsum(axis=1) - same_form) / 2,
        "same words": same(facts.words) & both_nouns,
        "same last word": same([words[-1] for words in facts.words]) & both_nouns,
        "shared word": shared,
        "same beginning": same([words[0][:3] for words in facts.words]) & both_nouns,
        "same word before": same([scene.tokens[start - 1].lower() for start in facts.starts]) & both_nouns,
        "is its possessor": facts.starts[:, None] == facts.heads[earlier] + 1,
        "same spelling": same(facts.spellings) & both_nouns,
        "other title": has_title[:, None] & has_title[earlier] & ~same(titles),
        "other name": facts.is_name[:, None] & facts.is_name[earlier] & ~shared,
        "he against she": gender[:, None] * gender[earlier] < 0,
    }
    return _stacked(clues, LINK_CLUES)


def _name_fits(facts: _Facts) -> Floats:
    """(mention, speaker): 1 where the mention has a word of the speaker's name, and a half where it begins like one."""
    fits = np.zeros((len(facts.words), len(facts.scene.speakers)), dtype=np.float32)
    bearers: defaultdict[str, list[int]] = defaultdict(list)
    begun: defaultdict[str, list[int]] = defaultdict(list)
    for column, name in enumerate(facts.scene.speakers):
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


def _role_clues(facts: _Facts) -> Floats:
    scene, runs = facts.scene, facts.runs
    column = {name: index for index, name in enumerate(scene.speakers)}
    # Spare rows at the end stand for the runs before the first and after the last.
    speaks = np.zeros((len(scene.runs) + max(NEAR_RUNS), len(column)), dtype=bool)
    for index, run in enumerate(scene.runs):
        speaks[index, [column[name] for name in run.speakers]] = True
    fits = _name_fits(facts)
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
