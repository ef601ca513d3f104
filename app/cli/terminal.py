"""Results go to standard output, and everything else to standard error.

A reader that goes away, as `head` does, stops no work: the command finishes, and what it would have said is dropped.
"""

import io
import os
import sys
from typing import Any

from entityscope.engine.errors import InputError


def emit(result: object, end: str = "\n") -> None:
    """In UTF-8, whatever the locale. A file name that is not text goes out as the bytes that it came in as."""
    if sys.stdout is None:
        raise InputError("standard output: cannot be written (it is closed)")
    unwritten = memoryview(f"{result}{end}".encode(errors="surrogateescape"))
    try:
        while unwritten:  # With PYTHONUNBUFFERED, a write may take only a part.
            unwritten = unwritten[sys.stdout.buffer.write(unwritten) or 0 :]
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python fails again at exit.
        if not isinstance(error, BrokenPipeError):
            raise InputError(f"standard output: cannot be written ({error.strerror})") from error


def warn(message: str) -> None:
    print(" ".join(message.splitlines()), file=sys.stderr)


class _NeverFailing(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data) or len(data)
        except OSError:
            return len(data)


def guard_standard_error() -> None:
    """Libraries write their progress there too, so it is the stream that must not fail."""
    if sys.stderr is None:
        raw, encoding = _NeverFailing(os.devnull, "w"), "utf-8"
    elif sys.stderr.isatty():
        return
    else:
        raw, encoding = _NeverFailing(sys.stderr.fileno(), "w", closefd=False), sys.stderr.encoding
    sys.stderr = io.TextIOWrapper(raw, encoding, errors="backslashreplace", write_through=True)
