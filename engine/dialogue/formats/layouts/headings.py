"""The paragraphs of a book, and which of them begin a chapter or a story."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from entityscope.engine.dialogue.formats.layouts.labels import ABBREVIATIONS, WRAPS_FROM, is_finished
from entityscope.engine.dialogue.formats.layouts.script import Line

_SPELLED = (
    r"(?i:(?:the )?(?:one|two|three|four|five|six|seven|eight|nine|ten|first|second|third|fourth|fifth|sixth|last))"
)
_NUMERAL = r"(?:\d{1,3}|(?=[IVXL])(?:XL|L?X{0,3})(?:I[VX]|V?I{0,3})(?<=[IVXL]))"
_ITS_TITLE = r"(?:\.|(?:[.:\u2013\u2014]|--| [-\u2013\u2014])\s*(?P<title>.{1,280})|\s+(?P<bare>\W?[A-Z].{0,150}))?"
_CHAPTER = re.compile(rf"(?:CHAPTER|Chapter|CHAP\.|Chap\.) (?:\d+|(?i:the )?[A-Z][A-Za-z-]*|{_SPELLED})\b{_ITS_TITLE}")
_PART = re.compile(
    rf"(?:(?i:(?=[A-Z])(?:part|book|volume|stave|letter)) "
    rf"(?:{_NUMERAL}|{_SPELLED})\b|(?i:prologue|epilogue)){_ITS_TITLE}"
)
_NUMBER_ALONE = re.compile(rf"{_NUMERAL}\.?")
_NUMBERED_TITLE = re.compile(
    rf"(?:[A-Z]+ |Story |Tale )?{_NUMERAL}(?:[.:)]|--|\u2014| [-\u2013\u2014]|  )\s*(?P<title>.+)"
)
_RULE = re.compile(r"(?:[-=*_] *){3,80}")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_SAID = re.compile(r"[\"'\u201c\u2018].*[.,!?-][\"'\u201d\u2019]")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")
_CAPITALISED_WORD = re.compile(r"(?<!\S)\W?[A-Z]")
_NO_NAMES = ABBREVIATIONS | frozenset(
    "he she it we you they his her my our their the an and but then there this that when what in on at by miss".split()
)
_AROUND_A_TITLE = "\"'\u201c\u201d\u2018\u2019.!?"
_LONGEST_TITLE = 100
_WIDE_GAP = 2
_SAME_PEOPLE = 0.4
"""Of the names in a novel's chapter, about four in five were used just before; in a story, about one in five."""


class Paragraph(NamedTuple):
    line: int
    text: str
    gap: int
    """The empty lines above it."""


class Kind(Enum):
    CHAPTER = auto()
    DIVISION = auto()
    """A part, a bare number or a rule. It divides one text."""
    TITLE = auto()
    """Of a chapter or of a story. Only the people in them tell which."""


class Heading(NamedTuple):
    kind: Kind
    title: str
    length: int = 1
    """In paragraphs."""


def paragraphs_of(lines: Sequence[Line]) -> Iterator[Paragraph]:
    """Empty lines divide them. So does an indent, and so does every line end in a text that is not wrapped."""
    inner_ends = [above.text.rstrip() for above, line in pairwise(lines) if above.text.strip() and line.text.strip()]
    is_unwrapped = sum(map(is_finished, inner_ends)) >= 0.7 * len(inner_ends)
    held: list[Line] = []
    gap = _WIDE_GAP
    for line in [*lines, Line(0, "")]:
        if len(held) == 1 and _UNDERLINE.fullmatch(line.text.strip()) and is_title(title := held[0].text.strip()):
            held = [Line(held[0].number, f"# {title.removeprefix('# ')}")]
            continue
        if held and (not line.text.strip() or _begins_another(held, line.text, is_unwrapped)):
            yield Paragraph(held[0].number, " ".join(each.text.strip() for each in held), gap)
            held, gap = [], 0
        if line.text.strip():
            held.append(line)
        else:
            gap += 1


def _begins_another(held: Sequence[Line], line: str, is_unwrapped: bool) -> bool:
    above = held[-1].text.strip()
    if line.lstrip()[0].islower() and not above.startswith("# "):
        return False
    title_wraps = len(above) >= WRAPS_FROM and 2 * len(_CAPITALISED_WORD.findall(line)) > len(line.split())
    is_heading = above.startswith("# ") or (len(held) == 1 and _by_its_form(above) is not None and not title_wraps)
    is_capitals = len(above) < WRAPS_FROM and above.isupper() and not line.isupper()
    is_heading |= len(held) == 1 and is_capitals and is_title(above)
    is_indented = line[0].isspace() and not held[-1].text[0].isspace() and is_finished(above)
    return is_heading or is_indented or is_unwrapped or line.startswith("# ")


def is_title(text: str) -> bool:
    """In capitals, or with a capital on each longer word and no full stop."""
    if len(text) > _LONGEST_TITLE or _SAID.fullmatch(text) or text.endswith(tuple(",:;-\u2014")):
        return False
    words = re.findall(r"[^\W\d_][\w'\u2019-]*", text)
    if text.isupper():
        return len("".join(words)) > 2
    has_capitals = bool(words) and words[0][0].isupper() and words[-1][0].isupper()
    return has_capitals and all(word[0].isupper() or len(word) < 5 for word in words) and text[-1] not in ".!?"


def is_running_text(text: str) -> bool:
    return not is_title(text.rstrip(".")) and not text.startswith("# ") and _by_its_form(text) is None


def _by_its_form(text: str) -> Heading | None:
    """A heading that needs no help from the rest of the book."""
    if _RULE.fullmatch(text):
        return Heading(Kind.DIVISION, "")
    for kind, form in ((Kind.CHAPTER, _CHAPTER), (Kind.DIVISION, _PART)):
        if match := form.fullmatch(text):
            title = match["bare"] or (match["title"] if kind is Kind.DIVISION else None)
            return Heading(kind, text) if not title or is_title(title.rstrip(".")) else None
    return Heading(Kind.DIVISION, text) if _NUMBER_ALONE.fullmatch(text) else None


def find_headings(paragraphs: Sequence[Paragraph]) -> dict[int, Heading]:
    """By the places of their paragraphs."""
    texts = [paragraph.text.removeprefix("# ") for paragraph in paragraphs]
    found: dict[int, Heading] = {}
    for place, text in enumerate(texts):
        is_page_number = text.isdecimal() and place > 0 and is_running_text(texts[place - 1])
        is_page_number = is_page_number and not is_finished(texts[place - 1])
        if not is_page_number and (heading := _by_its_form(text)):
            found[place] = heading
    below = {place: paragraphs[place + 1] for place in found if found[place].title and place + 1 < len(texts)}
    loosely_titled = {place for place in below if is_title(below[place].text.strip(_AROUND_A_TITLE))}
    is_habit = len(loosely_titled) > max(2, len(below) / 2)
    for place, paragraph in below.items():
        found[place] = _with_subtitle(found[place], paragraph, is_known=is_habit and place in loosely_titled)
    taken = {place + offset for place, heading in found.items() for offset in range(heading.length)}
    marked = [place for place, each in enumerate(paragraphs) if each.text.startswith("# ") and place not in taken]
    kinds = {heading.kind for heading in found.values() if heading.title}
    plain = [] if Kind.CHAPTER in kinds or len(marked) > 1 else _plain_titles(paragraphs, taken, bool(kinds))
    titles = sorted({*marked, *plain})
    if len(titles) > 1 or (kinds and marked):
        found |= {place: Heading(Kind.TITLE, texts[place]) for place in titles}
    return dict(_numbers_under_titles(found))


def _numbers_under_titles(headings: Mapping[int, Heading]) -> Iterator[tuple[int, Heading]]:
    """A story's numbered parts carry its title."""
    story = ""
    for place, heading in sorted(headings.items()):
        if story and _NUMBER_ALONE.fullmatch(heading.title):
            heading = heading._replace(title=f"{story.rstrip('.')}, {heading.title}")
        elif heading.title:
            story = heading.title if heading.kind is Kind.TITLE else ""
        yield place, heading


def _with_subtitle(heading: Heading, below: Paragraph, is_known: bool) -> Heading:
    """`CHAPTER II`, and its title on the next line. One that is quoted or has a stop is known by the book's others."""
    text = below.text.removeprefix("# ")
    has_none = len(heading.title.split()) <= 2 or not below.gap
    if has_none and (is_known or is_title(text) or text != below.text) and _by_its_form(text) is None:
        kind = Kind.TITLE if _NUMBER_ALONE.fullmatch(heading.title) else heading.kind
        return Heading(kind, f"{heading.title.rstrip('.')}. {text}", length=2)
    return heading


def _plain_titles(paragraphs: Sequence[Paragraph], taken: set[int], has_numbers: bool) -> list[int]:
    """A sign or a signature can look like a title. So a title has a number, or is set as the book's others are."""
    numbered, unnumbered = [], []
    for place, (paragraph, below) in enumerate(pairwise(paragraphs)):
        above = paragraphs[place - 1].text if place else ""
        is_introduced = above.endswith(tuple(",:-\u2014")) and not _RULE.fullmatch(above)
        has_text = is_running_text(below.text) or place + 1 in taken or below.text.startswith(("By ", "by "))
        if place in taken or is_introduced or not has_text or paragraph.text.upper().strip(".") == "THE END":
            continue
        if (match := _NUMBERED_TITLE.fullmatch(paragraph.text)) and is_title(match["title"].rstrip(".")):
            numbered.append(place)
        elif is_title(paragraph.text):
            unnumbered.append(place)
    if len(numbered) > 1:
        return numbered
    set_off = [place for place in unnumbered if paragraphs[place].gap >= _WIDE_GAP or place + 1 in taken]
    if len(set_off) > 1 or has_numbers or not unnumbered:
        return set_off
    opening = paragraphs[unnumbered[0]]
    opens_book = not any(is_running_text(each.text) and is_finished(each.text) for each in paragraphs[: unnumbered[0]])
    return [place for place in unnumbered if opens_book and paragraphs[place].text.isupper() == opening.text.isupper()]


def are_separate_stories(texts: Sequence[str]) -> bool:
    """Whether the texts under a book's titles are mostly about different people. Two are too few to tell."""
    shares = list(_shares_of_recent_names(texts))
    return len(texts) > 2 and bool(shares) and median(shares) < _SAME_PEOPLE


def _shares_of_recent_names(texts: Sequence[str]) -> Iterable[float]:
    """For each text after the first, how many of its names were in the three before it."""
    common = _NO_NAMES | {word for text in texts for word in re.findall(r"\b[a-z]+\b", text)}
    names = [Counter(word for word in _CAPITALISED.findall(text) if word.lower() not in common) for text in texts]
    for place, here in enumerate(names[1:], start=1):
        recent = set().union(*names[max(place - 3, 0) : place])
        if here and recent:
            yield sum(here[name] for name in recent) / here.total()
