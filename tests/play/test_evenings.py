"""Whole evenings of the bundled games, against the rules worked by hand."""

import re
import shutil
from fractions import Fraction
from itertools import product

import pytest

import rulepress
from docs_runner import run_page
from support import ROOT

GUIDE = ROOT / "docs" / "game-night.md"


def hurt(state):
    return {part: wounds for part, wounds in state.get("wounds", {}).items() if wounds}


def test_the_guides_fight_is_short():
    fight = GUIDE.read_text("utf-8").partition("## Prepare an encounter")[2].partition("## After the fight")[0]
    commands = re.findall(r"^\$ (.*\n)", fight, re.MULTILINE)
    assert sum("next round" in each for each in commands) == 2
    assert len(commands) <= 35
    assert len("".join(commands)) <= 1400


def test_the_guides_evenings_leave_the_files_as_the_rules_say(write, run, saved):
    shutil.copytree(ROOT / "examples", write({}) / "examples")
    assert run_page(GUIDE, run)
    ash, bramble, quill, nub = (
        saved(f"examples/wasteland-party/{each}.yaml") for each in ("ash", "bramble", "quill", "nub")
    )
    foes = saved("examples/wasteland-party/encounters/toll-bridge.yaml")["state"]["opponents"]
    # A raider has DT 5, takes a wound for each 12 past that, and dies of 5. Ash and Quill add 3, and Bramble 30.
    assert {name: hurt(each["state"]) for name, each in foes.items()} == {
        "raider_1": {"torso": (24 + 30 - 5) // 12 + (20 + 3 - 5) // 12},
        "raider_2": {"torso": (21 + 3 - 5) // 12 + (28 + 3 - 5) // 12},
        "raider_3": {"torso": (18 + 3 - 5) // 12 + (29 + 30 - 5) // 12},
        "raider_4": {"torso": (27 + 35 - 5) // 12},  # he is hot-blooded, and crippled by now
        "raider_5": {},
        "toll_boss": {"head": (22 + 3) * 3 // 2 // 12, "torso": (25 + 3 - 10) // 12},
    }
    # Bramble has DT 9, of which a harpoon ignores 4. The healing and the rest each take off one.
    assert hurt(bramble["state"]) == {"torso": (19 + 10 - 9) // 11 + (24 + 5 - 5) // 11 - 2}
    assert hurt(ash["state"]) == hurt(nub["state"]) == hurt(quill["state"]) == {}
    assert (ash["state"]["caps"], quill["state"]["luck_cards"]) == (35 + 40 - 2 * 25, 4 - 1)
    assert (bramble["advancement"]["experience"], nub["advancement"]["experience"]) == (3400 + 600, 600)
    assert {"healing_potion": 3 - 1} in quill["gear"] and {"ammo_556mm": 24 - 3} in ash["gear"]
    assert {"id": "pistol_32", "loaded": 5} in quill["weapons"] and "healing_potion" in nub["gear"]
    for block in ("raider", "toll-boss"):
        name = f"examples/wasteland-party/opponents/{block}.yaml"
        assert "state" not in saved(name) and saved(name)["weapons"] == saved(ROOT / name)["weapons"]
    # Chaos 1, less the one spent, and one for a Discord tone. Harmony 1, and the one that Chaos became, less one.
    assert saved("examples/hooves-herd/party.yaml")["state"] == {"chaos": 1, "harmony": 1}
    assert saved("examples/hooves-herd/tansy.yaml")["state"] == {"passive": 1}


@pytest.fixture
def fight(wasteland, do):
    do("encounter start ash=1 bramble=2 raiders=3 toll=4 quill=5 nub=6")


@pytest.mark.parametrize("condition", ["dead", "unconscious"])
@pytest.mark.parametrize(
    "roll", ["attack ash r1", "skill_roll ash sneak", "dodge ash", "initiative ash", "take ash toll"]
)
def test_one_who_is_out_does_not_act(fight, do, refused, condition, roll):
    do(f"condition ash {condition}")
    assert f"Ash Kettle is {condition}" in refused(f"roll {roll}")


def test_the_dead_are_not_healed_but_the_unconscious_are_and_resist(fight, do, refused):
    do("condition bramble unconscious")
    assert "Wounds healed: 1" in do("roll use_item bramble quill potion")
    do("roll resist_poison bramble")
    do("condition bramble dead")
    for roll in ("heal bramble", "use_item bramble quill potion", "rest bramble", "resist_poison bramble"):
        assert "Bramble is dead" in refused(f"roll {roll}")
    told = do("roll rest party")
    assert "Bramble is left out" in told and told.count("Rest: ") == 3


def test_endurance_0_passes_no_sneak_roll(wasteland, refused):
    with (wasteland / "ash.yaml").open("a") as file:
        file.write("  temporary: {endurance: -5}\n")
    assert "Ash Kettle is dead" in refused("roll sneak ash roll=10")


def test_luck_still_saves_one_whom_the_blow_would_kill(fight, do, saved):
    assert "Nub is dead" in do("roll attack bramble nub hit=50 damage=32")
    told = do("roll", "--then", "negate_hit roll=20", "-a")
    assert "it misses" in told and "Nub is alive after all" in told
    assert hurt(saved("nub.yaml")["state"]) == {}


def test_the_gm_overrules_a_death_until_the_next_blow(fight, do):
    do("roll attack bramble nub hit=50 damage=32 -a")
    do("condition nub dead --clear")
    do("roll sneak nub")
    do("roll attack bramble nub hit=50 damage=4 -a")
    assert "Nub: dead" in do("condition nub")
    assert "Nub is dead already" in do("roll attack ash nub hit=99")


def test_a_part_that_the_gm_cripples_hampers_her(fight, do):
    do("condition ash head crippled")
    assert "Target to hit: 56" in do("roll attack ash r1")  # three quarters of 75
    do("condition ash head --clear")
    assert "Target to hit: 75" in do("roll attack ash r1")


def test_a_blast_among_several_is_one_roll_and_one_undo(fight, do, files, saved):
    before = files()
    do("roll attack toll quill nub r1 frag apart=5,10 hit=30 damage=12,12,12,12,4,4 -a")
    # At rank 52 she deals three quarters: 42 of 56, and at 10 feet 36 of the first four dice's 48.
    assert set(hurt(saved("quill.yaml")["state"]).values()) == set(hurt(saved("nub.yaml")["state"]).values()) == {4}
    foes = saved("encounters/opponents.yaml")["state"]["opponents"]
    assert hurt(foes["raider_1"]["state"])["torso"] == (36 - 5) // 12
    assert foes["toll_boss"]["weapons"][1]["count"] == 1
    do("roll --undo")
    assert files() == before


def test_a_reroll_of_the_throw_reaches_the_bystanders_too(fight, do):
    assert "Frag Grenade misses" in do("roll attack toll quill nub frag hit=90 damage=7,3,9,2")
    told = do("roll", "--then", "reroll hit=30")
    # The four dice that fell for the miss stay, and a hit has two more, which are the same for both.
    quills, nubs = re.findall(r"damage +\[7\] \[3\] \[9\] \[2\] (\[\d+\] \[\d+\])", told)
    assert "It goes off 5 feet away." in told and quills == nubs


def test_one_of_the_party_takes_her_follow_up_in_a_roll_for_all(wasteland, do, refused, saved):
    do("roll perception party roll=70/70/10/10")
    assert "ash or bramble" in refused("roll --then reroll")
    do("roll", "--then", "reroll bramble roll=30", "-a")
    assert saved("bramble.yaml")["state"]["luck_cards"] == 4 and "luck_cards" not in saved("ash.yaml")["state"]
    do("roll gain_experience party 1000 -a")
    do("roll", "--then", "level_up quill", "-a")
    assert saved("quill.yaml")["advancement"] == {"experience": 1000, "level": 2}


def test_danger_agrees_with_brute_force(fight):
    threats = rulepress.danger(rulepress.load_record("encounters/opponents.yaml"))
    [rifle] = [each for each in threats if each.move == "Varmint Rifle" and len(each.targets) == 3]
    critical = rulepress.load_record("ash.yaml").ask("first(weapons).critical")
    wounds = [
        max(int((sum(dice) + 3) * (critical if hit <= 5 else 1)) - 5, 0) // 12
        for hit in range(1, 76)
        for dice in product(range(1, 7), repeat=4)
    ]
    assert (rifle.chance, rifle.harm) == (Fraction(75, 100), Fraction(sum(wounds), 100 * 6**4))


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("buy ash healing_potion 2", "50 caps, and Ash Kettle has 35"),
        ("give ash nub caps=36", "at most 35"),
        ("give ash nub canned 8", "at most 7"),
        ("give ash ash canteen", "two different people"),
        ("attack ash toll hit=20 damage=25", "The total of 4d6, with nothing added, is from 4 to 24"),
    ],
)
def test_what_is_not_there_cannot_be_had(wasteland, refused, command, words):
    assert words in refused(f"roll {command} -a")


def test_goods_go_and_come_back_whole(wasteland, do):
    def kits():
        party = rulepress.load_record("party.yaml")
        return [(each.ask("state.caps"), each.ask("load"), each.ask("torso.dt")) for each in party.characters]

    before = kits()
    for thing in ("ammo 10", "tool", "patched", "caps=5"):
        do(f"roll give ash nub {thing} -a")
    assert kits()[3][0] == before[3][0] + 5 and kits()[0][2] == kits()[3][2] == 0
    for thing in ("ammo", "tool", "patched", "caps=5"):
        do(f"roll take ash nub {thing} -a")
    do("roll wear ash -a")
    assert kits() == before


def test_an_opponent_has_only_the_caps_that_it_is_given(wasteland, do, saved):
    do("roll take ash toll -a")
    assert saved("ash.yaml")["state"]["caps"] == 35


def test_the_party_that_lists_her_holds_though_it_is_not_named(wasteland, do):
    with (wasteland / "party.yaml").open("a") as file:
        file.write("options: {sneak_load: heavy}\n")
    roll = "roll fallout-equestria skill_roll skill=sneak --character ash.yaml"
    assert "Party: The Tuesday table" in (told := do(roll)) and "Target: 70" in told
    assert "Target: 83" in do(f"{roll} --no-party")
    (wasteland / "nub.yaml").write_text("name: [")
    assert "No party was taken" in do(roll)


def test_applying_a_conflict_takes_its_aftermath_but_picks_no_reaction(herd, do, refused, saved):
    power = "discord=1 power=1 --dice friendship=1,2,2 --dice power=6 --dice discord=4"
    assert "Say which reaction" in do(f"roll conflict tansy {power} -a")
    assert "Say which reaction" in refused("roll --then aftermath")
    do("roll", "--then", "aftermath reaction=passive", "-a")
    assert saved("tansy.yaml")["state"] == {"passive": 1}
    do(f"roll conflict tansy {power} reaction=aggressive -a")
    assert saved("tansy.yaml")["state"] == {"passive": 1, "aggressive": 0}
    do(f"roll conflict ginger {power} --dice spark=1,1 -a")  # he has only the one kind
    do("roll --then aftermath --apply")
    assert saved("ginger-snap.yaml")["state"]["aggressive"] == 1


def test_a_pony_who_falls_is_an_opponent_with_the_dice_that_she_fell_with(herd, do, refused, run):
    file = herd / "moon-thistle.yaml"
    file.write_text(
        file.read_text().replace("permanent_power: 1, passive: 1", "permanent_power: 2, passive: 1, aggressive: 0")
    )
    assert "not a friend" in refused("roll conflict tansy moon discord=3")
    do(
        "roll conflict moon discord=1 power=4 --dice friendship=1 --dice spark=1 --dice power=6,6,6,6 "
        "--dice discord=1 -a"
    )
    assert "villain" in do("show")
    do("new encounter Showdown moon-thistle")
    do("encounter start")
    assert len(run("roll", "conflict", "tansy", "moon", "--json").json["dice"]["discord"]) == 4
    assert "still in play" in refused("roll conflict moon discord=1")


def test_fire_is_set_and_put_out_by_hand_and_ends_with_the_encounter(fight, do, refused, saved):
    assert "for how many rounds" in refused("condition ash fire")
    do("condition ash,nub,quill fire --rounds 2")
    assert "Ash Kettle: on fire (2 rounds)" in do("condition ash")
    do("condition ash fire --clear")
    told = do("next round --dice damage=20/5")
    assert "Burn: Ash" not in told and "20 on 3d12" in told and "5 on 3d12" in told
    do("encounter end")
    assert not any(saved(f"{each}.yaml")["state"].get("burning") for each in ("ash", "nub", "quill"))


def test_a_slash_between_dice_is_no_division(fight, refused):
    assert "divides dice among several" in refused("roll attack ash r1 hit=10 damage=20/5")


def test_a_blast_whose_total_was_typed_says_when_it_rolls_afresh(fight, do):
    assert "4d12 are rolled afresh" in do("roll attack toll quill nub frag apart=10 hit=30 damage=6")


@pytest.mark.parametrize("end", ["encounter end", "roll rest quill -a"])
def test_a_knockdown_is_kept_until_the_fight_ends_or_she_rests(fight, do, end):
    assert "Quill is knocked down" in do("roll attack toll quill frag hit=30 damage=6 -a")
    assert "Quill: knocked down" in do("condition quill")
    do("condition quill poisoned")
    do(end)
    assert rulepress.load_record("quill.yaml").ask("state.conditions") == ("poisoned",)


def test_a_follow_up_that_is_undone_can_be_taken_again(fight, do, saved):
    do("roll attack toll bramble hit=52 damage=24 -a")
    do("roll", "--then", "negate_wounds roll=99", "-a")
    do("roll --undo")
    do("roll", "--then", "negate_wounds roll=1", "-a")
    assert "torso" not in hurt(saved("bramble.yaml")["state"])


def test_a_roll_outlives_the_passing_of_the_turn_but_not_a_change_to_its_outcome(fight, do, refused):
    do("roll attack ash r1 hit=20 damage=21")
    do("next")
    assert "Wounds (torso) +1" in do("roll --apply")
    do("roll attack ash r2 hit=70 damage=21")
    do("condition ash head crippled")
    assert "Roll again" in refused("roll --apply")


def test_a_conflict_that_was_left_without_its_aftermath_is_recalled(herd, do):
    do("roll conflict tansy discord=1 power=2 --dice friendship=1,1,1 --dice power=6,6 --dice discord=2 -a")
    assert "of Tansy, was left without this" in do("roll conflict ginger discord=1")


def test_a_follow_up_that_is_taken_after_applying_is_not_offered_again(fight, do, run):
    do("roll attack toll bramble r1 frag hit=20 damage=6,6,6,6,6,6 -a")
    for name in ("negate_wounds", "again"):
        told = do("roll", "--then", f"{name} bramble roll=80", "-a")
        assert re.findall(r"--then '(?:again|negate_wounds) (?!raider)(\S+)", told) == ["bramble"]
    assert run("roll", "--then", "negate_wounds bramble roll=1").status == 1


def test_a_slash_divides_whole_numbers_among_several_and_a_slip_leaves_nobody_out(fight, do, refused):
    blast = "roll attack toll quill nub r1 frag hit=30 damage=6,6,6,6,6,6"
    assert re.findall(r"goes off (\d+) feet", do(f"{blast} apart=10/15")) == ["10", "15"]
    assert "'far'" in refused(f"{blast} apart=far") and "at least 0" in refused(f"{blast} apart=-5")
    assert do("roll attack ash,bramble r1 mfd=1/2").count("MFD 1/2 is") == 2


def test_a_word_that_fits_nothing_is_taken_for_an_inputs_option(fight, do, refused):
    assert "Did you mean 'healing_potion'?" in refused("roll use_item bramble quill heeling_potion")
    assert "Did you mean 'nub'?" in refused("roll attack toll quill nubb")
    do("encounter add raider_grunt=1")
    assert "attacks stay with it" in refused("roll take ash grunt pistol")


def test_a_potion_says_who_gives_and_who_drinks(wasteland, do):
    told = do("roll use_item bramble quill potion")
    assert "Quill gives Healing Potion to Bramble." in told and "Bramble uses Healing Potion." in told


def test_one_characters_state_and_a_follow_ups_cost_are_shown(wasteland, do):
    assert "Wounds: Left foreleg 1/6 · Luck: 5" in do("show bramble")
    assert "(Ash Kettle: Luck cards −1)" in do("roll sneak ash roll=90")
