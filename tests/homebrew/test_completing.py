import json
from functools import cache

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

import rulepress
from rulepress.homebrew import json_schema
from rulepress.problems import Problems
from rulepress.ruleset.contributions import content_files
from support import LANTERNS, ROOT

RULESETS = [
    *rulepress.bundled_rulesets(),
    LANTERNS,
    *sorted(each.parent for each in ROOT.glob("examples/*/ruleset.yaml")),
]


def as_an_editor_reads(text):
    return json.loads(json.dumps(YAML(typ="safe", pure=True).load(text)))


@cache
def validator(ruleset, kind):
    return Draft7Validator(json.loads(json.dumps(json_schema(ruleset, kind))))


@pytest.mark.parametrize("name", RULESETS, ids=lambda name: getattr(name, "name", name))
def test_all_our_content_fits_its_json_schema(name):
    ruleset = rulepress.load_ruleset(name)
    validator(ruleset, "ruleset").validate(as_an_editor_reads((ruleset.folder / "ruleset.yaml").read_bytes()))
    for file in content_files(ruleset.layers[-1], Problems()):
        data = as_an_editor_reads(file.path.read_bytes())
        for entry in () if "ruleset" in data else [data] if file.alone else data.values():
            assert validator(ruleset, ruleset.kind_called(file.claim)).is_valid(entry), (file.path, entry)


def test_all_our_records_fit_their_json_schema():
    files = [file for file in ROOT.glob("examples/**/*.yaml") if "ruleset" in as_an_editor_reads(file.read_bytes())]
    assert files
    for file in files:
        record = rulepress.load_record(file)
        validator(record.ruleset, record.type).validate(as_an_editor_reads(file.read_bytes()))


def test_the_schemas_are_valid_json_schema(fallout):
    for kind in ("ruleset", "character", "race", "procedure", "schema"):
        Draft7Validator.check_schema(json_schema(fallout, kind))


@pytest.mark.parametrize(
    ("text", "is_good"),
    [
        ("remove: true", True),
        ("patch:", True),
        ("patch: {bonuses: {row: {remove: true}}, wage: 2d6}", True),
        ("patch: {grants: {add: [gull_feather]}, effects: {fog_sense: {add: 2}}}", True),
        ("patch: {effects: {replace: {calm: {target: row, add: 1}}}}", True),
        ("replace: {grants: Brass Key, levels: '+2', gm_only: yes, labels: , abilities: {hail: Loud.}}", True),
        ("replace: {grants: [{gull_feather: 2}], bonuses: [{row: 1}, {mend: 1}]}", True),
        ("replace: {bonusses: {row: 1}}", False),
        ("replace: {levels: 0}", False),
        ("replace: {levels: many}", False),
        ("replace: {gm_only: perhaps}", False),
        ("replace: {effects: {calm: {add: 1}}}", False),
        ("patch: {effects: {fog_sense: {reach: everyone}}}", False),
        ("patch: {wages: 2d6}", False),
        ("patch: {name: [a, b]}", False),
        ("remove: [wage]", False),
    ],
)
def test_the_schema_and_the_reader_agree(fork, text, is_good):
    schema = validator(rulepress.load_ruleset(LANTERNS), "calling")
    assert schema.is_valid(as_an_editor_reads(text)) == is_good
    assert Problems(rulepress.check(fork({"callings/pilot.yaml": text}))).errors != is_good


def test_fields_are_explained_and_ids_are_offered(run):
    schema = run("export", "fallout-equestria", "skill", "--format", "schema").json
    group = next(each for each in schema["definitions"].values() if "racial" in each.get("properties", ()))
    field = group["properties"]["attribute"]
    assert field["description"] == "The attribute that governs it."
    offered = schema["definitions"][field["anyOf"][0]["$ref"].rpartition("/")[2]]["anyOf"][0]["enum"]
    assert sorted(offered) == ["agility", "charisma", "endurance", "intelligence", "luck", "perception", "strength"]


def test_a_schema_that_is_like_itself(fork):
    folder = fork({"schemas/charm.yaml": "patch: {inside: {type: list, schema: {type: dict, like: charm}}}"})
    schema = validator(rulepress.load_ruleset(folder), "charm")
    assert schema.is_valid({"inside": [{"inside": [{"price": 1}]}]})
    assert not schema.is_valid({"inside": [{"inside": [{"prize": 1}]}]})


def test_other_names_and_units_are_let_by(fallout):
    character = validator(fallout, "character")
    assert character.is_valid({"armor": ["leather_barding"], "height": "4'5\""})
    assert not character.is_valid({"armr": []}) and not character.is_valid({"height": "tall"})
