"""A user's corrections of who is who. They go by name, so they hold for any part of a text, and for a new reading."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce

import msgspec
import pandas as pd

from entityscope.engine.analysis.people.ledger import Ledger
from entityscope.engine.dialogue.corpora.splits import UNLABELLED
from entityscope.engine.dialogue.formats.annotated.work import KIND, stored_work
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError


class Merge(msgspec.Struct, frozen=True, tag="merge"):
    person: str
    into: str

    def __str__(self) -> str:
        return f"{self.person} is {self.into}"


class Split(msgspec.Struct, frozen=True, tag="split"):
    """The name becomes a person of its own, or goes to whoever is called so already."""

    person: str
    name: str

    def __str__(self) -> str:
        return f"{self.name} is not {self.person}"


class Rename(msgspec.Struct, frozen=True, tag="rename"):
    person: str
    to: str

    def __str__(self) -> str:
        return f"{self.person} is called {self.to}"


Correction = Merge | Split | Rename


def in_brief(corrections: Sequence[Correction], most: int = 3) -> str:
    earlier = f"{len(corrections) - most} earlier; " * (len(corrections) > most)
    return earlier + "; ".join(map(str, corrections[-most:]))


class SavedCorrections(msgspec.Struct, frozen=True):
    """The part of saved work that is called `whole`."""

    text: str
    """The name of the file that the scenes came from, or else `show` or `book`."""
    corrections: tuple[Correction, ...] = ()
    is_shipped: bool = False
    """If so, no scenes are saved."""

    def __post_init__(self) -> None:
        if self.is_shipped and self.text not in UNLABELLED:
            raise ValueError(f"no text called {self.text[:20]!r} is shipped")


class _Work(msgspec.Struct):
    whole: SavedCorrections | None = None


def to_saved_work(scenes: Sequence[Scene], saved: SavedCorrections) -> str:
    return msgspec.json.encode(stored_work(scenes) | {"whole": saved}).decode()


def saved_in(text: str) -> SavedCorrections | None:
    """None for any file but saved work that has them."""
    try:
        stored = msgspec.json.decode(text.removeprefix("\ufeff"))
    except (msgspec.DecodeError, RecursionError):
        return None
    try:
        return msgspec.convert(stored, _Work).whole if isinstance(stored, dict) and stored.get("kind") == KIND else None
    except msgspec.ValidationError as error:
        raise InputError(f"the saved corrections are damaged: {error}") from error


def corrected(ledger: Ledger, corrections: Iterable[Correction]) -> Ledger:
    return reduce(_apply, corrections, ledger)


def _apply(ledger: Ledger, correction: Correction) -> Ledger:
    if isinstance(correction, Split):
        return _split(ledger, correction.person, correction.name)
    old, new = correction.person, correction.into if isinstance(correction, Merge) else correction.to

    def moved(table: pd.DataFrame, *columns: str) -> pd.DataFrame:
        return table.assign(**{column: table[column].mask(table[column] == old, new) for column in columns})

    memory = ledger.memory
    has_own_slot = memory["scene"].isin(memory.loc[memory["person"] == new, "scene"])
    return replace(
        ledger,
        lines=moved(ledger.lines, "speaker", "addressee").drop_duplicates(["start", "speaker"]),
        mentions=moved(ledger.mentions, "person"),
        memory=moved(memory[(memory["person"] != old) | ~has_own_slot], "person"),
        named=ledger.named | {new},
    )


def _split(ledger: Ledger, person: str, name: str) -> Ledger:
    """A pronoun or a quotation goes with the person's last name before it in its scene, or else their first after it.

    A script's labels say who speaks, so its lines and their "I" stay.
    """
    mentions, lines, spoken = ledger.mentions, ledger.lines, ledger.spoken
    names = mentions.loc[(mentions["person"] == person) & (mentions["form"] == "name"), ["scene", "start", "name"]]

    def follow(table: pd.DataFrame) -> "pd.Series[bool]":
        places = table[["scene", "start"]].sort_values("start", kind="stable")
        before = pd.merge_asof(places, names, on="start", by="scene")["name"]
        after = pd.merge_asof(places, names, on="start", by="scene", direction="forward")["name"]
        return (before.fillna(after) == name).set_axis(places.index).reindex(table.index)

    line_goes = follow(lines)
    speaker_goes = line_goes & lines["is_quoted"] & (lines["speaker"] == person)
    is_their_own_i = (spoken["form"] == "i") & (spoken["speaker"] == person)
    goes = follow(mentions).mask(is_their_own_i, spoken["line"].isin(lines.loc[speaker_goes, "start"]))
    return replace(
        ledger,
        lines=lines.assign(
            speaker=lines["speaker"].mask(speaker_goes, name),
            addressee=lines["addressee"].mask(line_goes & (lines["addressee"] == person), name),
        ),
        mentions=mentions.assign(person=mentions["person"].mask(goes & (mentions["person"] == person), name)),
        named=ledger.named | {name},
    )
