"""The formats of coreference research: read with their own mentions, and written so that they read back the same."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.coreference import load_people
from entityscope.engine.dialogue.formats.annotated.semeval import to_conll
from entityscope.engine.dialogue.formats.annotated.writing import CHAIN_FORMATS, write_chains
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.dialogue.scene import NARRATOR, Mention, Scene, Turn, in_reading_order
from entityscope.engine.errors import InputError
from support import scene_of

CONLL = """#begin document (tv/a); part 002
tv/a 2 0 My - - - - - Ann_Lee * (ARG0* (59|(7)
tv/a 2 1 aunt - - - - - Ann_Lee * *) 59)
tv/a 2 2 rang - - - - - Ann_Lee * * -

tv/a 2 0 An\t_\t_\t_\t_\t_\t_\t_\t_\t(3
tv/a 2 1 aunt\t_\t_\t_\t_\t_\t_\t_\t_\t3)
tv/a 2 2 ?\t_\t_\t_\t_\t_\t_\t_\t_\t

tv/a 2 0 My na na na na na Mrs Davis na na na (4|(5)|(6)
tv/a 2 1 aunt na na na na na Mrs Davis na na na 4)
#end document
"""


def row(number, word, misc="_"):
    return "\t".join([number, word, *"_" * 7, misc])


CONLLU = "\n".join(
    [
        *("# newdoc id = talk", "# global.Entity = eid-etype-head-other", "# speaker = Ann,Bo"),
        *(row("1-2", "We're"), row("1", "We", "Entity=(e1-person-1)"), row("2", "'re")),
        row("2.1", "_", "Entity=(e9-person-1)"),
        *(row("3", "her", "Entity=(e2[1/2]-person-2(e3-person-1)"), row("4", "sons", "Entity=e2[1/2])|SpaceAfter=No")),
        *(row("5", ","), row("6", "both", "Entity=(e2[2/2]-person-1)"), ""),
    ]
)


def marked(scene):
    return [(scene.text(mention), mention.answer) for mention in scene.mentions]


def chains(scene):
    groups = {}
    for mention in scene.mentions:
        groups.setdefault(mention.gold, set()).add((mention.start, mention.end))
    return groups.pop(None, None), sorted(map(sorted, groups.values()))


@pytest.mark.parametrize("cast", ["auto", "own", "friends"])
def test_conll_2012_numbers_are_chains_with_names_of_their_own(cast):
    (scene,) = read_dialogue(CONLL, cast=cast).scenes
    assert (scene.id, scene.speakers) == ("file-tv/a-02", ("Ann Lee", NARRATOR, "Mrs Davis"))
    assert marked(scene) == [
        *(("My", "Ann Lee"), ("My aunt", "My aunt"), ("An aunt", "An aunt")),
        *(("My", "Mrs Davis"), ("My", "Mrs Davis (2)"), ("My aunt", "My aunt (2)")),
    ]
    assert (scene.chained, scene.spotted, len(set(map(scene.mention_id, scene.mentions)))) == (True, False, 6)


def test_corefud_with_joined_words_a_dropped_pronoun_and_a_mention_in_parts():
    (scene,) = read_dialogue(CONLLU).scenes
    assert (scene.speakers, scene.turns[0].text) == (("Ann", "Bo"), "We're her sons, both")
    assert marked(scene) == [("We", "We"), ("her", "her"), ("her sons", "her sons")]


def test_semeval_is_told_apart_and_an_own_cast_makes_its_numbers_chains():
    text = to_conll([scene_of("Ross: I*=Ross saw him*=Joey and it*")])
    assert marked(read_dialogue(text).scenes[0]) == [("I", "Ross Geller"), ("him", "Joey Tribbiani"), ("it", None)]
    (own,) = read_dialogue(text, cast="own").scenes
    assert (marked(own), own.chained) == ([("I", "Ross Geller"), ("him", "him"), ("it", None)], True)


@st.composite
def nested(draw):
    words = st.lists(st.sampled_from(["I", "#", "-", "_", "(", "é", '"', "7"]), min_size=1, max_size=5).map(tuple)
    speakers = st.sampled_from([("Ann Lee",), ("Lund, Tessa",), ("Ann Lee", "Bo"), (NARRATOR,)])
    turns = tuple(draw(st.lists(st.builds(Turn, speakers, words), min_size=1, max_size=3)))
    ends = st.lists(st.integers(0, sum(len(turn.tokens) for turn in turns)), min_size=2, max_size=2, unique=True)
    golds = st.sampled_from([None, ("a",), ("b",), ("c",)])
    mentions = draw(st.sets(st.builds(lambda span, gold: Mention(*sorted(span), gold), ends, golds), max_size=6))
    name = draw(st.sampled_from(["nw/wsj_0001", "story_7", "text"]))
    return Scene("file", name, draw(st.integers(0, 12)), turns, in_reading_order(mentions), OWN_CAST)


@pytest.mark.parametrize("name", CHAIN_FORMATS)
@given(scene=nested())
def test_what_is_written_reads_back_the_same(name, scene):
    pairs = [(a, b) for a in scene.mentions for b in scene.mentions if a.gold == b.gold]
    crossing = any(a.start < b.start < a.head + (name == "conll2012") <= b.head and a.head < b.head for a, b in pairs)
    if crossing and name != "jsonlines":
        with pytest.raises(InputError, match="cross"):
            write_chains([scene], name)
        return
    reading = read_dialogue(write_chains([scene, scene], name))
    read, again = reading.scenes
    assert (reading.input_format, read.id, read.tokens, read.runs) == (name, scene.id, scene.tokens, scene.runs)
    assert chains(read) == chains(again) == chains(scene)
    assert again.id != read.id


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CONLL.replace("59)", "-"), "line 12: the scene ends inside a mention of entity 59"),
        (CONLL.replace("#end document", ""), "cut short"),
        (CONLLU.replace("(e1-person-1)", "e1)"), "line 1: a mention of entity e1 ends here but never began"),
        ('{"sentences": [["I"]], "clusters": [[[0, 1]]]}', "not within its 1 words"),
    ],
)
def test_damage_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_dialogue(text)


@pytest.mark.parametrize(("corpus", "counts"), [("gum", (8, 800)), ("litbank", (10, 2343)), ("mmc", (107, 3832))])
def test_the_corpora(data, corpus, counts):
    scenes = load_people(corpus, "dev", data)
    assert (len(scenes), sum(len(scene.mentions) for scene in scenes)) == counts
    for name in CHAIN_FORMATS:
        assert list(map(chains, read_dialogue(write_chains(scenes[:2], name)).scenes)) == list(map(chains, scenes[:2]))
