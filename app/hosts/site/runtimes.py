"""What runs Reader in a browser. npm and pip fetch each package once, at a pinned version, and its hash is checked."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from entityscope.engine.errors import InputError
from entityscope.engine.files import read_bytes, write_atomically

LONGEST_WAIT = 600
"""Seconds, for one package."""
FOR_PYODIDE = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:", "--no-deps")


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str
    client: str

    @property
    def command(self) -> list[str]:
        """It leaves one file in the folder where it runs."""
        if self.client == "npm":
            return [shutil.which("npm") or "npm", "pack", "--ignore-scripts", f"{self.name}@{self.version}"]
        return [sys.executable, "-m", "pip", "download", *FOR_PYODIDE, f"{self.name}=={self.version}"]


PYODIDE = Package("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb", "npm")
ONNX_RUNTIME = Package(
    "onnxruntime-web", "1.31.1", "bdccdb9fbb9ab537247c0c734e9b1d2b1b338b4f2a09faa58f0dc1cfa27c312c", "npm"
)
NUMPY = Package("numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc", "pip")


def cache_folder() -> Path:
    return Path(os.environ.get("ENTITYSCOPE_RUNTIMES") or user_cache_path("entityscope") / "runtimes")


def fetched(package: Package) -> bytes:
    """Raises `InputError`, with what is missing."""
    kept = cache_folder() / f"{package.name}-{package.version}"
    if kept.is_file() and _is_whole(package, archive := read_bytes(kept)):
        return archive
    archive = _download(package)
    if not _is_whole(package, archive):
        raise InputError(f"the {package.name} {package.version} that {package.client} gave has not the pinned hash")
    write_atomically(kept, archive)
    return archive


def files_of(package: Package, *paths: str) -> list[bytes]:
    """Of a package from npm."""
    with tarfile.open(fileobj=BytesIO(fetched(package))) as archive:
        members = [archive.extractfile(f"package/{path}") for path in paths]
        return [member.read() for member in members if member]


def _is_whole(package: Package, archive: bytes) -> bool:
    return hashlib.sha256(archive).hexdigest() == package.sha256


def _download(package: Package) -> bytes:
    failed = f"{package.client} could not fetch {package.name} {package.version}"
    with TemporaryDirectory() as folder:
        try:
            subprocess.run(package.command, cwd=folder, capture_output=True, check=True, timeout=LONGEST_WAIT)
        except FileNotFoundError as error:
            raise InputError(f"{package.client} is not installed, and is needed to fetch {package.name}") from error
        except subprocess.TimeoutExpired as error:
            raise InputError(f"{failed} in {LONGEST_WAIT // 60} minutes") from error
        except subprocess.CalledProcessError as error:
            cause = error.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise InputError(f"{failed} ({cause[:200]})") from error
        return b"".join(map(read_bytes, Path(folder).iterdir()))
