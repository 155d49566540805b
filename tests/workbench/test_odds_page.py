import re
import shutil

from playwright.sync_api import expect

import rulepress
from support import ROOT, write_files


def test_the_chart_follows_a_slider(person, herd):
    person.open("/odds")
    answer = person.page.locator("#answer")
    chart = answer.get_by_role("img")
    person.type("Discord", 3)
    # Three dice a side, each a success on half its faces: she wins or ties in (64 + 20) / 128 of the rolls.
    expect(answer.get_by_role("row", name="pony")).to_contain_text("21/32")
    expect(chart).to_contain_text("65.6%")
    person.field("Slide Discord").press("ArrowLeft")
    # Against two dice she loses with none against some (3/32), or one against two (3/32).
    expect(answer.get_by_role("row", name="pony")).to_contain_text("13/16")
    expect(chart).to_contain_text("81.2%")
    person.choose("Across", "Every Discord")
    person.unfold("As a table")
    expect(answer.get_by_role("row").nth(4)).to_have_text("365.6%34.4%")


def test_a_characters_own_odds(person, wasteland):
    person.open("/odds")
    person.pick_procedure("Skill roll")
    person.choose("Skill", "Repair")
    person.choose("MFD", "1/2")
    person.choose("Odds of", "Result")
    # Half of 61 is 30, and the lowest five faces are critical.
    expect(person.page.locator("#answer tr", has=person.page.get_by_text("success", exact=True))).to_contain_text("1/4")


def test_a_fork_stands_beside_its_parent(person, herd):
    fork = "name: Hard ties\nextends: dont-rest-your-hooves\noptions: {ties: stablemaster}\n"
    write_files(herd, {"rulesets/hard/ruleset.yaml": fork})
    person.open("/edit?file=party.yaml")
    person.choose("Ruleset", "Hard ties")
    person.press("Save")
    person.open("/odds")
    person.type("Discord", 3)
    answer = person.page.locator("#answer")
    expect(answer.locator("figcaption")).to_have_text(["Hard ties", "Don't Rest Your Hooves"])
    expect(answer.get_by_role("row", name="pony").get_by_role("cell")).to_have_text(["34.4%", "65.6%", "−31.2"])
    person.choose("Beside", "Nothing")
    expect(answer.get_by_role("img")).to_have_count(1)


def test_an_examples_number_gives_way_once_a_skill_is_picked(person, wasteland):
    person.open("/odds")
    person.pick_procedure("MFD roll")
    person.choose("Using", "Repair")
    person.choose("Odds of", "Result")
    # Her target is 61, and the lowest five faces are critical.
    expect(person.page.locator("#answer tr", has=person.page.get_by_text("success", exact=True))).to_contain_text(
        "14/25"
    )


def test_a_forks_own_party_has_odds_with_every_skill_named(person, folder):
    shutil.copytree(ROOT / "examples" / "my-wasteland", folder, dirs_exist_ok=True)
    person.open("/odds")
    person.pick_procedure("Skill roll")
    person.choose("Across", "Every Skill")
    answer = person.page.locator("#answer")
    for skill in ("Melee", "Lockpicking", "Speechcraft", "Sneak"):
        expect(answer.get_by_role("img").first).to_contain_text(skill)
    expect(answer).not_to_contain_text("There is no race")


def test_charts_that_stand_side_by_side_have_one_scale():
    small, large = (rulepress.dice_odds(text, {"n": "1..3"}) for text in ("n d20", "10 * (n d20)"))

    def marks(odds, **more):
        return re.findall(r'text-anchor="end"[^>]*>([^<]*)', odds.as_svg(**more))

    assert marks(small) != marks(large)
    assert marks(small, beside=[small, large]) == marks(large, beside=[small, large])
