"""Every race, hindrance and trait of Fallout: Equestria can be played, printed and (for a race) taken away."""

import pytest

import rulepress
from rulepress.formula import identity
from rulepress.record import Record, describe
from rulepress.record.choosing import choices_of
from support import FORK, ROOT


def ids_in(folder):
    return sorted(path.stem for path in (ROOT / "content" / "fallout-equestria" / folder).glob("*.yaml"))


RACES = ids_in("races")
PICKS = [(kind, name) for kind in ("hindrance", "trait") for name in ids_in(f"{kind}s")]

# A unicorn can hold anything that is not here.
HOLDERS = {
    "ace_flyer": {"race": "pegasus"},
    "arcane_devotion": {"tags": ["magic"]},
    "astronomer": {"race": "zebra"},
    "crusaders": {"hindrances": ["young"]},
    "flightless": {"race": "pegasus"},
    "hind_leg_stance": {"race": "zony"},
    "naive": {"traits": ["stable_dweller"]},
    "raider": {"hindrances": ["sadist"]},
    "shadowflash": {"race": "bat_pony"},
    "specialization": {"tags": ["repair"]},
    "stubby_little_wings": {"race": "pegasus"},
    "tough_hide": {"race": "donkey"},
    "zebra_magic": {"race": "minotaur"},
}


def character(ruleset, **fields):
    return rulepress.make_record(ruleset, {"race": "unicorn", "attributes": {"intelligence": 8, "agility": 6}} | fields)


def errors(record):
    return [problem for problem in record.problems if problem.severity == "error"]


def answered(ruleset, kind, name):
    """A character who holds the entry, with the first options picked for each choice that it asks."""
    answers = {}
    while True:
        record = character(ruleset, **HOLDERS.get(name, {}), **{f"{kind}s": [{"id": name, "choices": answers}]})
        waiting = [each for each in choices_of(record) if each.entry.id == name and each.id not in answers]
        if not (choice := next((each for each in waiting if each.is_asked), None)):
            return record
        answers[choice.id] = [identity(option) for option in choice.options[: choice.pick]]


@pytest.mark.parametrize("race", RACES)
def test_a_race_builds_legally(fallout, race):
    record = rulepress.random_record(fallout, {"race": race}, seed=RACES.index(race))
    assert errors(record) == []
    assert record.values["creation_points_left"] == 0
    assert all(statement.text for entry in record.held() for statement in describe(entry))
    assert describe(Record.blank(fallout, "character").entry("race", race))
    assert fallout.entries["race"][race]["examples"]


@pytest.mark.parametrize("race", RACES)
def test_a_race_can_be_removed(write, race):
    folder = write({"fork/ruleset.yaml": FORK, f"fork/races/{race}.yaml": "remove: true"})
    assert race not in rulepress.load_ruleset(str(folder / "fork")).entries["race"]


def test_no_rule_or_example_needs_any_race(write, run):
    write({"fork/ruleset.yaml": FORK} | {f"fork/races/{race}.yaml": "remove: true" for race in RACES})
    for command in ("check", "test"):
        ran = run(command, "./fork")
        assert ran.status == 0, ran.text


@pytest.mark.parametrize(("kind", "name"), PICKS)
def test_a_hindrance_or_trait_can_be_held_and_described(fallout, kind, name):
    record = answered(fallout, kind, name)
    assert errors(record) == []
    assert [problem for problem in record.problems if problem.rule == name] == []
    (held,) = (entry for entry in record.held(kind) if entry.id == name)
    for entry in (held, Record.blank(fallout, "character").entry(kind, name)):
        assert all(statement.text for statement in describe(entry))


def test_every_entry_says_what_it_is_and_where_it_is_from(fallout):
    for kind in ("race", "hindrance", "trait"):
        for name, entry in fallout.entries[kind].items():
            assert {"name", "summary", "source"} <= entry.keys(), name
            assert entry.get("second_hand", False) == ("Cancrosa" in entry["source"]), name


@pytest.mark.parametrize(
    ("fields", "refused"),
    [
        ({"traits": ["hind_leg_stance"]}, "hind_leg_stance"),
        (
            {"race": "zonkey", "attributes": {}, "advancement": {"level": 2, "traits": ["hind_leg_stance"]}},
            "hind_leg_stance",
        ),
        ({"traits": [{"id": "large", "level": 2}]}, "large"),
        ({"race": "alicorn_unity", "traits": ["large", "large"]}, "large"),
        ({"race": "alicorn_unity", "hindrances": ["mute"]}, "mute"),
        ({"race": "alicorn_unity", "traits": ["canterlot_ghoul"]}, "canterlot_ghoul"),
        ({"race": "adept", "traits": ["magical_savant"]}, "magical_savant"),
        ({"race": "earth_pony", "choices": {"free_trait": "ghoul"}}, "earth_pony"),
        ({"race": "earth_pony", "choices": {"free_trait": "ace_flyer"}}, "ace_flyer"),
        ({"hindrances": ["illiterate"], "tags": ["science"]}, "illiterate"),
        ({"hindrances": [{"id": "crippled", "choices": {"bad_limb": "wing"}}]}, "crippled"),
        ({"hindrances": [{"id": "one_trick_pony", "choices": {"trick": "one_school"}}]}, "one_trick_pony"),
        (
            {
                "race": "donkey",
                "traits": [{"id": "sterner_stuff", "choices": {"sterner": "body"}}],
                "choices": {"sterner": "body"},
            },
            "sterner_stuff",
        ),
    ],
)
def test_what_the_book_forbids_is_refused(fallout, fields, refused):
    assert [problem.rule for problem in errors(character(fallout, **fields))] == [refused]


@pytest.mark.parametrize("race", ["alicorn_unity", "alicorn_post_unity", "alicorn_second_generation", "hellhound"])
def test_a_ninth_hindrance_is_an_error_with_the_required_one_counted(fallout, race):
    eight = ["phobia", "trusting", "cowardly", "oblivious", "curious", "optimistic", "faithless", "picky"]
    assert errors(character(fallout, race=race, hindrances=eight[:7])) == []
    assert [each.rule for each in errors(character(fallout, race=race, hindrances=eight))] == ["too_many_hindrances"]


def test_a_half_breed_with_unstable_genetics_cannot_be_either_sort_of_ghoul(fallout):
    for ghoul in ("ghoul", "canterlot_ghoul"):
        (clash,) = errors(character(fallout, race="zony", traits=[ghoul]))
        assert "Ghoul" in clash.message
        assert "Unstable Genetics" in clash.message
        assert errors(character(fallout, race="mule", traits=[ghoul])) == []


def test_a_donkey_can_buy_the_other_half_of_sterner_stuff(fallout):
    bought = [{"id": "sterner_stuff", "choices": {"sterner": "mind"}}]
    donkey = character(fallout, race="donkey", traits=bought, choices={"sterner": "body"})
    assert errors(donkey) == []
    assert donkey.values["natural_dt"] == 1
    assert donkey.switched(["mental"]).values["roll_modifier"] == 10
