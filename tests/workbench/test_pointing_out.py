"""What the form of a record points out, and the list from which a deletion is undone. No browser is needed."""

import html
import re

import pytest

from support import ASH, write_files


def part(page, name):
    found = re.search(rf'<section id="{name}".*?</section>', page.html, re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", found[0])).split()) if found else ""


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            "strength: 4",
            "strength: 0",
            "Creation › Attributes › Strength Strength has to be at least 1, not 0. Raise it.",
        ),
        ("strength: 4", "strength: lots", "Strength cannot be “lots”. Type a whole number."),
        ("sneak]", "sneak, big_guns]", "Creation › Tags She can tag 3 skills, not 4. Untick 1."),
        ("sneak]", "big_gnus]", "Creation › Tags These rules have no “big gnus” here."),
        (
            "[agility, luck]",
            "[agility, strength]",
            "Zonkey › Attribute bonus Strength cannot be picked for Attribute bonus.",
        ),
        (
            "load: 72",
            "weapons: [{name: Bat, skill: melee, damage: 2d}]",
            "Weapons › Bat › Damage Damage cannot be “2d”.",
        ),
        (
            "load: 72",
            "advancement: {traits: magical_savant}",
            "Advancement › Traits › Magical Savant Magical Savant needs",
        ),
        ("load: 72", "armour: [leather_barding, leather_barding]", "Tick Stowed on one that she only carries."),
        ("load: 72", "waivers: {over_spend: x}", "GM’s changes › Waivers › Over spend There is no check"),
        ("load: 72", "hoof_size: 3", "Details › Hoof size These rules have nothing called “Hoof size” here."),
    ],
)
def test_a_problem_says_where_it_is_and_has_no_id(tab, folder, old, new, words):
    write_files(folder, {"ash.yaml": ASH.replace(old, new, 1)})
    said = part(tab("/edit?file=ash.yaml"), "problems")
    assert words in said
    assert not re.search(r"\w_\w|'\w+'|[{}]|: true", said)


def test_an_answer_that_nothing_asks_for_can_be_cleared(tab, folder):
    write_files(folder, {"ash.yaml": ASH.replace("choices:\n", "choices:\n  wing_span: wide\n")})
    page = tab("/edit?file=ash.yaml")
    assert "asks for Wing span. Clear this answer. Clear it" in part(page, "problems")
    assert '["remove", ["choices", "wing_span"]]' in html.unescape(page.html)
    assert part(page.press("remove", ["choices", "wing_span"]), "problems") == "Nothing is wrong so far."


def test_what_is_left_to_pick_is_counted(tab, folder):
    assert (
        part(tab("/new?ruleset=fallout-equestria"), "to-pick")
        == "Still to pick Race 1 left Attributes 28 left Tags 3 left"
    )
    pony = part(tab("/new?ruleset=dont-rest-your-hooves"), "to-pick")
    assert "Cutie mark 1 left" in pony and "Reactions 3 left" in pony
    write_files(folder, {"ash.yaml": ASH + "advancement: {level: 3}\n"})
    grown = part(tab("/edit?file=ash.yaml"), "to-pick")
    assert "Bought ranks in Advancement 26 left Perks in Advancement 2 left" in grown


def test_load_and_a_weapons_whole_damage_are_among_the_values(tab, folder):
    write_files(folder, {"ash.yaml": ASH.replace("load: 72", "weapons: [varmint_rifle, {id: tire_iron, count: 0}]")})
    page = tab("/edit?file=ash.yaml").enter("weapons.0.weight", "3")
    assert "Varmint Rifle To hit 75 Damage 4d6 + 3" in part(page, "values")
    assert "Values Load 3 " in part(page, "values")
    overspent = page.enter("attributes.charisma", "6")
    assert "Attributes: 2 over" in overspent.text and "Damage 4d6 + 3" in part(overspent, "values")


def test_a_form_that_is_open_follows_a_rename(tab, wasteland):
    form = tab("/edit?file=ash.yaml").enter("notes", "Limps.")
    tab("/file?file=ash.yaml").press("rename", name="<b>Ember</b>", moves="yes")
    assert "<b>Ember" not in tab("/").html
    form.send().press("merge").press("save")
    assert (form.data["name"], form.data["notes"]) == ("<b>Ember</b>", "Limps.")
    assert sorted(each.name for each in wasteland.glob("*.yaml")) == ["b-ember-b.yaml", "bramble.yaml", "party.yaml"]


def test_a_refusal_is_shown_and_a_second_undo_does_nothing(tab, wasteland):
    assert "Type a name with a letter" in tab("/file?file=ash.yaml").press("duplicate", copy=" ").text
    home = tab("/file?file=ash.yaml").press("delete")
    [change] = re.findall(r'"unfile", "(\w+)"', html.unescape(home.html))
    assert "Undone: Deleted Ash Kettle" in home.press("unfile", change).text
    assert "undone already" in home.press("unfile", change).text and (wasteland / "ash.yaml").exists()
