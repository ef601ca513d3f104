"""Whole texts, where a browser matters: clicks and keys, the browser's copy, and a long wait."""

import re

from playwright.sync_api import expect

from browser.static_site import hosted
from entityscope.engine.dialogue.corpora import book

PATIENCE = 180_000
FERRY = (
    'Chapter {}\n\nHarriet kept the ferry.\n\n"Have you seen Tibbs?" said Osgood.\n\n'
    '"Tibbs is asleep," said Harriet.\n\n'
)


def open_file(user, name, content):
    user.page.get_by_role("button", name="Open your own").click()
    user.page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def fits(user):
    return user.page.evaluate(
        "[document.documentElement, document.querySelector('[data-testid=stMain]')]"
        ".every((each) => each.scrollWidth <= innerWidth)"
    )


def test_the_book_is_explored_by_keyboard_on_a_dark_phone_with_no_download(visit, without_corpus):
    user = visit(without_corpus, "whole", width=375, scheme="dark")
    user.page.locator(".lanes").focus()
    user.press("ArrowRight").press("ArrowRight").press("Enter")
    assert "in Chapter 3" in user.text(".lines h4")
    assert "The memory as it stood" in user.text(".memory")
    assert fits(user)

    user.click("Network").page.locator(".matrix button[tabindex='0']").last.focus()
    user.press("ArrowRight").press("Enter")
    assert "behind their back" in user.text(".lines h4")
    expect(user.page.locator(".matrix [aria-pressed=true]")).to_be_focused()
    assert fits(user)

    user.page.get_by_role("button", name="Read it").first.click()
    assert user.settle().count(".passage .asked") == 1
    assert fits(user)


def test_ones_own_text_and_its_corrections_outlast_a_reload_and_make_a_poster(visit, without_corpus):
    user = visit(without_corpus, "whole")
    open_file(user, "ferry.txt", "".join(map(FERRY.format, range(1, 5))).encode())
    expect(user.page.locator(".lanes")).to_contain_text("Tibbs", timeout=PATIENCE)
    user.settle().press("Escape").click("Correct").choose("Person", "Tibbs")
    user.page.get_by_role("textbox", name="Should be called").fill("The boy")
    assert "The boy" in user.press("Enter").reload().text(".lanes")
    user.click("Take it away")
    assert user.download("Poster (PNG)").startswith(b"\x89PNG")
    assert b"The boy" in user.download("Save your work")
    assert "Tibbs" in user.press("Escape").click("Undo").text(".lanes")


def test_a_long_novel_shows_its_first_chapters_holds_nobody_up_and_can_be_cancelled(visit, without_corpus):
    user = visit(without_corpus, "whole")
    open_file(user, "twice.txt", book.FILE.read_bytes() * 2)
    expect(user.page.get_by_text(re.compile(r"has read [1-9].* of its \d\d"))).to_be_visible(timeout=PATIENCE)
    expect(user.page.locator(".lanes")).to_be_visible()
    other = visit(without_corpus, "memory?scene=ours-he-chain-03&model=reader&frozen=1")
    assert other.count(".panel")

    user.page.keyboard.press("Escape")
    user.page.get_by_role("button", name="Cancel").click()
    expect(user.page.get_by_role("button", name="Read on")).to_be_visible(timeout=PATIENCE)
    assert re.search(r"has read [1-9].* of its \d\d.* and stopped", user.settle().reload().text())


def test_on_the_site_a_first_click_opens_the_books_lines_and_the_show_has_counts_alone(student, site):
    with hosted(site) as address:
        user = student(address.replace(" ", "%20"), "whole")
        user.page.locator(".lane svg").first.click()
        assert "in Chapter 16" in user.settle().text(".lines h4")
        user.page.get_by_role("button", name="Read it").first.click()
        assert user.settle().count(".passage .asked") == 1

        user.open("whole?text=show&view=network").page.locator(".matrix button").first.click()
        assert "none of its words" in user.settle().text(".lines")
