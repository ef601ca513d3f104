"""The counts of a whole text, from answers that are given and so right."""

import pytest

from entityscope.engine.analysis.people.answers import pack, unpack
from entityscope.engine.analysis.people.corrections import (
    Merge,
    Rename,
    SavedCorrections,
    Split,
    saved_in,
    to_saved_work,
)
from entityscope.engine.analysis.people.counts import (
    Selection,
    events,
    network_graph,
    network_table,
    people_table,
    timeline_table,
)
from entityscope.engine.analysis.people.ledger import NEAR
from entityscope.engine.analysis.people.trust import measure
from entityscope.engine.analysis.people.whole import MOST_PARTS, whole_of
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.dialogue.search import pattern_for
from entityscope.engine.errors import InputError

NETWORK = {
    ("Ana", "Bo"): (2, 1),
    ("Ana", "Cy"): (0, 1),
    ("Ana", "Di"): (0, 1),
    ("Bo", "Ana"): (1, 0),
    ("Bo", "Cy"): (2, 2),
    ("Cy", "Annie"): (0, 2),
}
"""To their face, and behind their back."""


def cells(whole, **how):
    rows = network_table(whole, **how).itertuples()
    return {(row.speaker, row.person): (row.to_their_face, row.behind_their_back) for row in rows}


def test_the_network_counts_every_mention_of_another_by_whether_they_are_there(whole):
    assert cells(whole) == NETWORK


def test_names_only_leaves_out_pronouns_and_descriptions(whole):
    by_name = {("Ana", "Bo"): (1, 1), ("Ana", "Cy"): (0, 1), ("Bo", "Cy"): (1, 0), ("Cy", "Annie"): (0, 1)}
    assert cells(whole, names_only=True) == by_name


@pytest.mark.parametrize(("between", "stances"), [(NEAR - 10, (1, 0)), (NEAR + 10, (0, 1))])
def test_somebody_who_spoke_long_ago_in_the_scene_is_absent(told, between, stances):
    story = [("Bo: Goodbye .", f"Ana: {'la ' * between} I*=Ana miss him*=Bo .")]
    assert cells(whole_of(*told(story), "", ""))["Ana", "Bo"] == stances


def test_a_person_has_their_names_counts_and_first_scene(whole):
    cy = people_table(whole).set_index("person").loc["Cy"]
    assert sorted(cy["names"]) == ["Cy", "Cyril"]
    assert cy[["mentions", "by_name", "speaks", "spoken_of_while_absent", "scenes"]].tolist() == [6, 2, 1, 3, 2]
    assert people_table(whole).set_index("person").loc["Annie", "first_scene"] == "file-x-01"


def test_the_timeline_says_where_each_speaks_is_spoken_to_and_is_spoken_of(whole):
    rows = timeline_table(whole, ["Bo"])[["part", "speaks", "spoken_to", "spoken_of_while_absent"]]
    assert rows.to_numpy().tolist() == [[0, 1, 1, 0], [1, 1, 0, 0], [2, 0, 0, 1]]


def test_every_count_has_as_many_events_behind_it(whole):
    rows = events(whole.ledger, whole.parts)
    for (speaker, person), counts in NETWORK.items():
        assert tuple(len(Selection(person, (way,), speaker).among(rows)) for way in ("face", "back")) == counts


def test_the_graph_runs_from_the_speaker(whole):
    weights = {(speaker, person): weight for speaker, person, weight in network_graph(whole).edges(data="weight")}
    assert weights == {pair: sum(counts) for pair, counts in NETWORK.items()}


def test_the_documents_of_a_corpus_share_nobody(told):
    story = [("Ana: I*=Ana like Bo*=Bo .",), ("Cy: I*=Cy like Bo*=Bo .",)]
    assert set(cells(whole_of(*told(story, continues=False), "", ""))) == {
        ("Ana", "Bo (text 1)"),
        ("Cy", "Bo (text 2)"),
    }


def test_one_long_scene_and_very_many_short_ones_are_both_divided_to_fit(told):
    line = "Ana: I*=Ana like Bo*=Bo ."
    assert len(whole_of(*told([[line] * 300]), "", "").columns.labels) == 20
    many = whole_of(*told([[line]] * (2 * MOST_PARTS + 1)), "", "")
    assert many.columns.labels[0] == "Scenes 1 to 3"
    assert timeline_table(many, ["Ana"])["speaks"].sum() == 2 * MOST_PARTS + 1


def test_search_ignores_case_and_punctuation(whole):
    assert [found[:3] for found in whole.search(pattern_for("HIM, he"))] == [(0, 1, "Bo")]


def test_a_merge_adds_up_the_two_and_drops_what_they_said_of_each_other(whole):
    assert cells(whole.with_corrections([Merge("Annie", "Ana")]))["Cy", "Ana"] == (0, 2)
    assert ("Ana", "Ana") not in cells(whole.with_corrections([Merge("Bo", "Ana")]))


def test_a_name_that_is_split_off_takes_the_pronouns_after_it_but_not_a_speakers_own_i(whole):
    split = whole.with_corrections([Split("Cy", "Cyril")])
    assert cells(split) == NETWORK | {("Bo", "Cy"): (0, 2), ("Bo", "Cyril"): (0, 2)}
    assert people_table(split).set_index("person").loc["Cy", ["mentions", "speaks"]].tolist() == [4, 1]


def test_a_new_name_changes_no_count_and_leaves_the_first_text_as_it_was(whole):
    renamed = cells(whole.with_corrections([Rename("Bo", "Robert"), Rename("Robert", "Rob")]))
    assert renamed == {tuple(name.replace("Bo", "Rob") for name in pair): both for pair, both in NETWORK.items()}
    assert cells(whole) == NETWORK


def test_corrections_go_into_saved_work_which_opens_as_any_other(told):
    scenes, _ = told()
    saved = SavedCorrections("story.txt", (Merge("Annie", "Ana"), Split("Cy", "Cyril"), Rename("Di", "=1+1")))
    work = to_saved_work(scenes, saved)
    assert saved_in(work) == saved
    assert [scene.turns for scene in read_dialogue(work).scenes] == [scene.turns for scene in scenes]
    assert saved_in("Ana: Hello.") is saved_in("[" * 100_000) is saved_in('{"whole": 1}') is None
    for damaged in (work.replace('"merge"', '"melt"'), work.replace('"is_shipped":false', '"is_shipped":true')):
        with pytest.raises(InputError, match="damaged"):
            saved_in(damaged)


def test_answers_are_stored_whole_and_damage_is_refused(told):
    _, answers = told()
    assert unpack(pack(answers)) == answers
    with pytest.raises(InputError, match="damaged"):
        unpack(pack(answers)[:-40])


def test_right_answers_are_trusted_in_full_under_any_labels_and_names_alone_find_less(told):
    _, answers = told()
    measured = measure(answers, [scene.relabelled(str.upper) for scene in answers])
    assert measured["all"] == {"found": 100, "borne_out": 100, "shape": 100}
    assert (measured["count"], measured["right"], measured["names"]["borne_out"]) == (12, 100, 100)
    assert measured["names"]["found"] == round(100 * 5 / 12, 1)


def test_taking_two_people_for_one_costs_trust(told):
    _, answers = told()
    measured = measure(answers, [scene.relabelled(lambda name: name.replace("Annie", "Di")) for scene in answers])
    assert measured["all"]["found"] == measured["all"]["borne_out"] == round(100 * 11 / 12, 1)


def test_a_rare_name_that_is_unlike_a_persons_others_is_doubtful_until_the_user_says_so(told):
    story = [("Ana: Bo*=Bo , Bobby*=Bo and Beth*=Bo met Zed*=Zed .",)]
    whole = whole_of(*told(story), "", "")

    def names(whole, person):
        row = people_table(whole).set_index("person").loc[person]
        return set(row["names"]), set(row["doubtful_names"])

    assert names(whole, "Bo") == ({"Bo", "Bobby"}, {"Beth"})
    corrected = whole.with_corrections([Merge("Zed", "Bo"), Rename("Bo", "Bob")])
    assert names(corrected, "Bob") == ({"Bo", "Bobby", "Zed"}, {"Beth"})
