"""Odd input gets a message that says what to do."""

import subprocess
import sys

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


@pytest.mark.parametrize("words", ["roll 2d6 --seed many", "serve --port 70000", "build --copies 1.5"])
def test_a_flags_number_is_still_judged(run, words):
    result = run(*words.split())
    assert result.status == 2 and f"Invalid value for '{words.split()[-2]}'" in result.err


def test_plain_values_load_no_converter():
    script = "import atexit, sys; atexit.register(lambda: print('pydantic' in sys.modules)); from rulepress.cli import main; main()"  # noqa: E501
    done = subprocess.run(
        [sys.executable, "-c", script, "roll", "2d6", "--dice", "3,4"], capture_output=True, text=True, check=True
    )
    assert done.stdout.split()[-2:] == ["7", "False"]


def test_a_flags_number_may_be_typed_as_we_print_it(run):
    assert "whole number, not 'lots'" in run("odds", "2d6", "--samples", "lots").err
    assert "whole number, not '1,5'" in run("odds", "2d6", "--samples", "1,5").err
    plain, grouped = (run("odds", "2d6", "--seed", "1", "--samples", each) for each in ("1000", "1,000"))
    assert plain == grouped and plain.status == 0
