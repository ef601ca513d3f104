"""Fetching the corpora from their pinned commits."""

import hashlib
import io
import json
import ssl
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from entityscope.engine.dialogue.corpora import show
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, load_split
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_json, write_atomically

HOST = "https://raw.githubusercontent.com"
TIMEOUT_SECONDS = 30
TRAINING_PINS = ASSETS / "training_corpora.json"
_SEMEVAL = "emorynlp/semeval-2018-task4/7f1be679014343862b8da67d04320d80bede83f1/dat"
_PROBES = "amore-upf/analysis-entity-centric-nns/f27ed71ae51a5a25aed82fee458e7435661c6dd6/wikia_task_sentences"
_SHOW = "EmilHvitfeldt/friends/f2946cf8b594258da24c93265ed763d6edaef738/data"
_EMORY = "emorynlp/character-identification/5c47347aeff7ff8a16460b6f38637bc47a2efa1b/json"


@dataclass(frozen=True)
class RemoteFile:
    path: str
    """In the data folder."""
    folder: str
    """At the host."""
    blob: str
    """Git's id for the file."""
    remote_name: str | None = None
    seasons: tuple[str, ...] = ()
    """For Emory's JSON, the seasons to keep. The others overlap the training scenes."""


SOURCES = (
    RemoteFile(SPLIT_FILES["test"], _SEMEVAL, "9d815fec7e7597e8ceac2a663347f02b58f0aa9f"),
    RemoteFile(SPLIT_FILES["train"], _SEMEVAL, "8089406a87b5e237c4f192272b62ef6067c70ce0"),
    RemoteFile("semeval/friends_entity_map.txt", _SEMEVAL, "779a6077a14a21f0a97dbab0abd61da55d1ac5cf"),
    RemoteFile("probes/friends_sentences_allpatterns.tsv", _PROBES, "448bc33843e41d1d58a8bb2b339459e8c87831ff"),
    RemoteFile("probes/friends_entity_names_semeval_wikia.tsv", _PROBES, "cd5dd832d0ce8a534aca616dc22b2f170bd5cd95"),
    RemoteFile(
        SPLIT_FILES["emory"],
        _EMORY,
        "183dbf59ca7eb3dfd8990263d0da6b11b665dba7",
        remote_name="character-identification-dev.json",
        seasons=("s03", "s04"),
    ),
    RemoteFile(show.LINES_FILE, _SHOW, "912690671a3db440980a56f546b0e9d9df82764a"),
    RemoteFile(show.TITLES_FILE, _SHOW, "07213c1c830eb3c18bd8b490efa7587c560fe144"),
)


def training_sources() -> list[RemoteFile]:
    """The documents of GUM and LitBank that Reader learns from and is tuned on. Only training needs them."""
    corpora = read_json(TRAINING_PINS).values()
    return [RemoteFile(path, corpus["folder"], blob) for corpus in corpora for path, blob in corpus["blobs"].items()]


def blob_id(data: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(data) + data, usedforsecurity=False).hexdigest()


def fetch_corpus(folder: Path, sources: Sequence[RemoteFile] | None = None, host: str | None = None) -> Iterator[str]:
    """Yields a line for each file. One that is already there is never replaced: it may be the user's own."""
    for source in SOURCES if sources is None else sources:
        path = folder / source.path
        if path.exists():
            _check_whole(source, folder)
            yield f"{source.path}: already there"
            continue
        url = f"{host or HOST}/{source.folder}/{quote(source.remote_name or path.name)}"
        data = _download(url, source)
        if source.seasons:
            episodes = json.loads(data)["episodes"]
            kept = [episode for episode in episodes if episode["episode_id"].startswith(source.seasons)]
            data = json.dumps({"episodes": kept}).encode()
        write_atomically(path, data)
        yield f"{source.path}: downloaded"


def _check_whole(source: RemoteFile, folder: Path) -> None:
    for split, path in SPLIT_FILES.items():
        if path == source.path:
            load_split(split, folder)


def _download(url: str, source: RemoteFile) -> bytes:
    """The pins are Git's ids, which pooch cannot check."""
    import pooch

    trusted = ssl.get_default_verify_paths().cafile or True  # The system's certificates, or else those of certifi.
    arrived = io.BytesIO()
    try:
        pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS, verify=trusted, chunk_size=2**16)(url, arrived, None)
    except OSError as error:
        raise InputError(f"{source.path}: could not download {url} ({error})") from error
    data = arrived.getvalue()
    if blob_id(data) == source.blob:
        return data
    if data.lstrip()[:15].lower().startswith((b"<!doctype html", b"<html")):
        raise InputError(f"{source.path}: the server sent a web page in its place; is a proxy or a login in the way?")
    raise InputError(f"{source.path}: what arrived does not match the pinned checksum")
