"""Each example in our lesson still shows what its text says, and a teacher's own file reads as it was meant."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.app.lesson.facts import fill
from entityscope.app.lesson.file import MOST_STEPS, ViewLine, parse_lesson, read_lesson
from entityscope.app.pages.parts.steps import problems_of, teachable, view_blocks
from entityscope.app.pages.visit import Visit
from entityscope.app.pages.walk import flatten
from entityscope.app.state.shared import library
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS
from entityscope.engine.mentions.words import COMMON, FIRST, mention_type
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.stories.learning import load_snapshots
from entityscope.engine.stories.model import load_story_model
from entityscope.engine.stories.story import parse_stories
from entityscope.engine.studies.findings.report import shipped_findings

STEPS = {step.title: step for step in read_lesson().steps}


def figures(title, *facts):
    return [float(fill(f"{{{fact}}}", STEPS[title])) for fact in facts]


def scene_of(title):
    return library.corpus().scenes[STEPS[title].views["view"].options["scene"]]


def verdict(name):
    return shipped_findings()[name]["verdict"]


@pytest.mark.parametrize("title", STEPS)
def test_a_step_has_a_view_a_question_and_an_answer_and_needs_no_corpus(title):
    step = STEPS[title]
    assert "view" in step.views
    assert all(view.options.get("scene", "ours-").startswith(("ours-", "anyone-")) for view in step.views.values())
    for part in ("text", "question", "answer"):
        text = fill(" ".join(step.paragraphs(part)), step)
        assert text
        assert "{" not in text


@pytest.mark.parametrize("path", [None, Path(__file__).parents[1] / "release/lesson-1.md"])
def test_our_lesson_and_the_released_one_have_nothing_that_cannot_be_shown(path):
    assert problems_of(read_lesson(path)) == []


def test_the_short_path_makes_the_whole_argument():
    lesson = read_lesson()
    short = [lesson.steps[number - 1].title for number in lesson.numbers_on(20)]
    assert {"A memory that works", "Freeze EntNet", "A memory that is relied on", "Relied on, but needed?"} < {*short}
    assert len(short) < len(lesson.numbers_on(50)) / 2 == len(STEPS) / 2


def test_a_trained_gate_opens_for_one_slot_and_an_untrained_one_for_all():
    first, *_, last = (snapshot.model for snapshot in load_snapshots(1))
    (story,) = parse_stories(last.task.sample)
    before, after = (model.trace(story, story.questions[-1]).memory.gates for model in (first, last))
    assert before.min() > 0.1
    opened = [[slot for slot, gate in zip(last.slots, row, strict=True) if gate > 0.5] for row in after]
    assert opened == [sentence.text.split()[:1] for sentence in story.sentences]


def test_the_story_is_answered_with_its_memory_and_not_without():
    model = load_story_model(int(STEPS["A memory that works"].views["view"].options["task"]))
    (story,) = parse_stories(model.task.sample)
    assert "Mary" in story.questions[-1].text
    assert model.answer([story])[-1] == story.questions[-1].answer
    assert model.answer([story], Intervention(freeze_memory=True))[-1] != story.questions[-1].answer


def test_only_the_bilstm_misses_gunthers_my():
    step, scene = STEPS["Three models, one mention"], scene_of("Three models, one mention")
    token = int(step.views["view"].options["token"])
    assert (scene.tokens[token : token + 2], scene.speakers_at(token)) == (("my", "machine"), ("Gunther",))
    assert [fill(f"{{says {name}}}", step) == "Gunther" for name in ("bilstm", "entlib", "entnet")] == [0, 1, 1]


def test_the_first_person_is_easy():
    title, scene = "Why “I” is easy", scene_of("Why “I” is easy")
    assert {mention_type(scene.words(mention)) for mention in scene.mentions} == {FIRST}
    assert figures(title, "right bilstm") == figures(title, "mentions")
    kinds = ("first person", "proper noun", "second person", "third person")
    scores = figures(title, *(f"figure-6 | EntNet | {kind}" for kind in kinds))
    assert scores == sorted(scores, reverse=True)


def test_the_models_are_close_on_the_leads_and_far_apart_on_rare_characters():
    names = ("BiLSTM", "EntLib", "EntNet")
    main = figures("Where the gain is", *(f"table-1-main | {name} | Main entities, macro F1" for name in names))
    baseline, *others = figures("Where the gain is", *(f"figure-5 | {name} | under 20" for name in names))
    assert max(main) - min(main) < 3
    assert min(others) > baseline + 10


def test_mentions_draw_together_in_the_query_layer():
    hidden, query = figures("Hidden against query", *(f"table-3 | EntLib | {n} layer" for n in ("hidden", "query")))
    assert query > hidden + 0.05


def test_entnets_gates_open_and_freezing_them_changes_nothing():
    assert library.trace("entnet", scene_of("Freeze EntNet")).memory.gates.max() > 0.5
    assert figures("Freeze EntNet", "changed entnet") == [0]
    assert verdict("frozen-memory") == "holds"


def test_the_rules_beat_entnet_here_and_on_the_test_set():
    title = "Four rules"
    rules, entnet = figures(title, "right rules", "right entnet")
    assert rules > 2 * entnet
    rules, entnet = figures(title, *(f"table-1 | {n} | All entities, macro F1" for n in ("Rules (ours)", "EntNet")))
    assert rules > entnet


def test_tracker_relies_on_its_memory_and_its_twin_does_far_better_than_it_does_frozen():
    changed, mentions = figures("A memory that is relied on", "changed tracker", "mentions")
    assert changed > mentions / 5
    systems = ("Tracker (ours)", "Tracker (ours), frozen", "Tracker's twin (recency)")
    facts = (f"tracker-twin | {system} | Third person, accuracy" for system in systems)
    untouched, frozen, twin = figures("Relied on, but needed?", *facts)
    assert min(untouched, twin) > frozen + 15
    assert untouched - twin < 5


def test_the_chart_before_the_question_of_the_twin_does_not_name_it():
    (chart,) = flatten(view_blocks(Visit(), STEPS["Relied on, but needed?"].views["view"]))
    assert "twin" not in chart.chart.to_json()


def test_fine_tuning_does_not_gather_a_persons_mentions():
    before, after = figures("Same word, or same person?", "same person before last", "same person after last")
    assert after <= before


def test_tracker_takes_three_unnamed_people_for_one():
    scene = scene_of("A slot for anyone")
    answers = zip(scene.mentions, library.trace("tracker", scene).predictions, strict=True)
    described = {m.answer: said for m, said in answers if mention_type(scene.words(m)) == COMMON}
    assert (len(described), len(set(described.values()))) == (3, 1)


@given(
    st.sampled_from(["\n", "\r\n", "\r", " \t\n"]), st.sampled_from(["", "  "]), st.sampled_from([str.upper, str.lower])
)
def test_line_ends_indents_and_case_make_no_difference(end, indent, case):
    lines = (ASSETS / "lesson.md").read_text(encoding="utf-8").splitlines()

    def retype(view):
        settings, quote, words = view.partition('"')  # Words in quotation marks are shown as they are typed.
        return case(settings).replace("=", " = ") + quote + words

    retyped = [retype(line) if line.startswith(("View:", "Reveal:")) else line for line in lines]
    assert (
        parse_lesson(end.join(indent + line for line in retyped) + end * 2, "mine.md").steps[:-1]
        == [*STEPS.values()][:-1]
    )


def test_the_example_in_the_teachers_guide_is_a_lesson():
    guide = (ASSETS.parent / "docs" / "teaching.md").read_text(encoding="utf-8")
    section = guide.partition("## A lesson of your own")[2].partition("\n#")[0]
    example = "\n".join(line for line in section.splitlines() if line.startswith("    "))
    (step,) = parse_lesson(example, "guide").steps
    assert step.views["reveal"] == ViewLine("answers", {"scene": "ours-he-chain-03", "model": "rules"})
    assert fill(step.paragraphs("answer")[0], step) == "They get 28."


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Only prose", "a lesson has 1 to"),
        ("## A\n" * (MOST_STEPS + 1), "a lesson has 1 to"),
        ("## A\nView: film", "line 2: there is no view 'film'"),
        ("## A\n\nView: quiz colour=red", "line 3: quiz takes scene=…, not 'colour'"),
        ("## A\nView: story task=one", "line 2: task must be a number"),
    ],
)
def test_a_mistake_is_named(text, complaint):
    with pytest.raises(InputError, match=f"mine.md: {complaint}"):
        teachable(parse_lesson(text, "mine.md"))


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("View: story wipe=mary frozen=yes", "a frozen memory holds nothing"),
        ("Paths: short", "`Paths:` takes lengths in minutes"),
        ("Paths:", "`Paths:` takes lengths in minutes"),
        ("### More", "begins a new step"),
        ("View: memory scene=ours-he-chain-03 token=9999", "9999 is taken for the last"),
    ],
)
def test_a_line_that_is_not_taken_as_it_is_written_is_told(line, doubt):
    (problem,) = problems_of(parse_lesson(f"## A\n{line}", "mine.md"))
    assert problem.startswith("mine.md: line 2: ")
    assert doubt in problem


def test_all_that_a_lesson_names_is_checked_at_once_by_line():
    text = """## One
        View: memory scene=ours-he-chain-3
        Reveal: memory scene=ours-he-chain-03 model=entnet+entnet
        ## Two
        View: memory scene=ours-he-chain-03 model=bilstm
        Answer: It gets {right entnet}, and
        {says entnet} and {rihgt
        entnet} and {table-1 | EntNet | nothing}.
        ## Three
        View: story task=21
        Reveal: projections model=bilstm layer=query
        ## Four
        View: answers scene=anyone-chat-03 model=entlib
        Reveal: finding id=table-1 system=nobody"""
    expected = [
        (2, "the nearest is 'ours-he-chain-03'"),
        (3, "'entnet' is named twice"),
        (5, "BiLSTM has no memory"),
        (7, "needs a view whose token"),
        (7, "will be shown as it is typed"),
        (8, "there is no figure"),
        (10, "there is no task 21"),
        (11, "no layer of BiLSTM"),
        (13, "EntLib cannot answer"),
        (14, "'nobody'"),
    ]
    problems = problems_of(parse_lesson(text, "mine.md"))
    assert len(problems) == len(expected)
    for line, words in expected:
        assert any(problem.startswith(f"mine.md: line {line}: ") and words in problem for problem in problems), words
