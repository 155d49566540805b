import pytest

import rulepress
from docs_runner import run_page
from support import ROOT

EXAMPLE = ROOT / "examples" / "my-wasteland"


@pytest.mark.parametrize("guide", ["add-a-race", "fork-a-ruleset", "write-a-new-game"])
def test_a_guide_can_be_followed(write, run, guide):
    assert len(run_page(ROOT / "docs" / f"{guide}.md", run)) >= 8


@pytest.mark.parametrize(
    "steps",
    [
        "$ rulepress list\nno such line",
        "$ rulepress list\nfallout-equestria …\ndont-rest-your-hooves …",
        "$ rulepress check nothing",
        "$ rulepress list\nerror: …",
    ],
)
def test_a_page_that_is_untrue_fails(write, run, steps):
    with pytest.raises(AssertionError):
        run_page(write({"page.md": f"```console\n{steps}\n```\n"}) / "page.md", run)


def test_the_example_fork_is_sound_and_its_rules_hold_at_its_table():
    assert rulepress.check(EXAMPLE) == []
    assert [each.id for each in rulepress.run_examples(rulepress.load_ruleset(EXAMPLE)) if each.problems] == []
    party = rulepress.load_record(EXAMPLE / "caravan" / "party.yaml")
    assert party.problems == []
    alone, seated = rulepress.load_record(EXAMPLE / "caravan" / "dusty.yaml").values, party.characters[1].values
    assert (alone["sats"], seated["sats"]) == (40 + 5 * 7, 30 + 7 * 7)
    assert seated["sneak"] - alone["sneak"] == 5


def test_the_example_fork_prints_its_own_sheet_and_cards(tmp_path):
    built = rulepress.build(EXAMPLE / "caravan" / "ember.yaml", tmp_path, rulepress.PrintSettings(format="html"))
    assert built.problems == ()
    pages = {file.stem: file.read_text(encoding="utf-8") for file in built.files if file.suffix == ".html"}
    assert all(words in pages["sheet"] for words in ("Salt Flats Caravan Company", "Music Box", "Lockpicking"))
    assert "eleven notes" in pages["keepsake-cards"]
    assert "Salt Boots" not in pages["keepsake-cards"]
