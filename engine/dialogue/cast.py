"""Who can be referred to: the 401 characters of SemEval 2018 Task 4, or nobody known in advance."""

import json
import re
from dataclasses import dataclass
from functools import cache, cached_property

from entityscope.engine.files import ASSETS

LEADS = ("Ross Geller", "Rachel Green", "Monica Geller", "Chandler Bing", "Joey Tribbiani", "Phoebe Buffay")
UNKNOWN = "Unknown"
SOMEONE_ELSE = "Someone else"
"""The answer for a person who neither speaks nor is named, and is not in the cast."""

TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr", "aunt", "uncle", "the", "sr", "jr"})
_RESPELLED = {"mr. green": "Mr. Greene"}
_JOINER = re.compile(r" ?(?:, ?and\b|,|&|\band\b) ?", re.IGNORECASE)


@dataclass(frozen=True)
class Cast:
    """The characters known before a dialogue starts. Newcomers are always welcome beside them."""

    names: tuple[str, ...] = ()
    """In the order of their SemEval ids."""
    counts: tuple[int, ...] = ()
    """Training mentions of each, which settle a shared first name."""
    scored: frozenset[str] = frozenset()
    """Those that the official scorer tells apart."""

    @cached_property
    def ids(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.names)}

    @cached_property
    def _spellings(self) -> dict[str, str]:
        rarest_first = [name for _, name in sorted(zip(self.counts, self.names, strict=True))]
        first_names = {
            words[0].casefold(): name
            for name in rarest_first
            if len(words := name.split()) > 1 and words[0].rstrip(".").casefold() not in TITLES
        }
        respelled = {spelling: name for spelling, name in _RESPELLED.items() if name in self.ids}
        return first_names | respelled | {name.casefold(): name for name in self.names}

    def split(self, label: str) -> list[str]:
        """Joint speakers, one by one. Some of the cast's own names hold a comma."""
        if label.casefold() in self._spellings:
            return [label]
        return [part for part in _JOINER.split(label) if part]

    def match(self, written: str) -> str:
        """Whoever is not in the cast keeps the spelling."""
        return self._spellings.get(written.casefold(), written)

    def identify(self, label: str) -> tuple[str, ...]:
        """The people behind a speaker label."""
        return tuple(dict.fromkeys(map(self.match, self.split(label))))


OWN_CAST = Cast()
"""For a dialogue that has nothing to do with the show."""


@cache
def friends() -> Cast:
    rows = json.loads((ASSETS / "friends_cast.json").read_bytes())["characters"]
    return Cast(
        names=tuple(row["name"] for row in rows),
        counts=tuple(row["mentions"] for row in rows),
        scored=frozenset(row["name"] for row in rows if row["scored"]),
    )
