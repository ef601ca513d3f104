"""Building a static site, hosting it as a file host would, and visiting it."""

import io
import json
import re
from contextlib import contextmanager, redirect_stderr
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

import pytest

from browser.harness import Visitor
from entityscope.app.cli import main
from entityscope.app.hosts.site import build
from entityscope.app.pages import table
from entityscope.app.state.shared import corpus
from entityscope.app.state.shared.settings import SETTINGS

PAGES_WITH_SCENES = {"": {"home": "Home"}, "All": {name: name.title() for name in ("scenes", "memory", "lesson")}}
DRAWN = "main[aria-busy=false]"
ADDRESS_IS_WRITTEN = """() => {
  const asked = (url) => [...new URLSearchParams(url.split("?")[1])].sort().join();
  return asked(document.querySelector("nav [aria-current]")?.href ?? location.href) === asked(location.href);
}"""


def run_site(*arguments, only=None, more_pages=()):
    """Gives the exit status, and what was said. With `only`, the ids of some scenes, the site is small and quick.

    It has no Reader for the browser, which would load behind each test's first screen. `trying.py` builds one that has.
    """
    with pytest.MonkeyPatch.context() as patch, redirect_stderr(io.StringIO()) as said:
        patch.setattr(SETTINGS, "corpus", None)
        if only is not None:
            scenes = build._scenes
            patch.setattr(build, "_scenes", lambda flag: [scene for scene in scenes(flag) if scene.id in only])
            patch.setattr(table, "MENU", PAGES_WITH_SCENES | {"More": {name: name.title() for name in more_pages}})
            patch.setattr("entityscope.app.pages.projections.METHODS", {"pca": "PCA"})
        corpus._corpus.cache_clear()
        try:
            return main(["site", "--no-reader", *map(str, arguments)]), said.getvalue()
        finally:
            corpus._corpus.cache_clear()


def payloads(site):
    """Everything in a site but its code."""
    page = (site / "index.html").read_text(encoding="utf-8")
    found = [json.loads(re.search(r'id="contents">(.*?)</script>', page)[1])]
    for path in (site / "data").iterdir():
        if quoted := re.fullmatch(rb"document.currentScript.payload = JSON.parse\('(.*)'\);\n", path.read_bytes()):
            found.append(json.loads(re.sub(rb"\\(.)", rb"\1", quoted[1])))
    return found


def within(value):
    """The value, and all that it holds."""
    yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from within(inner)


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(site):
    """Gives the site's address, which is under a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=site.parents[1])) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.parent.name}/{site.name}"
        finally:
            server.shutdown()


class Student(Visitor):
    """A request for anything outside the site's own folder is a problem."""

    def __init__(self, browser, address, **window):
        super().__init__(browser, address, **window)
        self.requested = []
        self.page.on("request", lambda request: self.requested.append(request.url))

    def open(self, path=""):
        return self.open_url(f"{self.address}/index.html#/{path}")

    def _arrive(self):
        return self.settle()

    def settle(self):
        """A change of address is announced in a task of its own, which two frames leave time for."""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        self.page.wait_for_selector(DRAWN)
        self.page.wait_for_function(ADDRESS_IS_WRITTEN)
        assert not self.problems, self.problems
        return self

    def text(self, selector="main"):
        return super().text(selector)

    @property
    def path(self):
        return urlsplit(self.page.url).fragment.partition("?")[0]

    @staticmethod
    def query_of(url):
        return dict(parse_qsl(urlsplit(url).fragment.partition("?")[2]))
