"""Who can be referred to: characters who are known in advance, or nobody."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_json

UNKNOWN = "Unknown"
SOMEONE_ELSE = "Someone else"
"""The answer for a person who neither speaks nor is named, and is not in the cast."""

LEADS = 6
"""How many a counted cast has, as the show does."""
TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr", "aunt", "uncle", "the", "sr", "jr"})
_JOINER = re.compile(r" ?(?:, ?and\b|,|&|\band\b) ?", re.IGNORECASE)


@dataclass(frozen=True)
class Cast:
    """The characters known before a dialogue starts. Newcomers are always welcome beside them."""

    names: tuple[str, ...] = ()
    """In the order of their ids."""
    counts: tuple[int, ...] = ()
    """Training mentions of each, which settle a shared first name."""
    scored: frozenset[str] = frozenset()
    """Those that the corpus's own scorer tells apart. It counts everyone else as one."""
    leads: tuple[str, ...] = ()
    """The main characters, who get a score of their own."""
    colours: tuple[tuple[str, str], ...] = ()
    """Those who have the same colour in every scene, each with it."""
    respellings: tuple[tuple[str, str], ...] = ()
    """A lower-cased spelling that the corpus also uses, and the name."""
    name: str = "own"

    @cached_property
    def key(self) -> str:
        """The same for two casts only if everything in them is."""
        content = (self.names, self.counts, sorted(self.scored), self.leads, self.colours, self.respellings, self.name)
        return hashlib.sha256(repr(content).encode()).hexdigest()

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
        return first_names | dict(self.respellings) | {name.casefold(): name for name in self.names}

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
"""For a dialogue in which nobody is known in advance."""


def counted_cast(mentions: Mapping[str, int]) -> Cast:
    """The fixed cast of a user's corpus, from how often each is mentioned. The most mentioned lead."""
    counts = Counter(dict(sorted(mentions.items())))
    leads = tuple(name for name, _ in counts.most_common() if name != UNKNOWN)[:LEADS]
    return Cast(tuple(counts), tuple(counts.values()), leads=leads)


def _cast_files() -> dict[str, Path]:
    return {path.name.removesuffix("_cast.json"): path for path in sorted(ASSETS.glob("*_cast.json"))}


@cache
def shipped_cast() -> Cast:
    """The one whose leads a text may turn out to be about. In a browser none ships."""
    return named_cast(next(iter(_cast_files()), OWN_CAST.name))


@cache
def named_cast(name: str) -> Cast:
    """The cast that a file, a flag or a control names: `own`, or one that ships as `assets/NAME_cast.json`."""
    if name == OWN_CAST.name:
        return OWN_CAST
    files = _cast_files()
    if name not in files:
        raise InputError(f"there is no cast {name!r}; choose from {', '.join([*files, OWN_CAST.name])}")
    stored = read_json(files[name])
    characters = stored["characters"]
    return Cast(
        names=tuple(row["name"] for row in characters),
        counts=tuple(row["mentions"] for row in characters),
        scored=frozenset(row["name"] for row in characters if row["scored"]),
        leads=tuple(row["name"] for row in stored["leads"]),
        colours=tuple((row["name"], row["colour"]) for row in stored["leads"]),
        respellings=tuple(stored["respellings"].items()),
        name=name,
    )
