"""No reader loses a word: each is in a turn, a name or a title, or in the list of what was skipped."""

import json
import random
import re
import string
import subprocess
import sys

import pytest

from entityscope.engine.dialogue.formats.choosing import LAYOUTS, MARKED, PROSE, WITH_ANSWERS
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.errors import InputError

CUE = "\n1\n00:00:01,000 --> 00:00:02,000\n"
ANY_TEXT = [
    *("", "", "~", "+ ~ ~.", "(~ ~)", "[~", "~]", "+: ~", "# +", "- ~: ~", "^ ^", "Links:", "Transcript", "---", "*~*"),
    *(
        "[Scene: ~]",
        "[Scene: ~] ~",
        "ACT I",
        "Enter +.",
        "INT. ^",
        "Chapter 2",
        "II. ^",
        "Contents",
        "She ~s.",
        "[^1]: ~",
    ),
    *(
        "Written by: +",
        "/* ~",
        "~ */",
        "[[~]]",
        "\u266a ~",
        "~ \u266a",
        "Produced by +",
        "[Illustration: ~]",
        "1. +: ~",
    ),
]
SHAPES = {
    "transcript": ["@: ~ ~.", "@ (~): ~ (~) ~", "[@] ~", "@: ~ @: ~", "@ (1): ~", "@ (2): ~", "@\t~"],
    "play": ["\n@.\n~ ~.", "\n@ [~].\n~", "@. ~", "CHARACTERS"],
    "screenplay": ["\nANA\n~ ~", "\nDR. McCOY (^)\n(~)\n~", "\n.~", "\n> ^ <", "Title: ~"],
    "deposition": ["Q. ~?", "A. ~.", "THE COURT: ~", "BY MR. ^:", "Q. (By Ms. +) ~", "CERTIFICATE", "EXAMINATION"],
    "whatsapp": ["1/2/24, 9:00 - @: ~", "1/2/24, 9:00 - @ ~", "1/2/24, 9:00 - @: <~>", "1/2/24, 9:00 - @: ~ \u200e<~>"],
    "meeting": ["@  0:01\n~", "@ (~) 0:01\n~", "@ started transcription", "0:02"],
    "zoom": [
        "10:01:02 From @ To Everyone:\n\t~",
        '10:01:02 From @ (~) : Replying to "~"\n~',
        'Reacted to "~" with \u2764',
    ],
    "discord": ["\n[02/05/2024 09:00] @\n~", "{Embed}\n~", "{Reactions}"],
    "prose": ["+ ~ ~. + ~.", "\n+ +\n", "THE END"],
    "subtitles": [
        f"{CUE}@: ~",
        f"{CUE}<v @>~",
        f"{CUE}- ~.\n- + ~",
        f"\n~{CUE[2:]}~\\N+",
        "\nNOTE ~",
        f"{CUE}@ (~): ~",
    ],
    "childes": ["*CHI:\t~ [: ~] &=~ ~ .", "*MOT:\t<~ ~> [/] &-~ ?", "%com:\t~", "\t~", "@Comment:\t~"],
    "table": ["@,~", "@,~, ~", "@,(~)", ",~", "@,", "Stage directions,~", "@,<b>~</b>"],
}
SHAPES |= {"transcript-with-action": SHAPES["transcript"], "play-with-action": SHAPES["play"]}
RECORDS = [
    [{"speaker": "@", "text": "~ [~]"}, {"speaker": "+", "text": None}, {"speaker": None, "text": "~"}],
    [{"type": "message", "ts": "1", "user": "@", "text": "~ <@+>", "subtype": kind} for kind in ("", "channel_join")],
    [{"from": "@", "from_id": 1, "text": ["~ ", {"text": "~"}]}, {"type": "service", "actor": "+", "text": "~"}],
    [
        {"sender_name": "@", "timestamp_ms": 1, "content": "~"},
        {"sender_name": "+", "timestamp_ms": 2, "is_unsent": True},
    ],
]
WORD = re.compile("zq[a-z]{6}")


def planted(template, chance):
    """`~` is a new word, `+` one with a capital, `^` one in capitals, and `@` a speaker."""

    def fill(mark):
        word = "zq" + "".join(chance.choices(string.ascii_lowercase, k=6))
        return {"~": word, "+": word.title(), "^": word.upper(), "@": chance.choice(["Ana", "Omar"])}[mark[0]]

    return re.sub(r"[~+]|\^(?!1)|(?<!<)@(?!Comment)", fill, template)


def text_of(name, chance):
    if name == "json":
        return planted(json.dumps(chance.choices(chance.choice(RECORDS), k=6)), chance)
    lines = [chance.choice(SHAPES[name] if chance.random() < 0.65 else ANY_TEXT) for _ in range(chance.randint(3, 20))]
    return planted("\n".join(["speaker,text"] * (name == "table") + lines), chance)


@pytest.mark.parametrize("name", [*LAYOUTS, PROSE, *(name for name in MARKED if not name.startswith(WITH_ANSWERS))])
def test_every_word_is_accounted_for(name):
    chance, read = random.Random(0), 0
    for _ in range(60):
        text = text_of(name, chance)
        for input_format in (name, None):
            try:
                reading = read_dialogue(text, input_format=input_format)
            except InputError:
                continue
            kept = [f"{turn.label} {turn.text}" for scene in reading.scenes for turn in scene.turns]
            kept += [scene.title for scene in reading.scenes] + [skip.text for skip in reading.skipped]
            assert set(WORD.findall(text.lower())) <= set(WORD.findall(" ".join(kept).lower())), (input_format, text)
            read += 1
    assert read > 40


def test_typed_text_needs_no_third_party_package_and_no_shipped_file():
    program = """
import sys

class OnlyStandard:
    def find_spec(self, name, path, target=None):
        if name.partition(".")[0] not in {"entityscope", *sys.stdlib_module_names}:
            raise ModuleNotFoundError(name)

def only_code(event, details):
    if event == "open" and not str(details[0]).endswith((".py", ".pyc")) and "__pycache__" not in str(details[0]):
        assert isinstance(details[0], int), details[0]

import entityscope
sys.addaudithook(only_code)
sys.meta_path.insert(0, OnlyStandard())
from entityscope.engine.dialogue.formats.reading import read_dialogue

for text in ("She left. I didn't.", "**Ana:** Hi.\\n**Omar:** Bye.", "INT. SHED\\n\\nANA\\nHi.\\n\\nOMAR\\nBye."):
    print(*read_dialogue(text, cast="own", spot=False).scenes[0].speakers)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert done.stdout.splitlines() == ["Narrator", "Ana Omar", "Ana Omar"], done.stderr
