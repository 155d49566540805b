import datetime
import io
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import pytest
from openpyxl import Workbook

import rulepress
from rulepress.homebrew import import_entries
from rulepress.reading import plain

SCHEMA = """
patch:
  weight: {type: number, unit: ounces, min: 0}
  lucky: {type: boolean}
  knack: {type: entry, kind: knack, name: Used with}
"""
CLEAN = "name,weight,lucky,knack,bonuses.row,labels\nCafé Coin,1.5,true,row,-1,small\nOld Rope,1200,false,climb,,\n"
WANTED = {
    "café_coin": {
        "name": "Café Coin",
        "weight": "3/2",
        "lucky": True,
        "knack": "row",
        "labels": ["small"],
        "bonuses": {"row": "-1"},
    },
    "old_rope": {"name": "Old Rope", "weight": 1200, "lucky": False, "knack": "climb"},
}
ROWS = [
    ["name", "weight", "lucky", "knack", "bonuses.row", "labels"],
    ["Café Coin", 1.5, True, "row", -1, "small"],
    ["Old Rope", 1200, False, "climb"],
]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


@pytest.fixture
def bring(fork, write, run):
    fork({"schemas/charm.yaml": SCHEMA})

    def bring(content, *flags, name="sheet.csv", kind="charms"):
        write({name: content if isinstance(content, bytes) else content.encode()})
        return run("import", "fork", kind, name, "--json", *flags)

    return bring


def charms():
    return rulepress.load_ruleset("fork").entries["charm"]


SAVED = {
    "clean": CLEAN,
    "mark and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace("1.5", "1,5").replace("1200", "1.200,00"),
    "scientific numbers": CLEAN.replace("1200", "1.20E+03").replace("-1", "-1.0"),
    "a separator line": "sep=|\n" + CLEAN.replace(",", "|"),
    "a title and empty rows": "My charms, so far\n\n,,,\n" + CLEAN.replace("\n", ",,\n,,,,,\n\n"),
    "labels, units and case": CLEAN.replace(
        "name,weight,lucky,knack,bonuses.row", " NAME ,Weight (ounces),Lucky?,Used with,Bonuses: Row"
    ),
    "typed by hand": CLEAN.replace("1.5", "1½ ounces")
    .replace("true", "Yes")
    .replace("false", "N")
    .replace("-1", "-1\u00a0")
    .replace("climb", "Climb")
    .replace("1200", "1 200"),
    "spaces around quotes": CLEAN.replace("Old Rope", ' "Old Rope" ').replace(",", ", "),
    "a repeated header": CLEAN.replace("Old", CLEAN.partition("\n")[0] + "\nOld"),
    "a group in one cell": CLEAN.replace("bonuses.row", "bonuses").replace("-1", "row: -1"),
    "xlsx": workbook(Notes=[["Ideas"]], Mine=[["My charms"], [], *([None, *row] for row in ROWS)]),
    "xlsx with the kind's sheet": workbook(Other=[["name"], ["No"]], Charms=ROWS),
    "json": json.dumps([dict(zip(ROWS[0], row, strict=False)) for row in ROWS[1:]], indent="\t"),
    "json by id": json.dumps(WANTED),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(bring, way):
    ran = bring(SAVED[way])
    assert ran.status == 0, ran.text
    assert {name: plain(charms()[name]) for name in ran.json["added"]} == WANTED


def test_every_bad_value_is_named_by_row_and_column_and_nothing_is_written(bring, write, snapshot):
    sheet = "Title\nname,weight,knack,price,lucky\nGood,1,row,2,\nA,heavy,rwo,1,\n\n"
    sheet += "B,-1,row,1 + * 2,maybe\nC,1,row,marsk,\n"
    write({"sheet.csv": sheet})
    before = snapshot()
    ran = bring(sheet)
    assert ran.status == 1
    problems = ran.json["problems"]
    assert [(each["line"], each["column"]) for each in problems] == [(4, 2), (4, 3), (6, 2), (6, 4), (6, 5), (7, 4)]
    assert problems[1]["message"] == "Row 4, column C (knack): There is no knack called 'rwo'. Did you mean 'row'?"
    assert snapshot() == before


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ('name,weight\nA,"1,500"\n', "Row 2, column B (weight): '1,500' could be read two ways"),
        ("name;weight\nA;1.500\n", "could be read two ways"),
        ("name,weight\nA,1,5\n", "Row 2, column C: This cell is under no heading"),
        ("name,wieght\nA,1\n", "Did you mean 'weight'?"),
        ("name,weight,Weight\nA,1,2\n", "same field as column B"),
        ("name\nOld Rope\nold-rope\n", "Row 3: 'old_rope' is in row 2 too"),
        ("name,weight\n,1\n", "Row 2: This row has no name or id"),
        ('name,summary\nA,"open\nB,b\n', "Row 2 has a quotation mark"),
        ("name,bonuses\nA,{row: 1\n", "Row 2, column B (bonuses)"),
        ("name,price\nA,(2)\n", "Write 2 or -2"),
        ("name,price\nA,2\nTotal,2\n", "Row 3: This looks like a row of totals"),
        ("a,b\n1,2\n", "no header"),
        ("", "no header"),
        ("name,weight\n", "nothing to import"),
        ("name,price\nBrass Key,4\n", "--update"),
        (b"\xd0\xcf\x11\xe0rest", "old Excel file"),
        (b"PK\x03\x04rest", "damaged"),
        (workbook(A=[["name", "weight"], ["A", 1.125], ["B", "1.200"]]), "Row 3, column B (weight): '1.200' could"),
        (workbook(A=ROWS, B=ROWS), "--sheet"),
        (
            workbook(A=[["name", "weight"], ["A", datetime.date(2024, 3, 4)]]),
            "Row 2, column B (weight): The spreadsheet has made a date",
        ),
        (workbook(A=[["name", "summary"], ["A", "=B1"]]), "no saved result"),
        (workbook(A=[["name", "summary"], ["A", "#REF!"]]), "#REF!"),
        ('[{"name": "A"}, {"name": "B", "weight": "x"}]', "Item 2, 'weight': "),
        ('[{"name": "A",}]', "not JSON"),
        ('[{"name": "A\\u001b"}]', "control character"),
        ('[{"name": "A", "name": "B"}]', "given twice"),
    ],
    ids=lambda each: each[:30] if isinstance(each, str) else "bytes",
)
def test_what_cannot_be_read_gets_a_message_that_names_the_cause(bring, content, says):
    ran = bring(content)
    assert (ran.status, says in ran.err) == (1, True), ran.text
    assert list(charms()) == ["brass_key", "gull_feather"]


def test_a_missing_field_is_reported_once_in_its_column(bring, fork):
    fork({"kinds.yaml": "boat: {}", "schemas/boat.yaml": "weight: {type: number, required: true}"})
    problems = bring('name,weight\nA,\nB,"1,500"\n', kind="boats").json["problems"]
    assert [(each["line"], each["column"]) for each in problems] == [(2, 2), (3, 2)]


def test_rows_can_name_each_other_and_columns_can_be_left_out(bring):
    assert bring("name,excludes,My notes\nSun,Moon,?\nMoon,,,!\n", "--ignore", "my notes", "--ignore", "D").status == 0
    assert list(charms())[2:] == ["sun", "moon"]


def test_a_row_for_an_inherited_entry_becomes_the_smallest_patch(bring, tmp_path):
    ran = bring(
        "id,wage,bonuses.row,bonuses.mend,summary\npilot,3d6,3,,\nkeeper,10+2d4,,,She tends the light.\n",
        "--update",
        kind="callings",
    )
    assert (ran.json["changed"], ran.json["unchanged"]) == (["pilot"], ["keeper"])
    written = (tmp_path / "fork/callings.yaml").read_text("utf-8")
    assert written == "pilot:\n  patch:\n    summary: {remove: true}\n    bonuses: {row: 3}\n"


@pytest.mark.parametrize(
    ("file", "before", "after"),
    [
        ("charms/bell.yaml", "# Mine\nprice: 1  # cheap\nlucky: Yes\n", "# Mine\nprice: 4  # cheap\nlucky: Yes\n"),
        ("charms.yaml", "Bell:\n  # cheap\n  price: 1\n", "Bell:\n  # cheap\n  price: 4\n"),
        ("charms.yaml", "brass_key:\n  patch:\n    price: 2  # dear\n", "brass_key:\n  patch:\n    price: 4  # dear\n"),
    ],
)
def test_an_own_entry_is_edited_with_its_comments_kept(bring, fork, file, before, after):
    folder = fork({file: before})
    assert bring(f"id,price\n{'brass_key' if 'brass' in before else 'bell'},4\n", "--update").status == 0
    assert (folder / file).read_text("utf-8") == after


def test_new_entries_go_where_the_kind_is_kept_and_never_over_a_file(bring, fork):
    folder = fork({"charms.yaml": "bell: {}\n", "callings/cook.yaml": "name: Cook\n"})
    bring(CLEAN)
    bring("name\nDiver\n", kind="callings")
    assert (folder / "charms.yaml").read_text("utf-8") == "bell: {}\n"
    assert (folder / "callings/diver.yaml").read_text("utf-8") == "name: Diver\n"
    assert charms()["café_coin"]["weight"] == Fraction(3, 2)
    assert bring(CLEAN).json["files"] == []


def test_a_dry_run_writes_nothing(bring):
    assert bring(CLEAN, "--dry-run").json["added"] == list(WANTED)
    assert len(charms()) == 2


def test_a_write_that_fails_midway_leaves_nothing(fork, write, monkeypatch):
    folder = fork({"callings/cook.yaml": "name: Cook\n"})
    write({"sheet.csv": "name\nDiver\nWrecker\n"})
    real = rulepress.transactions.write_atomically

    def until_the_disk_is_full(path, content):
        if path.name == "wrecker.yaml":
            raise rulepress.RulepressError("No space left.")
        real(path, content)

    monkeypatch.setattr(rulepress.transactions, "write_atomically", until_the_disk_is_full)
    with pytest.raises(rulepress.RulepressError, match="No space"):
        import_entries(rulepress.load_ruleset(folder), "calling", "sheet.csv")
    assert [each.name for each in folder.glob("callings/*.yaml")] == ["cook.yaml"]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1251", "Огонь"),
        ("cp1251", "Винтовка"),
        ("cp1250", "Żółty ząb"),
        ("cp1252", "Café Müller"),
        ("mac_roman", "It’s Müller’s"),
    ],
)
def test_an_old_encoding_is_never_guessed_in_silence_and_can_be_named(bring, encoding, name):
    content = f"id,name\nodd,{name}\n".encode(encoding)
    [warning] = bring(content).json["problems"]
    assert warning["code"] == "guessed" and "--encoding" in warning["message"]
    assert any(f"'{word}'" in warning["message"] for word in charms()["odd"]["name"].split())
    assert bring(content, "--update", "--encoding", encoding).json["problems"] == []
    assert charms()["odd"]["name"] == name


@pytest.mark.parametrize("separator", [",", "\t", ";"])
@pytest.mark.parametrize("beside", ['"2,5"', "2"])
def test_a_point_before_three_digits_is_not_guessed_at(bring, separator, beside):
    ran = bring(f"name|weight\nA|1.500\nB|{beside}\n".replace("|", separator))
    assert ran.status == 1 and "could be read two ways" in ran.out


@pytest.mark.parametrize(
    "note", ["* Prices vary", "Note: ask the GM", "Uwaga: tylko za zgodą MG", "All of the weights are given in ounces."]
)
def test_a_footnote_is_no_entry(bring, note):
    ran = bring(f"{CLEAN}{note}\n")
    assert (len(ran.json["added"]), "looks like a note" in ran.out) == (2, True)


@pytest.mark.parametrize("shown_as", ['0"%"', "0\\%"])
def test_a_percent_sign_that_is_only_printed_does_not_scale(bring, shown_as):
    book = Workbook()
    book.active.append(["name", "summary"])
    book.active.append(["Odd", 25])
    book.active["B2"].number_format = shown_as
    book.save(stream := io.BytesIO())
    assert bring(stream.getvalue(), name="sheet.xlsx").status == 0
    assert charms()["odd"]["summary"].removesuffix("%") == "25"


def test_imports_at_once_keep_every_row(fork, write):
    ruleset = rulepress.load_ruleset(
        fork({"charms.yaml": "bell: {summary: Old}\nbook: {summary: Old}\nwick: {summary: Old}\n"})
    )
    names = ["bell", "book", "wick"]
    write({f"{name}.csv": f"id,summary\n{name},New\n{name}_two,New\n" for name in names})
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda name: import_entries(ruleset, "charm", f"{name}.csv", update=True), names))
    assert [charms()[name + end]["summary"] for name in names for end in ("", "_two")] == ["New"] * 6


KILLED = """
import os, sys, rulepress
ruleset, left = rulepress.load_ruleset("fork"), iter(range(int(sys.argv[1])))
replace = os.replace
os.replace = lambda old, new: os._exit(9) if "fork" in str(new) and next(left, None) is None else replace(old, new)
rulepress.import_entries(ruleset, "charm", "sheet.csv", update=True)
"""


@pytest.mark.parametrize("writes", range(4))
def test_a_killed_import_is_whole_or_absent(fork, write, writes):
    names = ["bell", "book", "wick"]
    fork({f"charms/{name}.yaml": "summary: Old\n" for name in names})
    write({"sheet.csv": "id,summary\n" + "".join(f"{name},New\n" for name in names)})
    assert subprocess.run([sys.executable, "-c", KILLED, str(writes)], check=False).returncode == 9
    assert {charms()[name]["summary"] for name in names} == {"New" if writes else "Old"}


def test_ctrl_c_takes_an_import_back(fork, write, snapshot, monkeypatch):
    def cut_off(draft, path, real=Path.replace, left=iter("1")):  # noqa: B008
        real(draft, path)
        if path.name == "book.yaml" and next(left, None):
            raise KeyboardInterrupt

    ruleset = rulepress.load_ruleset(
        fork({f"charms/{name}.yaml": "summary: Old\n" for name in ("bell", "book", "wick")})
    )
    write({"sheet.csv": "id,summary\nbell,New\nbook,New\nwick,New\n"})
    before = snapshot()
    monkeypatch.setattr(Path, "replace", cut_off)
    with pytest.raises(KeyboardInterrupt):
        import_entries(ruleset, "charm", "sheet.csv", update=True)
    assert snapshot() == before


def test_secrecy_is_not_lost_in_a_merged_cell_nor_cleared_without_a_word(bring):
    book = Workbook()
    for row in (["name", "gm_only"], ["Bell", "PRAWDA"], ["Book"], ["Wick"]):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save(stream := io.BytesIO())
    assert bring(stream.getvalue(), name="sheet.xlsx").status == 0
    assert [charms()[name].get("gm_only") for name in ("bell", "book", "wick")] == [True, True, None]
    assert "'Bell' was for the GM alone" in bring("name,gm_only\nBell,\n", "--update").out


@pytest.mark.parametrize(("cell", "status"), [("#REF!", 1), ("#ARG!", 1), ("#Н/Д", 1), ("#DIV/0!", 1), ("#1 pick!", 0)])
def test_an_error_that_a_spreadsheet_saved_in_a_csv_is_no_text(bring, cell, status):
    assert bring(f"name,summary\nBell,{cell}\n").status == status
