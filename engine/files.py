"""Where the shipped files are, and how any file is read and written."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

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
    return decode(read_bytes(path, MAX_FILE_BYTES), path)


def decode(data: bytes, path: Path | str) -> str:
    decoded = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if decoded is None or "\0" in str(decoded):
        raise InputError(f"{path}: this is not a text file")
    text = str(decoded).removeprefix("\ufeff")
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    return text


def read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(read_bytes(path)))
    except (ValueError, TypeError) as error:
        raise InputError(f"{path}: the file is damaged ({error})") from error


def write_json(path: Path, stored: object) -> None:
    write_atomically(path, (json.dumps(stored, indent=1, allow_nan=False) + "\n").encode())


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


def check_vacant(out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out}: this already exists; remove it, or name another folder with --out")


@contextmanager
def folder_when_whole(out: Path) -> Iterator[Path]:
    """Gives `OUT.partial` to fill, which becomes `out` if all goes well and stays for another try if not."""
    work = out.resolve().with_name(out.resolve().name + ".partial")
    yield work
    if out.exists():
        out.rmdir()
    work.rename(out)
