import pytest
from hypothesis import given
from hypothesis import strategies as st

from entityscope.engine.errors import InputError
from entityscope.engine.files import decode, parse_json

LINES = "Zoë: Did you see José?\nOmar: She didn\u2019t stay.\n"


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")), st.sampled_from("\x01\x1a\x1b\x7f\x85"))
def test_valid_utf_8_is_read_as_utf_8_whatever_is_in_it(text, control):
    for written in (f"é{control}{text}", f"{LINES}{control}{text}{LINES * 100}"):
        assert decode(written.encode(), "file") == written


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", [LINES, LINES + " ", LINES * 100, "Ann: Hello there, Bob.\nBob: Hello.\n"])
def test_the_other_encodings_are_read(text, encoding):
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10", b"PK\3\4\x14\0\0\0\0\0\xff\xfe\x81"])
def test_a_binary_file_is_refused(data):
    with pytest.raises(InputError, match="not a text file"):
        decode(data, "file")


def test_half_a_surrogate_pair_is_refused_and_a_whole_one_is_read():
    assert parse_json('["\\ud83d\\ude00"]') == ["\U0001f600"]
    with pytest.raises(InputError, match=r"ud83d.* half of a character"):
        parse_json('{"text": "Hi \\ud83d"}')
