"""Who speaks, where a text does not write each name plainly at the start of a line."""

import json

import pytest

from entityscope.engine.dialogue.formats.reading import read_dialogue


def srt(*texts):
    return "".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{text}\n\n" for n, text in enumerate(texts, 1))


def message(user, text, name=None, **more):
    profile = {"user_profile": {"real_name": name}} if name else {}
    return {"type": "message", "ts": "1.0", "user": user, "text": text, **profile, **more}


def shown(reading):
    return " / ".join(f"{'+'.join(turn.speakers)}> {turn.text}" for scene in reading.scenes for turn in scene.turns)


CASES = {
    "minor parts": (
        "ANN\nWho is it?\nBOB\nA friend,\nFirst Clown\nNot I.\nGhost\nNor I.\nANN\nMadam\nGo.\nBOB\nYes.",
        "Ann> Who is it? / Bob> A friend, / First Clown> Not I. / Ghost> Nor I. / Ann> Madam Go. / Bob> Yes.",
        "in capitals: First Clown, Ghost.",
    ),
    "a minor part with a stop": (
        "ANN.\nWho?\nMadam.\nSpeak up.\n\nBOB.\nNot I.\nFirst Clown.\nNor I.\n\nANN.\nGo.",
        "Ann> Who? Madam. Speak up. / Bob> Not I. / First Clown> Nor I. / Ann> Go.",
        "in capitals: First Clown.",
    ),
    "numbered parts": (
        "Ann. Who is it?\nBo. Not me.\n1. Clown. Nor me.\n2. Clown. Nor me.\nAnn. Go on.\nBo. I will.",
        "Ann> Who is it? / Bo> Not me. / 1. Clown> Nor me. / 2. Clown> Nor me. / Ann> Go on. / Bo> I will.",
        "",
    ),
    "names in two parts": (
        srt("Ann: Hi.", "Dee (Acme) Fox: Sorry.", "Yahoo! Sam: Me too.", "Oh! Listen: rain."),
        "Ann> Hi. / Dee Fox> Sorry. / Yahoo! Sam> Me too. Oh! Listen: rain.",
        "",
    ),
    "one line": (
        "Ann: Hi. Dr. Lund: Hello. Note: rain. Ann (softly): Bye.",
        "Ann> Hi. / Dr. Lund> Hello. Note: rain. / Ann> Bye.",
        "begin a new turn in 1 line, first at line 1",
    ),
    "one caption": (srt("BOB: Hi.", "ANN: Who? BOB: Me."), "Bob> Hi. / Ann> Who? / Bob> Me.", "begin a new turn"),
    "a name inside a sentence": (
        "Bo: Well?\nAnn: I told Bo: go. Plan B: stay.",
        "Bo> Well? / Ann> I told Bo: go. Plan B: stay.",
        "part of the speech in 1 line, first at line 2",
    ),
    "a diary": (
        "Monday: I rose.\n\nTuesday: I slept.\n\nMonday: I rose.",
        "Narrator> Monday: I rose. / Narrator> Tuesday: I slept. / Narrator> Monday: I rose.",
        "read as prose",
    ),
    "named for days": ("Friday: Hi.\nAnn: Hello.", "Friday> Hi. / Ann> Hello.", ""),
    "named for months": ("April: Hi.\nJune: Hello.", "April> Hi. / June> Hello.", ""),
    "radio": (
        "ANA RUIZ, HOST:\n\nHi.\n\nBO DE LA CRUZ: Hello.\n\nRUIZ: Who?\n\nDE LA CRUZ: Me.",
        "Ana Ruiz> Hi. / Bo de la Cruz> Hello. / Ana Ruiz> Who? / Bo de la Cruz> Me.",
        "introduced by it: ANA RUIZ, BO DE LA CRUZ.",
    ),
    "no role": ("Young Lund: Hi.\nLund: Hello.", "Young Lund> Hi. / Lund> Hello.", ""),
    "IRC": (
        "--- Log opened\n09:01 <ana> hi\n09:01 -!- cy has joined #x\n09:02 <bo> ana: hi\n09:02 * ana waves\n"
        "09:03 *** Quits: cy\n09:03 <ana> he left",
        "Ana> hi / Bo> ana: hi / Ana> he left",
        "",
    ),
    "Slack": (
        json.dumps(
            [
                message("U1", "hi <@U2> &amp; <@U3>", "Ana Ruiz"),
                message("U2", "<@U2> has joined the channel", subtype="channel_join"),
                message("U2", "see <https://example.org|this>", "Bo Li"),
                message("U1", "ok"),
            ]
        ),
        "Ana Ruiz> hi Bo Li & U3 / Bo Li> see this / Ana Ruiz> ok",
        "",
    ),
    "round brackets": (
        srt("(Ann) Hi.", "(SIGHS) Well.", "(Softly) Go.", "- (Emily) Yes."),
        "Ann> Hi. Well. Go. / Emily> Yes.",
        "not directions: Ann, Emily.",
    ),
    "round brackets, once": (
        srt("Ann: Hi.", "Cy: Oh.", "(Ann) Go."),
        "Ann> Hi. / Cy> Oh. / Ann> Go.",
        "directions: Ann.",
    ),
    "Whisper's table": (
        "start\tend\ttext\n0\t10\tHi Bo. He\n10\t20\tleft.\n",
        "Narrator> Hi Bo. / Narrator> He left.",
        "read as prose",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_right_people_speak_and_a_guess_is_owned(case):
    text, turns, note = CASES[case]
    reading = read_dialogue(text)
    assert shown(reading) == turns
    assert note in " ".join(reading.notes) if note else not reading.notes


def test_an_edit_does_not_divide_a_turn_that_quotes_another():
    (scene,) = read_dialogue("speaker,text\nAnn,It says this. Bo: go.\nBo,No.").scenes
    edited = read_dialogue("Ann: It says this. Bo: go.\nBo: Yes.", edited=scene)
    assert shown(edited) == "Ann> It says this. Bo: go. / Bo> Yes."
