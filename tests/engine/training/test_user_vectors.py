import bz2
import gzip
import sys

import pytest

from entityscope.engine.errors import InputError
from entityscope.engine.training.user_vectors import load_vectors

TEXT = b"2 3\nthe 1 2 3\ncat 4 5 6\n"
PACKED = gzip.compress(TEXT)
BAD = {
    "empty.txt": b"",
    "empty.bin": b"",
    "header-only.txt": b"2 3\n",
    "cut.txt": TEXT[:-5],
    "cut.bin": b"2 3\nthe " + bytes(12) + b"cat " + bytes(5),
    "cut.txt.gz": PACKED[:-12],
    "corrupt.txt.gz": PACKED[:10] + b"\xff" * 20,
    "cut.txt.bz2": bz2.compress(TEXT)[:-12],
    "corrupt.txt.xz": TEXT[:3],
    "prose.txt": b"the cat sat\n",
}


@pytest.mark.parametrize("name", BAD)
def test_an_empty_cut_or_corrupt_vector_file_is_named_in_one_line(tmp_path, name):
    (tmp_path / name).write_bytes(BAD[name])
    with pytest.raises(InputError, match=rf"{name}: [^\n]+$"):
        load_vectors(tmp_path / name, {"the"})


def test_an_install_without_gensim_is_told_so(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim.models", None)
    with pytest.raises(InputError, match="needs gensim"):
        load_vectors(tmp_path / "vectors.txt", {"the"})
