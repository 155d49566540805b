import re

import pytest
from playwright.sync_api import expect

import rulepress
from press.reading_back import size_of, text_of
from workbench.driving import saved


def test_a_wastelander_is_built_from_an_empty_folder(person, folder):
    page = person.page
    person.open("/")
    expect(page.get_by_role("heading", name="Nobody is here yet")).to_be_visible()
    person.follow("New character", person.part("Fallout: Equestria"))
    person.type("Name", "Ash Kettle")
    person.field("Search Race").fill("zonkey")
    expect(person.button("Take Mule")).to_be_hidden()
    person.press("Take Zonkey")
    expect(page.locator("#to-pick")).to_contain_text("Zonkey: Attribute bonus 2 left")
    for attribute in ("Agility", "Luck"):
        person.tick(attribute, person.part("Attribute bonus"))
    person.choose("Magic attribute", "Intelligence")
    expect(person.part("Attributes")).to_contain_text("28 left")
    scores = {"strength": 4, "perception": 6, "endurance": 5, "charisma": 4, "intelligence": 6, "agility": 7}
    for name, score in scores.items():
        person.field(name.capitalize(), page.locator(".grid")).fill(str(score))  # no waiting: none may be lost
    person.button("Raise Luck").click(click_count=2)
    expect(person.part("Attributes")).to_contain_text("0 left")
    person.unfold("Add to traits")
    person.press("Take Hind Leg Stance")
    expect(page.locator("#problems")).to_contain_text("More creation points are spent than there are, by 1")
    person.unfold("Add to hindrances")
    person.press("Take Phobia", person.part(re.compile("^Hindrances")))
    person.type("Note on Phobia", "radroaches")
    for skill in ("Small Guns", "Repair", "Sneak"):
        person.tick(skill, person.part("Tags"))
    expect(page.locator("#problems")).to_have_text("Nothing is wrong so far.")
    expect(page.locator("#to-pick li")).to_have_text(["Recipes in Details 2 left"])

    # 2 × Agility 8 + half of Luck 4 + 2, then 10 for a zonkey and 15 for the tag.
    expect(person.value("sneak")).to_have_text("45")
    person.value("sneak").click()
    expect(page.get_by_role("dialog", name="Sneak is 45").get_by_role("row", name="Zonkey")).to_contain_text("+10")
    page.keyboard.press("Escape")

    person.press("Save")
    expect(page.get_by_text("Saved in ash-kettle.yaml")).to_be_visible()
    assert saved(folder / "ash-kettle.yaml") == {
        "ruleset": "fallout-equestria",
        "format": 2,
        "name": "Ash Kettle",
        "race": "zonkey",
        "attributes": scores | {"luck": 3},
        "hindrances": [{"id": "phobia", "note": "radroaches"}],
        "traits": ["hind_leg_stance"],
        "tags": ["small_guns", "repair", "sneak"],
        "choices": {"attribute_bonus": ["agility", "luck"], "magic_attribute": "intelligence"},
    }
    person.follow("Build")
    person.follow("Ash Kettle")
    expect(person.field("Note on Phobia")).to_have_value("radroaches")
    person.choose("Paper", "Letter")
    sheet = person.download(person.button("Download sheet"))
    assert sheet.suggested_filename == "ash-kettle.pdf"
    assert "Ash Kettle" in text_of(sheet.path()) and "radroaches" in text_of(sheet.path())
    assert size_of(sheet.path()) == (215.9, 279.4)


def test_a_herd_and_its_first_pony_are_made_in_the_browser(person, folder):
    person.open("/")
    person.follow("New herd")
    person.type("Name", "Orchard Lane")
    person.press("Options")
    person.choose("Equal successes", "Stablemaster")
    person.press("Save")
    person.follow("Play", person.page.locator("#page"))
    person.follow("New pony")
    for label, text in {"Name": "Tansy", "Spark": "Kindness", "Cutie mark": "A lantern", "Power": "Finds"}.items():
        person.type(label, text)
    person.type("Aggressive", 2)
    person.type("Passive", 2)
    expect(person.part("Reactions")).to_contain_text("3 reactions in all, not 4")
    person.press("Lower Aggressive")
    person.press("Save")
    expect(person.page.get_by_text("Saved in tansy.yaml")).to_be_visible()
    assert saved(folder / "tansy.yaml")["reactions"] == {"aggressive": 1, "passive": 2}
    party = rulepress.load_record(folder / "orchard-lane.yaml")
    assert ([each.name for each in party.characters], party.problems) == (["Tansy"], [])
    assert party.ruleset.options["ties"] == "stablemaster"
    assert "A lantern" in text_of(person.download(person.button("Download sheet")).path())


@pytest.mark.parametrize("ruleset", ["fallout-equestria", "dont-rest-your-hooves", "rulesets/lanterns/"])
def test_a_random_character_is_legal_and_keeps_her_name(person, folder, lanterns, ruleset):
    person.open(f"/new?ruleset={ruleset}")
    person.type("Name", "Nobody Else")
    person.press("Roll at random")
    person.press("Save")
    expect(person.page.get_by_text("Saved in nobody-else.yaml")).to_be_visible()
    record = rulepress.load_record(folder / "nobody-else.yaml")
    assert [each for each in record.problems if each.severity == "error"] == []
    assert len(record.data) > 5


def test_an_option_that_she_cannot_take_says_why(person, lanterns):
    (lanterns / "charms.more.yaml").write_text(
        "sea_chart:\n  requires: {rower: {that: row >= 2, text: two in Row}}\n", "utf-8"
    )
    person.open("/new?ruleset=rulesets/lanterns/")
    person.unfold("Add to charms")
    expect(person.button("Take Sea chart")).to_be_disabled()
    expect(person.button("Take Sea chart")).to_have_accessible_description("Sea chart needs two in Row.")
    person.press("Take Pilot")
    person.press("Take Sea chart")
    expect(person.part("Sea chart")).to_be_visible()


def test_what_a_race_grants_asks_its_own_questions(person, folder):
    person.open("/new?ruleset=fallout-equestria")
    person.press("Take Zony Shaman")
    person.tick("Studious", person.part("Required hindrances"))
    person.choose("Spread", "Five skills")
    person.tick("Melee", person.part("Neglected"))
    expect(person.part("Neglected")).to_contain_text("1 of 5")
    person.press("Save")
    expect(person.page.get_by_text("Saved in character.yaml")).to_be_visible()
    studious = {"id": "studious", "choices": {"spread": "five", "neglected": "melee"}}
    assert saved(folder / "character.yaml")["choices"] == {"required_hindrances": [studious]}
    person.unfold("Change race")
    person.press("Take Mule")
    person.press("Save")
    assert "choices" not in saved(folder / "character.yaml")


def test_gear_notes_and_advancement_are_saved_around_her_comments(person, wasteland):
    before = (wasteland / "ash.yaml").read_text("utf-8")
    person.open("/edit?file=ash.yaml")
    person.press("Details")
    person.press("Add to Weapons")
    person.press("Save")
    expect(person.page.locator("#refusal")).to_contain_text("Nothing was saved")
    assert (wasteland / "ash.yaml").read_text("utf-8") == before
    weapons = person.part("Weapons")
    person.type("Name", "Pipe rifle", weapons)
    person.choose("Skill", "Small Guns", weapons)
    person.type("Damage", "2d10", weapons)
    person.unfold("More fields", weapons)
    person.type("Weight", "4.5", weapons)
    person.type("Notes", "Owes Bramble\n20 caps")
    person.press("Advancement")
    person.press("Raise Level")
    person.type("Repair", 5, person.part("Bought ranks"))
    person.press("Save")
    assert (wasteland / "ash.yaml").read_text("utf-8").startswith(before)
    after = saved(wasteland / "ash.yaml")
    assert after["weapons"] == [{"name": "Pipe rifle", "skill": "small_guns", "damage": "2d10", "weight": 4.5}]
    assert after["notes"] == "Owes Bramble\n20 caps"
    assert after["advancement"] == {"level": 2, "ranks": {"repair": 5}}


def test_an_editors_save_refreshes_the_page_and_is_never_saved_over(person, herd):
    page, file = person.page, herd / "tansy.yaml"
    good = file.read_text("utf-8")
    person.open("/edit?file=tansy.yaml")
    file.write_text(good.replace("Kindness", "Honesty"), "utf-8")
    expect(person.field("Spark")).to_have_value("Honesty")

    file.write_text(good.replace("spark: Kindness", "spark: [Kindness"), "utf-8")
    expect(page.locator("#file-problems")).to_contain_text(re.compile(r"tansy.yaml, line [34]"))
    expect(person.field("Spark")).to_have_value("Honesty")

    person.type("Power", "Lights the dark")
    file.write_text(theirs := good.replace("Kindness", "Patience"), "utf-8")
    person.press("Save")
    expect(page.locator("#refusal")).to_contain_text("changed underneath")
    expect(person.field("Power")).to_have_value("Lights the dark")
    assert file.read_text("utf-8") == theirs
    person.press("Add my changes to the new version")
    person.press("Save")
    assert file.read_text("utf-8") == theirs.replace("Finds what is lost", "Lights the dark")


def test_a_problem_leads_to_its_field_through_tabs_folds_and_members(person, wasteland):
    page, file = person.page, wasteland / "ash.yaml"
    file.write_text(file.read_text("utf-8") + "weapons: [{id: varmint_rifle, loaded: 99}]\nheight: 5\n", "utf-8")
    person.open("/edit?file=party.yaml")
    person.follow("inches tall", page.locator("#problems"))
    expect(page.get_by_label("Height")).to_be_focused()
    person.follow("Details › Weapons › Varmint Rifle", page.locator("#problems"))
    expect(person.part("Varmint Rifle").locator(":focus")).to_have_count(1)
    person.press("Creation")
    person.follow("Recipes", page.locator("#to-pick"))
    expect(person.button("Pick recipes")).to_be_focused()


def test_the_keyboard_saves_at_once(person, herd):
    page = person.page
    person.open("/new?ruleset=dont-rest-your-hooves")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved in character.yaml")).to_be_visible()
    person.field("Name").press_sequentially("Clover")
    page.keyboard.press("ControlOrMeta+s")
    person.wait()
    assert saved(herd / "character.yaml")["name"] == "Clover"
    expect(person.field("Name")).to_be_focused()

    person.open("/new?ruleset=dont-rest-your-hooves")
    person.field("Name").press("Enter")  # Enter in a field is not a save
    person.wait()
    expect(page.locator("#status")).to_have_text("Not saved yet")


def test_a_new_opponent_takes_racial_skills_a_race_spells_and_traits(person, folder):
    person.open("/new?ruleset=fallout-equestria&type=opponent")
    for skill in ("Magic", "Flight", "Dig"):
        person.type(skill, 40, person.part(re.compile("^Skills")))
        expect(person.value(skill.lower())).to_have_text("40")
    person.press("Take Unicorn")
    person.unfold("Add to traits")
    person.press("Take Tough Hide")
    person.press("Pick spells")
    person.press("Take Telekinesis")
    person.press("Save")
    foe = saved(folder / "opponent.yaml")
    assert (foe["race"], foe["traits"], foe["spells"]) == ("unicorn", ["tough_hide"], ["telekinesis"])
    assert foe["skills"] == {"magic": 40, "flight": 40, "dig": 40}


def test_a_pony_is_renamed_duplicated_and_deleted_and_each_is_undone(person, herd):
    before = {file.name: file.read_bytes() for file in herd.glob("*.yaml")}
    for field, button, files in [
        ("New name", "Rename", ["clover.yaml"]),
        ("Name of the copy", "Duplicate", ["tansy.yaml", "clover.yaml"]),
        (None, re.compile("^Delete"), []),
    ]:
        person.open("/edit?file=tansy.yaml")
        person.follow("Rename, duplicate or delete")
        if field:
            person.type(field, "Clover")
        person.button(button).click()
        expect(person.page.locator("#refiled")).to_contain_text("The herd")
        assert saved(herd / "party.yaml")["characters"] == files
        assert {file.name for file in herd.glob("*.yaml")} == {"party.yaml", *files}
        person.press(re.compile("^Undo"))
        assert {file.name: file.read_bytes() for file in herd.glob("*.yaml")} == before
