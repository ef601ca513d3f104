import pytest

from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.dialogue.search import find_scenes, find_tokens

(SCENE,) = read_dialogue("Ann: We thank you. I don't know Ethan's dog.\nBo: ETHAN, no! Don can't.", cast="own").scenes


@pytest.mark.parametrize(
    ("text", "whole", "found"),
    [
        ("Ethan", True, ["Ethan", "ETHAN"]),
        ("ethan no", True, ["ETHAN", ",", "no"]),
        ("Don", True, ["Don"]),
        ("can\u2019t", True, ["ca", "n't"]),
        ("than", True, []),
        ("than", False, ["thank", "Ethan", "ETHAN"]),
        ("dog Ethan", True, []),
        ("(.*", True, []),
    ],
)
def test_a_search_finds_words_and_not_the_letters_across_them(text, whole, found):
    assert [SCENE.tokens[token] for token in find_tokens(SCENE, text, whole)] == found
    assert find_scenes([SCENE], text=text, whole=whole) == [SCENE] * bool(found)
