"""Which names are one person's."""

import pytest

from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.mentions.name_parts import parse_name
from entityscope.engine.mentions.name_uses import census_by_capitals
from entityscope.engine.mentions.roster import Roster


def bearers(*names):
    text = " ".join(f"Then came {name}, at last." for name in names)
    roster = Roster((), census_by_capitals(read_dialogue(text, input_format="prose").scenes), lambda name: False)
    return [roster.labels_of(parse_name(tokenise(name)[0])[0], name) for name in names]


@pytest.mark.parametrize(
    "names",
    [
        ("Elizabeth", "Lizzy", "Miss Eliza Bennet"),
        ("Sherlock Holmes", "Mr. Holmes", "Holmes"),
        ("Judge Henry W. Stroud", "Henry", "Henry Stroud"),
        ("Sir Henry Baskerville", "Sir Henry"),
        ("Doctor Mortimer", "Dr. Mortimer"),
    ],
)
def test_one_persons_names_are_joined(names):
    (only,) = set(bearers(*names))
    assert len(only) == 1


@pytest.mark.parametrize(
    "names",
    [
        ("Mr. Ashby", "Mrs. Ashby"),
        ("Irene Novak", "Paula Novak"),
        ("Sir Henry", "Sir Charles"),
        ("Sir Henry Baskerville", "Sir Charles Baskerville"),
        ("Mrs. Bennet", "Miss Bennet"),
        ("Ann", "Annabel"),
    ],
)
def test_two_different_names_never_merge_on_a_guess(names):
    first, second = bearers(*names)
    assert set(first).isdisjoint(second)


def test_a_hyphen_joins_a_name_and_a_dash_does_not():
    scenes = read_dialogue("It was Ana\u2014Bo had gone with Mary-Jane.", input_format="prose").scenes
    assert [name.parts for name in census_by_capitals(scenes).names] == [("ana",), ("mary", "jane")]


def test_an_everyday_name_is_one_persons_whatever_rare_forms_it_has():
    assert bearers("Jo March", "Doctor Jo", *["Jo"] * 10)[-1] == ("Jo",)


@pytest.mark.parametrize(("sentence", "people"), [("Mr. Emerson sat. George sat.", 1), ("Mr. Emerson saw George.", 2)])
def test_two_names_are_a_father_and_his_son_if_they_keep_meeting(sentence, people):
    text = "Then came George Emerson, and so George. " + f"{sentence} " * 10
    roster = Roster((), census_by_capitals(read_dialogue(text, input_format="prose").scenes), lambda name: False)
    assert len(roster.labels) == people


def test_a_name_that_fits_two_people_stays_open_between_them():
    assert set(bearers("Jane Bennet", "Lydia Bennet", "Miss Bennet")[-1]) == {"Jane Bennet", "Lydia Bennet"}


def test_words_run_together_are_no_name():
    assert [bool(parse_name((word,))) for word in ("Y'know", "C'mon", "O'Brien", "D'Arcy")] == [
        False,
        False,
        True,
        True,
    ]
