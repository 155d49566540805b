"""One slip in a user's file gives one message, at its line."""

import pytest

import rulepress
from support import ASH, BRAMBLE, FORK, TANSY


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("[phobia]", "[fobia]", 5, "Did you mean 'phobia'?"),
        ("race: zonkey", "race: zonky", 3, "Did you mean 'zonkey'?"),
        ("race: zonkey", "race: [zonkey, mule]", 3, "but it is a list"),
        ("sneak]", "snaek]", 7, "Did you mean 'sneak'?"),
        ("sneak]", "repair]", 7, "listed twice"),
        ("sneak]", "sneak, melee]", 7, "can tag 3"),
        ("sneak]", "flight]", 7, "racial skill"),
        ("strength: 4", "strength: true", 4, "whole number"),
        ("strength: 4", "strenght: 4", 4, "Did you mean 'strength'?"),
        ("strength: 4", "strength: 5", 4, "points"),
        ("4, perception: 6", "0, perception: 6", 4, "at least 1"),
        ("agility: 7, luck: 3", "agility: 3, luck: 7, Luck: 7", 4, "given twice"),
        ("attributes:", "atributes:", 4, "Did you mean 'attributes'?"),
        ("hindrances:", "hinderances:", 5, "Did you mean 'hindrances'?"),
        ("[agility, luck]", "[agility, agility]", 10, "picked twice"),
        ("[agility, luck]", "[agility, lukc]", 10, "Did you mean 'luck'?"),
        ("[agility, luck]", "[agility, strength]", 10, "cannot be picked"),
        ("[agility, luck]", "[agility, luck, charisma]", 10, "takes 2"),
        ("attribute_bonus", "atribute_bonus", 10, "Did you mean 'attribute_bonus'?"),
        ("load: 72", "load: 72 lb", 8, "should be a number"),
        ("load: 72", "weapons: [{name: Bat, skill: melee, damage: 2d}]", 8, "as in 3d10 + 2"),
        ("load: 72", "adjustments: [{target: snaek, add: 1, reason: x}]", 8, "Did you mean 'sneak'?"),
        ("load: 72", "adjustments: [{target: sneak, add: 1}]", 8, "'reason' is missing"),
        ("load: 72", "waivers: {overspend: x}", 8, "Did you mean 'overspent'?"),
        ("load: 72", "advancement: {traits: [{id: lucky, level: 4}]}", 8, "up to level 3"),
        ("load: 72", "advancement: {traits: ghoul}", 8, "cannot be taken with Unstable Genetics"),
        ("load: 72", "advancement: {traits: magical_savant}", 8, "Magical Savant needs"),
        ("load: 72", "format: 3\nsparkle: 1", 8, "Upgrade"),
        ("load: 72", "record: oponent", 8, "Did you mean 'opponent'?"),
        ("attributes:", "scores:", 4, "no field called 'scores'"),
        ("race:", "rase:", 3, "Did you mean 'race'?"),
        ("race:", "breed:", 3, "no field called 'breed'"),
        ("strength: 4", "strength four", 4, "has no value"),
        ("[hind_leg_stance]", "[phobia]", 6, "among the hindrances"),
        ("load: 72", "level: 3", 8, "It goes under 'advancement'"),
        ("load: 72", "weapons: [{name: Bat, skill: melee, damage: 3d10 + strength}]", 8, "'strength' has no meaning"),
        ("ruleset:", "```yaml\nruleset:", 1, "backticks"),
        ("ruleset:", "rulset:", 1, "Did you mean 'ruleset'?"),
        ("fallout-equestria", "fallout", 1, "fallout-equestria"),
    ],
)
def test_one_slip_one_message(write, old, new, line, words):
    write({"ash.yaml": ASH.replace(old, new, 1)})
    problems = rulepress.check("ash.yaml")
    assert [(problem.severity, problem.place.line) for problem in problems] == [("error", line)], problems
    assert words in problems[0].message


def test_a_slip_does_not_hide_a_broken_rule_elsewhere(write):
    write({"ash.yaml": ASH.replace("sneak]", "snaek]").replace("strength: 4", "strength: 6")})
    assert [problem.place.line for problem in rulepress.check("ash.yaml")] == [4, 7]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("  magic_attribute: intelligence\n", "", "leaves 'magic_attribute' open"),
        ("strength: 4", "strength: 3", "left to spend: 1"),
        ("load: 72", "adjustments: [{target: flight, add: 5, reason: x}]", "changes nothing"),
        ("load: 72", "state: {used: {flare: 1}}", "no ability called"),
        ("[phobia]", "[phobia, big_ears]", "comes with Zonkey"),
    ],
)
def test_advice_is_a_warning(write, old, new, words):
    write({"ash.yaml": ASH.replace(old, new)})
    assert [(each.severity, words in each.message) for each in rulepress.check("ash.yaml")] == [("warning", True)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (", agility: 7,", ", agility:7,"),
        ("agility: 7", "agility=7"),
        ("agility: 7", "agility 7"),
        ("[phobia]", "[Phobia (rats)]"),
    ],
)
def test_what_can_mean_only_one_thing_is_read_as_meant(write, old, new):
    write({"clean.yaml": ASH, "typed.yaml": ASH.replace(old, new)})
    typed = rulepress.load_record("typed.yaml")
    assert (typed.problems, typed.values) == ([], rulepress.load_record("clean.yaml").values)


@pytest.mark.parametrize(
    ("fields", "words"),
    [("skills: {sneak: 30}", "'record: opponent'"), ("character: [a.yaml]", "Did you mean 'characters'?")],
)
def test_a_file_of_another_type_is_not_judged_as_a_character(write, fields, words):
    write({"a.yaml": f"ruleset: fallout-equestria\n{fields}"})
    assert [words in problem.message for problem in rulepress.check("a.yaml")] == [True]


class TestParties:
    def messages(self, write, party, **others):
        files = {
            "camp/ash.yaml": ASH,
            "camp/fork/ruleset.yaml": FORK,
            "camp/party.yaml": party,
            "outside.yaml": BRAMBLE,
        }
        write(files | {f"camp/{name}.yaml": text for name, text in others.items()})
        return [problem.message for problem in rulepress.check("camp/party.yaml")]

    def test_a_member_s_ruleset_may_be_a_parent_of_the_party_s(self, write):
        assert self.messages(write, "ruleset: ./fork\ncharacters: ash.yaml, b.yaml", b=BRAMBLE) == []

    @pytest.mark.parametrize("member", [TANSY, ASH.replace("fallout-equestria", "./fork")])
    def test_any_other_ruleset_is_an_error(self, write, member):
        [message] = self.messages(write, "ruleset: fallout-equestria\ncharacters: [odd.yaml]", odd=member)
        assert "nor a parent" in message

    @pytest.mark.parametrize(
        ("listed", "words"),
        [
            ("ahs.yaml", "Did you mean 'ash.yaml'?"),
            ("../outside.yaml", "outside"),
            ("party.yaml", "type party"),
            ("[ash.yaml, ./ash.yaml]", "twice"),
        ],
    )
    def test_a_wrong_member(self, write, listed, words):
        [message] = self.messages(write, f"ruleset: fallout-equestria\ncharacters: {listed}")
        assert words in message

    def test_a_character_has_to_be_in_the_party_that_is_named(self, write):
        self.messages(write, "ruleset: fallout-equestria\ncharacters: []")
        with pytest.raises(rulepress.RulepressError, match="not among"):
            rulepress.load_record("camp/ash.yaml", party="camp/party.yaml")
