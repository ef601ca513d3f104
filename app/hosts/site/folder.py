"""Putting a finished site in its folder, and touching nothing there that is not a site of ours."""

import os
import re
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from entityscope.engine.errors import InputError
from entityscope.engine.files import read_bytes, write_atomically

PAGE, SERVICE_WORKER, DATA = "index.html", "service-worker.js", "data"
SIGNATURE = b'<meta name="generator" content="Entityscope site">'
_OUR_FILE = re.compile(r"[0-9a-f]{16}\.(js|bin)")
_DRAFTS = ".writing-*"
"""What `write_atomically` leaves beside a file if it is killed."""


def check_folder(out: Path) -> None:
    """It may be new, hold only hidden files such as `.git`, or hold an earlier site."""
    try:
        nearest = next(path for path in (out, *out.absolute().parents) if os.path.lexists(path))
        if not nearest.is_dir():
            raise InputError(f"{nearest}: this is not a folder")
        if not os.access(nearest, os.W_OK):
            raise InputError(f"{nearest}: cannot be written")
        if nearest == out and not _holds_a_site(out) and _holds_other_files(out):
            raise InputError(f"{out}: this folder holds files that are no site of ours; name a new or empty one")
    except OSError as error:
        raise InputError(f"{out}: {error.strerror}") from error


def write_site(
    out: Path, page: str, files: Mapping[str, bytes], of_reader: Mapping[str, bytes] = {}, service_worker: str = ""
) -> None:
    """The page goes in last and at one stroke. Until then an earlier site is whole, since no file of it changes."""
    check_folder(out)
    wanted = {out / DATA / f"{name}.js": content for name, content in files.items()}
    wanted |= {out / DATA / name: content for name, content in of_reader.items()}
    _remove({*out.glob(_DRAFTS), *out.glob(f"{DATA}/{_DRAFTS}")})
    earlier = _our_files(out)
    new_folders = [folder for folder in (out / DATA, out, *out.parents) if not folder.exists()]
    try:
        for path, content in wanted.items():
            write_atomically(path, content)
        write_atomically(out / PAGE, page.encode())
    except BaseException:
        _remove(_our_files(out) - earlier)
        for folder in new_folders:
            with suppress(OSError):
                folder.rmdir()
        raise
    if service_worker:
        write_atomically(out / SERVICE_WORKER, service_worker.encode())
    _remove(earlier - wanted.keys())


def _holds_a_site(out: Path) -> bool:
    return (out / PAGE).is_file() and SIGNATURE in read_bytes(out / PAGE)


def _holds_other_files(out: Path) -> bool:
    """Data files alone are ours: the first build of a site was killed while it wrote them."""
    inside = {*out.iterdir(), *out.glob(f"{DATA}/*")} - _our_files(out)
    return any(not path.name.startswith(".") and not (path == out / DATA and path.is_dir()) for path in inside)


def _our_files(out: Path) -> set[Path]:
    return {path for path in out.glob(f"{DATA}/*") if _OUR_FILE.fullmatch(path.name)}


def _remove(paths: set[Path]) -> None:
    for path in paths:
        try:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        except OSError as error:
            raise InputError(f"{path}: cannot be removed ({error.strerror})") from error
