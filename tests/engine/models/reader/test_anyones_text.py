"""What the shipped Reader does with text that it has never seen."""

from dataclasses import replace

import pytest

from entityscope.engine import api
from entityscope.engine.dialogue.corpora.samples import scenes_about_anyone
from entityscope.engine.dialogue.formats.reading import read_dialogue

UNNAMED, PLURALS, CHAT, PROSE = scenes_about_anyone()


@pytest.fixture
def rows(shipped):
    return lambda text: api.predict(shipped("reader"), read_dialogue(text, cast="own").scenes)


def test_unnamed_people_are_told_apart_and_labelled_from_the_text(rows):
    said = rows("Ana: My landlord called. He says his daughter is moving in.\nBo: Did she talk to the lawyer?")
    assert list(said["predicted"]) == ["Ana", *["my landlord"] * 3, *["his daughter"] * 2, "the lawyer"]


def test_a_name_that_comes_late_joins_the_slot(rows):
    said = rows("Ana: A woman came by. She wanted the keys. Her name is Mirela.\nBo: Is she still here?")
    assert set(said["predicted"]) == {"Mirela"}


@pytest.mark.parametrize("pronoun", ["He has", "She has", "They have"])
@pytest.mark.parametrize("name", ["Priya", "Ngozi", "Khalid"])
def test_the_text_and_not_the_name_says_who_is_he_she_or_they(rows, name, pronoun):
    said = rows(f"Ana: Have you seen {name} today? {pronoun} my keys.\nBo: No.")
    assert list(said["referents"]) == [["Bo"], [name], [name], ["Ana"]]


def test_chat_is_read_and_brands_and_places_are_not_people(rows):
    said = rows("lena: did u see tariq at walmart\nsam: yeah he was buying ur Nike socks for Chicago")
    assert list(said["mention"]) == ["u", "tariq", "he", "ur"]
    assert list(said["predicted"]) == ["Sam", "tariq", "tariq", "Lena"]


def test_a_plural_gets_a_set_of_people(rows):
    said = rows("Ana: Rui and Mei are late. They missed the bus.\nBo: Shall we start, you and I?").set_index("mention")
    assert sorted(said.loc["They", "referents"]) == ["Mei", "Rui"]
    assert sorted(said.loc["we", "referents"]) == ["Ana", "Bo"]


def test_given_mentions_are_used_as_given(shipped):
    two = replace(PROSE, mentions=PROSE.mentions[3:5])
    assert shipped("reader").run(two).scene.mentions == two.mentions
    assert len(shipped("reader").run(replace(two, spotted=True)).scene.mentions) > 15


def test_with_the_shows_cast_it_answers_with_its_characters(shipped):
    scenes = read_dialogue("Rachel: Have you seen Ross? He has my coat.\nJoey: Ask Pheebs.", cast="friends").scenes
    names = ["Joey Tribbiani", "Ross Geller", "Ross Geller", "Rachel Green", "Phoebe Buffay"]
    assert list(api.predict(shipped("reader"), scenes)["predicted"]) == names
