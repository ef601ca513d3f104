"""What stands around the talk in real files, such as a cast list, show notes or a picture, is not taken for it."""

import pytest

from entityscope.engine.dialogue.formats.reading import read_dialogue

TALK = ["Ana: Is he in?", "Omar: He left.", "Ana: Tell him."]
PLAY = "ANA.\nIs he in?\n\nOMAR.\nHe left.{}\n\nANA.\nTell him."
CHAT = "1/2/24, 9:00 - Ana: Is he in?\n1/2/24, 9:01 - Omar: {}\n1/2/24, 9:02 - Ana: Tell him."


def read(text, **more):
    scenes = read_dialogue(text, **more).scenes
    return [f"{' + '.join(turn.speakers)}: {turn.text}" for scene in scenes for turn in scene.turns]


SAME_TALK = {
    "a list of persons": "THE PERSONS OF THE PLAY\n\nANA.\nOMAR.\nTOM, her son.\n\nACT I\n\n" + PLAY.format(""),
    "persons, and no heading before the talk": "CHARACTERS\n\n" + PLAY.format("") + "\n\nACT II",
    "a bracket left open": PLAY.format(" [_Exit._"),
    "a sound before an entrance": PLAY.format("\n\nTrumpets sound. Enter Tom."),
    "a bracket in a bracket": "ANA. Is he in?\n\nOMAR (humming (softly) to himself). He left.\n\nANA. Tell him.",
    "an exit under a verse": PLAY.format("\nExit Tom"),
    "a gap after the name": "ANA  Is he in?\n\nOMAR\nHe left.\n\nANA  Tell him.",
    "a hanging indent": "  Ana. Is he in?\n  Omar. He\n    left.\n  Ana. Tell\n    him.",
    "ISO times": "\n".join(f"[2024-03-05T09:01:02Z] {turn}" for turn in TALK),
    "times in words": "\n".join(f"05/03/2024, 9:01 in the morning - {turn}" for turn in TALK),
    "IRC": "09:01 <Ana> Is he in?\n09:02 <Omar> He\nleft.\n09:03 <Ana> Tell\nhim.",
    "Google Meet": "\n".join([*TALK, "Meeting ended after 00:06:00"]),
    "a comment in ASS": "[Script Info]\n[Events]\nFormat: Layer, Start, End, Style, Name, L, R, V, Effect, Text\n"
    + "".join(f"Dialogue: 0,0:00:01.00,0:00:02.00,,{turn.replace(': ', ',0,0,0,,{a note}')}\n" for turn in TALK),
    "show notes": "# Notes\n\n- Sponsor: Acme\n\n**Ana:** Is he in?\n\n**Omar:** He left.\n\n**Ana:** Tell him.",
    "sponsors": "\n\n".join([*TALK, "## Sponsors", "Acme: Buy an oar.", "Boatco: Ours float."]),
    "an interview's form": "Participant ID: P07\nAna: A. Ruiz\nDate: 4 May\nInterviewee: O. Reyes\n" + "\n".join(TALK),
    "f4's times": "\n\n".join(f"{turn} #00:00:04-2#" for turn in TALK),
    "a screenplay with no gaps": "INT. SHED\nANA\nIs he in?\nOMAR\nHe left.\nAna sits on a crate.\nANA\nTell him.",
    "a list of definitions": "<html><dl>" + "".join(f"<dt>{turn.replace(': ', '</dt><dd>')}</dd>" for turn in TALK),
    "a name that lost its gap": "INT. SHED\n\nANA\nIs he in?\n\nOMAR\nHe left.\nANA\nTell him.\n\nEXT. YARD",
    "initials": "Ana (A): Is he in?\nOmar (OR): He left.\nA: Tell him.",
    "Word's numbers": "1.\tAna:\tIs he in?\n2.\tOmar:\tHe\n3.\t\tleft.\n4.\tAna:\tTell him.",
    "a terminal's title": "\x1b]0;chat\x07" + "\n".join(TALK),
    "a row for the scene": "name,line\nSCENE,A shed.\n" + "\n".join(turn.replace(": ", ",") for turn in TALK),
    "spaces that do not break": "\n".join([*TALK, "END OF INTERVIEW"]).replace(" ", "\xa0"),
    "one listed turn": "Ana: Is he in?\nOmar: He left.\n1. Ana: Tell him.",
    "a caption on Android": CHAT.format("IMG-1.jpg (file attached)\nHe left."),
    "a caption on an iPhone": CHAT.format("He left. \u200eimage omitted"),
    "Slack over two days": "Ana\nYesterday at 4:02 PM\nIs he in?\nOmar\n9:07 AM\nHe left.\nAna\n9:08 AM\nTell him.",
    "a status in Slack": "Ana\n9:06 AM\nIs he in?\nOmar\n:palm_tree:  9:07 AM\nHe left.\nAna\n9:08 AM\nTell him.",
    "a tag in Discord": "Ana \u2014 9:06\nIs he in?\nOmar [MOD], \u2014 9:07\nHe left.\nAna \u2014 9:08\nTell him.",
    "extensions with no brackets": "ANA: Is he in?\nOMAR V.O.: He left.\nANA CONT'D: Tell him.",
    "Telegram": '{"messages": [{"from": "Ana", "text": "Is he in?"}, {"from": "Omar", "text": "He left."}, '
    '{"from": "Ana", "text": "Tell him."}]}',
}


@pytest.mark.parametrize("name", SAME_TALK)
def test_the_talk_is_the_same(name):
    assert read(SAME_TALK[name]) == TALK


def test_a_list_inside_a_speech_has_no_speakers():
    text = "Ana: Is he in?\nOmar: Two rules:\n1. Smoke: little.\n2. Gloves: never.\nAna: Why?"
    assert read(text)[1] == "Omar: Two rules: 1. Smoke: little. 2. Gloves: never."


def test_a_paragraph_in_the_past_is_more_of_the_answer():
    text = "Ana: Who?\n\nOmar: My uncle.\n\nHe kept ten hives.\n\nAna: Oh."
    assert read(text)[1] == "Omar: My uncle. He kept ten hives."


def test_an_imprint_a_byline_and_a_transcribers_last_notes_are_not_the_story():
    front = "*** START OF THE PROJECT GUTENBERG EBOOK ***\n\nTALES\n\nCopyright, 1904, by Al Lane.\n\n"
    stories = "".join(f"\n\nTHE {name.upper()}\n\nBy Ida Roos\n\n{name} rowed.\n" for name in ("Ana", "Omar", "Kim"))
    scenes = read_dialogue(front + stories + "\nTranscriber's Notes:\n\nIt was mended.\n\nSo was page 4.").scenes
    assert [(scene.continues, *(turn.text for turn in scene.turns)) for scene in scenes] == [
        (False, f"{name} rowed.") for name in ("Ana", "Omar", "Kim")
    ]


def test_an_essay_with_a_list_is_prose():
    text = "My aunt raised me.\n\n- **Meals:** at six.\n- **Bed:** at nine.\n- **Church:** on Sundays."
    assert read(text, name="essay.md")[:2] == ["Narrator: My aunt raised me.", "Narrator: \u2022 Meals: at six."]


def test_the_lines_of_a_video_are_not_names():
    text = "0:00\nHello everyone\n0:03\nmy brother came to see me and he was angry.\n0:06\nReally\n0:09\nhe was."
    assert read(text) == [
        "Narrator: Hello everyone my brother came to see me and he was angry.",
        "Narrator: Really he was.",
    ]


def test_a_letter_with_a_header_is_prose():
    text = "From: Ana Ruiz\nTo: Omar\nSubject: Rent\n\nMy landlord called."
    assert read(text)[-1] == "Narrator: My landlord called."


def test_a_title_is_the_same_with_or_without_its_stop():
    assert read("Mrs. Lund: Yes.\nMrs Lund: No.") == ["Mrs. Lund: Yes.", "Mrs. Lund: No."]


def test_nan_is_a_person_and_not_a_number():
    assert read("speaker,text\nNan,Yes.\nNaN,No.") == ["Nan: Yes.", "Unknown: No."]


def test_a_name_that_is_held_over_many_subtitles_is_said_to_be():
    lines = ["RADIO: Rain today.", "Turn it off.", "No.", "Please."]
    text = "".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{line}\n\n" for n, line in enumerate(lines, start=1))
    assert "3 sentences with no name, first at line 7" in read_dialogue(text).notes[0]


def test_a_numeral_alone_begins_a_chapter():
    scenes = read_dialogue("II\n\nHe left.\n\nChapter 3 - Rent\n\nShe stayed.").scenes
    assert [scene.title for scene in scenes] == ["II", "Chapter 3 - Rent"]


def test_an_entity_is_told_by_its_id_wherever_the_header_puts_it():
    marks = ["(person-1)", "(person-2", "2)"]
    rows = [f"{n}\tword{n}" + "\t_" * 7 + f"\tEntity={mark}" for n, mark in enumerate(marks, start=1)]
    (scene,) = read_dialogue("\n".join(["# global.Entity = entity-GRP", *rows])).scenes
    assert [mention.gold for mention in scene.mentions] == [("word1",), ("word2 word3",)]
