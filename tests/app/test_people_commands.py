"""`people` and `network`, and their twins in `api`."""

import io
import json
from xml.etree import ElementTree

import networkx as nx
import pandas as pd
import pytest

from entityscope.app.cli import main
from entityscope.engine import api
from entityscope.engine.analysis.people.corrections import SavedCorrections, to_saved_work

TALK = "Ana: Bo, did you see Cy?\nBo: I saw him, Ana.\nAna: I like Cy.\n"
HOSTILE = "=<b>&\x07Cy"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tea_time.txt").write_text(TALK)
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_people_gives_the_rows_of_its_twin(run, shipped):
    code, out, _ = run("people tea_time.txt --format jsonl")
    rows = list(map(json.loads, out.splitlines()))
    assert code == 0
    assert rows == api.people(shipped("reader"), api.read_scenes("tea_time.txt")).to_dict("records")
    assert {row["person"]: (row["names"], row["speaks"]) for row in rows} == {
        "Ana": (["Ana"], 2),
        "Bo": (["Bo"], 1),
        "Cy": (["Cy"], 0),
    }
    assert "first_scene" in run("people tea_time.txt --model rules")[1]


def test_the_suffix_says_what_the_network_is_saved_as(run, tmp_path, shipped):
    for suffix in ("gexf", "csv", "svg", "PNG"):
        assert run(f"network tea_time.txt --model rules --names-only --out people.{suffix}")[:2] == (0, "")
    table = api.network(shipped("rules"), api.read_scenes("tea_time.txt"), "twin.csv", names_only=True)
    counts = {(row.speaker, row.person): row.mentions for row in table.itertuples()}
    assert counts == {("Ana", "Cy"): 2, ("Ana", "Bo"): 1, ("Bo", "Ana"): 1}
    assert {(by, of): weight for by, of, weight in nx.read_gexf("people.gexf").edges(data="weight")} == counts
    assert (tmp_path / "people.csv").read_bytes() == (tmp_path / "twin.csv").read_bytes()
    assert (tmp_path / "people.PNG").read_bytes().startswith(b"\x89PNG\r\n")
    poster = " ".join(ElementTree.parse("people.svg").getroot().itertext())
    assert all(words in poster for words in ("Tea time", "Source: tea_time.txt.", "Names only", "Ana"))
    assert "Reader" not in poster
    assert "file-" not in poster


def test_saved_corrections_reach_every_export_as_text(run, tmp_path):
    saved = SavedCorrections("tea_time.txt", (api.Rename("Cy", HOSTILE),))
    (tmp_path / "work.json").write_text(to_saved_work(api.read_scenes("tea_time.txt"), saved))
    people = pd.read_csv(io.StringIO(run("people work.json --model rules --format csv")[1]))["person"]
    assert f"'{HOSTILE}" in set(people)
    for suffix in ("gexf", "svg"):
        assert run(f"network work.json --model rules --out people.{suffix}")[0] == 0
    assert "=<b>&\ufffdCy" in nx.read_gexf("people.gexf")
    assert "=<b>&\ufffdCy" in ElementTree.parse("people.svg").getroot().itertext()


def test_the_shipped_texts_need_no_download(run):
    assert "Ross Geller" in run("people show-s01 --data nowhere")[1]
    assert "Catherine" in run("people book")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("network tea_time.txt --out people.pdf", "choose from .gexf"),
        ("network tea_time.txt --out tea_time.txt", "the command's input"),
        ("people absent.txt", "absent.txt"),
        ("people show-s11", "no season or episode"),
        ("people tea_time.txt --model entnet", "knows only"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, line, cause):
    code, out, err = run(line)
    assert (code, out) == (2, "")
    assert cause in err


def test_a_text_with_nobody_in_it_gives_empty_tables_and_says_why(run, tmp_path):
    (tmp_path / "rain.txt").write_text("It rained all day. The river rose.")
    assert run("people rain.txt --format jsonl")[:2] == (0, "")
    code, _, err = run("network rain.txt --out rain.svg")
    assert code == 0
    assert "nobody in it speaks of anybody else" in err
