import pytest

import rulepress
from rulepress.files import bundled
from rulepress.problems import Problems
from rulepress.reading import located, read
from rulepress.schema import Schemas, conform, core_schemas


def test_our_own_schemas_keep_to_the_rules_for_schemas():
    problems = Problems()
    Schemas(
        {file.stem: read(file, problems) for file in (bundled("content") / "schemas").glob("*.yaml")},
        problems,
        core_schemas(),
    )
    assert problems == []


@pytest.mark.parametrize("game", [None, *rulepress.bundled_rulesets()])
def test_every_field_is_described(game):
    schemas = rulepress.load_ruleset(game).schemas if game else core_schemas()
    groups = [each for name in schemas.written for each in schemas.group(name).nested()]
    assert [key for each in groups for key, field in each.named.items() if not field.description] == []


def judge(fields, *documents):
    problems = Problems()
    rules = Schemas({"thing": located(fields)}, problems, core_schemas()).group("thing")
    shaped = [conform(located(document), rules, problems, None, "thing") for document in documents]
    return shaped[-1], [problem.message for problem in problems]


def test_typed_text_is_shaped_to_the_schema():
    fields = {
        "count": {"type": "integer"},
        "tags": {"type": "list", "schema": {"type": "id"}},
        "empty": {"type": "list"},
        "keen": {"type": "boolean"},
        "item": {"type": "dict", "short": "name", "schema": {"name": {"type": "string"}}},
    }
    typed = {"Count": "+05", "TAGS": "Small Guns, sneak", "empty": None, "keen": "Yes", "item": "No"}
    assert judge(fields, typed) == (
        {"count": 5, "tags": ["small_guns", "sneak"], "empty": [], "keen": True, "item": {"name": "No"}},
        [],
    )


@pytest.mark.parametrize(
    ("rules", "good", "bad", "message"),
    [
        ({"type": "integer"}, "1", "true", "'field' should be a whole number, but it is 'true'."),
        ({"type": "integer"}, "1", "1.5", "'field' should be a whole number, but it is '1.5'."),
        ({"type": "number", "max": "9"}, "9", "10", "'field' can be at most 9, not 10."),
        ({"type": "id", "allowed": ["red", "green"]}, "Red", "gren", "'field' cannot be 'gren'. Did you mean 'green'?"),
        ({"type": "list", "unique": "true"}, ["a", "b"], ["a", "a"], "'a' is listed twice."),
        ({"type": "list", "maxlength": "1"}, ["a"], ["a", "b"], "'field' can have at most 1 item, but has 2."),
        (
            {"type": "list", "schema": {"type": "integer", "min": "0"}},
            ["1"],
            ["-1"],
            "An item of 'field' can be at least 0, not -1.",
        ),
        (
            {"type": "dict", "valuesrules": {"type": "integer"}},
            {"a": "1"},
            {"a": "x"},
            "'a' should be a whole number, but it is 'x'.",
        ),
    ],
)
def test_a_bad_value_is_caught_even_after_a_good_one_like_it(rules, good, bad, message):
    assert judge({"field": rules}, {"field": good}, {"field": bad})[1] == [message]


def test_a_misspelt_required_key_is_one_problem():
    assert judge({"height": {"type": "integer", "required": "true"}}, {"hieght": "3"}) == (
        {"height": 3},
        ["There is no field called 'hieght' here. Did you mean 'height'?"],
    )


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"type": "intger"}, "Did you mean 'integer'?"),
        ({"type": "string", "min": "1"}, "no meaning for a field of type string"),
        ({"type": "dict", "like": "nothing"}, "no schema called"),
        ({"type": "integer", "default": "many"}, "should be a whole number"),
        ({"description": "No type."}, "'type' is missing"),
    ],
)
def test_a_faulty_schema_is_reported_once(rules, words):
    [message] = judge({"field": rules}, {"field": "1"})[1]
    assert words in message
