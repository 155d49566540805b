import re

from playwright.sync_api import expect

from support import write_files
from workbench.driving import saved


def test_candy_is_spent_after_the_dice_fall_then_applied_and_undone(person, herd):
    before = {file: file.read_bytes() for file in herd.glob("*.yaml")}
    person.open("/play")
    result = person.part("Result", "region")
    person.type("Discord", 2)
    person.unfold("Type in real dice")
    person.type("Friendship dice", "6 4 4")
    person.type("Discord dice", "5 1")
    person.press("Roll")
    expect(result).to_contain_text("It goes against Tansy.")
    expect(result).to_contain_text("The tone is Friendship.")
    expect(person.button(re.compile("Spend a Harmony"))).to_have_count(0)

    person.press(re.compile("Spend a Chaos candy on a Friendship"))
    expect(result).to_contain_text("The tone is Discord.")
    person.press(re.compile("Spend a Harmony"))
    expect(result).to_contain_text("Tansy gets her way.")
    expect(result).to_contain_text("Chaos candy 0")

    person.press(re.compile("Take the aftermath"))
    person.press("Apply")
    assert (herd / "party.yaml").read_text("utf-8").endswith("# sour\n")
    assert saved(herd / "party.yaml")["state"] == {"chaos": 1 - 1 + 1, "harmony": 0}
    person.press("Undo")
    assert {file: file.read_bytes() for file in herd.glob("*.yaml")} == before
    person.page.reload()
    expect(person.part("Log", "region").get_by_role("listitem")).to_contain_text(["Aftermath", "Conflict"])


def test_a_luck_card_buys_a_reroll(person, wasteland):
    person.open("/play")
    result = person.part("Result", "region")
    person.unfold("Procedure:")
    person.field("Search procedures").fill("skill roll")
    person.press("Skill roll")
    person.choose("Character", "Ash Kettle")
    person.choose("Skill", "Repair")
    person.unfold("Type in real dice")
    person.type("Roll dice", "101")
    person.press("Roll")
    expect(person.page.locator("#refusal")).to_contain_text("cannot show 101")
    person.type("Roll dice", "62")
    person.press("Roll")
    # 2 × Intelligence 6 + half of Luck 4 + 2, and 15 for the tag; then 5 × Intelligence.
    expect(result).to_contain_text("61")
    person.unfold("Change", person.part("Ash Kettle", "article"))
    cards = int(person.field("Ash Kettle: Luck cards").input_value())
    person.unfold("With real dice", result)
    person.type("Roll dice", "9", result)
    person.press(re.compile("Spend a luck card to roll again"))
    expect(result).to_contain_text(re.compile("critical success", re.IGNORECASE))
    person.press("Apply")
    assert saved(wasteland / "ash.yaml")["state"] == {"luck_cards": cards - 1}
    person.press("Undo")
    assert "state" not in saved(wasteland / "ash.yaml")


def test_tracks_are_moved_by_hand(person, wasteland):
    person.open("/play")
    person.unfold("Change", person.part("Bramble", "article"))
    person.button("Raise Bramble: Rads").click(click_count=3)
    expect(person.field("Bramble: Rads")).to_have_value("3")
    person.type("Bramble: Caps", 120)
    person.unfold("Wounds", person.part("Bramble", "article"))
    person.press("Raise Bramble: Wounds Head")
    assert saved(wasteland / "bramble.yaml")["state"] == {"rads": 3, "caps": 120, "wounds": {"head": 1}}
    expect(person.button("Lower Bramble: Taint")).to_be_disabled()
    person.press("Undo")
    assert saved(wasteland / "bramble.yaml")["state"] == {"rads": 3, "caps": 120}


def test_a_made_up_game_is_played_by_keyboard_with_no_party(person, folder, lanterns):
    write_files(folder, {"wren.yaml": "ruleset: lanterns\nname: Wren\ncalling: pilot\n"})
    person.open("/play")
    person.choose("Knack", "Row")
    person.unfold("Situational effects")
    person.tick("in fog")
    person.unfold("Type in real dice")
    person.field("Flame dice").focus()
    person.page.keyboard.type("1 2 3 4")  # a die for each of two grades, one for anyone, and one for the fog
    person.page.keyboard.press("Enter")
    expect(person.part("Result", "region")).to_contain_text("The dark closes in.")
    person.button("Apply").focus()
    person.page.keyboard.press("Enter")
    expect(person.field("Wren: Oil")).to_have_value("2")
    assert saved(folder / "wren.yaml")["state"] == {"oil": 2}
