"""Errors, with our scenes, the test set, and what a researcher uploads."""

import io
from dataclasses import replace

import pandas as pd
import pytest

from drawing import drawn
from entityscope.app.pages.blocks import Chart, Table
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.annotated.writing import write_chains
from entityscope.engine.errors import InputError
from entityscope.engine.studies.recording import PROMPTED, TRACKER_TWIN
from support import scene_of

NAMED = scene_of("Zelda: I*=Zelda saw Quill*=Quill and you*=Yuri", "Yuri: I*=Yuri like him*=Quill", cast=OWN_CAST)
CHAINED = scene_of("Ann: I*=a told my*=a aunt , and she*=b told you*=c", "Bo: I*=c know", cast=OWN_CAST)


def six(scene):
    return [replace(scene, number=number) for number in range(6)]


def saved_table(page, label):
    return pd.read_csv(io.StringIO(page.download(label)))


def click_cell(page, name, **fields):
    return page.handle(next(chart for chart in page.all(Chart) if chart.name == name).on_click, fields)


def test_a_cell_narrows_the_table_and_a_row_opens_with_the_chosen_model():
    page = drawn("errors", split="ours", system="EntLib").set("type", ["third person"])
    table = saved_table(page, "Save as CSV")
    assert set(table["type"]) == {"third person"}
    assert "Official" not in page.text
    confusion = next(chart for chart in page.all(Chart) if chart.name == "confusion")
    in_cell = click_cell(page, "confusion", **confusion.chart.data.iloc[0])
    rows = saved_table(in_cell, "Save as CSV")
    assert len(rows) == confusion.chart.data["mentions"].iloc[0] < len(table)
    assert len(saved_table(in_cell.press("Clear:"), "Save as CSV")) == len(table)
    opened = in_cell.handle(in_cell.all(Table)[-1].on_row, 0)
    assert (opened.name, opened.control("model").value) == ("scenes", "entlib")
    assert opened.visit.parts["mention"] == rows["id"][0]


def test_a_filter_that_another_split_lacks_is_dropped_with_a_word():
    page = drawn("errors", split="ours", speaker="Ross Geller").set("split", ["anyone"])
    assert "“Ross Geller” cannot be chosen here, and is left out" in page.text
    assert page.control("speaker").value == []


def test_it_claims_no_more_than_its_data_can_bear():
    page = drawn("errors", split="ours", speaker="Odalys")
    assert "too few scenes" in page.text
    assert "±" not in page.download("Save the scores")
    columns = saved_table(drawn("errors", split="anyone"), "Save the scores").columns
    assert list(columns[2:4]) == ["Matched accuracy", "CoNLL F1"]
    assert not [column for column in columns if "entities" in column]
    assert "lasts only for its visit" in drawn("errors", split="upload").text


@pytest.mark.slow
def test_an_uploaded_system_outlasts_a_reload_and_none_takes_its_place_in_silence(test_scenes, reload):
    perfect = "\n".join(str(scene.cast.ids[mention.answer]) for scene in test_scenes for mention in scene.mentions)
    page = drawn("errors").upload("Your SemEval", "mine.out", perfect.encode())
    assert "Official SemEval scores" in page.text
    assert "mine.out (uploaded) answers" in page.handle(page.all(Table)[-1].on_row, 0).text
    reload()
    again = drawn("errors", **page.visit.parts)
    assert again.control("system").value == "mine.out (uploaded)"
    assert saved_table(again, "Save the scores")["Exactly right"].iloc[-1] == len(perfect.split())
    again.press("Remove mine.out")
    assert "“mine.out (uploaded)” cannot be chosen here" in drawn("errors", **page.visit.parts).text


@pytest.mark.usefixtures("data")
def test_a_finding_leads_to_its_cases_with_the_twin_and_the_prompted_model():
    system = drawn("findings", finding="prompted-lm").follow("See the cases").control("system")
    assert system.value == PROMPTED
    assert TRACKER_TWIN in system.options


def test_an_uploaded_corpus_is_a_split_on_every_page_until_it_is_removed():
    page = drawn("errors", split="ours").upload("Your corpus", "mine.json", to_work(six(NAMED)).encode())
    assert "all 30 mentions that have one right answer (Your upload)" in page.text
    assert "Quill" in drawn("memory").component("player").payload["people"]
    with pytest.raises(InputError, match="there are no gold answers"):
        page.upload("Your corpus", "notes.txt", b"Ann: No answers here.")
    assert drawn("scenes").visit.parts["scene"] == "upload-x-00"
    assert "Your upload" not in page.press("Remove mine").text


def test_a_row_of_chains_says_which_chain_an_answer_was_matched_with():
    chains = write_chains(six(replace(CHAINED, chained=True)), "corefud").encode()
    page = drawn("errors", split="ours").upload("Your corpus", "chains.conllu", chains)
    rows = page.all(Table)[-1].rows
    for system in page.control("system").options:
        for cell, chain in zip(rows[system], rows["Right chain"], strict=True):
            assert cell.startswith("✓") == (cell[2:] == chain or cell.endswith(f"(matched with {chain})"))
    assert "I told [my] aunt, and she told you" in set(rows["Mention"])
    assert "LEA F1" in set(page.set("part", "test").all(Table)[-1].rows["Measure"])
