from support import FORK


def test_each_field_has_its_layer(fork, write, run):
    fork({"callings/keeper.yaml": "patch:\n  bonuses: {climb: 2}\n  grants: {add: [gull_feather]}\n"})
    write({"top/ruleset.yaml": "{name: Top, extends: ../fork}", "top/callings.yaml": "keeper: {patch: {wage: 1d6}}"})
    fields = {each["field"]: each for each in run("show", "top", "Keeper", "--json").json["fields"]}
    layers = {
        "wage": "top",
        "bonuses.climb": "fork",
        "bonuses.oil_flask": "lanterns",
        "grants[1]": "lanterns",
        "grants[2]": "fork",
    }
    assert {key: fields[key]["layer"] for key in layers} == layers
    assert (fields["bonuses.climb"]["value"], fields["bonuses.climb"]["line"]) == (2, 2)


def test_an_entry_that_is_held_singly_is_tried_on_a_sample_beside_the_others(fork, run):
    sample = run("show", "lanterns", "pilot", "--json").json["sample"]
    # Five marks give each of three knacks one.
    assert sample["without"] == {"climb": 1, "row": 1, "oil_flask": 4}
    assert sample["with"] == {
        "keeper": {"climb": 2, "row": 1, "oil_flask": 6},
        "pilot": {"climb": 1, "row": 3, "oil_flask": 4},
    }
    assert "sample" not in run("show", "lanterns", "gull feather", "--json").json


def test_a_patched_race_beside_the_other_races(write, run):
    write({"fork/ruleset.yaml": FORK, "fork/races/zonkey.yaml": "patch: {bonuses: {sneak: 15}}"})
    lines = [" ".join(line.split()) for line in run("show", "fork", "zonkey").out.splitlines()]
    assert "bonuses.sneak 15 fork" in lines
    # All fives give 2 × 5 + 2 + 2.
    assert any(line.startswith("Zonkey") and "29 (+15)" in line for line in lines)
    assert any(line.startswith("Mule") for line in lines)


def test_built_in_entries_and_ids_that_two_kinds_share(fork, run):
    fork({"charms/pilot.yaml": "name: Pilot Light"})
    assert "calling.pilot or charm.pilot" in run("show", "fork", "pilot").err
    for word, kind in (("charms/pilot", "charm"), ("marks", "value"), ("charm", "kind"), ("schema.charm", "schema")):
        assert run("show", "fork", word, "--json").json["kind"] == kind
    assert "Did you mean 'keeper'?" in run("show", "fork", "keper").err
