from dataclasses import replace

import pytest

from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, load_split, shortfall
from entityscope.engine.errors import InputError


def test_a_file_cut_between_two_documents_is_refused(data, tmp_path):
    whole = (data / SPLIT_FILES["test"]).read_text(encoding="utf-8")
    (tmp_path / "semeval").mkdir()
    (tmp_path / SPLIT_FILES["test"]).write_text(whole[: whole.rindex("#begin document")], encoding="utf-8")
    with pytest.raises(InputError, match=r"scene_delim\.conll: the file is cut short: it has 73 of .* 74 scenes"):
        load_split("test", tmp_path)


def test_missing_mentions_are_noticed_where_no_scene_is_missing(test_scenes):
    assert "at least 2,429" in shortfall("test", [test_scenes[0].excerpt(0, 5), *test_scenes[1:]])


@pytest.mark.parametrize(("mentions", "whole"), [(13_280, True), (12_396, True), (12_395, False)])
def test_the_official_and_the_rebuilt_training_files_are_both_whole(ours, mentions, whole):
    empty = replace(ours[0], mentions=())
    full = replace(empty, mentions=ours[0].mentions[:1] * mentions)
    assert (shortfall("train", [full, *[empty] * 373]) is None) == whole
