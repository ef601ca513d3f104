"""The Playground never loses work."""

from dataclasses import replace

import pytest

from entityscope.app.state.visitor import new_text, workbench
from entityscope.app.state.visitor.work import EXAMPLE, Request
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.dialogue.editing import set_answer
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.reading import Reading

TALK = "Ann: I saw Nora Lund.\nBo: You met her?\nAnn: I did."
SHOW = "Ross: I saw Monica.\nJoey: You met her?"


@pytest.fixture
def bench(monkeypatch):
    """With the spotter's mentions, which no change of weights can move."""
    for module in (workbench, new_text):
        monkeypatch.setattr(module, "with_found_mentions", lambda scene: replace(scene, spotted=False))
    return Workbench()


def run(bench):
    bench.ask("box")
    bench.read_what_was_asked()


def write(bench, text, *answers):
    bench.type(text)
    run(bench)
    assert bench.refused is None
    for index, name in enumerate(answers):
        bench.change("your answer", set_answer(bench.scene, index, name))


def answers(bench):
    return [mention.answer for scene in bench.scenes for mention in scene.mentions]


def test_a_new_heading_keeps_the_answers_below_it(bench):
    write(bench, TALK, "Ann", "Nora Lund", "Ann", "Nora Lund", "Ann")
    write(bench, TALK.replace("Bo:", "[Scene: Later]\nBo:"))
    assert ([scene.title for scene in bench.scenes], len({scene.id for scene in bench.scenes})) == (["", "Later"], 2)
    assert answers(bench) == ["Ann", "Nora Lund", "Ann", "Nora Lund", "Ann"]


def test_answers_follow_a_rename(bench):
    write(bench, TALK.replace(" Lund", ""), "Ann", "Nora", "Ann", "Nora", "Ann")
    write(bench, bench.box.replace("Ann", "Anna").replace("Nora", "Nina"))
    assert answers(bench) == ["Anna", "Nina", "Anna", "Nina", "Anna"]


def test_answers_follow_a_change_of_cast_and_back(bench):
    gold = ["Ross Geller", "Monica Geller", "Ross Geller", "Monica Geller"]
    write(bench, SHOW, *gold)
    bench.choose_cast("own")
    assert answers(bench) == ["Ross", "Monica", "Ross", "Monica"]
    bench.choose_cast("friends")
    assert answers(bench) == gold


def test_the_cast_follows_the_text_unless_it_was_chosen(bench):
    strangers = SHOW.replace("Ross", "Ann").replace("Joey", "Paul")
    write(bench, SHOW, "Ross Geller")
    write(bench, strangers)
    assert (bench.scene.cast.name, bench.scene.speakers, answers(bench)[0]) == ("own", ("Ann", "Paul"), "Ann")
    bench.choose_cast("friends")
    write(bench, SHOW)
    write(bench, strangers)
    assert bench.scene.cast.name == "friends"


def test_a_corrected_speaker_stays_corrected(bench):
    write(bench, SHOW)
    bench.correct("Ross", "Russ")
    write(bench, f"{SHOW}\nROSS: Yes.")
    bench.choose_cast("own")
    bench.choose_cast("friends")
    bench.read(Request(to_work(bench.scenes), "work.json"))
    bench.correct("Joey", "Ben")
    write(bench, bench.box.replace("Yes", "No"))
    assert bench.scene.speakers == ("Russ", "Ben")


def test_an_edit_leaves_the_other_turns_exactly_as_they_were(bench, ours):
    chat = "3/5/24, 9:02 - Note: I left (I think)\n3/5/24, 9:03 - Lund, Bo: You did?"
    for load in (lambda: bench.open(Reading("scene", [ours[2]])), lambda: bench.read(Request(chat, "chat.txt"))):
        load()
        bench.find_mentions()
        opened = bench.scene
        run(bench)
        assert bench.scene is opened
        write(bench, f"{bench.box}\nRoss: Bye.")
        assert (bench.scene.turns[:-1], bench.scene.mentions, bench.scene.id) == (
            opened.turns,
            opened.mentions,
            opened.id,
        )


def test_a_removed_mention_of_several_words_comes_back_whole(bench):
    write(bench, TALK, "Ann", "Nora Lund")
    marked = bench.scene
    bench.toggle(3)
    assert "Nora Lund" not in answers(bench)
    bench.toggle(2)
    assert bench.scene == marked


def test_whatever_replaces_the_work_can_be_undone_with_its_draft(bench):
    write(bench, TALK, "Ann")
    bench.type("Ann: Not run yet")

    def open_a_file():
        bench.read(Request(SHOW, "a.txt"))
        bench.question.answers["replace all"]()

    for replacing in (bench.clear, open_a_file):
        replacing()
        assert (bench.replaced, bench.box in (EXAMPLE, SHOW)) == (True, True)
        bench.undo()
        assert (bench.box, answers(bench)[0]) == ("Ann: Not run yet", "Ann")


def test_each_scene_keeps_its_draft_and_a_refusal_changes_nothing(bench):
    bench.read(Request(f"{TALK}\n---\n{SHOW}", "a.txt"))
    scenes = bench.scenes
    bench.type("{}")
    run(bench)
    assert (bench.refused is not None, bench.scenes) == (True, scenes)
    bench.turn_to(1)
    assert bench.box == SHOW
    bench.turn_to(0)
    assert bench.box == "{}"


@pytest.fixture
def labelled(bench):
    """A file of two scenes, with answers in the first."""
    bench.read(Request(f"{TALK}\n---\nBo: My sister rang.", "talk.txt"))
    write(bench, bench.box, "Ann", "Nora Lund")
    return bench


@pytest.mark.parametrize(
    ("placing", "first_speakers", "keeps_labels"),
    [("add", ["Ann", "Bo", "Cy"], True), ("replace scene", ["Cy", "Bo"], False), ("replace all", ["Cy"], False)],
)
def test_a_new_text_goes_where_the_user_says_and_labelled_work_keeps_its_copy(
    labelled, placing, first_speakers, keeps_labels
):
    before = labelled.work
    write(labelled, "Cy: Ferries leave hourly, weather permitting.")
    assert labelled.scenes == before.scenes
    labelled.question.answers[placing]()
    assert [scene.speakers[0] for scene in labelled.scenes] == first_speakers
    assert len({scene.id for scene in labelled.scenes}) == len(first_speakers)
    assert (labelled.box[:3], labelled.work.drafts, labelled.question) == ("Cy:", {}, None)
    assert ("Nora Lund" in answers(labelled), labelled.work.lineage == before.lineage) == (keeps_labels, keeps_labels)
    labelled.undo()
    assert (labelled.scenes, labelled.work.lineage) == (before.scenes, before.lineage)


def test_every_way_in_asks_before_it_replaces_labels(labelled, ours):
    scenes = labelled.scenes
    ways = {
        "a short text of the scene's own words": lambda: write(labelled, "Cy: I did."),
        "a file": lambda: labelled.read(Request(SHOW, "show.txt")),
        "another format": lambda: labelled.read(replace(labelled.request, input_format="prose")),
        "one of our scenes": lambda: labelled.open(Reading("scene", [ours[0]])),
    }
    for name, way in ways.items():
        way()
        assert (labelled.scenes, "replace all" in labelled.question.answers) == (scenes, True), name
        labelled.dismiss()


def test_saved_answers_count_as_labels(labelled):
    reopened = Workbench()
    reopened.read(Request(to_work(labelled.scenes), "work.json"))
    reopened.read(Request(SHOW, "show.txt"))
    assert (reopened.question.subject, "Nora Lund" in answers(reopened)) == ("show.txt", True)


def test_an_edit_keeps_the_account_of_its_file_and_adds_its_own(bench):
    request = Request("speaker,text\nAnn,I left (sighs) early.\nBo,You did?", "talk.csv")
    bench.read(request)
    read = bench.work.reading
    for ending in ("(laughs)", "Really?"):
        write(bench, f"{bench.box} {ending}")
        assert (bench.work.reading.format, bench.request) == (read.format, request)
        assert [skip.text for skip in bench.work.reading.skipped] == ["(sighs)", "(laughs)"]
