"""Reader's memory as a scene goes by: which mentions each slot holds, and the value that they have made."""

from collections.abc import Mapping
from dataclasses import dataclass

import torch
from torch import Tensor

from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.reader.clues import TALLIES

NOWHERE = -1
MAX_SCORES = 12_000_000
"""Mentions times slots. A trace has a score for each pair."""


@dataclass(frozen=True)
class Edits:
    """An intervention, by each slot's origin, since a slot's label is known only once the scene is over.

    The origin of a known slot is its index. That of any other is the number of known slots plus its first mention's.
    """

    freeze_memory: bool = False
    freeze_slot: int = NOWHERE
    wipe: tuple[int, int] | None = None
    swap: tuple[int, int, int] | None = None

    @classmethod
    def of(cls, intervention: Intervention, origins: Mapping[str, int]) -> "Edits":
        """A name that is not among the `origins` is no slot's."""

        def origin(name: str | None) -> int:
            return origins.get(name or "", NOWHERE)

        wipe, swap = intervention.wipe, intervention.swap
        return cls(
            intervention.freeze_memory,
            origin(intervention.freeze_slot),
            None if wipe is None else (origin(wipe[0]), wipe[1]),
            None if swap is None else (origin(swap[0]), origin(swap[1]), swap[2]),
        )

    @property
    def tokens(self) -> list[int]:
        return sorted({edit[-1] for edit in (self.wipe, self.swap) if edit})

    def allows(self, origin: int) -> bool:
        return not self.freeze_memory and origin != self.freeze_slot


class OpenSlots:
    def __init__(self, known: int, vectors: Tensor) -> None:
        """`vectors` are the scene's mentions, (mention, dim)."""
        self.origins = list(range(known))
        self.values = vectors.new_zeros(known, vectors.shape[1])
        self.tallies = vectors.new_zeros(known, len(TALLIES))
        """(slot, tally): how many of its mentions have each form, and how many are names"""
        self.latest = vectors.new_zeros(known)
        """(slot,): the last mention that was written"""
        self.holders = torch.full([len(vectors)], NOWHERE, device=vectors.device)
        """(mention,): the slot that holds it"""
        self.before_edits: list[tuple[int, Tensor]] = []
        """The token of each wipe or swap, and the holders until then."""

    def __len__(self) -> int:
        return len(self.origins)

    @property
    def filled(self) -> Tensor:
        """(slot, 1)"""
        return self.tallies.any(dim=1, keepdim=True)

    def open(self, origin: int) -> None:
        if len(self) * len(self.holders) > MAX_SCORES:
            raise InputError(
                f"a scene has {len(self.holders):,} mentions and over {len(self):,} people; "
                f"the limit for mentions times people is {MAX_SCORES:,}, so split it"
            )
        self.origins.append(origin)
        self.values, self.tallies, self.latest = (
            torch.cat([rows, rows.new_zeros(1, *rows.shape[1:])]) for rows in (self.values, self.tallies, self.latest)
        )

    def hold(self, slot: int, mention: int, tallied: Tensor, value: Tensor) -> None:
        self.values = self.values.select_scatter(value, 0, slot)
        self.tallies[slot] += tallied
        self.latest[slot] = mention
        self.holders[mention] = slot

    def edit(self, edits: Edits, token: int) -> None:
        """A slot's mentions go with its value. An edit that names a slot before it opens does nothing."""
        self.before_edits.append((token, self.holders.clone()))
        if edits.swap and edits.swap[2] == token and set(edits.swap[:2]) <= set(self.origins):
            self._swap(*map(self.origins.index, edits.swap[:2]))
        if edits.wipe and edits.wipe[1] == token and edits.wipe[0] in self.origins:
            self._wipe(self.origins.index(edits.wipe[0]))

    def _swap(self, first: int, second: int) -> None:
        order = torch.arange(len(self), device=self.holders.device)
        order[first], order[second] = second, first
        self.values, self.tallies, self.latest = self.values[order], self.tallies[order], self.latest[order]
        self.holders = order[self.holders].masked_fill(self.holders == NOWHERE, NOWHERE)

    def _wipe(self, slot: int) -> None:
        self.values = self.values.select_scatter(torch.zeros_like(self.values[slot]), 0, slot)
        self.tallies[slot] = 0
        self.holders[self.holders == slot] = NOWHERE
