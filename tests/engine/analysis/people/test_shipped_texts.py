"""The show and the book, and Reader's shipped answers for them."""

import gzip
import re
from collections import Counter
from datetime import date
from unittest.mock import Mock

import pytest
from torch.nn.modules.module import register_module_forward_pre_hook

from entityscope.engine.analysis.people import shipped as texts
from entityscope.engine.analysis.people.answers import answers_of
from entityscope.engine.analysis.people.counts import people_table
from entityscope.engine.analysis.people.labelled import labels_for
from entityscope.engine.analysis.people.linking import REGULAR, speaker_meant
from entityscope.engine.analysis.people.progress import Progress, reading_key
from entityscope.engine.analysis.people.trust import shipped_trust
from entityscope.engine.dialogue.corpora import book, show
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS, read_json
from entityscope.engine.mentions.words import FORMS_OF_ADDRESS

STALE = "run `python -m entityscope.engine.rebuild whole`"
LEADS = {"Ross Geller", "Rachel Green", "Monica Geller", "Chandler Bing", "Joey Tribbiani", "Phoebe Buffay"}


def test_the_shipped_answers_are_the_shipped_readers_and_cover_ten_seasons():
    assert shipped_trust()["reader"] == reading_key(read_json(CHECKPOINTS / "reader" / "card.json")), STALE
    assert len(texts.show_answers()) == 236, STALE
    assert texts.SHOW_FILE.stat().st_size < 5_000_000
    assert set(texts.whole_show().people[:6]) == LEADS


def test_the_books_answers_fit_its_text():
    whole = texts.whole_book()
    lengths = [len(scene.tokens) for scene in book.book_scenes()]
    assert (whole.ledger.starts[1:] - whole.ledger.starts[:-1]).tolist() == lengths, STALE
    assert (len(lengths), whole.places[0], whole.columns.unit) == (31, "Chapter 1", "chapter")
    assert re.search("Catherine|Morland", whole.people[0])


def test_the_shows_answers_hold_names_and_no_other_words():
    scenes = [scene for episode in texts.show_answers().values() for scene in episode]
    called = {each.name for scene in scenes for each in scene.mentions if each.form != "name"}
    assert called <= {"", *FORMS_OF_ADDRESS}
    longest = max(re.findall(r'"([^"]*)"', gzip.decompress(texts.SHOW_FILE.read_bytes()).decode()), key=len)
    assert len(longest.split()) <= 10, longest


def test_episodes_come_in_broadcast_order_with_titles_settings_and_ids_used_once(data):
    episodes = show.episodes(data)
    first = episodes["s01e01"]
    assert (len(episodes), first.title, first.aired) == (236, "The Pilot", date(1994, 9, 22))
    assert [episode.aired for episode in episodes.values()] == sorted(episode.aired for episode in episodes.values())
    for episode in episodes.values():
        numbers = [transcript.number for transcript in episode.transcripts]
        assert numbers == sorted(set(numbers))
    scenes = episodes["s03e01"].scenes()
    assert [scene.continues for scene in scenes[:2]] == [False, True]
    assert any("Central Perk" in scene.title for scene in scenes)
    assert show.DIRECTIONS not in {name for scene in scenes for turn in scene.turns for name in turn.speakers}


@pytest.mark.slow
def test_the_shows_answers_fit_its_text(data):
    for name, answers in texts.show_answers().items():
        scenes = show.episodes(data)[name].scenes()
        assert [(each.scene, each.length) for each in answers] == [(each.id, len(each.tokens)) for each in scenes], (
            STALE
        )


def test_missing_and_damaged_files_are_named(tmp_path):
    with pytest.raises(InputError, match=r"friends\.rda: the file is missing"):
        show.episodes(tmp_path)
    (tmp_path / "show").mkdir()
    for file in show.FILES:
        (tmp_path / file).write_bytes(b"not R")
    with pytest.raises(InputError, match="damaged"):
        show.episodes(tmp_path)


def test_right_answers_are_carried_over_to_the_same_words(data, test_scenes):
    episode = Counter(scene.episode for scene in test_scenes).most_common(1)[0][0]
    scenes = {scene.id: scene for scene in texts.episode_scenes(data, episode)}
    found = labels_for(list(scenes.values()), test_scenes)
    assert 0 < len(found) < len(scenes)
    for name, labelled in found.items():
        theirs = Counter(
            (labelled.original.tokens[each.head].lower(), each.gold) for each in labelled.original.mentions
        )
        ours = Counter((scenes[name].tokens[each.head].lower(), each.gold) for each in labelled.mentions)
        assert ours <= theirs
    assert sum(len(each.mentions) for each in found.values()) > 0.8 * sum(
        len(each.original.mentions) for each in found.values()
    )


def test_another_model_reads_an_episode_on_demand(data, shipped):
    whole = texts.show_read_by(shipped("rules"), "s01e02", data)
    assert whole.reader == shipped("rules").label
    assert set(whole.people) > LEADS
    assert whole.places == texts.whole_show("s01e02", data).places


def test_a_first_name_is_a_speaker_of_the_episode_or_a_regular_and_never_a_guess():
    here, around = Counter({"Ana Lee": 1}), Counter({"Ana Poe": 99, "Bo Ray": REGULAR, "Cy Orr": REGULAR - 1})
    asked = ("Ana", "Bo", "Cy", "Ana Fox", "Mr. Ray")
    assert [speaker_meant(name, here, around) for name in asked] == ["Ana Lee", "Bo Ray", *asked[2:]]


def test_a_reading_that_is_interrupted_goes_on_to_the_same_answers(shipped):
    text = "".join(f"Chapter {n}\n\nMiss Vane met Mr. Orr. She rowed him over.\n\n" for n in (1, 2, 3))
    model, scenes = shipped("reader"), read_dialogue(text, input_format="prose").scenes
    progress = Progress(model, scenes)
    progress.read_up_to(1)
    with register_module_forward_pre_hook(Mock(side_effect=KeyboardInterrupt)), pytest.raises(KeyboardInterrupt):
        progress.read_up_to(3)
    assert len(progress.answers) < 3
    progress.read_up_to(3)
    assert progress.answers == list(answers_of(model.run_all(scenes)))


def test_a_lead_has_her_nicknames_and_no_strangers_names():
    names = people_table(texts.whole_show()).set_index("person")["names"]
    assert {"Rach", "Ms. Green", "Rachel Karen Green"} <= set(names["Rachel Green"])
    assert "Pheebs" in names["Phoebe Buffay"]
    assert not {"Beth", "Gandolf", "Richard Dreyfuss"} & {*names["Rachel Green"], *names["Richard Burke"]}


def test_the_extras_of_many_episodes_do_not_add_up_to_a_character():
    people = set(texts.whole_show().people)
    assert {"Gunther", "Judy Geller", "Peter Becker"} <= people
    assert not {"Man 1", "Woman 1", "Woman", "Guy", "Man"} & people
    assert "Will Colbert" in texts.whole_show("s08").people
