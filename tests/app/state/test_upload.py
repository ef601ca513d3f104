"""A visitor's corpus: its limits, its colours, and what is drawn of it."""

from dataclasses import replace

import numpy as np
import pytest

from entityscope.app.payloads.look import scene_colours
from entityscope.app.state.visitor import upload
from entityscope.engine.analysis.geometry.projections import Space, spaces, with_agreement
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.search import lasting_names, sample
from entityscope.engine.errors import InputError
from support import scene_of

FIRST = scene_of("Ana: I*=Ana saw Bo*=Bo and him*=he and him*=he and it*", cast=OWN_CAST)
SECOND = replace(scene_of("Bo: I*=Bo saw you*=Ana", "Ana: Yes", cast=OWN_CAST), number=1)


def read(*scenes):
    return upload.read_upload([("mine.json", to_work(scenes).encode())], on_cancel=None)


def test_a_person_has_one_colour_throughout():
    first, second = (scene_colours(scene) for scene in read(FIRST, SECOND).scenes)
    assert first["Ana"] == second["Ana"] != first["Bo"] == second["Bo"]
    assert [name for name, _ in read(FIRST).scenes[0].cast.colours] == ["he", "Ana", "Bo"]


@pytest.mark.parametrize(("limit", "cause"), [("MOST_SCENES", "2 scenes"), ("MOST_TOKENS", "13 tokens")])
def test_an_upload_past_a_limit_is_refused(limit, cause, monkeypatch):
    monkeypatch.setattr(upload, limit, 1)
    with pytest.raises(InputError, match=f"mine.json: there are {cause}, and an upload's limit is 1"):
        read(replace(FIRST, title=limit), SECOND)


def test_only_a_chain_with_a_name_lasts_beyond_its_scene():
    assert lasting_names([replace(FIRST, chained=True)]) == ["Ana", "Bo"]


def test_a_sample_keeps_its_mentions_ids(ours):
    ids = [scene.mention_id(mention) for scene in sample(ours, 100) for mention in scene.mentions]
    assert len(ids) == 100
    assert set(ids) < {scene.mention_id(mention) for scene in ours for mention in scene.mentions}


def test_clustering_is_measured_on_labelled_mentions_and_within_a_scene_for_chains(shipped):
    points = spaces(shipped("tracker"), [shipped("tracker").run(FIRST)])["hidden"].points
    angles = np.radians([0, 90, 50, 20, 21])  # The unlabelled "it" lies nearest to the second "him", and Ana next.
    space = Space(points, np.stack([np.cos(angles), np.sin(angles)], axis=1), chained=True)
    assert with_agreement(space)["agreement"].tolist() == pytest.approx([np.nan, np.nan, 100, 0, np.nan], nan_ok=True)
