"""What is on view is in the address, what the user brought is in their browser, and moving about loses neither."""

import io
import json
import re
import sys

import pandas as pd
import pytest
from playwright.sync_api import expect

from browser.harness import serve
from entityscope.engine.analysis.scores.comparison import EVERYONE_ELSE
from entityscope.engine.files import CHECKPOINTS

SCENE = "ours-he-chain-03"
STALLED_APP = """
import sys, threading
class Stall:
    def find_spec(self, name, *_):
        if name == "transformers":
            threading.Event().wait()
sys.meta_path.insert(0, Stall())
from entityscope.app.cli import main
sys.exit(main())
"""


def saved_table(user, label):
    return pd.read_csv(io.BytesIO(user.download(label)), encoding="utf-8-sig")


def click_first_row(user):
    table = user.page.get_by_test_id("stDataFrame").last
    table.scroll_into_view_if_needed()
    user.settle()
    table.click(position={"x": 200, "y": 52})
    user.page.wait_for_url("**/scenes?*")
    user.settle()


def click_cell(user, chart):
    cells = user.page.locator(f'.st-key-chart-{chart} .mark-rect path:not([aria-label*="{EVERYONE_ELSE}"])')
    cells.first.click(position={"x": 3, "y": 3}, force=True)
    user.settle()


def test_the_first_screen_shows_a_she_tied_to_her_name_and_leads_to_four_uses(visit, without_corpus):
    user = visit(without_corpus)
    assert user.text("h1") == "Entityscope"
    assert user.text(".mention[aria-pressed=true]").lower().split()[:2] == ["she", "susan"]
    assert user.page.get_by_test_id("stMain").evaluate("main => main.scrollHeight <= main.clientHeight")
    uses = {"Browse scenes": "/scenes", "the memory": "/memory", "a character": "/whole", "Teach it": "/lesson"}
    for label, path in uses.items():
        user.page.get_by_role("link", name=label).click()
        user.page.wait_for_url(f"**{path}*")
        assert user.settle().go("Home").path == "/"


def test_the_first_screen_does_not_wait_for_reader(visit, tmp_path):
    with serve(tmp_path, command=(sys.executable, "-c", STALLED_APP)) as (address, _):
        user = visit(address)
        assert user.count(".arc") > 0
        user.page.close()


@pytest.mark.parametrize(
    ("page", "view"),
    [
        ("Memory", {"scene": SCENE, "model": "tracker", "frozen": "1", "pin": "Mr. Heckles"}),
        ("Errors", {"type": "third person", "pair": "EntLib|BiLSTM"}),
    ],
)
def test_back_and_the_menu_both_return_to_the_view_that_was_left(visit, without_corpus, page, view):
    user = visit(without_corpus, f"{page.lower()}?{'&'.join(map('='.join, view.items()))}")
    before = user.text()
    assert user.go("Stories").query == {}
    user.page.go_back()
    user.page.get_by_role("heading", name=page, exact=True).wait_for()
    assert (user.settle().query, user.text()) == (view, before)
    assert (user.go("Stories").go(page).query, user.text()) == (view, before)


def test_a_setting_in_a_closed_popover_does_not_come_back_once_it_is_cleared(visit, without_corpus):
    user = visit(without_corpus, f"memory?scene={SCENE}")
    user.click("Experiments and pins").choose("Experiment", "Hide the speakers").press("Escape")
    user.page.go_back()
    expect(user.page.locator(".panel")).to_have_count(1, timeout=60_000)
    user.settle().click("Find a scene").choose("Character", "Mr. Heckles").press("Escape")
    user.page.get_by_role("button", name="show all").click()
    assert user.settle().click("Next").query.keys() == {"scene", "model"}


def test_a_link_that_is_copied_while_playing_has_the_token(visit, without_corpus):
    user = visit(without_corpus, f"memory?scene={SCENE}&token=0").click("Play")
    user.page.wait_for_url(re.compile(r"token=1\d"))
    assert user.text(".play") == "Pause"


def test_ones_own_story_and_lesson_outlast_a_reload_and_a_refusal_is_in_plain_view(visit, without_corpus):
    user = visit(without_corpus, "stories").click("Edit the story")
    user.page.locator("textarea").fill("John went to the garden.\nWhere is John?")
    user.press("Control+Enter").reload().page.get_by_text("garden (").wait_for()

    user.open("lesson").click("Your own lesson").upload("bad.md", b"## A\nView: film")
    assert "there is no view 'film'" in user.text('[data-testid="stAlert"]').replace("\u2060", "")
    assert user.count('[data-testid="stPopoverBody"]') == 0
    user.click("Your own lesson").upload("mine.md", b"## <b>Hi</b> $1 $2")
    assert user.reload().text(".lesson h2") == "1. <b>Hi</b> $1 $2"
    assert user.go("Stories").go("Lesson").text(".lesson h2") == "1. <b>Hi</b> $1 $2"


def test_chosen_cells_are_named_and_cleared_and_a_row_opens_with_the_chosen_model(visit, without_corpus):
    user = visit(without_corpus, "errors?type=third person&agree=some disagree&system=EntLib")
    table = pd.DataFrame(json.loads(user.download("Save as JSON")))
    assert set(table["type"]) == {"third person"}
    assert "Official" not in user.text()
    click_cell(user, "confusion")
    cell = saved_table(user, "Save as CSV")
    assert 0 < len(cell) < len(table)
    assert cell["gold"].nunique() == cell["EntLib"].nunique() == 1
    click_cell(user, "wins")
    clear = user.page.get_by_role("button", name="Clear:")
    assert clear.count() == 2
    clear.last.click()
    assert user.settle().query.keys() & {"cell", "pair"} == {"cell"}
    click_first_row(user)
    assert (user.query["model"], user.query["mention"]) == ("entlib", cell["id"][0])
    user.page.go_back()
    clear.wait_for()
    assert user.settle().path == "/errors"


def test_a_researchers_own_systems_are_compared_with_ours(visit, data, test_scenes, tmp_path):
    perfect = "\n".join(str(scene.cast.ids[mention.answer]) for scene in test_scenes for mention in scene.mentions)
    (tmp_path / "perfect.out").write_text(perfect)
    with serve(data, "--compare", tmp_path / "perfect.out", "--compare", CHECKPOINTS / "entlib") as (address, _):
        user = visit(address, "errors")
        scores = saved_table(user, "Save the scores").set_index("System")["Exactly right"]
        assert (scores["perfect.out (own 1)"], scores["entlib (own 2)"]) == (len(perfect.split()), scores["EntLib"])
        user.click("Significance").choose("Compare", "perfect.out")
        assert "0.0001" in user.page.get_by_test_id("stDataFrame").last.text_content()
        user.page.close()
