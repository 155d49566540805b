"""A change to one field reads only that field again, and has to give what reading the whole file would."""

import pytest

import rulepress
from rulepress.reading import DELETE, plain
from rulepress.record import draft_of, redrafted, with_value
from support import ROOT


@pytest.fixture(scope="module")
def ash():
    return rulepress.load_record(ROOT / "examples" / "wasteland-party" / "ash.yaml")


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("state", "wounds", "Head"), 2),
        (("state", "caps"), -1),
        (("attributes", "STR"), "many"),
        (("weapons", 0, "count"), 2),
        (("gear",), ["3 canteens", "no_such_thing"]),
        (("race",), DELETE),
        (("tags",), ["sneak", "sneak"]),
        (("nonsense",), {"a": 1}),
    ],
)
def test_it_is_as_if_the_whole_were_read(ash, path, value):
    def outcome(draft):
        return list(plain(draft.data).items()), [each.message for each in draft.problems], draft.doubts

    whole = draft_of(ash.ruleset, with_value(ash.data, path, value))
    assert outcome(redrafted(ash.ruleset, ash.draft, {path: value})) == outcome(whole)
