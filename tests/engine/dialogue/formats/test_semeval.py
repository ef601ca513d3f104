from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.formats.annotated.semeval import parse_conll, to_conll
from entityscope.engine.dialogue.formats.reading import read_dialogue, read_ids, read_scenes
from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.errors import InputError
from support import SAVED_AS, scenes


def rows(*tokens, scene=0):
    return "".join(
        f"/friends-s01e01 {scene} 0 {word} X * - - - {speaker} * {entity}\n" for word, speaker, entity in tokens
    )


def document(body, part="; part 000"):
    return f"#begin document (/friends-s01e01){part}\n{body}#end document\n"


BODY = rows(
    ("I", "Ross_Geller", "(335)"),
    ("Ugly", "Ross_Geller", "(380"),
    ("Guy", "Ross_Geller", "380)"),
    ("#", "Both", "-"),
)


def test_words_speakers_and_mentions():
    (scene,) = parse_conll(document(BODY), "test", friends())
    assert scene.id == "test-s01e01-00"
    assert scene.tokens == ("I", "Ugly", "Guy", "#")
    assert scene.speakers == ("Ross Geller", "Both")
    assert scene.mentions == (Mention(0, 1, ("Ross Geller",)), Mention(1, 3, (friends().names[380],)))
    assert [scene.mention_id(m) for m in scene.mentions] == ["test-s01e01-00-0", "test-s01e01-00-1_2"]


@pytest.mark.parametrize(
    ("label", "speakers"),
    [
        ("Monica,_Rachel", ("Monica Geller", "Rachel Green")),
        ("Mr._Green", ("Mr. Greene",)),
        ("Phoebe,_Joey,_and_Ross", ("Phoebe, Joey, and Ross",)),
        ("Machine", ("Machine",)),
    ],
)
def test_speaker_labels(label, speakers):
    assert parse_conll(document(rows(("Hi", label, "-"))), "test", friends())[0].speakers == speakers


def test_an_episode_file_gives_the_scenes_of_a_scene_file():
    second = rows(("you", "Joey_Tribbiani", "(335)"), scene=1)
    by_scene = document(BODY) + document(second, "; part 001")
    assert parse_conll(document(BODY + second, ""), "test", friends()) == parse_conll(by_scene, "test", friends())


def test_no_keys_and_empty_scenes():
    empty, keyless = parse_conll(
        document("") + document(rows(("I", "Ross", "(-1)"), scene=1), "; part 001"), "test", friends()
    )
    assert (empty.tokens, keyless.mentions) == ((), (Mention(0, 1),))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (document(BODY).removesuffix("#end document\n"), "cut short"),
        (document(rows(("I", "Ross", "(999)"))), "line 2: there is no entity 999"),
        (document(rows(("I", "Ross", "(3"))), "ends inside a mention"),
        (document(rows(("I", "Ross", "3)"))), "line 2: a mention of entity 3 ends here but never began"),
        (document("/friends 0 0 I\n"), "line 2: a SemEval CoNLL row has 12 columns"),
    ],
)
def test_damage_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_dialogue(text)


@given(scenes(), st.sampled_from(list(SAVED_AS.values())))
def test_written_scenes_read_back_however_they_are_saved(tmp_path, scene, save):
    (path := tmp_path / "scene.txt").write_bytes(save(to_conll([replace(scene, cast=friends())])))
    (read,) = read_scenes(path, cast="friends")
    assert (read.tokens, read.mentions, read.runs) == (scene.tokens, scene.mentions, scene.runs)


@given(st.data())
def test_a_mangled_file_reads_or_is_refused_plainly(data):
    text = document(BODY)
    start = data.draw(st.integers(0, len(text)))
    mangled = (
        text[:start] + data.draw(st.text("()|-# \n09x", max_size=4)) + text[start + data.draw(st.integers(0, 9)) :]
    )
    try:
        assert parse_conll(mangled, "test", friends())
    except InputError as error:
        assert "\n" not in str(error)


def test_the_official_test_set(data, test_scenes):
    gold = [friends().ids[m.answer] for scene in test_scenes for m in scene.mentions]
    assert (len(test_scenes), sum(len(scene.tokens) for scene in test_scenes), len(gold)) == (
        74,
        20_252,
        2_429,
    )
    assert len(test_scenes) + len(load_split("train", data)) == 448
    if (data / "semeval/ref.out").exists():
        assert gold == read_ids(data / "semeval/ref.out")


def test_our_own_scenes_are_many_and_of_a_useful_length(ours):
    assert len(ours) >= 12
    for scene in ours:
        assert 150 <= len(scene.tokens) <= 400
        assert all(mention.gold for mention in scene.mentions)
