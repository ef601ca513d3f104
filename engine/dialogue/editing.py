"""Changing a scene: its text, its mentions and its answers."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import accumulate

from entityscope.engine.dialogue.cast import UNKNOWN
from entityscope.engine.dialogue.scene import Mention, Scene, Turn, in_reading_order
from entityscope.engine.mentions.names import spoken_name

_LONG_PASSAGE = 2_000
"""In tokens. Beyond it the commonest words are no anchors, which keeps the comparison quick."""


def as_transcript(scene: Scene) -> str:
    return "\n".join(f"{turn.shown_label or UNKNOWN}: {turn.text}" for turn in scene.turns)


def align(before: Scene, *after: Scene) -> dict[int, int]:
    """Where each token went that is unchanged, or changed for one other. Several scenes are counted as one text."""
    turns = [turn for scene in after for turn in scene.turns]
    tokens = [token for scene in after for token in scene.tokens]
    starts = [0, *accumulate(len(turn.tokens) for turn in turns)]
    moved: dict[int, int] = {}
    for old_turns, new_turns in _passages(before.turns, turns):
        old = range(before.turn_starts[old_turns.start], before.turn_starts[old_turns.stop])
        new = range(starts[new_turns.start], starts[new_turns.stop])
        was, now = before.tokens[old.start : old.stop], tokens[new.start : new.stop]
        for kind, i, i_end, j, j_end in SequenceMatcher(None, was, now, len(now) > _LONG_PASSAGE).get_opcodes():
            if kind == "equal" or i_end - i == j_end - j == 1:
                moved.update(zip(old[i:i_end], new[j:j_end], strict=True))
    return moved


def _passages(before: Sequence[Turn], after: Sequence[Turn]) -> Iterator[tuple[range, range]]:
    """Turns that belong together: each unchanged one by itself, and the changed ones between them."""
    was, now = (["".join(turn.tokens) for turn in turns] for turns in (before, after))
    for kind, i, i_end, j, j_end in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        if kind == "equal":
            yield from ((range(i + n, i + n + 1), range(j + n, j + n + 1)) for n in range(i_end - i))
        else:
            yield range(i, i_end), range(j, j_end)


class Revision:
    """A scene, and what an edit of its text became: one scene or, where headings were added, several."""

    def __init__(self, before: Scene, after: Sequence[Scene]) -> None:
        self.before, self.after = before, after
        self.tokens = [token for scene in after for token in scene.tokens]
        self.speakers = [turn.speakers for scene in after for turn in scene.turns for _ in turn.tokens]
        self.aligned = align(before, *after)
        self.unchanged = {old: new for old, new in self.aligned.items() if before.tokens[old] == self.tokens[new]}

    @property
    def is_edit(self) -> bool:
        """Whether most of the shorter text is in the other. If not, this is another dialogue."""
        return 2 * len(self.unchanged) > min(len(self.before.tokens), len(self.tokens))

    def scenes(self, find_mentions: Callable[[Scene], Scene]) -> list[Scene]:
        """With the user's mentions and answers wherever the words are as they were. Only new words get new mentions."""
        if self.before.spotted:
            return list(self.after)
        kept, settled = self._carried()
        scenes, start = [], 0
        for scene in self.after:
            here = range(start, start + len(scene.tokens))
            mentions = [
                Mention(mention.start - start, mention.end - start, mention.gold)
                for mention in kept
                if mention.start in here and mention.head in here
            ]
            spans = {(mention.start, mention.end) for mention in mentions}
            if not settled.issuperset(here):
                found = find_mentions(scene).mentions
                mentions += [m for m in found if start + m.head not in settled and (m.start, m.end) not in spans]
            scenes.append(
                replace(scene, mentions=in_reading_order(mentions), spotted=False, chained=self.before.chained)
            )
            start = here.stop
        return scenes

    def _carried(self) -> tuple[list[Mention], set[int]]:
        """The mentions that live on, and the tokens on which the user has had the last word."""
        renamed = self._renamed_speakers() | self._renamed_others()
        kept, settled = [], set(self.unchanged.values())
        for mention in self.before.mentions:
            old = range(mention.start, mention.end)
            start, head = self.aligned.get(mention.start), self.aligned.get(mention.head)
            is_renamed = renamed.get(mention.answer or "") in {self._new_word(token) for token in old}
            if start is not None and head is not None and (mention.head in self.unchanged or is_renamed):
                kept.append(Mention(start, head + 1, self._answers(mention, head, renamed)))
            else:
                settled.difference_update(self.unchanged[token] for token in old if token in self.unchanged)
        return kept, settled | {mention.head for mention in kept}

    def _new_word(self, token: int) -> str:
        return self.tokens[self.aligned[token]] if token in self.aligned else ""

    def _answers(self, mention: Mention, head: int, renamed: dict[str, str]) -> tuple[str, ...] | None:
        """They follow a rename. An answer that was the turn's speaker is dropped when someone else now says it."""
        name = spoken_name(self.before.words(mention))
        cast = self.before.cast
        still_named = name and mention.head in self.unchanged and cast.match(name) == mention.answer
        if mention.gold is None or (still_named and mention.answer in cast.ids):
            return mention.gold
        gold = tuple(renamed.get(answer, answer) for answer in mention.gold)
        was_speaker = mention.answer in self.before.speakers_at(mention.head)
        return None if was_speaker and gold[0] not in self.speakers[head] else gold

    def _renamed_speakers(self) -> dict[str, str]:
        """Those who no longer speak, and whose words have all gone to one other."""
        successors: defaultdict[str, set[str]] = defaultdict(set)
        for old, new in self.unchanged.items():
            was, now = self.before.speakers_at(old), self.speakers[new]
            for name, successor in zip(was, now, strict=True) if len(was) == len(now) else ():
                successors[name].add(successor)
        speaking = {name for scene in self.after for name in scene.speakers}
        return {name: new.pop() for name, new in successors.items() if len(new) == 1 and name not in speaking}

    def _renamed_others(self) -> dict[str, str]:
        """Those who do not speak, and whose name has been changed for another wherever it stood."""
        others = self.before.people.difference(self.before.speakers, self.tokens)
        changed = {self.before.tokens[old]: self.tokens[new] for old, new in self.aligned.items()}
        return {old: new for old, new in changed.items() if old in others and spoken_name([new])}


def toggle_mention(scene: Scene, token: int, removed: Sequence[Mention] = ()) -> Scene:
    """Removes the shortest mention that holds this token. If none does, adds one: as it was, if it is in `removed`."""
    holding = [mention for mention in scene.mentions if mention.start <= token < mention.end]
    if holding:
        shortest = min(holding, key=lambda mention: mention.end - mention.start)
        return _marked(scene, [mention for mention in scene.mentions if mention is not shortest])
    earlier = (mention for mention in removed if mention.start <= token < mention.end)
    return add_mention(scene, next(earlier, Mention(token, token + 1)))


def add_mention(scene: Scene, new: Mention) -> Scene:
    """It may hold other mentions, or lie inside one. It replaces those that it only partly covers."""

    def crosses(old: Mention) -> bool:
        return old.start < new.start < old.end < new.end or new.start < old.start < new.end < old.end

    if any((old.start, old.end) == (new.start, new.end) for old in scene.mentions):
        return scene
    return _marked(scene, [*(old for old in scene.mentions if not crosses(old)), new])


def set_answer(scene: Scene, index: int, name: str | None) -> Scene:
    mentions = list(scene.mentions)
    mentions[index] = replace(mentions[index], gold=(name,) if name else None)
    return _marked(scene, mentions)


def with_labels(scene: Scene, mentions: Sequence[Mention]) -> Scene:
    """Where no cast says what people are called, no model can know the labeller's names, so they only label chains."""
    return replace(_marked(scene, mentions), chained=scene.chained or not scene.cast.names)


def _marked(scene: Scene, mentions: Sequence[Mention]) -> Scene:
    """Once a user has touched a scene's mentions, they are given, and no model replaces them."""
    return replace(scene, mentions=in_reading_order(mentions), spotted=False)
