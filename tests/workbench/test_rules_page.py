from playwright.sync_api import expect

import rulepress
from support import write_files
from workbench.driving import saved


def test_a_change_to_an_installed_race_is_a_patch_in_a_new_fork(person, folder, fallout):
    person.open("/rules?ruleset=fallout-equestria")
    person.type("Search all of the rules", "zonkey")
    person.follow("Zonkey", person.page.locator("#entries"))
    person.follow("Change this race")
    card = person.part("The card, as it prints", "img")
    before = card.get_attribute("src")
    person.type("Sneak", "15 + agilty")
    expect(person.part("Card", "complementary")).to_contain_text("Effects › Sneak")
    person.press("Save")
    expect(person.part("Effects")).to_contain_text("Did you mean 'agility'?")
    assert list(folder.iterdir()) == []

    person.type("Sneak", "")
    person.type("Sneak", 15)
    expect(card).not_to_have_attribute("src", before)
    person.press("Remove Lockpicking")
    person.type("in a new fork called", "My Wasteland")
    person.press("Save")
    expect(person.page.get_by_role("article")).to_contain_text("+15 Sneak")
    fork = folder / "rulesets" / "my-wasteland"
    assert saved(fork / "races" / "zonkey.yaml") == {
        "patch": {"bonuses": {"sneak": 15, "lockpicking": {"remove": True}}}
    }
    assert rulepress.load_ruleset("fallout-equestria").entries["race"]["zonkey"]["bonuses"]["sneak"] == "10"


def test_a_new_candy_is_a_file_of_its_own(person, folder):
    write_files(folder, {"sweet/ruleset.yaml": "name: Sweet\nextends: dont-rest-your-hooves\n"})
    person.open("/rules")
    person.follow("Candies")
    person.follow("New candy")
    person.type("Name", "Sour Apple")
    person.type("Summary", "Roll {{ starting_friendship }} dice again.")
    person.unfold("More fields")
    person.field("Source").focus()
    person.page.keyboard.type("Our own ")
    person.wait()  # the field has now left the fold, and the typing has to go on where it was
    person.page.keyboard.type("table")
    person.wait()
    expect(person.part("The card, as it prints", "img")).to_be_visible()
    person.press("Save")
    expect(person.page.get_by_role("article")).to_contain_text("Roll 3 dice again.")
    assert saved(folder / "sweet" / "candies" / "sour_apple.yaml") == {
        "name": "Sour Apple",
        "summary": "Roll {{ starting_friendship }} dice again.",
        "source": "Our own table",
    }


def test_a_new_entry_appears_by_itself_and_a_broken_one_leaves_the_last_good_rules(person, lanterns):
    person.open("/new?ruleset=rulesets/lanterns/")
    file = lanterns / "callings" / "diver.yaml"
    file.write_text("name: Diver\nbonuses: {row: 1}\n", "utf-8")
    expect(person.button("Take Diver")).to_be_visible()
    file.write_text("name: Diver\nbonuses: {rwo: 3}\n", "utf-8")
    expect(person.page.locator("#file-problems")).to_contain_text("rulesets/lanterns/callings/diver.yaml, line 2")
    person.press("Take Diver")
    expect(person.value("row")).to_have_text("1")
    file.write_text("name: Diver\nbonuses: {row: 3}\n", "utf-8")
    expect(person.value("row")).to_have_text("3")
    expect(person.page.locator("#file-problems")).to_have_count(0)
