"""SRT, WebVTT and ASS. A speaker is named by a tag, a field, `Name:` or a name in brackets, until the next one."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from entityscope.engine.dialogue.cast import UNKNOWN
from entityscope.engine.dialogue.formats.layouts.crowding import uncrowded
from entityscope.engine.dialogue.formats.layouts.labels import (
    Cue,
    cue_of,
    find_cues,
    is_finished,
    is_sound,
    is_speakers_name,
)
from entityscope.engine.dialogue.formats.parsed import INVISIBLE, ParsedText, first_few
from entityscope.engine.dialogue.formats.structured.segments import Segment, join_segments
from entityscope.engine.errors import InputError

_TIME = r"(\d{1,4}:)?(\d{1,2}):(\d{1,2})[.,](\d{1,3})"
_TIMING = re.compile(rf"{_TIME}\s*+-->\s*+{_TIME}(?:\s++\w+:\S+)*|{_TIME},{_TIME}")
"""The second is YouTube's SBV."""
_MEANT_AS_TIMING = re.compile(r"\d+:\S*\s*+-->")
_SUBSTATION = re.compile(r"(?m)^\[Events\]\s*^Format:")
_VOICE = re.compile(r"<v(?:\.[\w.-]+)?\s++([^<>]+)>", re.IGNORECASE)
_STYLE = re.compile(r"</?(?:[ibuvc]|font|lang|ruby|rt)\b[^<>]*>|<[\d:.]+>|\{\\[^{}]*\}", re.IGNORECASE)
_DASH = r"[-\u2010-\u2015\u2212]"
_SOMEONE_ELSE = re.compile(rf"(?:>>+|{_DASH}(?![-\d]))\s*")
"""Captioners mark a change of speaker so."""
_AFTER_SENTENCE = r"(?:(?<=[.!?\u2026\])])|(?<=[.!?][\"\u201d])|(?<=--))\s++"
_NEXT_DASH = re.compile(rf"{_AFTER_SENTENCE}(?=>>|{_DASH} ?[^\s-])")
_FIRST_DASH = re.compile(rf"(?<=[.!?])(?<!\.\.)\s++(?=>>|{_DASH} ?[^\W\d_a-z])")
"""In a line that began with none."""
_DASH_AND_FIGURE = re.compile(rf"^({_DASH})(?=\d)")
_SOUND = re.compile(r"[A-Z][A-Z' ]{3,60}")
_NOTES = re.compile(r"(?:[\u2669-\u266c\U0001f3b5\U0001f3b6]|\u00b6(?! ?\d))++")
_SUNG = re.compile(r"# .*|#.*#|\* .* \*")
"""Where a caption's letters have no note."""
_MUSIC_MARK = re.compile(rf"{_NOTES.pattern}|[#*]")
_CREDIT = re.compile(
    r"\W*(?:subtitle[sd]|subtitling|caption(?:s|ed|ing)|(?:re)?sync(?:ed)?)(?: (?:and|&) \w+| provided| created)? by\b",
    re.IGNORECASE,
)
_PATH = re.compile(r"\b[A-Za-z]:\\|\\\\|\\[^Nnh]\w")
_LINE_END = re.compile(r"\\N|(?<=[.,!?])\\n|\\n(?=[-A-Z])")
_ROUND_OPENING = re.compile(r"^([-\u2013\u2014> ]*+)\(([^()]+)\)(?=:? \S)")


class _Caption(NamedTuple):
    line: int
    name: str
    lines: list[str]


def is_subtitles(text: str) -> bool:
    opening = text[:50_000]
    lines = [line.strip() for line in opening.split("\n") if line.strip()]
    timings = sum(_TIMING.fullmatch(line) is not None for line in lines)
    return 10 * timings >= len(lines) > 0 or opening.lstrip().startswith("WEBVTT") or bool(_SUBSTATION.search(opening))


def parse_subtitles(text: str) -> ParsedText:
    parsed = ParsedText()
    lines = [line.strip().strip(INVISIBLE) for line in text.split("\n")]
    captions = _substation(lines, parsed) if _SUBSTATION.search(text[:50_000]) else _timed(lines, parsed)
    captions = _unrolled(_named_above(captions))
    captions = [_without_music(_without_credits(caption, parsed), parsed) for caption in captions]
    if 2 * sum(" ".join(caption.lines).isupper() for caption in captions) < len(captions):
        captions = [_without_sounds(caption, parsed) for caption in captions]
    pieces = [piece for caption in captions for piece in _voices(caption)]
    return join_segments(list(_with_written_names(pieces, parsed)), parsed)


def _substation(lines: list[str], parsed: ParsedText) -> list[_Caption]:
    import pysubs2

    numbers = [number for number, line in enumerate(lines, start=1) if line.startswith(("Dialogue:", "Comment:"))]
    try:
        events = pysubs2.SSAFile.from_string("\n".join(lines), format_="ass")
    except (pysubs2.Pysubs2Error, ValueError, LookupError, TypeError) as error:
        raise InputError(f"the ASS subtitles are damaged ({str(error)[:80]})") from error
    captions = []
    for number, event in sorted(zip(numbers, events, strict=False), key=lambda pair: pair[1].start):
        if event.is_comment or re.search(r"\\p[1-9]", event.text):
            parsed.skip(number, event.text, "comment or drawing")
            continue
        for comment in re.findall(r"\{[^{}\\]+\}", event.text):
            parsed.skip(number, comment, "comment or drawing")
        captions.append(_Caption(number, event.name.strip(), event.plaintext.split("\n")))
    if any(caption.name for caption in captions):  # Each event has a name of its own, so none carries on.
        return [caption._replace(name=caption.name or UNKNOWN) for caption in captions]
    return captions


def _timed(lines: list[str], parsed: ParsedText) -> list[_Caption]:
    """SRT and WebVTT. A cue runs to the next timing, since real files have empty lines inside their cues."""
    captions: list[_Caption] = []
    in_comment = False
    for number, (above, line, below) in enumerate(zip(["", *lines], lines, [*lines[1:], ""], strict=False), start=1):
        in_comment = bool(line) and (in_comment or (not above and line.split()[0] in ("NOTE", "STYLE", "REGION")))
        is_identifier = _MEANT_AS_TIMING.match(below) and (line.isdecimal() or not above)
        if _TIMING.fullmatch(line):
            captions.append(_Caption(number + 1, "", []))
        elif _MEANT_AS_TIMING.match(line):
            raise InputError(f"line {number}: {line[:40]!r} is not a cue's start and end")
        elif line in ("", "WEBVTT") or (is_identifier and re.fullmatch(r"\S*\d\S*", line)):
            continue
        elif in_comment or is_identifier or not captions:
            parsed.skip(number, line, "outside any cue")
        else:
            captions[-1].lines.extend(filter(None, map(str.strip, _broken(line).split("\n"))))
    return [caption for caption in captions if caption.lines]


def _broken(line: str) -> str:
    r"""Subtitles that were made from ASS keep its `\N` for a line end and `\h` for a space. A path has neither."""
    words = re.split(r"(\s+)", line) if "\\" in line else [line]
    return "".join(word if _PATH.search(word) else _LINE_END.sub("\n", word).replace(r"\h", " ") for word in words)


def _without_credits(caption: _Caption, parsed: ParsedText) -> _Caption:
    text = _STYLE.sub("", " ".join(caption.lines))
    if not _CREDIT.match(text):
        return caption
    parsed.skip(caption.line, text, "credit or note")
    return caption._replace(lines=[])


def _without_sounds(caption: _Caption, parsed: ParsedText) -> _Caption:
    """British captions write a sound in capitals, with no brackets and no stop: `DOOR SLAMS`."""
    lines = []
    for offset, line in enumerate(caption.lines):
        is_whole = len(caption.lines) == 1 and " " in line and line.endswith(("S", "ING"))
        if _SOUND.fullmatch(line) and (is_sound(line) or is_whole):
            parsed.skip(caption.line + offset, line, "stage direction")
            line = ""
        lines.append(line)
    return caption._replace(lines=lines)


def _without_music(caption: _Caption, parsed: ParsedText) -> _Caption:
    """What stands between two notes is sung or played, and so is the rest of a line after a lone one."""
    lines, playing = [], False
    for offset, line in enumerate(caption.lines):
        bare = html.unescape(_STYLE.sub("", line)).strip() if _MUSIC_MARK.search(line) else ""
        spoken = _NOTES.split(bare)
        closes_below = any(_NOTES.search(later) for later in caption.lines[offset + 1 : offset + 4])
        if _SUNG.fullmatch(bare) or (playing and len(spoken) == 1):
            kept = ""
        elif len(spoken) == 1:
            lines.append(line)
            continue
        else:
            only_closes = len(spoken) == 2 and bool(spoken[0]) and (playing or not spoken[1])
            kept = spoken[1] if only_closes else " ".join(spoken[::2])
            playing = len(spoken) % 2 == 0 and not only_closes and closes_below
        parsed.skip(caption.line + offset, bare or line, "music")
        lines.append(kept.strip() if any(map(str.isalnum, kept)) else "")
    return caption._replace(lines=lines)


def _named_above(captions: list[_Caption]) -> list[_Caption]:
    """Teams once put the speaker on the first line of every cue, with nothing to mark it."""
    firsts = [caption.lines[0] for caption in captions]
    all_names = all(is_speakers_name(first) and not is_finished(first) for first in firsts)
    unmarked = not any(mark in first for first in firsts for mark in "<:")
    if all_names and unmarked and len(set(firsts)) < len(firsts) and all(len(each.lines) > 1 for each in captions):
        return [_Caption(caption.line, caption.lines[0], caption.lines[1:]) for caption in captions]
    return captions


def _unrolled(captions: list[_Caption]) -> list[_Caption]:
    """Live captions show each line again as the next rolls in under it. Where most cues do, it is kept once."""
    fresh = [_new_lines(before.lines, caption.lines) for before, caption in pairwise(captions)]
    rolled = [lines for lines in fresh if lines is not None]
    if 2 * len(rolled) < len(fresh) or not any(rolled):
        return captions
    later = zip(captions[1:], fresh, strict=True)
    return captions[:1] + [each if lines is None else each._replace(lines=lines) for each, lines in later]


def _new_lines(before: Sequence[str], lines: Sequence[str]) -> list[str] | None:
    """What a cue adds, if it begins with the last lines of the one before. The very last may have grown."""
    old, new = ([_STYLE.sub("", line).strip() for line in some[:10]] for some in (before, lines))
    for count in range(min(len(old), len(new)), 0, -1):
        last, again = old[-1], new[count - 1]
        grown = again.startswith(f"{last} ") and not is_finished(last)
        if last and old[-count:-1] == new[: count - 1] and (again == last or grown):
            return [line for line in (again[len(last) :].strip(), *lines[count:]) if line]
    return None


def _voices(caption: _Caption) -> Iterator[Segment]:
    """A piece for each line, for each `<v Name>` in it, and for each dash between two of its sentences."""
    opens_cue, has_dashes = True, any(_SOMEONE_ELSE.match(_STYLE.sub("", line)) for line in caption.lines)
    for offset, line in enumerate(caption.lines):
        start, *voiced = _VOICE.split(line)
        for voice, marked in [(caption.name, start), *zip(voiced[::2], voiced[1::2], strict=True)]:
            text = html.unescape(_STYLE.sub("", marked)).strip()
            for place, said in enumerate(_at_dashes(text, has_dashes, is_named=bool(voice))):
                said = _DASH_AND_FIGURE.sub(r"\1 ", said) if has_dashes else said
                if said or marked is not start:
                    is_another = _SOMEONE_ELSE.match(said) and (place or (marked is start and not opens_cue))
                    name = None if is_another else html.unescape(voice).strip() or None
                    yield Segment(caption.line + offset, name, said, opens_cue=opens_cue)
                    opens_cue = False


def _at_dashes(text: str, has_dashes: bool, is_named: bool) -> list[str]:
    """A tag's speaker may pause with a dash."""
    if has_dashes:
        return _NEXT_DASH.split(text)
    return [text] if is_named else _FIRST_DASH.split(text)


def _written_cues(pieces: Sequence[Segment]) -> dict[int, Cue]:
    """Captioners put a name in round brackets as well as in square ones. A known speaker's always counts."""
    texts = [_ROUND_OPENING.sub(r"\1[\2]", piece.text) for piece in pieces]
    cues = find_cues(texts, wraps_from=0)
    known = {cue.label.casefold() for cue in cues.values()}
    bracketed = {place: cue_of(text) for place, text in enumerate(texts) if text.lstrip("- ").startswith("[")}
    cues |= {place: cue for place, cue in bracketed.items() if cue and cue.label.casefold() in known}
    named_by_tags = sum(piece.speaker is not None for piece in pieces) > len(cues)
    return {} if named_by_tags else cues


def _with_written_names(pieces: Sequence[Segment], parsed: ParsedText) -> Iterator[Segment]:
    if cues := _written_cues(pieces):
        parts, notes = uncrowded([piece.text for piece in pieces], [piece.line for piece in pieces], cues)
        pieces = [pieces[place]._replace(text=text) for place, text in parts]
        cues = _written_cues(pieces)
        parsed.notes += notes
    if guessed := [cue.label for cue in cues.values() if cue.weak]:
        parsed.notes.append(f"These have no colon, and were taken for speakers, not directions: {first_few(guessed)}.")
    for place, piece in enumerate(pieces):
        dash = _SOMEONE_ELSE.match(piece.text)
        if piece.speaker is None and place in cues:
            yield Segment(piece.line, cues[place].label, cues[place].said, cues[place].aside)
        elif dash:
            yield Segment(piece.line, piece.speaker or UNKNOWN, piece.text[dash.end() :], change=dash[0][0])
        else:
            yield piece
