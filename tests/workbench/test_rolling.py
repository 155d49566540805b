"""Rolls from the page Play, without a browser."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import rulepress
from support import ROOT, write_files
from workbench.driving import saved

AFTERMATH = {"procedure": "aftermath", "aftermath.tone": "discord"}


def test_rolls_from_several_tabs_at_once_all_count(tab, herd):
    def play(page):
        page.press("roll", **AFTERMATH).press("apply", page.hidden["roll"])
        page.press("move", "party.yaml", ["state", "harmony"], 1)

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(play, [tab("/play") for _ in range(6)]))
    assert saved(herd / "party.yaml")["state"] == {"chaos": 7, "harmony": 6}
    assert tab("/play").html.count('<li id="log-') == 12


def test_a_roll_is_applied_once(tab, herd):
    page = tab("/play").press("roll", **AFTERMATH)
    name = page.hidden["roll"]
    assert "applied already" in page.press("apply", name).press("apply", name).text
    assert saved(herd / "party.yaml")["state"] == {"chaos": 2}


def test_undo_takes_back_only_what_its_button_named(tab, herd):
    page = tab("/play").press("move", "party.yaml", ["state", "chaos"], 1)
    [named] = rulepress.history(herd)
    tab("/play").press("move", "party.yaml", ["state", "harmony"], 1)
    assert "Nothing was undone" in page.press("undo", named.rolls).text
    assert saved(herd / "party.yaml")["state"] == {"chaos": 2, "harmony": 1}


def test_a_track_cannot_go_below_its_floor(tab, herd):
    assert "there is only 1" in tab("/play").press("move", "party.yaml", ["state", "chaos"], -2).text
    assert saved(herd / "party.yaml")["state"] == {"chaos": 1}


def test_a_log_that_names_a_file_elsewhere_is_not_acted_on(tab, herd, tmp_path):
    outside = write_files(tmp_path, {"other.yaml": (herd / "tansy.yaml").read_text("utf-8")}) / "other.yaml"
    name = tab("/play").press("roll", procedure="aftermath", **{"aftermath.tone": "spark"}).hidden["roll"]
    log = herd / ".rulepress" / "rolls.jsonl"
    forged = log.read_text("utf-8").replace(json.dumps(str(herd / "tansy.yaml")), json.dumps(str(outside)))
    log.write_text(forged + '\n{"table": "party.yaml", "ro', "utf-8")
    assert "no longer at this table" in tab("/play").press("apply", name).text
    assert "state" not in saved(outside)


def test_play_goes_on_while_the_rules_and_a_member_are_broken(tab, folder, lanterns):
    files = {"wren.yaml": "ruleset: lanterns\nname: Wren\n", "crew.yaml": "ruleset: lanterns\ncharacters: wren.yaml\n"}
    write_files(folder, files)
    page = tab("/play")
    write_files(folder, {"wren.yaml": "ruleset: lanterns\nname: [\n", "rulesets/lanterns/checks.yaml": "oops: {"})
    page.press("roll", **{"brave_the_dark.dice.flame": "1"})
    assert "wren.yaml, line" in page.text and "checks.yaml, line" in page.text
    assert "The dark closes in." in page.text and "Burn oil to try again" in page.text


@pytest.mark.parametrize("example", ["wasteland-party", "hooves-herd"])
def test_every_procedure_has_a_form_that_rolls_or_says_why_not(tab, folder, example):
    source = ROOT / "examples" / example
    write_files(folder, {file.relative_to(source): file.read_bytes() for file in source.rglob("*") if file.is_file()})
    page = tab("/play?table=party.yaml")
    for procedure in rulepress.load_record(folder / "party.yaml").ruleset.entries["procedure"]:
        before = page.hidden["roll"]
        page.press("roll", procedure=procedure)
        assert (page.hidden["roll"] != before) != ('<div id="refusal" role="alert"><div' in page.html), procedure
