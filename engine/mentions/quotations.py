"""The quotations of prose, in straight, curly or British marks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from entityscope.engine.dialogue.scene import NARRATOR, Scene
from entityscope.engine.mentions.pronouns import form_of

_DOUBLE = frozenset({'"', "\u201c", "\u201d", "``", "''"})
_SINGLE = frozenset({"'", "\u2018", "\u2019"})
_OPENS = {"\u201c": True, "\u201e": True, "\u2018": True, "``": True, "\u201d": False, "\u2019": False, "''": False}
"""The marks that show by their shape which they are."""
MOST_WORDS_CITED = 5


@dataclass(frozen=True)
class Quotation:
    """Tokens `start` to `end` (exclusive), with the marks."""

    start: int
    end: int
    paragraph: range
    goes_on: bool = False
    """Whether it is a further paragraph of the speech before it, which was left open."""
    inner: tuple[range, ...] = ()
    """What the speaker quotes in turn."""


def paragraphs(scene: Scene) -> list[range]:
    """The narrator's only. In a script, what stands in quotation marks is part of somebody's turn."""
    is_narrated = [turn.speakers == (NARRATOR,) for turn in scene.turns]
    firsts = [
        index
        for index, turn in enumerate(scene.turns)
        if turn.opens_paragraph or not index or not (is_narrated[index] and is_narrated[index - 1])
    ]
    bounds = pairwise([*firsts, len(scene.turns)])
    found = (range(scene.turn_starts[first], scene.turn_starts[end]) for first, end in bounds if is_narrated[first])
    return [paragraph for paragraph in found if paragraph]


def find_quotations(scene: Scene) -> list[Quotation]:
    """What is spoken. A few words cited in the middle of a sentence, such as a ship's name, are not."""
    marks, prose = _Marks(scene), paragraphs(scene)
    doubles, singles = ([span for p in prose for span in marks.spans(p, kind)] for kind in (_DOUBLE, _SINGLE))
    is_split_up = not any(turn.written for turn in scene.turns) and not all(closed for _, closed in doubles)
    if is_split_up:  # A corpus gives a sentence a line, with nothing to show where its paragraphs were.
        return []
    is_british = sum(len(span) for span, closed in singles if closed) > sum(len(span) for span, _ in doubles)
    outer, inner = (_SINGLE, _DOUBLE) if is_british else (_DOUBLE, _SINGLE)
    quotations, left_open_at = [], -1
    for paragraph in prose:
        for span, closed in marks.spans(paragraph, outer):
            if _is_spoken(scene.tokens, span, paragraph):
                nested = tuple(within for within, _ in marks.spans(span[1:], inner))
                quotations.append(Quotation(span.start, span.stop, paragraph, span.start == left_open_at, nested))
                left_open_at = -1 if closed else span.stop
    return quotations


def _is_spoken(tokens: Sequence[str], span: range, paragraph: range) -> bool:
    words = [token for token in tokens[span.start : span.stop] if token[0].isalnum()]
    follows_a_word = span.start > paragraph.start and tokens[span.start - 1][0].isalnum()
    takes_part = any(form_of([word]) in ("i", "you") for word in words)
    return bool(words) and (takes_part or not follows_a_word or len(words) > MOST_WORDS_CITED)


class _Marks:
    def __init__(self, scene: Scene) -> None:
        self.tokens = scene.tokens
        self.written = [piece for turn in scene.turns for piece in turn.written or [f" {t}" for t in turn.tokens]]
        self.turn_starts = set(scene.turn_starts)

    def spans(self, within: range, kind: frozenset[str]) -> Iterator[tuple[range, bool]]:
        """Each with whether it was closed. One that was not runs to the end."""
        roles = {place: self._opens(place) for place in within if self.tokens[place] in kind}
        start = None
        for place, opens in (self._without_apostrophes(roles) if kind is _SINGLE else roles).items():
            if start is None and opens is not False:
                start = place
            elif start is not None and opens is not True:
                yield range(start, place + 1), True
                start = None
        if start is not None:
            yield range(start, within.stop), False

    def _opens(self, place: int) -> bool | None:
        """By its shape, or else by the side on which it has a space. None where neither tells."""
        if (shape := self.written[place].strip()) in _OPENS:
            return _OPENS[shape]
        space_before, space_after = self._has_space(place), self._has_space(place + 1)
        return None if space_before == space_after else space_before

    def _has_space(self, place: int) -> bool:
        return place in self.turn_starts or self.written[place][0].isspace()

    def _without_apostrophes(self, roles: dict[int, bool | None]) -> dict[int, bool | None]:
        """After a letter, as in "the boys' room", a mark closes a quotation only if no likelier one follows it."""
        after_a_dash = {place for place in roles if roles[place] is None and self.tokens[place - 1][0] in "-("}
        kept: dict[int, bool | None] = {}
        for opens, run in groupby(roles, key=lambda place: bool(roles[place]) or place in after_a_dash):
            places = list(run)
            after_a_stop = [place for place in places if not self.tokens[place - 1][-1].isalpha()]
            kept |= dict.fromkeys(places if opens else after_a_stop or places[-1:], opens)
        return kept
