"""Stories, Findings and the lesson, and then every page at once."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from browser.harness import PAGES
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.studies.findings.report import shipped_findings


def test_a_story_is_read_in_words_and_breaks_without_its_memory(visit, without_corpus):
    user = visit(without_corpus, "stories")
    assert user.text('.slot[data-slot="Mary"] .reading') == "bedroom"
    user.page.locator(".token", has_text="kitchen").click()
    assert user.text(".reply").startswith("kitchen")
    user.choose("Question", "Where is John?")
    assert user.text(".reply").startswith("bathroom")
    user.click("Wipe a slot").choose("Slot to wipe", "John")
    assert user.text('.slot[data-slot="John"] .reading') == "bathroom\nempty"
    user.press("Escape").click("Edit the story").page.locator("textarea").fill("Mary flew to the garden.")
    user.page.keyboard.press("Control+Enter")
    assert "lacks 'flew'" in user.page.get_by_test_id("stAlert").inner_text()


def test_findings_open_without_the_corpus_and_take_a_description(visit, without_corpus):
    user = visit(without_corpus, "findings")
    assert (
        f"{shipped_findings()['table-1']['ours']['EntNet: All entities, macro F1']:.1f}"
        in user.page.locator("svg.marks").text_content()
    )
    user.page.get_by_text("Descriptions fail").click()
    user.page.get_by_label("Describe a character").fill("a waitress")
    user.page.keyboard.press("Enter")
    assert "Tracker (ours)" in user.settle().page.get_by_test_id("stDataFrame").last.text_content()
    user.page.get_by_text("Rare characters").click()
    user.settle().page.get_by_text("See the cases").click()
    user.page.wait_for_url("**/errors?**band=under*")


def test_a_memory_goes_from_noise_to_words_as_it_is_trained(visit, without_corpus):
    user = visit(without_corpus, "stories").click("Watch it being learned")
    marys = ".slots-table tbody td:nth-of-type(1)"
    places = ["kitchen"] * 4 + ["bedroom"] * 3
    assert user.text(".scrubber-name") == "Before training"
    assert user.text(marys).split() != places
    user.page.get_by_role("slider", name="Training").press("End")
    assert user.settle().text(marys).split() == places
    assert "0.0% of held-out" in user.text(".learned-reply")
    again = visit(without_corpus, user.page.url.removeprefix(f"{without_corpus}/"))
    assert again.text(marys).split() == places
    assert "not comparable" in again.click("Test error on all 20 tasks").text()


def paths():
    yield from ("projections?view=layers", "stories?view=learning&task=2")
    for name in ARCHITECTURES:
        yield from (f"{page}?model={name}" for page in ("scenes", "memory", "playground"))
        yield f"projections?models={name}&layer=both&method=pca&colour=type"
    yield from (
        "projections?layer=entities",
        "errors?part=test&system=Rules (ours)",
        "errors?part=character&system=BiLSTM",
    )


@pytest.mark.slow
@pytest.mark.parametrize("server", ["with_corpus", "without_corpus"])
def test_every_page_with_every_model(visit, server, request):
    user = visit(request.getfixturevalue(server))
    more = ["?scene=emory-s03e20-01", "memory?scene=train-s01e01-00&together=1", "errors?variants=1"]
    if server == "without_corpus":
        more = [*paths()]
        more += [f"findings?finding={name}" for name in (*shipped_findings(), "curves")]
        more += [f"stories?task={number}&frozen=1" for number in (2, 8, 10, 17, 19)]
    for path in (*PAGES, *more):
        text = user.open(path).text()
        assert "There is no scene" not in user.text("body"), path
        assert "{" not in text or "scene=" in path, path
        assert not user.count('[data-testid="stAlertContentError"]') or "finding=" in path, path


@pytest.mark.slow
@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 390)])
def test_our_components_are_accessible_and_fit_the_window(visit, without_corpus, scheme, width):
    user = visit(without_corpus, scheme=scheme, width=width)
    views = ("scenes", "scenes?show=quiz", "memory?frozen=1", "projections?view=layers", "stories?view=learning")
    open_parts = ':is([data-testid="stMain"], [data-testid="stSidebar"][aria-expanded="true"])'
    for path in ("", *views, "stories", "playground", "lesson?step=3&reveal=1"):
        found = (
            Axe().run(user.open(path).page, context='[data-testid="stBidiComponentIsolated"]').response["violations"]
        )
        assert not [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")], path
        on_view = user.page.locator(open_parts).locator(".entityscope")
        overflows = on_view.evaluate_all("(all) => all.map((view) => view.scrollWidth - view.clientWidth)")
        assert max(overflows) <= 1, path
