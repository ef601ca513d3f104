"""The language model's page and lesson steps, below the browser. A tiny model stands in for GPT-2's weights."""

import math
from dataclasses import replace

import pandas as pd
import pytest

import tiny_language
from drawing import drawn
from entityscope.app.charts.figures import figures_chart
from entityscope.app.hosts.static.choices import explore
from entityscope.app.lesson.file import read_lesson
from entityscope.app.pages import heads
from entityscope.app.pages.blocks import Button, Component
from entityscope.app.pages.parts.steps import view_blocks
from entityscope.app.pages.visit import Publication, Visit
from entityscope.app.pages.walk import flatten
from entityscope.app.state.shared import language
from entityscope.engine.errors import InputError
from entityscope.engine.models.language import hub
from entityscope.engine.studies.language import record

TYPED = "Anna and Tom went out. Tom gave the key to"
MOVERS = "9.6 9.9 10.0"


@pytest.fixture(autouse=True)
def without_gpt2(monkeypatch):
    monkeypatch.setattr(language, "is_fetched", lambda: False)
    monkeypatch.setattr(language, "_model", lambda: pytest.fail("GPT-2 was loaded"))


@pytest.fixture
def with_a_model(without_gpt2, monkeypatch):
    monkeypatch.setattr(language, "is_fetched", lambda: True)
    monkeypatch.setattr(language, "_model", tiny_language.probe)
    monkeypatch.setattr(heads, "named_groups", lambda: {record.MOVERS: "1.0 2.1"})


def test_our_scenes_and_sentences_need_no_download():
    pointing = drawn("heads").component("pointing").payload
    assert [label for label, _ in pointing["sets"][0]["rivals"]] == [record.NEAREST, record.GENDER, "Reader (ours)"]
    assert {len(pronoun["best"]) for pronoun in pointing["pronouns"]} == {144}
    assert drawn("heads", view="used").component("effects").payload["heads"] == MOVERS
    assert drawn("heads", view="guesses").component("guesses").payload["guesses"][-1]["words"][0] == " Mary"


def test_heads_that_cannot_be_shown_are_not_replaced_in_silence():
    for asked, cause in (("12.0", "no head 12.0"), ("five", "not a head"), ("1.1 2.2", "needs GPT-2 itself")):
        page = drawn("heads", view="used", heads=asked)
        assert (cause in page.text, page.component("effects").payload["heads"]) == (True, MOVERS)


def test_the_download_says_its_size_first_and_says_when_it_fails(monkeypatch):
    def unreachable(name):
        raise InputError(f"{name}: Hugging Face cannot be reached")

    monkeypatch.setattr(hub, "file_sizes", unreachable)
    page = drawn("heads", view="used", typed=TYPED)
    assert [button.label for button in page.all(Button)] == ["Download GPT-2 (about 550 MB)"]
    failed = page.press("Download GPT-2")
    assert "cannot be reached" in failed.text
    assert failed.set("sentence", "key").component("effects").payload["names"] == ["Ana", "Bo"]


def test_a_typed_sentence_is_run_with_the_heads_asked_for(with_a_model):
    page = drawn("heads", view="used", typed=TYPED, heads="0.2 0.1 0.3")
    effects = page.component("effects").payload
    assert (effects["names"], effects["heads"]) == (("Anna", "Tom"), "0.1 0.2 0.3")
    assert effects["changed"]["0.1 0.2 0.3"]["off"] != effects["untouched"]
    assert effects["random"].keys() == {"2", "3"}
    assert "name two people" in page.set("typed", "no names here").text


def test_a_scene_that_is_not_shipped_is_run_and_says_if_it_is_long(with_a_model, monkeypatch, ours):
    changed = replace(ours[2], mentions=ours[2].mentions[1:])
    monkeypatch.setattr(heads, "_offered_scenes", lambda visit: {changed.id: changed})
    page = drawn("heads")
    assert "read in overlapping windows" in page.text
    assert {len(pronoun["best"]) for pronoun in page.component("pointing").payload["pronouns"]} == {12}
    monkeypatch.setattr(heads, "MOST_TOKENS", 10)
    assert "Divide it" in drawn("heads").text


def test_a_site_offers_only_the_scenes_that_it_publishes(ours):
    tree = explore(Publication([ours[0], ours[2], ours[11]]), lambda visit: list(flatten(heads.draw(visit))))
    assert list(tree["branches"]["pointing"]["branches"]) == [ours[2].id, ours[11].id]


def shown(title, view):
    step = next(step for step in read_lesson().steps if step.title == title)
    (component,) = (block for block in flatten(view_blocks(Visit(), step.views[view])) if isinstance(block, Component))
    return component.payload


def test_the_lesson_keeps_its_answers_back_and_they_are_true():
    assert shown("Is it used?", "view")["changed"] == {}
    patched = shown("Is it used?", "reveal")
    mary, john = patched["changed"][patched["heads"]]["patched"]
    assert mary > john

    assert [guess is None for guess in shown("Where is the entity?", "view")["guesses"]] == [False] * 7 + [True] * 6
    ranks = [guess["ranks"] for guess in shown("Where is the entity?", "reveal")["guesses"][1:]]
    assert all(mary > john for mary, john in ranks[5:9])
    assert [mary for mary, _ in ranks[5:9]] == sorted((mary for mary, _ in ranks[5:9]), reverse=True)
    assert ranks[9][0] == 1


def test_the_homeworks_sentence_shows_what_its_key_says():
    effects = drawn("heads", view="used", sentence="station").component("effects").payload
    movers = effects["changed"][MOVERS]
    untouched, patched, off, at_random = (
        math.log(mary / john)
        for mary, john in (effects["untouched"], movers["patched"], movers["off"], effects["random"]["3"]["patched"])
    )
    assert patched < 0.6 * untouched
    assert min(off, at_random) > 0.9 * untouched


def test_gpt2s_states_stand_beside_readers_for_the_same_mentions():
    layers = drawn("projections", view="gpt2").component("layers").payload
    readers = drawn("projections", view="layers").component("layers").payload
    assert layers["points"] == readers["points"]
    gpt2, reader = (stage["steps"] for stage in layers["stages"])
    assert (len(gpt2), len(reader), reader[-1]["x"]) == (13, 13, readers["stages"][-1]["steps"][-1]["x"])


def test_an_interval_in_logits_is_drawn_whole():
    rows = pd.DataFrame({"system": ["a", "b"], "group": "g", "ours": [3.5, 0.1], "margin": 0.3, "published": None})
    lines = figures_chart(rows, "Fall in the lead (logits)", "").data.dropna(subset="ours")
    assert [*lines["low"], *lines["high"]] == pytest.approx([3.2, -0.2, 3.8, 0.4])
