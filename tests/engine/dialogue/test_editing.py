"""Tokens, speakers, mentions, edits and saved work."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.editing import Revision, add_mention, as_transcript, set_answer, toggle_mention
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.casting import recast
from entityscope.engine.dialogue.formats.reading import read_dialogue, read_scenes
from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.dialogue.search import find_scenes
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.spotting import spotter
from entityscope.engine.training.spotter import head_f1
from support import scenes


def read(text, **more):
    return read_dialogue(text, **more).scenes[0]


def carry_over(before, after):
    return Revision(before, [after]).scenes(lambda scene: scene)[0]


def marked(scene):
    return [(scene.text(mention), mention.answer) for mention in scene.mentions]


def test_words_are_split_as_in_the_corpus():
    tokens, _ = tokenise("Mr. Bing isn\u2019t gonna pay my ex-wife\u2019s $3.50... \u201cwell-paid\u201d?!")
    assert " ".join(tokens) == "Mr. Bing is n't gon na pay my ex-wife 's $ 3.50 ... \" well - paid \" ?!"


@given(st.text())
def test_tokens_keep_the_text_as_it_was_typed(text):
    tokens, written = tokenise(text)
    assert "".join(written) == text.rstrip()
    assert len(tokens) == len(written)
    assert all(token.strip() for token in tokens)


@pytest.mark.parametrize(
    ("label", "speakers"),
    [
        ("ROSS", ("Ross Geller",)),
        ("ross geller", ("Ross Geller",)),
        ("Ross and Rachel", ("Ross Geller", "Rachel Green")),
        ("JOEY & PRIYA", ("Joey Tribbiani", "Priya")),
        ("Susan", ("Susan Bunch",)),
    ],
)
def test_speakers_are_matched_to_the_friends_cast(label, speakers):
    assert read(f"{label}: Hi.", cast="friends").speakers == speakers


def test_the_cast_is_friends_only_when_most_turns_are_the_leads():
    assert read("Ross: Hi.\nJoey: Hi.\nTravis: Hi.").cast == friends()
    assert read("Ross: Hi.\nTravis: Hi.").cast == OWN_CAST


def test_a_match_can_be_corrected_and_answers_follow_it():
    scene = set_answer(read("ROSS: I did.\nRoss: Yes.", cast="friends"), 0, "Ross Geller")
    (corrected,) = recast([scene], friends(), {"ross": "Russ"})
    assert (corrected.speakers, marked(corrected)) == (("Russ",), [("I", "Russ")])
    assert recast([corrected], OWN_CAST)[0].speakers == ("Ross",)


def test_new_names_are_found():
    scene = read("Priya: Tomasz called. He says Dr. Okafor and Sarah Lindqvist are in London with my cousin.")
    assert [text for text, _ in marked(scene)] == [
        "Tomasz",
        "He",
        "Dr. Okafor",
        "Sarah Lindqvist",
        "my",
        "cousin",
    ]


def test_mention_heads_are_found_on_the_test_set(test_scenes):
    assert head_f1(spotter(), test_scenes) >= 93


def test_an_edit_keeps_the_marks_and_answers_that_it_does_not_touch():
    scene = set_answer(
        set_answer(read("Ross: I saw you and the duck.\nJoey: He left."), 0, "Ross Geller"),
        1,
        "Joey Tribbiani",
    )
    scene = toggle_mention(toggle_mention(scene, 5), 7)
    assert marked(scene) == [("I", "Ross Geller"), ("you", "Joey Tribbiani"), ("duck", None)]
    edited = carry_over(scene, read("Monica: Well I saw you and the duck.\nJoey: He left with Rachel.\nRoss: Oh."))
    assert marked(edited) == [("I", None), ("you", "Joey Tribbiani"), ("duck", None), ("Rachel", None)]


def test_a_phrase_holds_mentions_and_replaces_those_that_it_crosses():
    scene = add_mention(read("Ann: I saw my old landlord go."), Mention(2, 5))
    assert {"my", "my old landlord"} <= {text for text, _ in marked(scene)}
    crossed = {text for text, _ in marked(add_mention(scene, Mention(3, 6)))}
    assert ("old landlord go" in crossed, "my old landlord" in crossed) == (True, False)


def test_our_scenes_come_back_from_the_editor_unchanged(ours):
    for scene in ours:
        again = carry_over(scene, read(as_transcript(scene), cast="friends"))
        assert (marked(again), [t.speakers for t in again.turns]) == (
            marked(scene),
            [t.speakers for t in scene.turns],
        )


@given(scenes())
def test_saved_work_opens_whole(scene):
    typed = set_answer(read("ann:  I  can\u2019t.\nBob: <b>You</b> can."), 0, "Ann")
    assert read_dialogue(to_work([scene, typed])).scenes == [scene, typed]


def test_work_saved_in_format_1_still_opens():
    (scene,) = read_scenes(Path(__file__).with_name("work-1.json"))
    assert (as_transcript(scene), marked(scene), scene.cast) == (
        "ANN: I  can\u2019t.",
        [("I", "Ann")],
        OWN_CAST,
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2', "newer"),
        ('"start":0', '"start":"0"', "damaged"),
        ('"end":1', '"end":9', "outside"),
        ('"turns"', '"x"', "missing"),
    ],
)
def test_damaged_work_is_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        read_dialogue(to_work([read("Ann: I did.")]).replace(old, new))
    assert json.loads(to_work([]))["version"] == 1


def test_search_ignores_case_and_punctuation(ours):
    (found,) = find_scenes(ours, text="TOASTER, is too loud", character="Mr. Heckles", split="ours")
    assert found.id == "ours-he-chain-03"
    assert not find_scenes(ours, text="toaster is too loud", character="Ben")
