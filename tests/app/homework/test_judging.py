"""A write task compares people. The model's mentions and answers are given here, so no model is run."""

import subprocess
import sys

import pytest

from entityscope.app.homework.judging import judge
from entityscope.app.homework.questions import WriteQuestion
from entityscope.app.homework.written import read_marked, with_found_mentions
from entityscope.engine.dialogue.scene import Mention

COAT = "Ana: Mia lent Mia's sister a coat because [she={}] had two."
MOTHER = "Ana: My mother rang.\nBo: How is [she={}]?"
MOTHERS = "Ana: My mother rang.\nBo: So did my mother.\nAna: Is [she={}] well?"


def judged(text, found, answer):
    """`found` has each mention's first token and length, with the model's answer."""
    answers = {Mention(start, start + length): name for (start, length), name in found.items()}
    scene = with_found_mentions(read_marked(text, open_cast=True), answers)
    (judgement,) = judge(scene, [answers.get(mention, answer) for mention in scene.mentions])
    return judgement


SISTERS = {(0, 1): "Mia", (2, 1): "Mia", (2, 3): "Mia's sister"}
TWO_MOTHERS = {(0, 2): "my mother", (6, 2): "my mother (2)"}


@pytest.mark.parametrize(
    ("text", "found", "answer", "is_right"),
    [
        (COAT.format("Mia"), SISTERS, "Mia's sister", False),
        (COAT.format("mia"), SISTERS, "Mia", True),
        (COAT.format("Mia\u2019s sister"), SISTERS, "Mia", False),
        (COAT.format("the sister of Mia"), SISTERS, "Mia's sister", True),
        (COAT.format("Mia's sister"), {(0, 1): "Mia", (2, 1): "Mia", (4, 1): "Mia"}, "Mia", False),
        (COAT.format("Mia's sister"), {(0, 1): "Mia"}, "Mia", False),
        *((MOTHER.format(meant), {(0, 2): "my mother"}, "my mother", True) for meant in ("Ana's mother", "my mother")),
        (MOTHER.format("your mother"), {(1, 1): "Someone else"}, "Someone else", True),
        (MOTHER.format("Ana's mother"), {(1, 1): "Ana"}, "Someone else", True),
        (MOTHER.format("Ana's mother"), {(0, 2): "my mother"}, "Ana", False),
        (MOTHERS.format("Bo's mother"), TWO_MOTHERS, "my mother", False),
        (MOTHERS.format("Bo's mother"), TWO_MOTHERS, "my mother (2)", True),
        ("Ana: Ilka Varga rang. Call [her=Ilka].", {(0, 2): "Ilka Varga"}, "Ilka Varga", True),
        (
            "Ana: Mr. Lund met Mrs. Lund. [He=Mr Lund] bowed.",
            {(0, 2): "Mr. Lund", (3, 2): "Mrs. Lund"},
            "Mrs. Lund",
            False,
        ),
        ("Ana: Tom rang. [He=Tom] is late.", {(0, 1): "Someone else"}, "Someone else", False),
        ("Ana: [I=Ana] am late.", {}, "Ana", True),
    ],
)
def test_people_are_compared_and_not_their_words(text, found, answer, is_right):
    assert judged(text, found, answer).model_is_right is is_right


@pytest.mark.parametrize(
    ("text", "found", "answer", "is_right", "doubt"),
    [
        (
            MOTHERS.format("the mother"),
            TWO_MOTHERS,
            "Ana",
            None,
            "fits two people, “My mother” (Ana's) and “my mother” (Bo's)",
        ),
        (MOTHER.format("Bo's mother"), {(0, 2): "my mother"}, "Ana", None, "Bo's mother neither speaks nor is named"),
        (MOTHER.format("she"), {(0, 2): "my mother"}, "Ana", None, "neither speaks nor is named"),
        ("Ana: Tom and Bo left. [They=Tom and Bo] ran.", {(0, 1): "Tom"}, "Tom", None, "more than one person"),
        ("Ana: Mia met Zoe. [She=Mia] left.", {(0, 1): "Zoe", (2, 1): "Zoe"}, "Zoe", False, "“Mia” and “Zoe” for one"),
        ("Ana: Tom, my cousin, rang. Call [him=my cousin].", {(0, 1): "Tom", (2, 2): "Tom"}, "Tom", True, "for one"),
    ],
)
def test_what_the_words_cannot_settle_is_said(text, found, answer, is_right, doubt):
    judgement = judged(text, found, answer)
    assert judgement.model_is_right is is_right
    assert doubt in judgement.doubt


def test_reader_earns_a_student_nothing_by_calling_someone_otherwise():
    (judgement,) = WriteQuestion("reader").try_scene(MOTHER.format("Ana's mother"))
    assert (judgement.predicted.lower(), judgement.model_is_right, judgement.doubt) == ("my mother", True, "")


def test_it_imports_no_torch():
    script = (
        "import sys, entityscope.app.homework.judging, entityscope.app.homework.written; print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
