"""Reader in real browsers, on a site with no server behind it, and the same box in the app."""

import json
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from marionette_driver.marionette import Marionette
from playwright.sync_api import expect

from browser.harness import Visitor, free_port
from browser.trying import PATIENCE, READ, READY, as_typed, build_site, file_host, wait_until_ready
from entityscope.app.cli import main
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.formats.reading import read_dialogue

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
HE, SHE = (f"Emma met David, and {word} smiled." for word in ("he", "she"))
MARKUP = "Ana: <img src=x onerror=alert(1)> I lost it, Ben.\nBen: You did? </script>"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("host") / "course 1")


@pytest.fixture(scope="module")
def host(site):
    with file_host(site) as running:
        yield running


@pytest.fixture(scope="module")
def phone(browser, host):
    """One visitor, whose Reader is loaded once for all the tests."""
    with browser.new_context(**PHONE) as context:
        user = Visitor(None, host.address, page=context.new_page())
        user.page.goto(host.address)
        wait_until_ready(user.page)
        yield user
        assert not user.problems


@pytest.fixture(scope="module")
def engines_answers(shipped):
    """For each of our scenes as it would be typed, the names under each mention that Reader finds."""
    found = {}
    for text in map(as_typed, [*load_split("ours"), *load_split("anyone")]):
        trace = shipped("reader").run(read_dialogue(text).scenes[0])
        ids = map(trace.scene.mention_id, trace.scene.mentions)
        found[text] = dict(zip(ids, map(list, trace.referents), strict=True))
    return found


def check_agreement(read, engines_answers):
    """A mention that only one of them finds counts against it."""
    same = []
    for text, expected in engines_answers.items():
        given = read(text)
        assert "answers" in given, given
        same += [given["answers"].get(mention) == expected.get(mention) for mention in expected | given["answers"]]
    print(f"{sum(same)} of {len(same)} answers are the engine's")
    assert len(same) > 400
    assert sum(same) >= 0.98 * len(same)


def type_in(page, text, claim):
    page.get_by_label("Your text").fill(text)
    expect(page.locator(".try-it .answer-given").last).to_contain_text(claim, timeout=PATIENCE)


def bottom_of(page, selector):
    box = page.locator(selector).last.bounding_box()
    return box["y"] + box["height"]


def test_chromium_answers_as_the_engine_does(phone, engines_answers):
    check_agreement(lambda text: phone.page.evaluate(READ, text), engines_answers)


def test_firefox_answers_as_the_engine_does(host, engines_answers, tmp_path):
    if not (found := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("no Firefox on the PATH")
    firefox = str(Path(found).resolve())  # Marionette reads the version from the program's own folder.
    driver = Marionette(
        bin=firefox, port=free_port(), headless=True, gecko_log=str(tmp_path / "log"), workspace=str(tmp_path)
    )
    try:
        driver.start_session()
        driver.navigate(host.address)
        script = f"return ({READ})(arguments[0])"
        check_agreement(lambda text: driver.execute_script(script, [text], script_timeout=PATIENCE), engines_answers)
    finally:
        driver.cleanup()


def test_a_student_types_edits_freezes_and_shares_and_nothing_is_sent(phone, host):
    page = phone.page
    page.goto(f"{host.address}#/")
    expect(page.locator(".answer-given")).to_be_visible()
    expect(page.locator(READY)).to_contain_text("compressed copy")
    requests = []
    page.on("request", lambda request: requests.append(request.url))

    type_in(page, HE, "“he” to mean David")
    assert page.locator(".arc").count() > 0
    type_in(page, SHE, "“she” to mean Emma")
    expect(page.locator(".both .outcome")).to_contain_text("1 answer flipped")
    assert page.locator(".half .flipped .words").all_inner_texts() == ["he", "she"]
    assert bottom_of(page, ".half .script") <= 844
    assert {found["id"] for found in Axe().run(page).response["violations"]} <= {"heading-order"}

    page.get_by_role("button", name="Freeze").tap()
    expect(page.locator(".panel h3").last).to_have_text("Reader, slot of Emma frozen")
    page.get_by_role("button", name="Wipe before “she”").tap()
    expect(page.locator(".sentence").last).to_contain_text("The slot for Emma is wiped")
    page.get_by_role("button", name="Share").tap()
    expect(page.get_by_role("img", name="The link as a QR code")).to_be_visible()
    link = page.get_by_label("The link", exact=True).input_value()
    page.get_by_role("button", name="Close").tap()

    type_in(page, "She laughed.", "“She” to mean an unnamed person")
    type_in(page, MARKUP, "Reader takes")
    expect(page.locator(".note").first).to_contain_text("people, not things")
    assert page.locator("main img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_label("Your text").fill("word " * 2_001)
    expect(page.get_by_role("alert")).to_contain_text("Playground in the full app")
    assert not [url for url in requests if not url.startswith("blob:")]

    page.goto(link)
    expect(page.locator(".panel h3").last).to_have_text("Reader, slot of Emma wiped before “she”")
    expect(page.locator(".half")).to_have_count(2)


def test_a_lesson_has_the_box_and_a_tried_scene_is_marked_as_it_was_told(phone, host, site, tmp_path):
    page = phone.page
    page.goto(f"{host.address}#/homework?step=1")
    expect(page.get_by_label("Your text")).to_have_value("Ana: I met Tom.\nLee: How is he?")
    type_in(page, SHE, "“she” to mean Emma")

    page.goto(f"{host.address}#/homework?step=2")
    page.get_by_label("Your scene").fill("Ana: Lee, [I=Lee] am late.\nLee: Yes.")
    page.get_by_role("button", name="Try it on Reader").tap()
    expect(page.locator(".trying")).to_contain_text("You beat Reader.")
    expect(page.locator(".trying")).to_contain_text("compressed copy")
    page.get_by_label("Your name").fill("Zoe")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my answers").tap()
    download.value.save_as(answers := tmp_path / "zoe.json")
    assert json.loads(answers.read_text())["tried"] == {"1": True}
    assert main(["mark", str(site.with_name("week.md")), str(answers), "--out", str(tmp_path / "marks.csv")]) == 0
    assert "Zoe,1,1," in (tmp_path / "marks.csv").read_text(encoding="utf-8")


def test_a_cut_download_is_told_and_retried_and_the_next_visit_needs_no_network(browser, site):
    sizes = {path.name: path.stat().st_size for path in site.rglob("*.*")}
    of_reader = {name for name in sizes if name.endswith(".bin")}
    assert sum(map(sizes.get, of_reader)) <= 35e6
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        with file_host(site) as host:
            host.cut = {max(of_reader, key=sizes.get)}
            page.goto(host.address)
            expect(page.locator(".device")).to_contain_text("was cut short", timeout=PATIENCE)
            assert sum(sizes[name] for name in set(host.served) - of_reader) < 1e6
            assert bottom_of(page, "textarea") < bottom_of(page, ".answer-given") < 844
            page.get_by_label("Your text").fill(SHE)
            host.cut = set()
            page.get_by_role("button", name="Try again").tap()
            expect(page.locator(".answer-given")).to_contain_text("“she” to mean Emma", timeout=PATIENCE)
            page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        page.close()
        context.set_offline(True)
        page = context.new_page()
        page.goto(f"{host.address}index.html")
        type_in(page, HE, "“he” to mean David")


def test_from_a_folder_the_examples_work_and_it_says_how_to_serve(browser, site):
    user = Visitor(browser, site.as_uri())
    user.page.goto((site / "index.html").as_uri())
    expect(user.page.locator(".device")).to_contain_text("python3 -m http.server")
    user.page.get_by_title("Reader fails this pair").first.click()
    expect(user.page.locator(".judged")).to_contain_text("Reader fails this pair")
    user.page.close()
    assert not user.problems


def test_in_the_app_the_server_answers_while_the_visitor_types_on(visit, without_corpus):
    page = visit(without_corpus, width=390, height=844).page
    assert bottom_of(page, "textarea") < bottom_of(page, ".example .arc") < 844
    type_in(page, HE, "“he” to mean David")
    assert bottom_of(page, ".try-it .answer-given") < 844
    page.keyboard.type(" She left.")
    expect(page.locator(".try-it .answer-given")).to_contain_text("“She” to mean Emma", timeout=PATIENCE)
    assert page.url.startswith(f"{without_corpus}/#text=Emma")
    page.get_by_role("button", name="Share").click()
    page.goto(page.get_by_label("The link", exact=True).input_value())
    expect(page.locator(".try-it .answer-given")).to_contain_text("“She” to mean Emma", timeout=PATIENCE)
    assert page.url.startswith(f"{without_corpus}/try#text=Emma")
