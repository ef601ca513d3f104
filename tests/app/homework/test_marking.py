"""`entityscope mark`, on files as a class hands them in."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.app.cli import main
from entityscope.app.homework.answers_file import MOST_BYTES, Sheet
from entityscope.app.homework.marking import mark_class, markable_tasks
from entityscope.app.homework.spreadsheet import marks_csv
from entityscope.app.lesson.file import parse_lesson

LESSON = """# Week 1
Format: 2
## Link
Task: link scene=ours-he-chain-03 tokens=9+17
## Choose
Task: choose
Choice: Gates
Choice: Slots
Key: B
## Count
Task: number within=0.1 points=2
Key: 12.5
## Write
Task: write model=rules
"""
HEADER = {"format": "entityscope-answers", "version": 1, "lesson": "week-1", "tasks": "5878234d915e"}
"""Written out, since files that students already have must go on being marked."""
RIGHT = {
    "1": {"9": "Mr. Heckles", "17": "Mr. Heckles"},
    "2": {"choice": 2, "text": "Slots"},
    "3": "12,6 %",
    "4": 'Ana: I met Tom. He said, "[I=Tom] am late."',
}


def sheet(name, answers=RIGHT, **more):
    stored = HEADER | {"name": name, "browser": name, "saved": "2026-03-01T10:00:00.000Z", "answers": answers} | more
    return json.dumps(stored, ensure_ascii=False, indent=1)


@pytest.fixture
def mark(tmp_path, capfd, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *flags, lesson=LESSON):
        """Gives the rows, or None if the command failed, and what it printed."""
        (tmp_path / "week.md").write_text(lesson, encoding="utf-8")
        for name, content in files.items():
            path = tmp_path / "in" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        if main(["mark", "week.md", "in", *flags]):
            return None, capfd.readouterr()
        said = capfd.readouterr()
        data = (tmp_path / said.out.rpartition("The marks are in ")[2].partition(". ")[0]).read_bytes()
        assert data.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")))), said

    return run


def test_a_try_that_the_mark_contradicts_is_noted_and_earns_nothing(mark):
    easy = {"4": "Ana: [I=Ana] am late."}
    files = {
        "a.json": sheet("Ana", easy, tried={"4": True}),
        "b.json": sheet("Bo", {"4": RIGHT["4"]}, tried={"4": False}),
        "c.json": sheet("Cy", easy, tried={"4": False}),
        "d.json": sheet("Di", {"4": RIGHT["4"]}, tried={"4": True}),
    }
    rows, said = mark(files)
    assert [float(row["total"]) for row in rows] == [0, 1, 0, 1]
    assert "that it beats the model; here it does not" in rows[0]["notes"]
    assert "that it does not beat the model; here it does" in rows[1]["notes"]
    assert rows[2]["notes"] == rows[3]["notes"] == ""
    assert said.err.count("on trying the scene") == 2


def test_each_student_has_a_row_and_no_score_in_a_file_counts(mark):
    wrong = {
        "1": {"9": "Mr. Treeger", "17": "Mr. Heckles", "score": "2"},
        "2": {"choice": 1, "text": "Gates", "right": True},
        "3": "13",
        "4": "Ana: [I=Ana] am late.",
    }
    files = {"z.json": sheet("Ana"), "b.json": sheet("Bo", wrong, total=6), "c.json": sheet("Cy", {})}
    rows, said = mark(files)
    assert [list(row.values())[:7] for row in rows] == [
        ["Ana", "6", "6", "2", "1", "2", "1"],
        ["Bo", "1", "6", "1", "0", "0", "0"],
        ["Cy", "0", "6", "0", "0", "0", "0"],
    ]
    assert rows[0]["answer 4"].startswith("Rules takes “I” (Tom) for Ana. Scene: Ana: I met")
    assert said.err == ""
    for words in (
        "Students marked: 3. Out of 6, the median is 1.0",
        "Right, of 2 mentions: the students who answered 1.5, BiLSTM",
        "[He] has started numbering them” is Mr. Heckles: missed by 1 of 2 students (most often Mr. Treeger), and by",
        "Wrong, from 1: A. Gates",
        "Wrong, from 1: 13",
        "Scenes that beat Rules: 1 of 2",
        "Not answered: 1",
    ):
        assert words in said.out


def test_a_bad_file_is_named_and_the_rest_are_marked(mark):
    bad = {
        "cut.json": (sheet("Cut")[:150], "the JSON is damaged"),
        "deep.json": ('{"a":' + "[" * 100_000, "nested too deeply"),
        "empty.json": ("", "the file is empty"),
        "essay.docx": (b"PK\x03\x04\0\0\x08\0" + bytes(range(256)), "not a text file"),
        "all.zip": (b"PK", "unpack it"),
        "huge.json": (" " * (MOST_BYTES + 1), "over the limit of 1 MB"),
        "list.json": ("[1]", "not a file of answers"),
        "later.json": (sheet("Later", version=2), "its version is 2"),
        "other.json": (sheet("Other", lesson="week-2\x1b[2J"), "the lesson 'week-2"),
        "edition.json": (sheet("Edition", tasks="0"), "another edition"),
        "shapeless.json": (sheet("Shapeless", []), "the file is damaged"),
        "ana (1).json": (sheet("Ana"), "a duplicate of in/ana.json"),
        "old/ana.json": (sheet("ANA", {}, browser="Ana", saved="2026-02-01T10:00:00.000Z"), "an earlier version"),
    }
    files = {name: content for name, (content, _) in bad.items()}
    rows, said = mark(files | {"ana.json": sheet("Ana"), ".DS_Store": b"\0", "__MACOSX/ana.json": b"\0"}, "lost.json")
    assert [(row["name"], row["total"]) for row in rows] == [("Ana", "6")]
    lines = said.err.replace("\\", "/").splitlines()
    assert len(lines) == len(bad) + 1
    assert "\x1b" not in said.err
    assert any(line.startswith("not marked: lost.json: ") for line in lines)
    for name, (_, reason) in bad.items():
        assert any(line.startswith(f"not marked: in/{name}: ") and reason in line for line in lines), name


def test_a_file_that_was_saved_again_gives_the_same_row(mark):
    encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")
    files = {f"{e}.json.txt": sheet("Zoë Núñez", browser=e).replace("\n", "\r\n").encode(e) for e in encodings}
    rows, _ = mark(files)
    assert [(row["name"], row["total"]) for row in rows] == [("Zoë Núñez", "6")] * len(encodings)


def test_namesakes_and_those_who_share_a_computer_are_all_marked_with_a_note(mark):
    files = {
        "a.json": sheet("Li", browser="1"),
        "b.json": sheet("Li", {}, browser="2"),
        "c.json": sheet("Mo", browser="2"),
    }
    rows, _ = mark(files)
    assert [(row["name"], row["total"]) for row in rows] == [("Li", "6"), ("Li", "0"), ("Mo", "6")]
    assert "b.json has the same name" in rows[0]["notes"]
    assert "b.json is from the same browser" in rows[2]["notes"]


def test_two_files_with_no_name_from_one_browser_are_both_marked(mark):
    later = sheet("", {}, browser="1", saved="2026-03-02T10:00:00.000Z")
    rows, said = mark({"a.json": sheet("", browser="1"), "b.json": later, "b (1).json": later})
    assert [row["total"] for row in rows] == ["6", "0"]
    assert "b.json is from the same browser, with no name" in rows[0]["notes"]
    assert "b (1).json: a duplicate" in said.err


def test_marking_again_never_loses_a_row_or_an_edit(mark, tmp_path):
    edited = b"name,total\nBo,5 (regraded)\n"
    (tmp_path / "marks.csv").write_bytes(edited)
    _, said = mark({"a.json": sheet("Ana")})
    assert "The marks are in marks-2.csv" in said.out
    assert (tmp_path / "marks.csv").read_bytes() == edited
    for _ in range(2):
        rows, _ = mark({}, "--out", "marks.csv")
    assert [row["name"] for row in rows] == ["Ana"]
    assert [path.read_bytes() for path in tmp_path.glob("marks-earlier*")] == [edited]


def test_earlier_marks_are_kept_by_whatever_path_they_are_named(mark, tmp_path):
    (tmp_path / "marks.csv").write_text("an edit")
    mark({"a.json": sheet("Ana")}, "--out", "new/../marks.csv")
    assert (tmp_path / "marks-earlier.csv").read_text() == "an edit"


def test_an_edition_that_adds_a_task_still_marks_the_earlier_files(mark):
    rows, said = mark({"a.json": sheet("Ana")}, lesson=f"{LESSON}## More\nTask: number\nKey: 1\n")
    assert [rows[0][column] for column in ("total", "out of", "task 5 (of 1)")] == ["6", "6", ""]
    assert "an earlier edition, with 4 of the 5 tasks" in said.err


def test_a_scene_that_fits_two_people_is_shown_to_the_teacher(mark):
    scene = "Ana: I met Mr. Lund and then Mrs. Lund. [She=Lund] waved."
    (row,), _ = mark({"a.json": sheet("Ana", {"4": scene})})
    assert (row["total"], row["answer 4"]) == ("0", f"It is not clear who is meant. Scene: {scene}")
    assert "“Lund” fits two people, “Mr. Lund” and “Mrs. Lund”" in row["notes"]


def test_names_stay_text_in_a_spreadsheet(mark):
    names = ["=1+1", " @SUM(A1)", "-2", "+44", "007", "May 2", "TRUE", "x;=1+1", "a\r\n=b", 'O"Neil, 李']
    rows, _ = mark({f"{place}.json": sheet(name, {}) for place, name in enumerate(names)})
    shown = ["'=1+1", "'@SUM(A1)", "'-2", "'+44", "'007", "'May 2", "'TRUE", "x;'=1+1", "a =b", 'O"Neil, 李']
    assert [row["name"] for row in sorted(rows, key=lambda row: row["file"])] == shown


def test_an_unreadable_answer_costs_only_its_own_points(mark):
    rows, said = mark({"a.json": sheet("Ana", RIGHT | {"3": "a dozen", "4": "Ana: [She=Kim] left."})})
    assert rows[0]["total"] == "3"
    assert "task 3: 'a dozen' is not a number" in rows[0]["notes"]
    assert "task 4: Kim neither speaks nor is named" in said.err


def test_choices_may_be_reordered_or_reworded_after_the_class_has_answered(mark):
    reordered = LESSON.replace("Choice: Gates\nChoice: Slots\nKey: B", "Choice: Slots\nChoice: Gates\nKey: slots")
    for lesson in (reordered, LESSON.replace("Slots", "The slots")):
        assert mark({"a.json": sheet("Ana")}, lesson=lesson)[0][0]["total"] == "6"


@pytest.mark.parametrize(
    ("lesson", "flags", "complaint"),
    [
        (LESSON.replace("Key: B\n", ""), [], "week.md: line 6: this task has no `Key:` line"),
        ("## Only a talk", [], "there is nothing to mark"),
        (LESSON.replace("Week 1", "Week 2"), [], "there is no file that can be marked"),
        (LESSON, ["--out", "marks.txt"], "ends with .csv"),
    ],
)
def test_nothing_is_written_when_nothing_can_be_marked(mark, tmp_path, lesson, flags, complaint):
    rows, said = mark({"a.json": sheet("Ana")}, *flags, lesson=lesson)
    assert rows is None
    assert complaint in said.err
    assert not (tmp_path / "marks.csv").exists()


def test_a_lesson_never_loads_code(mark, tmp_path):
    (tmp_path / "trap.py").write_text("open('sprung', 'w')")
    for old, new in (("model=rules", "model=trap.py:f"), ("Key: 12.5", "Key: {right trap.py:f}")):
        _, said = mark({"a.json": sheet("Ana")}, lesson=LESSON.replace(old, new))
        assert "there is no model 'trap.py:f'" in said.err
    assert not (tmp_path / "sprung").exists()


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_subnormal=False) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["9", "choice", "text"]), inner),
    max_leaves=4,
)


@given(JSON, st.text(max_size=8))
def test_whatever_stands_for_an_answer_gets_a_row(given_answer, name):
    tasks = markable_tasks(parse_lesson(LESSON, "week.md"))
    students = mark_class([Sheet("a.json", name, "", "", dict.fromkeys("1234", given_answer), 4)], tasks)
    (row,) = csv.DictReader(io.StringIO(marks_csv(students, tasks).decode("utf-8-sig")))
    assert 0 <= float(row["total"]) <= 6
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in row.values())
