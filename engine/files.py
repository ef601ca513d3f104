"""Where the shipped files are, and how any file is read and written."""

import os
import tempfile
from pathlib import Path

from charset_normalizer import from_bytes

from entityscope.engine.errors import InputError

ASSETS = Path(__file__).resolve().parents[1] / "assets"
CHECKPOINTS = ASSETS.with_name("checkpoints")
MAX_FILE_BYTES = 20_000_000
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read() if limit is None else file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if limit is not None and len(data) > limit:
        raise InputError(f"{path}: the file is over the limit of {limit / 1e6:g} MB")
    return data


def read_text(path: Path) -> str:
    decoded = from_bytes(read_bytes(path, MAX_FILE_BYTES), cp_isolation=ENCODINGS, threshold=1.0).best()
    if decoded is None or "\0" in str(decoded):
        raise InputError(f"{path}: this is not a text file")
    text = str(decoded).removeprefix("\ufeff")
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    return text


def write_atomically(path: Path, data: bytes) -> None:
    """A reader, or a kill at any moment, finds the old file or the new one and never a part of it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as folder:
            draft = Path(folder) / path.name
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror})") from error
