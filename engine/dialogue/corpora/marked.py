"""The notation of the scenes that we write ourselves, whose answers are model-labelled.

A scene is a title line, then `Speaker: line` with each mention written `[words=Person]`, or just `[words]` where it
means the speaker. A plural is `[we=Ana + Bo]`, and a star marks people who are not told apart: `[they=*neighbours]`.
"""

import re

from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.scene import Mention, Scene, Turn

CROWD = "*"
_MENTION = re.compile(r"\[([^=\]]+)(?:=([^\]]+))?\]")
_TOKEN = re.compile(r"(?:Mr|Mrs|Ms|Dr)\.|\w+(?=n't)|n't|'(?:s|m|d|re|ve|ll)\b|\w+(?:-\w+)*|\.\.\.|[?!]+|\S")


def parse_marked(text: str, split: str, episode: str, number: int, cast: Cast) -> Scene:
    title, *lines = filter(None, text.splitlines())
    turns, mentions, position = [], [], 0
    for line in lines:
        label, said = line.split(": ", 1)
        speakers = cast.identify(label)
        plain, *marked = _MENTION.split(said)
        tokens = _TOKEN.findall(plain)
        for words, people, after in zip(marked[::3], marked[1::3], marked[2::3], strict=True):
            start = position + len(tokens)
            tokens += _TOKEN.findall(words)
            gold = tuple(name for part in people.split(" + ") for name in cast.identify(part)) if people else speakers
            mentions.append(Mention(start, position + len(tokens), gold))
            tokens += _TOKEN.findall(after)
        turns.append(Turn(speakers, tuple(tokens)))
        position += len(tokens)
    return Scene(split, episode, number, tuple(turns), tuple(mentions), cast, title)
