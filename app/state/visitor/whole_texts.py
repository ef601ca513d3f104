"""A visitor's own whole texts, Reader's answers for them, and their corrections of any text. Their browser keeps all.

The names and formats of what is kept are stored formats: see `kept.py`.
"""

import base64
import gzip
import hashlib
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

import msgspec

from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.shared.texts import OWN
from entityscope.app.state.visitor import kept
from entityscope.engine.analysis.people.answers import SceneAnswers, pack, unpack
from entityscope.engine.analysis.people.corrections import Correction
from entityscope.engine.analysis.people.progress import reading_key
from entityscope.engine.dialogue.formats.reading import Reading, read_dialogue
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS, read_json

MOST_CHARACTERS = 3_000_000
"""Of a text, which is about 500,000 words. Saved work spells each word twice, and may have five times as many."""
READ_A_SECOND = 300_000
TITLE, FILE, ANSWERS, CORRECTIONS = "whole title ", "whole file ", "whole answers ", "whole corrections "
"""Each is followed by the text's key."""


def titles() -> dict[str, str]:
    """The files' names, by key."""
    return {name.removeprefix(TITLE): kept.get(name) or "" for name in kept.names(TITLE)}


def add(name: str, text: str, on_cancel: Callable[[], None] | None = None, is_work: bool = False) -> str:
    """Returns its key. A file that cannot be read is not kept."""
    if len(text) > MOST_CHARACTERS * (5 if is_work else 1):
        limit = f"the app's limit is {MOST_CHARACTERS:,} characters"
        raise InputError(f"{name}: {limit}; `entityscope people` and `entityscope network` take a longer text")
    key = _key_of(name, text)
    _read(key, name, lambda: text, len(text), on_cancel)
    kept.put(FILE + key, base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode())
    kept.put(TITLE + key, name)
    return key


def remove(key: str) -> None:
    for prefix in (TITLE, FILE, ANSWERS, CORRECTIONS):
        kept.put(prefix + key, None)


def reading_of(key: str) -> Reading:
    name, packed = titles()[key], kept.get(FILE + key) or ""

    def unpacked() -> str:
        """What a browser sends is checked against its key, since the reading is shared by that."""
        try:
            text = zlib.decompressobj(wbits=31).decompress(base64.b64decode(packed), 20 * MOST_CHARACTERS).decode()
        except (ValueError, zlib.error):
            text = ""
        if _key_of(name, text) != key:
            raise InputError(f"{name}: this browser's copy is damaged; open the file again")
        return text

    return _read(key, name, unpacked, 2 * len(packed))


def _key_of(name: str, text: str) -> str:
    return hashlib.sha256(f"{name}\0{text}".encode()).hexdigest()[:20]


def _read(
    key: str, name: str, text: Callable[[], str], length: int, on_cancel: Callable[[], None] | None = None
) -> Reading:
    def read() -> Reading:
        reading = read_dialogue(text(), name, progress=waiting.report, one_text=True, spot=False)
        spoken = (scene for scene in reading.scenes if scene.tokens)
        scenes = [replace(scene, split=OWN, episode=key, number=place) for place, scene in enumerate(spoken, start=1)]
        if not scenes:
            raise InputError(f"{name}: there are no words in it")
        return replace(reading, scenes=[replace(scenes[0], continues=False), *scenes[1:]])

    title, seconds = f"Opening {name}", length / READ_A_SECOND
    return waiting.wait_for(("whole text", key), title, read, seconds=seconds, size=50 * length, on_cancel=on_cancel)


@cache
def _readers_key() -> str:
    return reading_key(read_json(CHECKPOINTS / library.FINDER / "card.json"))


def stored_answers(key: str) -> str | None:
    """None unless they are this Reader's. They are the visitor's word, so a cache's key must hold them."""
    reader, _, packed = (kept.get(ANSWERS + key) or "").partition(" ")
    return packed if reader == _readers_key() else None


def answers_in(packed: str, scenes: Sequence[Scene]) -> list[SceneAnswers] | None:
    """None if they do not fit the scenes, which a later release may read otherwise."""
    try:
        answers = unpack(base64.b64decode(packed))
    except (ValueError, InputError):
        return None
    return answers if [each.length for each in answers] == [len(scene.tokens) for scene in scenes] else None


def keep_answers(key: str, answers: Sequence[SceneAnswers]) -> None:
    kept.put(ANSWERS + key, f"{_readers_key()} {base64.b64encode(pack(answers)).decode()}")


def corrections_of(key: str) -> tuple[Correction, ...]:
    try:
        return msgspec.json.decode(kept.get(CORRECTIONS + key) or "[]", type=tuple[Correction, ...])
    except msgspec.DecodeError as error:
        raise InputError("this browser's copy of your corrections is damaged") from error


def keep_corrections(key: str, corrections: Sequence[Correction]) -> None:
    kept.put(CORRECTIONS + key, msgspec.json.encode(corrections).decode() if corrections else None)
