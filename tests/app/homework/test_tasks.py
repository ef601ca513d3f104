"""Tasks in a lesson file, what a student is sent of them, and the key of our own assignment."""

import json
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.app.homework.numbers import readings
from entityscope.app.homework.questions import WriteQuestion, linked_scenes, question_of
from entityscope.app.lesson.facts import fill
from entityscope.app.lesson.file import OUR_HOMEWORK, parse_lesson, read_lesson, without_key
from entityscope.app.pages.parts.steps import problems_of
from entityscope.app.payloads.homework import homework_data
from entityscope.app.state.shared import library
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.studies.findings.report import shipped_findings

TEXT = OUR_HOMEWORK.read_text(encoding="utf-8")
OURS = read_lesson(Path("homework"))
RULES = WriteQuestion("rules")
QUESTIONS = {step.title: question_of(step, task) for _, step, task in OURS.tasks}


def identity(text):
    lesson = parse_lesson(text, "mine.md")
    return homework_data(lesson, lesson.steps[1])["file"]


def test_our_assignment_is_whole_and_needs_no_corpus():
    assert problems_of(OURS) == problems_of(without_key(OURS)) == []
    assert {task.kind for _, _, task in OURS.tasks} == {"link", "choose", "number", "write"}
    assert len(OURS.tasks) == 9
    views = [view for step in OURS.steps for view in step.views.values() if "scene" in view.options]
    assert all(scene.startswith("ours-") for scene in {view.options["scene"] for view in views} | linked_scenes(OURS))


def test_no_view_gives_away_a_scene_that_is_to_be_linked():
    steps = [*without_key(OURS).steps, *read_lesson().steps]
    assert linked_scenes(OURS).isdisjoint(view.options.get("scene") for step in steps for view in step.views.values())


def test_our_key_is_what_the_models_do(shipped):
    scenes = library.corpus().scenes
    play, audition, neighbour = (
        scenes[f"ours-{name}"] for name in ("he-and-she-12", "quoted-speech-09", "newcomer-13")
    )
    assert play.tokens[88:93] == ("She", "thinks", "he", "is", "adorable")
    rules = QUESTIONS["Be the rules"]
    assert rules.choices[rules.key] == shipped("rules").run(play).predictions[play.heads.index(90)] == "Carol Willick"

    assert audition.tokens[63:66] == ("I", "am", "begging")
    place = audition.heads.index(63)
    said = [shipped(name).run(audition).predictions[place] for name in library.model_names()]
    assert said == [*audition.speakers_at(63)] * 6 != [audition.mentions[place].answer] * 6
    habit = QUESTIONS["One mistake, six models"]
    assert "whoever speaks" in habit.choices[habit.key]

    def changed(name):
        before, after = (shipped(name).run(neighbour, Intervention(freeze_memory=on)) for on in (False, True))
        return sum(one != other for one, other in zip(before.predictions, after.predictions, strict=True))

    assert QUESTIONS["Freeze it yourself"].key == changed("tracker") > 3 * changed("entnet")

    (beating,) = (step for step in OURS.steps if step.title == "Beat Reader")
    example = beating.paragraphs("answer")[0].rpartition("“")[2].rstrip("”")
    assert QUESTIONS["Beat Reader"].mark(example).share == 1
    assert QUESTIONS["Beat Reader"].mark("Ana: I met Tom at the station.\nLee: And how is [he=Tom]?").share == 0


def test_our_key_is_what_the_findings_say():
    figures = shipped_findings()["tracker-twin"]["ours"]
    systems = ("Tracker (ours)", "Tracker (ours), frozen", "Tracker's twin (recency)")
    untouched, frozen, twin = (figures[f"{system}: Third person, accuracy"] for system in systems)
    reading, conclusion = QUESTIONS["Read the twin's score"], QUESTIONS["What follows?"]
    assert [reading.mark(f"{value:.1f}").share for value in (untouched, frozen, twin)] == [0, 0, 1]
    assert untouched - frozen > 15 > 3 > untouched - twin
    assert "plain notes do nearly as well" in conclusion.choices[conclusion.key]


def test_without_the_key_nothing_sent_says_what_is_right():
    keyless = without_key(OURS)
    for ours, step in zip(OURS.steps, keyless.steps, strict=True):
        data = homework_data(keyless, step, with_key=True)
        assert data == homework_data(OURS, ours) == homework_data(OURS, ours, with_key=True) | {"key": None}
        assert '"gold": [' not in json.dumps(data)
        assert (step.paragraphs("answer"), step.views.get("reveal")) == ([], None)
        assert "{" not in fill(" ".join(step.paragraphs("question")), step)


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("Homework: what", "Homework: What", True),
        ("simplest model", "plainest model", True),
        ("Key: C", "Key: A", True),
        ("Key: {says rules}\n", "", True),
        ("ignores its memory", "ignores the memory", True),
        ("within=0.4", "within=2 points=5", True),
        ("## Beat Reader", "## A pause\n\n## Beat Reader", True),
        ("tokens=34+79", "tokens=79+34", True),
        ("Id: remembering", "Id: week two", False),
        ("tokens=34+79", "tokens=34", False),
        ("write model=reader", "write model=rules", False),
        ("Task: number within=0.4", "Task: number\n## More\nTask: number", False),
    ],
)
def test_a_lesson_keeps_its_identity_until_it_asks_something_else(old, new, is_same):
    assert old in TEXT
    assert (identity(TEXT.replace(old, new)) == identity(TEXT)) == is_same


@given(st.sampled_from(["\r\n", "\r", " \t\n"]), st.sampled_from([str.upper, str.lower]))
def test_line_ends_and_case_make_no_difference(end, case):
    fields = ("Format:", "Id:", "Task:")
    lines = [case(line).replace("=", " = ") if line.startswith(fields) else line for line in TEXT.splitlines()]
    assert parse_lesson(end.join(lines), "mine.md").steps == OURS.steps
    assert identity(end.join(lines)) == identity(TEXT)


def test_a_lesson_that_states_no_format_has_no_tasks():
    prose = ["Task: discuss it in pairs.", "Key: the gate.", "Choice: yours."]
    lesson = parse_lesson("\n".join(["Id: old", "## A", *prose]), "old.md")
    assert (lesson.title, lesson.tasks, problems_of(lesson)) == ("Id: old", [], [])
    assert lesson.steps[0].paragraphs("text") == [" ".join(prose)]
    (advice,) = problems_of(parse_lesson("## A\nTask: write model=rules", "new.md"))
    assert advice.startswith("new.md: line 2: for this to be a task, put the line `Format: 2`")


def test_the_example_in_the_guide_is_a_homework():
    guide = (ASSETS.parent / "docs/teaching.md").read_text(encoding="utf-8")
    section = guide.partition("### Setting tasks")[2].partition("\n#")[0]
    lesson = parse_lesson("\n".join(line for line in section.splitlines() if line.startswith("    ")), "guide")
    assert (len(lesson.tasks), problems_of(lesson)) == (4, [])


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("Task: essay", "line 3: there is no task 'essay'"),
        ("Key: 3", "line 3: this step has no `Task:`"),
        ("Task: number\nTask: number", "line 4: a step has one `Task:`"),
        ("Task: number points=half", "line 3: points must be a whole number"),
        ("Task: number\nKey:", "line 4: nothing follows"),
        ("Task: number\nChoice: 3", "line 4: only `Task: choose`"),
        ("Task: choose\nChoice: one", "line 3: choose needs 2 to 10"),
        ("Task: write\nKey: 3", "line 4: write takes no `Key:`"),
        ("Task: write\nView: playground", "line 4: write takes the place of the view"),
    ],
)
def test_a_task_that_cannot_be_read_is_named(lines, complaint):
    with pytest.raises(InputError, match=f"mine.md: {complaint}"):
        parse_lesson(f"Format: 2\n## A\n{lines}", "mine.md")


def test_a_later_format_is_refused():
    with pytest.raises(InputError, match="line 1: this version reads formats 1 to 2, not 3"):
        parse_lesson("Format: 3\n## A", "mine.md")


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("Task: link scene=ours-he-chain-3", "line 3: there is no scene"),
        ("Task: link scene=ours-he-chain-03 words=he+she", "line 3: words: no mention"),
        ("Task: link scene=ours-he-chain-03 tokens=9+9", "line 3: the tokens '9' is named twice"),
        ("Task: choose\nChoice: a cat\nChoice: A cat", "line 5: the choice 'A cat' is given twice"),
        ("Task: choose\nChoice: one\nChoice: two\nKey: C", "line 6: the key must be a choice's words"),
        ("Task: number\nKey: many", "line 4: the key must be a number"),
        ("Task: number\nKey: {rihgt rules}", "line 4: {rihgt rules} is no figure"),
        ("Task: number within=-1", "line 3: within must be"),
        ("Task: number\n## B\nTask: number\nKey: 1", "line 3: this task has no `Key:`"),
        ("Task: write model=docs/own_model.py:predict", "line 3: there is no model"),
    ],
)
def test_what_a_task_names_is_checked_by_line(lines, complaint):
    (problem,) = problems_of(parse_lesson(f"Format: 2\n## A\n{lines}", "mine.md"))
    assert problem.startswith(f"mine.md: {complaint}")


@given(st.decimals(-(10**7), 10**7, places=2), st.sampled_from(["", "%", " % "]))
def test_a_number_is_read_however_it_is_typed(number, unit):
    english = f"{number:,}"
    german = english.translate(str.maketrans(",.", ".,"))
    for typed in (str(number), english, german, german.replace(".", "\u202f").replace("-", "\u2212")):
        assert readings(typed + unit) == [number]


def test_what_is_no_number_has_no_reading_and_a_doubtful_one_has_two():
    assert [readings(typed) for typed in ("", "NaN", "1e9", "3 or 4", "1,2,3", "1.1.1", "3 4", "9" * 99)] == [[]] * 8
    assert readings("1,250") == [1250, Decimal("1.25")]


def test_a_students_marks_are_found_in_their_words():
    text = "ANA: Don\u2019t tell [Mr. Lund=Lund] that [I=ana]'m late.\r\n\r\nBo: [ Zoe\u0308 =Zoë] told [him=Mr Lund]."
    judgements = RULES.try_scene(text)
    assert [judgement.words for judgement in judgements] == ["Mr. Lund", "I", "Zoë", "him"]
    assert [judgement.model_is_right for judgement in judgements[:2]] == [True, True]


def test_a_name_that_is_left_unmarked_is_still_seen_by_the_model():
    (judgement,) = RULES.try_scene("Ana: I met Tom today.\nLee: How is [he=Tom]?")
    assert judgement.predicted == "Tom"


@given(st.text("Ab :[]=\n.,'é\u200b\0-", max_size=14), st.text("Ab :[]=\n.,'é\u200b\0-", max_size=6))
def test_any_scene_is_marked_or_refused(before, words):
    try:
        judgements = RULES.try_scene(f"A: {before}[{words}=A] b")
    except InputError:
        return
    assert judgements
