"""Where a result goes. No command writes over its input, or over a file that the user did not name."""

import os
from argparse import Namespace
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from entityscope.app.cli.terminal import emit
from entityscope.engine.errors import InputError
from entityscope.engine.files import write_atomically

_FORMATS_BY_SUFFIX = {
    ".csv": "csv",
    ".jsonl": "jsonl",
    ".conll": "conll2012",
    ".conllu": "corefud",
    ".jsonlines": "jsonlines",
}
_NAMES_OF_FILES = ("source", "model", "first", "second", "start")
"""The arguments that are text, since they may be a scene's or a model's name, and may also be a path."""


def deliver(result: str, out: Path | None) -> None:
    """To standard output, or the same bytes to a file, which is then whole or as it was."""
    if out is None:
        emit(result, end="")
    elif out.exists() and not out.is_file():
        raise InputError(f"{out}: --out takes a file's name, and this is a folder, a pipe or a device")
    else:
        write_atomically(out.resolve() if out.is_symlink() else out, result.encode(errors="surrogateescape"))


def output_format(args: Namespace) -> str:
    """The one asked for, or else the one that the suffix of `--out` names."""
    named = _FORMATS_BY_SUFFIX.get(args.out.suffix.lower(), "") if args.out else ""
    chosen: str = args.format or (named if named in args.formats else "table")
    return chosen


def refuse_writing_over_input(args: Namespace) -> None:
    """`--out` may not be a file that another argument names, by any path, nor one in a folder that another names."""
    out = getattr(args, "out", None)
    try:
        written = Path(os.path.realpath(out or ""))  # Writing would make the missing folder in `new/../input.txt`.
        if not written.is_file():
            return
        for given in filter(Path.exists, _inputs(args)):
            if given.samefile(written):
                raise InputError(f"{out}: this is the command's input; name another file with --out")
            may_hold_it = given in getattr(args, "answers", ())  # The marks are often kept beside the answers.
            if not may_hold_it and given.resolve() in written.parents:
                raise InputError(f"{out}: this is among the command's input, in {given}; name another file with --out")
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from error


def _inputs(args: Namespace) -> Iterator[Path]:
    for name, value in vars(args).items():
        if name in _NAMES_OF_FILES and isinstance(value, str):
            yield from {Path(value), Path(value.rpartition(":")[0] or value)}  # FILE.py:NAME
        elif name == "data" and value:
            yield from filter(Path.is_dir, value.glob("*"))
        elif name != "out":
            yield from (each for each in (value if isinstance(value, list) else [value]) if isinstance(each, Path))


def free_name(path: Path) -> Path:
    """The path itself or, if that is taken, the first of `marks-2.csv`, `marks-3.csv` and so on that is not."""
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not name.exists() and not name.is_symlink())
