"""The download button against a server of the test's own, and a corpus that is damaged."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from browser.harness import serve

APP = """
import sys
from entityscope.app.cli import main
from entityscope.engine.dialogue.corpora import download
download.HOST = {host!r}
download.SOURCES = [download.RemoteFile(f"probes/{{name}}", "files", download.blob_id(name.encode())) for name in "ab"]
sys.exit(main())
"""


@pytest.fixture
def host(tmp_path):
    (tmp_path / "host/files").mkdir(parents=True)
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "host")
    ) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.slow
def test_a_download_that_fails_half_way_says_so_and_can_be_finished(visit, host, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "host/files/a").write_text("a")
    with serve(tmp_path / "data", command=(sys.executable, "-c", APP.format(host=host))) as (address, _):
        user = visit(address, "stories").click("Download the corpus")
        error = user.page.get_by_test_id("stAlertContentError")
        assert "404" in error.inner_text()
        assert 0 < error.bounding_box()["y"] < 600
        assert "Downloading" not in user.text("body")
        assert "lacks 1 of its 2 files" in user.press("Escape").text()

        (tmp_path / "host/files/b").write_text("b")
        user.click("Download the corpus").page.get_by_text("Download the corpus").wait_for(state="hidden")
        assert (user.settle().count("[role=dialog]"), (tmp_path / "data/probes/b").read_text()) == (0, "b")
        user.page.close()


@pytest.mark.slow
def test_a_damaged_corpus_file_is_named_and_the_rest_still_works(visit, tmp_path):
    (tmp_path / "semeval").mkdir()
    (tmp_path / "semeval/friends.test.scene_delim.conll").write_text("<html>Not found</html>")
    with serve(tmp_path) as (address, _):
        user = visit(address, "scenes")
        assert "scene_delim" in (warning := user.text('[data-testid="stAlert"]'))
        assert tmp_path.name not in warning
        assert user.count(".mention") > 10
        user.page.close()
