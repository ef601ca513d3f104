import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from entityscope.engine.dialogue.corpora.download import SOURCES, Source, blob_id, fetch_corpus
from entityscope.engine.errors import InputError

CONTENT = b"hello\n" * 100
SOURCE = Source("probes/a.txt", "repo/commit", blob_id(CONTENT))


@contextmanager
def serving(body, status=200, promised=None):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status if self.path == "/repo/commit/a.txt" else 404)
            self.send_header("Content-Length", str(promised or len(body)))
            self.end_headers()
            self.wfile.write(body)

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
        ((CONTENT[:50], 200, len(CONTENT)), "cut off after 50 of 600"),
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
        list(fetch_corpus(tmp_path, [Source("b.json", "repo/commit", blob_id(body), "a.txt", ("s03",))], host))
    assert json.loads((tmp_path / "b.json").read_text()) == {"episodes": [{"episode_id": "s03_e20"}]}


def test_the_pins_are_those_of_the_official_files(data):
    official = [source for source in SOURCES if "train" not in source.path and not source.seasons]
    assert [blob_id((data / source.path).read_bytes()) for source in official] == [source.blob for source in official]
