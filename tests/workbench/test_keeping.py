"""Nothing that was entered in a form, or in its file meanwhile, is lost or put in the wrong place."""

import json
import re
from contextlib import nullcontext
from html import unescape

import pytest

import rulepress
from rulepress.workbench import entry_editor, entry_files
from rulepress.workbench.app import create_app
from support import FORK, write_files
from workbench.driving import saved

WREN = "/edit?file=wren.yaml"
PILOT = "/rules/edit?ruleset=house/&kind=calling&id=pilot"
CHAOS = "/rules/edit?ruleset=dont-rest-your-hooves&kind=candy&id=chaos"
PACK = """\
ruleset: fallout-equestria
weapons:
  - {name: Rifle, skill: small_guns, damage: 3d10, ammo: ".308"}
gear:
  - Rope  # frayed
  - Tinned peaches  # irradiated
"""


def rewrite(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def button(page, words):
    """What the button with these words, or this label, does."""
    pattern = rf'<button name="do" value="([^"]*)"[^>]*(?:aria-label="{words}"|>{words}<)'
    return json.loads(unescape(re.search(pattern, page.html)[1]))


def names(file):
    return [item["name"] for item in saved(file)["gear"]]


def one_of_each_shape(ruleset):
    """Every entry, but of a long list only one for each set of fields."""
    for kind, entries in ruleset.entries.items():
        shapes = {frozenset(entry) if len(entries) > 100 else name: name for name, entry in entries.items()}
        yield from ((kind, name) for name in shapes.values() if kind != "schema")


# Exactly what was changed


@pytest.mark.parametrize("game", ["fallout", "hooves"])
def test_one_changed_text_of_any_bundled_entry_is_all_that_its_patch_holds(request, tab, folder, monkeypatch, game):
    ruleset, written = request.getfixturevalue(game), []
    write_files(folder, {"f/ruleset.yaml": f"name: F\nextends: {ruleset.id}\n"})
    # A save loads the rules three times over to check them, which for every entry would take half an hour.
    monkeypatch.setattr(entry_editor.EntryEditor, "tried", lambda editor: (editor.ruleset, []))
    monkeypatch.setattr(entry_files, "changing", nullcontext)
    monkeypatch.setattr(entry_files, "commit_checked", lambda folder, contents: written.extend(contents.values()))
    field = json.dumps(["text", "summary"])
    for kind, name in one_of_each_shape(ruleset):
        page = tab(f"/rules/edit?ruleset=f/&kind={kind}&id={name}")
        assert field in [each["name"] for each in page.fields]
        page.client.post(page.address, data=page.hidden | {field: "Other words.", "changed": field, "do": '["save"]'})
        assert [saved(each) for each in written] == [{"patch": {"summary": "Other words."}}], (kind, name)
        written.clear()


@pytest.mark.parametrize("game", ["fallout", "hooves"])
def test_one_changed_description_of_any_bundled_schema_is_all_that_its_patch_holds(request, tab, folder, game):
    ruleset = request.getfixturevalue(game)
    for name in ruleset.entries["schema"]:
        write_files(folder, {f"{name}/ruleset.yaml": f"name: F\nextends: {ruleset.id}\n"})
        page = tab(f"/rules/edit?ruleset={name}/&kind=schema&id={name}")
        reading, key = json.loads(page.fields[0]["name"])  # each field's rules are one box of YAML
        page.enter(key, json.dumps(page.data[key] | {"description": "Other words."}), reading).press("save")
        patches = [saved(file) for file in folder.glob(f"{name}/*/*.yaml")]
        assert patches == [{"patch": {key: {"description": "Other words."}}}], name


@pytest.mark.parametrize(("kind", "name"), [("table", "blast_damage"), ("procedure", "take_damage")])
def test_columns_and_cases_keep_their_order_and_a_change_back_leaves_no_patch(tab, folder, kind, name):
    write_files(folder, {"f/ruleset.yaml": FORK})
    page = tab(address := f"/rules/edit?ruleset=f/&kind={kind}&id={name}")
    summary = page.data.get("summary", "")
    page.enter("summary", "Other words.").press("save")
    assert [saved(file) for file in folder.glob("f/*/*.yaml")] == [{"patch": {"summary": "Other words."}}]
    tab(address).enter("summary", summary).press("save")
    assert list(folder.glob("f/*/*.yaml")) == []


def test_a_patch_is_changed_only_where_the_form_was(tab, house):
    text = "patch:\n  bonuses:\n    row: 3  # strong\n    mend: 1  # handy\n  labels:\n    - sea  # wet\n    - old\n"
    file = write_files(house, {"callings/pilot.yaml": text}) / "callings" / "pilot.yaml"
    tab(PILOT).enter("bonuses.mend", "2").enter("labels", "sea\nnew", "lines").press("save")
    assert file.read_text("utf-8") == text.replace("mend: 1", "mend: 2").replace("old", "new")


def test_a_program_that_posts_a_form_of_format_1_is_sent_on_to_the_file(tab, wren):
    page, name = tab(WREN), '["text", "gear", 1, "colour"]'
    fields = {key: page.hidden[key] for key in ("base", "data", "digest")} | {"changed": name, name: "red"}
    answer = page.client.post(WREN, data=fields | {"do": '["save"]'})
    assert (answer.status_code, answer.location, saved(wren)["gear"][1]["colour"]) == (303, WREN, "red")


# Merging


@pytest.mark.parametrize(
    ("keep", "notes"),
    [
        ("Keep mine", "She rows at night. She hums."),
        ("Keep the file’s", "She rows at night. She owes Tam."),
        ("Keep both", "She rows at night. She owes Tam. She hums."),
    ],
)
def test_a_true_clash_shows_both_versions_and_asks(tab, wren, keep, notes):
    page = tab(WREN).enter("notes", "She rows at night. She hums.")
    rewrite(wren, "night.", "night. She owes Tam.")
    page.press("merge").press("save")
    assert "She hums." in page.text and "She owes Tam." in page.text and "Saved in" not in page.text
    assert "hums" not in saved(wren)["notes"]
    page.press(*button(page, keep)).press("save")
    assert saved(wren)["notes"] == notes


def test_two_fields_of_one_item_merge_into_one_item(tab, folder):
    file = write_files(folder, {"a.yaml": PACK}) / "a.yaml"
    page = tab("/edit?file=a.yaml").enter("weapons.0.damage", "4d10")
    rewrite(file, ".308", "5mm")
    page.press("merge").press("save")
    assert file.read_text("utf-8") == PACK.replace("3d10", "4d10").replace(".308", "5mm")


def test_a_comment_goes_with_its_item_and_not_to_the_next(tab, folder):
    file = write_files(folder, {"a.yaml": PACK}) / "a.yaml"
    page = tab("/edit?file=a.yaml").press("remove", ["gear", 1]).press("append", ["gear"], {})
    page.enter("gear.1.name", "Lantern").press("save")
    assert file.read_text("utf-8") == PACK.replace("Tinned peaches  # irradiated", "Lantern")


def test_a_merge_keeps_the_order_and_a_renamed_item_keeps_its_comment(tab, wren):
    page = tab(WREN).enter("gear.0.name", "Cord")
    rewrite(wren, "gear:\n", "gear:\n  - {name: Oar}\n")
    rewrite(wren, "grey", "tarred")
    page.press("merge").press("save")
    assert names(wren) == ["Oar", "Cord", "Hook", "Net"]
    assert "{name: Cord, colour: tarred, owner: guild}  # frayed" in wren.read_text("utf-8")


def test_an_item_that_the_file_has_renamed_is_still_that_item(tab, folder):
    file = write_files(folder, {"a.yaml": PACK}) / "a.yaml"
    page = tab("/edit?file=a.yaml").enter("gear.0.weight", "3")
    rewrite(file, "Rope", "Old rope")
    page.press("merge").press("save")
    assert saved(file)["gear"] == [{"name": "Old rope", "weight": 3}, "Tinned peaches"]


def test_a_comment_above_an_item_goes_with_it(tab, wren):
    text = wren.read_text("utf-8")
    rewrite(wren, "  - {name: Hook", "  # cursed\n  # by the sea\n  - {name: Hook")
    tab(WREN).press("remove", ["gear", 1]).press("save")
    assert wren.read_text("utf-8") == re.sub(".*Hook.*\n", "", text)


def test_removing_what_the_file_has_changed_is_a_clash(tab, wren):
    page = tab(WREN).press("remove", ["gear", 1])
    rewrite(wren, "black", "gilt")
    assert "Removed" in page.press("merge").text and "gilt" in page.text
    page.press(*button(page, "Keep mine")).press("save")
    assert names(wren) == ["Rope", "Net"]


def test_pressing_one_items_cross_twice_removes_one_item(tab, wren):
    page = tab(f"{WREN}&tab=details")
    cross = button(page, "Remove Rope")
    page.press(*cross).press(*cross).press("save")
    assert names(wren) == ["Hook", "Net"]


@pytest.mark.parametrize("gone", ["Rope", "Hook"])
def test_text_typed_while_the_file_changes_stays_with_its_item(tab, wren, gone):
    page = tab(f"{WREN}&tab=details")
    [name] = [each["name"] for each in page.fields if each.get("value") == "black"]
    wren.write_text(re.sub(f".*{gone}.*\n", "", wren.read_text("utf-8")), "utf-8")
    page.send().send(changed=name, **{name: "rusty"})
    assert {item["name"] for item in page.data["gear"] if item["colour"] == "rusty"} == {"Hook"} - {gone}
    assert ("You entered “rusty”" in page.text) == (gone == "Hook")


# A way back


@pytest.mark.parametrize("verb", ["random", "discard"])
def test_what_discards_work_can_be_undone_and_redone(tab, wren, verb):
    page = tab(WREN).enter("grades.row", "3").enter("grades.mend", "3").enter("grades.climb", "3")
    mine, other = page.data, page.press(verb).data
    assert other != mine == page.press("undo").data
    assert page.press("redo").data == other


def test_undo_reaches_back_past_a_first_save_and_the_file_keeps_its_ruleset(tab, folder):
    page = tab("/new?ruleset=dont-rest-your-hooves").enter("name", "Yarrow").enter("spark", "Wit").press("save")
    before = saved(folder / "yarrow.yaml")
    assert "Saved in" not in page.press("undo").text
    page.press("save")
    assert saved(folder / "yarrow.yaml") == {key: value for key, value in before.items() if key != "spark"}


def test_a_saved_entry_can_be_undone_unless_it_has_changed_again(tab, house):
    page, file = tab(PILOT).enter("wage", "4d6").press("save"), house / "callings" / "pilot.yaml"
    assert "Saved in" not in page.press("undo").text and not file.exists()
    assert "Saved in" in page.press("redo").text and saved(file) == {"patch": {"wage": "4d6"}}
    rewrite(file, "4d6", "5d6")
    assert "changed again" in page.press("undo").text and "Saved in" not in page.text
    assert saved(file) == {"patch": {"wage": "5d6"}}


@pytest.mark.parametrize(("text", "patch"), [("song: La", {"patch": {"abilities": {"song": "La"}}}), ("song", None)])
def test_text_left_in_a_box_for_adding_is_saved_or_stops_the_save(tab, house, text, patch):
    page, file = tab(PILOT), house / "callings" / "pilot.yaml"
    [box] = [each["name"] for each in page.fields if each.get("aria-label") == "New in Abilities"]
    page.press("save", **{box: text})
    assert (saved(file) if file.exists() else None) == patch
    assert patch or "song" in page.data["abilities"]


# When the file or the answer goes astray


def test_a_form_follows_its_renamed_file(tab, wren):
    page = tab(WREN).enter("notes", "New notes")
    moved = wren.rename(wren.with_name("rower.yaml"))
    assert "Saved in rower.yaml" in page.press("save").text
    assert saved(moved)["notes"] == "New notes" and "# frayed" in moved.read_text("utf-8") and not wren.exists()


def test_a_form_whose_file_is_gone_writes_it_afresh(tab, wren):
    page, before = tab(WREN), saved(wren)
    wren.unlink()
    assert "moved or deleted" in page.send().text and "Saved in" not in page.text
    page.press("save")
    assert {key: saved(wren)[key] for key in ("name", "notes", "gear")} == {
        key: before[key] for key in ("name", "notes", "gear")
    }
    assert rulepress.load_record(wren).ruleset.name == "House"


def test_a_form_follows_its_renamed_entry(tab, house):
    file = write_files(house, {"callings/diver.yaml": "wage: 1d6\n"}) / "callings" / "diver.yaml"
    page = tab("/rules/edit?ruleset=house/&kind=calling&id=diver").enter("summary", "Wet.")
    moved = file.rename(file.with_name("swimmer.yaml"))
    page.press("save")
    assert saved(moved) == {"wage": "1d6", "summary": "Wet."} and not file.exists()


def test_a_new_entry_whose_answer_was_lost_is_saved_once(tab, house):
    page = tab(PILOT.removesuffix("pilot")).enter("name", "Diver")
    page.post(do='["save"]')
    assert "Saved in house/" in page.press("save").text


def test_a_member_says_so_when_her_party_cannot_be_opened(tab, herd):
    write_files(herd, {"party.yaml": "ruleset: ./f\ncharacters: [tansy.yaml]", "f/ruleset.yaml": "name: F: 2"})
    text = tab("/edit?file=tansy.yaml").text
    assert "Her party, party.yaml, cannot be opened" in text and "f/ruleset.yaml, line 1" in text


def test_a_form_whose_entry_is_gone_writes_it_afresh(tab, house):
    file = write_files(house, {"callings/diver.yaml": "wage: 1d6\n"}) / "callings" / "diver.yaml"
    page = tab("/rules/edit?ruleset=house/&kind=calling&id=diver").enter("summary", "Wet.")
    file.unlink()
    assert "no longer in the rules" in page.send().text
    page.press("save")
    assert saved(file) == {"wage": "1d6", "summary": "Wet."}


def test_a_file_that_cannot_be_read_is_not_saved_over_and_the_form_waits(tab, wren):
    page, text = tab(WREN).enter("notes", "New notes"), wren.read_text("utf-8")
    wren.write_text(text + "oops: [", "utf-8")
    assert "Mend it" in page.press("save").text and wren.read_text("utf-8") == text + "oops: ["
    wren.write_text(text, "utf-8")
    page.press("save")
    assert saved(wren)["notes"] == "New notes"


def test_a_first_save_whose_answer_was_lost_makes_one_file(tab, folder):
    page = tab("/new?ruleset=dont-rest-your-hooves").enter("name", "Yarrow")
    page.post(do='["save"]')
    assert "Saved in yarrow.yaml" in page.enter("spark", "Wit").press("save").text
    assert [saved(file)["spark"] for file in folder.glob("*.yaml")] == ["Wit"]


def test_a_number_typed_on_a_track_is_what_it_becomes(tab, herd):
    page = tab("/play")
    [name] = [each["name"] for each in page.fields if each.get("aria-label") == "The herd: Chaos candy"]
    for _ in range(4):
        page.post(do=json.dumps(["move", "party.yaml", ["state", "chaos"], 1]))
    page.send(changed=name, **{name: "50"}).send(changed=name, **{name: "50"})
    assert (saved(herd / "party.yaml")["state"], len(rulepress.history(herd))) == ({"chaos": 50}, 5)


# Forks


def test_a_change_to_an_installed_entry_can_be_taken_back_from_the_same_page(tab, folder):
    page = tab(CHAOS)
    name = page.data["name"]
    page.enter("name", "Sour").press("save", fork_name="Mine")
    [file] = folder.glob("rulesets/mine/candies/*.yaml")
    page = tab(CHAOS)
    assert page.data["name"] == "Sour"
    assert "nothing to save" in page.press("save").text
    page.enter("name", name).press("save")
    assert not file.exists()


def test_choosing_another_fork_carries_only_the_forms_own_changes(tab, folder):
    for fork in "ab":
        files = {
            "ruleset.yaml": "name: F\nextends: dont-rest-your-hooves\n",
            "candies/chaos.yaml": f"patch: {{name: {fork}}}",
        }
        write_files(folder / fork, files)
    tab(CHAOS).enter("summary", "Tart.").send(fork="b/").press("save", fork="b/")
    patches = [saved(folder / fork / "candies" / "chaos.yaml")["patch"] for fork in "ab"]
    assert patches == [{"name": "a"}, {"name": "b", "summary": "Tart."}]


def test_a_refused_first_save_leaves_no_fork_and_can_be_tried_again(tab, folder, monkeypatch):
    def refuse(*arguments):
        raise rulepress.RulepressError("The disk is full.")

    page = tab(CHAOS.removesuffix("chaos")).enter("name", "Chaos")
    assert "already" in page.press("save", fork_name="Mine").text and list(folder.iterdir()) == []
    with monkeypatch.context() as patch:
        patch.setattr(entry_editor, "save_entry", refuse)
        assert "disk is full" in page.enter("name", "Sour").press("save", fork_name="Mine").text
    assert list(folder.iterdir()) == []
    assert "Saved in rulesets/mine/" in page.press("save", fork_name="Mine").text


@pytest.mark.parametrize("address", ["/rules", "/print", "/odds", "/play", "/print?target=f/", "/odds?source=f/", "/"])
def test_a_fork_with_a_slip_at_start_up_stays_listed_with_its_problem(tab, folder, address):
    files = {"f/ruleset.yaml": FORK, "f/races.yaml": "kirin: {bonuses: {snek: 1}}", "a.yaml": "ruleset: ./f\nname: A"}
    write_files(folder, files)
    page = tab(address)
    assert "f/races.yaml, line 1" in page.text and "Did you mean 'sneak'?" in page.text
    assert "(has a problem)" in page.text or "1 to mend" in page.text
    rewrite(folder / "f" / "races.yaml", "snek", "sneak")
    text = tab(address).text
    assert "snek" not in text and "My Wasteland" in text


def test_unsaved_work_needs_nothing_that_the_server_remembers(tab, wren):
    page = tab(WREN).enter("notes", "New notes").press("remove", ["gear", 0])
    page.client = create_app(wren.parent).test_client()
    page.press("undo").press("save")
    assert (saved(wren)["notes"], names(wren)) == ("New notes", ["Rope", "Hook", "Net"])


# Secrets


def test_an_entrys_card_is_the_players_and_a_secret_entrys_is_folded_away(app, house):
    def card(text):
        write_files(house, {"charms/locket.yaml": text})
        return app.test_client().post("/rules/card?ruleset=house/&kind=charm&id=locket").text

    plain = card("text: It is shut.")
    assert "data:image/png" in plain and "<details" not in plain
    assert card("text: It is shut.\ngm_text: It holds a tooth.") == plain
    assert re.search(r"<details[^>]*><summary>For the GM</summary>\s*<img", card("text: It is shut.\ngm_only: true"))
