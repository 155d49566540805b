"""The model's hard cases, with numbers worked out by hand from the rules."""

import random
import shutil

import pytest

import rulepress
from rulepress.reading import dump
from support import ASH, BRAMBLE, LANTERNS

FIVES = dict.fromkeys(["strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck"], 5)
BASE = 2 * 5 + 5 // 2 + 2


def values(ruleset, **fields):
    return rulepress.make_record(ruleset, {"attributes": FIVES, **fields}).values


def test_the_contract_s_zonkey(write):
    write({"ash.yaml": ASH})
    ash = rulepress.load_record("ash.yaml")
    wanted = {
        "agility": 8,
        "lockpicking": 6,
        "sneak": 45,
        "magic": 21,
        "sats": 80,
        "luck_cards": 4,
        "sneak_load_penalty": -2,
    }
    assert ({key: ash.values[key] for key in wanted}, ash.problems) == (wanted, [])
    assert "flight" not in ash.values
    assert [(line.source, line.total) for line in ash.explain("Sneak").lines] == [
        ("Base", 20),
        ("Zonkey", 30),
        ("Tagged", 45),
    ]


def test_a_choice_cancels_a_bonus_that_a_fork_can_still_patch(write):
    write(
        {
            "fork/ruleset.yaml": "name: F\nextends: fallout-equestria",
            "fork/races/zony.yaml": "patch: {bonuses: {magic: 20}}",
        }
    )
    fork = rulepress.load_ruleset("./fork")
    assert values(fork, race="zony")["magic"] == BASE + 20
    traded = values(fork, race="zony", choices={"instead_of_magic": ["medicine", "melee"]})
    assert (traded["magic"], traded["medicine"]) == (BASE, BASE + 5)


def test_a_choice_sets_another_entry_s_field(fallout):
    zony = values(fallout, attributes=FIVES | {"charisma": 8}, race="zony", choices={"magic_attribute": "charisma"})
    assert (zony["magic"], zony["magic.target"]) == (16 + 2 + 2 + 10, 30 + 40)


def test_a_race_changes_what_a_hindrance_pays(fallout):
    paid = {
        race: values(fallout, race=race, hindrances="hot_blooded")["creation_points_left"] for race in ("mule", "zony")
    }
    assert paid == {"mule": 2, "zony": 1}


def test_a_selector_and_a_cancel_by_label(fallout):
    young = values(fallout, hindrances="young")  # Luck 6 makes the base 15
    assert (young["repair"], young["sneak"]) == (12, 15)
    assert values(fallout, race="mule", traits="agile_tongue")["lockpicking"] == BASE + 5


@pytest.mark.parametrize(
    "typed", [["lucky", "lucky"], [{"lucky": 2}], [{"id": "Lucky", "count": 2}], {"lucky": {"level": 2}}]
)
def test_the_ways_to_write_a_level(fallout, typed):
    lucky = values(fallout, traits=typed)
    assert (lucky["luck_cards"], lucky["creation_points_left"]) == (5 + 2, -2)


def test_an_effect_reaches_allies_but_not_its_holder(write):
    write(
        {
            "ash.yaml": ASH,
            "bramble.yaml": BRAMBLE + "advancement: {traits: good_luck_charm}\n",
            "party.yaml": """
                ruleset: fallout-equestria
                characters: [ash.yaml, bramble.yaml]
                options: {sneak_load: heavy}
                """,
        }
    )
    ash, bramble = rulepress.load_record("party.yaml").characters
    assert (ash.values["luck_cards"], bramble.values["luck_cards"], ash.values["sneak_load_penalty"]) == (4 + 1, 5, -15)
    assert rulepress.load_record("ash.yaml").values["luck_cards"] == 4
    assert (
        rulepress.load_record("ash.yaml", party="party.yaml", options={"sneak_load": "light"}).values[
            "sneak_load_penalty"
        ]
        == -2
    )


def test_a_situational_effect_stays_out_until_it_is_switched_on():
    pilot = rulepress.make_record(rulepress.load_ruleset(LANTERNS), {"calling": "pilot"})
    assert [each[:5] for each in pilot.situational] == [("row", "dice", "add", 1, "in fog")]
    assert (pilot.values["row.dice"], pilot.switched([pilot.situational[0].switch]).values["row.dice"]) == (3, 4)


@pytest.fixture
def charmed(write):
    """The value of Row, with a grade of 2, for someone who holds all of these charms."""

    def charmed(charms):
        write({"fork/ruleset.yaml": f"name: F\nextends: {LANTERNS.as_posix()}", "fork/charms.yaml": dump(charms)})
        return rulepress.make_record(rulepress.load_ruleset("./fork"), {"grades": {"row": 2}, "charms": list(charms)})

    return charmed


def on_row(**effect):
    return {"effects": {"it": {"target": "row", **effect}}}


def test_stages_and_operations_have_their_own_order(charmed):
    charms = {
        "a": on_row(add=1, stage="limits"),
        "b": on_row(at_most=9),
        "c": on_row(multiply=2),
        "d": on_row(add=1),
        "e": on_row(set=4),
        "f": on_row(set=3),
    }
    assert charmed(charms).values["row"] == min((4 + 1) * 2, 9) + 1


def test_an_amend_changes_another_effect_s_amount(charmed):
    assert charmed({"a": on_row(add=4, labels="tide"), "b": on_row(amend="tide", to="amount / 2")}).values["row"] == 4


def test_a_grant_with_a_condition(charmed):
    charms = {"a": {"grants": [{"id": "gull_feather", "if": "has(brass_key)"}]}}
    assert charmed(charms).values["oil_flask"] == 3
    assert charmed(charms | {"b": {"grants": "brass_key"}}).values["oil_flask"] == 4


def test_a_cycle_through_effects_shows_its_path(charmed):
    record = charmed({"a": {"bonuses": {"row": "mend"}}, "b": {"bonuses": {"mend": "row"}}})
    assert any("row → mend → row" in problem.message for problem in record.problems)


def test_the_gm_can_adjust_and_waive(fallout):
    fields = {
        "attributes": FIVES | {"strength": 7},
        "race": "mule",
        "adjustments": [{"target": "Small Guns", "add": 90, "reason": "A gift"}],
    }
    record = rulepress.make_record(fallout, fields)
    assert record.explain("small_guns").lines[-1][:4] == ("GM: A gift", "add", 90, BASE + 90)
    assert "overspent" in [problem.rule for problem in record.problems]
    waived = rulepress.make_record(fallout, fields | {"waivers": {"overspent": "A veteran"}})
    assert [problem for problem in waived.problems if problem.severity == "error"] == []


def shuffled(data, chance):
    if isinstance(data, dict):
        return {key: shuffled(data[key], chance) for key in chance.sample(list(data), len(data))}
    return [shuffled(item, chance) for item in chance.sample(data, len(data))] if isinstance(data, list) else data


def test_shuffling_files_and_choices_changes_no_value(fallout, tmp_path):
    chance = random.Random(1)
    copy = shutil.copytree(fallout.folder, tmp_path / "copy")
    for kind in ("races", "hindrances", "traits"):
        for file in list((copy / kind).glob("*.yaml")):
            (shelf := copy / kind / f"shelf_{chance.randrange(9)}").mkdir(exist_ok=True)
            file.rename(shelf / file.name)
    for number, file in enumerate(chance.sample(found := list(copy.glob("values*.yaml")), len(found))):
        file.rename(copy / f"values.part{number}.yaml")
    moved = rulepress.load_ruleset(copy)
    for seed in range(12):
        record = rulepress.random_record(fallout, seed=seed)
        assert rulepress.make_record(moved, shuffled(record.data, chance)).values == record.values
