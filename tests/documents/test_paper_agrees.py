"""What is printed is what is rolled: each target and damage is read back, and set against a real roll."""

import math
import random
import re
from fractions import Fraction
from functools import cache

import pytest

import rulepress
from documents.lines import fields_of
from documents.pages import cards_in, field, printed_html, words
from press.reading_back import squeezed, text_of
from rulepress.press import PrintSettings, build
from support import write_files

SEEDS = range(2)
DICE = re.compile(r"(\d*)d(\d+)")
DAMAGE = r"[-−+×%()\dd ]*[\d%]"

# Each changes a target or a damage, or is apt to.
TRAITS = ["large", "hind_leg_stance", "quick_witted"]
HINDRANCES = ["spray_and_pray", "trigger_discipline", "four_eyes", "gun_shy", "clumsy"]
WRITTEN_DICE = ["2d6", "3d8 + 2", "2d10-1", "d12", "4", "2d4 + 1d6"]
WEAPON_SKILLS = ["melee", "unarmed", "small_guns", "big_guns", "energy_weapons", "explosives"]


# Reading the paper


def figures(pattern, text):
    found = re.search(pattern, text)
    assert found, (pattern, text)
    return int(found[1].replace("−", "-")), found[2]


def on_sheet(html, number, name):
    """One that she was born with has no number."""
    if number is None:
        return figures(rf"{re.escape(name)}: target (\S+), damage ({DAMAGE})", words(html))
    assert field(html, f"weapon_{number}_name").startswith(name)
    return int(field(html, f"weapon_{number}_target").replace("−", "-")), field(html, f"weapon_{number}_damage")


def on_her_card(html, name):
    """A blast's share has a place of its own."""
    card = dict(cards_in(html))[name]
    target, dice = figures(rf"(−?\d+) To hit Damage ({DAMAGE})", card)
    if share := re.search(r"Share dealt (\d+%)(?:\+(\d+))?", card):
        return target, f"{dice if dice.isalnum() else f'({dice})'} × {share[1]}{f' + {share[2]}' if share[2] else ''}"
    return target, dice


def on_foes_card(text, name):
    return figures(rf"(−?\d+) {re.escape(name)}: ({DAMAGE})", text)


def on_tracker(html, row, name):
    return figures(rf"(?:^|· |[\d%] ){re.escape(name)} (−?\d+), ({DAMAGE})", field(html, f"row_{row}_notes"))


def comes_to(expression, faces):
    """As a player works it out: her dice in place of the notation, and a share rounded down."""
    left = list(faces)
    sums = DICE.sub(lambda dice: str(sum(left.pop(0) for _ in range(int(dice[1] or 1)))), expression)
    assert left == []
    whole, percent, extra = re.fullmatch(r"(.*?)(?: × (\d+)%(?: \+ (\d+))?)?", sums).groups()
    assert percent is None or whole.isdecimal() or re.fullmatch(r"\(.*\)", whole), expression
    total = sum(map(int, re.findall(r"-?\d+", whole.replace("−", "-").replace(" ", ""))))
    return math.floor(max(total, 0) * Fraction(int(percent or 100), 100)) + int(extra or 0)


def faces_for(expression, chance):
    return [chance.randint(1, int(sides)) for count, sides in DICE.findall(expression) for _ in range(int(count or 1))]


@cache  # the documents print the same figures, which need only be rolled once
def assert_agrees(printed, attacker, weapon):
    target, damage = printed
    faces = faces_for(damage, random.Random(weapon))

    def attack(dice, **inputs):
        roles = {"attacker": attacker, "target": mark(attacker.ruleset)}
        return rulepress.roll(
            attacker.ruleset, "attack", {"weapon": weapon, **inputs}, roles=roles, dice=dice, seed=1
        ).outputs

    assert target == attack({"hit": [100]})["to_hit"], (attacker.name, weapon)
    hit = attack({"hit": [50], "damage": faces} if faces else {"hit": [50]}, steps=20, modifier=500)
    assert hit["result"] == "success"
    assert comes_to(damage, faces) == hit["damage"], (attacker.name, weapon, damage)


@cache
def mark(ruleset):
    return rulepress.make_record(ruleset, {"record": "opponent", "name": "Mark"})


# Random fighters


def some_weapons(fallout, chance):
    listed = [name for name, each in fallout.entries["weapon"].items() if "natural" not in each.get("labels", ())]
    bursts = [name for name in listed if fallout.entries["weapon"][name].get("shots", 1) > 2]
    bursts = [name for name in bursts if "magazine" in fallout.entries["weapon"][name]]
    blasts = [name for name in listed if fallout.entries["weapon"][name].get("area")]
    changed = {
        "weight": chance.randint(0, 20),
        "accuracy": chance.choice([-10, 5]),
        "extra_damage": chance.randint(-3, 3),
    }
    plain = chance.choice(listed)
    return [
        {"id": plain},
        {"id": plain, "name": "Heirloom", **changed},
        {"id": chance.choice(bursts), "name": "Chatterbox", "loaded": 2},
        {"id": chance.choice(blasts), "name": "Thunder", "count": 2},
        {
            "name": "Homemade",
            "skill": chance.choice(WEAPON_SKILLS),
            "damage": chance.choice(WRITTEN_DICE),
            "weight": chance.randint(0, 16),
            "area": chance.random() < 0.3,
        },
    ]


def touching_attacks(fallout, kind):
    marks = ("usable_weapons", "damage_bonus", "accuracy", "strength.current")
    entries = fallout.entries[kind].items()
    return [name for name, each in entries if "choices" not in each and any(mark in str(each) for mark in marks)]


def some_state(fallout, record, chance):
    parts = [each.id for each in record.ask("every location")]
    return {
        "wounds": dict.fromkeys(chance.sample(parts, chance.randint(0, 2)), record.values["crippled_at"]),
        "chems": chance.sample(touching_attacks(fallout, "chem"), chance.randint(0, 2)),
        "cleared": ["comatose", "catatonic and speechless"],  # a chem may take a dull creature's last point
    }


def some_character(fallout, name, chance):
    made = rulepress.random_record(fallout, {"name": name}, seed=chance.randrange(10**6))
    data = {
        **made.data,
        "weapons": some_weapons(fallout, chance),
        "advancement": {"level": 6, "perks": chance.sample(touching_attacks(fallout, "perk"), 2)},
        "adjustments": [{"target": each, "add": chance.randint(0, 90), "reason": "Practice"} for each in WEAPON_SKILLS],
        "state": some_state(fallout, made, chance),
    }
    broken = {each.rule for each in rulepress.make_record(fallout, data).problems if each.rule}
    return rulepress.make_record(fallout, {**data, "waivers": dict.fromkeys(sorted(broken), "A test")})


def some_opponent(fallout, name, chance, *, is_creature):
    data = {"record": "opponent", "name": name}
    if is_creature:
        data["creature"] = chance.choice(list(fallout.entries["stat_block"]))
    else:
        data |= {
            "attributes": {each: chance.randint(2, 9) for each in fallout.entries["attribute"]},
            "skills": {each: chance.choice([20, 40, 70, 90, 100]) for each in WEAPON_SKILLS},
            "weapons": some_weapons(fallout, chance),
            "traits": [chance.choice(TRAITS)],
            "hindrances": [chance.choice(HINDRANCES)],
            "perks": chance.sample(touching_attacks(fallout, "perk"), 2),
        }
    state = some_state(fallout, rulepress.make_record(fallout, data), chance)
    return rulepress.make_record(fallout, {**data, "state": state})


@pytest.fixture(scope="module", params=SEEDS)
def fight(request, fallout, tmp_path_factory):
    """A party, with its paper."""
    chance, folder = random.Random(request.param), tmp_path_factory.mktemp("fight")
    party = write_files(folder, {"party.yaml": "ruleset: fallout-equestria\nname: Fight\n"}) / "party.yaml"
    members = [some_character(fallout, name, chance) for name in ("ann", "bea")]
    members += [some_opponent(fallout, name, chance, is_creature=name != "cur") for name in ("cur", "dog", "elk")]
    for member in members:
        rulepress.save_record(member, folder=folder, party=party)
    return rulepress.load_record(party), printed_html(party, folder / "out")


def weapons_of(record, which="usable_weapons"):
    """Each one's name, and the word that picks it in a roll."""
    return [(each.label, each.exported()) for each in record.ask(f"{which} otherwise []")]


def test_the_sheet_agrees_with_the_dice(fight):
    party, paper = fight
    for pony in party.characters:
        for number, (name, weapon) in enumerate(weapons_of(pony), 1):
            line = number if number <= len(pony.data["weapons"]) else None
            assert_agrees(on_sheet(paper[f"{pony.name}/sheet"], line, name), pony, weapon)


def test_her_cards_agree_with_the_dice(fight):
    party, paper = fight
    for pony in party.characters:
        for name, weapon in weapons_of(pony, "weapons") + weapons_of(pony, "natural_weapons"):
            assert_agrees(on_her_card(paper[f"{pony.name}/cards"], name), pony, weapon)


def test_the_tracker_agrees_with_the_dice(fight):
    party, paper = fight
    for row, fighter in enumerate((*party.characters, *party.opponents), 1):
        for name, weapon in weapons_of(fighter, "weapons"):
            assert_agrees(on_tracker(paper["encounter"], row, name), fighter, weapon)


def test_the_opponents_cards_agree_with_the_dice(fight):
    party, paper = fight
    for foe in party.opponents:
        for name, weapon in weapons_of(foe):
            assert_agrees(on_foes_card(dict(cards_in(paper["opponents"]))[foe.name], name), foe, weapon)


def rolled_target(record, entry):
    made = rulepress.roll(record.ruleset, f"{entry.kind}_roll", {entry.kind: entry.id}, roles={"character": record})
    return str(made.outputs["target"]).replace("-", "−")


def test_skill_and_attribute_targets_agree_with_the_dice(fight):
    party, paper = fight
    for place, pony in enumerate(party.characters):
        for entry in pony.ask("[every skill, every attribute]"):
            cells = re.search(rf'<th scope="row">{entry.label}</th>(.*?)</tr>', paper["party"], re.DOTALL)[1]
            assert words(cells.split("</td>")[place]).split(" (")[0] == rolled_target(pony, entry)
    for foe in party.opponents:
        card = dict(cards_in(paper["opponents"]))[foe.name]
        assert "".join(rolled_target(foe, each) for each in foe.ask("every attribute")) in card
        for skill in foe.ask("stated_skills"):
            assert re.search(rf"Targets:.* {skill.label} {rolled_target(foe, skill)}[,.]", card)


def test_each_part_has_its_box_on_the_tracker(fight):
    party, paper = fight
    for row, fighter in enumerate((*party.characters, *party.opponents), 1):
        for part in fighter.ask("every location"):
            assert int(field(paper["encounter"], f"row_{row}_{part.id}_dt") or 0) == fighter.values[f"{part.id}.dt"]


# Worked by hand

ARMED = """\
    ruleset: fallout-equestria
    format: 2
    attributes: {strength: 3, perception: 4, endurance: 4, charisma: 5, intelligence: 5, agility: 7, luck: 4}
    weapons:
      - {name: Rifle, skill: small_guns, damage: 3d10, weight: 10}
      - {name: Sledge, skill: melee, damage: 4d10, weight: 12}
      - {name: Grenade, skill: explosives, damage: 10d10, area: true}
      - {name: Pistol, skill: small_guns, damage: 2d10 + 2}
"""
# Her limit is a weight of 6, and each 2 over it is a step. Her ranks are Small Guns 33, Melee 10 and Explosives 12.
BY_HAND = {
    "Rifle": (34, "3d10 + 3"),  # half of 33 + 35
    "Sledge": (6, "4d10"),  # a quarter of 10 + 15, and too heavy for her Strength to count
    "Grenade": (24, "10d10 × 25%"),  # three quarters of 12 + 20, and a novice's share
    "Pistol": (68, "2d10 + 5"),
}
FILES = {
    "weak.yaml": ARMED + "    name: Weak\n    race: pegasus\n    tags: [small_guns]\n",
    "thug.yaml": ARMED + "    name: Thug\n    record: opponent\n    skills: {small_guns: 33}\n",
    "hurt.yaml": ARMED
    + "    name: Hurt\n    record: opponent\n    skills: {small_guns: 33, explosives: 100}\n"
    + "    state: {wounds: {torso: 2}}\n",
    "party.yaml": "ruleset: fallout-equestria\nname: Few\ncharacters: [weak.yaml]\nopponents: [thug.yaml, hurt.yaml]\n",
}


@pytest.fixture(scope="module")
def few(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("few"), FILES)


@pytest.fixture(scope="module")
def paper(few):
    return printed_html(few / "party.yaml", few / "out")


@pytest.mark.parametrize("name", BY_HAND)
def test_weight_and_blasts_count_on_every_document(paper, name):
    assert on_sheet(paper["weak/sheet"], list(BY_HAND).index(name) + 1, name) == BY_HAND[name]
    assert on_her_card(paper["weak/cards"], name) == BY_HAND[name]
    assert on_tracker(paper["encounter"], 1, name) == on_tracker(paper["encounter"], 2, name) == BY_HAND[name]
    assert on_foes_card(dict(cards_in(paper["opponents"]))["Thug"], name) == BY_HAND[name]


def test_the_sheet_says_why_a_target_is_not_her_skill_s(paper):
    assert field(paper["weak/sheet"], "weapon_1_note") == "too heavy −2 steps"
    assert field(paper["weak/sheet"], "weapon_4_note") == ""


def test_a_crippled_torso_is_two_steps_on_the_tracker_and_the_card(paper):
    assert on_tracker(paper["encounter"], 3, "Pistol") == (34, "2d10 + 5")
    assert "Small Guns 34" in dict(cards_in(paper["opponents"]))["Hurt"]


def test_a_master_s_blast_has_ten_more(paper):
    assert on_tracker(paper["encounter"], 3, "Grenade") == (90, "10d10 × 100% + 10")


def test_the_pdfs_have_the_same_figures(few):
    result = build([few / "party.yaml"], few / "pdf", PrintSettings(only=("sheet", "opponents"), fillable=True))
    files = {file.stem: file for file in result.files}
    fields, card = fields_of(files["sheet"]), squeezed(text_of(files["opponents"]))
    for number, (name, (target, damage)) in enumerate(BY_HAND.items(), 1):
        assert (fields[f"weapon_{number}_target"], fields[f"weapon_{number}_damage"]) == (str(target), damage)
        assert squeezed(f"{target} {name}: {damage}") in card
