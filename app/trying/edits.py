"""Two readings of nearly the same text: which mentions answer to one another, and whose answer flipped."""

import re
from difflib import SequenceMatcher

from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.mentions.words import PROPER, mention_type
from entityscope.engine.models.trace import Trace

LEAST_KEPT = 0.5
"""The share of the words that an edit leaves as they were. Below it, the text is a new one."""


def is_an_edit(before: str, after: str) -> bool:
    """Writing on at the end is none, and nor is deleting from there."""
    old, new = (re.findall(r"\w+|\S", text) for text in (before, after))
    shorter, longer = sorted(("".join(old), "".join(new)), key=len)
    if longer.startswith(shorter) or (old[-1] != new[-1] and len(old) != len(new)):
        return False
    return SequenceMatcher(None, old, new, autojunk=False).ratio() >= LEAST_KEPT


class TextEdit:
    def __init__(self, before: Trace, after: Trace) -> None:
        self.traces = before, after
        self.changed: tuple[list[int], list[int]] = [], []
        """The tokens of each text that the other lacks."""
        self.counterparts: dict[int, int] = {}
        """From a token of the old text to the one that stands in its place."""
        matcher = SequenceMatcher(None, before.scene.tokens, after.scene.tokens, autojunk=False)
        for how, old_start, old_end, new_start, new_end in matcher.get_opcodes():
            old, new = range(old_start, old_end), range(new_start, new_end)
            self.counterparts |= zip(reversed(old), reversed(new), strict=False)  # A mention's head is its last word.
            if how != "equal":
                self.changed[0].extend(old)
                self.changed[1].extend(new)

    def matched(self) -> list[tuple[int, int]]:
        """The mentions that both texts have, by their rows."""
        before, after = self.traces
        new_rows = {head: row for row, head in enumerate(after.scene.heads)}
        heads = (self.counterparts.get(head) for head in before.scene.heads)
        return [(row, new_rows[head]) for row, head in enumerate(heads) if head in new_rows]

    def flips(self) -> list[tuple[int, int]]:
        """Somebody who has only been given another name is the same answer, and a new name is the edit itself."""
        (before, after), new_name = self.traces, self._renamed()
        return [
            (old, new)
            for old, new in self.matched()
            if {new_name.get(name, name) for name in before.referents[old]} != set(after.referents[new])
            and not self._is_a_new_name(after.scene.mentions[new])
        ]

    def _is_a_new_name(self, mention: Mention) -> bool:
        return mention.head in self.changed[1] and mention_type(self.traces[1].scene.words(mention)) == PROPER

    def _renamed(self) -> dict[str, str]:
        """A name that is gone, and the new one that first speaks or is meant in its place."""
        before, after = self.traces
        pairs = [
            pair
            for old, new in self.counterparts.items()
            for pair in zip(before.said_by(old), after.said_by(new), strict=False)
        ]
        pairs += [(before.predictions[old], after.predictions[new]) for old, new in self.matched()]
        renamed: dict[str, str] = {}
        for old_name, new_name in pairs:
            if old_name not in after.entities and new_name not in (*before.entities, *renamed.values()):
                renamed.setdefault(old_name, new_name)
        return renamed
