"""Odd input gets a message that says what to do."""

import pytest

import rulepress
from support import LANTERNS


def test_what_is_no_roll_is_not_resumed():
    with pytest.raises(rulepress.RulepressError, match="not a roll"):
        rulepress.resume({})


def test_an_unknown_format_is_not_exported_as_another():
    with pytest.raises(rulepress.RulepressError, match="csv, xlsx or json"):
        rulepress.export_entries(rulepress.load_ruleset(LANTERNS), "charm", "pdf")


@pytest.fixture
def things(write):
    write(
        {
            "game/ruleset.yaml": "name: Game",
            "game/kinds.yaml": "thing: {}",
            "game/schemas/thing.yaml": "price: {type: number, also_called: [cost]}",
            "game/things.yaml": "rope: {price: 10}\nstone: {text: Free.}",
            "things.csv": "Name,Cost (gold)\nLamp,some\nBoat,lots\n",
            "ember.yaml": "ruleset: ./game\nname: Ember",
        }
    )


def test_a_lone_character_is_not_called_a_party(things, run):
    assert (shown := run("show", "ember")).status == 0 and "Ember" in shown.out and "Party" not in shown.text


def test_a_selection_on_a_field_that_some_lack_says_what_to_write(things, run):
    assert "otherwise 0" in run("build", "game", "--select", "every thing where price > 9").err


def test_a_heading_that_fits_is_suggested_though_its_cells_do_not(things, run):
    assert "'price'" in run("import", "game", "thing", "things.csv").err
