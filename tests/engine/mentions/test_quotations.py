"""Quotations in each kind of mark, and the tags and calls of their speeches."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.mentions.quotations import find_quotations
from entityscope.engine.mentions.speeches import find_speeches

MARKS = {"straight": ('"', '"'), "curly": ("\u201c", "\u201d"), "British": ("\u2018", "\u2019"), "plain": ("'", "'")}


def prose(text):
    (scene,) = read_dialogue(text, input_format="prose").scenes
    return scene


def spoken(scene):
    return [scene.passage(Mention(quotation.start, quotation.end)) for quotation in find_quotations(scene)]


@given(
    st.sampled_from(list(MARKS.values())),
    st.lists(
        st.sampled_from(["I can't go,", "Is it the boys' room?", "No. It's late.", "You--"]), min_size=1, max_size=5
    ),
    st.sampled_from(["", " said Ana.", " The girls' door shut."]),
)
def test_every_quotation_is_found_whatever_its_marks(marks, speeches, after):
    quoted = [f"{marks[0]}{speech}{marks[1]}" for speech in speeches]
    assert spoken(prose("\n\n".join(each + after for each in quoted))) == quoted


def test_a_speech_of_several_paragraphs_is_one():
    scene = prose('"It began in May.\n\n"It ended in June," said Ana.\n\n"Did it?"')
    assert [len(speech.quotations) for speech in find_speeches(scene, find_quotations(scene))] == [2, 1]


def test_cited_words_and_a_scripts_quotations_are_not_speeches():
    assert spoken(prose('They sailed on the "Aurora" that night.')) == []
    assert find_quotations(read_dialogue('Ana: He said, "I know."\nBo: Did he?').scenes[0]) == []


@pytest.mark.parametrize(
    ("text", "tag", "calls"),
    [
        ('"Wait, Bo," said Ana.', "Ana", ["Bo"]),
        ('Ana turned to Bo and said, "Wait."', "Ana", []),
        ('"Is Bo here?" she asked.', "she", []),
        ('"Wait." Ana sat down.', None, []),
    ],
)
def test_tags_and_calls(text, tag, calls):
    scene = prose(text)
    people = tuple(Mention(place, place + 1) for place, word in enumerate(scene.tokens) if word in ("Ana", "Bo", "she"))
    scene = replace(scene, mentions=people)
    (speech,) = find_speeches(scene, find_quotations(scene))
    words = [scene.text(mention) for mention in people]
    assert (None if speech.tag is None else words[speech.tag], [words[call] for call in speech.calls]) == (tag, calls)
