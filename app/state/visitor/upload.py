"""Reading the files that a visitor uploads as their own corpus."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from entityscope.app.payloads.look import with_colours
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared.corpus import UPLOADED
from entityscope.engine.dialogue.corpora.own import OwnCorpus, gather
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import MAX_FILE_BYTES

Files = Sequence[tuple[str, bytes]]
MOST_SCENES, MOST_TOKENS, MOST_NAMES = 1_000, 200_000, 2_000
"""An upload shares the server with every visitor. A corpus on the command line has no such limits."""
BYTES_A_SECOND = 1_000_000
_ADVICE = "start the app with `--corpus PATH` for a larger one"


def read_upload(files: Files, on_cancel: Callable[[], None]) -> OwnCorpus:
    name = files[0][0] if len(files) == 1 else f"{len(files):,} files"
    length = sum(len(content) for _, content in files)
    if length > MAX_FILE_BYTES:
        raise InputError(f"{name}: an upload's limit is {MAX_FILE_BYTES / 1e6:g} MB in all; {_ADVICE}")
    in_order = sorted(files)
    key = ("upload", *((file, hashlib.sha256(content).hexdigest()) for file, content in in_order))
    work = partial(_read, name, in_order)
    seconds = length / BYTES_A_SECOND
    return waiting.wait_for(key, "Reading your corpus", work, seconds=seconds, size=5 * length, on_cancel=on_cancel)


def _read(name: str, files: Files) -> OwnCorpus:
    own = gather(name, waiting.with_progress(files, len(files)), split=UPLOADED)
    _check_size(name, own.scenes)
    return replace(own, scenes=with_colours(own.scenes))


def _check_size(name: str, scenes: Sequence[Scene]) -> None:
    tokens = sum(len(scene.tokens) for scene in scenes)
    names = {person for scene in scenes if not scene.chained for person in scene.people}
    sizes = {"scenes": (len(scenes), MOST_SCENES), "tokens": (tokens, MOST_TOKENS), "names": (len(names), MOST_NAMES)}
    for unit, (count, most) in sizes.items():
        if count > most:
            raise InputError(f"{name}: there are {count:,} {unit}, and an upload's limit is {most:,}; {_ADVICE}")
