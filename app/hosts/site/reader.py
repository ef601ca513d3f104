"""Reader for the visitor's own device: the runtimes, our Python and the weights, as files that `web/try/` downloads."""

import gzip
import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from zipfile import ZipFile, ZipInfo

from entityscope.app.hosts.site.runtimes import NUMPY, ONNX_RUNTIME, PYODIDE, fetched, files_of
from entityscope.app.hosts.static.files import NAME_LENGTH, Files, as_json
from entityscope.app.state.shared import library
from entityscope.app.web.bundled import script
from entityscope.engine.files import ASSETS, read_bytes

OF_PYODIDE = {
    "pyodide": "pyodide.mjs",
    "pyodideGlue": "pyodide.asm.mjs",
    "pyodideWasm": "pyodide.asm.wasm",
    "pyodideLock": "pyodide-lock.json",
    "standardLibrary": "python_stdlib.zip",
}
OF_ONNX_RUNTIME = {
    "onnx": "dist/ort.wasm.min.mjs",
    "onnxGlue": "dist/ort-wasm-simd-threaded.mjs",
    "onnxWasm": "dist/ort-wasm-simd-threaded.wasm",
}
OUR_PYTHON = (
    "app/__init__.py",
    "app/homework/*.py",
    "app/payloads/*.py",
    "app/trying/*.py",
    "assets/*_cast.json",
    "assets/mention_spotter.json",
    "engine/*.py",
    "engine/analysis/**/*.py",
    "engine/dialogue/**/*.py",
    "engine/mentions/*.py",
    "engine/models/**/*.py",
)
UNUSED_IN_NUMPY = re.compile(r"/tests/|_tests\.|^numpy/(f2py|fft|polynomial|random|testing)/|\.(pyi|pxd|h|a)$|RECORD")
_STORED = re.compile(r'"\$file":"(\w+)"')


@dataclass(frozen=True)
class ReaderFiles:
    files: dict[str, bytes]
    """By their names in the site's data folder. We compress them, since a file host may not."""
    manifest: dict[str, Any]
    """For `device.js`."""

    @property
    def size(self) -> int:
        return sum(map(len, self.files.values()))


NO_READER = ReaderFiles({}, {})


def reader_files() -> ReaderFiles:
    """Raises `InputError` if a runtime cannot be had."""
    parts = dict(zip(OF_PYODIDE, files_of(PYODIDE, *OF_PYODIDE.values()), strict=True))
    parts |= zip(OF_ONNX_RUNTIME, files_of(ONNX_RUNTIME, *OF_ONNX_RUNTIME.values()), strict=True)
    parts["numpy"] = _zipped(dict(_numpy()))

    from entityscope.engine.models.reader.portable.export import export

    exported = export(library.model("reader"))
    parts |= {"python": _zipped(our_python(exported.files)), "encoder": exported.encoder}
    files, listed = {}, {}
    for part, content in parts.items():
        packed = gzip.compress(content, compresslevel=6, mtime=0)
        name = f"{hashlib.sha256(packed).hexdigest()[:NAME_LENGTH]}.bin"
        files[name], listed[part] = packed, {"name": name, "bytes": len(packed)}
    return ReaderFiles(files, {"worker": script("reader"), "files": listed})


def service_worker(reader: ReaderFiles, files: Files, first_pages: Iterable[str]) -> str:
    """With the names of all the data files, and of those that the first screen needs with no network."""
    first = list(first_pages)
    for name in first:  # It grows as it is read.
        first += [inner for inner in _STORED.findall(files.payloads[name]) if inner not in first]
    scripts = [f"{name}.js" for name in (*files.scripts, *files.payloads)]
    site = {"all": sorted([*scripts, *reader.files]), "first": sorted({f"{name}.js" for name in first})}
    return f"self.site = {as_json(site)};\n{script('service-worker')}"


def our_python(of_reader: Mapping[str, bytes]) -> dict[str, bytes]:
    """The source as it is installed here, by its paths under site-packages."""
    paths = sorted(path for pattern in OUR_PYTHON for path in ASSETS.parent.glob(pattern))
    source = {f"entityscope/{path.relative_to(ASSETS.parent).as_posix()}": read_bytes(path) for path in paths}
    return source | {f"entityscope/reader/{name}": content for name, content in of_reader.items()}


def _numpy() -> Iterator[tuple[str, bytes]]:
    with ZipFile(BytesIO(fetched(NUMPY))) as wheel:
        for member in wheel.infolist():
            if not member.is_dir() and not UNUSED_IN_NUMPY.search(member.filename):
                yield member.filename, wheel.read(member)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that a browser's copy outlasts a new build of the same files."""
    with ZipFile(written := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return written.getvalue()
