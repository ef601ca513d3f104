"""Our own scenes for the show's cast, with model-labelled answers.

A file is a title line, then `Speaker: line` with each mention written `[words=Character]`,
or just `[words]` where it means the speaker.
"""

import re
from functools import cache
from pathlib import Path

from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.files import ASSETS

_MENTION = re.compile(r"\[([^=\]]+)(?:=([^\]]+))?\]")
_TOKEN = re.compile(r"(?:Mr|Mrs|Dr)\.|\w+(?=n't)|n't|'(?:s|m|d|re|ve|ll)\b|\w+(?:-\w+)*|\.\.\.|[?!]+|\S")


@cache
def sample_scenes() -> tuple[Scene, ...]:
    return tuple(_read(path) for path in sorted((ASSETS / "scenes").glob("*.txt")))


def _read(path: Path) -> Scene:
    title, *lines = filter(None, path.read_text(encoding="utf-8").splitlines())
    turns, mentions, position = [], [], 0
    for line in lines:
        label, text = line.split(": ", 1)
        plain, *marked = _MENTION.split(text)
        tokens = _TOKEN.findall(plain)
        for words, referent, after in zip(marked[::3], marked[1::3], marked[2::3], strict=True):
            start = position + len(tokens)
            tokens += _TOKEN.findall(words)
            mentions.append(Mention(start, position + len(tokens), friends().identify(referent or label)))
            tokens += _TOKEN.findall(after)
        turns.append(Turn(friends().identify(label), tuple(tokens)))
        position += len(tokens)
    number, episode = path.stem.split("-", 1)
    return Scene("ours", episode, int(number), tuple(turns), tuple(mentions), title=title)
