"""The Projections page, as a user goes through it."""

import pytest

from entityscope.engine.analysis.geometry.layers import LAYERS_FILE
from entityscope.engine.files import read_json


def lasso(user):
    box = user.page.locator(".nsewdrag").first.bounding_box()
    shares = ((0.1, 0.1), (0.55, 0.1), (0.55, 0.9), (0.1, 0.9))
    corners = [(box["x"] + box["width"] * x, box["y"] + box["height"] * y) for x, y in shares]
    user.page.mouse.move(*corners[0])
    user.page.mouse.down()
    for corner in corners[1:]:
        user.page.mouse.move(*corner, steps=4)
    user.page.mouse.up()
    user.page.get_by_text("mentions selected").wait_for()
    user.settle()


def click_topmost_point(user):
    point = user.page.locator(".scatterlayer .point").last.bounding_box()
    x, y = point["x"] + point["width"] / 2, point["y"] + point["height"] / 2
    user.page.mouse.move(x, y, steps=3)
    user.page.wait_for_timeout(300)
    user.page.mouse.click(x, y)
    user.page.get_by_text("1 mention selected").wait_for()
    return user.settle().query["point"]


def test_a_lasso_finds_the_same_mentions_in_every_panel(visit, without_corpus):
    user = visit(without_corpus, "projections?ours=1")
    lasso(user)
    chosen = user.page.evaluate(
        "[...document.querySelectorAll('.js-plotly-plot')]"
        ".map(plot => plot.data.flatMap(t => (t.selectedpoints ?? []).map(point => t.customdata[point])).sort())"
    )
    assert chosen[0] == chosen[1] == chosen[2] != []
    assert user.count(".selected mark") == len(chosen[0])
    assert f"{len(chosen[0])} mentions selected" in user.reload().text(".entityscope")


def test_a_point_can_be_clicked_whether_it_is_ours_or_ones_own(visit, without_corpus):
    user = visit(without_corpus, "projections?models=entlib&find=Mr. Heckles&ours=1")
    assert click_topmost_point(user).startswith("ours-")
    user.click("Clear the selection").go("Playground").go("Projections").click("Points").click("Place my dialogue")
    assert click_topmost_point(user.press("Escape")).startswith("file-")


def test_points_move_through_readers_layers_beside_their_measured_shares(visit, without_corpus):
    user, stages = (
        visit(without_corpus, "projections").click("Reader, layer by layer"),
        read_json(LAYERS_FILE)["stages"],
    )

    def shares(layer):
        steps = (stages[stage][layer]["shares"] for stage in ("before", "after"))
        return pytest.approx([step[kind] for step in steps for kind in ("word", "person")], abs=0.5)

    def shown():
        return [int(text.rstrip("%")) for text in user.page.locator(".share").all_text_contents()]

    dot = user.page.locator(".dot").last.element_handle()
    start = dot.get_attribute("cx"), dot.get_attribute("cy")
    assert shown() == shares(0)
    assert user.count(".cluster-labels text") > 5
    user.page.get_by_label("Encoder layer").press("End")
    assert shown() == shares(-1)
    assert user.settle().query["depth"] == str(len(stages["after"]) - 1)
    assert dot.evaluate("dot => dot.isConnected")
    assert (dot.get_attribute("cx"), dot.get_attribute("cy")) != start


def test_two_visitors_refit_at_once_and_are_told_what_a_new_fit_lacks(visit, without_corpus):
    first, second = visit(without_corpus), visit(without_corpus)
    first.page.goto(f"{without_corpus}/projections?models=entlib&method=tsne&neighbours=5")
    second.page.goto(f"{without_corpus}/projections?models=entnet&method=tsne&seed=4")
    first.page.get_by_text("Fitting t-SNE").wait_for()
    for user in (first, second):
        user.page.get_by_text("Trustworthiness 0.").wait_for(timeout=240_000)
        assert "all from our own scenes" in user.text()
    assert "Too few points" in first.open("projections?models=entlib&layer=entities&character=Ben|Paolo&fit=1").text()
