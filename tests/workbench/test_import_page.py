import io
import json
import re

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

import rulepress
from rulepress import limits
from rulepress.problems import Problem
from rulepress.schema import ANYTHING
from rulepress.workbench.forms.slips import with_names
from songs import SONGS
from support import write_files
from workbench.driving import Tab, saved
from workbench.test_every_page import MARKUP, REPEATED_IDS, UNLABELLED

CHARMS = "/rules/import?ruleset=house/&kind=charm"


def upload(person, name, content):
    with person.page.expect_navigation():
        file = {"name": name, "mimeType": "text/plain", "buffer": content.encode()}
        person.page.locator("[type=file]").set_input_files(file)
    person.wait()


def written(folder):
    files = (file for file in folder.rglob("*.yaml"))
    return {file: file.read_bytes() for file in files}


@pytest.fixture
def sent(app):
    def sent(address, content, name="sheet.csv"):
        client = app.test_client()
        answer = client.post(address, data={"file": (io.BytesIO(content), name)})
        return Tab(client, answer.location) if answer.status_code == 303 else answer

    return sent


def test_a_file_becomes_a_new_kind_and_that_can_be_undone(person, folder, house):
    before = written(folder)
    person.open(CHARMS)
    upload(person, "export.json", json.dumps(SONGS))
    person.choose("Kind", "A new kind")
    person.choose("Field for range", "Leave it out")
    person.choose("Part of school.name", "Its index")
    person.type("Name of the kind", "Songs")
    first = person.page.locator("#first article").first
    expect(first).to_contain_text("School: berceuse")
    expect(first).not_to_contain_text("mètres")
    assert written(folder) == before
    person.press("Import")
    expect(person.page.locator("#saved")).to_contain_text("9 new")
    song = saved(house / "songs.yaml")["song_1"]
    assert (song["school"], song["level"], "range" in song) == ("complainte", 1, False)
    person.press("Undo")
    assert written(folder) == before
    person.press("Redo")
    person.follow("See the songs")
    expect(person.page.locator("#entries")).to_contain_text("Chant I")


def test_columns_are_picked_until_the_problems_are_gone(person, house):
    person.page.set_viewport_size({"width": 360, "height": 740})
    person.open(CHARMS)
    upload(person, f"{MARKUP}.csv", f"Thing,Cost,{MARKUP}\nBrass Key,4,{MARKUP}\n")
    expect(person.page.locator("#findings")).to_contain_text("Choose Name for one of them")
    person.choose("Field for Thing", "Name")
    person.choose("Field for Cost", "Price")
    person.choose(f"Field for {MARKUP}", "Text")
    expect(person.page.locator("#findings")).to_contain_text("would change the charm 'Brass key'")
    expect(person.button("Import")).to_be_disabled()
    person.tick("Change entries that are there")
    expect(person.page.locator("#first")).to_contain_text(MARKUP)
    assert person.page.locator("#planted, [onerror]").count() == 0
    assert person.page.evaluate("document.documentElement.scrollWidth") <= 360
    assert person.page.evaluate(UNLABELLED) == person.page.evaluate(REPEATED_IDS) == []
    person.press("Import")
    assert saved(house / "charms.yaml") == {"brass_key": {"patch": {"price": 4, "text": MARKUP}}}


def test_a_bundled_game_gets_a_fork(sent, folder):
    game = rulepress.load_ruleset("dont-rest-your-hooves").folder
    before = written(game)
    tab = sent("/rules/import?ruleset=dont-rest-your-hooves&kind=omens", b"title,body\nCrow,It watches.\n")
    assert "never written to" in tab.press("import", fork_name=" ").text
    assert "1 new" in tab.press("import", fork_name="../My omens").text
    assert saved(folder / "rulesets/my-omens/omens.yaml") == {"crow": {"name": "Crow", "text": "It watches."}}
    assert written(game) == before


def test_a_file_name_is_never_a_path(sent, folder, house):
    (folder / "other.csv").write_text("name\nWrong\n", "utf-8")
    (house / "charms.yaml").write_text("wick: {}\n", "utf-8")
    sent(CHARMS, b"name\nBell\n", "../../other.csv").press("import")
    assert saved(house / "charms.other.yaml") == {"bell": {"name": "Bell"}}


def test_a_file_that_is_too_large_or_has_gone_is_told(sent, tab, house):
    assert "over the size limit" in sent(CHARMS, b"a" * (limits.FILE_BYTES + 1)).text
    assert "over the size limit" in sent(CHARMS, b"a" * 21_000_000).text
    assert "Choose it again" in tab(f"{CHARMS}&upload=gone").press("import").text


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"PK\x03\x04rest", "damaged"),
        (b"", "no header"),
        (b'[{"name": "A",\n}]', "Line 2 This is not JSON"),
        (b"name,price\nA,1 + * 2\n", "Row 2, column B (price)"),
    ],
)
def test_what_is_wrong_is_shown_and_nothing_is_imported(sent, folder, house, content, says):
    before = written(folder)
    text = sent(CHARMS, content).press("import").text
    assert says in text and "Nothing was imported" in text and " --" not in text
    assert written(folder) == before


def test_a_workbook_has_its_sheets_to_choose_from(sent, house):
    book = Workbook()
    for title in ("Old", "New"):
        sheet = book.create_sheet(title)
        sheet.append(["name"])
        sheet.append([f"{title} bell"])
    book.save(stream := io.BytesIO())
    tab = sent(CHARMS, stream.getvalue(), "book.xlsx")
    assert "Choose one under Sheet" in tab.text
    tab.press("import", sheet="New")
    assert list(saved(house / "charms.yaml")) == ["new_bell"]


def test_an_import_is_not_undone_over_later_work(sent, house):
    tab = sent(CHARMS, b"name\nBell\n").press("import")
    (file := house / "charms.yaml").write_text("bell: {summary: Mine}\n", "utf-8")
    assert re.search("changed again.*can no longer be undone", tab.press("undo").text)
    assert saved(file) == {"bell": {"summary": "Mine"}}


def test_a_guess_is_marked_and_the_preview_has_names_and_labels(app, house):
    write_files(house, {"schemas/charm.yaml": "patch: {knack: {type: entry, kind: knack}}"})
    sheet = b"name,Knack used,grants,bonuses.oil_flask\nOar,row,gull_feather,2\n"
    sent = app.test_client().post(
        "/rules/import?ruleset=house/&kind=charm", data={"file": (io.BytesIO(sheet), "a.csv")}, follow_redirects=True
    )
    assert sent.text.count("A guess") == 1
    preview = re.findall(r"<li><b>(.*?):</b> (.*?)</li>", sent.text)
    assert dict(preview) == {"Knack": "Row", "Comes with": "Gull feather", "Effects": "Oil flask: +2"}


def test_a_corrected_file_keeps_her_choices_and_shows_what_it_removes(person, house):
    write_files(house, {"charms.yaml": "sea_shell: {price: 2, summary: It hums.}\n"})
    person.open(CHARMS)
    upload(person, "first.csv", "Thing,Worth,Summary\nSea shell,2,It hums.\n")
    person.choose("Field for Thing", "Name")
    person.choose("Field for Worth", "Price")
    upload(person, "second.csv", "Summary,Thing,Worth\n,Sea shell,3\n")
    expect(person.field("Field for Thing")).to_have_value("name")
    expect(person.part("Columns", "region")).to_contain_text("What it costs in marks.")
    rows = ["Sea shell Summary It hums. Removed", "Price 2 3"]
    assert [" ".join(each.split()) for each in person.page.locator("#would-change tbody tr").all_inner_texts()] == rows


def test_a_fitter_kind_and_a_new_field_are_offered(sent, house):
    schema = "{crew: integer, mast: integer, oars: integer, luck: {type: entry, kind: charm}}"
    write_files(house, {"kinds/boat.yaml": "name: Boat", "schemas/boat.yaml": schema})
    sheet = b"Name,Crew,Mast,Oars,Cargo\nRaft,2,1,4,7\n"
    assert "Read it as boats" in sent(CHARMS, sheet).text
    page = sent(boats := "/rules/import?ruleset=house/&kind=boat", sheet)
    assert "Read it as" not in page.text and "A new field: Cargo" in page.text
    page.press("import", **{re.findall(r'name="(field-[^"]+)"', page.html)[-1]: "+"})
    assert rulepress.load_ruleset(house).entries["boat"]["raft"]["cargo"] == 7
    assert "called 'brass keg'. Did you mean 'Brass key'?" in sent(boats, b"Name,Luck\nPunt,Brass keg\n").text


def test_a_formula_that_a_message_suggests_keeps_its_ids(house):
    problem = Problem("'brass_key' is two things. Write entry('charm', 'brass_key').")
    told = with_names(problem, rulepress.load_ruleset(house), ANYTHING, {})
    assert told.message == "'Brass key' is two things. Write entry('charm', 'brass_key')."
