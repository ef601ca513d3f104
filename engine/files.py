"""Where the shipped files are, and how any file is read and written."""

import json
import math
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
    """Valid UTF-8 is never chance, so it wins however messy it looks. With NULs in it, it is UTF-16 or binary."""
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
    best = max(readings, key=lambda reading: reading.encoding == "utf_8" and b"\0" not in data, default=None)
    if best is None or "\0" in str(best):
        raise InputError(f"{path}: this is not a text file")
    text = str(best).removeprefix("\ufeff")
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    return text


def parse_json(text: str | bytes) -> Any:
    """JSON can spell half of a surrogate pair, which is no character and could never be printed or saved."""
    try:
        stored = json.loads(text)
        json.dumps(stored, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: the JSON is damaged ({error.msg})") from error
    except UnicodeEncodeError as error:
        half = ascii(error.object[error.start])
        raise InputError(f"the JSON is damaged ({half} is only half of a character, as of a cut emoji)") from error
    except (RecursionError, ValueError) as error:
        raise InputError("the JSON is damaged (it is not text, is nested too deeply, or has a huge number)") from error
    return stored


def read_json(path: Path) -> dict[str, Any]:
    data = read_bytes(path)
    try:
        return dict(parse_json(data))
    except (InputError, ValueError, TypeError) as error:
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
