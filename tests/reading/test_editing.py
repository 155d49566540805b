import pytest
from hypothesis import given, strategies as st

from rulepress.problems import Problems, RulepressError
from rulepress.reading import DELETE, dump, located, parse, set_in

TEXT = """\
# Ash
Name: Ash   # her name
State:
  # tonight
  Luck Cards: +3 # left
  wounds: {head: 1}
tags:
- sneak  # best
- repair
notes:
# the end
"""


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (("state", "luck_cards"), 2, "+3", "2"),
        (("state", "luck_cards"), DELETE, "Luck Cards: +3 ", ""),
        (("state", "wounds", "torso"), 2, "{head: 1}", "{head: 1, torso: 2}"),
        (("state", "sats"), 5, "{head: 1}\n", "{head: 1}\n  sats: 5\n"),
        (("tags",), ["sneak", "repair", "melee"], "- repair\n", "- repair\n- melee\n"),
        (("tags", 1), DELETE, "- repair\n", ""),
        (("state", "luck_cards"), 4.5, "+3", "4.5"),
        (("notes",), "a: b", "notes:", "notes: 'a: b'"),
        (("missing", "deep"), DELETE, "", ""),
    ],
)
def test_only_the_value_changes(path, value, old, new):
    assert set_in(TEXT, path, value) == TEXT.replace(old, new)


def test_comments_outlive_what_they_stood_in():
    edited = set_in(set_in(TEXT, ("state",), DELETE), ("tags",), [])
    assert all(comment in edited for comment in ("# tonight", "# left", "# best", "# the end"))


@pytest.mark.parametrize(
    ("text", "path", "value", "edited"),
    [
        ("a:\n- b: 1\n- c: 2\n", ("a", "d"), 3, "a:\n- b: 1\n- c: 2\n- {d: 3}\n"),
        ("a:\n- b: 1\n- c: 2\n", ("a", "c"), 3, "a:\n- b: 1\n- c: 3\n"),
        ("a:\n- b: 1\n- c: 2\n", ("a", "b"), DELETE, "a:\n- c: 2\n"),
        ("a: {b:1, c 2}\n", ("a", "b"), 3, "a: {b: 3, c: 2}\n"),
        ("a: |\n  no last newline", ("b",), 1, "a: |\n  no last newline\nb: 1\n"),
    ],
)
def test_loosely_typed_files_lose_nothing(text, path, value, edited):
    assert set_in(text, path, value) == edited


@pytest.mark.parametrize(
    ("text", "edited"),
    [
        ("a: |  # mine\n  One.\nb: 1\n", "a: |-  # mine\n  One.\n\n  Two: # too\nb: 1\n"),
        ("a: One.  # mine\nb: 1\n", "a: |-  # mine\n  One.\n\n  Two: # too\nb: 1\n"),
        ("b: 1\n", "b: 1\na: |-\n  One.\n\n  Two: # too\n"),
        ("{a: One., b: 1}\n", '{a: "One.\\n\\nTwo: # too", b: 1}\n'),
    ],
)
def test_text_of_several_lines_is_written_in_lines(text, edited):
    assert set_in(text, ("a",), "One.\n\nTwo: # too") == edited


def test_a_short_form_is_not_written_over():
    with pytest.raises(RulepressError, match="short form"):
        set_in("traits: [lucky]\n", ("traits", 0, "level"), 2)


def test_a_shared_value_is_not_changed_behind_its_alias():
    with pytest.raises(RulepressError, match="alias"):
        set_in("a: &same {x: 1}\nb: *same\n", ("b", "x"), 2)


words = st.text(alphabet="ab é:#,'\"[{-\n“”\u00a0", min_size=1, max_size=6) | st.sampled_from(["No", "null", "5"])
values = st.recursive(
    words | st.integers(-5, 5),
    lambda inner: st.lists(inner, min_size=1, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner, min_size=1),
    max_leaves=6,
)
documents = st.dictionaries(st.sampled_from("abc"), values, min_size=1)


@given(documents, documents)
def test_any_document_can_be_edited_into_any_other(before, after):
    edited = set_in("# kept\n" + dump(before), (), after)
    assert parse(edited, "", Problems()) == located(after)
    assert edited.startswith("# kept\n")
