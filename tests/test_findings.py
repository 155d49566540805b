"""Inputs that fuzzing found to crash or to hang us."""

import pytest

import rulepress
from rulepress.formula import Pool, Scope, evaluate, work_done
from rulepress.reading import set_in
from support import LANTERNS


@pytest.mark.filterwarnings("error")
def test_an_edit_among_repeated_anchors_and_odd_keys():
    text = "a: &x {b: [1,]}\nc:\n  <<:  &x {b: [1,]}\nc:\n? <<: *x\n #a:   t*x\n  a:   t\n"
    with pytest.raises(rulepress.RulepressError, match="cannot be changed safely"):
        set_in(text, ("choices", "a"), 1)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("{type: dice, default: {a: 1}}", "should be dice"),
        ("{type: dict, keysrules: {type: list}, default: {a: 1}}", "A key is of type"),
    ],
)
def test_a_faulty_field_of_a_schema(write, rules, words):
    write(
        {
            "f/ruleset.yaml": f"name: F\nextends: {LANTERNS.as_posix()}",
            "f/schemas/charm.yaml": f"patch: {{odd: {rules}}}",
        }
    )
    assert [words in problem.message for problem in rulepress.check("./f")] == [True]


def test_going_through_the_faces_of_a_computed_die_counts_as_work():
    """Or the odds of `8d(8d(31)r31)r1` run for minutes before they reach their limit."""
    evaluate("2d(250 + 250)r1", Scope(roller=lambda count, die: Pool([2] * count)))
    assert work_done() >= 500


@pytest.mark.parametrize(
    ("dice", "ways"),
    [
        ("2d3er3", {2: 1, 3: 2, 4: 1}),
        ("2d3r3e", {2: 1, 3: 2, 4: 1}),
        ("2d3er3kh1", {1: 1, 2: 3}),
        ("d(2d3er3kl1)", {1: 3.5, 2: 0.5}),
    ],
)
def test_a_face_that_is_always_rerolled_never_explodes(dice, ways):
    """Each is two dice that show 1 or 2, which fall in four ways."""
    assert {each.values["total"]: each.probability * 4 for each in rulepress.dice_odds(dice).outcomes} == ways
