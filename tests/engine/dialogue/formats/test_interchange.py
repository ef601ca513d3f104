"""What we write, as the field's own tools read it: udapi, and scorch, a port of the reference scorer."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
import udapi
from scorch import conll as scorch_conll
from scorch import scores as scorch

from entityscope.engine.analysis.scores.coreference import score_chain_files
from entityscope.engine.analysis.scores.scoring import score_traces
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.formats.annotated.semeval import to_conll
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.annotated.writing import (
    answered_with,
    what_is_lost,
    write_chains,
    write_response,
)
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.dialogue.scene import Mention, Turn
from support import scene_of

SAMPLES = Path(__file__).with_name("interchange")
LABELLED = scene_of(
    "Marta: I*=Marta know we*=Marta_and_Bo met Marta*=Bo's_aunt and her*",
    "Marta: you*=Bo said so",
    "Bo: I*=Bo did",
    cast=OWN_CAST,
)


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def response(text, output_format, answer=lambda place: str(place)):
    reading = read_dialogue(text)
    answered = [answered_with(scene, list(map(answer, range(len(scene.mentions))))) for scene in reading.scenes]
    return write_response(answered, output_format, text, reading.input_format)


def in_udapi(text):
    document = udapi.Document()
    document.from_conllu_string(text)
    return document


def entities(document):
    return [
        [" ".join(word.form for word in each.words) for each in entity.mentions] for entity in document.coref_entities
    ]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "output_format", "changes"),
    [
        ("part0.conll", "conll2012", {"she\t_\t_\t_\t_\t_\t_\t_\t_\t(0)": "she\t_\t_\t_\t_\t_\t_\t_\t_\t(1)"}),
        ("three_columns.conll", "conll2012", {"Mira\t(1)": "Mira\t(0)"}),
        ("unanswered.conll", "conll2012", {"(0)": "(1)", "(-1)": "(0)"}),
        ("key.conllu", "corefud", {"(e1-person-3": "(d1e0--3", "=e1)": "=d1e0)", "(e1-person-1)": "(d1e1--1)"}),
    ],
)
def test_a_response_differs_from_its_key_in_the_marks_alone(name, output_format, changes, end):
    key = expected = sample(name).replace("\n", end)
    for old, new in changes.items():
        expected = expected.replace(old, new)
    assert response(key, output_format) == expected != key


def test_a_response_in_jsonlines_keeps_every_other_field_as_it_is_spelled():
    key = '{"doc_key":"a", "note": {"clusters": 1},"sentences":[["caf\\u00e9","I"]],"clusters" : [[[0,0],[1,1]]] }\r\n'
    assert response(key * 2, "jsonlines") == key.replace("[[[0,0],[1,1]]]", "[[[0, 0]], [[1, 1]]]") * 2


def test_a_response_to_semevals_file_keeps_its_names_and_ids():
    key = to_conll([scene_of("Ross: I*=Ross saw him*=Joey")])
    assert response(key, "conll2012", lambda place: "Joey Tribbiani") == key.replace("(335)", "(183)")


@pytest.mark.parametrize("name", ["conll2012", "corefud", "jsonlines"])
def test_a_response_to_our_own_export_has_the_models_answers_and_none_of_the_old(name):
    (scene,) = read_dialogue(response(write_chains([LABELLED], name), name, lambda place: "Cy")).scenes
    assert len(scene.mentions) == len(LABELLED.mentions)
    assert len({mention.gold for mention in scene.mentions}) == 1


def test_udapi_finds_a_response_aligned_with_gum_and_its_heads_kept(data):
    key = min((data / "gum/dev").glob("*.conllu"), key=lambda path: path.stat().st_size).read_text(encoding="utf-8")
    ours = response(key, "corefud", lambda place: str(place % 7))

    def unmarked(text):
        return re.sub(r"\|?(Entity|Bridge|SplitAnte)=[^|\n]*|[|_]", "", text)

    def mentions(document):
        return {(each.head.address(), each.span) for each in document.coref_mentions if "," not in each.span}

    assert unmarked(ours) == unmarked(key)
    theirs, mine = in_udapi(key), in_udapi(ours)
    assert [(tree.newdoc, tree.sent_id) for tree in mine.trees] == [
        (tree.newdoc, tree.sent_id) for tree in theirs.trees
    ]
    assert len(mine.coref_entities) == 7
    assert mentions(mine) == mentions(theirs)


def test_udapi_reads_an_export_with_its_plural_and_keeps_its_names():
    document = in_udapi(write_chains([LABELLED], "corefud"))
    assert entities(document) == [["I"], ["we"], ["Marta"], ["you", "I"]]
    marta, plural, _, bo = document.coref_entities
    assert plural.split_ante == [marta, bo]
    assert read_dialogue(document.to_conllu_string()).scenes[0].mentions == LABELLED.mentions


def test_an_export_has_nothing_on_which_the_reference_scorer_stops():
    """It splits rows at tabs alone, and takes `1)` in `(-1)` for the end of a mention that never began."""
    assert [mention.gold for mention in read_dialogue(sample("unanswered.conll")).scenes[0].mentions] == [
        None,
        ("she",),
    ]
    text = write_chains([LABELLED], "conll2012")
    rows = [line for line in text.splitlines() if line and not line.startswith("#")]
    assert all(re.fullmatch(r"-|\(\d+\)", row.split("\t")[-1]) for row in rows)
    ((_, chains),) = scorch_conll.parse_file(text.splitlines())
    assert sorted(map(len, chains.values())) == [1, 1, 1, 2]
    assert [mention.gold is None for mention in read_dialogue(text).scenes[0].mentions].count(True) == 1


def test_scorch_gives_our_figures_from_the_same_two_files(data, tmp_path):
    (gum, *_) = sorted((data / "gum/dev").glob("*.conllu"))
    (scene,) = read_dialogue(gum.read_text(encoding="utf-8")).scenes
    key = write_chains([scene.excerpt(0, scene.turn_starts[12])], "conll2012")
    texts = {"key": key, "response": response(key, "conll2012", lambda place: str(place % 9))}
    sides = []
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
        ((_, chains),) = scorch_conll.parse_file(text.splitlines())
        sides.append(list(map(set, chains.values())))
    ours = score_chain_files(tmp_path / "key", tmp_path / "response")["conll_f1"]
    assert 0 < ours == pytest.approx(100 * scorch.conll2012(*sides))


def test_three_columns_are_read_with_their_documents_names():
    cafe = sample("three_columns.conll")
    scenes = read_dialogue(cafe + cafe.replace("cafe", "inn")).scenes
    assert [(scene.episode, scene.tokens) for scene in scenes] == [
        (name, ("Mira", "said", "she")) for name in ("cafe", "inn")
    ]
    assert score_chain_files(*[SAMPLES / "three_columns.conll"] * 2)["conll_f1"] == 100


def scored(tmp_path, key, response):
    for name, cells in {"key": key, "response": response}.items():
        rows = [f"d\t0\t{place}\tw\t{cell}" for place, cell in enumerate(cells.split())]
        (tmp_path / name).write_text("\n".join(["#begin document (d);", *rows, "#end document"]))
    return score_chain_files(tmp_path / "key", tmp_path / "response")


def test_a_repeated_mention_stays_in_the_chain_that_began_first():
    assert score_chain_files(SAMPLES / "dup.key", SAMPLES / "dup.response")["conll_f1"] == 100


@pytest.mark.parametrize(
    "repeated", ["(1|(1 - - 1)|1)", "(1|(3 - - 3)|1)", "(1" + "|(3" * 9 + " - - " + "3)|" * 9 + "1)"]
)
def test_the_reference_scorers_figures_for_its_cases_a7_to_a9(tmp_path, repeated):
    found = scored(tmp_path, "(0) (1 - - 1) (1) - (2) - (2) - (2)", f"(0) {repeated} (1) (1) (2) (3) - (2) -")
    expected = {"muc": (1 / 3, 1 / 3), "b3": (10 / 3 / 6, (1 + 4 / 3 + 1 / 2) / 7), "ceafe": (2.2 / 3, 0.55)}
    for name, figures in expected.items():
        assert (found[f"{name}_recall"] / 100, found[f"{name}_precision"] / 100) == pytest.approx(figures)


def test_a_repeated_mention_that_the_key_lacks_counts_each_time(tmp_path):
    assert scored(tmp_path, "(0) (0) -", "(0) (0) (0)|(0)")["muc_precision"] == pytest.approx(100 / 3)


def test_a_mention_that_begins_where_one_of_its_chain_ends_is_read_as_nested(tmp_path):
    assert scored(tmp_path, "(0 (0) 0)", "(0 0)|(0 0)")["b3_f1"] == 100


@pytest.mark.parametrize("name", ["corefud", "jsonlines", "work"])
def test_an_export_that_says_it_loses_nothing_scores_as_its_source(name, ours, shipped):
    odd = (Turn(("SPEAKER_00",), ("I", "do")), Turn((), ("I",)), Turn(("Narrator",), ("So",), opens_paragraph=False))
    mine = replace(LABELLED, number=1, turns=odd, mentions=(Mention(0, 1, ("SPEAKER_00",)),), continues=True)
    for scenes in ([LABELLED, mine], ours[:4]):
        back = read_dialogue(to_work(scenes) if name == "work" else write_chains(scenes, name)).scenes
        assert what_is_lost(scenes, name) == ""
        for scene, read in zip(scenes, back, strict=True):
            kept = ("mentions", "cast", "chained", "continues", "turn_starts", "runs")
            assert [getattr(read, part) for part in kept] == [getattr(scene, part) for part in kept]
            assert [turn.opens_paragraph for turn in read.turns] == [turn.opens_paragraph for turn in scene.turns]
        assert score_traces(shipped("reader").run_all(back)) == score_traces(shipped("reader").run_all(scenes))


def test_the_other_exports_say_what_they_cannot_hold():
    assert re.search(r"names .* plural \(1 here", what_is_lost([LABELLED], "conll2012"))
    assert "401 characters (4 here), or plurals (1 here)" in what_is_lost([LABELLED], "semeval")
    assert what_is_lost(read_dialogue(sample("part0.conll")).scenes, "conll2012") == ""


def test_names_are_dropped_where_another_program_has_changed_the_chains():
    stored = json.loads(write_chains([LABELLED], "jsonlines"))
    (scene,) = read_dialogue(json.dumps(stored | {"clusters": stored["clusters"][1:]})).scenes
    assert scene.chained
    assert "Bo's aunt" not in scene.people
