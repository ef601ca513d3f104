"""Each example in our lesson still shows what its text says, and a teacher's own file reads as it was meant."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.app.lesson_file import MOST_STEPS, View, parse_lesson, read_lesson
from entityscope.app.panels.lesson_facts import fill
from entityscope.app.state import library
from entityscope.engine.dialogue.words import FIRST, mention_type
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS
from entityscope.engine.models.intervention import Intervention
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
    assert all(view.options.get("scene", "ours-").startswith("ours-") for view in step.views.values())
    for part in ("text", "question", "answer"):
        text = fill(" ".join(step.paragraphs(part)), step)
        assert text
        assert "{" not in text


def test_the_story_is_answered_with_its_memory_and_not_without():
    model = load_story_model(int(STEPS["A memory that works"].views["view"].options["task"]))
    (story,) = parse_stories(model.task.sample)
    assert "Mary" in story.questions[-1].text
    assert model.answer([story])[-1] == story.questions[-1].answer
    assert model.answer([story], Intervention(freeze_memory=True))[-1] != story.questions[-1].answer
    assert verdict("babi-frozen") == "holds"


def test_only_the_bilstm_misses_gunthers_my():
    step, scene = STEPS["Three models, one mention"], scene_of("Three models, one mention")
    token = int(step.views["view"].options["token"])
    assert (scene.tokens[token : token + 2], scene.speakers_at(token)) == (("my", "machine"), ("Gunther",))
    assert [fill(f"{{says {name}}}", step) == "Gunther" for name in ("bilstm", "entlib", "entnet")] == [0, 1, 1]


def test_the_first_person_is_easy():
    title, scene = "Why “I” is easy", scene_of("Why “I” is easy")
    assert {mention_type(scene.words(mention)) for mention in scene.mentions} == {FIRST}
    assert figures(title, "right bilstm") == figures(title, "mentions")
    first, second, third = figures(title, *(f"figure-6 | EntNet | {n} person" for n in ("first", "second", "third")))
    assert first > second > third


def test_the_models_are_close_on_the_leads_and_far_apart_on_rare_characters():
    names = ("BiLSTM", "EntLib", "EntNet")
    main = figures("Rare characters", *(f"table-1-main | {name} | Main entities, macro F1" for name in names))
    baseline, *others = figures("Rare characters", *(f"figure-5 | {name} | under 20" for name in names))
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
    title = "Rules beat the networks"
    rules, entnet = figures(title, "right rules", "right entnet")
    assert rules > 2 * entnet
    rules, entnet = figures(title, *(f"table-1 | {n} | All entities, macro F1" for n in ("Rules (ours)", "EntNet")))
    assert rules > entnet


def test_tracker_needs_its_memory():
    changed, right, mentions = figures("Tracker", "changed tracker", "right tracker", "mentions")
    assert changed > mentions / 5
    assert right > 0.8 * mentions
    facts = (f"frozen-memory | Tracker (ours){how} | Third person, accuracy" for how in ("", ", frozen"))
    untouched, frozen = figures("Tracker", *facts)
    assert untouched > frozen + 15


@pytest.mark.parametrize("name", ["quoted-speech-09", "phone-call-14", "descriptions-11"])
def test_the_last_steps_hints_do_trip_tracker(name):
    scene = library.corpus().scenes[f"ours-{name}"]
    assert (
        sum(
            m.answer != said
            for m, said in zip(scene.mentions, library.trace("tracker", scene).predictions, strict=True)
        )
        >= 3
    )


@given(
    st.sampled_from(["\n", "\r\n", "\r", " \t\n"]), st.sampled_from(["", "  "]), st.sampled_from([str.upper, str.lower])
)
def test_line_ends_indents_and_case_make_no_difference(end, indent, case):
    lines = (ASSETS / "lesson.md").read_text(encoding="utf-8").splitlines()
    retyped = [case(line).replace("=", " = ") if line.startswith(("View:", "Reveal:")) else line for line in lines]
    assert (
        parse_lesson(end.join(indent + line for line in retyped) + end * 2, "mine.md").steps[:-1]
        == [*STEPS.values()][:-1]
    )


def test_the_example_in_the_teachers_guide_is_a_lesson():
    guide = (ASSETS.parent / "docs" / "teaching.md").read_text(encoding="utf-8")
    example = "\n".join(
        line for line in guide.partition("## A lesson of your own")[2].splitlines() if line.startswith("    ")
    )
    (step,) = parse_lesson(example, "guide").steps
    assert step.views["reveal"] == View("answers", {"scene": "ours-he-chain-03", "model": "rules"})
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
        parse_lesson(text, "mine.md")
