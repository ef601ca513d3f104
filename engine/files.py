"""Where the shipped files are, and how any file is read and written."""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from entityscope.engine.errors import InputError

ASSETS = Path(__file__).resolve().parents[1] / "assets"
CHECKPOINTS = ASSETS.with_name("checkpoints")
MAX_FILE_BYTES = 20_000_000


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


def decode(data: bytes, path: Path | str, notes: list[str] | None = None) -> str:
    """An encoding other than Unicode's can only be guessed. That is added to `notes`, or else logged as a warning."""
    import chardet

    found = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)
    encoding = found["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        is_cut = found["encoding"] and error.end == len(data)
        cause = "the file is cut off inside its last letter" if is_cut else "this is not a text file"
        raise InputError(f"{path}: {cause}") from error
    if "\0" in text:
        raise InputError(f"{path}: this is not a text file")
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    if not data.isascii() and not encoding.lower().startswith("utf"):
        note = f"It is not UTF-8, and was read as {encoding}. If any letter looks wrong, save it as UTF-8."
        if notes is None:
            logging.getLogger("entityscope").warning("%s: %s", path, note)
        else:
            notes.append(note)
    return text


def parse_json(text: str | bytes) -> Any:
    """JSON can spell half of a surrogate pair, which is no character and could never be printed or saved."""
    try:
        stored = json.loads(text)
        json.dumps(stored, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise InputError(_json_fault(error)) from error
    except UnicodeEncodeError as error:
        half = ascii(error.object[error.start])
        raise InputError(f"the JSON is damaged ({half} is only half of a character, as of a cut emoji)") from error
    except (RecursionError, ValueError) as error:
        raise InputError("the JSON is damaged (it is not text, is nested too deeply, or has a huge number)") from error
    return stored


def _json_fault(error: json.JSONDecodeError) -> str:
    before = error.doc[: error.pos + 1].rstrip("]}").rstrip()
    if before.endswith(",") and error.doc[len(before) :].lstrip().startswith(("]", "}")):
        line = before.count("\n") + 1
        return f"line {line}: the JSON is damaged (a comma stands after the last item; remove it)"
    return f"line {error.lineno}: the JSON is damaged ({error.msg})"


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
    # Not in a temporary folder, whose owner-only permissions a file would keep on Windows.
    unfinished = path.parent / f".writing-{uuid4().hex[:12]}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with unfinished.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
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
