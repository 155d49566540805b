import subprocess
import sys

import pytest

from rulepress import load_ruleset
from rulepress.homebrew import drift, record_parents

PILOT = "lanterns/callings/pilot.yaml"


def warnings(folder="fork"):
    return [problem.message for problem in drift(load_ruleset(folder))]


@pytest.fixture
def patched(fork):
    record_parents(fork({"callings/pilot.yaml": "patch:\n  bonuses:\n    row: 3\n"}))


def test_a_change_elsewhere_in_the_parent_is_no_drift(patched, edit):
    edit(PILOT, "3d6", "4d6")
    edit(PILOT, "{row: 2}", "{row: +2, mend: 1}")
    assert warnings() == []


def test_a_patch_that_hides_a_change_is_reported_at_its_line_until_accepted(patched, edit, run):
    edit(PILOT, "row: 2", "row: 4")
    [problem] = run("check", "fork", "--json").json["problems"]
    assert (problem["severity"], problem["line"]) == ("warning", 3)
    assert "hides a change: lanterns has changed 'bonuses.row' from 2 to 4" in problem["message"]
    assert run("diff", "fork", "--accept").status == 0
    assert warnings() == []


def test_a_patch_that_the_parent_has_caught_up_with_does_nothing(patched, edit):
    edit(PILOT, "row: 2", "row: 3")
    assert warnings() == ["This does nothing: lanterns now has the same for 'bonuses.row'. Delete it."]


def test_a_patch_that_never_did_anything_needs_no_record(fork):
    fork({"callings/keeper.yaml": "patch: {wage: 10+2d4, grants: {add: [Brass Key]}}"})
    assert [each.startswith("This does nothing") for each in warnings()] == [True, True]


def test_a_patch_that_has_lost_its_target(fork, edit):
    record_parents(fork({"callings/pilot.yaml": "patch: {bonuses: {row: 3}}"}))
    edit(PILOT, "{row: 2}", "{row.dice: 2}")
    [message] = warnings()
    assert "lost its target: lanterns no longer has 'bonuses.row'" in message


def test_a_patch_added_by_hand_after_the_record_is_watched_too(fork, edit):
    record_parents(fork({}))
    fork({"callings/pilot.yaml": "patch: {wage: 1d6}"})
    assert warnings() == []
    edit(PILOT, "3d6", "4d6")
    assert "from 3d6 to 4d6" in warnings()[0]


def test_a_patch_started_after_the_parent_changed_hides_nothing(fork, edit, run):
    record_parents(fork({}))
    edit(PILOT, "3d6", "4d6")
    run("new", "calling", "pilot", "--in", "fork")
    edit("fork/callings/pilot.yaml", "# wage: 4d6", "wage: 1d6")
    assert warnings() == []


def test_long_texts_replacements_and_options_drift_too(fork, edit):
    files = {
        "ruleset.yaml": "{name: F, extends: ../lanterns, options: {bright_face: 4}}",
        "callings/pilot.yaml": "replace: {name: Pilot}",
        "rulings.yaml": "bright_face: {patch: {text: Mine.}}",
    }
    record_parents(fork(files))
    edit(PILOT, "3d6", "4d6")
    edit("lanterns/rulings.yaml", "is bright", "is very bright")
    edit("lanterns/rulings.yaml", "default: 5", "default: 6")
    changed = sorted(each.partition("has changed ")[2].partition(". If")[0] for each in warnings())
    assert changed == ["'bright_face' from 5 to 6", "'text'", "this entry (wage)"]


def test_a_renamed_entry_keeps_its_record(patched, edit, tmp_path):
    edit(PILOT, "{row: 2}", "{row: 4}\nformer_ids: pilot")
    (tmp_path / PILOT).rename(tmp_path / "lanterns/callings/helm.yaml")
    assert "from 2 to 4" in warnings()[0]


def test_taking_one_parents_side_is_not_doing_nothing(fork, write):
    for name, bonus in (("a", 3), ("b", 4)):
        write(
            {
                f"{name}/ruleset.yaml": "{name: X, extends: ../lanterns}",
                f"{name}/callings/pilot.yaml": f"patch: {{bonuses: {{row: {bonus}}}}}",
            }
        )
    for bonus in (3, 4):
        fork(
            {
                "ruleset.yaml": "{name: F, extends: [../a, ../b]}",
                "callings/pilot.yaml": f"patch: {{bonuses: {{row: {bonus}}}}}",
            }
        )
        assert warnings() == []


@pytest.mark.parametrize("text", ["", "[]", '{"parents": {}, "entries": 3}', "<<<<<<< HEAD", "[" * 100_000])
def test_a_damaged_record_is_a_warning(fork, text):
    fork({"written-against.json": text})
    assert "cannot be read" in warnings()[0]


def test_drift_imports_no_other_tool():
    code = "import sys; from rulepress.homebrew import drift; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True, encoding="utf-8"
    ).stdout.split()
    assert not {"rulepress.odds", "rulepress.press", "rulepress.record", "openpyxl", "lark"} & set(modules)
