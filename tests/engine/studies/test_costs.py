import pytest

from entityscope.app.export.tables import format_bench
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.dialogue.scene import MAX_TOKENS
from entityscope.engine.studies.costs import book_costs, growth
from entityscope.engine.studies.timing import spliced
from support import scene_of


def test_a_spliced_scene_has_the_length_asked_for_and_its_mentions_words():
    scene = spliced([scene_of("Ross: I* saw it", "Joey: Did you* now")], 11, with_mentions=True)
    assert (len(scene.tokens), [scene.text(mention) for mention in scene.mentions]) == (11, ["I", "you", "I", "you"])


@pytest.mark.slow
def test_growth_is_measured_up_to_the_limit_and_a_refusal_is_shown(ours):
    rows = growth("rules", ours, "cpu")
    usual, ten_times, limit = (row["tokens"] for row in rows if row["experiment"] == "untouched")
    assert (ten_times, limit) == (10 * usual, MAX_TOKENS)
    refused = {(row["experiment"], row["tokens"]) for row in rows if row["seconds"] is None}
    assert refused - {("hide_future", ten_times)} == {("hide_future", limit)}
    assert all(100 < row["peak_mb"] < 1_500 for row in rows)
    assert "hide_future   20000       -" in format_bench(
        {"device": "cpu", "threads": 1, "split": "ours", "growth": rows}
    )


@pytest.mark.slow
def test_a_book_is_measured_by_the_chapter_whole_and_repeated():
    text = read_dialogue("Chapter 1\n\nAna came in. She sat.\n\nChapter 2\n\nBo met Ana, and he waved.\n").scenes
    rows = book_costs(text, "cpu", times=3)
    assert [(row["text"], row["tokens"]) for row in rows] == [("a chapter", 7), ("the book", 15), ("3 times", 45)]
    assert rows[2]["mentions"] == 3 * rows[1]["mentions"] > 0
    assert all(row["times_its_encoder"] > 1 for row in rows)
    assert "3 times" in format_bench({"device": "cpu", "threads": 1, "split": "ours", "book": rows})
