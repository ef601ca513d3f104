"""The logs that Zoom and DiscordChatExporter save. Each message has a header, so its words may be anything."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from entityscope.engine.dialogue.formats.layouts.script import Line
from entityscope.engine.dialogue.formats.layouts.stamps import STAMP
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText
from entityscope.engine.dialogue.formats.markup import without_chat_markup
from entityscope.engine.dialogue.formats.parsed import ParsedText

_ZOOM_FROM = re.compile(
    rf"{STAMP}\s++From\s++(?P<name>.{{1,200}}(?=\s[Tt]o\s++Everyone:$)|[^:]{{1,200}}?)"
    rf"(?:\s++[Tt]o\s[^:]{{1,200}}|\s*\((?i:privately|direct message)\))?\s*+:"
)
_ZOOM_WINDOW = re.compile(
    r"(?P<from>From )?+(?P<name>[^:]{1,80}?) [Tt]o "
    r"(?(from)[^:]{1,80}:|(?:Everyone|Me|You|Hosts and panelists))"
    rf"(?:\s++\([\w ]{{1,20}}\))?,?\s++{STAMP}$"
)
"""As the chat is copied from its window."""
_ZOOM_RECORDING = re.compile(r"\d\d:\d\d:\d\d(?P<gap>\s)\s*+(?P<name>[^:\t]{1,200}):(?P<tab>\t)?")
_QUOTE = r"[\"\u201c\u201e\u00ab].{0,80}?[\"\u201c\u201d\u00bb]"
_EMOJI = r"(?:[\d#*](?=[\ufe0f\u20e3]))?[^\x00-\x7f\w]\S{0,15}"
_ZOOM_REACTION = re.compile(
    rf"Reacted to .{{1,90}} with (?:\"?{_EMOJI}|:[\w+-]+:|\?+)|Removed an? .{{1,30}} (?:reaction )?from {_QUOTE}|"
    rf"(?:A r\u00e9agi|Reaccion\u00f3|Se ha reaccionado|Ha reagito|Hat auf|Reagiu) .{{0,10}}{_QUOTE}.{{1,30}}"
)
_REPLYING = r"(?:Replying to|R\u00e9pondre \u00e0|Respondiendo a|Antwort auf|Rispondendo a)"
_ZOOM_REPLY = re.compile(rf"{_REPLYING} (?:{_QUOTE}(?<=[.\u2026].)(?<!\w\..)|{_QUOTE}):?(?= |$)")
"""A quotation may hold quotation marks of its own, so one that is cut short with dots runs up to those."""
_ZOOM_DELETED = "This message has been deleted"
_ZOOM_REACTORS = re.compile(rf"[^:]{{1,200}}:(?:{_EMOJI})+")
"""Newer versions list them under the message."""
_LONGEST_QUOTE = 4
"""In lines."""
_PARTICULARS = re.compile(r"(.+?) ?(\([^()]*\))")

_DISCORD_HEADER = re.compile(r"\[(?=[^\]]*\d[:.]\d\d)[^\[\]]{8,60}\] (?P<name>\S.{0,100}?)(?: \(pinned\))?")
_DISCORD_RULE = re.compile(r"={20,}")
_DISCORD_EXTRA = re.compile(r"\{(Attachments|Embed|Stickers|Reactions|Forwarded Message)\}")
_DISCORD_NOTICE = re.compile(
    r"(?:Joined the server|Pinned a message|Started a thread|Left the group|Changed the channel icon|"
    r"Started a call(?: that lasted .*)?|(?:Added|Removed) (?:a recipient|.* (?:to|from) the group))\.|"
    r"Changed the channel name\b.*"
)


def parse_zoom_chat(visible: VisibleText) -> ParsedText:
    parsed = ParsedText(directions=None, has_accounts=True)
    lines = [line.strip() for line in visible.lines]
    saved = {place: header for place, line in enumerate(lines) if (header := _ZOOM_FROM.match(line))}
    copied = {place: header for place, line in enumerate(lines) if (header := _ZOOM_WINDOW.match(line))}
    saved = saved or (copied if len(copied) > 1 else {})
    headers = saved or {place: header for place, line in enumerate(lines) if (header := _ZOOM_RECORDING.match(line))}
    for header, number, body in _messages(lines, headers, parsed):
        said = [line for line in (Line(number, header.string[header.end() :].strip()), *body) if line.text]
        for length in range(1, min(len(said), _LONGEST_QUOTE) + 1):
            opening = " ".join(line.text for line in said[:length])
            if reply := _ZOOM_REPLY.match(opening):
                parsed.skip(said[0].number, reply[0], "quotation in a reply")
                said = [said[length - 1]._replace(text=opening[reply.end() :].strip()), *said[length:]]
                break
        whole = " ".join(line.text for line in said).strip()
        if whole == _ZOOM_DELETED or _ZOOM_REACTION.fullmatch(whole):
            parsed.skip(number, f"{header['name']}: {whole}", "system line" if whole == _ZOOM_DELETED else "reaction")
            continue
        while len(said) > 1 and _ZOOM_REACTORS.fullmatch(said[-1].text):
            parsed.skip(*said.pop(), "reaction")
        name = _PARTICULARS.fullmatch(header["name"].strip())
        speech = parsed.say(number, name[1] if name else header["name"], "", name[2] if name else "")
        speech.parts += [line.text for line in said]
    has_chat_marks = any(skip.reason != "no speaker" for skip in parsed.skipped)
    parsed.credible = bool(saved) or has_chat_marks or all(h["gap"] == h["tab"] for h in headers.values())
    return parsed


def parse_discord_export(visible: VisibleText) -> ParsedText:
    parsed = ParsedText(directions=None, has_accounts=True)
    lines = [line.strip() for line in visible.lines]
    rules = [place for place, line in enumerate(lines) if _DISCORD_RULE.fullmatch(line)]
    banners = [(top, bottom) for top, bottom in pairwise(rules) if lines[top + 1].startswith(("Guild: ", "Exported "))]
    if not banners and not any(map(_DISCORD_EXTRA.fullmatch, lines)):
        return parsed
    for top, bottom in banners:
        for place in range(top, bottom + 1):
            parsed.skip(place + 1, lines[place], "system line")
            lines[place] = ""
    after_gap = (place for place in range(len(lines)) if place == 0 or not lines[place - 1])
    headers = {place: header for place in after_gap if (header := _DISCORD_HEADER.fullmatch(lines[place]))}
    for header, number, body in _messages(lines, headers, parsed):
        speech, reason = parsed.say(number, header["name"], ""), ""
        for line in body:
            if extra := _DISCORD_EXTRA.fullmatch(line.text):
                reason = extra[1].lower()
            if reason or (line is body[0] and _DISCORD_NOTICE.fullmatch(line.text)):
                parsed.skip(*line, reason or "system line")
            else:
                speech.parts.append(without_chat_markup(line.text))
    return parsed


def _messages(
    lines: Sequence[str], headers: Mapping[int, re.Match[str]], parsed: ParsedText
) -> Iterator[tuple[re.Match[str], int, list[Line]]]:
    """Each header, its line's number and the lines under it. What is above the first is skipped."""
    starts = [*headers, len(lines)]
    for place in range(starts[0] if headers else 0):
        if lines[place]:
            parsed.skip_unexplained(place + 1, lines[place])
    for start, end in pairwise(starts):
        yield headers[start], start + 1, [Line(at + 1, lines[at]) for at in range(start + 1, end) if lines[at]]
