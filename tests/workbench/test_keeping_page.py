"""What is on screen is what gets saved, in a real browser, while answers are slow or the server is away."""

import re

from playwright.sync_api import expect

from support import write_files
from workbench.driving import saved

WREN = "/edit?file=wren.yaml&tab=details"


def status(person):
    return person.page.locator("#status")


def test_what_is_done_while_the_server_is_stopped_is_saved_once_it_is_back(person, server, wren):
    person.open(WREN)
    server.stop()
    person.field("Notes").fill("Typed in the dark.")
    person.button("Remove Rope").click()
    person.button("Save").click()
    expect(person.page.locator("#trouble")).to_contain_text("still here")
    expect(status(person)).to_have_text("Unsaved changes")
    server.start()
    expect(status(person)).to_have_text("Saved in wren.yaml")
    assert (saved(wren)["notes"], len(saved(wren)["gear"])) == ("Typed in the dark.", 2)


def test_an_item_is_not_doubled_by_a_save_whose_answer_was_lost(person, wren):
    person.open(WREN)
    person.press("Add to Gear")
    person.type("Name", "Bell", person.part("Number 4"))
    person.page.route("**/edit*", lambda route: (route.fetch(), route.abort()), times=1)
    person.button("Save").click()
    person.type("Name", "Gong", person.part("Bell"))
    person.press("Save")
    assert [item["name"] for item in saved(wren)["gear"]] == ["Rope", "Hook", "Net", "Gong"]


def test_the_second_half_of_a_double_click_does_not_take_the_item_that_has_moved_up(person, wren):
    person.open(WREN)
    click = """async cross => {
        const { x, y } = cross.getBoundingClientRect();
        const where = { clientX: x, clientY: y };
        const half = () => new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, ...where });
        const [first, second] = [half(), half()]; // made together, so that a slow machine does not part them
        cross.dispatchEvent(first);
        while (cross.isConnected) await new Promise(requestAnimationFrame);
        document.querySelector("[aria-label='Remove Hook']").dispatchEvent(second);
    }"""
    person.button("Remove Rope").evaluate(click)
    person.press("Save")
    assert [item["name"] for item in saved(wren)["gear"]] == ["Hook", "Net"]


def test_what_is_typed_during_a_save_is_not_called_saved(person, wren):
    person.open(WREN)
    person.type("Notes", "First.")
    release = person.hold_answers()
    person.button("Save").click()
    person.field("Notes").fill("First. Second.")
    release()
    expect(status(person)).to_have_text("Unsaved changes")
    expect(person.field("Notes")).to_have_value("First. Second.")
    assert saved(wren)["notes"] == "First."


def test_a_slow_double_click_removes_one_item(person, wren):
    person.open(WREN)
    release = person.hold_answers()
    person.button("Remove Rope").click()
    person.button("Remove Rope").click(force=True)
    release()
    person.press("Save")
    assert [item["name"] for item in saved(wren)["gear"]] == ["Hook", "Net"]


def test_text_typed_as_the_page_follows_the_file_stays_with_its_item(person, wren):
    person.open(WREN)
    release = person.hold_answers()
    with person.page.expect_request(lambda sent: sent.method == "POST"):
        wren.write_text(re.sub(".*Rope.*\n", "", wren.read_text("utf-8")), "utf-8")
    person.field("Colour", person.part("Hook")).fill("rusty")
    release()
    person.press("Add my changes to the new version")
    person.press("Save")
    assert [(item["name"], item["colour"]) for item in saved(wren)["gear"]] == [("Hook", "rusty"), ("Net", "green")]


def test_a_focused_field_follows_the_file_once_it_is_saved(person, wren):
    person.open(WREN)
    person.field("Notes").fill("Mine.")
    person.wait()
    person.button("Save").dispatch_event("click")  # the focus stays in the field
    expect(status(person)).to_have_text("Saved in wren.yaml")
    wren.write_text(wren.read_text("utf-8").replace("Mine.", "Mine. Theirs."), "utf-8")
    expect(person.field("Notes")).to_have_value("Mine. Theirs.")


def test_a_number_typed_while_the_page_lags_is_what_the_track_becomes(person, herd):
    person.open("/play")
    release = person.hold_answers()
    for _ in range(4):
        person.button("Raise The herd: Chaos candy").click()
    person.field("The herd: Chaos candy").fill("50")
    person.field("The herd: Chaos candy").blur()
    release()
    expect(person.field("The herd: Chaos candy")).to_have_value("50")
    assert saved(herd / "party.yaml")["state"] == {"chaos": 50}


def test_a_refusal_stays_while_the_files_change(person, house):
    person.open("/rules/edit?ruleset=house/&kind=calling")
    person.type("Name", "Pilot")
    person.press("Save")
    write_files(house, {"notes.yaml": "a: b"})
    expect(person.page.locator("#file-problems")).to_contain_text("notes.yaml")
    expect(person.page.locator("#refusal")).to_contain_text("already")


def test_a_random_roll_can_be_undone_and_text_left_in_a_box_is_saved(person, house):
    person.open("/new?ruleset=house/")
    person.press("Take Pilot")
    person.type("Mend", 3)
    person.press("Roll at random")
    person.press("Undo")
    expect(person.field("Mend")).to_have_value("3")
    expect(person.part("Pilot")).to_be_visible()

    person.page.on("dialog", lambda leaving: leaving.accept())
    person.open("/rules/edit?ruleset=house/&kind=calling&id=pilot")
    person.type("New in Abilities", "song: She sings.")
    person.field("New in Effects").select_option(label="Mend")
    person.button("Save").click()
    expect(person.page.locator("#saved")).to_be_visible()
    assert saved(house / "callings" / "pilot.yaml") == {
        "patch": {"bonuses": {"mend": 1}, "abilities": {"song": "She sings."}}
    }
