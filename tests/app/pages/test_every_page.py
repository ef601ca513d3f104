"""What holds for all pages: the menu, released addresses, and that no use of the controls leads to a fault."""

import random

import pytest

from drawing import drawn, opened
from entityscope.app.pages.blocks import Choice, Component, Count, Several, Switch, Title, Words
from entityscope.app.pages.table import MENU, titles
from entityscope.engine.models.registry import ARCHITECTURES

SCENE = "ours-he-chain-03"
STARTS = {name: {"split": "ours"} for name in ("scenes", "memory", "errors")} | {"whole": {"episode": "s01e01"}}
"""Among short scenes, so that the walk is quick."""
LONG_RUNS = {"split", "neighbours", "seed", "fit", "variants"}
ACTIONS = {"merge", "input format"}
"""They hold no setting: one does its work and is empty again, and the other may rightly be refused."""


def test_the_menu_has_six_entries_at_most_and_every_released_page():
    assert len(MENU) - 1 + len(MENU[""]) <= 6
    assert {"scenes", "memory", "projections", "errors", "findings", "stories", "playground", "lesson"} < {*titles()}


@pytest.mark.parametrize(
    ("address", "page", "settings"),
    [
        (f"?scene={SCENE}&model=rules&token=6", "scenes", {"scene": SCENE, "model": "rules"}),
        (f"?mention={SCENE}-6", "scenes", {"scene": SCENE}),
        (f"memory?scene={SCENE}&model=tracker&frozen=1&together=1", "memory", {"frozen": True, "beside": "entnet"}),
        ("projections?models=bilstm&method=pca&layer=hidden", "projections", {"models": ["bilstm"], "method": "pca"}),
        ("errors?split=ours&system=BiLSTM", "errors", {"split": ["ours"], "system": "BiLSTM"}),
        ("findings?finding=figure-5", "findings", {"finding": "figure-5"}),
        ("stories?task=19", "stories", {"task": "19"}),
        ("lesson?step=2&reveal=1", "lesson", {"step": "2"}),
        ("lesson?lesson=homework&step=4", "homework", {"step": "4"}),
    ],
)
def test_a_released_address_opens_its_view(address, page, settings):
    shown = opened(address)
    assert (shown.name, shown.visit.unmet) == (page, [])
    assert {name: shown.control(name).value for name in settings} == settings


def another_value(control, chance):
    match control:
        case Choice():
            return chance.choice([*control.options, *[""] * bool(control.placeholder)])
        case Several():
            return chance.sample(list(control.options), min(chance.randrange(3), len(control.options)))
        case Switch():
            return not control.value
        case Count():
            return chance.randint(control.least, control.most)


@pytest.mark.slow
@pytest.mark.parametrize("name", titles())
def test_a_control_takes_the_value_that_it_is_given_whatever_came_before(name):
    chance, page = random.Random(name), drawn(name, **STARTS.get(name, {}))
    for _ in range(12):
        assert page.all(Title)
        assert not [words.text for words in page.all(Words) if words.look == "error" and name != "findings"]
        controls = [
            each for each in page.all(Choice | Several | Switch | Count) if each.name not in LONG_RUNS | ACTIONS
        ]
        if not controls:
            return
        control = chance.choice(controls)
        value = another_value(control, chance)
        page = page.set(control.name, value)
        still_there = [each.value for each in page.all(type(control)) if each.name == control.name]
        assert still_there in ([value], []), (page.visit.parts, control.name)


@pytest.mark.parametrize("page", ["scenes", "memory"])
@pytest.mark.parametrize("model", ARCHITECTURES)
def test_a_model_that_is_asked_for_is_shown_or_said_not_to_be(page, model):
    shown = drawn(page, scene=SCENE, model=model)
    assert shown.all(Component)
    assert (shown.control("model").value == model) != (f"“{model}” cannot be chosen" in shown.text)
