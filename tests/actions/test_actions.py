"""What both fronts do, as a program does it."""

import zipfile
from pathlib import Path

import pytest

import rulepress
from support import ASH


def test_a_character_is_made_answered_and_saved(fallout, write):
    data = dict(rulepress.random_record(fallout, {"name": "Ash", "race": "zonkey"}, seed=1).data)
    her = rulepress.make_record(fallout, {**data, "choices": {"attribute_bonus": ["luck"]}})
    [choice] = [each for each in rulepress.open_choices(her) if each.id == "attribute_bonus"]
    assert (choice.entry, choice.pick, choice.answers, choice.path) == (
        "zonkey",
        2,
        ("luck",),
        ("choices", "attribute_bonus"),
    )
    assert choice.options == {name.lower(): name for name in ("Perception", "Charisma", "Agility", "Luck")}
    write({"party.yaml": "ruleset: fallout-equestria\ncharacters: []  # ours"})
    assert [rulepress.save_record(her, party="party.yaml") for _ in "12"] == [Path("ash.yaml"), Path("ash-2.yaml")]
    assert [each.values for each in map(rulepress.load_record, ("ash.yaml", "ash-2.yaml"))] == [her.values] * 2
    assert len(rulepress.load_record("party.yaml").characters) == 2
    assert "# ours" in Path("party.yaml").read_text("utf-8")


def test_only_update_touches_a_file_that_is_there_and_it_keeps_the_comments(write):
    write({"ash.yaml": ASH.replace("load: 72", "load: 72  # heavy")})
    ash = rulepress.load_record("ash.yaml")
    lighter = rulepress.make_record(ash.ruleset, {**ash.data, "load": 30}, "ash.yaml")
    with pytest.raises(rulepress.RulepressError) as refused:
        rulepress.save_record(lighter, "ash.yaml")
    assert refused.value.problems[0].code == "exists"
    with pytest.raises(rulepress.RulepressError, match="zonky"):
        rulepress.save_record(
            rulepress.make_record(ash.ruleset, {**ash.data, "race": "zonky"}), "ash.yaml", update=True
        )
    rulepress.save_record(lighter, update=True)
    assert Path("ash.yaml").read_text("utf-8") == ASH.replace("load: 72", "load: 30  # heavy")


def test_an_entry_is_described_for_anyone_or_for_her(fallout, write):
    write({"ash.yaml": ASH})

    def bonus(subject):
        return next(
            each.text for each in rulepress.describe_entry(subject, "Zonkey").statements if each.id == "attribute_bonus"
        )

    assert bonus(fallout) == "Pick 2 from Perception, Charisma, Agility or Luck: +1 each."
    assert bonus(rulepress.load_record("ash.yaml")) == "+1 Agility and Luck."


def test_a_line_of_an_explanation_knows_its_entry(write):
    write({"ash.yaml": ASH})
    base, *lines = rulepress.load_record("ash.yaml").explain("sneak").lines
    assert (base.entry, ("race", "zonkey") in [each.entry for each in lines]) == (None, True)


def test_a_procedures_inputs_are_hers(fallout, write):
    write({"ash.yaml": ASH})
    roles = {"character": rulepress.load_record("ash.yaml")}
    asked = {each.id: each for each in rulepress.procedure_inputs(fallout, "skill_roll", roles=roles)}
    assert (asked["skill"].is_needed, asked["skill"].options["small_guns"], "flight" in asked["skill"].options) == (
        True,
        "Small Guns",
        False,
    )
    assert (asked["boost"].default, asked["boost"].min, asked["boost"].is_needed) == (0, 0, False)


def test_a_fork_is_started_checked_and_packed(write, tmp_path):
    fork = rulepress.start_fork("House Rules", "dont-rest-your-hooves")
    assert rulepress.find_files(tmp_path).rulesets == [fork.folder]
    assert "house_rules" in rulepress.documents_for(fork)
    packed = rulepress.pack_fork(fork)
    assert "house-rules/ruleset.yaml" in zipfile.ZipFile(packed.file).namelist()
    write({"house-rules/values.yaml": "odd: {of: game, formula: 1 / 0}"})
    with pytest.raises(rulepress.RulepressError, match="divides by zero"):
        rulepress.pack_fork(rulepress.load_ruleset(fork.folder), force=True)


def test_data_that_a_program_has_changed_is_saved_beside_what_the_file_has_gained(write):
    write({"ash.yaml": ASH})
    ash = rulepress.load_record("ash.yaml")
    ash.data["hindrances"].append("young")
    ash.data["state"] = {"rads": 5}
    write({"ash.yaml": ASH.replace("load: 72", "load: 10")})
    rulepress.save_record(ash, update=True)
    now = rulepress.load_record("ash.yaml")
    assert [now.ask(each) for each in ("load", "state.rads", "has(young)")] == [10, 5, True]
    with pytest.raises(rulepress.RulepressError, match="'load' has been changed in the file too"):
        rulepress.save_record(rulepress.make_record(ash.ruleset, {**ash.data, "load": 30}), update=ash)
