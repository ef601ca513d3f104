import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from entityscope.app.cli import main
from entityscope.engine.dialogue.corpora import download
from entityscope.engine.dialogue.corpora.download import SOURCES, RemoteFile, blob_id, fetch_corpus, training_sources
from entityscope.engine.errors import InputError

CONTENT = b"hello\n" * 100
SOURCE = RemoteFile("probes/a.txt", "repo/commit", blob_id(CONTENT))


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@contextmanager
def serving(body, status=200, promised=None):
    """`body` is one file's, or several files' by their address."""
    files = body if isinstance(body, dict) else {"/repo/commit/a.txt": body}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status if self.path in files else 404)
            self.send_header("Content-Length", str(promised or len(files.get(self.path, b""))))
            self.end_headers()
            self.wfile.write(files.get(self.path, b""))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_blob_ids_are_gits():
    assert blob_id(b"hello\n") == "ce013625030ba8dba906f756967f9e9ca394464a"


def test_a_file_is_fetched_once(tmp_path):
    with serving(CONTENT) as host:
        assert list(fetch_corpus(tmp_path, [SOURCE], host)) == ["probes/a.txt: downloaded"]
    assert (tmp_path / SOURCE.path).read_bytes() == CONTENT
    assert list(fetch_corpus(tmp_path, [SOURCE], host)) == ["probes/a.txt: already there"]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((CONTENT[:50], 200, len(CONTENT)), "50 bytes read, 550 more expected"),
        ((b"<!DOCTYPE html><p>Please log in",), "a web page"),
        ((b"<html>Oops", 503), "503"),
        ((CONTENT + b"!",), "checksum"),
    ],
)
def test_a_bad_download_leaves_nothing(tmp_path, reply, cause):
    with serving(*reply) as host, pytest.raises(InputError, match=f"probes/a.txt: .*{cause}"):
        list(fetch_corpus(tmp_path, [SOURCE], host))
    assert not list(tmp_path.iterdir())


def test_only_the_unseen_seasons_are_kept(tmp_path):
    body = json.dumps({"episodes": [{"episode_id": "s01_e20"}, {"episode_id": "s03_e20"}]}).encode()
    with serving(body) as host:
        list(fetch_corpus(tmp_path, [RemoteFile("b.json", "repo/commit", blob_id(body), "a.txt", ("s03",))], host))
    assert json.loads((tmp_path / "b.json").read_text()) == {"episodes": [{"episode_id": "s03_e20"}]}


def test_the_pins_are_those_of_the_official_files(data):
    official = [source for source in SOURCES if "train" not in source.path and not source.seasons]
    assert [blob_id((data / source.path).read_bytes()) for source in official] == [source.blob for source in official]


def test_the_training_corpora_come_only_when_asked_and_in_their_splits(data, tmp_path, monkeypatch):
    if not (data / "gum").exists():
        pytest.skip("no training corpora: run `entityscope fetch --training`")
    sources = training_sources()
    paths = [Path(source.path) for source in sources]
    files = {f"/{source.folder}/{Path(source.path).name}": (data / source.path).read_bytes() for source in sources}
    monkeypatch.setattr(download, "SOURCES", (SOURCE,))
    with serving(files | {"/repo/commit/a.txt": CONTENT}) as host:
        monkeypatch.setattr(download, "HOST", host)
        assert main(["fetch", "--data", str(tmp_path)]) == 0
        assert [path.name for path in tmp_path.iterdir()] == ["probes"]
        assert main(["fetch", "--training", "--data", str(tmp_path)]) == 0
    corpora = ["gap", "gum", "gum-written", "litbank", "litbank-novels"]
    assert sorted(path.name for path in tmp_path.iterdir()) == [*corpora, "probes"]
    assert sum(path.parts[0] in ("gum", "litbank") for path in paths) == 230
    assert all((tmp_path / path).read_bytes() == (data / path).read_bytes() for path in paths)
