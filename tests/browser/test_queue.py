"""Two visitors and one lane. Each run here would take many minutes, so none ends unless it is stopped."""

import re

from playwright.sync_api import expect

SLOW_RUN = "memory?scene=train-s01e24-07&model={}&experiment=past&across=train"
PATIENCE = 120_000


def press_score(user):
    user.page.get_by_text("Across a whole split").click()
    user.page.get_by_role("button", name=re.compile("^Score ")).click()


def expect_card(user, words):
    expect(user.page.locator(".st-key-queue")).to_contain_text(re.compile(words), timeout=PATIENCE)


def test_a_visitor_sees_their_place_and_a_job_stops_when_cancelled_or_left(visit, with_corpus):
    first, second, third = (visit(with_corpus, SLOW_RUN.format(name)) for name in ("reader", "entnet", "reader"))
    third.click("Freeze the memory")
    press_score(first)
    expect_card(first, r"Reader \(ours\) with no text after the mention.* \d+ of \d+ done")
    press_score(second)
    expect_card(second, "number 1 in the queue")
    press_score(third)
    expect_card(third, "number 2 in the queue")

    second.page.get_by_text("Side by side").click()  # Another click does not cost the place.
    expect(second.page.locator(".panel")).to_have_count(4, timeout=PATIENCE)
    expect_card(second, "number 1 in the queue")

    first.page.get_by_role("button", name="Cancel").click()
    assert not first.settle().text(".st-key-queue").strip()
    expect_card(second, r"\d+ of \d+ done")
    expect_card(third, "number 1 in the queue")

    second.page.close()
    expect_card(third, r"\d+ of \d+ done")
    third.page.get_by_role("button", name="Cancel").click()
    third.settle()
