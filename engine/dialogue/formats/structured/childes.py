"""CHAT, the format of CHILDES and TalkBank (talkbank.org/manuals/CHAT.html).

A line that begins with `*` is an utterance, with `%` an analysis of it, and with `@` a header. A tab continues a line.
"""

import re
from collections import Counter
from collections.abc import Iterator

from entityscope.engine.dialogue.formats.layouts.script import Line
from entityscope.engine.dialogue.formats.parsed import ParsedText

_UTTERANCE = re.compile(r"\*([\w+'-]{1,30}):\s*(.*)")
_SIGN = re.compile(r"(?m)^(?:@(?:Begin|UTF8|Participants:)|%[a-z]{3}:\s|\*[A-Z\d]{3}:\t)")
_ANNOTATION = re.compile(r"\u21ab[^\u21ab]*\u21ab|\[[^\[\]]*\]|(?<![^\s<])(?:&[=*{}~+]|0(?![\d.,]\d))[^\s>]*")
"""A comment, a correction, a gesture, a broken-off or stuttered sound or a word that was not said."""
_TIMING = re.compile(r"\x15[^\x15]*\x15|\u2022?(?<![\w.])\d+_\d+\u2022?|\([\d:]*\.+\d*\)")
_LINKER = re.compile(r"^(?:\+[<,+^\"\u2248\u224b]\s+)+")
_SPECIAL_END = re.compile(r"(?<!\w)\+[./\"!?]*([.!?])")
_WORD_MARK = re.compile(
    r"@[\w:$&+]+|(?<!\w)&-?(?=\w)|(?<=\w):+|[()<>^\u02c8\u02cc\u2308-\u230b\u2191-\u2199\u21d7\u21d8\u00b0\u2206\u2207\u2248\u224b\u2261\u204e\u2047\u25c9\u263a\u222c\u221e\u2219]"
)
"""Marks of kind, length, pitch and overlap. Round brackets hold the letters of a word that were left unsaid."""


def is_childes(text: str) -> bool:
    opening = text[:20_000]
    return _SIGN.search(opening) is not None and re.search(r"(?m)^\*[\w+'-]{1,30}:\s", opening) is not None


def parse_childes(text: str) -> ParsedText:
    """Fillers and repeated words stay, as they were said."""
    parsed = ParsedText(directions=None)
    names: dict[str, str] = {}
    for number, tier in _tiers(text):
        if utterance := _UTTERANCE.match(tier):
            said = _TIMING.sub(" ", utterance[2])
            for annotation in _ANNOTATION.findall(said):
                parsed.skip(number, annotation, "annotation")
            parsed.say(number, names.get(utterance[1], utterance[1]), _as_said(_ANNOTATION.sub(" ", said)))
            continue
        parsed.skip(number, tier, {"@": "header", "%": "dependent tier"}.get(tier[0], "no speaker"))
        if tier.startswith("@Participants:"):
            names = _names(tier.partition(":")[2])
        elif tier.startswith(("@Begin", "@New Episode")):
            parsed.begin_scene(new_text=tier.startswith("@Begin"))
    return parsed


def _tiers(text: str) -> Iterator[Line]:
    number, parts = 0, list[str]()
    for place, line in enumerate([*text.split("\n"), "@"], start=1):
        if line.lstrip().startswith(("*", "%", "@")) and not line.startswith("\t"):
            if parts:
                yield Line(number, " ".join(parts))
            parts = []
        if line.strip():
            number = number if parts else place
            parts.append(line.strip())


def _names(participants: str) -> dict[str, str]:
    """Each entry is a code, perhaps a name, and a role. Two who would be called the same keep their codes."""
    entries = [words for entry in participants.split(",") if len(words := entry.split()) > 1]
    called = {code: " ".join(rest[:-1] or rest).replace("_", " ") for code, *rest in entries}
    bearers = Counter(called.values())
    return {code: name for code, name in called.items() if bearers[name] == 1}


def _as_said(said: str) -> str:
    said = _SPECIAL_END.sub(lambda end: "..." if end[0] == "+..." else end[1], _LINKER.sub("", said.strip()))
    said = re.sub(r"(?<=\w)\+(?=\w)", "-", _WORD_MARK.sub("", said)).replace("_", " ")
    said = re.sub(r"[\u2021\u201e]", ",", said)
    said = re.sub(r" (?=[.,!?;])", "", " ".join(said.split()))
    return said if any(map(str.isalnum, said)) else ""
