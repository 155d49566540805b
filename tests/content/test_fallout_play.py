"""Fallout's lists at the table. Each expected number is worked out by hand from the rules."""

import pytest

import rulepress
from rulepress.record import describe
from rulepress.ruleset import dice_names

SIXES = dict.fromkeys(("strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck"), 6)
BLACKJACK = """
ruleset: fallout-equestria
name: Blackjack
race: unicorn
attributes: {strength: 5, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}
choices: {attribute_bonus: perception, skill_bonus: [small_guns, sneak, science]}
"""
RAIDER = """
ruleset: fallout-equestria
record: opponent
name: Raider
attributes: {strength: 5, perception: 4, endurance: 4, agility: 4}
skills: {small_guns: 30, explosives: 80}
weapons: [hunting_rifle, frag_grenade, magical_beam_pistol]
"""
PARTY = "ruleset: fallout-equestria\nname: Table\ncharacters: [bj.yaml]\nopponents: [raider.yaml]"
F = ("roll", "fallout-equestria")


@pytest.fixture
def table(write):
    return write({"bj.yaml": BLACKJACK, "raider.yaml": RAIDER, "party.yaml": PARTY})


def opponent(ruleset, **fields):
    return rulepress.make_record(ruleset, {"record": "opponent", "attributes": SIXES} | fields)


def attack(attacker, target, dice, **inputs):
    return rulepress.roll(attacker.ruleset, "attack", inputs, roles={"attacker": attacker, "target": target}, dice=dice)


def her(formula):
    return rulepress.load_record("bj.yaml").ask(formula)


def test_the_lists_are_whole(fallout):
    sizes = {"weapon": 182, "armour": 283, "chem": 55, "perk": 177, "recipe": 128, "manoeuvre": 53, "stat_block": 29}
    assert {kind: len(fallout.entries[kind]) for kind in sizes} == sizes
    assert len(fallout.entries["spell"]) == 235 + 2  # two of the source's rows each hold a second spell
    assert [name for name, meanings in fallout.names.items() if len(meanings) > 1] == []


def test_wounds_do_not_hinder_the_roll_that_negates_them(table, run):
    said = run(*F, "take_damage", "character=bj.yaml", "damage=30", "--then", "negate_wounds roll=25", "--json")
    assert said.json["outputs"]["wounds_left"] == 0


def test_cards_and_dice_typed_for_a_negation_are_the_luck_rolls(table, run):
    run(*F, "skill_roll", "skill=repair", "--character", "bj.yaml", "--dice", "roll=98")
    assert run("roll", "--then", "negate luck=90", "--json").json["dice"] == {"roll": [98], "luck": [90]}
    second = run("roll", "--then", "negate boost=2 luck=70", "--apply", "--json").json
    assert (second["outputs"]["target"], second["outputs"]["result"]) == (14 + 25, "failure")
    assert (second["dice"]["luck"], her("state.luck_cards")) == ([90, 70], 5 - 1 - 3)


def test_the_same_holds_for_a_negation_that_an_attack_passes_up(table, run):
    run(*F, "attack", "attacker=bj.yaml", "target=raider.yaml", "--dice", "hit=98")
    negated = run("roll", "--then", "negate boost=2 luck=70", "--apply", "--json").json["outputs"]
    assert (negated["to_hit"], negated["result"], her("state.luck_cards")) == (14 + 25, "failure", 2)


@pytest.mark.parametrize(
    ("how", "condition"), [("nonlethal=true", "knocked_out"), ("weapon=magical_beam_pistol", "dead")]
)
def test_a_hit_that_luck_turns_aside_leaves_nothing_behind(table, run, how, condition):
    ambush = ("attacker=raider.yaml", "target=bj.yaml", "aim=heart", "unaware=true", "--dice", "hit=1")
    assert run(*F, "attack", *ambush, how, "--seed", "1", "--json").json["outputs"]["condition"] == condition
    assert run("roll", "--then", "negate_hit roll=10", "--apply").status == 0
    assert (her("conditions"), her("total_wounds")) == ((), 0)
    assert "true" not in (table / "bj.yaml").read_text("utf-8")


def test_the_gms_cards_pay_for_a_foes_reroll(table, run):
    run(*F, "attack", "attacker=raider.yaml", "target=bj.yaml", "--party", "party.yaml", "--dice", "hit=90")
    assert run("roll", "--then", "reroll hit=89", "--apply").status == 0
    assert rulepress.load_record("party.yaml").ask("state.gm_luck_cards") == 0
    assert rulepress.load_record("raider.yaml").ask("weapons[1].loaded") == 4  # one shot, however often it is rolled


def test_a_luck_card_can_escape_a_whole_blast(table, run):
    thrown = run(*F, "attack", "attacker=raider.yaml", "target=bj.yaml", "weapon=frag_grenade", "--dice", "hit=10",
                 "--dice", "damage=2,2,2,2,2,2", "--json")  # fmt: skip
    assert thrown.json["outputs"]["wounds"] == 7  # a unicorn has seven parts
    run("roll", "--then", "escape_blast escape=50", "--apply")
    assert (her("total_wounds"), her("state.luck_cards")) == (0, 4)
    assert rulepress.load_record("raider.yaml").ask("weapons[2].count") == 0


def test_experience_tells_the_level_that_it_reaches(table, run):
    assert "enough for level 3" in run(*F, "gain_experience", "points=3100", "--character", "bj.yaml").out
    run("roll", "--then", "level_up", "--then", "level_up", "--apply")
    assert her("level") == 3


def test_a_roll_says_why_its_target_is_not_the_plain_one(fallout):
    weak = opponent(fallout, attributes=SIXES | {"strength": 3}, skills={"small_guns": 38},
                    state={"wounds": {"head": 3}}, weapons=[{"id": "hunting_rifle", "weight": 10}])  # fmt: skip
    rolled = attack(weak, opponent(fallout), {"hit": 90}, cover=5)
    assert rolled.outputs["to_hit"] == 68 // 4 - 5
    assert rolled.told[1] == "Why: too heavy −2 steps; cover −5; Crippled head −1 step."


@pytest.mark.parametrize(("distance", "dice"), [(10, 6), (11, 5), (30, 4)])
def test_a_shotgun_loses_a_die_for_each_increment(fallout, distance, dice):
    shooter = opponent(fallout, weapons=["single_shotgun"])
    assert len(attack(shooter, opponent(fallout), {"hit": 1}, distance=distance).dice["damage"]) == dice


def test_a_volley_is_a_step_harder_and_costs_the_dearest_guns_ap_and_ten(fallout):
    guns = [{"id": "hunting_rifle", "mounted": True}, {"id": "varmint_rifle", "mounted": True}]
    gunner = opponent(fallout, skills={"small_guns": 50}, weapons=guns, gear=[{"id": "light_battle_saddle"}])
    second = rulepress.follow(
        attack(gunner, opponent(fallout), {"hit": 90}, volley=1, sats=True), "next_gun", dice={"hit": 90}
    )
    after = second.after.records[gunner.draft.key]
    assert (second.outputs["to_hit"], after.ask("state.sats"), after.ask("weapons.loaded")) == (
        60,
        70 - 35 - 10,
        (4, 4),
    )


def test_power_armour_needs_training_and_layers_slow_her(fallout):
    name, suit = next(
        (name, each) for name, each in fallout.entries["armour"].items()
        if "powered" in each.get("labels", ()) and "strength.current" in each.get("bonuses", {})
        and int(each["bonuses"].get("agility.current", 0)) < 0
    )  # fmt: skip
    strength, agility = (int(suit["bonuses"][f"{each}.current"]) for each in ("strength", "agility"))
    scores = "[strength.current, agility.current]"
    assert opponent(fallout, armour=[name]).ask(scores) == (6, 6 + agility)
    assert opponent(fallout, armour=[name], traits=["power_armor_training"]).ask(scores) == (6 + strength, 6)
    layers = [{"name": each, "dt": 1, "covers": "torso", "class": each, "layer": True} for each in "abc"]
    assert opponent(fallout, armour=layers).ask(scores) == (5, 4)


def test_a_stored_word_changes_no_number(table, write):
    write(
        {"bj.yaml": BLACKJACK + "gear: [Canteen]\nadvancement: {level: 2, perks: [{name: Gun Nut, note: Likes guns.}]}"}
    )
    assert (her("load"), her("state.caps"), her("repair + 0")) == (0, 300, 14)
    assert [(each.severity, each.code) for each in rulepress.check("bj.yaml")] == [("warning", "own_words")] * 2


@pytest.mark.parametrize("kind", ["race", "trait", "hindrance", "perk"])
def test_an_opponent_can_have_any(fallout, kind):
    for name in fallout.entries[kind]:
        foe = opponent(fallout, **({"race": name} if kind == "race" else {f"{kind}s": [name]}))
        assert foe.problems == [], name
        for entry in foe.held():
            describe(entry)


def test_every_creature_can_attack_and_be_hit_anywhere(fallout):
    hunter = opponent(fallout, weapons=["hunting_rifle"])
    for name in fallout.entries["stat_block"]:
        beast = rulepress.make_record(fallout, {"record": "opponent", "creature": name})
        assert (beast.problems, beast.ask("conditions")) == ([], ()), name
        for part, stated in fallout.entries["stat_block"][name]["locations"].items():
            assert beast.ask(f"{part}.dt") == stated.get("dt", 0)
        assert attack(hunter, beast, {"hit": 1}, part=part).outputs["location"] == part
        for weapon in beast.ask("weapons"):
            assert attack(beast, hunter, {"hit": 1}, weapon=weapon.exported()).outputs["result"] == "critical_success"


@pytest.mark.parametrize("race", ["unicorn", "pegasus", "zebra", "zony_shaman"])
def test_a_random_character_comes_equipped_and_reaches_level_6_on_what_is_offered(write, fallout, race):
    write({})
    record = rulepress.random_record(fallout, {"race": race}, seed=6)
    assert record.problems == []
    assert record.ask("count(weapons) == 1 and count(armour) == 1 and kit_price <= starting_caps")
    assert record.ask(
        "count(spells) == (starting_spells otherwise 0) and count(recipes) == (starting_recipes otherwise 0)"
    )
    file = rulepress.save_record(record)
    for level in range(2, 7):
        levelled = rulepress.roll(fallout, "level_up", roles={"character": rulepress.load_record(file)})
        offers = [each.id for each in levelled.follow_ups if each.id in ("take_perk", "learn_spell", "learn_recipe")]
        offer, after = offers[level % len(offers)], levelled.after.records[levelled.roles["character"]]
        asked = rulepress.procedure_inputs(fallout, offer, roles={"character": after})[0]
        rulepress.apply(rulepress.follow(levelled, offer, {asked.id: list(asked.options)[-1]}))
    grown = rulepress.load_record(file)
    assert (grown.ask("level"), grown.ask("perks_left"), [each for each in grown.problems if each.is_error]) == (
        6,
        0,
        [],
    )


@pytest.mark.parametrize(
    ("procedure", "inputs", "told"),
    [("burn", {}, "someone who is on fire"), ("use_item", {"item": "healing_potion"}, "a wound to heal")],
)
def test_a_roll_for_the_wrong_pony_is_refused(fallout, procedure, inputs, told):
    with pytest.raises(rulepress.RulepressError, match=told):
        rulepress.roll(
            fallout, procedure, inputs, roles={"character": opponent(fallout, gear=[{"id": "healing_potion"}])}
        )


def test_a_blast_says_what_her_rank_took_off(fallout):
    """Under rank 26 she deals a quarter: 18 becomes 4."""
    thrower = opponent(fallout, weapons=["frag_grenade"], skills={"explosives": 20})
    rolled = attack(thrower, opponent(fallout), {"hit": [10], "damage": [3] * 6})
    assert rolled.outputs["damage"] == 4
    assert "Why: 18 rolled, and for her rank in Explosives −14." in rolled.told


def test_a_wrong_weapon_is_told_of_once(fallout):
    with pytest.raises(rulepress.RulepressError) as refused:
        attack(opponent(fallout), opponent(fallout), {}, weapon="smg")
    assert len(refused.value.problems) == 1


def test_a_count_is_changed_where_it_was_typed(write, run):
    typed = BLACKJACK.lstrip() + "format: 2\nchems:\n  - Buck: 2  # from the clinic\n"
    file = write({"bj.yaml": typed}) / "bj.yaml"
    assert run(*F, "take_chem", "chem=buck", "--character", file, "--seed", 1, "--apply").status == 0
    assert "  - Buck: 1  # from the clinic\n" in file.read_text()
    assert run("roll", "--undo").status == 0
    assert file.read_text() == typed


def test_a_misspelt_perk_is_not_passed_over_as_her_own(fallout):
    def warnings(perk):
        fields = {"format": 2, "advancement": {"level": 2, "perks": [perk]}}
        return [each.message for each in rulepress.make_record(fallout, fields).problems if each.code == "own_words"]

    assert "Did you mean Gun Nut?" in warnings({"name": "gun nutt"})[0]
    assert warnings({"name": "gun nutt", "note": "Our own."}) == warnings({"name": "Friend of Ferries"}) == []


def blasted(fallout, face=6):
    """At rank 80 it all gets through. Sixes deal 3 wounds on each part, but 2 on the torso, which has DT 8."""
    bomber = opponent(fallout, skills={"explosives": 80}, weapons=["frag_grenade"])
    barding = [{"name": "Barding", "dt": 8, "covers": ["torso"]}]
    mark = opponent(fallout, name="Mark", armour=barding, stated={"luck_cards": 3, "damage_per_wound": 10})
    return attack(bomber, mark, {"hit": [10], "damage": [face] * 6})


def wounds_after(made):
    return made.after.records[made.roles["character"]].data["state"]["wounds"]


def test_negating_a_blast_asks_the_part_and_tells_what_stands(fallout):
    blast = blasted(fallout)
    assert next(each.asks for each in blast.follow_ups if each.id == "negate_wounds") == ("location",)
    # As she was before the blast, her target is 60. A 30 makes MFD 1/2: one wound for the card and two for the steps.
    first = rulepress.follow(blast, "negate_wounds", {"location": "torso"}, dice={"roll": [30]})
    assert list(wounds_after(first).values()) == [0, 2, 3, 3, 3, 3] and first.outputs["wounds_left"] == 17 - 3
    assert "Head: 2. Left foreleg: 3. Right foreleg: 3. Left hind leg: 3. Right hind leg: 3." in first.told
    with pytest.raises(rulepress.RulepressError, match="Part cannot be 'torso'"):
        rulepress.follow(first, "again", {"location": "torso"})
    assert set(wounds_after(rulepress.follow(first, "again", dice={"roll": [1]})).values()) == {0}


def test_a_blast_that_her_barding_stops_on_the_torso_can_be_negated_elsewhere(fallout):
    eased = rulepress.follow(blasted(fallout, 2), "negate_wounds", {"location": "left_foreleg"}, dice={"roll": [90]})
    assert (eased.outputs["wounds_left"], wounds_after(eased)["left_foreleg"]) == (5 - 1, 0)


def test_so_can_a_fire(fallout):
    mark = opponent(fallout, stated={"luck_cards": 1, "damage_per_wound": 10}, state={"burning": 1})
    burnt = rulepress.roll(fallout, "burn", roles={"character": mark}, dice={"damage": [4, 4, 4]})
    eased = rulepress.follow(burnt, "negate_wounds", {"location": "left_foreleg"}, dice={"roll": [90]})
    assert (eased.outputs["wounds_left"], wounds_after(eased)["left_foreleg"]) == (6 - 1, 0)


def test_dice_are_asked_for_as_they_are_rolled(fallout, hooves):
    names = dice_names(fallout, "attack")
    assert sorted(usual := ["hit", "scatter", "location", "damage", "burning"], key=names.index) == usual
    assert dice_names(fallout, "skill_roll") == ["roll", "luck"]
    assert dice_names(hooves, "conflict") == ["friendship", "spark", "power", "discord"]


def test_the_grunts_rifle_holds_what_its_stat_block_says(fallout):
    rifle = "first(weapons where name == 'IF-9 Assault Rifle').magazine"
    assert rulepress.make_record(fallout, {"record": "opponent", "creature": "raider_grunt"}).ask(rifle) == 240


@pytest.mark.parametrize(
    ("roll", "words"),
    [(1, ["A critical success!", "Mark is alive after all."]), (90, ["A failure.", "Mark is still dead."])],
)
def test_negating_wounds_tells_the_target_the_result_and_how_she_stands(fallout, roll, words):
    blast = blasted(fallout, 12)
    told = rulepress.follow(blast, "negate_wounds", dice={"roll": [roll]}).told
    assert [told[0], told[2], told[-1]] == ["Target: 60", *words] and "before these wounds +2 steps" in told[1]


def test_a_blast_names_the_parts_alike(fallout):
    bomber = opponent(fallout, skills={"explosives": 80}, weapons=["frag_grenade"])
    told = attack(bomber, opponent(fallout, stated={"damage_per_wound": 10}), {"hit": [10], "damage": [6] * 6}).told
    assert any(each.startswith("Crippled: Torso, Head") for each in told)


@pytest.mark.parametrize(("state", "is_warned"), [({}, True), ({"caps": 0}, False)])
def test_a_dear_kit_is_no_fault_once_her_caps_are_written_down(write, state, is_warned):
    write({"mo.yaml": f"ruleset: fallout-equestria\nname: Mo\nweapons: [hunting_rifle: 3]\nstate: {state}"})
    assert any(each.rule == "kit_too_dear" for each in rulepress.load_record("mo.yaml").problems) == is_warned
