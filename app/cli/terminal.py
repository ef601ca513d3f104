"""Results go to standard output, and everything else to standard error."""

import os
import sys

from entityscope.engine.errors import InputError


def emit(result: object, end: str = "\n") -> None:
    """In UTF-8, whatever the locale. A file name that is not text goes out as the bytes that it came in as."""
    try:
        sys.stdout.buffer.write(f"{result}{end}".encode(errors="surrogateescape"))
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python fails again at exit.
        if isinstance(error, BrokenPipeError):
            raise
        raise InputError(f"standard output: cannot be written ({error.strerror})") from error


def warn(message: str) -> None:
    print(" ".join(message.splitlines()), file=sys.stderr)
