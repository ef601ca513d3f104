"""A new page, its new view and a new kind of lesson step, each written once, appear in every host."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from browser.harness import Visitor, serve
from browser.static_site import Student
from entityscope.app.web.bundled import WEB

VIEW = """
import { action } from "../core/dom.js";
export function mountGreeting(root, { name }, host) {
  root.replaceChildren(action(`Hello, ${name}`, () => host.send("pressed", "bo")));
}
"""
PAGE = """
from entityscope.app.pages.blocks import Component, Go
from entityscope.app.pages.table import View

def draw(visit):
    who = visit.choice("who", "Who", {"ana": "Ana", "bo": "Bo"})
    yield who
    yield Component("greeting", {"name": who.options[who.value]}, on={"pressed": Go(into="who")})

VIEWS = {"greeting": View(draw, ("who",))}
"""
WITH_THEM = """
import sys
from pathlib import Path
from entityscope.app import cli, pages
from entityscope.app.pages import table
from entityscope.app.web import bundled

pages.__path__.append(".")
bundled.BUNDLES = Path("web/bundles").absolute()
table.MENU.clear()
table.MENU[""] = {"home": "Home", "greeting": "Greeting", "lesson": "Lesson"}
"""
"""It stands for putting the two files in the project. The other pages are left out, for speed."""
WRITE_FILES = """
from entityscope.app.hosts import notebook, offline
draw = table.page_named("greeting").draw
Path("offline.html").write_text(offline.as_html(draw, "Greeting"), "utf-8")
Path("notebook.html").write_text(notebook.in_a_frame(draw, "Greeting")._repr_html_(), "utf-8-sig")
sys.exit(cli.main(["site", "site", "--no-reader", "--lesson", "mine.md"]))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made, project = tmp_path_factory.mktemp("extended"), Path(__file__).parents[2]
    if not (shutil.which("node") and (project / "node_modules").exists()):
        pytest.skip("the bundler needs Node, and `npm ci`")
    shutil.copytree(WEB, made / "web")
    shutil.copy(project / "package.json", made)
    (made / "node_modules").symlink_to(project / "node_modules")
    (made / "web/script/greeting.js").write_text(VIEW)
    (made / "greeting.py").write_text(PAGE)
    (made / "mine.md").write_text("## One\nView: greeting who=bo")
    subprocess.run(["node", "web/bundle.js"], cwd=made, check=True)
    subprocess.run([sys.executable, "-c", WITH_THEM + WRITE_FILES], cwd=made, check=True)
    return made


def greet(page):
    page.get_by_text("Hello, Ana").click()
    page.get_by_text("Hello, Bo").wait_for()


def check_page_and_step(user):
    user.page.get_by_role("link", name="Greeting").locator("visible=true").last.click()
    greet(user.page)
    assert user.settle().query == {"who": "bo"}
    assert "Hello, Bo" in user.open("lesson").text(".entityscope")
    assert not user.page.get_by_label("Who", exact=True).count(), "the lesson has set it"
    user.page.close()


def test_in_the_app(visit, folder):
    command = (sys.executable, "-c", f"{WITH_THEM}sys.exit(cli.main())")
    with serve(folder, "--lesson", "mine.md", command=command, cwd=folder) as (address, _):
        check_page_and_step(visit(address, "lesson"))


def test_on_the_site(browser, folder):
    check_page_and_step(Student(browser, (folder / "site").as_uri()).open())


@pytest.mark.parametrize("host", ["offline", "notebook"])
def test_in_one_file(browser, folder, host):
    user = Visitor(browser, (folder / f"{host}.html").as_uri())
    user.page.goto(user.address)
    greet(user.page.frames[-1])
    user.page.close()
    assert not user.problems
