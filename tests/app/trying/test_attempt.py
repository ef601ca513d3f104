"""What Try it replies, with the engine's own Reader."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from drawing import drawn
from entityscope.app.hosts.site.reader import our_python
from entityscope.app.lesson.file import parse_lesson
from entityscope.app.pages.parts.steps import problems_of, view_blocks
from entityscope.app.pages.visit import Publication, Visit
from entityscope.app.trying.attempt import Attempt, ReaderRequest
from entityscope.app.trying.edits import is_an_edit
from entityscope.app.trying.pairs import OPENING, PAIRS
from entityscope.app.trying.typed import MOST_CHARACTERS, NOBODY, read_typed
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.reader.portable.export import portable_files

CHAT = "Ana: Have you seen Ben? He has my umbrella, and I need it.\nCarl: I saw him with Dora. She likes him."
WITHOUT_PACKAGES = """
import asyncio, json, sys, types
sys.path[:0] = sys.argv[1:2]
from entityscope.app.trying.in_browser import Worker

async def encode(ids):
    return types.SimpleNamespace(to_bytes=lambda: bytes(4 * int(sys.argv[2]) * len(json.loads(ids))))

worker = Worker(encode)
for message in sys.stdin:
    print(asyncio.run(worker.answer(message)))
"""


@pytest.fixture
def reply(shipped):
    return lambda text, **more: Attempt(ReaderRequest(text, **more)).reply(shipped("reader"))


def answers(reading):
    pairs = zip(reading["script"]["mentions"], reading["models"][0]["answers"], strict=True)
    return [(mention["mention"], *answer["names"]) for mention, answer in pairs]


def test_the_worked_example_is_right_and_opens_on_a_pronoun_with_arcs(reply):
    shown = reply(OPENING)
    (reading,) = shown["readings"]
    assert dict(answers(reading)) == {
        "Anna": "Anna",
        "Tom": "Tom",
        "her": "Anna",
        "he": "Tom",
        "his": "Tom",
    }
    assert shown["player"]["opening"] == shown["player"]["script"]["mentions"][-1]["end"] - 1
    assert shown["player"]["runs"][0]["answers"][-1]["sources"]


def test_a_pairs_verdict_follows_from_the_answers_and_some_pairs_fail(reply):
    verdicts = {}
    for name, pair in PAIRS.items():
        shown = reply(pair.halves[1], before=pair.halves[0])
        halves = zip(shown["readings"], pair.asked, strict=True)
        given = tuple({words: names for words, *names in answers(half)}[asked][0] for half, asked in halves)
        verdicts[name] = shown["edit"]
        assert shown["edit"]["isRight"] == (given == pair.meant)
        assert all(name in shown["edit"]["verdict"] for name in (*given, *pair.meant))
        assert ("in both halves" in shown["edit"]["verdict"]) == (given[0] == given[1])
    assert {edit["isRight"] for edit in verdicts.values()} == {True, False}


def test_a_flip_is_another_person_and_not_another_name(reply):
    she = reply("Emma met David, and she smiled.", before="Emma met David, and he smiled.")
    assert (she["edit"]["flips"], she["edit"]["changed"]) == ([(2, 2)], ([5], [5]))
    renamed = reply("Yesterday Laura met David, and she smiled.", before="Emma met David, and she smiled.")
    assert (len(renamed["edit"]["matched"]), renamed["edit"]["flips"]) == (3, [])
    assert reply(CHAT.replace("Carl", "Karl"), before=CHAT)["edit"]["flips"] == []


@pytest.mark.parametrize(
    ("before", "after", "is_one"),
    [
        ("He was too weak.", "He was too heavy.", True),
        ("he was too weak", "he was too heavy", True),
        ("Ana met Tom.", "Ana never met Tom.", True),
        ("Ana met To", "Ana met Tom. She", False),
        ("Ana met Tom.", "Ana met", False),
        ("Ana met Tom.", "Ana  met Tom.\n", False),
        ("Ana met Tom.", "The doctor rang twice.", False),
        ("", "Ana met Tom.", False),
    ],
)
def test_an_edit_is_told_from_writing_on_and_from_a_new_text(before, after, is_one):
    assert is_an_edit(before, after) == is_one


def test_freezing_and_wiping_are_the_engines(reply, shipped):
    scene = read_typed(CHAT).scene
    for asked, change in (
        ({"freeze": "Ben"}, Intervention(freeze_slot="Ben")),
        ({"wipe": "Ben", "at": "20"}, Intervention(wipe=("Ben", 20))),
    ):
        _, run = reply(CHAT, **asked)["player"]["runs"]
        assert tuple(answer["slot"] for answer in run["answers"]) == shipped("reader").run(scene, change).predictions
        assert any("frozen" in sentence or "wiped" in sentence for sentence in run["sentences"])
    assert "no slot for “Zed”" in reply(CHAT, freeze="Zed")["unmet"]
    assert "no token “-1”" in reply(CHAT, wipe="Ben", at="-1")["unmet"]


def test_things_and_texts_with_nobody_are_pointed_out(reply):
    shown = reply("The trophy did not fit in the case, because it was too big.")
    assert (shown["things"], shown["notes"]) == ([10], [])
    assert reply("The roof leaks.")["notes"] == [NOBODY]


@pytest.mark.slow
def test_a_text_up_to_the_limit_is_played_whole_and_a_longer_one_refused(reply):
    text = ("It rained, and it was cold. " * 400)[:MOST_CHARACTERS]
    assert len(reply(text)["player"]["steps"]) == len(read_typed(text).scene.tokens) > 2_000
    with pytest.raises(InputError, match=r"10,000 characters.*the full app"):
        reply(text + "!")


def test_the_apps_home_has_an_empty_box_that_the_server_answers():
    home = drawn("home")
    assert home.component("try-it").payload["known"] == []
    ask = home.component("try-it").on["ask"]
    (known,) = home.handle(ask, {"text": CHAT}).component("try-it").payload["known"]
    assert ("He", "Ben") in answers(known["reply"]["readings"][0])
    (known,) = home.handle(ask, {"text": "x" * 20_000}).component("try-it").payload["known"]
    assert "10,000 characters" in known["reply"]["problem"]


def test_a_lessons_step_sets_the_text_as_it_is_written():
    def lesson(line):
        return parse_lesson(f"# L\n## One\nView: try {line}", "mine.md")

    def opening(line):
        (component,) = view_blocks(Visit(publication=Publication()), lesson(line).steps[0].views["view"])
        return ReaderRequest(**component.payload["opening"])

    written = ReaderRequest('Ana: Say "Hi" to Tom.\nBo: I did.', freeze="Tom")
    assert opening('text="Ana: Say "Hi" to Tom.\\nBo: I did." freeze="Tom"') == written
    assert opening("pair=Winograd") == ReaderRequest(*reversed(PAIRS["winograd"].halves))
    assert "not the same text" in problems_of(lesson('before="Ana left." text="The doctor rang twice."'))[0]
    assert "no slot for “Zed”" in problems_of(lesson('text="Ana left." freeze="Zed"'))[0]
    assert "the nearest is 'winograd'" in problems_of(lesson("pair=vinograd"))[0]


@pytest.mark.slow
def test_the_python_that_the_site_sends_runs_with_numpy_alone(shipped, tmp_path):
    network = shipped("reader").network
    for name, content in our_python(portable_files(network)).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    for folder in Path(np.__file__).parents[1].glob("numpy*"):
        (tmp_path / folder.name).symlink_to(folder)
    request = ReaderRequest(CHAT, CHAT.replace("Ben", "Tom"), freeze="Ana")
    texts = [
        OPENING,
        "Ross: Hi, Rach.\nRachel: Hi.",
        "speaker,text\nAna,I came\nBo,So did I",
        "# Ana\n\n**She** ran.",
    ]
    messages = [*(vars(replace(request, text=text)) for text in [CHAT, *texts]), {"marked": "Ana: [I=Ana] am late."}]
    command = [sys.executable, "-I", "-S", "-c", WITHOUT_PACKAGES, str(tmp_path), str(network.encoder.dim)]
    done = subprocess.run(command, input="\n".join(map(json.dumps, messages)), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    *replies, trial = map(json.loads, done.stdout.splitlines())
    assert [reply.get("problem") for reply in replies] == [None] * 5
    assert len(replies[0]["player"]["runs"]) == len(replies[0]["readings"]) == 2
    assert trial["judgements"][0]["meant"] == "Ana"
