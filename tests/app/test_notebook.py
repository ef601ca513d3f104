"""What `api.show` puts in a notebook. `tests/browser/test_notebook.py` draws it."""

import json
import re

import pytest

from entityscope.engine import api


def components_of(drawing):
    """Each one's payload, by its name."""
    contents = json.loads(re.search(r'id="contents">(.*?)</script>', drawing.html)[1])

    def restored(value):
        if isinstance(value, dict) and "$file" in value:
            return restored(contents["payloads"][value["$file"]])
        if isinstance(value, dict):
            return {key: restored(inner) for key, inner in value.items()}
        return list(map(restored, value)) if isinstance(value, list) else value

    blocks = contents["payloads"][contents["page"]]["blocks"]
    return {block["name"]: restored(block["payload"]) for block in blocks if block["kind"] == "Component"}


def test_an_experiment_is_played_against_the_untouched_run_before_it(shipped, ours):
    tracker, frozen = shipped("tracker"), api.Intervention(freeze_memory=True)
    traces = [tracker.run(ours[2]), tracker.run(ours[2], frozen), shipped("entnet").run(ours[2], frozen)]
    runs = components_of(api.show(*traces))["player"]["runs"]
    assert [(run["title"], run["against"]) for run in runs] == [
        ("Tracker (ours), untouched", None),
        ("Tracker (ours), freeze_memory=True", 0),
        ("EntNet, freeze_memory=True", None),
    ]
    assert [answer["slot"] for answer in runs[1]["answers"]] == list(traces[1].predictions)
    alone = components_of(api.show(traces[1]))["player"]["runs"][0]
    assert alone["sentences"] == runs[1]["sentences"] != runs[0]["sentences"]


def test_a_model_with_no_memory_gets_the_script_alone(shipped, ours):
    data = components_of(api.show(shipped("rules").run(ours[0])))
    assert (list(data), [model["label"] for model in data["inspector"]["models"]]) == (["inspector"], ["Rules (ours)"])


def test_what_cannot_be_shown_is_named(shipped, ours):
    with pytest.raises(api.InputError, match="was given Scene"):
        api.show(ours[0])
    with pytest.raises(api.InputError, match="same words and mentions"):
        api.show(*shipped("rules").run_all(ours[:2]))
