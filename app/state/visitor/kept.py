"""Texts that a visitor's browser keeps for any page, such as their own lesson, so that a reload does not lose them.

The session holds a working copy. `keeper.py` sends the browser what is put here, and each new session gets it back.
What a release has kept must open in every later one, so a name's format is as fixed as a file's.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from entityscope.app.state.visitor.session import session
from entityscope.engine.errors import InputError

MOST_CHARACTERS = 30_000_000
"""Of one visitor's texts together."""


@dataclass
class KeptTexts:
    texts: dict[str, str] = field(default_factory=dict)
    changes: dict[str, tuple[int, str | None]] = field(default_factory=dict)
    """The number and text of the last change to each name in this session. None is a removal."""
    change_count: int = 0

    def put(self, name: str, text: str | None) -> None:
        if text == self.texts.get(name):
            return
        if text is None:
            del self.texts[name]
        elif self._has_room(name, text):
            self.texts[name] = text
        else:
            raise InputError(f"there is no room for it: a visitor's limit is {MOST_CHARACTERS / 1e6:g} MB in all")
        self.change_count += 1
        self.changes[name] = self.change_count, text

    def restore(self, texts: Mapping[str, str]) -> None:
        """Takes the browser's, but for those that this session has changed already."""
        for name, text in texts.items():
            if name not in self.changes and self._has_room(name, text):
                self.texts[name] = text

    def _has_room(self, name: str, text: str) -> bool:
        others = sum(len(other) for other_name, other in self.texts.items() if other_name != name)
        return others + len(text) <= MOST_CHARACTERS


def of_visitor() -> KeptTexts:
    found: KeptTexts = session().setdefault("kept texts", KeptTexts())
    return found


def get(name: str) -> str | None:
    """After a reload it is None until the browser has answered, which a page with `own=1` waits for."""
    return of_visitor().texts.get(name)


def put(name: str, text: str | None) -> None:
    """None removes it."""
    of_visitor().put(name, text)


def names(prefix: str = "") -> list[str]:
    return sorted(name for name in of_visitor().texts if name.startswith(prefix))
