"""Every format gives the same dialogue, however it was saved."""

import csv
import io
import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.formats.reading import read_dialogue, read_scenes
from entityscope.engine.dialogue.formats.structured.columns import Columns
from entityscope.engine.dialogue.formats.structured.tables import AmbiguousColumns
from entityscope.engine.errors import InputError
from entityscope.engine.files import read_text
from support import SAVED_AS

TURNS = [
    ("Zoë", "I can\u2019t find my café, Ben. Have you seen it?"),
    ("Ben", "You left it with José; he has it."),
]
(A, FIRST), (B, SECOND) = TURNS
FORMATS = {
    "plain.txt": f"{A}: {FIRST}\n{B}: {SECOND}\n",
    "fan.txt": f"The Lost One\nWritten by: Nobody\n\n[Scene: A street,\nat night.]\n\n{A.upper()} (puffing): I "
    "can\u2019t find my café,\n"
    f"Ben. Have you seen it?\n\n(A bus goes by.)\n\nCommercial Break\n\n{B}:  You left it with José; [sighs] he "
    "has it.\nEnd\n",
    "play.txt": f"FADE IN:\n\n1. EXT. STREET - NIGHT\n\nRain.\n\n          ZOË\n     (puffing)\n   {FIRST}\nA "
    "bus goes by.\n\n"
    f"          BEN (O.S.)\n   {SECOND}\n",
    "saved.html": "<!DOCTYPE html><html><head><title>A: B</title><script>x: "
    f"y</script></head><body><p><b>Zo&euml;:</b>\n{FIRST}"
    f"<br><!-- Hidden: no --><b>{B}</b>: {SECOND}</p></body></html>",
    "rows.csv": f'My table\n\nText,Speaker,utterance\n"{FIRST}",{A},1\n,,\n{SECOND},{B},2\n',
    "excel.csv": f'sep=;\nspeaker;line\n{A};{FIRST}\n{B};"{SECOND}"\n',
    "typed.csv": f"Character, Dialogue\n{A}, {FIRST}\n{B}, {SECOND}\n",
    "rows.tsv": f"name\ttext\n{A}\t{FIRST}\n{B}\t{SECOND}\n",
    "cues.srt": f"1\n00:00:01,000 --> 00:00:02,000\n{A}: I can\u2019t find\nmy café, Ben.\n\n2\n00:00:02,000 --> "
    "00:00:03,000\n"
    f"<i>Have you seen it?</i>\n\n3\n00:00:03,000 --> 00:00:04,000\n{B}: {SECOND}\n",
    "cues.vtt": f"WEBVTT\n\nNOTE made up\n\n00:01.000 --> 00:02.000\n<v {A}>I can\u2019t find my caf&eacute;, "
    "Ben.\n\nsecond\n"
    f"00:02.000 --> 00:03.000 line:0\n<v {A}>Have you seen it?</v>\n<v {B}>{SECOND}\n",
}


def said(scenes):
    return [(*turn.speakers, "".join(turn.shown)) for scene in scenes for turn in scene.turns]


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_dialogue(tmp_path, name, saved):
    (path := tmp_path / name).write_bytes(SAVED_AS[saved](FORMATS[name]))
    scenes = read_scenes(path)
    assert said(scenes) == TURNS
    assert scenes[0].tokens[:4] == ("I", "ca", "n't", "find")
    assert [scenes[0].text(mention) for mention in scenes[0].mentions] == [
        "I",
        "my",
        "Ben",
        "you",
        "You",
        "José",
        "he",
    ]


@pytest.mark.parametrize("name", FORMATS)
def test_pasted_text_needs_no_file_name(name):
    assert said(read_dialogue(FORMATS[name]).scenes) == TURNS


def test_nothing_is_dropped_silently():
    skipped = [(skip.line, skip.text) for skip in read_dialogue(FORMATS["fan.txt"]).skipped]
    assert skipped == [
        *((1, "The Lost One"), (2, "Written by: Nobody"), (7, "(puffing)"), (10, "(A bus goes by.)")),
        *((12, "Commercial Break"), (14, "[sighs]"), (15, "End")),
    ]


def test_headings_divide_scenes_even_when_glued_to_a_speech():
    scenes = read_dialogue("Ann: One. [Scene: The park.]\nBob: Two.\nScene 3\nAnn: Three.").scenes
    assert [(scene.title, scene.tokens) for scene in scenes] == [
        ("", ("One", ".")),
        ("The park.", ("Two", ".")),
        ("Scene 3", ("Three", ".")),
    ]


def test_a_colon_in_a_wrapped_line_makes_no_speaker():
    text = "Ann: I have thought about this for a very long time and here is\nthe thing: we leave at 10:30.\nbob: fine"
    assert read_dialogue(text).scenes[0].speakers == ("Ann", "Bob")


NAMES = st.sampled_from(["Ann", "Bo Li", "<img src=x>", "=Sum"])
WORDS = st.lists(
    st.sampled_from(["I", "owe", "$5", "*she*", "<3", "=1+1", "a,b", "c;d", '"so"', "it's", "é"]),
    min_size=1,
    max_size=8,
)


@given(st.lists(st.tuples(NAMES, WORDS.map(" ".join)), min_size=1, max_size=6), st.sampled_from(",;\t|"))
def test_any_dialogue_survives_a_transcript_and_a_table(turns, delimiter):
    csv.writer(table := io.StringIO(), delimiter=delimiter).writerows([("speaker", "text"), *turns])
    assert said(read_dialogue(table.getvalue(), "a.csv").scenes) == turns
    assert said(read_dialogue("\n".join(map(": ".join, turns))).scenes) == turns


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_code_fence_around_the_text_makes_no_difference(name, end):
    fenced = f"\n```text\n{FORMATS[name]}\n```\n".replace("\n", end)
    assert said(read_dialogue(fenced, name).scenes) == said(read_dialogue(FORMATS[name], name).scenes)


@pytest.mark.parametrize("missing", ["", "NA", "#N/A"])
@pytest.mark.parametrize("row", range(4))
def test_a_missing_cell_does_not_begin_a_scene(row, missing):
    rows = [f"{missing if at == row else 1},{at // 2},Ann,Hi." for at in range(4)]
    scenes = read_dialogue("\n".join(["season,scene,speaker,text", *rows]), "a.csv").scenes
    assert [len(scene.turns) for scene in scenes] == [2, 2]


@pytest.mark.parametrize("first", ["", "01", "1.0", "\uff11", "#REF!"])
def test_a_scene_is_one_however_its_first_cell_is_spelled(first):
    text = f"scene,speaker,text\n{first},Ann,\x1b[32mHi\xa0you.\x1b[0m\n1,Bo,Hi.\n2,Ann,Bye."
    scenes = read_dialogue(text, "a.csv").scenes
    assert [(scene.title, len(scene.turns)) for scene in scenes] == [("scene 1", 2), ("scene 2", 1)]
    assert said(scenes)[0] == ("Ann", "Hi you.")


def test_an_empty_column_is_not_taken_for_the_text():
    assert said(read_dialogue("speaker,text,content\nAnn,Hi.,\n", "a.csv").scenes) == [("Ann", "Hi.")]


def test_unclear_columns_are_asked_for_and_then_used():
    text = "who said it,what,where\nAnn,Hi.,a\nBob,Bye.,b\n"
    with pytest.raises(AmbiguousColumns, match="which column holds the speakers") as raised:
        read_dialogue(text, "a.csv")
    assert raised.value.header == ("who said it", "what", "where")
    assert len(read_dialogue(text, "a.csv", columns=Columns("WHO said it", "what", "where")).scenes) == 2
    assert said(read_dialogue("Ann,Hi.\nBob,Bye.\n", "a.csv", columns=Columns("1", "2")).scenes) == [
        ("Ann", "Hi."),
        ("Bob", "Bye."),
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", b" \r\n\r\n", "empty"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0" + bytes(range(256)), "not a text file"),
        ("a.json", b'{"segments": [{"text": "\\ud83d"}]}', "half of a character"),
        ("a.jsonl", b'{"speaker": "A", "text": "Hi"}\n{"speaker": ', "line 2: the JSON is damaged"),
        ("a.html", b"<p>Ann: Hi.<!-- Bob: Bye.", "never ends"),
        pytest.param("a.txt", b"Ann: " + b"a" * 100_000, "line 1: a word is over the limit of 2,000", id="word"),
        pytest.param("a.txt", b"A" * 201 + b": Hi.", "name is over the limit of 200", id="name"),
        ("a.csv", b'speaker,text\nAnn,"Hi\nBob,Bye\n', "line 2: a quotation mark"),
        ("a.csv", b"speaker,text,utterance\n", "no rows"),
        ("a.csv", b"speaker,utterance\nAnn,\n", "'utterance' is empty"),
        ("a.csv", b"text,speaker\nHi, there,Ann\n", "line 2: 3 cells"),
        ("a.srt", b"1\n00:00:01,000 --> 00:00:02,000\nAnn: Hi\n\n2\n00:00:0x --> 3\nBob: Bye", "line 6"),
        ("a.json", b'{"episodes": [', "JSON is damaged"),
        ("a.json", b"[1, 2]", "neither saved work nor Emory"),
        pytest.param("a.txt", b"Ann: " + b"la " * 20_001, "limit of 20,000 tokens", id="words"),
        pytest.param("a.txt", b"Ann: " + b"la, " * 10_001, "limit is 20,000", id="tokens"),
        pytest.param("a.txt", b"".join(b"P%d: Hi.\n" % n for n in range(501)), "limit is 500", id="speakers"),
        pytest.param("a.txt", b"a" * 20_000_001, "limit of 20 MB", id="bytes"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, name, content, cause):
    (path := tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read_scenes(path)


def test_emory_labels_plurals_and_non_characters():
    entities = [[[0, 1, "Ross Geller", "Ben Geller"], [1, 2, "#GENERAL#"], [2, 3, "Someone New"]]]
    utterance = {
        "speakers": ["Ross Geller"],
        "tokens": [["We", "you", "her"]],
        "character_entities": entities,
    }
    text = json.dumps({"episodes": [{"scenes": [{"scene_id": "s03_e20_c01", "utterances": [utterance]}]}]})
    (scene,) = read_dialogue(text).scenes
    assert scene.id == "emory-s03e20-01"
    assert [(m.gold, m.answer) for m in scene.mentions] == [
        (("Ross Geller", "Ben"), None),
        (None, None),
        (("Someone New",), "Someone New"),
    ]


def test_the_emory_seasons(data):
    mentions = [mention for scene in load_split("emory", data) for mention in scene.mentions]
    assert (len(mentions), sum(len(mention.gold or ()) > 1 for mention in mentions)) == (1_876, 152)


def test_real_transcripts_read_with_the_right_counts(data):
    samples = data.parent / "samples"
    if not samples.exists():
        pytest.skip("no sample transcripts beside the data folder")
    counts = {
        "transcript.txt": (15, 301),  # One of its lines holds two turns.
        "meld.csv": (15, 158),
        "tidytuesday.csv": (9, 161),
        "podcast.srt": (1, 10),
        "voice-tags.vtt": (1, 2),
    }
    speakers = {}
    for name, expected in counts.items():
        scenes = read_dialogue(read_text(samples / name), name).scenes
        speakers[name] = Counter(turn.speakers for scene in scenes for turn in scene.turns)
        assert (len(scenes), speakers[name].total()) == expected
        assert bool(scenes[0].cast.names) == name.endswith((".txt", ".csv"))
    assert [count for _, count in speakers["transcript.txt"].most_common(3)] == [73, 48, 47]
    assert [len(speakers[name]) for name in ("meld.csv", "podcast.srt", "voice-tags.vtt")] == [16, 3, 2]
