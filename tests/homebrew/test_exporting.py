import csv
import io
import json
import shutil

import pytest
from openpyxl import load_workbook

import rulepress
from rulepress.homebrew import export_entries, import_entries
from rulepress.homebrew.exporting import FORMATS
from rulepress.homebrew.filing import Shelving
from rulepress.reading import dump
from rulepress.schema.comparing import meaning
from support import ASH, FORK

AWKWARD = [
    "=1+1", "+5 to all", "-5 to all", "@SUM(A1)", "'=quoted", "''+twice", "'tis", "3/4", "1-2", "007",
    "1e3", "No", "null", "~", 'a, "b"; c', "two\nlines", "one\n\n  indented", "[x]",
    "{x: y}", "a: b # c", "Ελλάδα 漢 🐴", "“Quoted”", "a,\u00a0b", "1,500", "_x000D_",
    "1.125", "1.50", "-0.5", "-0",
]  # fmt: skip


@pytest.mark.parametrize("game", rulepress.bundled_rulesets())
def test_every_bundled_kind_comes_back_from_every_format_as_it_went(write, tmp_path, game):
    ruleset = rulepress.load_ruleset(game)
    for kind in (kind for kind, entries in ruleset.entries.items() if entries and kind != "schema"):
        for form in FORMATS:
            write({f"out.{form}": export_entries(ruleset, kind, form)})
            assert import_entries(ruleset, kind, f"out.{form}", dry_run=True).unchanged == tuple(ruleset.entries[kind])


@pytest.mark.parametrize("game", rulepress.bundled_rulesets())
def test_a_game_that_is_written_afresh_as_import_writes_it_is_the_same_game(tmp_path, game):
    ruleset = rulepress.load_ruleset(game)
    shutil.copy(ruleset.folder / "ruleset.yaml", tmp_path)
    shutil.copytree(ruleset.folder / "schemas", tmp_path / "schemas")
    kinds = [kind for kind in ruleset.entries if kind not in ("schema", "document")]
    for kind in kinds:
        written = {name: Shelving(ruleset, kind)._whole(entry) for name, entry in ruleset.entries[kind].items()}
        (tmp_path / f"{ruleset.plural(kind)}.yaml").write_text(dump(written), encoding="utf-8")
    again = rulepress.load_ruleset(tmp_path)
    for kind in kinds:
        for name, entry in ruleset.entries[kind].items():
            assert meaning(again.entries[kind][name], ruleset.schema_of(kind)) == meaning(
                entry, ruleset.schema_of(kind)
            )


@pytest.fixture
def awkward(fork):
    lines = (
        f"n{number}: {{summary: {json.dumps(text)}, abilities: {{one: {json.dumps(text)}}}}}\n"
        for number, text in enumerate(AWKWARD)
    )
    return rulepress.load_ruleset(fork({"charms.yaml": "".join(lines).replace("\\ud83d\\udc34", "🐴")}))


@pytest.mark.parametrize("form", FORMATS)
def test_awkward_text_survives_the_round_trip(awkward, write, form):
    write(
        {
            f"out.{form}": export_entries(awkward, "charms", form),
            "twin/ruleset.yaml": "{name: Twin, extends: ../lanterns}",
        }
    )
    import_entries(rulepress.load_ruleset("twin"), "charms", f"out.{form}")
    charms = [each for name, each in rulepress.load_ruleset("twin").entries["charm"].items() if name[0] == "n"]
    assert [each["summary"] for each in charms] == AWKWARD
    assert [each["abilities"]["one"]["text"] for each in charms] == AWKWARD


def test_no_text_turns_into_a_formula(awkward):
    cells = [
        each for row in csv.reader(io.StringIO(export_entries(awkward, "charm").decode("utf-8-sig"))) for each in row
    ]
    assert "'=1+1" in cells
    assert [each for each in cells if each.startswith(("=", "+", "-", "@"))] == ["-0.5"]  # a number stays one
    sheet = load_workbook(io.BytesIO(export_entries(awkward, "charm", "xlsx"))).active
    assert {each.data_type for row in sheet.iter_rows() for each in row if each.value == "=1+1"} == {"s"}


def test_a_ruleset_is_exported_resolved(write, run):
    write(
        {
            "fork/ruleset.yaml": FORK + "options: {luck_boost: 5}",
            "fork/races/zonkey.yaml": "patch: {bonuses: {sneak: 15}}",
        }
    )
    exported = run("export", "fork").json
    assert exported["options"]["luck_boost"] == 5
    assert exported["entries"]["race"]["zonkey"]["bonuses"].items() >= {"sneak": "15", "lockpicking": "-10"}.items()


def test_a_character_is_exported_with_her_values_and_her_choices(write, run):
    write({"ash.yaml": ASH, "party.yaml": "ruleset: fallout-equestria\ncharacters: [ash.yaml]"})
    ash = run("export", "ash.yaml").json
    assert (ash["values"]["sneak"], ash["fields"]["load"]) == (45, 72)
    assert ash["answers"]["zonkey.attribute_bonus"] == ["agility", "luck"]
    assert run("export", "party.yaml").json["characters"] == [ash]


def test_an_edited_spreadsheet_is_not_overwritten_unasked(fork, run, write):
    file = write({"charms.csv": "mine"}) / "charms.csv"
    assert "--force" in run("export", "lanterns", "charms", "--out", file).err
    assert file.read_text("utf-8") == "mine"
    assert run("export", "lanterns", "charms", "--out", file, "--force").status == 0
    assert "gull_feather" in file.read_text(encoding="utf-8")


@pytest.mark.parametrize("text", ['"see C:\\art\\boots.png"', "word " * 7000], ids=["control characters", "too long"])
def test_text_that_a_workbook_cannot_hold_is_refused_with_its_entry(fork, run, tmp_path, text):
    fork({"charms.yaml": f"boots:\n  text: {text}"})
    ran = run("export", "fork", "charms", "--out", "charms.xlsx")
    assert (ran.status, "boots" in ran.err, (tmp_path / "charms.xlsx").exists()) == (1, True, False)
