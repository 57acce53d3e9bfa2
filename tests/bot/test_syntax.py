import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import syntax, textfiles
from rules.core.errors import Refusal

TRICKY = '''\
# a = 1
text = """
b = 2 \\""" [x]
"""
'it.s' = 1979-05-27 07:32:00.5
list = [
  { one = 1.5, "t\\u0077o" = { three = '#' } },  # }
  { one = [[], {}] },
]
[[rows]]
a.b = 1
[[rows]]
[rows.inner]
c = """“x”""""
'''


def lines(data, place=""):
    inside = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    found = {f"{place}{key}": key.line for key, _ in inside if isinstance(key, str)} if isinstance(data, dict) else {}
    return found | {path: line for key, each in inside for path, line in lines(each, f"{place}{key}/").items()}


def test_valid_toml_is_read_as_the_standard_says_with_each_keys_line():
    data = syntax.toml(TRICKY)
    assert data == tomllib.loads(TRICKY)
    assert lines(data) == {
        "text": 2,
        "it.s": 5,
        "list": 6,
        "list/0/one": 7,
        "list/0/two": 7,
        "list/0/two/three": 7,
        "list/1/one": 8,
        "rows": 10,
        "rows/0/a": 11,
        "rows/0/a/b": 11,
        "rows/1/inner": 13,
        "rows/1/inner/c": 14,
    }


def test_json_keys_have_their_lines():
    assert lines(syntax.json_data('{"a": "b\\":",\n"c": [{\n"d"\n: 1}], "e": 2}')) == {
        "a": 1,
        "c": 2,
        "c/0/d": 3,
        "e": 4,
    }


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(["a", "b = 1\n", "[t]\n", "[[r]]\n", "c = {d = [1]}\n", *"\n=[]{}.,#\"'\\ "])).map("".join)
)
def test_toml_is_the_standard_parsers_wherever_that_accepts_it(text):
    try:
        ours = syntax.toml(text)
    except Refusal as refusal:
        ours = refusal.problems[0].key
    try:
        assert ours in (tomllib.loads(text), "file-too-deep")
    except tomllib.TOMLDecodeError:
        assert isinstance(ours, dict) or ours.startswith("file-")


@pytest.mark.parametrize("data", [b"PK\x03\x04\x14\0\0\0", b"\xff\xfe\x00\xd8", b"\xef\xbb\xbf\xe0", b"\x81"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(Refusal, match="file-not-text"):
        textfiles.decode(data)
