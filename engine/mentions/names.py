"""The words of a name, and the people whom a scene names but its cast lacks."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache

from entityscope.engine.dialogue.cast import TITLES
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.dialogue.spacing import as_text
from entityscope.engine.mentions.words import PROPER, mention_type

_WORD = re.compile(r"[^\W\d_]+")
_POSSESSOR = re.compile(r"^.*'s? ")


@lru_cache(maxsize=8192)
def name_words(name: str) -> tuple[str, ...]:
    """Lower-cased, without titles. "Joey's tailor" is a tailor, and not Joey."""
    words = _WORD.findall(_POSSESSOR.sub("", name).casefold())
    return tuple(word for word in words if word not in TITLES and len(word) > 1)


def first_word(name: str) -> str:
    """The one that tells most of gender: a first name, a title, or what a possessor has."""
    return next(iter(_WORD.findall(_POSSESSOR.sub("", name).casefold())), "")


def spoken_name(words: Sequence[str]) -> str | None:
    """A mention's words as a name, if they are one."""
    if mention_type(words) != PROPER:
        return None
    name = as_text([word for word in words if word[:1].isupper()])
    return name if name_words(name) else None


def is_called_out(scene: Scene, mention: Mention, greetings: Collection[str]) -> bool:
    """Set off as in "Wait, Ana." or "Hi Ana!". Each model keeps the greetings that it was trained with."""
    run = scene.runs[scene.run_of[mention.head]]
    before = scene.tokens[mention.start - 1] if mention.start > run.start else ","
    after = scene.tokens[mention.end] if mention.end < run.end else "."
    return (not before[0].isalpha() or before.lower() in greetings) and after[0] in ",.!?-"


def newcomers(scene: Scene, is_known: Callable[[str], bool]) -> list[str]:
    """One name for each person who is named, does not speak, and is not known by that name."""
    names = (name for mention in scene.mentions if (name := spoken_name(scene.words(mention))))
    found: list[str] = []
    taken = index_by_word(scene.speakers)
    for name in sorted(dict.fromkeys(names), key=lambda name: -len(name_words(name))):
        if not bearers(name, taken) and not is_known(name):
            found.append(name)
            for word in name_words(name):
                taken.setdefault(word, []).append(name)
    return found


def index_by_word(names: Iterable[str]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for name in names:
        for word in dict.fromkeys(name_words(name)):
            index.setdefault(word, []).append(name)
    return index


def bearers(spoken: str, index: dict[str, list[str]]) -> list[str]:
    """Those in the index whose name holds the spoken one, or is held in it: Ross, and Ross Geller."""
    words = set(name_words(spoken))
    sharing = dict.fromkeys(name for word in name_words(spoken) for name in index.get(word, ()))
    return [name for name in sharing if words <= set(name_words(name)) or words >= set(name_words(name))]
