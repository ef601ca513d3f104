"""Texts that pages keep in the browser, and uploaded systems among them."""

import pytest

from entityscope.app.state.visitor import answer_files, kept
from entityscope.app.state.visitor.inbox import Inbox
from entityscope.engine.errors import InputError


@pytest.fixture
def texts(monkeypatch):
    fresh = kept.KeptTexts()
    monkeypatch.setattr(kept, "of_visitor", lambda: fresh)
    return fresh


def test_what_the_browser_brings_late_undoes_no_change_and_is_not_sent_back(texts):
    kept.put("story", "new")
    kept.put("lesson", "new")
    kept.put("lesson", None)
    change = {"kind": "kept", "number": 1, "texts": {"story": "old", "lesson": "old", "system": "old"}}
    Inbox("session", None, texts).take({"session": "session", "changes": [change]})
    assert {name: kept.get(name) for name in kept.names()} == {"story": "new", "system": "old"}
    assert texts.changes == {"story": (1, "new"), "lesson": (3, None)}


def test_the_limit_is_for_all_together_and_a_refusal_loses_nothing(texts, monkeypatch):
    monkeypatch.setattr(kept, "MOST_CHARACTERS", 10)
    for name, text in (("a", "123456"), ("a", "1234567"), ("b", "123")):
        kept.put(name, text)
    with pytest.raises(InputError, match="no room"):
        kept.put("b", "1234")
    assert texts.texts == {"a": "1234567", "b": "123"}


def test_an_uploaded_system_is_kept_only_if_its_ids_name_somebody(texts, test_scenes):
    rest = "\n401" * (sum(len(scene.mentions) for scene in test_scenes) - 1)
    for number in (9999, -1):
        with pytest.raises(InputError, match=f"answer 1 is {number}, but entity ids go from 0 to 401"):
            answer_files.add_upload("mine.out", f"{number}{rest}".encode())
    assert not texts.texts
    label = answer_files.add_upload("mine.out", f"335{rest}".encode())
    assert next(iter(answer_files.uploads()[label].values())) == "Ross Geller"
    answer_files.remove_upload(label)
    assert not texts.texts
