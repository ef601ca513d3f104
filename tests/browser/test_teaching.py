"""Stories, and then every page at once."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from browser.harness import PAGES


def test_a_story_is_read_in_words_and_breaks_without_its_memory(visit, without_corpus):
    user = visit(without_corpus, "stories")
    assert user.text('.slot[data-slot="Mary"] .reading') == "bedroom"
    user.page.locator(".token", has_text="kitchen").click()
    assert user.text(".reply").startswith("kitchen")
    user.choose("Question", "Where is John?")
    assert user.text(".reply").startswith("bathroom")
    user.click("Wipe a slot").choose("Slot to wipe", "John")
    assert user.text('.slot[data-slot="John"] .reading') == "bathroom\nempty"


def test_a_memory_goes_from_noise_to_words_as_it_is_trained(visit, without_corpus):
    user = visit(without_corpus, "stories").click("Watch it being learned")
    marys = ".slots-table tbody td:nth-of-type(1)"
    places = ["kitchen"] * 4 + ["bedroom"] * 3
    assert user.text(".scrubber-name") == "Before training"
    assert user.text(marys).split() != places
    user.page.get_by_role("slider", name="Training").press("End")
    assert user.settle().text(marys).split() == places
    assert "get 100.0% right" in user.text(".learned-reply")
    again = visit(without_corpus, user.page.url.removeprefix(f"{without_corpus}/"))
    assert again.text(marys).split() == places
    assert "not comparable" in again.click("Test error on all 20 tasks").text()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 390)])
def test_our_components_are_accessible_and_fit_the_window(visit, without_corpus, scheme, width):
    user = visit(without_corpus, scheme=scheme, width=width)
    views = ("scenes?show=quiz", "memory?frozen=1", "projections?view=layers", "stories?view=learning")
    open_parts = ':is([data-testid="stMain"], [data-testid="stSidebar"][aria-expanded="true"])'
    for path in (*PAGES, *views, "lesson?step=3&reveal=1"):
        found = (
            Axe().run(user.open(path).page, context='[data-testid="stBidiComponentIsolated"]').response["violations"]
        )
        assert not [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")], path
        on_view = user.page.locator(open_parts).locator(".entityscope")
        overflows = on_view.evaluate_all("(all) => all.map((view) => view.scrollWidth - view.clientWidth)")
        assert max(overflows) <= 1, path
