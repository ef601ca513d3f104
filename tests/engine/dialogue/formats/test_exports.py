"""What programs, courts and researchers save. Each kind gives the same talk, however its real files vary."""

import json

import pytest

from entityscope.engine.dialogue.cast import named_cast
from entityscope.engine.dialogue.formats.casting import recast
from entityscope.engine.dialogue.formats.reading import file_text, read_dialogue
from entityscope.engine.errors import InputError

ASK, LEFT, TELL = "Is he in?", "He left.", "Tell him."
TALK = [f"Ana: {ASK}", f"Omar: {LEFT}", f"Ana: {TELL}"]
RULE = "=" * 62


def shown(reading):
    return [f"{' + '.join(turn.speakers)}: {turn.text}" for scene in reading.scenes for turn in scene.turns]


def read(text, **more):
    return shown(read_dialogue(text if isinstance(text, str) else json.dumps(text), **more))


def srt(*texts):
    return "".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{text}\n\n" for n, text in enumerate(texts, 1))


def telegram(sender, text, **more):
    return {
        "type": "message",
        "date": "2024-05-02T09:01:00",
        "from": sender,
        "from_id": f"u{sender}",
        "text": text,
    } | more


def meta(sender, time, content=None, **more):
    return {"sender_name": sender, "timestamp_ms": time} | ({"content": content} if content else {}) | more


def discord(name, content, kind="Default"):
    return {
        "type": kind,
        "timestamp": "2024",
        "content": content,
        "author": {"id": name, "name": "x", "nickname": name},
    }


def slack(name, text, **more):
    return {"type": "message", "ts": "1.0", "user": name[0], "user_profile": {"real_name": name}, "text": text} | more


TELEGRAM = [
    {"type": "service", "actor": "Ana", "action": "create_group", "text": ""},
    telegram("Ana", ASK),
    telegram("Omar", "", photo="photos/1.jpg"),
    telegram("Omar", ["He ", {"type": "italic", "text": "left"}, "."], reply_to_message_id=2),
    telegram("Ana", [{"type": "bold", "text": TELL}]),
]
SAME_TALK = {
    "Telegram": {"name": "Club", "messages": TELEGRAM},
    "Telegram, a whole account": {"about": "", "chats": {"list": [{"messages": []}, {"messages": TELEGRAM}]}},
    "Messenger": {
        "participants": [{"name": "Ana"}],
        "messages": [
            meta("Ana", 1009, TELL),
            meta("Ana", 1008, "Reacted \u00f0\u009f\u0091\u008d to your message "),
            meta("Ana", 1007, "Liked a message"),
            meta("Omar", 1006, "Omar sent an attachment.", share={"link": "x"}),
            meta("Omar", 1005, "You missed a call from Omar.", call_duration=0),
            meta("Omar", 1004, photos=[{"uri": "a.jpg"}]),
            meta("Omar", 999, LEFT, reactions=[{"actor": "Ana"}]),
            meta("Ana", 999, ASK),
        ],
    },
    "Messenger, encrypted": {
        "threadName": "Ana_1",
        "messages": [
            {"senderName": t[: t.index(":")], "text": t.split(": ")[1], "timestamp": n} for n, t in enumerate(TALK)
        ],
    },
    "Discord's JSON": {
        "messages": [
            discord("Ana", ASK),
            discord("Omar", "Joined the server.", "GuildMemberJoin"),
            discord("Omar", LEFT, "Reply"),
            discord("Ana", TELL),
        ]
    },
    "a Slack broadcast": [
        slack("Ana", ASK),
        slack("Omar", LEFT, subtype="thread_broadcast", root=slack("Ana", ASK)),
        slack("Ana", TELL),
    ],
    "Discord's text": f"{RULE}\nGuild: Club\nChannel: Text / all\nTopic: Boats: all kinds\n{RULE}\n\n"
    f"[02-May-24 09:00 AM] Ana (pinned)\n{ASK}\n\n{{Embed}}\nNote: a title\n\nMore of it\n\n\n"
    "[02-May-24 09:00 AM] Omar\nJoined the server.\n\n\n[02-May-24 09:01 AM] Omar\n\n{Attachments}\nhttps://a.org/b\n\n\n"
    f"[02.05.2024 09:01] Omar\nHe\n\nleft.\n\n\n"
    f"[2024-05-02 09:02] Ana\n{TELL}\n\n{RULE}\nExported 5 message(s)\n{RULE}",
    "Zoom, with dates": f"2024-05-02 10:01:02 From Ana (she/her) to Everyone:\n\t{ASK}\n\tOmar:\U0001f44d\n\n"
    f'2024-05-02 10:01:05 From Omar to Ana (direct message):\n\tReplying to "Is he\nin?":\n\t{LEFT}\n'
    '2024-05-02 10:01:06 From Omar to Everyone:\n\tRemoved a \u2764\ufe0f reaction from "Is he in?"\n'
    f"2024-05-02 10:01:09 From Ana to Everyone:\n\t{TELL}",
    "Zoom, recorded": f'00:01:02\tAna:\t{ASK}\n00:01:03\tOmar:\tReacted to "Is he in?" with \U0001f602\n'
    f'00:01:04\tOmar:\tReplying to "Is he in?"\n\n{LEFT}\n00:01:05\tAna:\t{TELL}',
    "CHILDES": "@UTF8\n@Begin\n@Participants:\tCHI Ana Target_Child,\n\tFAT Omar Father\n"
    "*CHI:\t+< Is he [!] 0still in ? [+ q] \x151_20\x15\n%mor:\tcop|be\n\tpro|he ?\n*CHI:\t0 [=! cries] .\n"
    "*FAT:\t&=sighs He (.)\n\tle:ft +/.\n@Situation:\tlater\n*CHI:\t<Tell (h)im@c> [>] .\n@End",
    "small names in brackets": f"[ana] {ASK}\n[omar] {LEFT}\n[ana] {TELL}",
    "names in round brackets": f"(Ana) {ASK}\n\n(Omar) {LEFT}\n\n(Ana) {TELL}",
    "names and times in brackets": f"[Ana 00:01]\n{ASK}\n\n[Omar 00:02] {LEFT}\n\n[laughs]\n\n[Ana 00:03] {TELL}",
    "names in braces": f"{{Ana}} {ASK}\n{{Omar}} {LEFT}\n{{Ana}} {TELL}",
    "a bracket that lost its colon": f"[Ana]: {ASK}\n[Omar]: {LEFT}\n[Ana] - {TELL}",
    "music and a lapse of time": f"Ana: {ASK}\n\u266a I row \u266a\nOmar: {LEFT}\n\n-- later --\n\nAna: {TELL}",
    "notes with no heading": "Recorded: 3 March\nMixed at: The Shed\n\n"
    + "\n\n".join(TALK)
    + "\n\nMusic: The Oars\nFollow us: @boats",
    "Slack's emphasis": [slack("Ana", "Is *he* in?"), slack("Omar", "He _left_."), slack("Ana", TELL)],
    "a direction with a stop": f"ANA.\n{ASK}\n\nOMAR.\n_[from within]_. {LEFT}\n\nANA.\n{TELL}",
    "YouTube's SBV": "".join(f"0:00:0{n}.000,0:00:0{n}.900\n{turn}\n\n" for n, turn in enumerate(TALK)),
    "a subtitler's credit": srt(*TALK, "Sync and corrections by ann"),
    "a tab after the name": f"Ana\t{ASK}\nOmar\t{LEFT}\nAna\t{TELL}",
    "numbered lines": f"1  Ana: {ASK}\n2  Omar: He\n3        left.\n4  Ana: {TELL}",
    "numbered turns": f"Ana (1): {ASK}\nOmar (2): {LEFT}\nAna (3): {TELL}",
    "ways of speaking": f"Ana (Angry): {ASK}\nOmar (V.O.): {LEFT}\nAna (Sad): {TELL}",
    "colour codes": f"\x1b[1;32mAna\x1b[0m: {ASK}\n\x1b[31mOmar:\x1b[0m {LEFT}\nAna: {TELL}",
    "a stop after a name": f"Ana.: {ASK}\nOmar: {LEFT}\nAna: {TELL}",
    "a full-width name": f"\uff21\uff4e\uff41: {ASK}\nOmar: {LEFT}\nAna: {TELL}",
    "markup in cells": "speaker,text\n<b>Ana</b>,Is&nbsp;he in?\n**Omar**,He<br>left.\nAna,<p>Tell <i>him</i>.</p>",
    "action": "The quay at dawn.\n"
    f'ANA: {ASK}\nWe see a boat. Its name is "My Girl".\nGulls are circling overhead!\n*sighs*\nOMAR: {LEFT}\n'
    f"Cut to the shed, where a lamp burns over the nets and two old men pass a bottle between them.\nThey go in.\n"
    f"ANA: {TELL}\nSilence.",
    "notes above": "# Episode 4\n\nHost: Ana Ruiz\nSponsor: Acme. Try it.\n\n"
    "## Timestamps\n\n00:00 Intro\n03:10 Boats\n\n"
    "## Full transcript\n\n" + "\n\n".join(TALK),
    "notes around": "Show notes\n\nWe talk of boats.\nTwitter: @ana\nOmar: https://example.org\n\n"
    + "\n\n".join(TALK)
    + "\n\nLinks:\n\n- Ana: https://example.org\n- Music: The Oars",
    "notes above a meeting": f"Chapters\n00:00 Intro\n00:09 Boats\n\nTranscript\n\n"
    f"Ana  0:01\n{ASK}\n\nOmar  0:02\n{LEFT}\n\nAna  0:03\n{TELL}",
    "a screenplay with gaps": f"INT. SHED - DAY\n\nRain.\n\nANA\n\n{ASK}\n\nOmar turns.\n\n"
    f"OMAR\n\n(low)\n\n{LEFT}\n\nANA\n\n{TELL}",
    "a name without its capitals": f"int. shed\n\nANA\n{ASK}\n\n**OMAR** ^\n{LEFT}\n\nAna\n{TELL}",
    "music": srt(
        "\u266a\u266a",
        f"ANA: {ASK}",
        "<i>\u266a I row\nmy boat \u266a</i>",
        f"OMAR: {LEFT}\n\u266b la la",
        "# I row #",
        f"ANA: {TELL}",
    ),
    "ASS's line ends": srt(f"ANA: Is he\\Nin?\\NOMAR: {LEFT}", f"ANA: {TELL}"),
    "two named in a cue": srt(f"- ANA: {ASK} - OMAR: {LEFT}", f"ANA: {TELL}"),
    "a sound in capitals": srt(f"ANA: {ASK}", "DOOR SLAMS", f"OMAR: {LEFT}", "\u00b6 la \u00b6", f"ANA: {TELL}"),
    "action in capitals": f"ANA: {ASK}\nTHE GULL LANDS\nOMAR: {LEFT}\n<door slams>\nANA: {TELL}",
    "a title with a dash": f"Interview 4 - 12 March\n\n[Ana] {ASK}\n[Omar] {LEFT}\n[Ana] {TELL}",
    "a role after a comma": f"[Ana, host] {ASK}\n[Omar, her guest] {LEFT}\n[Ana] {TELL}",
    "a manner in a cell": f"speaker,text\nAna (softly),{ASK}\nOmar (V.O.),{LEFT}\nAna,{TELL}",
    "notes in a block": "Summary: Of boats.\nThe Oar Book: A history.\n\n"
    + "\n".join(TALK)
    + "\n\nFind Omar: boats.example.org\nEmail: o@example.org",
    "Zoom's window": f"Ana to Everyone 10:01 AM\n{ASK}\nOmar to Me (direct message) 10:02 AM\n{LEFT}\n"
    f"From Ana to Omar:  (Privately) 10:03 AM\n{TELL}",
    "Zoom's quotation in a quotation": f"10:01:01 From Ana to Everyone:\n\t{ASK}\n"
    f'10:01:02 From Omar to Everyone:\n\tReplying to "Is he "in" or..."\n\t\n\t{LEFT}\n'
    '10:01:03 From Ana to Everyone:\n\tReacted to "He" with 1\ufe0f\u20e3\n'
    "10:01:04 From Ana to Everyone:\n\tThis message has been deleted\n"
    f"10:01:05 From Ana to Everyone:\n\t{TELL}",
    "names as headings": f"## Ana:\n\n{ASK}\n\n## Omar:\n\n{LEFT}\n\n## Ana:\n\n{TELL}",
    "Slack's blocks and old broadcasts": [
        slack("Ana", "", blocks=[{"elements": [{"text": "Is he "}, {"text": "in?"}]}]),
        slack("Omar", "", subtype="reply_broadcast", attachments=[{"text": LEFT}]),
        slack("Omar", "", attachments=[{"text": "A page about boats."}]),
        slack("Ana", TELL),
    ],
    "Slack's API": [slack("Ana", TELL, ts="30.1"), slack("Omar", LEFT, ts="20.1"), slack("Ana", ASK, ts="9.1")],
    "a sound between stars": srt(*TALK, "* door slams *"),
    "one line, with no stops": "Ana: Is he in? Omar: He left. Ana: Tell him.",
}


@pytest.mark.parametrize("kind", SAME_TALK)
def test_the_talk_is_the_same(kind):
    assert read(SAME_TALK[kind]) == TALK


RECORD = [
    "IN THE DISTRICT COURT",
    "APPEARANCES:",
    "FOR THE PLAINTIFF: Ann Lee",
    "OMAR REYES,",
    "having been duly sworn, testified:",
    "EXAMINATION",
    "BY MS. LEE:",
    "{Q}Did you see her at",
    "10 in the morning?",
    "MR. McCOY: Objection.",
    "(Exhibit 1 was",
    "marked.)",
    "{A}I did. She was with",
    "A man I know.",
    "{Q}Who?",
    "{A}Her son.",
    "CERTIFICATE",
    "I took this down.",
]


@pytest.mark.parametrize("marks", [("Q. ", "A. "), ("Q    ", "A    "), ("Q: ", "A: "), ("Q.\t", "A.\t")])
@pytest.mark.parametrize(
    "form",
    [
        "{text}",
        "{line:>3}   {text}\n",
        "[{line}]{text}",
        "{line}. {text}",
        "{line}\n{text}",
        "{page:05}:{line:02} {text}",
        "\u00b7{line}\u00b7 \u00b7{text}    10:02:33",
    ],
)
def test_a_deposition(form, marks):
    lines = []
    for place, text in enumerate(RECORD):
        page, line = divmod(place, 8)
        if line == 0 and "line" in form:
            lines.append(f"\fAcme Reporting    Page {page + 1}")
        lines.append(form.format(page=page + 1, line=line + 1, text=text.format(Q=marks[0], A=marks[1])))
    assert read("\n".join(lines)) == [
        "Q: Did you see her at 10 in the morning?",
        "Mr. McCoy: Objection.",
        "A: I did. She was with A man I know.",
        "Q: Who?",
        "A: Her son.",
    ]


def test_a_page_and_line_is_no_time_and_the_last_page_has_a_footer_too():
    text = "12:24 Q. Who?\n12:25 A. Me,\nAcme 12\n13:1 and Ana.\n13:2 Q. When?\n13:3 A. Then.\n13:4 ///\nAcme 13"
    assert read(text) == ["Q: Who?", "A: Me, and Ana.", "Q: When?", "A: Then."]


def test_the_witness_is_the_one_who_answers():
    text = "Q. Who?\nA. Me.\nQ. When?\nMR. CHO: Objection.\nTHE WITNESS: Then."
    assert read(text) == ["Q: Who?", "A: Me.", "Q: When?", "Mr. Cho: Objection.", "A: Then."]


def test_two_roles_tell_namesakes_apart_though_one_speaks_once():
    lines = ["Ann (Nurse): Who?", "Ann (Patient): Him.", "Bob: No.", "Ann (Nurse): Yes."]
    assert read("\n".join(lines)) == lines


def test_a_story_that_opens_like_a_credit_is_kept():
    story = "Created by a jealous god, Marta mended nets."
    text = f"*** START OF THE PROJECT GUTENBERG EBOOK NETS ***\n\nPrepared by Al Roos\n\n{story}"
    assert read(text) == [f"Narrator: {story}"]


@pytest.mark.parametrize("oath", ["{}, having been duly sworn, testified:", "{} (affirmed)\nQuestions by MR CHO"])
def test_two_witnesses_are_two_people(oath):
    first, second = oath.format("A N A   R U I Z"), oath.format("OMAR REYES")
    text = f"{first}\nQ. Who?\nA. Me.\n{second}\nQ. When?\nTHE WITNESS: Then.\nI, Ann Lee, hereby certify this."
    assert read(text) == ["Q: Who?", "Ana Ruiz: Me.", "Q: When?", "Omar Reyes: Then."]


@pytest.mark.parametrize(
    ("form", "names"), [("[{}]", ["1", "2"]), ("[{}]", ["ana ruiz", "omar reyes"]), ("<{}>", ["Host", "Guest 1"])]
)
def test_speakers_in_brackets(form, names):
    text = "\n".join(f"{form.format(name)} {TELL}" for name in names * 2)
    assert read(text) == [f"{name.title()}: {TELL}" for name in names * 2]


def test_in_a_screenplay_or_a_chat_nobody_need_speak_twice():
    for top, form in (("INT. SHED\n\n", "GUARD {}\nHi.\n\n"), ("", "10:01:01 From Guard {} to Everyone:\n\tHi.\n")):
        assert read(top + "".join(map(form.format, range(9)))) == [f"Guard {n}: Hi." for n in range(9)]


def test_an_episode_is_told_by_any_fact_about_it():
    rows = "".join(f"{n},https://example.org/{n // 2},Ana,Hi.\n" for n in range(4))
    assert len(read_dialogue(f"line_in_episode,episode_url,name,text\n{rows}").scenes) == 2


def test_an_episode_is_told_by_its_code():
    assert len(read_dialogue("seid,name,text\n" + "S01E01,Ana,Hi.\n" * 2 + "S01E02,Ana,Hi.\n" * 2).scenes) == 2


def test_two_examiners_are_two_people():
    text = "BY MS. LEE:\nQ. Who?\nA. Me.\nQ. (By Mr. Cho) When?\nA. Then."
    assert read(text) == ["Ms. Lee: Who?", "A: Me.", "Mr. Cho: When?", "A: Then."]


@pytest.mark.parametrize(
    "labels",
    [
        ("Speaker (1)", "Speaker (2)"),
        ("Speaker", "Speaker (2)"),
        ("Student (F)", "Student (M)"),
        ("Student (F, 23)", "Student (M, 19)"),
        ("Interviewer (Ana)", "Interviewer (Omar)"),
        ("Nurse (day shift)", "Nurse (night shift)"),
        ("John (Sales)", "John (Marketing)"),
    ],
)
@pytest.mark.parametrize("form", ["{}: Yes.", "{} 0:01\nYes.\n", "1\n00:00:01,000 --> 00:00:02,000\n{}: Yes.\n"])
def test_a_bracket_may_tell_two_apart(labels, form):
    reading = read_dialogue("\n".join(map(form.format, labels * 2)))
    assert shown(reading) == [f"{label}: Yes." for label in labels * 2]
    assert "tell speakers apart" in reading.notes[-1]


@pytest.mark.parametrize(
    ("cue", "speakers"),
    [
        ("DR. McCOY", "Dr. McCoy"),
        ("Mrs. LUND (O.S.)", "Mrs. Lund"),
        ("ANN and BO", "Ann + Bo"),
        ("ANN/BEA", "Ann + Bea"),
        ("PIET van DAM", "Piet van Dam"),
        ("Young BEA", "Young BEA"),
        ("SGT. DuBOIS", "Sgt. Dubois"),
        ("VOICE on RADIO", "Voice On Radio"),
        ("Lt. Cmdr. HOLT", "Lt. Cmdr. HOLT"),
        ("HENRY IV", "Henry IV"),
        ("COP no. 2", "Cop No. 2"),
        ("2nd COP", "2nd Cop"),
        ("ANN's MOTHER", "Ann's Mother"),
    ],
)
@pytest.mark.parametrize("form", ["{}\nYes.\n\n", "                    {}\n          Yes.\n"])
def test_a_screenplay_has_names_that_are_not_all_capitals(cue, speakers, form):
    assert read("INT. WARD - DAY\n\n" + "".join(map(form.format, ("ANN", cue, "ANN"))))[1] == f"{speakers}: Yes."


@pytest.mark.parametrize(
    ("ann", "bo", "ghost"), [("ANN", "BEA", "Ghost"), ("ANN", "BEA", "GHOST"), ("Ann", "Bea", "Ghost")]
)
@pytest.mark.parametrize("gap", ["\n", " "])
def test_a_part_with_no_empty_line_above_it(ann, bo, ghost, gap):
    speeches = f"{ann}.{gap}Who is it?\n\n{bo}.{gap}Speak, I say.\n{ghost}.{gap}Mark me.\n\n"
    assert read(speeches + f"{ann}.{gap}I will.\n\n{bo}.{gap}So will I.")[1:3] == [
        "Bea: Speak, I say.",
        "Ghost: Mark me.",
    ]


def test_speech_goes_on_among_action():
    text = "ANA: Well.\nShe sits down on the crate.\nAre you cold?\nOMAR: No.\nHe shivers and turns away.\nANA: Go."
    reading = read_dialogue(text)
    assert shown(reading) == ["Ana: Well. Are you cold?", "Omar: No.", "Ana: Go."]
    assert "joined to the speech above" in reading.notes[-1]


def test_a_screenplays_name_in_lower_case_is_owned():
    reading = read_dialogue("INT. SHED\n\nANA\nHi.\n\nOmar\nWho is it?")
    assert reading.notes == ["These are not in capitals, so what follows was taken for action: Omar."]


def test_a_name_in_a_film_does_not_outlast_its_cue():
    cues = srt("- Who?\n- Me.", "ANA: Come", "in.", "Thank you.")
    assert read(cues)[2:] == ["Ana: Come in.", "Unknown: Thank you."]


def test_an_ass_event_with_no_name_is_nobodys():
    events = [f"Dialogue: 0,0:00:0{n}.00,0:00:09.00,A,{name},0,0,0,,Hi." for n, name in enumerate(["Ana", ""])]
    header = "[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text"
    assert read("\n".join([header, *events])) == ["Ana: Hi.", "Unknown: Hi."]


def test_a_chat_saved_as_a_page_is_refused():
    with pytest.raises(InputError, match="export it as JSON"):
        read('<html><div class="initials">A</div><div class="date">10:00</div><div class="from_name">Ana</div>Hi.')


def test_a_depositions_index_is_no_answer():
    assert read("Q. Who?\nA. Me.\nWORD INDEX\nme 1:2") == ["Q: Who?", "A: Me."]


def test_a_chats_table_keeps_its_brackets():
    assert read([{"role": "Ana", "content": "Is he [sic] in?"}]) == ["Ana: Is he [sic] in?"]
    assert read("Author,Content\nAna,Is he (the tall one) in?") == ["Ana: Is he (the tall one) in?"]


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1250", "Dvo\u0159\u00e1k \u0160\u00e1rka"), ("shift_jis", "\u3055\u304f\u3089")]
)
def test_another_encoding_is_read_and_owned(encoding, name):
    data = f"{name}: {ASK}\nOmar: {LEFT}\n{name}: {TELL}".encode(encoding)
    reading = read_dialogue(file_text(data, "a.txt"))
    assert reading.scenes[0].speakers == (name, "Omar")
    assert reading.notes[0].startswith("It is not UTF-8")


def test_a_file_cut_inside_a_letter_is_refused():
    with pytest.raises(InputError, match="cut off inside its last letter"):
        file_text("Zo\u00eb: Where?\nOmar: In the caf\u00e9".encode()[:-1], "a.txt")


def test_a_trailing_comma_is_named():
    with pytest.raises(InputError, match=r"line 2: .*a comma stands after the last item"):
        read('[\n{"speaker": "Ana", "text": "Hi."},\n]')


@pytest.mark.parametrize(
    ("other", "rachel", "cast"),
    [("Interviewer", "Rachel", "own"), ("Interviewer", "Rachel Green", "friends"), ("Ross", "Rachel", "friends")],
)
def test_one_shared_first_name_is_no_evidence_of_the_cast(other, rachel, cast):
    reading = read_dialogue(f"{other}: And your brother?\n{rachel}: Ross is older.\n{rachel}: He teaches.")
    assert reading.scenes[0].cast.name == cast
    assert any("Friends cast" in note for note in reading.notes) == (cast == "friends")


def test_a_long_answer_keeps_its_paragraphs_about_others():
    answer = "I began in the yard.\n\nHe runs it still.\n\nI never learned to like the noise, but my sister did."
    assert read(f"Ana: How?\n\nOmar: {answer}\n\nAna: Oh.")[1] == f"Omar: {' '.join(answer.split())}"


@pytest.mark.parametrize("text", ["Ann: hi Bo: hello", "Ann: hi Bo: hello\n"])
def test_two_turns_on_one_line(text):
    assert read(text) == ["Ann: hi", "Bo: hello"]


@pytest.mark.parametrize(
    "cue",
    [
        f"- {ASK}\n- {LEFT}",
        f"-{ASK} -{LEFT}",
        f"{ASK} - {LEFT}",
        f"\u2010 {ASK}\\n- {LEFT}",
        f"{ASK}\n<i>\u2013 {LEFT}</i>",
    ],
)
def test_each_dash_in_a_cue_begins_a_turn(cue):
    assert read(srt(cue, "Tell", "him.")) == [f"Unknown: {said}" for said in (ASK, LEFT, TELL)]


def test_among_dashes_a_figure_or_a_small_letter_may_begin_a_turn():
    assert read(srt("-How many?\n-20.", "- so few? - yes.")) == [
        f"Unknown: {said}" for said in ("How many?", "20.", "so few?", "yes.")
    ]


def test_a_path_keeps_its_backslash():
    assert read(srt("Ana: In C:\\New.", "Omar: No.")) == ["Ana: In C:\\New.", "Omar: No."]


def test_messenger_writes_bytes_for_letters():
    assert read({"messages": [meta("Zo\u00c3\u00ab", 1, "I\u00e2\u0080\u0099m in.")]}) == ["Zo\u00eb: I\u2019m in."]


def test_two_accounts_with_one_name_are_two_people():
    assert read([telegram("Ana", ASK), telegram("Ana", LEFT, from_id="u2")]) == [f"Ana: {ASK}", f"Ana (2): {LEFT}"]


ACCOUNTS = {
    "Telegram": lambda names: json.dumps([telegram(name, TELL) for name in names]),
    "WhatsApp": lambda names: "".join(f"1/2/24, 9:00 - {name}: {TELL}\n" for name in names),
    "Zoom": lambda names: "".join(f"10:01:01 From {name} to Everyone:\n\t{TELL}\n" for name in names),
    "Discord": lambda names: "".join(f"[02/05/2024 09:00] {name}\n{TELL}\n{{Reactions}}\n\n" for name in names),
    "a table": lambda names: "Author,Content\n" + "".join(f'"{name}",{TELL}\n' for name in names),
}


@pytest.mark.parametrize("kind", ACCOUNTS)
def test_an_account_is_one_speaker_in_any_cast(kind):
    names = ["salt & pepper", "Mum and Dad", "Lou", "Lou, Plot 9", "Back to School", "iPhone", "iPhone (2)"]
    scenes = read_dialogue(ACCOUNTS[kind](names)).scenes
    for (scene,) in (scenes, recast(scenes, named_cast("friends"))):
        assert [turn.speakers for turn in scene.turns] == [(name,) for name in names]


def test_accounts_whose_names_differ_only_in_case_are_two_people():
    assert read([telegram("Ana", ASK), telegram("ANA", LEFT)]) == [f"Ana: {ASK}", f"Ana (2): {LEFT}"]


def test_an_initial_or_a_spaced_out_name_begins_no_turn():
    text = (
        "THE COURT:  Go on.\nA N N   R O E, duly sworn:\nQ.   Did John\nQ. Adams go?\nA    Yes.\nQ.   When?\nA.   Then."
    )
    assert read(text)[:3] == ["The Court: Go on.", "Q: Did John Q. Adams go?", "A: Yes."]


def test_a_record_with_no_text_is_owned():
    reading = read_dialogue(json.dumps({"segments": [{"speaker": "A", "text": "Hi."}, {"speaker": "A", "text": None}]}))
    assert ([skip.line for skip in reading.skipped], reading.notes) == (
        [2],
        ["There is no text in 1 record, first in record 2."],
    )


@pytest.mark.parametrize("column", ["Episode No.", "episode_title", "ep", "EpisodeID", "title", "conv_id"])
def test_episodes_are_separate_texts_and_their_scenes_are_not(column):
    rows = [{column: f"e{n // 4}", "scene #": n // 2 % 2, "name": "Ana", "line": "Hi."} for n in range(8)]
    table = "\n".join(",".join(map(str, cells)) for cells in [rows[0], *(row.values() for row in rows)])
    for text in (table, json.dumps(rows)):
        assert [scene.continues for scene in read_dialogue(text).scenes] == [False, True, False, True]


def test_a_job_title_divides_nothing():
    assert len(read_dialogue("name,title,text\n" + "Ana,Chair,Hi.\nOmar,Clerk,Hi.\n" * 3).scenes) == 1


def test_one_shared_first_name_is_no_evidence_of_a_cast_and_a_guess_is_noted():
    alone = read_dialogue("Rachel: Hi.\nInterviewer: Hi.\nRachel: Ross is my brother.")
    assert (alone.scenes[0].speakers, alone.notes) == (("Rachel", "Interviewer"), [])
    both = read_dialogue("Rachel: Hi.\nRoss: Hi.")
    assert "taken for Rachel Green, Ross Geller" in both.notes[0]
    assert not read_dialogue("Rachel: Hi.\nRoss: Hi.", cast="friends").notes
