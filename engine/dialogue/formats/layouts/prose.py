"""Text in which nobody is marked as speaking. It is the narrator's, a sentence a turn."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from entityscope.engine.dialogue.formats.layouts.headings import (
    Heading,
    Kind,
    Paragraph,
    are_separate_stories,
    find_headings,
    is_running_text,
    paragraphs_of,
)
from entityscope.engine.dialogue.formats.layouts.labels import ABBREVIATIONS, is_finished
from entityscope.engine.dialogue.formats.layouts.script import Line
from entityscope.engine.dialogue.formats.layouts.stamps import STAMP_ALONE
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText, without_italics
from entityscope.engine.dialogue.formats.parsed import ParsedText
from entityscope.engine.dialogue.scene import NARRATOR

NARRATED = f"No speakers were found, so the text is read as prose, spoken by the {NARRATOR}."
_CONTENTS = re.compile(r"(?:# )?(?:(?:table of )?contents|(?:list of )?illustrations)\W?", re.IGNORECASE)
_ENTRY = re.compile(r"(?:(?i:chapter|chap\.) )?(?:\d+|[IVXLC]+)[.:\s]")
_BYLINE = re.compile(r"(?:by|By|BY)(?: [A-Z][\w.'-]*){1,5}")
_IMPRINT = re.compile(
    r"copyright\b|\u00a9|all rights reserved|(?:first )?(?:printed|published) (?:in|by)\b", re.IGNORECASE
)
_THE_END = re.compile(r"(?:# )?(?:THE END|The End|FINIS|Finis)\.?")
_STOP = r"(?<![.!?])[.!?]++[\"'\u201d\u2019)\]]*+"
_INTERRUPTION = r"(?:--|\u2014)[\"'\u201d\u2019](?=\s++[\"'\u201c\u2018])"
_SENTENCE_END = re.compile(rf"(?:{_STOP}|{_INTERRUPTION})\s++(?=\u2022|[\"'\u201c\u2018(\[]?[^\W_a-z])")
_INNER_STOP = re.compile(r" [a-z]{2,}[.!?] ")
_LAST_WORD = re.compile(r"\b[^\W\d]+$")


def parse_prose(visible: VisibleText) -> ParsedText:
    parsed = ParsedText(directions=None)
    paragraphs = _without_contents(list(paragraphs_of(list(_without_times(visible, parsed)))), parsed)
    headings = find_headings(paragraphs)
    in_headings = {place + offset for place, heading in headings.items() for offset in range(heading.length)}
    title_page = _title_page(paragraphs, headings)
    stories = _stories(paragraphs, headings, title_page)
    has_chapters = any(heading.kind is Kind.CHAPTER for heading in headings.values())
    for place, paragraph in enumerate(paragraphs):
        if place in headings and has_chapters and not headings[place].title:
            parsed.skip(paragraph.line, paragraph.text, "a rule")
        elif place in headings:
            parsed.begin_scene(headings[place].title, paragraph.line, new_text=place in stories)
        elif place in in_headings:
            continue
        elif place in title_page or paragraph.text.startswith("# ") or _THE_END.fullmatch(paragraph.text):
            parsed.skip(paragraph.line, paragraph.text, "title page" if place in title_page else "heading")
        elif place - 1 in in_headings and _BYLINE.fullmatch(paragraph.text):
            parsed.skip(paragraph.line, paragraph.text, "credit or note")
        else:
            narrate(parsed, paragraph.line, paragraph.text)
    if stories:
        parsed.notes.append(
            f"Its {len(stories):,} titles have different people under them, so they were taken for separate stories. "
            "If they are chapters, read it as one text."
        )
    return parsed


def _without_times(visible: VisibleText, parsed: ParsedText) -> Iterator[Line]:
    """A video's transcript has a time above each of its lines."""
    for number, line in enumerate(visible.lines, start=1):
        text = line.strip()
        if STAMP_ALONE.fullmatch(text) and text[0].isdecimal() and text[-1].isdecimal():
            parsed.skip(number, text, "time")
        else:
            yield Line(number, without_italics(line))


def _without_contents(paragraphs: list[Paragraph], parsed: ParsedText) -> list[Paragraph]:
    """A list of contents runs up to the text, but for the headings that stand over that."""
    listed: set[int] = set()
    end = 0
    for start, paragraph in enumerate(paragraphs):
        if start >= end and _CONTENTS.fullmatch(paragraph.text):
            end = next((at for at in range(start + 1, len(paragraphs)) if _is_text(paragraphs[at].text)), start + 1)
            candidates = range(max(start + 1, end - 3), end)
            set_off = [at for at in candidates if paragraphs[at].gap > 1 or paragraphs[at].text.startswith("# ")]
            numbered = [at for at in candidates[-2:] if _ENTRY.match(f"{paragraphs[at].text} ")]
            listed.update(range(start, (numbered or set_off or candidates or [end])[-1]))
    for place in sorted(listed):
        parsed.skip(paragraphs[place].line, paragraphs[place].text, "contents")
    return [paragraph for place, paragraph in enumerate(paragraphs) if place not in listed]


def _is_text(text: str) -> bool:
    words = text.split()
    is_lower_case = 2 * sum(word[0].islower() for word in words) >= len(words)
    return is_running_text(text) and not _ENTRY.match(text) and (is_lower_case or text[0] in "\"'\u201c\u2018")


def _title_page(paragraphs: Sequence[Paragraph], headings: Mapping[int, Heading]) -> range:
    """What is above the first titled part, unless a sentence is among it. The book's own title begins no part."""
    titled = sorted(place for place, heading in headings.items() if heading.title)
    first, second, *_ = [*(headings[place].title for place in titled), "", ""]
    has_number = _ENTRY.match(first) is not None or second.startswith(f"{first}, ")
    may_name_book = bool(titled) and headings[titled[0]].kind is Kind.TITLE and not has_number
    candidates = titled[: 2 if may_name_book else 1]
    first_sentence = next((place for place, each in enumerate(paragraphs) if _is_sentence(each.text)), 0)
    after_byline = [place + 1 for place in range(1, first_sentence) if _BYLINE.fullmatch(paragraphs[place].text)]
    return range(max((place for place in (*candidates, *after_byline[:1]) if place <= first_sentence), default=0))


def _is_sentence(text: str) -> bool:
    is_whole = is_finished(text) or len(text) > 100 or _INNER_STOP.search(text) is not None
    return _is_text(text) and is_whole and text[0] != "(" and not (_BYLINE.fullmatch(text) or _IMPRINT.match(text))


def _stories(paragraphs: Sequence[Paragraph], headings: Mapping[int, Heading], title_page: range) -> set[int]:
    """The places of the titles, if each begins a story of its own."""
    if any(heading.kind is Kind.CHAPTER for heading in headings.values()):
        return set()
    titles = sorted(place for place, heading in headings.items() if heading.kind is Kind.TITLE)
    spans = ((start + headings[start].length, end) for start, end in pairwise([*titles, len(paragraphs)]))
    running = [
        "" if at in title_page or _BYLINE.fullmatch(each.text) else each.text for at, each in enumerate(paragraphs)
    ]
    texts = [" ".join(running[start:end]).strip() for start, end in spans]
    told = {place: text for place, text in zip(titles, texts, strict=True) if text}
    return set(told) if are_separate_stories(list(told.values())) else set()


def narrate(parsed: ParsedText, line: int, text: str) -> None:
    for place, sentence in enumerate(sentences(without_italics(text))):
        parsed.say(line, NARRATOR, sentence).opens_paragraph = place == 0


def sentences(text: str) -> Iterator[str]:
    """A sentence ends at a stop before a capital, unless the stop is that of an initial or of a title such as Mrs."""
    start = 0
    for end in _SENTENCE_END.finditer(text):
        word = _LAST_WORD.search(text, max(end.start() - 10, 0), end.start())
        shortened = word is not None and (word[0].lower() in ABBREVIATIONS or (len(word[0]) == 1 and word[0] != "I"))
        if not (shortened and end[0].strip() == "."):
            yield text[start : end.end()].strip()
            start = end.end()
    if text[start:].strip():
        yield text[start:].strip()
