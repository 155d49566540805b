import pickle
import shutil
from pathlib import Path

import pytest

import rulepress
from rulepress.reading import plain
from rulepress.ruleset import snapshots
from support import LANTERNS

FORK = f"name: Fork\nextends: {LANTERNS.as_posix()}\n"


def test_a_patch_can_set_add_delete_and_edit_a_list(write):
    write(
        {
            "fork/ruleset.yaml": FORK,
            "fork/callings/keeper.yaml": """
                patch:
                  bonuses: {climb: 2, row: 1, oil_flask: {remove: true}}
                  grants: {add: gull_feather, remove: Brass Key}
                  choices: {replace: {knot: {from: mend, bonus: 1}}}
                """,
        }
    )
    keeper = rulepress.load_ruleset("./fork").entries["calling"]["keeper"]
    assert keeper["bonuses"] == {"climb": "2", "row": "1"}
    assert (keeper["grants"], list(keeper["choices"]), keeper["name"]) == ([{"id": "gull_feather"}], ["knot"], "Keeper")
    assert Path(keeper["bonuses"].place_of("climb").file).parts[-3] == "fork"
    assert Path(keeper.place_of("name").file).parts[-3] == "lanterns"


def test_removing_what_is_referred_to_names_the_reference(write):
    write({"fork/ruleset.yaml": FORK, "fork/charms.yaml": "brass_key: {remove: true}\n"})
    [problem] = rulepress.check("./fork")
    assert (Path(problem.place.file).name, "brass_key" in problem.message) == ("keeper.yaml", True)


def two_parents(write, order, first, second, child=None):
    files = {"a/ruleset.yaml": FORK, "b/ruleset.yaml": FORK, "c/ruleset.yaml": f"name: C\nextends: {order}\n"}
    said = {"a": first, "b": second, "c": child}
    write(files | {f"{layer}/callings/pilot.yaml": text for layer, text in said.items() if text})


@pytest.mark.parametrize("order", ["[../a, ../b]", "[../b, ../a]"])
class TestTwoParents:
    def test_changes_to_different_fields_both_hold(self, write, order):
        two_parents(
            write,
            order,
            "patch: {bonuses: {row: 3}, labels: {add: a}}",
            "patch: {bonuses: {mend: 1}, labels: {add: b}}",
        )
        pilot = rulepress.load_ruleset("./c").entries["calling"]["pilot"]
        assert (pilot["bonuses"], pilot["labels"]) == ({"row": "3", "mend": "1"}, ["a", "b"])

    @pytest.mark.parametrize("second", ["patch: {bonuses: {row: 4}}", "remove: true", "replace: {name: Pilot}"])
    def test_a_clash_names_both_files(self, write, order, second):
        two_parents(write, order, "patch: {bonuses: {row: 3}}", second)
        [problem] = rulepress.check("./c")
        assert all(str(Path(layer, "callings", "pilot.yaml")) in problem.message for layer in "ab")

    def test_the_child_settles_it(self, write, order):
        two_parents(
            write, order, "patch: {bonuses: {row: 3}}", "patch: {bonuses: {row: 4}}", "patch: {bonuses: {row: 5}}"
        )
        assert rulepress.load_ruleset("./c").entries["calling"]["pilot"]["bonuses"] == {"row": "5"}

    def test_agreeing_is_no_clash(self, write, order):
        two_parents(write, order, "patch: {bonuses: {row: 3}}", "patch: {bonuses: {row: +3}}")
        assert rulepress.check("./c") == []


def test_a_former_id_still_loads_with_a_notice(write):
    write(
        {
            "a/ruleset.yaml": FORK,
            "a/callings/pilot.yaml": "remove: true",
            "a/callings/steersmare.yaml": "former_ids: pilot\nbonuses: {row: 2}\n",
            "b/ruleset.yaml": "name: B\nextends: ../a\n",
            "b/callings/pilot.yaml": "patch: {bonuses: {row: 3}}",
            "old.yaml": "ruleset: ./b\ncalling: pilot\n",
        }
    )
    assert rulepress.load_record("old.yaml").values["row"] == 3
    assert [(each.severity, "steersmare" in each.message) for each in rulepress.check("old.yaml")] == [
        ("warning", True)
    ] * 2


def test_a_ruleset_is_found_by_id_on_the_shelf_beside_the_file(write):
    folder = write(
        {
            "camp/rulesets/mine/ruleset.yaml": "name: M\nid: our-game\nextends: lanterns\n",
            "camp/a.yaml": "ruleset: Our Game\n",
        }
    )
    shutil.copytree(LANTERNS, folder / "camp" / "rulesets" / "lanterns")
    assert [layer.id for layer in rulepress.load_record("camp/a.yaml").ruleset.layers] == [
        "base",
        "lanterns",
        "our-game",
    ]


def test_a_character_kept_in_a_fork_is_not_taken_for_an_entry(write):
    write({"fork/ruleset.yaml": FORK, "fork/table/wick.yaml": "ruleset: ..\n", "fork/wick.yaml": "ruleset: .\n"})
    assert rulepress.check("./fork") == rulepress.check("fork/table/wick.yaml") == []


def test_a_link_out_of_the_ruleset_is_not_read(write):
    folder = write({"fork/ruleset.yaml": FORK, "secret.yaml": "hidden words: [\n"})
    (folder / "fork" / "charms.yaml").symlink_to(folder / "secret.yaml")
    [problem] = rulepress.check("./fork")
    assert "link" in problem.message


class TestTheCache:
    @pytest.fixture
    def cache(self, tmp_path, monkeypatch):
        monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
        return tmp_path / "cache"

    @staticmethod
    def result():
        snapshots._latest.clear()  # as in a new process
        ruleset = pickle.loads(pickle.dumps(rulepress.load_ruleset(LANTERNS)))
        keeper = ruleset.entries["calling"]["keeper"]
        return plain(dict(ruleset.entries)), keeper["bonuses"].spots, keeper["grants"].spots, ruleset.fingerprint

    def test_it_changes_no_result_when_used_damaged_or_unwritable(self, cache):
        cold = self.result()
        kept = [file for file in cache.rglob("*") if file.is_file()]
        assert kept and self.result() == cold
        assert self.result() == cold  # from a snapshot
        kept = [file for file in cache.rglob("*") if file.is_file()]
        for file in kept:
            file.write_bytes(file.read_bytes().replace(b"Keeper", b"Sleeper")[:-1])
        assert self.result() == cold
        shutil.rmtree(cache)
        cache.write_text("a file where the folder should be", "utf-8")
        assert self.result() == cold

    def test_an_unchanged_file_is_checked_again_when_what_it_names_goes(self, cache, write):
        write(
            {"fork/ruleset.yaml": FORK, "fork/charms.yaml": "shell: {}\n", "fork/callings/cook.yaml": "grants: shell\n"}
        )
        assert rulepress.check("./fork") == []
        write({"fork/charms.yaml": "pebble: {}\n"})
        assert [(Path(each.place.file).name, each.place.column) for each in rulepress.check("./fork")] == [
            ("cook.yaml", 9)
        ]

    def test_an_unchanged_file_is_validated_again_when_its_schema_changes(self, cache, write):
        write(
            {
                "fork/ruleset.yaml": FORK,
                "fork/schemas/charm.yaml": "patch: {shine: {type: integer}}",
                "fork/charms.yaml": "shell: {shine: 9}\n",
            }
        )
        assert rulepress.check("./fork") == []
        write({"fork/schemas/charm.yaml": "patch: {shine: {type: integer, max: 3}}"})
        assert [each.message for each in rulepress.check("./fork")] == ["'shine' can be at most 3, not 9."]


def test_an_unchanged_entry_is_checked_again_when_a_value_that_it_names_goes(write):
    write({"g/ruleset.yaml": "name: G", "g/kinds.yaml": "race: {}", "g/races.yaml": "elf: {bonuses: {luck: 1}}"})
    write({"g/values.yaml": "luck: 1"})
    rulepress.load_ruleset("./g")
    write({"g/values.yaml": "fate: 1"})
    with pytest.raises(rulepress.RulepressError, match="nothing called 'luck'"):
        rulepress.load_ruleset("./g")
