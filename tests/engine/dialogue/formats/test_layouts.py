"""Files as people have them: the right turns, or a refusal that says why, and never a confident wrong reading."""

import json
import logging
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from entityscope.engine.dialogue.formats.annotated.semeval import to_conll
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.annotated.writing import CHAIN_FORMATS, write_chains
from entityscope.engine.dialogue.formats.choosing import UnsureReading
from entityscope.engine.dialogue.formats.reading import INPUT_FORMATS, read_dialogue, read_file, read_scenes
from entityscope.engine.dialogue.scene import MAX_TOKENS, NARRATOR
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.words import mention_type
from support import scene_of

SAMPLES = Path(__file__).with_name("samples")
RIGHT = json.loads((SAMPLES / "right.json").read_text(encoding="utf-8"))
SCENES = {"novel.epub": 2, "titled-stories.txt": 3, "episode-no.csv": 2}
ASK, SAW, TELL = "Did you see Nora?", "I saw her at noon.", "Tell her I called."
TURNS = [["Tessa Lund", ASK], ["Omar", SAW], ["Tessa Lund", TELL]]


def turns(scenes):
    return [[" + ".join(turn.speakers), turn.text] for scene in scenes for turn in scene.turns]


def read(text, **more):
    return turns(read_dialogue(text, **more).scenes)


def each(template, between="\n"):
    return between.join(template.format(name=name, said=said, n=n) for n, (name, said) in enumerate(TURNS, start=1))


def cues(*texts):
    return "".join(
        f"{n}\n00:00:{n % 60:02},000 --> 00:00:{n % 60:02},900\n{text}\n\n" for n, text in enumerate(texts, 1)
    )


@pytest.mark.parametrize("name", RIGHT)
def test_each_sample_gives_its_turns_as_a_file_and_pasted(name):
    scenes = read_scenes(SAMPLES / name)
    assert turns(scenes) == RIGHT[name]
    assert len(scenes) == SCENES.get(name, len(scenes))
    assert read(read_file(SAMPLES / name)) == RIGHT[name]


KINDS = {
    "WhatsApp, day first": each("05/03/2024, 21:0{n} - {name}: {said}"),
    "WhatsApp, year first": each("2024-03-05, 9:0{n} p.m. - {name}: {said}"),
    "WhatsApp, Finnish": each("5.3.2024 klo 9.0{n} - {name}: {said}"),
    "WhatsApp, copied": each("[9:0{n} AM, 3/5/2024] {name}: {said} <This message was edited>"),
    "WhatsApp group": "[3/5/24, 9:00:00 AM] Trains: \u200eOmar joined\n"
    + '3/5/24, 9:00 - Omar changed the subject to "a: b"\n'
    + each("[3/5/24, 9:0{n}:00\u202fAM] ~\u202f{name}: {said}"),
    "Slack": each("{name}  9:0{n} AM\n{said} (edited)\n:+1:\n2\n3 replies", "\n\n"),
    "Slack, time below": "Tuesday, March 5th\n" + each("{name}\n  9:0{n} AM\n{said}"),
    "Slack, brackets": each("{name}  [9:0{n} AM]\n{said}"),
    "Discord": each("{name} \u2014 Today at 9:0{n} AM\n{said}"),
    "Discord, dated": each("{name} \u2014 03/05/2024 9:0{n} AM\n{said}"),
    "Discord, with a badge": each("{name}\nAPP\n \u2014 Today at 9:0{n} AM\n{said}"),
    "numbered": each("{n}. {name}: {said}"),
    "a dash for a colon": each("{name} \u2013 {said}"),
    "Discord, compact": each("[9:0{n} AM]{name}: {said}"),
    "IRC": each("[09:0{n}] {name}: {said}").replace("Omar:", "Omar :"),
    "Teams": "Weekly call\nMarch 5, 2024, 9:00AM\n\nOmar started transcription\n\n" + each("{name}   0:0{n}\n{said}"),
    "Teams chat": each("[3/5 9:0{n} AM] {name}\n{said}"),
    "Teams, name in the cue": each("0:0:{n}.0 --> 0:0:{n}.5\n{name}\n{said}"),
    "Zoom captions": each("[{name}] 09:02:1{n}\n{said}", "\n\n"),
    "Zoom chat": each("09:02:1{n} From {name} to Everyone:\n\t{said}"),
    "Zoom chat, old": each("09:02:1{n}\t From  {name} : {said}"),
    "Otter": each("{name}  0:0{n}  \n{said}", "\n\n") + "\n\nTranscribed by https://otter.ai",
    "Rev": each("{name}: (00:0{n})\n{said}", "\n\n"),
    "Rev, Markdown": each("{name} ([00:0{n}](https://example.org/t)):\n{said}", "\n\n").replace("Omar (", "**Omar** ("),
    "WhisperX text": each("[{name}]: {said}"),
    "Whisper's console": each("[00:0{n}.000 --> 00:0{n}.900]  {name}: {said}"),
    "time after the name": each("{name} (00:00:0{n}): {said}"),
    "time after the name, bare": each("{name} 0:0{n}: {said}"),
    "time after the name, no colon": each("{name} [00:0{n}] {said}"),
    "time after the colon": each("{name}: [00:0{n}] {said}"),
    "time on its own line": each("00:00:0{n}\n\n{name}: {said}", "\n\n"),
    "bracketed names": each("[{name}] {said}"),
    "dashes": each("-{name}: {said}"),
    "tags": each("<b>{name}:</b> {said}"),
    "italics": each("_{name}_: {said}"),
    "Markdown list": each("- **{name}**: {said}"),
    "Markdown quote": each("> __{name}:__ {said}", "\n>\n"),
    "Markdown table": "| Speaker | Text |\n|---|---|\n" + each("| {name} | {said} |"),
    "isolated names": each("\u2068{name}\u2069: {said}"),
    "name above": each("{name}\n{said}", "\n\n"),
    "name, gap, speech": each("{name}.\n\n{said}", "\n\n"),
    "italic run-in": each("  _{name}._ {said}"),
    "run-in with a direction": each("{name} [rising]. {said}", "\n\n"),
    "totals row": "speaker,text,words\n" + each("{name},{said},4") + "\nTotal,3,12",
    "two stray quotes": "speaker\ttext\tnote\n" + each('{name}\t{said}\t"x'),
    "JSON list": json.dumps([{"Speaker": name, "Text": said} for name, said in TURNS]),
    "VTT with notes": "WEBVTT\n\n"
    + each("NOTE a: b\nc\n\nid-{n}\n00:0{n}.000 --> 00:0{n}.500\n<v.loud {name}>{said}", "\n\n"),
    "growing captions": cues(
        "Tessa Lund: Did", "Tessa Lund: Did you", f"Tessa Lund: {ASK}", f"Omar: {SAW}", f"Tessa Lund: {TELL}"
    ),
    "Fountain's forced elements": "# Act\n\n= Synopsis\n\n.A STATION\n\n!BANG\nBANG\n\n> THE END <\n\n"
    + each("@{name} (O.S.)\n[[a\nnote]]\n*{said}*", "\n\n> FADE\n\n===\n\n")
    + "\n\nINT. HALL",
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_gives_the_same_turns(kind):
    assert read(KINDS[kind]) == TURNS


@pytest.mark.parametrize(
    ("label", "speakers"),
    [
        ("piet van der meer", "Piet van der Meer"),
        ("Ana de la Cruz", "Ana de la Cruz"),
        ("Lund, Tessa", "Lund, Tessa"),
        ("Omar, Tessa", "Omar + Tessa"),
        ("Omar, PhD", "Omar, PhD"),
        ("Ann Lee, M.D. and Omar", "Ann Lee, M.D. + Omar"),
        ("MR. & MRS. LUND", "Mr. Lund + Mrs. Lund"),
        ("McCOY", "McCoy"),
        ("Woman on the phone", "Woman on the phone"),
        ("Tessa (she/her)", "Tessa"),
        ("N" + "o" * 80, "N" + "o" * 80),
    ],
)
def test_a_label_names_the_right_people(label, speakers):
    assert read(f"Omar: Hi.\n{label}: Hello.\nOmar: Bye.")[1] == [speakers, "Hello."]


@pytest.mark.parametrize(
    "line", ["Remember: bring it.", "Note: it is late.", "She said: no.", "One thing mattered: it."]
)
def test_a_colon_in_a_speech_makes_no_speaker(line):
    assert read(f"Ann: Hi.\n{line}\nBo: Bye.") == [["Ann", f"Hi. {line}"], ["Bo", "Bye."]]
    assert read(cues("Ann: Hi.", line, "Bo: Bye.")) == [["Ann", f"Hi. {line}"], ["Bo", "Bye."]]


@pytest.mark.parametrize(
    ("text", "speakers"),
    [
        ("ann.l 9:02 AM\nLunch 12:30\nok?\nbo_9 9:03 AM\nok", ["ann.l", "bo_9"]),
        (cues("Ann Lee: Did you see", "omar reyes: i did", "Ann Lee: Oh."), ["Ann Lee", "Omar Reyes", "Ann Lee"]),
        (cues("[Ann] Hi.", "[SIGHING] Well.", "[Irving] Yes."), ["Ann", "Irving"]),
        ("Ann: When?\nBo:10 or so.", ["Ann", "Bo"]),
        ("Q. Did you?\nA. Yes.\nTHE COURT: Go on.\nQ. When?", ["Q", "A", "The Court", "Q"]),
        ("ANN.\nWell?\n\nOMAR.\nO.\nMadam.\n\nANN.\nYes.", ["Ann", "Omar", "Ann"]),
        ("Maria: so she was called.\n\nThe landlord never used the name, or any other.", [NARRATOR] * 2),
    ],
    ids=["Slack", "Zoom", "sounds", "a number", "a court", "an outcry", "prose"],
)
def test_what_only_looks_like_a_speaker_or_unlike_one(text, speakers):
    assert [name for name, _ in read(text)] == speakers


def test_lower_case_chat():
    long = "did u see him at the station yesterday when we all went out there"
    assert read(f"priya: {long}\nor not\nsam: ya") == [["Priya", f"{long} or not"], ["Sam", "ya"]]
    kinds = [mention_type([word]) for word in ("u", "Ur", "We", "them", "y'all")]
    assert kinds == ["second person", "second person", "first person", "third person", "second person"]


def test_a_chat_keeps_its_brackets_and_its_colons():
    text = "3/5/24, 9:02 - +44 7700 900123: see (maybe)\nOmar: is late\n3/5/24, 9:03 - Bo: ok"
    assert read(text) == [["+44 7700 900123", "see (maybe) Omar: is late"], ["Bo", "ok"]]


def test_a_repeated_cue_is_not_a_rolling_caption():
    assert read(cues("Ann: No.", "No.", "No.", "Bo: Yes.")) == [["Ann", "No. No. No."], ["Bo", "Yes."]]


def test_a_dash_with_no_name_is_someone_else_and_is_said_to_be():
    reading = read_dialogue(cues("ANN: Room\n42", "- Where?"))
    assert (turns(reading.scenes), len(reading.notes)) == ([["Ann", "Room 42"], ["Unknown", "Where?"]], 1)


def test_action_between_speeches_is_a_guess_that_can_be_reversed():
    text = f"Tessa: {ASK}\n\nOmar puts down his cup.\n\nOmar: {SAW}"
    guessed, other = read_dialogue(text), read_dialogue(text, input_format="transcript")
    assert turns(guessed.scenes) == [["Tessa", ASK], ["Omar", SAW]]
    assert turns(other.scenes)[0] == ["Tessa", f"{ASK} Omar puts down his cup."]
    assert guessed.notes[0].endswith("line 3. If it is speech, read it as transcript.")
    assert other.notes[0].endswith("If it is action, read it as transcript-with-action.")


def test_a_gutenberg_play_with_a_few_colons():
    names = ["EDWIN", "LADY MARSH", "MISS PELL", "DR. OAKES"]
    speech = "I have told you what I think of the late train, and I will say it once\nagain: it is _never_ late."
    body = "".join(f"{names[n % 4]}.\n[Rising.] {speech}\n\n" + "Enter Porter.\n\n" * (n == 7) for n in range(80))
    reading = read_dialogue(
        "Title: The Late Train\nAuthor: A. Writer\n\n*** START OF THE PROJECT GUTENBERG EBOOK THE LATE TRAIN ***\n\n"
        "THE PERSONS OF THE PLAY.\n\nEdwin: Mr. A. Player.\nLady Marsh: Miss B. Player.\n\nTIME: The Present.\n\n"
        f"FIRST ACT\n\nSCENE\n\nA waiting room.\n\n{body}ACT DROP\n\nSECOND ACT\n\n{body}PORTER.\nAll aboard!\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK THE LATE TRAIN ***\n\nSection 1. General terms: none.\n"
    )
    found = turns(reading.scenes)
    assert (reading.format, [len(scene.turns) for scene in reading.scenes]) == ("play", [80, 81])
    assert {name for name, _ in found} == {"Edwin", "Lady Marsh", "Miss Pell", "Dr. Oakes", "Porter"}
    assert {said for _, said in found} == {speech.replace("\n", " ").replace("_", ""), "All aboard!"}


def test_a_podcast_with_front_matter_and_long_answers():
    said = "Here is the thing: trains.\n\n(00:01:10):\nLesson One: I never run for them."
    body = "".join(f"{('Ann', 'Bo Li')[n % 2]} (00:{n:02}:00):\n{said}\n\n" for n in range(40))
    found = read(f"---\nguest: Bo Li\ntitle: 'Trains: a life'\nkeywords:\n- rail\n---\n\n# Trains: a life\n\n{body}")
    assert (
        found
        == [[name, "Here is the thing: trains. Lesson One: I never run for them."] for name in ("Ann", "Bo Li")] * 20
    )


@pytest.mark.parametrize("start", ["", "THE LATE TRAIN\n", "Chapter 1: Rent\n\n", "Summary: "])
def test_prose_is_the_narrators_and_is_said_to_be(start):
    reading = read_dialogue(f'{start}Mr. Oakes came (late).\nHe had one rule: pay.\n\nNo. "Why?" she asked.')
    assert turns(reading.scenes)[-3:] == [
        [NARRATOR, said] for said in ("He had one rule: pay.", "No.", '"Why?" she asked.')
    ]
    assert turns(reading.scenes)[-4][1].endswith("Mr. Oakes came (late).")
    assert (reading.format, "read as prose" in reading.notes[0]) == ("prose", True)


def test_the_api_logs_a_guess_and_takes_a_format(tmp_path, caplog):
    (path := tmp_path / "a.srt").write_text(cues("Nobody is", "named here."))
    with caplog.at_level(logging.WARNING):
        assert turns(read_scenes(path)) == [[NARRATOR, "Nobody is named here."]]
    assert "read as prose" in caplog.text
    path.write_text("Ann: Hi.")
    assert turns(read_scenes(path, input_format="prose")) == [[NARRATOR, "Ann: Hi."]]
    with pytest.raises(InputError, match="read as play, it has no turns"):
        read_scenes(path, input_format="play")
    with pytest.raises(InputError, match="no input format 'poem'"):
        read_scenes(path, input_format="poem")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("".join(f"Term {n}: What it means.\n" for n in range(9)), "9 turns have 9 speakers"),
        (
            "It was a long day at the station.\n" * 30 + "Ann: It was, as I told you.\nBo: Yes, you told me.\n" * 4,
            "8 turns and accounts for only",
        ),
    ],
    ids=["a glossary", "mostly unspoken"],
)
def test_a_poor_reading_is_put_to_the_user(text, cause):
    with pytest.raises(UnsureReading, match=f"{cause}.*--input-format transcript") as raised:
        read_dialogue(text)
    assert all(read(text, input_format=choice) for choice in raised.value.choices)


@pytest.mark.parametrize("names", [("Ann: ", "Bo: "), ("Ann: ", "")], ids=["a meeting", "a lecture"])
def test_a_long_scene_is_divided_and_loses_no_word(names):
    line = "La " + "la " * 498 + "."
    reading = read_dialogue(cues(*(names[n % 2] + line for n in range(41))))
    assert [len(scene.tokens) for scene in reading.scenes] == [MAX_TOKENS, 500]
    assert "divided between turns into 2 scenes" in reading.notes[-1]


def test_paragraphs_that_are_never_closed():
    assert read("<html><body>" + "<p>Ann: Hi.<p>Bo: Bye." * 1500) == [["Ann", "Hi."], ["Bo", "Bye."]] * 1500


MARKED = scene_of("Ross: I*=Ross saw you*=Joey", "Joey: You*=Ross did*")
SEEDS = [
    *((name, read_file(SAMPLES / name)) for name in RIGHT),
    *(("", text) for text in KINDS.values()),
    *(("", write_chains([MARKED], name)) for name in CHAIN_FORMATS for _ in range(4)),
    *[("", to_conll([MARKED])), ("", to_work([MARKED])), ("", "<html><p>Ann: Hi.<br>Bo: <b>Bye</b>")] * 3,
    ("", '{"episodes":[{"scenes":[{"scene_id":"s1_e1_c1","utterances":[{"speakers":["A"],"tokens":[["I"]]}]}]}]}'),
]
PIECES = [*':[](){}"<>,.|#*_-=@\\\n\t 09\0\u200e\ud83d\u00b2', "-->", "null", "[]", "\\ud83d", "<![", "/*", "\n\n"]


@settings(max_examples=400)
@given(st.sampled_from(SEEDS), st.none() | st.sampled_from(INPUT_FORMATS), st.data())
def test_a_mutated_file_gives_scenes_or_one_line(seed, input_format, data):
    name, text = seed
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        added = "".join(data.draw(st.lists(st.sampled_from(PIECES), max_size=3)))
        text = text[:start] + added + text[start + data.draw(st.integers(0, 12)) :]
    try:
        scenes = read_dialogue(text, name, input_format=input_format).scenes
    except InputError as error:
        assert "\n" not in str(error)
        assert str(error).startswith(name)
    else:
        assert [scene.tokens for scene in read_dialogue(to_work(scenes)).scenes] == [scene.tokens for scene in scenes]
