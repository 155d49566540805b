"""The editor's desk: an entry made by picking, its standing, searching, renaming, the fork's name, and handouts."""

import html
import io
import json
import re
from fractions import Fraction

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

import rulepress
from rulepress.actions import samples, search
from rulepress.homebrew import sample_shifts, standing_of
from support import write_files
from workbench.driving import saved

DIVER = "name: Pearl Diver  # ours\nbonuses: {row: 1}\ntext: A Pearl Diver goes deep.\n"
ENTRY = "/rules/entry?ruleset=house/&kind=calling&id="


def picture():
    Image.new("RGB", (40, 30), "teal").save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def test_an_entry_is_made_with_no_id_and_no_formula(person, house):
    person.open("/rules")
    person.follow("Callings")
    person.follow("New calling")
    person.type("Name", "Pearl Diver")
    person.choose("New in Effects", "Row")
    person.press("Add to Effects")
    person.type("Row", 2)
    person.choose("New in Choices", "A bonus to knacks")
    person.press("Add to Choices")
    person.tick("Climb")
    person.tick("Mend")
    person.type("and add to each", 3)
    person.choose("New in Comes with", "Gull feather")
    person.press("Add to Comes with")
    person.choose("New in Needs", "Climb")
    person.press("Add to Needs")
    person.type("Climb of at least", 2)
    person.type("Search icons", "anchor")
    person.press("Icon: anchor")
    person.field("Picture").set_input_files({"name": "Ünder sea.PNG", "mimeType": "image/png", "buffer": picture()})
    expect(person.button("Remove Picture")).to_be_visible()
    # Two on Row and three on a pick, beside the keeper's one and one, and the pilot's two.
    beside = person.part("Among its kind", "region")
    expect(beside.get_by_role("row", name="Knacks").get_by_role("cell")).to_have_text(["5", "2", "2", "2"])
    expect(person.part("On a sample character", "region").get_by_role("row", name="Row")).to_contain_text("1 → 3")
    assert not re.search(r"\w_\w|>=|has\(", person.page.locator("#columns").inner_text())
    person.press("Save")
    expect(person.page.get_by_role("article")).to_contain_text("Pick 1 from Climb or Mend: +3.")
    written = saved(house / "callings" / "pearl_diver.yaml")
    assert (house / written.pop("picture")).read_bytes() == picture()
    assert written == {
        "name": "Pearl Diver",
        "bonuses": {"row": 2},
        "choices": {"knack_bonus": {"pick": 1, "bonus": 3, "from": ["climb", "mend"]}},
        "grants": ["gull_feather"],
        "requires": {"climb": "climb >= 2"},
        "icon": "anchor",
    }
    assert person.download(person.page.get_by_role("link", name="Download its card")).path().read_bytes()[:4] == b"%PDF"
    assert not rulepress.check(house)


def test_the_names_in_a_formula_are_completed(person, house):
    person.open("/rules/edit?ruleset=house/&kind=calling&id=pilot")
    person.field("Row").fill("1 + oil")
    expect(person.page.locator("#completions option").first).to_have_attribute("value", "1 + oil_flask")


def test_what_is_no_picture_is_refused(app):
    answer = app.test_client().post("/rules/picture?name=../notes.png", data=b"Dear diary")
    assert answer.status_code == 422 and "not a picture" in answer.json["refusal"]


def test_a_copy_has_the_rules_of_its_original_under_a_name_of_its_own(tab, house):
    page = tab("/rules/edit?ruleset=house/&kind=calling&copy=keeper")
    page.enter("name", "Under-keeper").press("save")
    callings = rulepress.load_ruleset(house).entries["calling"]
    assert dict(callings["under_keeper"]) == dict(callings["keeper"]) | {"name": "Under-keeper"}


def test_the_standing_is_the_totals_worked_by_hand(fallout, run):
    """A donkey has −10 and two picks of +5 on skills, and two picks of +1 on attributes."""
    standing = standing_of(fallout, "race", "donkey")
    own = {each.name: each.own for each in standing.rungs}
    assert (standing.others, own["Skills"], own["Attributes"]) == (22, -10 + 2 * 5, 2)
    rifle = {each.name: each.own for each in standing_of(fallout, "weapon", "assault_rifle").rungs}
    assert rifle["Damage, midway"] == Fraction(5 + 40, 2)
    assert "Beside the 22 other races" in run("show", "fallout-equestria", "race.donkey").out


def test_the_median_and_the_nearest_are_of_the_others(house):
    charms = {"a": 1, "b": 2, "c": 7, "d": 8}
    write_files(house, {"charms.yaml": json.dumps({name: {"bonuses": {"row": n}} for name, n in charms.items()})})
    ruleset = rulepress.load_ruleset(house)
    standing = standing_of(ruleset, "charm", "d")
    assert [each[1:] for each in standing.rungs if each.name == "Knacks"] == [(8, 0, 1, 7)]  # of 0, 0, 1, 2 and 7
    assert next(iter(standing.nearest)) == "c"
    assert ("Row", 8) in [(each.name, each.new - each.old) for each in sample_shifts(ruleset, "charm", "d")]


@pytest.mark.parametrize(
    ("query", "first", "instead"),
    [
        ("donkey", "Donkey", ""),
        ("helaing potoin", "Healing Potion", "healing potion"),
        ("deaf", "Deaf", ""),
        ("DÓNKEY", "Donkey", ""),
        ("radscorpoin", "Radscorpion", "radscorpion"),
    ],
)
def test_search_ranks_names_first(fallout, query, first, instead):
    hits = search(fallout, fallout.kinds, query)
    assert (hits.entries[0].name, hits.instead) == (first, instead)


def test_search_ignores_accents_and_marks_alone_find_nothing(tab, house):
    write_files(house, {"charms.yaml": "cup: {name: Café cup}"})
    assert "Café cup" in tab("/rules?q=cafe").text
    assert "Nothing found" in tab("/rules?q=???").text


def test_a_long_list_is_sifted_and_sorted_by_its_fields(tab, fallout):
    page = tab("/rules?ruleset=fallout-equestria&kind=weapon").send(**{"only.skill": "Melee", "order": "-price"})
    melee = {name: each for name, each in fallout.entries["weapon"].items() if each["skill"] == "melee"}
    listed = re.findall(r"kind=weapon&amp;id=(\w+)", page.html)
    prices = [melee[name]["price"] for name in listed if "price" in melee[name]]
    assert set(listed) == melee.keys() and prices == sorted(prices, reverse=True)


def test_rules_shows_her_fork_with_each_entry_marked(tab, house):
    write_files(house, {"callings/diver.yaml": DIVER, "callings/pilot.yaml": "patch: {wage: 4d6}"})
    page = tab("/rules?ruleset=house/&kind=calling")
    assert all(each in page.text for each in ("Pearl Diver new", "Pilot changed", "Keeper inherited"))
    assert "Keeper" not in page.send(layer="new").text


def test_renaming_mends_what_refers_to_it_and_is_undone_to_the_byte(tab, folder, house):
    charm = (
        "pearl:\n  requires: {own: has(diver) or calling is diver}  # hers\n  excludes: [diver]\n  text: For a diver.\n"
    )
    write_files(house, {"callings/diver.yaml": DIVER, "charms.yaml": charm})
    write_files(folder, {"wren.yaml": "ruleset: ./house\nname: Diver Wren\ncalling: Pearl Diver  # since May\n"})
    before = {file: file.read_bytes() for file in folder.rglob("*.yaml")}
    page = tab(ENTRY + "diver").press("rename", called="Sponger")
    assert "Pearl Diver is now called Sponger" in page.text and not (house / "callings" / "diver.yaml").exists()
    assert saved(house / "callings" / "sponger.yaml")["text"] == "A Pearl Diver goes deep."
    assert (house / "charms.yaml").read_text() == charm.replace("diver", "sponger", 3)
    assert (folder / "wren.yaml").read_text() == "ruleset: ./house\nname: Diver Wren\ncalling: sponger  # since May\n"
    assert not rulepress.check(house) and not rulepress.load_record(folder / "wren.yaml").draft.problems
    page.press("undo")
    assert {file: file.read_bytes() for file in folder.rglob("*.yaml")} == before


def test_an_entry_that_shares_a_file_is_renamed_there(tab, house):
    write_files(house, {"charms.yaml": "# Ours\nshell: {price: 2}  # pink\npearl: {grants: shell}\n"})
    tab("/rules/entry?ruleset=house/&kind=charm&id=shell").press("rename", called="Conch")
    assert saved(house / "charms.yaml") == {
        "conch": {"price": 2, "name": "Conch", "former_ids": ["shell"]},
        "pearl": {"grants": "conch"},
    }
    assert (
        "There is a Pearl already"
        in tab("/rules/entry?ruleset=house/&kind=charm&id=conch").press("rename", called="pearl").text
    )


def test_deleting_is_refused_while_a_rule_uses_it_and_can_be_undone(tab, house):
    write_files(house, {"callings/diver.yaml": DIVER})
    assert (
        "other rules use it. See Keeper."
        in tab("/rules/entry?ruleset=house/&kind=charm&id=brass_key").press("delete").text
    )
    pages = [tab(ENTRY + name).press("delete") for name in ("diver", "pilot")]
    assert list(rulepress.load_ruleset(house).entries["calling"]) == ["keeper"]
    for page in pages:
        page.press("undo")
    assert sorted(rulepress.load_ruleset(house).entries["calling"]) == ["diver", "keeper", "pilot"]


def test_a_fork_is_started_named_and_given_options(tab, folder):
    page = tab("/rules?ruleset=dont-rest-your-hooves").press("fork", fork_name="Ours")
    page.enter("name", "Hard ties").enter("options.ties", "stablemaster").press("save")
    fork = rulepress.load_ruleset(folder / "rulesets" / "ours")
    assert (fork.name, fork.options["ties"]) == ("Hard ties", "stablemaster")
    assert "Your ruleset" in tab("/rules").text


def test_a_handout_is_written_beside_its_pages_and_its_secret_stays_out_of_the_players_copy(person, folder, house):
    person.open("/rules")
    person.follow("Write a handout")
    person.type("Text", "The tide is out.")
    person.press("Save")
    expect(person.page.get_by_role("alert").last).to_contain_text("Begin it with a heading")
    person.type("Text", "# Low tide\n\nThe tide is out.")
    person.choose("Sort of rule", "Callings")
    person.choose("Rule", "Pilot")
    person.press("+ Add this rule")
    person.press("+ A secret")
    expect(person.part("Page 1 of the players’ copy", "img")).to_be_visible()
    copies = [person.download(person.button(f"Download the {whose} copy")) for whose in ("players’", "GM’s")]
    texts = [pypdfium2.PdfDocument(each.path())[0].get_textpage().get_text_bounded() for each in copies]
    assert ["Only the GM" in each for each in texts] == [False, True] and "brings the boats in" in texts[0]
    person.press("Save")
    person.type("Text", "# Low tide\n\nIt is in.")
    person.press("Save")
    [file] = (folder / "handouts").glob("*.md")
    assert file.read_text() == "---\nruleset: ../house\n---\n# Low tide\n\nIt is in.\n"


@pytest.mark.parametrize("typed", ["Climb, Mend", "['Climb, Mend']", "[Climb, Mend]"])
def test_names_with_commas_are_a_list_of_what_to_pick_from(house, typed):
    write_files(house, {"callings/diver.yaml": f"choices:\n  hobby:\n    bonus: 1\n    from: {typed}\n"})
    assert rulepress.load_ruleset(house).entries["calling"]["diver"]["choices"]["hobby"]["from"] == ["climb", "mend"]


def test_an_ability_keeps_its_name_as_typed_and_the_next_space_does_not_remove_it(person, house):
    person.open("/rules/edit?ruleset=house/&kind=calling&id=pilot")
    person.type("New in Abilities", "Sea-dog's nose (2/day)")
    person.press("Add to Abilities")
    expect(person.part("Card", "complementary")).to_contain_text("Text is not filled in yet.")
    person.page.keyboard.type("She s")
    person.wait()
    expect(person.field("Name", person.part("Abilities"))).to_have_value("Sea-dog's nose (2/day)")
    expect(person.field("Text", person.part("Abilities"))).to_have_value("She s")


def test_a_choice_with_nothing_ticked_is_told_in_the_forms_words(tab, house):
    page = tab("/rules/edit?ruleset=house/&kind=calling&id=pilot")
    page.press("save", **{'["picking", "choices"]': '["knack_bonus", {"bonus": "1"}]'})
    assert "Tick at least one" in page.text and "'from'" not in page.text


def test_a_copy_keeps_its_picture(tab, house):
    write_files(house, {"callings/diver.yaml": DIVER + "picture: art/sea.png\n"})
    (house / "art").mkdir()
    (house / "art" / "sea.png").write_bytes(picture())
    tab("/rules/edit?ruleset=house/&kind=calling&copy=diver").press("save")
    assert (house / saved(house / "callings" / "copy_of_pearl_diver.yaml")["picture"]).read_bytes() == picture()


def test_a_change_names_those_whom_it_upsets_and_can_be_dropped(tab, folder, house):
    write_files(folder, {"wren.yaml": "ruleset: ./house\nname: Wren\ncalling: keeper\nchoices: {hobby: row}\n"})
    page = tab("/rules/edit?ruleset=house/&kind=calling&id=keeper").enter("choices.hobby.from", "mend", "lines")
    assert "Now to be mended: Wren" in page.press("save").text
    page.press("restore")
    assert not list(house.glob("callings/*")) and not rulepress.load_record(folder / "wren.yaml").problems


def test_a_character_that_is_begun_from_an_entry_has_it(tab, house):
    assert tab("/new?ruleset=house/&type=character&take=calling.pilot").data["calling"] == {"id": "pilot"}


def test_a_formula_reads_as_words_until_she_goes_into_it(person, house):
    rover = "choices: {gift: {from: every charm where price == 1, grant: true}}\nbonuses: {row: 2 * climb}\n"
    write_files(house, {"callings/rover.yaml": rover})
    person.open("/rules/edit?ruleset=house/&kind=calling&id=rover")
    words, formula = person.part("Gift").locator(".words"), person.field("of")
    expect(words).to_contain_text(re.compile(r"every charm [a-zA-Z ]+ 1"))
    expect(person.part("Effects").locator(".words")).to_contain_text("2 × Climb")
    expect(formula).to_have_css("opacity", "0")
    formula.click()
    expect(words).to_be_hidden()
    expect(formula).to_have_value("every charm where price == 1")
    person.type("of", "every charm where price == 2")
    expect(words).to_contain_text("2")


@pytest.mark.parametrize("slip", ["floor()", "entry(1)", "every", "every oar", "has()", "row.", "1 +", "min(this.x)"])
def test_a_formula_with_a_slip_in_it_does_not_break_the_form(tab, house, slip):
    page = tab("/rules/edit?ruleset=house/&kind=calling&id=pilot").enter("bonuses.row", slip)
    assert page.enter("choices.gift.from", slip, "lines").data["choices"] == {"gift": {"from": [slip]}}


def test_written_answers_start_with_none(person, house):
    person.open("/rules/edit?ruleset=house/&kind=calling&id=pilot")
    person.choose("New in Choices", "Answers that I write")
    person.press("Add to Choices")
    expect(person.part("Card", "complementary")).to_contain_text("or add an answer")
    person.page.get_by_placeholder("Name of an answer").fill("Vow of silence")
    person.page.keyboard.press("Enter")
    person.wait()
    person.press("Save")
    assert saved(house / "callings/pilot.yaml")["patch"]["choices"]["choice"]["options"] == {"vow_of_silence": {}}


def test_what_usually_goes_with_a_grant_is_pointed_out_and_offered(tab, house):
    lit = "grants: [gull_feather]\neffects: {lit: {target: oil_flask, set: 2 * climb}}\n"
    write_files(
        house, {f"callings/{name}.yaml": lit for name in "abd"} | {"callings/c.yaml": "grants: [gull_feather]\n"}
    )
    page = tab("/rules/edit?ruleset=house/&kind=calling&id=c")
    assert "Most callings that come with Gull feather also have Oil flask" in page.text
    [offer] = re.findall(r'<option value="(\[&#34;lit&#34;[^"]*)"[^>]*>[^<]*2 × Climb', page.html)
    page.press("pick", **{json.dumps(["picking", "effects"]): html.unescape(offer)})
    assert "Most callings" not in page.text
    page.press("save")
    assert saved(house / "callings/c.yaml")["effects"] == saved(house / "callings/a.yaml")["effects"]


def test_each_setting_of_an_option_is_said_in_words(tab, house):
    tide = {
        "question": "When do boats leave?",
        "text": "Boats wait. They go {{ if options.tide == 'ebb' then 'as it falls' else 'as it rises' }}.",
        "option": {"type": "id", "allowed": ["ebb", "flow"], "default": "ebb"},
    }
    write_files(house, {"rulings.yaml": json.dumps({"tide": tide})})
    page = tab("/rules/about?ruleset=house/")
    assert "Ebb They go as it falls. Flow They go as it rises. When do boats leave?" in page.text
    assert "A die that shows 5 or more" in page.text
    assert "A die that shows 6 or more" in page.enter("options.bright_face", "6").text
    assert "A die that shows" not in page.enter("options.bright_face", "sixty").text
    write_files(house.parent, {"party.yaml": "ruleset: ./house\nrecord: party\noptions: {tide: flow}\n"})
    assert "Flow They go as it rises." in tab("/edit?file=party.yaml&tab=group-options").text


def test_a_preview_keeps_its_samples_and_still_finds_what_only_taking_it_shows(app, tab, house, monkeypatch):
    made, attempt = [], samples.attempt_at
    monkeypatch.setattr(samples, "attempt_at", lambda *given: made.append(given) or attempt(*given))
    page = tab("/rules/edit?ruleset=house/&kind=calling").enter("name", "Rover")

    def card(bonus):
        return page.client.post("/rules/card?ruleset=house/&kind=calling", data=page.enter("bonuses.row", bonus).hidden)

    assert "when a sample takes" not in card("1").text
    assert "when a sample takes" in card("row + 1").text
    assert len(made) == 1


def test_a_deletion_can_be_undone_after_a_look_elsewhere(tab, house):
    write_files(house, {"callings/diver.yaml": DIVER})
    tab(ENTRY + "diver").press("delete")
    page = tab("/rules?ruleset=house/&kind=charm")
    assert "Pearl Diver is deleted" in page.text
    [token] = re.findall(r"undo&#34;, &#34;(\w+)", page.html)
    assert "That is undone" in page.press("undo", token).text and (house / "callings" / "diver.yaml").exists()
    assert "is deleted" not in tab("/rules?ruleset=house/").text


def test_she_stays_with_what_she_renames_and_adds(person, house):
    write_files(house, {"callings/diver.yaml": "name: Diver\neffects: {slow: {target: row, multiply: 1/2}}\n"})
    person.open(ENTRY + "diver")
    person.unfold("Rename or delete")
    person.type("Its new name", "Sea Sponger")
    person.press("Rename")
    person.page.reload()
    expect(person.page.locator("h1")).to_contain_text("Sea Sponger")
    person.follow("Change this")
    person.choose("Target", "Climb")
    person.type("New in Abilities", "Gills")
    person.press("Add to Abilities")
    expect(person.field("Name", person.part("Gills"))).to_have_value("Gills")
    expect(person.part("Gills")).to_contain_text(">= 5")
    person.page.keyboard.type("She breathes water.")
    person.press("Save")
    written = saved(house / "callings" / "sea_sponger.yaml")
    assert written["abilities"] == {"gills": "She breathes water."}
    assert written["effects"]["slow"]["target"] in ("climb", ["climb"])


def test_a_character_whose_entry_has_gone_is_told_by_names(tab, folder, house):
    write_files(house, {"callings/sea_divers.yaml": "name: Sea Divers\n"})
    write_files(folder, {"wren.yaml": "ruleset: ./house\nname: Wren\ncalling: sea_diver_x\n"})
    assert "called 'sea diver x'. Did you mean 'Sea Divers'?" in tab("/edit?file=wren.yaml").text
