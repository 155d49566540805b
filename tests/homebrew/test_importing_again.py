"""Sheets for kinds that are there: the field that the rules read, what would change, and fields that are new."""

import pytest
from pypdf import PdfReader

import rulepress
from rulepress.reading import plain

SCHEMA = """
    patch:
      step: {type: formula, gives: number, unit: feet}
      reach: {type: string, prefer: step}
      oil: {type: entry, kind: charm}
      fuel: {type: string, prefer: oil}
      burn: {type: dice, unit: hours}
      marks: {type: list, schema: {type: string}}
    """


@pytest.fixture
def bring(fork, write, run):
    fork({"schemas/charm.yaml": SCHEMA})

    def bring(content, *flags, kind="charms"):
        write({"sheet.csv": content.encode()})
        return run("import", "fork", kind, "sheet.csv", *flags)

    return bring


def entry(name, kind="charm"):
    return plain(rulepress.load_ruleset("fork").entries[kind][name])


@pytest.mark.parametrize(
    ("heading", "cell", "field", "value", "told"),
    [
        ("Reach (ft)", "30 ft", "step", "30", "read as 'step'"),
        ("Reach", "a stone's throw", "reach", "a stone's throw", "The rules read 'step'"),
        ("Fuel", "Brass key", "oil", "brass_key", "read as 'oil'"),
        ("Oil type", "Brass key", "oil", "brass_key", "read as 'oil'"),
        ("Oil type", "Whale", "fuel", "Whale", "The rules read 'oil'"),
    ],
)
def test_the_field_that_the_rules_read_is_taken_if_the_cells_fit(bring, heading, cell, field, value, told):
    assert told in bring(f"Name,{heading}\nLamp,{cell}\n").err
    assert entry("lamp") == {"name": "Lamp", field: value}


def test_a_field_that_is_only_printed_stays_where_it_is_meant(bring, run):
    assert not bring("Name,Reach\nLamp,40\n", "--map", "reach=Reach").err
    assert "1 unchanged" in bring("Name,Reach\nLamp,40\n").out
    assert not bring("id,reach\nwick,5\n").err and entry("wick") == {"reach": "5"}
    run("export", "fork", "charms", "--out", "all.csv")
    assert "0 new, 0 changed" in run("import", "fork", "charms", "all.csv").out


def test_a_name_that_looks_like_a_number_gets_a_suggestion(bring, fork):
    fork({"charms.yaml": "shot: {name: .308 cal}"})
    assert "called '.308'. Did you mean 'shot'?" in bring("Name,Oil\nLamp,.308\n").err


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        ("step", "30 ft", "30"),
        ("step", "10 yards", "30"),
        ("step", "(2 + 3) x 4 feet", "(2 + 3) * 4"),
        ("burn", "2d8 x 10", "2d8 * 10"),
        ("burn", "1d4 hrs", "1d4"),
    ],
)
def test_a_formula_may_have_its_unit_and_an_x(fork, field, typed, meant):
    fork({"schemas/charm.yaml": SCHEMA, "charms.yaml": f"lamp:\n  {field}: {typed}\n"})
    assert entry("lamp")[field] == meant


def test_another_unit_is_still_refused(bring):
    assert bring("Name,Step\nLamp,30 hours\n").status == 1


def test_what_changes_is_told_with_what_is_removed_first(bring):
    bring('Name,Step,Oil,Marks\nLamp,5,,\nWick,1,Brass key,"red, old"\n')
    out = bring("Name,Step,Oil,Marks\nLamp,6,,\nWick,1,,red\n", "--update", "--dry-run").out
    assert out.splitlines()[:5] == [
        "Wick",
        "  Oil: removed (was Brass key)",
        "  Marks: now red (was red and old)",
        "Lamp",
        "  Step: now 6 (was 5)",
    ]


def test_a_kind_that_fits_much_better_is_named(bring):
    assert "fit the kind 'charms' much better" in bring("Name,Step,Oil,Burn\nLamp,5,,1d4\n", kind="callings").err
    assert "much better" not in bring("Name,A,B,C\nLamp,5,,1d4\n", kind="callings").err


def test_a_kind_of_her_own_gains_a_field_when_asked(bring, tmp_path):
    bring("Name,Crew\nRaft,2\n", kind="boats")
    before, more = (tmp_path / "fork/schemas/boat.yaml").read_text(), "Name,Crew,Cargo (tons)\nRaft,2,7\n"
    assert "add --new-fields" in bring(more, "--update", kind="boats").err
    assert "cargo  a whole number" in bring(more, "--update", "--new-fields", kind="boats").out
    assert entry("raft", "boat") == {"name": "Raft", "crew": 2, "cargo": 7}
    assert rulepress.load_ruleset("fork").kind_fields("boat")["cargo"].unit == "tons"
    assert (tmp_path / "fork/schemas/boat.yaml").read_text().startswith(before)
    assert "Add it to schemas/charm.yaml" in bring("Name,Cargo\nLamp,7\n", "--new-fields").err


def test_a_question_prints_with_its_answer(bring, run, tmp_path):
    bring("Name,Armed?,Leaky\nRaft,yes,yes\n", kind="boats")
    ruleset = rulepress.load_ruleset("fork")
    [file] = rulepress.build(ruleset, tmp_path / "out", rulepress.PrintSettings(kinds=("boat",), ids=("raft",))).files
    printed = " ".join(PdfReader(file).pages[0].extract_text().lower().split())
    assert "armed? yes" in printed and "leaky" in printed and "leaky yes" not in printed
