"""A site with Reader in it, a host that can fail, and reading a text there. The tests and the benchmark share them."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import quote

import pytest

from entityscope.app.cli import main
from entityscope.app.pages import table

LESSON = """# Week 1
Format: 2
## Look
View: try text="Ana: I met Tom.\\nLee: How is he?"
## Write
Task: write model=reader
"""
READY = ".device[data-state=ready]"
PATIENCE = 180_000
READ = """async (text) => {
  const view = () => [...document.querySelectorAll("main div")].find((slot) => slot.shadowRoot)?.shadowRoot;
  const isDrawn = () => view()?.querySelector("textarea")?.value === text && view().querySelector("[aria-busy=false]");
  const start = performance.now();
  location.hash = `#/try?${new URLSearchParams({ text })}`;
  while (!isDrawn()) {
    if (view()?.querySelector("[data-state=failed]")) return { problem: view().querySelector(".device").innerText };
    await new Promise(requestAnimationFrame);
  }
  const answer = (mention) => [mention.dataset.id, JSON.parse(mention.dataset.chain)];
  const answers = Object.fromEntries([...view().querySelectorAll(".mention")].map(answer));
  return { answers, seconds: (performance.now() - start) / 1000 };
}"""
"""Opens a text's link, and gives the names under each mention, and how long they took to be drawn."""


def build_site(out):
    """By the real command, with only the pages that run Reader. The lesson's file is left beside it."""
    lesson = out.with_name("week.md")
    lesson.write_text(LESSON)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(table, "MENU", {heading: _running_reader(pages) for heading, pages in table.MENU.items()})
        assert main(["site", str(out), "--lesson", str(lesson)]) == 0
    assert list(out.glob("data/*.bin")), "Reader was left out, and the command has said why"
    return out


def wait_until_ready(page):
    page.wait_for_selector(f"{READY}, .device[data-state=failed]", timeout=PATIENCE)
    assert page.locator(READY).count(), page.locator(".device").inner_text()


def _running_reader(pages):
    return {name: title for name, title in pages.items() if name in ("home", "try", "homework")}


def as_typed(scene):
    return "\n".join(f"{turn.shown_label}: {turn.text}" for turn in scene.turns)


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def copyfile(self, source, output):
        name = Path(source.name).name
        self.server.served.append(name)
        output.write(source.read(1_000_000 if name in self.server.cut else -1))


@contextmanager
def file_host(site):
    """It sends no special headers. It lists what it has `served`, and stops short in the files named in `cut`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=site.parent)) as server:
        server.served, server.cut = [], set()
        server.address = f"http://127.0.0.1:{server.server_port}/{quote(site.name)}/"
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
