"""Pages that are worked out ahead. `browser/test_site.py` draws them."""

import json

import pytest

from entityscope.app.hosts.static.choices import explore
from entityscope.app.hosts.static.files import Files
from entityscope.app.hosts.static.writing import write_page
from entityscope.app.pages.blocks import Button, Component, Go
from entityscope.app.pages.visit import Publication

SIZES = {"s": "Small", "l": "Large"}


def leaves(node, **taken):
    if "branches" not in node:
        return [(taken, node["blocks"])]
    branches = node["branches"].items()
    return [leaf for value, branch in branches for leaf in leaves(branch, **taken, **{node["part"]: value})]


def test_a_page_is_drawn_once_for_each_combination_of_the_choices_that_it_reads():
    def draw(visit):
        size = visit.choice("size", "Size", SIZES).value
        return size, size == "l" and visit.switch("bold", "Bold").value

    assert leaves(explore(Publication(), draw)) == [
        ({"size": "s"}, ("s", False)),
        ({"size": "l", "bold": "0"}, ("l", False)),
        ({"size": "l", "bold": "1"}, ("l", True)),
    ]


def test_several_are_drawn_up_to_their_limit():
    tree = explore(Publication(), lambda visit: visit.several("of", "Of", dict.fromkeys("abc", ""), "b", most=2).value)
    assert (tree["usual"], list(tree["branches"])) == ("b", ["", "a", "b", "c", "a|b", "a|c", "b|c"])


def test_what_two_choices_share_is_stored_once():
    def draw(visit):
        yield Component("thing", {"size": visit.choice("size", "Size", SIZES).value, "words": ["long"] * 1000})

    files = Files()
    page = json.loads(files.payloads[write_page(draw, Publication(), files)])
    assert [block["payload"]["size"] for block in page["blocks"]] == ["s", "l"]
    assert sum(text.count("long") for text in files.payloads.values()) == 1000


def test_a_control_that_needs_the_engine_stops_the_build():
    with pytest.raises(TypeError, match="'Run' needs the engine"):
        write_page(lambda _: [Button("Run", lambda: Go())], Publication(), Files())
