"""What a homebrewer is promised of forks, whichever room keeps the promise."""

from itertools import permutations

import pytest

import rulepress
from rulepress.homebrew import compare
from rulepress.homebrew.exporting import ruleset_as_json

WREN = "ruleset: ./fork\nname: Wren\ncalling: pilot\ngrades: {row: 2, mend: 3}\n"


def values(write):
    write({"wren.yaml": WREN})
    record = rulepress.load_record("wren.yaml")
    assert record.problems == []
    return record.values


def errors(target="fork"):
    return [problem for problem in rulepress.check(target) if problem.severity == "error"]


def parents(write, **files_of):
    for name, files in files_of.items():
        write(
            {f"{name}/ruleset.yaml": f"name: {name}\nextends: ../lanterns"}
            | {f"{name}/{file}": text for file, text in files.items()}
        )


@pytest.mark.parametrize(
    ("files", "value", "wanted"),
    [
        ({"kinds.yaml": "knack: {patch: {values: {dice: grade + 2}}}"}, "row.dice", 6),
        ({"kinds.yaml": "knack: {patch: {values: {twice: 2 * grade}}}"}, "row.twice", 8),
        ({"values.yaml": "oil_flask: {replace: 9}"}, "oil_flask", 9),
        ({"values.yaml": "oil_flask: {patch: 2 * mend}"}, "oil_flask", 6),
        ({"knacks.yaml": "swim: {}", "callings.yaml": "pilot: {patch: {bonuses: {swim: 1}}}"}, "swim", 1),
        ({"callings/pilot.yaml": "replace: {name: Pilot}"}, "row", 2),
        ({"callings/pilot.yaml": "patch: {grants: {add: gull_feather}}"}, "oil_flask", 7),
        (
            {
                "schemas/character.yaml": "patch: {grades: {valuesrules: {default: 1}}}",
                "values/marks.yaml": "replace: {of: game, formula: 6}",
            },
            "climb",
            1,
        ),
        (
            {
                "schemas/calling.yaml": "patch: {rank: {type: integer, default: 3}}",
                "values.yaml": "standing: calling.rank",
            },
            "standing",
            3,
        ),
        (
            {
                "kinds.yaml": "charm: {patch: {plural: Trinkets}}",
                "trinkets.yaml": "gull_feather: {patch: {levels: 3}}",
                "values.yaml": "most: gull_feather.levels",
            },
            "most",
            3,
        ),
    ],
)
def test_anything_can_be_changed(fork, write, files, value, wanted):
    fork(files)
    assert values(write)[value] == wanted
    assert rulepress.check("fork") == []
    assert compare(rulepress.load_ruleset("lanterns"), rulepress.load_ruleset("fork"), ["wren.yaml"]).as_json()[
        "changes"
    ]


def test_a_whole_kind_can_go_with_all_that_names_it(fork):
    fork(
        {
            "kinds.yaml": "calling: {remove: true}",
            "schemas.yaml": "calling: {remove: true}\ncharacter: {patch: {calling: {remove: true}}}",
        }
    )
    assert rulepress.check("fork") == []
    assert "Pilot: removed" in map(
        str, compare(rulepress.load_ruleset("lanterns"), rulepress.load_ruleset("fork")).changes
    )


def test_documents_can_be_patched_and_removed(fork, run):
    fork({"documents.yaml": "cards: {patch: {kinds: [charm]}}\nscreen: {remove: true}"})
    files = {
        each.replace("\\", "/").rpartition("/")[2]: each
        for each in run("build", "fork", "--format", "html", "--json").json["files"]
    }
    assert "screen.html" not in files
    with open(files["cards.html"], encoding="utf-8") as page:  # noqa: PTH123
        assert ["lamp room" in (text := page.read()), "boats in" in text] == [True, False]


@pytest.mark.parametrize(
    ("file", "referrer"),
    [
        ("charms/brass_key.yaml", "keeper.yaml"),
        ("knacks/mend.yaml", "values.yaml"),
        ("values/marks_left.yaml", "checks.yaml"),
        ("rulings/bright_face.yaml", "brave_the_dark.yaml"),
        ("schemas/charm.yaml", "values.yaml"),
    ],
)
def test_removing_what_is_still_referred_to_names_the_reference(fork, file, referrer):
    fork({file: "remove: true"})
    assert any(problem.place.file.endswith(referrer) for problem in errors())


def test_an_error_points_at_the_layer_that_wrote_the_field(fork, write):
    fork({"callings/pilot.yaml": "patch:\n  bonuses: {row: rwo}\n"})
    write(
        {"top/ruleset.yaml": "{name: Top, extends: ../fork}", "top/callings/pilot.yaml": "patch: {bonuses: {mend: 1}}"}
    )
    [problem] = errors("top")
    assert str(problem.place).replace("\\", "/") == "fork/callings/pilot.yaml:2:18"


def test_the_order_of_parents_never_matters(fork, write):
    parents(
        write,
        a={"callings/pilot.yaml": "patch: {grants: {add: [brass_key]}, wage: 1d6}", "charms.yaml": "net: {}"},
        b={"callings/pilot.yaml": "patch: {grants: {add: [gull_feather]}, wage: 1d6}", "charms.yaml": "bell: {}"},
        c={"callings/pilot.yaml": "patch: {bonuses: {mend: 1}}"},
    )
    found = set()
    for order in permutations("abc"):
        fork({"ruleset.yaml": f"name: F\nextends: [{', '.join(f'../{name}' for name in order)}]"})
        found.add(str(ruleset_as_json(rulepress.load_ruleset("fork"))))
    assert len(found) == 1
    assert (values(write)["mend"], values(write)["oil_flask"]) == (4, 8)


@pytest.mark.parametrize(
    ("file", "one", "other", "settled"),
    [
        ("callings/pilot.yaml", "patch: {wage: 1d6}", "patch: {wage: 2d6}", "patch: {wage: 4d6}"),
        ("callings/pilot.yaml", "remove: true", "patch: {wage: 2d6}", "replace: {wage: 4d6}"),
        ("callings/pilot.yaml", "patch: {wage: 2d6}", "remove: true", "remove: true"),
        ("charms/bell.yaml", "price: 1", "price: 2", "replace: {price: 3}"),
        (
            "schemas/charm.yaml",
            "patch: {price: {default: 2}}",
            "patch: {price: {default: 3}}",
            "patch: {price: {default: 4}}",
        ),
    ],
)
def test_parents_that_disagree_are_an_error_until_the_child_settles_it(fork, write, file, one, other, settled):
    parents(write, a={file: one}, b={file: other})
    fork({"ruleset.yaml": "name: F\nextends: [../a, ../b]"})
    [problem] = errors()
    assert all(f"{name}/{file}" in problem.message.replace("\\", "/") for name in "ab")
    fork({file: settled})
    assert rulepress.check("fork") == []


def test_parents_that_spell_one_change_differently_agree(fork, write):
    parents(
        write,
        a={"callings/pilot.yaml": "patch: {bonuses: {row: 3}}"},
        b={"callings/pilot.yaml": "patch: {bonuses: {Row: +3}}"},
    )
    fork({"ruleset.yaml": "name: F\nextends: [../a, ../b]"})
    assert errors() == []


def test_an_old_character_loads_under_a_former_id_with_a_notice(fork, write):
    fork({"callings.yaml": "pilot: {remove: true}\nhelm: {former_ids: pilot, bonuses: {row: 1}}"})
    wren = rulepress.load_record(write({"wren.yaml": WREN}) / "wren.yaml")
    assert wren.values["row"] == 3
    assert [(each.severity, "helm" in each.message) for each in wren.problems] == [("warning", True)]


def test_a_campaign_folder_finds_its_rulesets_by_id_wherever_it_is(fork, write, tmp_path):
    fork(
        {
            "ruleset.yaml": "name: F\nid: our-rules\nextends: lanterns",
            "callings/pilot.yaml": "patch: {bonuses: {row: 1}}",
        }
    )
    shelf = write({"Zoë's game/wren.yaml": WREN.replace("./fork", "Our Rules")}) / "Zoë's game" / "rulesets"
    shelf.mkdir()
    for name in ("fork", "lanterns"):
        (tmp_path / name).rename(shelf / name)
    assert rulepress.load_record("Zoë's game/wren.yaml").values["row"] == 3


CLEAN = "name: Café\nsummary: No\nlabels: [old]\nlevels: 9\nbonuses: {row: 5, mend: -1}\n"
SAVED = {
    "mark and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "curly quotes": CLEAN.replace("Café", "“Café”"),
    "a Unicode minus": CLEAN.replace("-1", "−1"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "signs and zeros": CLEAN.replace("5", "+5").replace("9", "09"),
    "letter case": CLEAN.replace("name", "NAME").replace("bonuses", "Bonuses").replace("row", "Row"),
    "one value for a list": CLEAN.replace("[old]", "old"),
    "empty values": CLEAN + "text:\ngrants:\neffects:\n",
    "merge keys": CLEAN.replace("{row: 5,", "{<<: &shared {row: 5},"),
}


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("name", ["charms/cafe.yml", "Charms/Cafe.YAML"])
def test_files_as_people_save_them(fork, write, way, name):
    parents(write, clean={"charms/cafe.yaml": CLEAN})
    assert compare(rulepress.load_ruleset("clean"), rulepress.load_ruleset(fork({name: SAVED[way]}))).changes == ()
