from playwright.sync_api import expect

from support import write_files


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
