"""The static site: one whole build of ours, and small ones of a teacher's."""

import json
import re
import shutil
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette
from playwright.sync_api import expect

from browser.harness import PAGES
from browser.static_site import DRAWN, hosted, payloads, run_site, within
from browser.walking import SITE, walk
from entityscope.app.cli import main
from entityscope.app.lesson.file import read_lesson
from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, load_split
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.studies.findings.report import shipped_findings

MARKUP = "<img src=x onerror=alert(1)> </script> **b** $code \\ it's"
LINKED, OTHER = "ours-he-and-she-12", "ours-he-chain-03"
LESSON = f"""# {MARKUP}
Format: 2
## Ours {MARKUP}
{MARKUP}
View: answers scene=corpus-cafe-01 model=reader
## Link
Task: link scene={LINKED} words=she
Answer: SECRET-ANSWER
## Count
View: answers scene={LINKED}
Reveal: script scene=ours-phone-call-14
Task: number
Key: 918273645
"""
IN_EACH_VIEW = {
    "": ".mention",
    "scenes": ".card",
    "scenes?show=quiz": ".quiz .chips button",
    "memory?model=entnet&frozen=1&together=1": ".reading",
    "projections?models=entlib&method=pca": ".scatterlayer .point",
    "projections?view=layers": ".dot",
    "findings": "svg.marks .mark-rect path",
    "stories?task=2&frozen=1": ".reading",
    "stories?view=learning": ".slots-table td",
    "lesson?step=8": ".reading",
    "homework": ".handing-in",
    "playground": "pre",
}


@pytest.fixture(scope="module")
def teachers_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher")
    (folder / "lesson.md").write_text(LESSON)
    (folder / "cafe.txt").write_text("Ana: I told Lee <b>she</b> was late. It's \\ </script>\nLee: You did, Ana.\n")
    flags = ["--lesson", folder / "lesson.md", "--scenes", folder / "cafe.txt", "--lesson", "homework"]
    only = {"corpus-cafe-01", LINKED, OTHER}
    pages = ("homework", "projections", "findings", "heads")  # Our homework shows views of the last two.
    status, said = run_site(folder / "site", *flags, only=only, more_pages=pages)
    assert status == 0, said
    assert "cannot keep a key secret" not in said
    return folder / "site"


def phrases(text, length=8):
    words = re.findall(r"[a-z]+", text.lower())
    return {" ".join(words[start : start + length]) for start in range(len(words) - length + 1)}


def phrases_in(site):
    """A script's words are a list of tokens, and any other text is a string."""
    texts = set()
    for value in within(payloads(site)):
        if isinstance(value, dict) and isinstance(value.get("tokens"), list):
            texts.add(" ".join(value["tokens"]))
        elif isinstance(value, str) and " " in value:
            texts.add(value)
    return set().union(*map(phrases, texts))


def phrases_of(scenes):
    return {phrase for scene in scenes for turn in scene.turns for phrase in phrases(" ".join(turn.tokens))}


def test_it_is_small_and_a_scene_loads_when_it_is_opened(site, student):
    assert sum(path.stat().st_size for path in site.rglob("*.*")) < 60e6
    user = student(site.as_uri())
    names = [urlsplit(url).path.rpartition("/")[2] for url in user.requested if url.startswith("file:")]
    assert 0 < sum(path.stat().st_size for name in names for path in site.rglob(name)) < 1e6
    user.open("scenes")
    before = len(user.requested)
    assert before < len(user.click("Next").requested) < before + 20


def test_no_sentence_has_a_blank_left_to_fill(site):
    sentences = [value for value in within(payloads(site)) if isinstance(value, str) and ". " in value]
    assert sentences
    assert not [sentence for sentence in sentences if re.search(r"(^| )\{\w+\}", sentence)]


def test_it_holds_our_text_and_none_of_the_shows(site, data, ours):
    """This reads every payload, and so the projections' hover text and the findings too."""
    published = phrases_in(site)
    assert phrases_of(ours) <= published
    for split in SPLIT_FILES:
        assert not published & phrases_of(load_split(split, data))


def test_the_show_goes_in_only_with_the_flag_which_warns(tmp_path, test_scenes):
    scene = min((scene for scene in test_scenes if phrases_of([scene])), key=lambda scene: len(scene.tokens))
    lesson, out = tmp_path / "mine.md", tmp_path / "site"
    for line in ("View: quiz", "Task: link"):
        lesson.write_text(f"Format: 2\n## One\n{line} scene={scene.id}")
        status, said = run_site(out, "--lesson", lesson, only={scene.id})
        assert (status, out.exists()) == (2, False)
        assert f"mine.md: line 3: the scene {scene.id} is from the show" in said
    status, said = run_site(out, "--lesson", lesson, "--with-show", only={scene.id, OTHER})
    assert status == 0
    assert "under copyright" in said
    assert phrases_of([scene]) <= phrases_in(out)


def test_every_page_is_drawn_under_a_sub_path_and_fits_a_phone(site, student):
    with hosted(site) as address:
        user = student(address.replace(" ", "%20"), width=390, height=800, scheme="dark")
        for path, selector in IN_EACH_VIEW.items():
            assert user.open(path).count(selector) > 0, path
            assert user.page.evaluate("document.documentElement.scrollWidth") == 390, path
        assert "The Playground page needs the engine" in user.text()


def test_answers_and_freezing_are_the_engines_and_each_view_has_a_link(site, student, shipped, ours):
    scene = next(scene for scene in ours if scene.id == OTHER)
    trace, frozen = (shipped("tracker").run(scene, Intervention(freeze_memory=on)) for on in (False, True))
    user = student(site.as_uri(), f"scenes?scene={OTHER}&model=entnet").click("Tracker (ours)")
    assert user.count(".card") == len(ARCHITECTURES)
    assert f"Tracker (ours): {verdicts(trace).count(True)} of" in user.text(".tally")
    # The shared views have one level of heading wherever they stand, so a page may skip a level.
    assert {found["id"] for found in Axe().run(user.page).response["violations"]} <= {"heading-order"}
    user.page.locator(".mention").nth(5).click()
    claim = user.text(".answer-given")
    assert user.reload().text(".answer-given") == claim

    user.click("Watch the memory at this word").click("Freeze the memory")
    changed = sum(one != other for one, other in zip(trace.predictions, frozen.predictions, strict=True))
    assert f"{changed} of {len(scene.mentions)} predictions changed" in user.text(".flips")
    assert user.press("ArrowRight").reload().text(".position") == f"token {scene.heads[5] + 1}"
    assert user.count(".panel") == 2
    user.page.go_back()
    expect(user.page.locator(".panel")).to_have_count(1)
    user.page.go_back()
    expect(user.page.locator(".answer-given")).to_have_text(claim, use_inner_text=True)

    assert "“nowhere” cannot be chosen here" in user.open("memory?scene=nowhere&model=constructor&token=x").text()
    assert "needs the engine" in user.open("memory?experiment=wipe").text(".notice")


@pytest.mark.parametrize("page", PAGES)
def test_the_view_is_always_the_one_that_its_address_opens(site, student, page):
    walker = student(site.as_uri(), page)
    twin = walker.new_tab(page)
    walk(walker, twin, SITE, page, 7)
    twin.page.close()


def test_a_point_opens_its_scene_and_each_finding_has_its_charts(site, student, ours):
    mention = ours[0].mention_id(ours[0].mentions[2])
    user = student(site.as_uri(), f"projections?models=entlib&layer=both&point={mention}")
    lit = "(plot) => plot.data.flatMap((trace) => trace.selectedpoints.map((index) => trace.customdata[index]))"
    assert [plot.evaluate(lit) for plot in user.page.locator(".plot").all()] == [[mention]] * 2
    user.page.get_by_title("Open its scene").click()
    assert user.settle().query["mention"] == mention
    for name, finding in shipped_findings().items():
        assert user.open(f"findings?finding={name}").text("main h2") == finding["claim"]
        assert user.count("svg.marks") == 1 + ("trials" in finding)
    assert user.download("Save the chart as PNG").startswith(b"\x89PNG")


def test_a_clicker_leads_through_the_whole_lesson_and_loses_no_key(site, student):
    user = student(site.as_uri(), "lesson?present=1")
    for number, step in enumerate(read_lesson().steps, start=1):
        expect(user.page.locator(".lesson h2")).to_have_text(f"{number}. {step.title}")
        user.settle().press("PageDown")
        expect(user.page.locator(".told")).to_be_visible()
        assert "{" not in user.settle().text(".lesson")
        assert user.count(".lesson-view :is(.entityscope > *, svg, .notice)") > 0
        assert user.page.evaluate("document.documentElement.scrollHeight") <= 720
        user.press("PageDown")
    for _ in range(5):
        user.page.keyboard.press("ArrowLeft")
    expect(user.page.locator(".lesson h2")).to_contain_text(f"{number - 5}. ")


def test_homework_outlasts_a_reload_and_its_file_is_marked(site, student, tmp_path):
    user = student(site.as_uri(), "homework?step=4")
    user.page.locator(".choices button").nth(2).click()
    user.page.get_by_label("Your name").fill("Zoë")
    assert user.reload().count(".choices [aria-pressed=true]") == 1
    (tmp_path / "zoe.json").write_bytes(user.download("Download my answers"))
    assert user.click("Reveal").count(".choices .right") == 1
    assert main(["mark", "homework", str(tmp_path / "zoe.json"), "--out", str(tmp_path / "marks.csv")]) == 0
    assert "Zoë" in (tmp_path / "marks.csv").read_text(encoding="utf-8")


def test_a_teachers_text_stays_text(teachers_site, student):
    user = student(teachers_site.as_uri(), "lesson")
    assert user.text(".lesson h2") == f"1. Ours {MARKUP}"
    assert MARKUP in user.text(".page-heading")
    assert user.open("scenes").query["scene"] == "corpus-cafe-01"
    assert "It's \\ </script>" in "".join(user.page.locator(".token").all_text_contents()).replace("\\", " \\ ")
    assert user.count("main :is(img, b, script)") == 0
    assert user.open("memory?model=reader&frozen=1").count(".panel") == 2


def test_by_default_no_trace_of_the_key_is_left(site, teachers_site, student):
    def traces(folder):
        """Each mention of the linked scene with its answer, whether in a script or as a point in a picture."""
        found = []
        for value in within(payloads(folder)):
            if isinstance(value, dict) and str(value.get("id")).startswith(f"{LINKED}-") and value.get("gold"):
                found.append(value["id"])
            elif isinstance(value, list):
                found += [each for each in value if isinstance(each, str) and each.startswith(f"{LINKED}-")]
        return found

    assert traces(site)
    assert not traces(teachers_site)
    everything = json.dumps(payloads(teachers_site))
    assert not re.search(r"SECRET-ANSWER|\b918273645\b|ours-phone-call-14\"", everything)
    user = student(teachers_site.as_uri(), "lesson?step=3&reveal=1")
    assert user.count(".mention") > 0
    assert user.count(".right, .wrong, .told") == 0
    assert user.open("homework?lesson=2").text("h1").startswith("Homework")
    assert user.open("lesson?step=2").page.get_by_role("button", name="Reveal").is_disabled()


def test_a_missing_file_is_told_and_can_be_tried_again(teachers_site, student, tmp_path):
    shutil.copy(teachers_site / "index.html", tmp_path)
    user = student(teachers_site.as_uri())
    user.address = tmp_path.as_uri()
    user.page.goto(f"{user.address}/index.html")
    expect(user.page.locator(".notice")).to_contain_text("needs its data folder")
    user.problems.clear()
    shutil.copytree(teachers_site / "data", tmp_path / "data")
    assert user.click("Try again").count(".mention") > 0


def test_every_page_is_drawn_from_a_folder_in_firefox(site, tmp_path):
    if not (found := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("no Firefox on the PATH")
    firefox = str(Path(found).resolve())  # Marionette reads the version from the program's own folder.
    is_there = """const has = (root) => root?.querySelector(arguments[0]);
        return !!has(document) || [...document.querySelectorAll("div")].some((slot) => has(slot.shadowRoot));"""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    driver = Marionette(bin=firefox, port=port, headless=True, gecko_log=str(tmp_path / "log"), workspace=str(tmp_path))
    try:
        driver.start_session()
        wait = Wait(driver, timeout=60)

        def shows(selector):
            wait.until(lambda _: driver.execute_script(is_there, [selector]), message=selector)
            wait.until(lambda _: driver.execute_script(is_there, [DRAWN]), message=selector)

        for path, selector in IN_EACH_VIEW.items():
            driver.navigate("about:blank")
            driver.navigate(f"{site.as_uri()}/index.html#/{path}")
            shows(selector)
        driver.navigate(f"{site.as_uri()}/index.html#/homework?step=4")
        shows(".choices button")
        task = driver.find_element(By.CSS_SELECTOR, ".of-homework").shadow_root
        task.find_element(By.CSS_SELECTOR, ".choices button").click()
        driver.refresh()
        shows(".choices [aria-pressed=true]")
    finally:
        driver.cleanup()
