"""Quotations as speeches, each with the mentions around it that say something of who speaks and who listens."""

from bisect import bisect_left
from dataclasses import dataclass, field

from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.mentions.pronouns import NOUN, POSSESSIVES, form_of
from entityscope.engine.mentions.quotations import Quotation
from entityscope.engine.mentions.words import CLITICS

VERBS_OF_SAYING = frozenset(
    """add added adds admitted agreed announced answer answered answers argued ask asked asking asks assented
    asserted began begged bellowed breathed called chimed chuckled commanded commented complained concluded
    confessed continued continues cried cries cry declared demanded drawled echoed ejaculated enquired exclaimed
    exclaims explained explains faltered gasped groaned growled grumbled grunted hissed inquired insisted
    interjected interposed interrupted laughed moaned mumbled murmured mused muttered objected observed ordered
    persisted pleaded promised protested pursued queried quoth reflected rejoined remarked repeated replied replies
    reply responded resumed retorted returned roared said say saying says screamed shouted shouts shrieked sighed
    snapped sneered sobbed spoke stammered suggested tells thought told urged ventured wailed warned went whispered
    whispers wondered writes wrote yelled""".split()
)
_SUBJECT_PRONOUNS = frozenset({"i", "he", "she", "we", "they"})
_BEFORE_A_SUBJECT = frozenset("and but then when while as so until till whereupon before after now".split())
_BEFORE_A_CALL = frozenset("dear dearest my oh ah well yes no hey hi hello good poor".split())
TAG_REACH = 5
"""How many tokens after a quotation its tag's speaker may begin."""


@dataclass
class QuotedSpeech:
    """What one person says at a stretch. Mentions are given by their index in the scene."""

    quotations: list[Quotation]
    tag: int | None = None
    """The speaker, where the text says it: "Ana" in `said Ana`."""
    before: int | None = None
    """The subject of the last sentence of narration before it, if no other speech stands between."""
    after: int | None = None
    """The subject of the first sentence of narration after it, in the same paragraph."""
    beside: list[int] = field(default_factory=list)
    """The other mentions in its paragraph's narration."""
    inside: list[int] = field(default_factory=list)
    """Its own mentions, but not those in what it quotes in turn."""
    calls: list[int] = field(default_factory=list)
    """Those of them that are set off, as in "Wait, Ana"."""

    @property
    def start(self) -> int:
        return self.quotations[0].start

    @property
    def end(self) -> int:
        return self.quotations[-1].end

    @property
    def paragraph(self) -> range:
        """The one in which it begins."""
        return self.quotations[0].paragraph


def find_speeches(scene: Scene, quotations: list[Quotation]) -> list[QuotedSpeech]:
    """A paragraph's quotations are one speech, unless they have tags of their own."""
    text, speeches = _Text(scene, quotations), list[QuotedSpeech]()
    for quotation in quotations:
        tag = text.tag_after(quotation)
        tag = text.tag_before(quotation) if tag is None else tag
        last = speeches[-1] if speeches else None
        shares_a_paragraph = last is not None and last.quotations[-1].paragraph == quotation.paragraph
        if last and (quotation.goes_on or (shares_a_paragraph and text.may_be_one(last.tag, tag))):
            last.quotations.append(quotation)
            last.tag = tag if last.tag is None and shares_a_paragraph and len(last.quotations) <= 3 else last.tag
        else:
            speeches.append(QuotedSpeech([quotation], tag))
    for speech, last in zip(speeches, [None, *speeches], strict=False):
        text.describe(speech, last.end if last else 0)
    return speeches


class _Text:
    def __init__(self, scene: Scene, quotations: list[Quotation]) -> None:
        self.scene, self.tokens = scene, [*(token.lower() for token in scene.tokens), "."]
        self.is_quoted = [False] * len(self.tokens)
        for quotation in quotations:
            self.is_quoted[quotation.start : quotation.end] = [True] * (quotation.end - quotation.start)

    def describe(self, speech: QuotedSpeech, last_speech_end: int) -> None:
        paragraph = speech.paragraph
        is_new_paragraph = last_speech_end <= paragraph.start
        gap_start = last_speech_end if not is_new_paragraph else self._next_paragraph(last_speech_end)
        speech.before = next(reversed(self._subjects(gap_start, speech.start)), None)
        speech.after = next(iter(self._subjects(speech.quotations[0].end, paragraph.stop)), None)
        narrated = self._narrated(paragraph.start, paragraph.stop)
        speech.beside = [index for index in narrated if index not in (speech.tag, speech.before, speech.after)]
        for quotation in speech.quotations:
            within = self._between(quotation.start, quotation.end)
            speech.inside += [i for i in within if not any(self.scene.heads[i] in inner for inner in quotation.inner)]
        speech.calls = [index for index in speech.inside if self._is_call(self.scene.mentions[index])]

    def tag_after(self, quotation: Quotation) -> int | None:
        """`"Go," said Ana.` After a full stop, a new sentence has begun, whatever its verb."""
        end, last_mark = quotation.end, self.tokens[quotation.end - 2]
        narrated = self._narrated(end, min(end + TAG_REACH + 4, quotation.paragraph.stop))
        index = next((index for index in narrated if not self._possesses(index)), None)
        if index is None or (mention := self.scene.mentions[index]).start > end + TAG_REACH:
            return None
        leading = self.tokens[end : mention.start]
        if any(self.is_quoted[end : mention.start]) or {"to", "at", "."} & set(leading):
            return None
        sentence_goes_on = "," in (last_mark, self.tokens[end]) or self.scene.tokens[end].islower()
        verb_follows = not VERBS_OF_SAYING.isdisjoint(self.tokens[mention.end : mention.end + 2])
        is_tag = sentence_goes_on or (last_mark != "." and verb_follows)
        return index if is_tag and self._may_be_subject(mention) else None

    def tag_before(self, quotation: Quotation) -> int | None:
        """`Ana turned and said, "Go."`"""
        start = quotation.start
        if not start or self.is_quoted[start - 1] or self.tokens[start - 1][0] not in ",:-":
            return None
        first = start - 1
        while first and not self.is_quoted[first - 1] and self.tokens[first - 1][0] not in ".?!;":
            first -= 1
        verbs = [place for place in range(first, start) if self.tokens[place] in VERBS_OF_SAYING]
        if not verbs:
            return None
        inverted = [i for i in self._narrated(verbs[-1], start) if self.scene.mentions[i].start == verbs[-1] + 1]
        subjects = [index for index in self._narrated(first, verbs[-1]) if self._is_subject(index)]
        return next(iter(subjects[-1:] or inverted), None)

    def may_be_one(self, tag: int | None, other: int | None) -> bool:
        """Two tags are of one speaker unless they are two pronouns or two nouns, and differ."""
        if tag is None or other is None:
            return True
        first, second = (self.scene.words(self.scene.mentions[index]) for index in (tag, other))
        forms = {form_of(first), form_of(second)}
        if forms == {NOUN}:
            return first[-1] == second[-1]
        return len(forms) == 1 or (NOUN in forms and "i" not in forms)

    def _next_paragraph(self, token: int) -> int:
        scene = self.scene
        later = range(bisect_left(scene.turn_starts, token), len(scene.turns))
        return next((scene.turn_starts[turn] for turn in later if scene.turns[turn].opens_paragraph), token)

    def _between(self, start: int, end: int) -> range:
        return range(bisect_left(self.scene.heads, start), bisect_left(self.scene.heads, end))

    def _narrated(self, start: int, end: int) -> list[int]:
        return [index for index in self._between(start, end) if not self.is_quoted[self.scene.heads[index]]]

    def _subjects(self, start: int, end: int) -> list[int]:
        """The first subject of each sentence of narration."""
        found: dict[int, int] = {}
        for index in filter(self._is_subject, self._narrated(start, end)):
            found.setdefault(self.scene.turn_of[self.scene.heads[index]], index)
        return list(found.values())

    def _possesses(self, index: int) -> bool:
        mention = self.scene.mentions[index]
        return self.tokens[mention.head] in POSSESSIVES or self.tokens[mention.end] in CLITICS

    def _may_be_subject(self, mention: Mention) -> bool:
        return self.tokens[mention.head] in _SUBJECT_PRONOUNS or form_of(self.scene.words(mention)) == NOUN

    def _is_subject(self, index: int) -> bool:
        """A guess from the word before it. In "Her eyes fell" and "Ana's eyes fell" the owner counts."""
        mention = self.scene.mentions[index]
        if self.tokens[mention.head] in _SUBJECT_PRONOUNS:
            return True
        owns_a_person = any(later.start == mention.end for later in self.scene.mentions[index + 1 : index + 2])
        start = mention.start - (self.tokens[mention.start - 1] in POSSESSIVES)
        before = self.tokens[start - 1]
        opens_a_sentence = not start or before[0] in ".?!\"'\u201d"
        opens_a_clause = before in _BEFORE_A_SUBJECT or before in (",", ";")
        is_noun = form_of(self.scene.words(mention)) == NOUN
        return not owns_a_person and (opens_a_sentence or (opens_a_clause and is_noun))

    def _is_call(self, mention: Mention) -> bool:
        before, after = self.tokens[mention.start - 1], self.tokens[mention.end]
        is_set_off = (not before[0].isalnum() or before in _BEFORE_A_CALL) and after[0] in ",.!?-;:"
        has_an_article = self.tokens[mention.start] in ("a", "an", "the")
        return is_set_off and not has_an_article and form_of(self.scene.words(mention)) == NOUN
