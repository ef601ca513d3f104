"""Things loaded by name, where one that fails does not stop the rest."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from entityscope.engine.errors import InputError

T = TypeVar("T")


@dataclass(frozen=True)
class Loaded(Generic[T]):
    """What loaded, and a line for each thing that did not. One damaged file never stops the app."""

    items: dict[str, T]
    problems: list[str]


def load_each(names: Iterable[str], load: Callable[[str], T]) -> tuple[dict[str, T], list[str]]:
    items, problems = {}, []
    for name in names:
        try:
            items[name] = load(name)
        except InputError as error:
            problems.append(str(error))
    return items, problems
