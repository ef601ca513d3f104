"""The page of whole texts. What is asked of Reader here, any good Reader gives."""

import io
import json

import pandas as pd
import pytest

from drawing import drawn
from entityscope.app.lesson.file import ViewLine
from entityscope.app.pages.blocks import Button, Chart, Download
from entityscope.app.pages.parts.steps import view_blocks
from entityscope.app.pages.parts.whole import opening
from entityscope.app.pages.table import page_named
from entityscope.app.pages.visit import Publication, Visit
from entityscope.app.pages.walk import flatten
from entityscope.app.state.shared import cache
from entityscope.app.state.visitor import whole_texts
from entityscope.engine.analysis.people.progress import Progress
from entityscope.engine.dialogue.corpora import book
from entityscope.engine.errors import InputError

CHAPTER = """Chapter {}

Harriet kept the ferry. One night Osgood knocked at her door.

"Harriet, have you seen Tibbs?" said Osgood.

"Tibbs is asleep, Osgood," said Harriet. "He rowed all day."

"""
BOOK = "".join(map(CHAPTER.format, range(1, 6))).encode()


@pytest.fixture
def own():
    return drawn("whole", text="book").upload("Your text", "the_ferry.txt", BOOK)


def lanes(page):
    return [person["name"] for person in page.component("timeline").payload["people"]]


def again(page):
    return drawn("whole", **page.visit.parts)


@pytest.mark.parametrize("names", [None, 1])
def test_a_count_opens_as_many_mentions_as_it_says(names):
    network = drawn("whole", text="book", view="network", names=names).component("network").payload
    part, speaker, person, _, behind = next(row for row in network["counts"] if row[0] >= 0 and 1 < row[4] < 20)
    who, by = (network["people"][place]["name"] for place in (person, speaker))
    page = drawn("whole", text="book", view="network", names=names, who=who, by=by, how="back", part=part)
    rows = page.component("network").payload["lines"]["rows"]
    assert sum(len(row["events"]) for row in rows) == behind
    assert {(row["place"], *row["speakers"]) for row in rows} == {(network["labels"][part], by)}


def test_a_point_of_the_timeline_has_its_lines_and_the_memory_as_it_stood():
    heroine = lanes(drawn("whole", text="book"))[0]
    data = drawn("whole", text="book", who=heroine, part=9, how="any").component("timeline").payload
    assert {row["place"] for row in data["lines"]["rows"]} == {data["memory"]["9"]["place"]} == {"Chapter 10"}
    assert next(slot["words"] for slot in data["memory"]["9"]["slots"] if slot["name"] == heroine)
    assert len(lanes(drawn("whole", text="book", more=1))) > len(data["people"])


def test_ones_own_text_is_read_in_instalments_with_its_first_chapters_on_view(monkeypatch):
    monkeypatch.setattr(opening, "INSTALMENT", 1)
    visit, seen = Visit({"text": whole_texts.add("instalments.txt", BOOK.decode())}), []
    for _ in range(6):
        blocks = list(flatten(page_named("whole").draw(visit)))
        seen += [len(block.payload["labels"]) for block in blocks if getattr(block, "name", "") == "timeline"]
    assert seen == [1, 2, 3, 4, 5]


def test_a_reading_that_was_cancelled_waits_to_be_taken_up():
    page = drawn("whole", text=whole_texts.add("cancelled.txt", BOOK.decode()), paused=1)
    assert "read 0 of its 5" in page.text
    assert "Tibbs" in lanes(page.press("Read on"))


def test_a_text_is_not_read_again_after_a_reload_even_by_a_new_server(own, reload, monkeypatch):
    reload()
    monkeypatch.setattr(cache, "_results", {})
    monkeypatch.delattr(Progress, "read_up_to")
    assert again(own).component("timeline").payload == own.component("timeline").payload


def test_corrections_reach_every_view_and_export_outlast_a_reload_and_are_undone(own, reload):
    page = own.set("fix", "Tibbs").set("rename", " The  boy ").set("fix", "Osgood").set("merge", "Harriet")
    reload()
    page = again(page)
    assert {"Harriet", "The boy"} <= set(lanes(page))
    assert not {"Osgood", "Tibbs"} & set(lanes(page))
    assert "The boy" in page.set("view", "person").control("person").options
    for label in ("SVG", "GEXF", "Network (CSV)", "People (CSV)", "Timeline (CSV)"):
        assert "The boy" in page.download(label), label
    assert "Osgood" in lanes(undone := page.press("Undo"))
    assert lanes(undone.press("Undo")) == lanes(own)


@pytest.mark.parametrize("is_shipped", [False, True])
def test_saved_work_brings_its_corrections_to_another_browser(own, is_shipped):
    page = (drawn("whole", text="book") if is_shipped else own).set("rename", "Somebody")
    work, counts = page.download("Save your work"), page.download("Network (CSV)")
    whole_texts.remove(page.control("text").value)
    opened = drawn("whole", text="book").upload("Your text", "work.json", work.encode())
    assert opened.download("Network (CSV)") == counts
    assert "Somebody" in lanes(opened)
    assert bool(json.loads(work)["scenes"]) != is_shipped


def test_a_text_that_is_empty_or_too_long_is_refused_and_not_kept():
    for content, cause in ((b" \n", "."), (b"a " * whole_texts.MOST_CHARACTERS, "entityscope people")):
        with pytest.raises(InputError, match=cause):
            drawn("whole", text="book").upload("Your text", "a.txt", content)
    assert whole_texts.titles() == {}


def test_a_chapter_opens_in_memory_with_the_people_of_the_chapters_before(own):
    last = own.set("view", "read").component("contents").payload["entries"][-1]["to"]["scene"]
    memory = drawn("memory", scene=last, model="reader", own=1)
    assert (memory.control("scene").value, memory.visit.unmet) == (last, [])
    assert memory.press("The whole text").component("passage").payload["scene"] == last
    own.press("Remove this text")
    assert "does not have" in drawn("memory", scene=last, model="rules").text


def test_a_wipe_is_followed_through_the_later_chapters(own):
    page = own.set("view", "wipe").set("wipe", "Harriet").press("Wipe it")
    outcome = " ".join([page.text, *(str(block.chart.title) for block in page.all(Chart))])
    assert "Wiping Harriet changes" in outcome
    assert "as far as" not in outcome


def test_the_show_is_browsed_by_titled_episode_and_searched(data):
    contents = drawn("whole", text="show", season=1, view="read")
    first = contents.component("contents").payload["entries"][0]
    assert (first["title"], first["note"][:17]) == ("1. The Pilot", "22 September 1994")
    found = contents.set("find", "WINE, guy").component("contents").payload["entries"]
    assert {entry["words"][1].lower() for entry in found} == {"wine guy"}
    passage = drawn("whole", text="show", season=1, view="read", **found[0]["to"]).component("passage").payload
    assert passage["scene"] == found[0]["to"]["scene"]


def test_a_scene_of_the_show_says_what_is_known_of_it_and_opens_in_scenes(data):
    labelled = drawn("whole", text="show", episode="s01e01", view="read", scene="show-s01e01-01")
    assert "SemEval labelled this scene" in labelled.text
    pieces = [piece for each in labelled.component("passage").payload["paragraphs"] for piece in each["pieces"]]
    assert any(piece[-1] is True for piece in pieces)
    twin = drawn("scenes", scene="show-s01e01-01", model="rules").press("With the right answers")
    assert twin.control("scene").value.startswith(("train-s01e01", "test-s01e01"))
    later = drawn("whole", text="show", episode="s09e05", view="read", scene="show-s09e05-01")
    assert "these are predictions" in later.text


def test_another_model_reads_the_show_on_demand_and_readers_trust_is_not_claimed_for_it(data):
    page = drawn("whole", text="show", episode="s01e02", view="network", model="rules")
    assert page.component("network").payload["trust"] is None
    assert "Reader" not in page.text
    assert not pd.read_csv(io.StringIO(page.download("Network (CSV)"))).empty


def test_a_published_page_has_the_books_lines_and_of_the_show_only_counts(data):
    def published(**parts):
        class Choosing(Visit):
            def pick(self, name, label, options, default):
                return parts.get(name, default)

        blocks = list(flatten(page_named("whole").draw(Choosing(publication=Publication()))))
        assert not [block for block in blocks if isinstance(block, Button) and callable(block.does)]
        assert all(isinstance(block.make(), str) for block in blocks if isinstance(block, Download))
        return next(block.payload for block in blocks if getattr(block, "name", "") == "timeline")

    assert published(text="book")["lines"]["rows"]
    show = published(text="show", season="1")
    assert (show["lines"]["rows"], {*show["memory"].values()}) == (None, {None})
    assert show["labels"][0] == "Season 1, episode 1"


def test_a_lessons_step_shows_a_view_and_its_links_lead_to_the_page():
    visit, line = Visit({"own": "1"}), ViewLine(kind="whole", options={"view": "network", "names": "yes"}, line=1)
    (network,) = flatten(view_blocks(visit, line))
    assert (network.name, network.payload["namesOnly"], visit.parts) == ("network", True, {"own": "1"})
    read = network.on["whole"].given({"view": "read", "scene": "book-northanger-03"})
    assert drawn(read.page, **read.parts).component("passage").payload["scene"] == "book-northanger-03"


def test_a_persons_page_keeps_strangers_names_apart_from_their_own():
    page = drawn("whole", text="show", view="person", person="Rachel Green").component("person").payload
    called = [name for _, names in page["called"] for name, _ in names]
    assert "Beth" in dict(page["doubtful"])
    assert not dict(page["doubtful"]).keys() & {*dict(page["names"]), *called}


@pytest.mark.parametrize("name", ["scenes", "memory"])
def test_the_pages_that_show_a_model_at_work_say_that_corrections_do_not_reach_them(own, name):
    scene = own.set("view", "read").component("contents").payload["entries"][0]["to"]["scene"]
    assert "corrections" not in drawn(name, scene=scene, model="reader").text
    own.set("fix", "Osgood").set("merge", "Harriet")
    assert "without your corrections (Osgood is Harriet)" in drawn(name, scene=scene, model="reader").text


def test_a_search_shows_whole_words_around_what_it_finds():
    entries = drawn("whole", text="book", view="read", find="muslin").component("contents").payload["entries"]
    words = {word for scene in book.book_scenes() for turn in scene.turns for word in turn.text.split()}
    cut = [entry["words"] for entry in entries]
    edges = [before[1:].split()[0] for before, _, _ in cut if before.startswith("…")]
    edges += [after[:-1].split()[-1] for _, _, after in cut if after.endswith("…")]
    assert edges
    assert set(edges) <= words


def test_a_wipe_in_all_ten_seasons_says_what_to_choose(data):
    assert "choose a season above" in drawn("whole", text="show", view="wipe").text
