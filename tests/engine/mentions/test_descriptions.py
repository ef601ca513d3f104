"""What a description's own words tell."""

import pytest

from entityscope.engine.mentions.descriptions import gender_of_noun, owner_of
from entityscope.engine.mentions.name_parts import FEMALE, MALE
from support import scene_of


@pytest.mark.parametrize(
    ("line", "owner"),
    [
        ("her* brother* left", 0),
        ("Mia* 's brother* left", 0),
        ("he* 's boss* here", None),
        ("she* met brother* Tom", None),
        ("I* told her* brother*", 1),
    ],
)
def test_an_owner_stands_just_before_its_description(line, owner):
    scene = scene_of(f"Ana: {line}")
    assert owner_of(scene, len(scene.mentions) - 1) == owner


def test_some_nouns_tell_a_gender():
    scene = scene_of("Ana: Father* met a woman* and a friend*")
    assert [gender_of_noun(scene, index) for index in range(3)] == [MALE, FEMALE, 0]
