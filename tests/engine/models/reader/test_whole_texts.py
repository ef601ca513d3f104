"""One cast through a whole text: names, voices, what is let go, bookmarks and experiments."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from entityscope.engine import api
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.models.reader.groups import MOST_MEMBERS

CASES = json.loads(Path(__file__).with_name("who-is-who.json").read_text(encoding="utf-8"))
BOOK = """Chapter 1

Miss Harriet Vane kept the ferry. She had kept it for years. One night Mr. Osgood knocked at her door.

"Can you take me over?" he asked.

"I can, if you will row," said Harriet.

"I never learned."

"Then I will teach you."

Chapter 2

Mr. Osgood rowed badly. Mrs. Osgood watched him from the bank, and she laughed.

Chapter 3

"Hattie, you were right," said Mr. Osgood. "I should have walked."

Harriet smiled. She took the oars from him.
"""


@pytest.fixture(scope="module")
def model(shipped):
    return shipped("reader")


@pytest.fixture(scope="module")
def book():
    return read_dialogue(BOOK).scenes


@pytest.fixture(scope="module")
def traces(model, book):
    return list(model.run_all(book))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_who_is_who(model, case):
    rows = list(api.predict(model, read_dialogue(case["text"]).scenes).itertuples())

    def row(word, nth):
        start = list(re.finditer(rf"\b{word}\b", case["text"]))[nth - 1].start()
        return next((row for row in rows if row.start <= start < row.end), None)

    for check in case["checks"]:
        found = row(*check["mention"])
        assert (found is None) == check.get("nobody", False)
        if "same_as" in check:
            assert found.predicted == row(*check["same_as"]).predicted
        for other in check.get("not", ()):
            assert row(*other).predicted not in (found.predicted, *found.referents)
        if "members" in check:
            assert set(found.referents) == {row(*member).predicted for member in check["members"]}


def answers(trace, *words):
    pairs = zip(trace.scene.mentions, trace.predictions, strict=True)
    return {answer for mention, answer in pairs if trace.scene.text(mention) in words}


def test_a_person_keeps_one_label_under_all_their_names(traces):
    hers = [answers(trace, "Miss Harriet Vane", "Harriet", "Hattie") for trace in traces]
    assert hers == [{"Harriet"}, set(), {"Harriet"}]
    assert answers(traces[1], "Mr. Osgood", "Mrs. Osgood") == {"Mr. Osgood", "Mrs. Osgood"}
    assert traces[2].kinds["Harriet"] == "named"


def test_speeches_have_voices_with_or_without_a_tag(model, book):
    table = api.quotes(model, book)
    assert list(table["speaker"]) == ["Mr. Osgood", "Harriet", "Mr. Osgood", "Harriet", "Mr. Osgood", "Mr. Osgood"]
    assert [BOOK[row.start : row.end] for row in table.itertuples()] == list(table["text"])
    rows = api.predict(model, book).loc[lambda table: table["scene"] == book[0].id]
    assert [BOOK[row.start : row.end] for row in rows.itertuples()] == list(rows["mention"])
    assert (rows[rows["mention"].isin(["I", "me"])].eval("predicted == said_by")).all()
    assert list(rows[rows["mention"] == "you"]["predicted"]) == ["Harriet", "Mr. Osgood", "Mr. Osgood"]


def test_only_a_model_that_follows_texts_gives_quotations(shipped, book):
    with pytest.raises(api.InputError, match="does not say who speaks"):
        api.quotes(shipped("rules"), book)


def test_a_slot_comes_into_a_scene_with_its_value_and_its_words(traces):
    def of_harriet(trace):
        return trace.memory.replay([trace.entities.index("Harriet")])

    assert np.array_equal(of_harriet(traces[1]).start, of_harriet(traces[0]).values[-1])
    memory, slot = traces[1].memory, traces[1].entities.index("Harriet")
    inherited = memory.makeup(0, slot)[len(traces[1].scene.mentions) :]
    assert memory.opened[slot] == -1 and 0.5 < inherited.sum() <= 1.001
    assert all("Harriet" in answers(traces[0], memory.inherited[place]) for place in inherited.nonzero()[0])


def test_scenes_that_do_not_continue_stay_apart(model, book):
    *_, last = model.run_all(replace(scene, continues=False) for scene in book)
    assert np.array_equal(last.scores, model.run(book[2]).scores)
    assert "Mrs. Osgood" not in last.entities


def test_a_bookmark_takes_the_text_up_again_as_often_as_asked(model, book, traces):
    for _ in range(2):
        again = model.run_all(book[1:], bookmark=traces[1].bookmark)
        assert all(np.array_equal(a.scores, b.scores) for a, b in zip(again, traces[1:], strict=True))


def test_a_wipe_in_one_chapter_is_felt_in_a_later_one_and_not_before(model, book, traces):
    first, _, last = model.run_all(book, api.Intervention(wipe=("Harriet", 3), scene=book[1].id))
    assert np.array_equal(first.scores, traces[0].scores)
    assert traces[2].memory.replay([traces[2].entities.index("Harriet")]).start.any()
    assert not last.memory.replay([last.entities.index("Harriet")]).start.any()


def test_walk_ons_are_let_go_and_the_state_stays_bounded(model, monkeypatch):
    monkeypatch.setattr(model.network, "config", replace(model.network.config, slots=24))
    names = ["".join(random.Random(n).sample("bdfgklmnprstv", 2)).title() + "orne" for n in range(70)]
    chapters = [" ".join(f"Ana met Mr. {name} there." for name in names[first::2]) for first in (0, 1)]
    text = f"Chapter 1\n\n{chapters[0]}\n\nChapter 2\n\n{chapters[1]} Mr. {names[0]} came back."
    first, second = model.run_all(read_dialogue(text).scenes)
    walk_on = f"Mr. {names[0]}"
    assert first.memory.opened[first.entities.index(walk_on)] < first.memory.let_go[walk_on]
    assert "Ana" not in {*first.memory.let_go, *second.memory.let_go}
    assert np.isfinite(second.scores).sum(axis=1).max() <= 24 + 2  # With the narrator's slot, and a new one.
    assert second.predictions[-1] == walk_on


def test_a_first_person_narrator_is_the_person_whom_others_call_by_name(model):
    calls = "".join('"Come here, Pip," said Joe.\n\n"I am coming," I said, and I went.\n\n' for _ in range(6))
    (trace,) = model.run_all(read_dialogue(calls).scenes)
    assert answers(trace, "Pip", "I") == {"Pip"}
    assert trace.said_by(trace.scene.tokens.index("went")) == ("Pip",)


def test_a_group_has_the_same_few_members_at_each_mention(model):
    lines = [f"{name}: We are all here, and we are staying." for name in "Ana Bo Cy Di Ed Flo Gus Hal Ida Jo".split()]
    (trace,) = model.run_all(read_dialogue("\n".join(2 * lines)).scenes)
    by_slot = {}
    for row, members in trace.plurals.items():
        label = trace.predictions[row]
        assert len(members) <= MOST_MEMBERS
        assert label in members or (by_slot.setdefault(label, members) == members and members[0] in label)
    assert trace.plurals


def test_a_narrator_who_is_not_in_the_story_is_in_no_group(model):
    text = 'Ana met Bo at the gate.\n\n"We are late, and they will wait for us," said Ana.\n\n"We must run," said Bo.'
    (trace,) = model.run_all(read_dialogue(text).scenes)
    assert trace.plurals and not any("Narrator" in members for members in trace.plurals.values())
