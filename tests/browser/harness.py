"""The real command serving on loopback, and a real Chromium visiting it."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

import psutil
from playwright.sync_api import sync_playwright

from entityscope.app.pages.table import FIRST_PAGE, MENU, titles

COMMAND = (sys.executable, "-m", "entityscope.app.cli")
CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PAGES = tuple("" if name == FIRST_PAGE else name for name in titles())


@contextmanager
def serve(data, *flags, command=COMMAND, port=None, prepare="never", **popen):
    """Gives the address and the process. A test opens few pages, so by default none is prepared."""
    port = port or free_port()
    arguments = [*command, "--no-browser", "--port", str(port), "--data", str(data), *map(str, flags)]
    arguments += ["--prepare", prepare] if prepare else []
    with listening(arguments, port, **popen) as started:
        yield started


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def listening(arguments, port, **popen):
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(arguments, stdout=log, stderr=log, **popen) as process,
    ):
        try:
            while process.poll() is None and not _listening(port):
                time.sleep(0.02)
            log.seek(0)
            assert process.poll() is None, log.read().decode()
            yield f"http://127.0.0.1:{port}", process
        finally:
            process.terminate()
            process.wait(30)
        log.seek(0)
        assert b"Traceback" not in (said := log.read()), said.decode()


def wait_until_idle(process):
    while psutil.Process(process.pid).cpu_percent(1) > 10:
        pass


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def chromium():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET) as browser,
    ):
        yield browser


class Visitor:
    """Keeps every console error, uncaught exception and request that leaves the server."""

    def __init__(self, browser, address, width=1280, height=720, scheme="light", page=None):
        self.address, self.problems = address, []
        self.page = page or browser.new_page(viewport={"width": width, "height": height}, color_scheme=scheme)
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", self._logged)
        self.page.on("request", self._requested)

    def _logged(self, message):
        # On a page such as /memory, Streamlit first looks for its server under that path.
        if message.type == "error" and not message.location["url"].endswith(
            ("/_stcore/health", "/_stcore/host-config")
        ):
            self.problems.append(f"{message.text} {message.location['url']}")

    def _requested(self, request):
        if not request.url.startswith((self.address, "data:", "blob:")):
            self.problems.append(f"outside request: {request.url}")

    def open(self, path=""):
        return self.open_url(f"{self.address}/{path}")

    def open_url(self, url):
        self.page.goto(url)
        return self._arrive()

    def reload(self):
        self.page.reload()
        return self._arrive()

    def _arrive(self):
        self.page.wait_for_selector('[data-testid="stMain"] :is(.entityscope > *, [data-testid="stAlert"], button)')
        return self.settle()

    def new_tab(self, path=""):
        """In the same browser, and so with the same storage."""
        with self.page.context.expect_page() as opened:
            self.page.evaluate("open('about:blank', '_blank', 'noopener')")
        return type(self)(None, self.address, page=opened.value).open(path)

    def settle(self):
        """Waits until our views are drawn, and the script has been still for a moment."""
        self.page.evaluate("window.stillSince = null")
        self.page.wait_for_function(
            """() => {
              const busy = document.querySelector('[data-testid="stApp"]').dataset.testScriptState !== "notRunning";
              const views = [...document.querySelectorAll('[data-testid="stBidiComponentIsolated"]')];
              const ready = ".entityscope[data-scene]:not([aria-busy=true])";
              const drawn = views.every((view) => view.shadowRoot?.querySelector(ready));
              if (busy || !drawn || document.querySelector('[data-testid="stSkeleton"]')) window.stillSince = null;
              else return performance.now() - (window.stillSince ??= performance.now()) > 300;
            }""",
            polling=30,
            timeout=240_000,
        )
        assert not self.page.get_by_test_id("stException").all_inner_texts()
        assert not self.problems, self.problems
        return self

    def click(self, text):
        self.page.get_by_text(text, exact=True).locator("visible=true").first.click()
        return self.settle()

    def choose(self, label, text):
        box = self.page.get_by_role("combobox", name=label).first
        option = self.page.get_by_role("listbox").get_by_role("option", name=text).first
        box.scroll_into_view_if_needed()
        self.settle()  # A scroll closes an open list.
        box.click()
        box.fill(text)
        option.click()
        return self.settle()

    def go(self, page):
        """By the menu, as a user does."""
        if group := next(group for group, pages in MENU.items() if page in pages.values()):
            self.page.get_by_test_id("stHeader").get_by_text(group, exact=True).locator("visible=true").last.click()
        self.page.locator("a:visible").get_by_text(page, exact=True).last.click()
        self.page.get_by_role("heading", name="Entityscope" if page == "Home" else page).first.wait_for()
        return self.settle()

    def press(self, key):
        self.page.keyboard.press(key)
        return self.settle()

    def upload(self, name, data):
        self.page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
        self.page.wait_for_timeout(400)
        return self.settle()

    def download(self, label):
        with self.page.expect_download() as saved:
            self.page.get_by_role("button", name=label).first.click()
        return saved.value.path().read_bytes()

    def text(self, selector='[data-testid="stMain"]'):
        return "\n".join(self.page.locator(selector).all_inner_texts())

    def count(self, selector):
        return self.page.locator(selector).count()

    @property
    def path(self):
        return urlsplit(self.page.url).path

    @property
    def query(self):
        return self.query_of(self.page.url)

    @staticmethod
    def query_of(url):
        return dict(parse_qsl(urlsplit(url).query))
