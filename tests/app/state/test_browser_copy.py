"""The copy that a browser keeps gives back the whole work, or is refused with its cause."""

import base64
import gzip
import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.app.state.visitor import browser_copy
from entityscope.app.state.visitor.browser_copy import pack, unpack
from entityscope.app.state.visitor.work import Request, example_work, wording_key
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.dialogue.editing import set_answer
from entityscope.engine.dialogue.formats.reading import Reading, file_text, read_dialogue
from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.errors import InputError
from support import scenes


def contents(text):
    return json.loads(gzip.decompress(base64.b64decode(text)))


def packed(stored):
    return base64.b64encode(gzip.compress(json.dumps(stored).encode())).decode()


@pytest.fixture(scope="module")
def work():
    bench = Workbench()
    bench.read(Request("Ross: I left (sighs).\n---\nZoë: You did?\nJoey: I did.", "talk.txt"))
    bench.choose_cast("friends")
    bench.correct("Ross", "Russ")
    bench.type("Ross: Not run yet")
    bench.label(1, [Mention(0, 1, ("Joey Tribbiani",)), Mention(3, 4)], [Mention(3, 4, ("Ben",))])
    return bench.work


def test_all_of_the_work_comes_back_and_packs_to_the_same_text(work):
    back = unpack(pack(work))
    assert (vars(back.reading), back.drafts) == (vars(work.reading), {"file-text-01": "Ross: Not run yet"})
    assert replace(back, lineage=work.lineage) == work
    assert pack(back) == pack(work)


def test_unpacked_it_is_saved_work(work):
    assert read_dialogue(json.dumps(contents(pack(work)))).scenes == work.reading.scenes


@given(scenes(), st.text())
def test_any_scene_and_draft_come_back(scene, draft):
    scene = replace(scene, split="file")
    back = unpack(pack(replace(example_work(), reading=Reading("scene", [scene]), drafts={scene.id: draft})))
    assert (back.reading.scenes, back.drafts) == ([scene], {scene.id: draft})


@given(data=st.data())
def test_a_cut_or_changed_text_is_refused_or_means_the_same(work, data):
    text = pack(work)
    place = data.draw(st.integers(0, len(text) - 1))
    for damaged in (text[:place], text[:place] + data.draw(st.characters()) + text[place + 1 :]):
        with suppress(InputError):
            assert pack(unpack(damaged)) == text


@given(data=st.data())
def test_a_field_of_the_wrong_kind_is_refused_or_harmless(work, data):
    stored = contents(pack(work))
    name = data.draw(st.sampled_from(sorted(stored["playground"])))
    stored["playground"][name] = data.draw(st.sampled_from([None, -1, 0, 9, "x", [], [1], {}, {"a": 1}, {"a": [1]}]))
    with suppress(InputError):
        bench = Workbench()
        bench.restore(unpack(packed(stored)))
        assert isinstance(bench.box, str)
        assert bench.request is None or isinstance(bench.request, Request)


def test_a_newer_copy_is_refused_by_its_version(work):
    stored = contents(pack(work))
    for newer in (stored | {"version": 2}, stored | {"playground": {"version": 2}}):
        with pytest.raises(InputError, match="2, is newer than 1"):
            unpack(packed(newer))


def test_the_limits(work, monkeypatch):
    text = pack(work)
    monkeypatch.setattr(browser_copy, "MOST_BYTES", 100)
    with pytest.raises(InputError, match="over the limit"):
        unpack(text)
    assert pack(work) is None


def test_labelled_work_is_not_stored_over_by_what_replaces_it():
    bench = Workbench()
    first = bench.work.lineage
    bench.read(Request("Ann: I left.", "a.txt"))
    bench.change("your answer", set_answer(bench.scene, 0, "Ann"))
    assert bench.work.lineage == first
    bench.clear()
    assert bench.work.lineage != first


def test_the_copies_that_release_abb4088_wrote_open_whole():
    entries = json.loads(Path(__file__).with_name("local-storage-abb4088.json").read_text(encoding="utf-8"))
    ferry, duck = (unpack(text) for name, text in entries.items() if "work text" in name)
    answers = [mention.answer for mention in ferry.scenes[0].mentions[:3]]
    assert (len(ferry.scenes), ferry.is_labelled, answers) == (2, True, ["Ana", "Nora Lund", None])
    assert (ferry.request.file_name, [skip.text for skip in ferry.reading.skipped]) == ("ferry.txt", ["(sighs)"])
    assert (duck.box, duck.is_labelled) == ("Zoë: I fed the duck.\nCy: You did?", False)
    assert list(ferry.proposed) == [wording_key(ferry.scenes[0])]


def test_labels_that_release_abb4088_kept_for_the_friends_cast_find_their_scene():
    (scene,) = read_dialogue("Ross: I can't.", cast="friends").scenes
    assert wording_key(scene) == "5b1f22e88df44df0995d1b882917c3139e83685248b71e82e43cd4d1f2271df9"


def test_work_that_came_from_a_file_is_packed():
    bench = Workbench()
    bench.read(Request(file_text(b"Ana: I left.", "talk.txt"), "talk.txt"))
    assert unpack(pack(bench.work)).request == Request("Ana: I left.", "talk.txt")
