"""A fork keeps loading, and keeps its numbers, when its parent gains what it already had."""

import os
import shutil
from pathlib import Path

import pytest

import rulepress
from rulepress.files import bundled

PARENT = {
    "p/ruleset.yaml": "name: P",
    "p/kinds.yaml": "trait: {}",
    "p/traits.yaml": "quick: {}",
    "p/schemas/character.yaml": "traits: {type: list, schema: {type: holding, kind: trait}}",
    "p/values.yaml": "health: 10",
}
FORK = {
    "f/ruleset.yaml": "name: F\nextends: ../p",
    "f/kinds.yaml": "perk: {}",
    "f/schemas/perk.yaml": "cost: {type: string, required: true}",
    "f/perks/toughness.yaml": "cost: a lot\nbonuses: {health: 3}",
    "f/schemas/character.yaml": "patch:\n  perks: {type: list, schema: {type: holding, kind: perk}}\n  gear: string",
    "f/traits.yaml": "keen: {bonuses: {health: 1}}",
    "f/values.yaml": "grit: if has(toughness) then tables.tier[1].n else 0",
    "f/tables.yaml": "tier: {columns: {n: N}, rows: {1: [2]}}",
    "f/procedures.yaml": "forage: {outputs: {food: 1}}",
    "ann.yaml": "ruleset: ./f\nperks: [toughness]\ntraits: [keen]\ngear: a rope",
}
GAINS = {
    "a kind and its entry": {
        "p/kinds.yaml": "trait: {}\nperk: {}",
        "p/schemas/perk.yaml": "cost: {type: formula, gives: number}\nrank: {type: integer, required: true}",
        "p/perks.yaml": "toughness: {rank: 1, bonuses: {health: 100}}\nsniper: {rank: 2, cost: 2 * rank}",
        "p/values.more.yaml": "dearest: sniper.cost",
    },
    "an entry": {"p/traits.more.yaml": "keen: {bonuses: {health: 100}}"},
    "a table": {
        "p/tables.yaml": "tier: {columns: {other: O}, rows: {1: [4]}}",
        "p/values.more.yaml": "dearest: tables.tier[1].other",
    },
    "a procedure": {
        "p/procedures.yaml": """
            forage: {inputs: {hours: {}}, outputs: {finds: hours}}
            camp: {outputs: {day: {use: forage, with: {hours: 2}}, finds: day.finds}}
        """
    },
    "a value": {"p/values.more.yaml": "grit: 100"},
    "an entry of another kind": {"p/traits.more.yaml": "toughness: {}\nburly: {grants: [toughness]}"},
    "a value named like an entry": {"p/values.more.yaml": "toughness: 7\ndearest: toughness - 3"},
    "a field of another type": {
        "p/schemas/character.yaml": PARENT["p/schemas/character.yaml"]
        + "\ngear: {type: list, schema: {type: integer}}",
        "p/values.more.yaml": "dearest: 4 + sum(gear)",
    },
    "a field named like a value": {
        "p/schemas/character.yaml": PARENT["p/schemas/character.yaml"] + "\ngrit: {type: integer, default: 4}",
        "p/values.more.yaml": "dearest: grit",
    },
}


def age(folder):
    for file in folder.rglob("*.yaml"):
        os.utime(file, (1e9, 1e9))


@pytest.mark.parametrize("recorded", [True, False], ids=["recorded", "with no record"])
@pytest.mark.parametrize("gain", GAINS)
def test_the_forks_own_stands_with_a_notice(write, run, gain, recorded):
    age(write(PARENT | FORK))
    if recorded:
        run("diff", "f", "--accept")
    write(GAINS[gain])
    ann = rulepress.load_record("ann.yaml")
    assert (ann.problems, ann.values["health"], ann.values["grit"], ann.data["gear"]) == ([], 14, 2, "a rope")
    assert ann.values.get("dearest", 4) == 4
    notices = rulepress.check("f")
    assert {(each.severity, each.code, Path(each.place.file).is_relative_to(Path.cwd() / "f")) for each in notices} == {
        ("warning", "drift", True)
    }
    assert run("diff", "f", "--accept").status == 0
    assert (rulepress.check("f"), rulepress.load_record("ann.yaml").values) == ([], ann.values)


def test_a_kind_that_both_declare_needs_no_other_evidence(write):
    age(write(PARENT | FORK | GAINS["a kind and its entry"]))
    assert rulepress.load_record("ann.yaml").values["health"] == 14
    assert set(rulepress.load_ruleset("./f").entries["perk"]) == {"toughness", "sniper"}


def test_accepting_says_that_the_fork_came_first_when_nothing_else_can(write, run):
    age(write(PARENT | FORK | GAINS["an entry"]))
    assert "--accept" in rulepress.check("f")[0].message
    run("diff", "f", "--accept")
    assert (rulepress.check("f"), rulepress.load_record("ann.yaml").values["health"]) == ([], 14)


def test_a_parents_grant_gives_the_parents_entry(write):
    age(write(PARENT | FORK))
    write(GAINS["an entry of another kind"])
    her = rulepress.make_record(rulepress.load_ruleset("./f"), {"traits": ["burly"]})
    assert (her.values["health"], her.ask("count(held trait)")) == (10, 2)


@pytest.mark.parametrize("recorded", [True, False], ids=["recorded", "with no record"])
def test_an_id_that_was_inherited_all_along_is_an_error(write, run, recorded):
    age(write(PARENT | FORK))
    if recorded:
        run("diff", "f", "--accept")
    write({"f/traits.more.yaml": "quick: {}"})
    [problem] = rulepress.check("f")
    assert (problem.severity, problem.code) == ("error", "given_twice")


def test_a_bundled_game_knows_what_it_has_always_had_whatever_the_files_dates(write, tmp_path):
    shutil.copytree(bundled("content") / "fallout-equestria", tmp_path / "p")
    mine = "cost: 1\nbonuses: {sneak: 1}"
    age(
        write({"p/traits/ghost.yaml": "cost: 2", "f/ruleset.yaml": FORK["f/ruleset.yaml"], "f/traits/ghost.yaml": mine})
    )
    assert rulepress.load_ruleset("./f").entries["trait"]["ghost"]["cost"] == "1"
    age(write({"f/traits/large.yaml": mine}))
    os.utime(next((tmp_path / "p").rglob("large.yaml")))
    with pytest.raises(rulepress.RulepressError, match="'large' is inherited"):
        rulepress.load_ruleset("./f")
