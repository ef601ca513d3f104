"""Screenplay layout: a name in capitals on a line of its own, and the speech under it."""

import re
from itertools import pairwise

from entityscope.engine.dialogue.formats.draft import Draft, Speech
from entityscope.engine.dialogue.formats.transcript import HEADING, label_of

_CUE = re.compile(r"([^\W\d_][^:!?()]{0,50}?)\s*+(?:\([^()]{0,40}\)\s*+){0,3}")
_SCENE_NUMBER = re.compile(r"^\d+[A-Z]?[.\s]\s*")
_TRANSITION = re.compile(r"(?:FADE|CUT|DISSOLVE|END OF|THE END|ACT|CONTINUED)\b")


def _cue(line: str, below: str) -> str | None:
    match = _CUE.fullmatch(line.strip())
    if not match or not match[1].isupper() or not below.strip() or _heading(line) or _TRANSITION.match(match[1]):
        return None
    return match[1]


def _heading(line: str) -> bool:
    return bool(HEADING.match(_SCENE_NUMBER.sub("", line.strip())))


def is_screenplay(text: str) -> bool:
    lines = text[:50_000].splitlines()
    cues = sum(bool(_cue(line, below)) and not label_of(below) for line, below in pairwise(lines))
    return cues > sum(bool((match := label_of(line)) and match[3]) for line in lines)


def parse_screenplay(text: str) -> Draft:
    draft, indent = Draft(), 0
    speech: Speech | None = None
    for number, (line, below) in enumerate(pairwise([*text.expandtabs().splitlines(), ""]), start=1):
        depth = len(line) - len(line.lstrip())
        if not line.strip():
            speech = None
        elif _heading(line):
            draft.begin_scene(line.strip())
            speech = None
        elif (speech is None or 0 < indent < depth) and (name := _cue(line, below)):
            speech, indent = draft.say(number, name, ""), 0
        elif speech and depth >= indent:
            speech.parts.append(line)
            indent = indent if line.lstrip().startswith("(") else depth
        else:
            draft.skip(number, line, "action")
            speech = None
    return draft
