"""What chat and meeting programs export, or give when their window is copied. Every turn has its time."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from entityscope.engine.dialogue.formats.layouts.labels import Cue, could_speak, is_finished, unmarked
from entityscope.engine.dialogue.formats.layouts.script import SHOW_NOTES
from entityscope.engine.dialogue.formats.layouts.show_notes import show_notes
from entityscope.engine.dialogue.formats.layouts.stamps import ANY_STAMP, BRACKETED, DATE_ALONE, DATED, STAMP_ALONE
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText
from entityscope.engine.dialogue.formats.parsed import SQUARE_BRACKETS, ParsedText, Speech, readable

_DATED_LINE = re.compile(rf"\[{DATED}\]\s*+|{DATED}\s[-\u2013]\s")
_SENDER = re.compile(r"([^:\"\u201c]{1,400}):(?:\s|$)")
_NOTICE = re.compile(r".* (?:added|removed|changed|created|pinned) (?:the|this|their|group|a) ")
_NO_MESSAGE = re.compile(
    r"\u200e.*|<[^\W\d][^<>]*>|(?:image|video|audio|sticker|GIF|document|Contact card) omitted|"
    r".*\.\w{2,5} \(file attached\)|null|"
    r"(?:This message was deleted|You deleted this message)\.?|Missed (?:voice|video) call|Messages and calls are end.*"
)
"""An iPhone begins whatever nobody wrote with a direction mark, in every language."""
_APPENDED = re.compile(r"(?:\u200e?<This message was edited>|\(edited\)|(?<=\s)\u200e(?:<[^<>\u200e]+>|\w+ omitted))$")
"""What the program adds after someone's words."""

_NAME = (
    r"(?:\[(?P<bracketed>[^\[\]]{1,80})\]|(?P<name>[^:!?()<\[\]\"]{1,200}?))(?P<aside> \([^()]{1,40}\))?(?: :[\w+-]+:)?"
)
_NAME_THEN_TIME = re.compile(rf"{_NAME}(?:[,:]| [-\u2013\u2014|\u2022])? {ANY_STAMP}:?")
_TIME_THEN_NAME = re.compile(rf"{ANY_STAMP}(?: [-\u2013\u2014|])? ?{_NAME}:?")
_NAME_ALONE = re.compile(_NAME)
_BADGE = re.compile(
    rf"^(?:APP|BOT|\u2014)$|^(?:\u2014|:[\w+-]+:) ?(?={ANY_STAMP}$)|"
    rf" (?:APP|BOT|\[\w{{1,4}}\],?)(?= (?:\u2014 )?{ANY_STAMP}$)"
)
"""What Slack and Discord put between a name and its time, such as a status or a server's tag."""
_LONGEST_HEADER = 300
_TIME_OF_DAY = re.compile(r"\d ?[ap]\.? ?m\b| ago$", re.IGNORECASE)
_TIME_FIRST = re.compile(rf"^{BRACKETED}:?\s*")
_FURNITURE = re.compile(
    r".{1,80} (?:(?:started|stopped) (?:transcription|recording)|"
    r"(?:has )?(?:joined|left) (?:the (?:meeting|channel|call|server|conversation)|#[\w-]+)|pinned a message.*)\.?|"
    r"joined #[\w-]+.*|Transcribed by .*|\d+ repl(?:y|ies)\b.*|"
    r"Last reply .*|View thread|(?::[\w+-]+:\s?)+\d*|Image|image\.png|# .*|={3,}"
)
"""What the program itself shows among the messages."""


def parse_whatsapp(visible: VisibleText) -> ParsedText:
    """A dated line is a message or a notice. Every other line goes on from it, or is the caption of its picture."""
    parsed, started, sender = ParsedText(directions=None, has_accounts=True), False, ""
    speech: Speech | None = None
    for number, line in enumerate(map(str.strip, visible.lines), start=1):
        if date := _DATED_LINE.match(line):
            sender, said = _message(_without_appended(number, line[date.end() :], parsed))
            speech, started = None if said is None else parsed.say(number, sender, said), True
            if speech is None:
                parsed.skip(number, readable(line[date.end() :]), "system line")
        elif sender and line:
            speech = speech or parsed.say(number, sender, "")
            parsed.go_on(speech, _without_appended(number, line, parsed))
        elif line and started:
            parsed.skip(number, line, "system line", doubt=0.5)
        elif line:
            parsed.skip_unexplained(number, line)
    return parsed


def _without_appended(number: int, text: str, parsed: ParsedText) -> str:
    appended = _APPENDED.search(text)
    if appended is None:
        return text
    parsed.skip(number, readable(appended[0]), "system line")
    return text[: appended.start()]


def _message(text: str) -> tuple[str, str | None]:
    """Who sent it, unless it is a notice, and their words, unless the program wrote them."""
    sender = _SENDER.match(text)
    if sender is None or _NOTICE.match(sender[1]):
        return "", None
    said = text[sender.end() :].strip()
    return readable(sender[1]).strip().removeprefix("~"), None if _NO_MESSAGE.fullmatch(said) else said


def parse_meeting(visible: VisibleText) -> ParsedText:
    """A name and a time on one line or two, and the speech below: Teams, Zoom, Otter, Rev, Slack and Discord."""
    lines = [_BADGE.sub("", " ".join(line.split())) for line in visible.lines]
    headers, parsed = _headers(lines), ParsedText(directions=SQUARE_BRACKETS)
    if notes := show_notes(lines, {place: header.label for place, header in headers.items()}):
        for place in notes:
            parsed.skip(place + 1, lines[place], SHOW_NOTES, doubt=0.1)
            lines[place] = ""
        headers = _headers(lines)
    speech: Speech | None = None
    for place, line in enumerate(lines):
        is_count = line.isdecimal() and place > 0 and lines[place - 1].startswith(":")  # Of a reaction.
        if place in headers:
            speech = parsed.say(place + 1, headers[place].label, "", headers[place].aside)
        elif _FURNITURE.fullmatch(line) or DATE_ALONE.fullmatch(line) or is_count:
            parsed.skip(place + 1, line, "system line")
        elif not line or STAMP_ALONE.fullmatch(line):
            continue
        elif speech:
            parsed.go_on(speech, _without_appended(place + 1, _TIME_FIRST.sub("", line), parsed))
        else:
            parsed.skip_unexplained(place + 1, line)
    parsed.credible = parsed.turns > 1
    return parsed


def _headers(lines: Sequence[str]) -> dict[int, Cue]:
    """A message such as "Lunch 12:30" can look like a header, so only the text's usual kind of header counts.

    So does any other kind that its speakers are written in, since a chat heads today's messages unlike older ones.
    """
    found: dict[int, tuple[Cue, str]] = {}
    filled = [place for place, line in enumerate(lines) if line]
    for place, following in pairwise(filled):
        if len(lines[place]) <= _LONGEST_HEADER and (header := _header(readable(lines[place]), lines[following])):
            found[place] = header
    kinds = Counter(kind for _, kind in found.values())
    usual = max(kinds, key=kinds.__getitem__, default="")
    speakers = {cue.label for cue, kind in found.values() if kind == usual}
    in_use = {kind for cue, kind in found.values() if cue.label in speakers}
    turns = Counter(cue.label for cue, kind in found.values() if kind in in_use)
    times = {place for place in filled if STAMP_ALONE.fullmatch(lines[place])}
    between_times = {place for place in found if place - 1 in times and place + 1 in times}
    headers: dict[int, Cue] = {}
    for place, (cue, kind) in found.items():
        opens_speech = place - 1 in headers or place in between_times  # A header, or a time, has something under it.
        if kind in in_use and (turns[cue.label] > 1 or not opens_speech):
            headers[place] = cue
    return headers


def _header(line: str, below: str) -> tuple[Cue, str] | None:
    """The speaker, and the kind of header."""
    line = unmarked(line.removeprefix("# "))
    if STAMP_ALONE.fullmatch(line) or DATE_ALONE.fullmatch(line) or _FURNITURE.fullmatch(line):
        return None
    if match := _NAME_THEN_TIME.fullmatch(line):
        kind = "name first"
    elif match := _TIME_THEN_NAME.fullmatch(line):
        kind = "time first"
    elif STAMP_ALONE.fullmatch(below) and not is_finished(line) and (match := _NAME_ALONE.fullmatch(line)):
        is_dated = " at " in below or "/" in below  # Slack's later messages have a bare time above them.
        kind, line = "name first" if is_dated else "name above", below
    else:
        return None
    if _TIME_OF_DAY.search(line):
        kind += ", with a time of day"
    name = (match["bracketed"] or match["name"]).strip()
    is_sentence = name.endswith((" at", " by", " around", " until", " from")) or name.startswith("From ")
    cue = Cue(name, aside=(match["aside"] or "").strip())
    return (cue, kind) if could_speak(name) and not is_sentence and any(map(str.isalpha, name)) else None
