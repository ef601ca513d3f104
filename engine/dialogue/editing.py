"""Changing a scene: its text, its mentions and its answers."""

from dataclasses import replace
from difflib import SequenceMatcher

from entityscope.engine.dialogue.scene import Mention, Scene, Turn


def as_transcript(scene: Scene) -> str:
    return "\n".join(f"{turn.shown_label or 'Unknown'}: {''.join(turn.shown).strip()}" for turn in scene.turns)


def align(before: Scene, after: Scene) -> dict[int, int]:
    """Where each unchanged token went. Turns are compared first, which keeps a long scene quick."""

    def words(turn: Turn) -> str:
        return "".join(turn.tokens)

    moved: dict[int, int] = {}
    turns = SequenceMatcher(None, list(map(words, before.turns)), list(map(words, after.turns)), autojunk=False)
    for kind, i, i_end, j, j_end in turns.get_opcodes():
        blocks = (
            [(i, i_end, j, j_end)]
            if kind != "equal"
            else [(i + n, i + n + 1, j + n, j + n + 1) for n in range(i_end - i)]
        )
        for first, last, new_first, new_last in blocks:
            old, new = before.turn_starts[first], after.turn_starts[new_first]
            was, now = (
                before.tokens[old : before.turn_starts[last]],
                after.tokens[new : after.turn_starts[new_last]],
            )
            for step, a, a_end, b, b_end in SequenceMatcher(None, was, now, autojunk=len(now) > 2000).get_opcodes():
                if step == "equal" or a_end - a == b_end - b == 1:
                    moved |= {old + a + n: new + b + n for n in range(a_end - a)}
    return moved


def carry_over(before: Scene, after: Scene) -> Scene:
    """`after`, with the user's mentions and answers wherever the words are as they were.

    An answer that was the turn's speaker is dropped when someone else now says it.
    """
    moved = {old: new for old, new in align(before, after).items() if before.tokens[old] == after.tokens[new]}
    kept = []
    for mention in before.mentions:
        if mention.start in moved and moved.get(mention.head) == moved[mention.start] + mention.head - mention.start:
            was, now = before.speakers_at(mention.head), after.speakers_at(moved[mention.head])
            gold = None if was != now and mention.answer in was else mention.gold
            kept.append(Mention(moved[mention.start], moved[mention.head] + 1, gold))
    settled = {new for old, new in moved.items()} - {
        moved[token]
        for mention in before.mentions
        for token in range(mention.start, mention.end)
        if token in moved and not all(part in moved for part in range(mention.start, mention.end))
    }
    taken = {token for mention in kept for token in range(mention.start, mention.end)}
    found = [m for m in after.mentions if m.head not in settled and taken.isdisjoint(range(m.start, m.end))]
    return replace(after, mentions=tuple(sorted([*kept, *found], key=lambda mention: (mention.end, mention.start))))


def toggle_mention(scene: Scene, token: int) -> Scene:
    """Removes the mentions that hold this token or, if none does, makes it one."""
    others = [mention for mention in scene.mentions if not mention.start <= token < mention.end]
    if len(others) == len(scene.mentions):
        others.append(Mention(token, token + 1))
    return replace(scene, mentions=tuple(sorted(others, key=lambda mention: (mention.end, mention.start))))


def set_answer(scene: Scene, index: int, name: str | None) -> Scene:
    mentions = list(scene.mentions)
    mentions[index] = replace(mentions[index], gold=(name,) if name else None)
    return replace(scene, mentions=tuple(mentions))
