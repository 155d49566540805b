from pathlib import Path

import pytest

CONFLICT = ("odds", "dont-rest-your-hooves", "conflict")


def test_json_has_fractions_in_lowest_terms(run):
    assert run(*CONFLICT, "discord=3", "--of", "winner", "--json").json["outcomes"] == [
        {"values": {"winner": "pony"}, "probability": "21/32"},
        {"values": {"winner": "stablemaster"}, "probability": "11/32"},
    ]


def test_an_option_changes_the_odds(run):
    ran = run(*CONFLICT, "discord=3", "--of", "winner", "--option", "ties=stablemaster", "--json")
    assert ran.json["outcomes"][0]["probability"] == "11/32"


def test_the_terminal_shows_percentages_bars_and_the_mean(run):
    lines = run("odds", "2d6").out.splitlines()
    assert lines[7].split() == ["7", "16.7%", "58.3%", "█" * 32]
    assert lines[-1].split() == ["Mean:", "7.00"]


def test_with_no_outputs_named_each_is_shown_alone(run):
    out = run(*CONFLICT, "discord=3").out
    assert all(word in out for word in ("Winner", "Tone", "65.6%", "Mean: 1.50"))


def test_a_range_gives_a_row_for_each_setting(run):
    rows = [line.split()[:3] for line in run(*CONFLICT, "discord=3..4", "--of", "winner").out.splitlines()]
    assert rows[-2:] == [["3", "65.6%", "34.4%"], ["4", "50.0%", "50.0%"]]


def test_many_outcomes_are_shown_in_bands(run):
    lines = run("odds", "30d20").out.splitlines()
    assert len(lines) < 70
    assert lines[2].split()[:2] == ["30", "to"]


def test_an_expression_can_be_typed_in_several_words(run):
    assert run("odds", "2d6", "+", "n", ">=", "8", "n=1", "--json").json["outcomes"][0]["probability"] == "7/12"


def test_a_character_file_fills_its_role(run, write):
    write({"tansy.yaml": "ruleset: dont-rest-your-hooves\nname: Tansy\nstate: {spark: 2}"})
    ran = run(*CONFLICT, "discord=2", "--character", "tansy.yaml", "--of", "winner", "--json")
    assert ran.json["outcomes"] == [{"values": {"winner": "pony"}, "probability": "1"}]  # the Spark floor


def test_charts_and_tables_are_written(run, write):
    assert run("odds", "d2", "--csv").out.splitlines()[1:] == ["1,0.5,1,2", "2,0.5,1,2"]
    assert run("odds", "d2", "--csv", "d2.csv", "--chart", "d2.svg").status == 0
    assert Path("d2.csv").read_text("utf-8-sig").splitlines()[1] == "1,0.5,1,2"
    assert "50.0%" in Path("d2.svg").read_text("utf-8")


def test_past_the_budget_samples_are_offered_and_then_labelled(run):
    refused = run("odds", "1000d1000")
    assert (refused.status, refused.out) == (1, "")
    assert "--samples" in refused.err
    assert "an estimate" in run("odds", "1000d1000", "--samples", 20).out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (CONFLICT[:2], "Name a procedure"),
        ((*CONFLICT, "discord=3", "--chart", "odds.svg"), "Say what to chart"),
        (("odds", "d6", "--chart", "ash.yaml"), "should end in .svg"),
        (("odds", "d6", "--csv", "--json"), "cannot both print"),
        (("odds", "d6", "--of", "totl"), "Did you mean 'total'"),
    ],
)
def test_a_slip_is_explained_and_writes_nothing(run, write, words, message):
    ran = run(*words)
    assert ran.status == 1
    assert message in ran.err
    assert not list(Path().iterdir())
