"""A file or folder with answers, read as one split."""

from dataclasses import replace

import pytest

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.own import read_corpus
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.annotated.writing import write_chains
from entityscope.engine.errors import InputError
from support import scene_of

LABELLED = replace(scene_of("Ana: I*=Ana know", cast=OWN_CAST), episode="text", number=1)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def test_no_two_scenes_of_a_folder_share_an_id(tmp_path):
    named = to_work([replace(LABELLED, episode="pilot")])
    write(tmp_path, {"a.json": to_work([LABELLED] * 2), "b.json": named, "more/a.json": to_work([LABELLED])})
    ids = [scene.id for scene in read_corpus(tmp_path).scenes]
    assert ids == ["corpus-a-01", "corpus-a.2-01", "corpus-pilot-01", "corpus-a.3-01"]


def test_what_is_passed_over_is_named(tmp_path, capsys):
    unanswered = scene_of("Bo: Hello", cast=OWN_CAST)
    doubtful = "\n".join(f"Name{letter}: a line" for letter in "abcdefghijkl")
    write(tmp_path, {"a.json": to_work([LABELLED, unanswered]), "list.txt": doubtful, ".git/x": "{"})
    write(tmp_path, {"logo.png": "\0\1\0\0\2", "notes.csv": "a,b\n1,2\n"})
    corpus = read_corpus(tmp_path)
    assert [note.removeprefix(f"{tmp_path}/") for note in corpus.notes] == [
        "a.json: left out for want of answers: 1 of its 2 scenes",
        "list.txt: it has no answers, and is left out",
        "logo.png: this is not a text file, and is left out",
        "notes.csv: it has no answers, and is left out",
    ]
    assert (len(corpus.scenes), capsys.readouterr().err) == (1, "")


def test_a_damaged_file_is_never_passed_over(tmp_path):
    write(tmp_path, {"a.json": to_work([LABELLED]), "b.json": to_work([LABELLED])[:-9]})
    with pytest.raises(InputError, match=r"b\.json: .*damaged"):
        read_corpus(tmp_path)


@pytest.mark.parametrize("suffix", [".conll", ".v4_gold_conll", ".txt", ""])
@pytest.mark.parametrize("damage", ["emptied", "second half zeros", "first half zeros"])
def test_a_file_that_is_emptied_or_filled_with_zeros_refuses_the_corpus(tmp_path, suffix, damage):
    whole = write_chains([LABELLED], "conll2012")
    half = len(whole) // 2
    left = {
        "emptied": "",
        "second half zeros": whole[:half] + "\0" * half,
        "first half zeros": "\0" * half + whole[half:],
    }
    write(tmp_path, {f"a{suffix}": left[damage], f"b{suffix}": whole})
    with pytest.raises(InputError, match=f"a{suffix}: "):
        read_corpus(tmp_path)


def test_a_link_whose_file_is_gone_refuses_the_corpus(tmp_path):
    write(tmp_path, {"a.json": to_work([LABELLED])})
    (tmp_path / "b.json").symlink_to(tmp_path / "moved.json")
    with pytest.raises(InputError, match=r"b\.json: No such file"):
        read_corpus(tmp_path)
