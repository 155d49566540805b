import re

import pytest

import rulepress
from rulepress.cli.new_character import Interview
from rulepress.record import Record, describe
from support import LANTERNS


@pytest.mark.parametrize("game", ["fallout-equestria", "dont-rest-your-hooves", LANTERNS])
def test_a_random_character_is_legal_repeatable_and_saves_whole(game, tmp_path):
    ruleset = rulepress.load_ruleset(game)
    record = rulepress.random_record(ruleset, seed=7)
    rulepress.save_record(record, tmp_path / "new.yaml")
    saved = rulepress.load_record(tmp_path / "new.yaml")
    assert (saved.problems, saved.values) == ([], record.values)
    assert rulepress.random_record(ruleset, seed=7).data == record.data
    with pytest.raises(rulepress.RulepressError, match="there already"):
        rulepress.save_record(record, tmp_path / "new.yaml")


def test_fixed_fields_hold_and_the_build_is_rolled(fallout):
    mule = rulepress.random_record(fallout, {"race": "Mule", "attributes": {"luck": 10}}, seed=1).data
    assert (mule["race"]["id"], mule["attributes"]["luck"]) == ("mule", 10)
    assert 45 <= mule["height"] <= 59
    assert mule["weight"] in range(220, 361, 10)


def test_fields_that_allow_no_legal_character_are_refused():
    with pytest.raises(rulepress.RulepressError, match="only 5 marks"):
        rulepress.random_record(rulepress.load_ruleset(LANTERNS), {"grades": {"climb": 3, "row": 3, "mend": 3}}, seed=1)


def test_the_interview_asks_again_until_the_character_is_legal(capsys):
    answers = iter(
        [
            "Wick",
            *("keper", "1"),  # the calling
            *("climb", "row"),  # her hobby, which may not be Climb
            "gull feather",
            *("9", "3", "3", "1", ""),  # Climb, Row and Mend: 9 is too high, and a second 3 too dear
        ]
    )
    start = rulepress.make_record(rulepress.load_ruleset(LANTERNS), {})
    record = Interview(start, lambda _: next(answers)).hold()
    assert (record.problems, list(answers)) == ([], [])
    assert [record.values[knack] for knack in ("climb", "row", "mend")] == [4, 2, 0]
    assert "Did you mean 'keeper'?" in capsys.readouterr().out


def test_an_entry_is_put_into_words_from_its_rules():
    ruleset = rulepress.load_ruleset(LANTERNS)
    assert [each[1:3] for each in describe(Record.blank(ruleset, "character").entry("calling", "keeper"))] == [
        ("Wage", "10 + 2d4 pennies (12 to 18)"),
        ("Effects", "+1 Climb, +2 Oil flask."),
        ("Hobby", "Pick 1 from every knack except Climb: +1."),
        ("Comes with", "Brass key."),
    ]
    [held] = rulepress.make_record(ruleset, {"calling": "keeper", "choices": {"hobby": "mend"}}).held("calling")
    assert ("Hobby", "+1 Mend.") in [each[1:3] for each in describe(held)]


@pytest.mark.parametrize(
    ("field", "is_foreseen"),
    [
        ("{type: list, schema: {type: holding, kind: calling}, random: true}", True),
        ("{type: list, schema: {type: entry, kind: calling}, random: \"'two'\"}", True),
        ("{type: integer, random: true}", True),
        ("{type: integer, max: 3, random: d6 + 3}", False),
    ],
)
def test_a_fault_in_making_a_record_has_the_place_of_its_rule(write, run, field, is_foreseen):
    rules = {"ruleset": "name: G", "kinds": "calling: {}", "callings": "diver: {}"}
    rules["schemas/character"] = f"age: {{type: integer}}\nknown: {field}"
    folder = write({f"g/{name}.yaml": text for name, text in rules.items()})
    if is_foreseen:
        checked = run("check", "g")
        assert checked.status == 1 and re.search(r"character.yaml:2:\d+: error: For this field, 'random'", checked.text)
    with pytest.raises(rulepress.RulepressError) as refusal:
        rulepress.random_record(rulepress.load_ruleset(folder / "g"), seed=1)
    assert re.search(r"character.yaml:2:\d+: error", str(refusal.value))
