"""Files as players type them: other names, units and counts, and fields in the wrong place."""

import pytest

import rulepress
from rulepress.reading import plain, unknown
from rulepress.ruleset.other_names import by_loose_names
from rulepress.schema.measures import amount_in
from rulepress.workbench.entry_files import entry_data, entry_digest, save_entry
from support import ASH, FORK, TANSY

TYPED = """\
ruleset: fallout-equestria
format: 2
Name: Ash Kettle
Species: Zonkey
Height: 4'5"
Weight: 300 macs
S.P.E.C.I.A.L.: {STR: 4, PER: 6, END: 5, CHA: 4, INT: 6, AGI: 7, LCK: 3}  # as bought
Hindrances: Phobia (deep water)
Traits: Hind Leg Stance
Tag Skills: [Melee Weapons, Barter, Stealth]
choices: {attribute_bonus: [AGI, LCK], magic_attribute: INT}
Armor:
  - {name: Old plate, DT: 3, covers: all}
ammo:
  - 3 healing potions
  - 24 5.56mm rounds
  - 12 gauge
  - canteen ×2
  - {id: Bandages, qty: 4}
adjustments: [{target: Stealth, add: 5, reason: Raised by thieves}]
state:
  Bottle caps: 35 caps
  wounds: {Chest: 1}
"""

SPEND = """
spend:
  roles: {actor: character}
  inputs: {thing: {one_of: actor.gear}}
  outputs: {done: 1}
  changes:
    pay: {target: actor.state.caps, add: -5}
    hurt: {target: actor.state.wounds.torso, add: 1}
    use: {target: thing.count, add: -1}
"""


def test_a_character_as_a_player_types_her(write, run):
    write({"ash.yaml": TYPED})
    ash = rulepress.load_record("ash.yaml")
    data = plain(ash.data)
    assert not ash.problems
    assert (data["height"], data["weight"], data["state"]) == (53, 300, {"caps": 35, "wounds": {"torso": 1}})
    assert (data["attributes"]["strength"], data["tags"]) == (4, ["melee", "mercantile", "sneak"])
    assert {"head", "torso", "left_hind_leg"} < set(data["armour"][0]["covers"])
    assert [(item["id"], item.get("count")) for item in data["gear"]] == [
        *(("healing_potion", 3), ("ammo_556mm", 24), ("ammo_12_gauge", None), ("canteen", 2), ("healing_bandage", 4))
    ]
    assert (ash.explain("AGI").value, ash.explain("Stealth").value) == (8, 50)


def test_hooves_has_other_names_too(write):
    write({"t.yaml": TANSY.replace("spark", "Virtue").replace("aggressive", "fight")})
    tansy = rulepress.load_record("t.yaml")
    assert (tansy.data["spark"], tansy.data["reactions"]["aggressive"], list(tansy.problems)) == ("Kindness", 1, [])


@pytest.mark.parametrize(
    ("text", "unit", "amount"),
    [
        *((text, "inches", 53) for text in ("4'5\"", "4’ 5”", "4'5''", "4'5", "4 ft. 5 in.", "4 foot 5", "53in")),
        ("4.5 feet", "inches", 54),
        ("1 mac", "macs", 1),
        ("12 lbs", "pounds", 12),
        ("1 hour 30 min", "seconds", 5400),
        *((text, "inches", None) for text in ("130 cm", "5\" 4'", "4' 5'", "tall", "-4'5", "4'-5", "1,500", "5 4", "")),
        ("1 hour 30", "seconds", None),
        ("300 lbs", "macs", None),
    ],
)
def test_a_number_with_its_unit(fallout, text, unit, amount):
    assert amount_in(text, unit, fallout.schemas.units) == amount


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("attribute_bonus: [agility, luck]", "it goes under 'choices'"),
        ("STR: 5", "It goes under 'attributes'."),
        ("xp: 5", "It goes under 'advancement'."),
        ("state: {level: 2}", "It goes under 'advancement'."),
        ("state: {notes: Hi}", "It goes at the top level."),
        ("lucky: yes", "It goes under 'traits'."),
        ("carry weight: 90", "is worked out"),
        ("height: 130 cm", "Give it in inches."),
        ("armr: []", "Did you mean 'armour'?"),
        ("armor: []\narmour: []", "'armor' is another name for 'armour'"),
        ("advancement: {ranks: {sneak: 0, Stealth: 0}}", "'sneak' is given twice"),
        ("state: {crippled: all}", "List each one"),
        ("weapons: [{id: varmint_rifle, ammo: 24}]", "not a number"),
        ("gear: [3 healing potions]", "write {id: healing_potion, count: 3}"),
    ],
)
def test_what_is_not_understood_is_told_how_to_write_it(write, line, words):
    write({"ash.yaml": f"{ASH}{line}\n"})
    [problem] = rulepress.check("ash.yaml")
    assert words in problem.message and problem.place.line > ASH.count("\n")


def test_a_roll_changes_the_keys_as_they_were_typed_and_undoes_them(write, run):
    text = TYPED.replace("fallout-equestria", "./fork")
    file = write({"fork/ruleset.yaml": FORK, "fork/procedures.yaml": SPEND, "ash.yaml": text}) / "ash.yaml"
    ran = run("roll", "./fork", "spend", "thing=Bandages", "--character", "ash.yaml", "--apply")
    assert ran.status == 0, ran.text
    assert file.read_text() == text.replace("35 caps", "30").replace("Chest: 1", "Chest: 2").replace("qty: 4", "qty: 3")
    file.write_text(file.read_text() + "notes: Later\n")
    assert run("roll", "--undo").status == 0
    assert file.read_text() == text + "notes: Later\n"


def test_saving_changes_the_keys_as_they_were_typed(write):
    file = write({"ash.yaml": TYPED}) / "ash.yaml"
    ash = rulepress.load_record(file)
    data = plain(ash.data)
    data["attributes"] |= {"strength": 5, "perception": 5}
    data["armour"][0]["dt"] = 4
    data["gear"][4]["count"] = 9
    del data["state"]["caps"]
    rulepress.save_record(rulepress.make_record(ash.ruleset, data), update=ash)
    wanted = TYPED.replace("STR: 4, PER: 6", "STR: 5, PER: 5").replace("DT: 3", "DT: 4").replace("qty: 4", "qty: 9")
    assert file.read_text() == wanted.replace("  Bottle caps: 35 caps\n", "")


def test_content_is_read_by_other_names_each_time_it_is_loaded(write):
    traits = """
    burly:
      bonuses: {STR: 1, Stealth.modifier: -5, Carry Weight: 10}
      choices: {knack: {from: [Barter, Melee Weapons], bonus: 5}}
    """
    zonkey = "patch: {bonuses: {Stealth: 1}}"
    write({"fork/ruleset.yaml": FORK, "fork/traits.yaml": traits, "fork/races/zonkey.yaml": zonkey})
    for _ in range(2):
        entries = rulepress.load_ruleset("fork").entries
        assert list(entries["trait"]["burly"]["bonuses"]) == ["strength", "sneak.modifier", "carry_limit"]
        assert entries["trait"]["burly"]["choices"]["knack"]["from"] == ["mercantile", "melee"]
        assert entries["race"]["zonkey"]["bonuses"]["sneak"] == "1"


@pytest.mark.parametrize(
    ("name", "text"), [("burly", "{bonuses: {STR: 1}}"), ("large", "{patch: {bonuses: {STR: 7}}}")]
)
def test_saving_an_entry_changes_the_key_as_it_was_typed(write, name, text):
    file = write({"fork/ruleset.yaml": FORK, "fork/traits.yaml": f"{name}: {text}\n"}) / "fork/traits.yaml"
    fork = rulepress.load_ruleset("fork")
    old = entry_data(fork, "trait", name)
    new = plain(old)
    new["bonuses"]["strength"] = "3"
    save_entry(fork, "trait", name, new, entry_digest(old), unknown, {})
    assert file.read_text() == f"{name}: {text.replace('1', '3').replace('7', '3')}\n"


def test_a_forks_own_ids_and_names_keep_their_meaning(write):
    write(
        {
            "fork/ruleset.yaml": FORK,
            "fork/schemas/character.yaml": "patch: {armor: {type: integer}}",
            "fork/schemas/trait.yaml": "patch: {also_called: {type: integer}}",
            "fork/values.yaml": "str: {formula: 1}",
            "fork/skills.yaml": "hiding: {name: Stealth, attribute: agility}",
            "fork/traits.yaml": "odd: {also_called: 4, bonuses: {str: 2}}",
            "ash.yaml": ASH.replace("fallout-equestria", "./fork")
            .replace("sneak]", "Stealth]")
            .replace("hind_leg_stance", "odd")
            + "armor: 3\n",
        }
    )
    ash = rulepress.load_record("ash.yaml")
    assert (ash.data["armor"], ash.data["tags"][2]) == (3, "hiding")
    assert (ash.explain("str").value, ash.explain("strength").value) == (3, 4)
    assert not ash.ruleset.warnings


@pytest.mark.parametrize(
    ("file", "text", "rival"),
    [
        ("skills.yaml", "dig: {patch: {also_called: [Sneak]}}", "the skill 'sneak'"),
        ("skills.yaml", "dig: {patch: {also_called: [Barter]}}", "the skill 'mercantile'"),
        ("skills.yaml", "dig: {patch: {also_called: [STR]}}", "the attribute 'strength'"),
        ("schemas/character.yaml", "patch: {mane: {type: string, also_called: [Gear]}}", "the field 'gear'"),
    ],
)
def test_another_name_that_clashes_is_reported(write, file, text, rival):
    write({"fork/ruleset.yaml": FORK, f"fork/{file}": text})
    [problem] = rulepress.load_ruleset("fork").warnings
    assert (problem.code, rival in problem.message, problem.place.file.endswith(file)) == ("clash", True, True)


def test_an_input_is_understood_by_another_name(write, run):
    write({"ash.yaml": ASH})
    rolls = [
        run("roll", "fallout-equestria", "skill_roll", f"skill={word}", "--character", "ash.yaml", "--seed", 1)
        for word in ("sneak", "Stealth")
    ]
    assert rolls[0].status == 0 and rolls[0].out == rolls[1].out, rolls[0].text


def said(fallout, **fields):
    her = rulepress.make_record(fallout, {"format": 2, **fields})
    return her, [each.message for each in her.draft.slips]


def test_a_name_is_understood_with_its_words_turned_about(fallout):
    her, slips = said(fallout, weapons=["10mm pistol", "2 10mm pistols"], armour=["armored leather barding"])
    assert [(each["id"], each.get("count")) for each in her.data["weapons"]] == [
        ("pistol_10mm", None),
        ("pistol_10mm", 2),
    ]
    assert (fallout.name_of("armour", her.data["armour"][0]["id"]), slips) == ("Leather Barding, Armored", [])


def test_a_name_that_is_turned_about_is_never_a_count_nor_a_guess():
    names = by_loose_names({"potion_3": "a", "red_old_hat": "b", "old_hat_red": "c", "hat_red_old": "d"})
    assert "3_potion" not in names and names["red_old_hat"] == "b"
    assert "b_c_a" not in by_loose_names({"a_b_c": "one", "c_a_b": "other"})


@pytest.mark.parametrize("typed", ["leather armor", "leather armour", "leather"])
def test_a_word_for_the_kind_is_as_good_as_another_in_a_suggestion(fallout, typed):
    [slip] = said(fallout, armour=[typed])[1]
    assert "Did you mean 'leather_barding'?" in slip


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"details": {"caps": 5}}, "'caps' goes under 'state'."),
        (
            {"details": {"Sex": "mare", "more": {"STR": 5}}},
            "'Sex' goes at the top level. 'STR' goes under 'attributes'.",
        ),
        ({"state": {"purse": {"caps": 5}}}, "'caps' goes here, under no heading."),
        ({"state": {"purse": {"lvl": 2}}}, "'lvl' goes under 'advancement'."),
    ],
)
def test_what_is_under_a_made_up_heading_is_told_where_it_goes(fallout, fields, advice):
    [slip] = said(fallout, **fields)[1]
    assert slip.endswith(f"here. {advice}")
