import codecs
from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

from rulepress.ids import to_id, to_number
from rulepress.problems import Problems, RulepressError
from rulepress.reading import decode, parse


def read(content):
    problems = Problems()
    return parse(decode(content if isinstance(content, bytes) else content.encode(), "f").text, "f", problems), problems


def test_every_key_and_value_knows_its_place():
    data, _ = read("name: Ash\ntags:\n  - a\n  - {b: c}\n")
    assert [place[1:] for place in data.spots["name"]] == [(1, 1), (1, 7)]
    assert data["tags"].place_of(0)[1:] == (3, 5)
    assert data["tags"][1].place_of("b")[1:] == (4, 9)


def test_scalars_stay_as_they_were_typed():
    data, _ = read("a: No\nb: 09\nc: 1.10\nd: 2024-13-45\ne:\nf: ''\ng: [why?, 1:30]\n")
    assert data == {"a": "No", "b": "09", "c": "1.10", "d": "2024-13-45", "e": None, "f": "", "g": ["why?", "1:30"]}


TEXT = "name: Zoë — ½\nlist: [a, b]\n"


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.replace(": ", ":\u00a0").replace(", ", ",\u00a0").encode(),
        "name: “Zoë — ½”\nlist: [‘a’, b]\n".encode(),
        f"---\n{TEXT}...\n".encode(),
        f"{TEXT}---\n".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == ({"name": "Zoë — ½", "list": ["a", "b"]}, [])


def test_a_mapping_s_own_keys_win_over_merged_ones():
    data, problems = read("a: &base {x: 1, y: 2}\nb:\n  y: 3\n  <<: *base\n")
    assert (data["b"], problems) == ({"x": "1", "y": "3"}, [])
    assert data["b"].place_of("x").line == 1


def test_a_repeated_key_is_reported_at_the_later_line():
    data, [problem] = read("a: 1\nb: 2\na: 3\n")
    assert (data["a"], problem.place.line) == ("1", 3)
    assert "line 1" in problem.message


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a:\n\tb: 1\n", 2, "tab"),
        ("a: 1\nb: 'open\nc: 2\n", 2, "quote is never closed"),
        ("a: [1, 2\nb: 3\n", 1, "closing ']'"),
        ("a: 1\nname: Fallout: Equestria\n", 2, "colon inside text"),
        ("name: “Fallout: Equestria”\n", 1, "Curly quotes"),
        ("a: 1\nb 2\nc: 3\n", 2, "colon and a space"),
        ("name:Ash\nrace: mule\n", 1, "colon and a space"),
        ("a:\n    b: 1\n  c: 2\n", 3, "not indented like"),
        ("a: 1\n  b: 2\n", 2, "indented under one"),
        ("a: *bold* words\n", 1, "quote"),
        ("a: *nothing\n", 1, "&nothing"),
        ("a: &loop [*loop]\n", 1, "&loop"),
        ('a: "C:\\games"\n', 1, "backslash"),
        ("a: 1\n---\nb: 2\n", 3, "second document"),
        ("a: 1\n<<<<<<< ours\nb: 2\n", 2, "unfinished merge"),
        ("a: 1\nb: x\x07y\n", 2, "control character"),
        ("a: 'one' two\n", 1, "quotes"),
        (b"PK\x03\x04", 1, "plain text"),
        (b"{\\rtf1 a: 1}", 1, "rich text"),
    ],
)
def test_a_syntax_error_names_its_cause(text, line, cause):
    with pytest.raises(RulepressError) as raised:
        read(text)
    [problem] = raised.value.problems
    assert (problem.place.line, cause in problem.message) == (line, True), problem


@given(st.one_of(st.binary(max_size=60), st.text(alphabet="ab:-[]{},&*!?|>'\"#%<\\ \n\t", max_size=40)))
def test_any_bytes_give_data_or_our_own_error(content):
    try:
        data, _ = read(content)
    except RulepressError as error:
        assert error.problems[0].place.line >= 1
    else:
        assert data is None or isinstance(data, str | dict | list)


@pytest.mark.parametrize("typed", ["Small Guns", "small-guns", " SMALL_GUNS ", "small\u00a0guns"])
def test_ids(typed):
    assert to_id(typed) == "small_guns"


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("+5", 5),
        ("09", 9),
        ("−10", -10),
        ("5.0", 5),
        ("0.75", Fraction(3, 4)),
        ("3/4", Fraction(3, 4)),
        ("¾", Fraction(3, 4)),
        ("1½", Fraction(3, 2)),
        ("true", None),
        ("1/0", None),
        ("1,5", None),
        ("1 5", None),
        ("1e3", None),
    ],
)
def test_numbers(typed, number):
    assert (to_number(typed), type(to_number(typed))) == (number, type(number))
