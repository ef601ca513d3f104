"""The language model's page, with no download."""

import pytest


@pytest.mark.slow
def test_a_head_is_picked_on_the_map_and_switched_off(visit, without_corpus):
    user = visit(without_corpus, "heads")
    best = user.text(".tally")
    assert user.text(".answer-given").startswith("Head 5.10 points from")
    user.page.locator('[data-head="0.11"]').click()
    assert user.text(".answer-given").startswith("Head 0.11 points from")
    assert user.text(".tally") != best
    assert user.click("Reader (ours)").text(".answer-given").startswith("Reader (ours) takes")

    assert user.click("Is it used?").text(".result.chosen .lead") == "Mary's lead 1.3"
    assert user.click("Switch off").text(".result.chosen .lead") == "Mary's lead 2.3"
    user.page.locator('[data-head="10.7"]').click()
    user.page.wait_for_url("**heads=10.7*")
    user.page.reload()
    assert "Head 10.7 switched off" in user.settle().text(".result.chosen")
