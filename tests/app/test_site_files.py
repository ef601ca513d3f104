"""What `site` refuses, and how it treats its folder. The site itself is in `browser/test_site.py`."""

import pytest

from entityscope.app.cli import main
from entityscope.app.hosts.site import folder
from entityscope.app.hosts.site.added import MOST_TOKENS, as_corpus
from entityscope.app.hosts.site.folder import SIGNATURE, check_folder, write_site
from entityscope.engine.dialogue.corpora.own import read_corpus
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES
from entityscope.engine.dialogue.formats.annotated.writing import write_chains
from entityscope.engine.dialogue.formats.reading import read_scenes
from entityscope.engine.errors import InputError
from support import scene_of

PAGE = SIGNATURE.decode()
A, B, C = (letter * 16 for letter in "abc")


def tree(root):
    return {path.relative_to(root).as_posix(): path.is_file() and path.read_bytes() for path in root.rglob("*")}


def put(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("mine")


@pytest.mark.parametrize("name", ["notes.txt", "index.html", "data/marks.csv", "data"])
def test_a_folder_that_is_not_ours_is_refused_and_left_alone(tmp_path, capsys, name):
    put(tmp_path, name)
    before = tree(tmp_path)
    assert main(["site", str(tmp_path)]) == 2
    assert "no site of ours" in capsys.readouterr().err
    assert tree(tmp_path) == before


@pytest.mark.parametrize("out", ["file", "file/site"])
def test_a_file_is_no_folder(tmp_path, out):
    put(tmp_path, "file")
    with pytest.raises(InputError, match="file: this is not a folder"):
        check_folder(tmp_path / out)


def test_what_a_killed_build_was_writing_is_gone_after_the_next(tmp_path):
    put(tmp_path, ".writing-1", "data/.writing-2", f"data/.writing-3/{C}.js")  # The last is as release 0.1 left it.
    write_site(tmp_path, PAGE, {A: b"new"})
    assert set(tree(tmp_path)) == {"index.html", "data", f"data/{A}.js"}


def test_a_new_site_replaces_our_files_and_keeps_the_teachers(tmp_path):
    put(tmp_path, ".git/HEAD", f"data/{C}.js")  # The second is what a killed build leaves.
    write_site(tmp_path, f"{PAGE} 1", {A: b"key", B: b"same"})
    put(tmp_path, "CNAME", "data/mine.js")
    write_site(tmp_path, f"{PAGE} 2", {B: b"same", C: b"new"})
    assert {name: content for name, content in tree(tmp_path).items() if content} == {
        **dict.fromkeys([".git/HEAD", "CNAME", "data/mine.js"], b"mine"),
        "index.html": f"{PAGE} 2".encode(),
        f"data/{B}.js": b"same",
        f"data/{C}.js": b"new",
    }


@pytest.mark.parametrize("has_a_site", [False, True])
def test_a_disk_that_fills_leaves_things_as_they_were(tmp_path, monkeypatch, has_a_site):
    out, write = tmp_path / "course/site", folder.write_atomically
    if has_a_site:
        write_site(out, PAGE, {A: b"old", B: b"same"})
    before = tree(tmp_path)

    def write_all_but_the_page(path, content):
        if path.name == "index.html":
            raise InputError("no space left")
        write(path, content)

    monkeypatch.setattr(folder, "write_atomically", write_all_but_the_page)
    with pytest.raises(InputError, match="no space"):
        write_site(out, PAGE, {B: b"same", C: b"new"})
    assert tree(tmp_path) == before


def test_the_show_is_refused_as_a_corpus_file_and_retyped(tmp_path, capsys, data, test_scenes):
    retyped = tmp_path / "mine.txt"
    retyped.write_text("\n".join(f"Ana: {turn.text}" for turn in test_scenes[1].turns if turn.tokens))
    for file in (retyped, data / SPLIT_FILES["test"]):
        assert main(["site", str(tmp_path / "site"), "--scenes", str(file)]) == 2
        assert "holds text of the show, which goes in only with --with-show" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_added_scenes_have_the_ids_that_marking_gives_them(tmp_path, ours):
    for name in ("a.jsonl", "b.jsonl"):
        (tmp_path / name).write_text(write_chains(ours[:2], "jsonlines"))
    added = as_corpus({str(path): read_scenes(path) for path in sorted(tmp_path.iterdir())})
    assert [scene.id for scene in added] == [scene.id for scene in read_corpus(tmp_path).scenes]
    assert len({scene.id for scene in added}) == 4


def test_too_much_text_or_none_is_refused():
    with pytest.raises(InputError, match=f"limit is {MOST_TOKENS:,}"):
        as_corpus({"long.txt": [scene_of("Ross: " + "word " * (MOST_TOKENS + 1))]})
    with pytest.raises(InputError, match="no scene"):
        as_corpus({})
