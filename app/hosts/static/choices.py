"""Drawing a page for every combination of the choices that it reads, into a tree that an address leads through."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from entityscope.app.pages.visit import INSTEAD, Publication, Visit

Node = dict[str, Any]


@dataclass(frozen=True)
class _Fork:
    about: Node
    """What `tree.js` needs to choose a branch."""
    values: Sequence[str]


class _Explorer(Visit):
    """Takes the choices that it is given, and the usual one at each fork after them."""

    def __init__(self, publication: Publication, taken: Mapping[str, str]) -> None:
        super().__init__(publication=publication)
        self.taken = dict(taken)
        self.forks: list[_Fork] = []

    def get(self, name: str) -> str:
        return ""

    def pick(self, name: str, label: str, options: Mapping[str, str], default: str) -> str:
        if name not in self.taken:
            self.taken[name] = default
            instead = INSTEAD.format(label=label, asked="{asked}", shown=options[default][:60])
            self.forks.append(_Fork({"part": name, "usual": default, "instead": instead}, list(options)))
        return self.taken[name] if self.taken[name] in options else default

    def pick_several(
        self, name: str, label: str, options: Mapping[str, str], default: Sequence[str], most: int | None
    ) -> list[str]:
        """They come in the order of the options."""
        if name not in self.taken:
            self.taken[name] = usual = "|".join([value for value in options if value in default][:most])
            sizes = range((most or len(options)) + 1)
            values = ["|".join(chosen) for size in sizes for chosen in combinations(options, size)]
            self.forks.append(_Fork({"part": name, "usual": usual, "among": list(options), "most": most}, values))
        return list(filter(None, self.taken[name].split("|")))


def explore(publication: Publication, draw: Callable[[Visit], object], taken: Mapping[str, str] | None = None) -> Node:
    """`draw` gives what stands at a leaf."""
    taken = taken or {}
    visit = _Explorer(publication, taken)
    node: Node = {"blocks": draw(visit), "records": visit.parts}
    for depth, fork in reversed(list(enumerate(visit.forks))):
        before = {**taken, **{earlier.about["part"]: earlier.about["usual"] for earlier in visit.forks[:depth]}}
        branches = {
            value: node
            if value == fork.about["usual"]
            else explore(publication, draw, before | {fork.about["part"]: value})
            for value in fork.values
        }
        node = fork.about | {"branches": branches}
    return node
