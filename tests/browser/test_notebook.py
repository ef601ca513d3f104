"""The shipped notebook is run by a real kernel, and what it displays is used in a browser, with no server."""

from dataclasses import replace
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from browser.harness import Visitor
from entityscope.engine import api
from support import scene_of

TOUR = Path(__file__).parents[2] / "docs/tour.ipynb"


@pytest.fixture
def display(browser):
    user = Visitor(browser, "about:", width=1000)

    def in_a_dark_page(html):
        user.page.set_content(f'<body style="color: #eee">{html}</body>')
        frame = user.page.frame_locator("iframe")
        frame.get_by_role("button", name="Play", exact=True).wait_for()
        return frame

    yield in_a_dark_page
    user.page.close()
    assert not user.problems


def test_the_notebook_is_stored_without_outputs():
    code = [cell for cell in nbformat.read(TOUR, as_version=4).cells if cell.cell_type == "code"]
    assert {(cell.execution_count, len(cell.outputs)) for cell in code} == {(None, 0)}


def test_the_notebook_runs_and_its_player_plays(display, tmp_path):
    notebook = nbformat.read(TOUR, as_version=4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [
        output.get("data", {}).get("text/html", "") for cell in notebook.cells for output in cell.get("outputs", ())
    ]
    assert any("All entities, macro F1" in html for html in shown)
    _, with_experiment = (html for html in shown if html.startswith("<iframe"))
    frame = display(with_experiment)
    expect(frame.locator(".player")).to_contain_text("freeze_memory=True")
    before = frame.get_by_role("slider").first.input_value()
    frame.get_by_role("button", name="Play", exact=True).click()
    expect(frame.get_by_role("slider").first).not_to_have_value(before, timeout=60_000)


def test_the_frame_fits_its_page_and_text_stays_text(display, shipped):
    markup = '"><b>&amp;</script>'
    scene = replace(scene_of(f"Ross: I* said {markup} to you*", "Joey: Hi"), title=markup, episode=markup)
    frame = display(api.show(shipped("tracker").run(scene))._repr_html_())
    expect(frame.locator("h1")).to_have_text(markup)
    expect(frame.locator(".inspector .line").first).to_contain_text(markup)
    expect(frame.locator("html")).to_have_css("color-scheme", "dark")
    frame.owner.page.frames[1].wait_for_function(
        "() => innerHeight > 600 && document.documentElement.scrollHeight <= innerHeight"
    )
