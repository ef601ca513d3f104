"""SRT and WebVTT. A speaker is a `<v Name>` tag or `Name:`, and holds until the next one."""

import html
import io
import re

import webvtt

from entityscope.engine.dialogue.formats.draft import Draft, Speech
from entityscope.engine.dialogue.formats.transcript import label_of
from entityscope.engine.errors import InputError

TIMING = re.compile(r"\s*(?:\d+:)?\d+:\d\d[.,]\d+\s*-->")
_VOICE = re.compile(r"<v(?:\.[\w.-]+)?\s+([^<>]+)>")
_STYLE = re.compile(r"</?(?:[ibuvc]|font|lang|ruby|rt)\b[^<>]*>|<[\d:.]+>|\{\\[^{}]*\}")


def is_subtitles(text: str) -> bool:
    return any(TIMING.match(line) for line in text[:20_000].splitlines())


def parse_subtitles(text: str) -> Draft:
    draft = Draft()
    speech: Speech | None = None
    for number, line in _cue_lines(text, draft):
        start, *voiced = _VOICE.split(line)
        for voice, marked in [(None, start), *zip(voiced[::2], voiced[1::2], strict=True)]:
            said = html.unescape(_STYLE.sub("", marked)).strip().removeprefix(">>").removeprefix("- ").strip()
            named = label_of(said) if voice is None else None
            if named and all(not word[0].islower() or word == "and" for word in named[1].split()):
                voice, said = named[1], named[3]
            if voice and (speech is None or speech.label != html.unescape(voice).strip()):
                speech = draft.say(number, html.unescape(voice), said)
            elif speech:
                speech.parts.append(said)
            elif said:
                draft.skip(number, said, "no speaker")
    return draft


def _cue_lines(text: str, draft: Draft) -> list[tuple[int, str]]:
    """Each cue goes to the parser alone, so that one it cannot read is reported with its line."""
    lines = [line.strip() for line in text.splitlines()]
    timings = [index for index, line in enumerate(lines) if "-->" in line and line[:1].isdecimal()]
    used, found = set[int](), []
    for start, stop in zip(timings, [*timings[1:], len(lines)], strict=True):
        end = next((index for index in range(start + 1, stop) if not lines[index]), stop)
        end -= end == stop < len(lines) and lines[end - 1].isdecimal()
        used |= {start - 1, *range(start, end)} if start and start - 1 not in used else set(range(start, end))
        if end > start + 1:
            cue = "\n".join(["WEBVTT", "", lines[start].replace(",", "."), *lines[start + 1 : end]])
            captions = webvtt.from_buffer(io.StringIO(cue)).captions if TIMING.match(lines[start]) else []
            if not captions:
                raise InputError(f"line {start + 1}: {lines[start][:40]!r} is not a cue's start and end")
            found += list(enumerate(captions[0].lines, start=start + 2))
    for index, line in enumerate(lines):
        if line and index not in used and not line.startswith("WEBVTT"):
            draft.skip(index + 1, line, "outside any cue")
    return found
