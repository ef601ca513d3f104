"""Transcripts as fans and students type them: `Name: line`, among headings, directions and credits."""

import re
from collections import Counter
from collections.abc import Iterator

from entityscope.engine.dialogue.formats.draft import DIRECTION, Draft, Speech

HEADING = re.compile(r"(?i:scene\b\s*(?:\d+|[:.-]|$)|(?:int|ext|int\./ext|i/e)\.\s)|(?:INT|EXT)\s|[-=*_]{3,}$")
_BRACKETED_HEADING = re.compile(r"(\[\s*scene\b[^\[\]]*\]?|\(\s*scene\b\s*[:\d][^()]*\)?)", re.IGNORECASE)
_LABELLED = re.compile(r"([^:!?()\[\]\"\u201c]{1,80}?)\s*+([(\[][^:]{0,200}[)\]])?\s*+:(?!//|\d\d)\s*(.*)")
_CREDIT = re.compile(
    r".*\b(?:by|notes?)|(?:transcri|teleplay|copyright|originally|aired|air date|episode|season|title|source)\b.*"
    r"|transcri\w+|date|cast|(?:cut|fade|dissolve) (?:to|in|out)",
    re.IGNORECASE,
)
_MARKER = re.compile(r"(?:commercial break|(?:opening|closing|end) (?:credits|titles)|the end|end)\W*", re.IGNORECASE)
_SMALL_WORDS = frozenset({"and", "the", "of", "on", "in", "at", "with", "from", "van", "de"})
_WRAPS_FROM = 50
"""A line shorter than this was ended on purpose."""
_DIRECTION_LINES = 12


def label_of(line: str) -> re.Match[str] | None:
    """The speaker, any direction before the colon, and the speech."""
    match = _LABELLED.fullmatch(line.strip())
    if not match or not any(char.isalnum() for char in match[1]):
        return None
    return match if len(match[1].split()) <= 3 or _is_name(match[1]) else None


def _is_name(label: str) -> bool:
    return all(not word[0].islower() or word in _SMALL_WORDS for word in label.split()) and not label[0].islower()


def parse_transcript(text: str) -> Draft:
    lines = [(number, part.strip()) for number, line in _joined(text) for part in _parts(line)]
    labels = Counter(match[1].casefold() for _, line in lines if (match := label_of(line)))
    headings = (place for place, (_, line) in enumerate(lines) if _BRACKETED_HEADING.match(line) or HEADING.match(line))
    draft, first_heading = Draft(), next(headings, 0)
    speech: Speech | None = None
    for place, (number, line) in enumerate(lines):
        match = label_of(line)
        once = match is not None and labels[match[1].casefold()] == 1
        if not line:
            speech = speech if speech and not any(speech.parts) else None
        elif _BRACKETED_HEADING.match(line) or HEADING.match(line):
            draft.begin_scene(re.sub(r"^\W*(?:scene\s*:)?\s*|[\])\s]*$", "", line[:300], flags=re.IGNORECASE))
            speech = None
        elif match and (_CREDIT.fullmatch(match[1]) or (once and place < first_heading and _is_title(lines, place))):
            draft.skip(number, line, "credit or note")
            speech = None
        elif match and not (speech and once and _wraps(speech, match[1])):
            speech = draft.say(number, match[1], f"{match[2] or ''} {match[3]}".strip())
        elif speech and not _MARKER.fullmatch(line):
            speech.parts.append(line)
        else:
            draft.skip(number, line, "no speaker" if DIRECTION.sub("", line).strip() else "stage direction")
            speech = None
    return draft


def _is_title(lines: list[tuple[int, str]], place: int) -> bool:
    """Such as "Friends: The One with the Kettle", which no full stop ends."""
    return place < 10 and lines[place][1][-1].isalnum()


def _wraps(speech: Speech, label: str) -> bool:
    """Whether "the thing is: ..." goes on from the line above, though it looks like a speaker."""
    above = speech.parts[-1]
    unfinished = len(above) + len(speech.label) >= _WRAPS_FROM and above[-1:] not in '.!?)]"\u201d\u2026'
    return not _is_name(label) and (unfinished or (label[0].islower() and " " in label and speech.label[0].isupper()))


def _parts(line: str) -> list[str]:
    """A heading that is glued to a speech is a line of its own."""
    return [part for part in _BRACKETED_HEADING.split(line) if part.strip()] or [""]


def _joined(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines, with a bracket that wraps over several as one."""
    lines, index = text.splitlines(), 0
    while index < len(lines):
        end, depth = index, _depth(lines[index])
        while depth > 0 and end + 1 < min(len(lines), index + _DIRECTION_LINES):
            if not lines[end + 1].strip() or label_of(lines[end + 1]):
                break
            end += 1
            depth += _depth(lines[end])
        end = end if depth == 0 else index
        yield index + 1, " ".join(line.strip() for line in lines[index : end + 1])
        index = end + 1


def _depth(line: str) -> int:
    return line.count("(") + line.count("[") - line.count(")") - line.count("]")
