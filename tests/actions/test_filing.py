"""Renaming, duplicating and deleting a record, with what refers to her."""

from functools import cache

import pytest

import rulepress
from rulepress import RulepressError
from rulepress.actions import Neighbours, delete_record, duplicate_record, rename_record, undo_refiling
from rulepress.procedure import refilings, undo
from rulepress.record import open_records
from support import ASH, BRAMBLE, write_files

PARTY = """\
ruleset: fallout-equestria
name: The Tuesday table
characters:
  - ash.yaml      # Sam
  - bramble.yaml  # Kim
opponents: [foes/thug.yaml]  # for later
"""
BRIDGE = """\
ruleset: fallout-equestria
record: encounter
name: The bridge
characters: [Ash Kettle, bramble]
opponents:
  - thug: 3  # under the arch
  - giant_ant_soldier
without: [thug_3]
state:
  round: 2
  turn: thug_2
  initiative: {ash: 10, thug_1: 20, thug_2: 30, bramble: 40, giant_ant_soldier: 50}
  lasting:
    - {name: stunned, who: ash, rounds: 2}
    - {name: dazzled, who: thug_1, rounds: 1}
  opponents:
    thug_2:  # shot by Ash
      state: {wounds: {torso: 1}}
"""
THUG = "ruleset: fallout-equestria\nrecord: opponent\nname: Thug\nattributes: {endurance: 5}\n"


@pytest.fixture
def home(tmp_path):
    files = {"party.yaml": PARTY, "ash.yaml": "# Sam's\n" + ASH, "bramble.yaml": BRAMBLE, "foes/thug.yaml": THUG}
    return write_files(tmp_path.resolve() / "game", files | {"encounters/bridge.yaml": BRIDGE})


@cache
def rules():
    return rulepress.load_ruleset("fallout-equestria")


def among(home):
    return Neighbours([file for file in home.rglob("*.yaml") if ".rulepress" not in file.parts], lambda _: rules())


def texts(home):
    return {file.relative_to(home).as_posix(): file.read_text("utf-8") for file in among(home).files}


def fight(home):
    table = open_records([home / "encounters/bridge.yaml"], ruleset=rules())[2][0]
    assert table.draft.slips == ()
    return table


def test_a_character_is_followed_to_her_new_name(home):
    before = texts(home)
    done = rename_record(home / "ash.yaml", "Ember", among(home))
    now = texts(home)
    assert now["ember.yaml"] == before["ash.yaml"].replace("Ash Kettle", "Ember") and "ash.yaml" not in now
    assert now["party.yaml"] == PARTY.replace("ash.yaml", "ember.yaml")
    assert now["encounters/bridge.yaml"] == BRIDGE.replace("Ash Kettle", "ember").replace(" ash", " ember").replace(
        "{ash", "{ember"
    )
    assert fight(home).encounter.initiative_of(str(home / "ember.yaml")) == 10
    undo_refiling(done, among(home))
    assert texts(home) == before


@pytest.mark.parametrize(
    "lines",
    [
        "\n  - thug: 3  # under the arch\n  - giant_ant_soldier",
        " {thug: 3, giant_ant_soldier: 1}",
        " [{thug:3}, giant_ant_soldier]",
        "\n  - {from: foes/thug.yaml, count: 3}\n  - giant_ant_soldier",
        "\n  - ../foes/thug.yaml: 3\n  - giant_ant_soldier",
        " [Thug, thug, thug, giant_ant_soldier]",
    ],
)
def test_copies_keep_their_wounds_under_a_new_name_and_go_with_their_file(home, lines):
    text = BRIDGE.replace("\n  - thug: 3  # under the arch\n  - giant_ant_soldier", lines)
    before = texts(write_files(home, {"encounters/bridge.yaml": text}))
    rename_record(home / "foes/thug.yaml", "Toll Guard", among(home))
    table, now = fight(home), texts(home)["encounters/bridge.yaml"]
    assert [(each.label, each.values["torso"]) for each in table.opponents[:2]] == [
        ("Toll Guard 1", 0),
        ("Toll Guard 2", 1),
    ]
    assert len(table.opponents) == 3 and table.encounter.turn.endswith("#toll_guard_2")
    assert "thug" not in now.lower() and now.count("#") == text.count("#")

    delete_record(home / "foes/toll-guard.yaml", among(home))
    table = fight(home)
    assert [each.label for each in table.opponents] == ["Giant Ant Soldier"]
    assert table.encounter.state["turn"] == "bramble" and [each.who for each in table.encounter.lasting] == ["ash"]
    assert "opponents: []  # for later" in texts(home)["party.yaml"]
    undo(home), undo(home)
    assert texts(home) == before


def test_a_deleted_character_comes_back_to_a_party_that_has_changed(home):
    before = texts(home)
    done = delete_record(home / "ash.yaml", among(home))
    assert texts(home)["party.yaml"] == PARTY.replace("  - ash.yaml      # Sam\n", "")
    assert (home / ".rulepress/deleted-ash.yaml").read_text("utf-8") == before["ash.yaml"]
    assert [each.name for each in fight(home).characters] == ["Bramble"]
    duplicate_record(home / "bramble.yaml", "Thorn", among(home))
    undo_refiling(done, among(home))
    party = open_records([home / "party.yaml"], ruleset=rules())[2][0]
    assert sorted(each.name for each in party.characters) == ["Ash Kettle", "Bramble", "Thorn"]
    assert texts(home)["ash.yaml"] == before["ash.yaml"] and texts(home)["encounters/bridge.yaml"] == BRIDGE


def test_undoing_keeps_what_was_written_since(home):
    rename_record(home / "ash.yaml", "Ember", among(home))
    duplicate_record(home / "ember.yaml", "Cinder", among(home))
    for name in ("ember.yaml", "cinder.yaml"):
        (home / name).write_text(texts(home)[name] + "notes: Limps.\n", "utf-8")
    undo(home), undo(home)
    assert texts(home)["ash.yaml"] == f"# Sam's\n{ASH}notes: Limps.\n" and texts(home)["party.yaml"] == PARTY
    assert "Limps" in (home / ".rulepress/deleted-cinder.yaml").read_text("utf-8")


def test_an_earlier_rename_is_undone_in_files_made_since(home):
    rename_record(home / "foes/thug.yaml", "Guard", among(home))
    write_files(home, {"encounters/gate.yaml": "ruleset: fallout-equestria\nrecord: encounter\nopponents: [guard]\n"})
    undo_refiling(refilings(home)[0], among(home))
    assert "[thug]" in texts(home)["encounters/gate.yaml"] and texts(home)["encounters/bridge.yaml"] == BRIDGE


def test_a_party_takes_its_encounters_along(home):
    before = texts(home)
    rename_record(home / "party.yaml", "Fridays", among(home))
    assert fight(home).file == home / "fridays.yaml"
    delete_record(home / "fridays.yaml", among(home))
    assert texts(home).keys() == {"ash.yaml", "bramble.yaml", "foes/thug.yaml"}
    undo(home), undo(home)
    assert texts(home) == before


def test_a_party_that_loses_its_last_member_is_still_a_party(home):
    write_files(home, {"party.yaml": "ruleset: fallout-equestria\ncharacters: ash.yaml, bramble.yaml\n"})
    (home / "encounters/bridge.yaml").unlink()
    delete_record(home / "ash.yaml", among(home))
    assert texts(home)["party.yaml"].endswith("characters: bramble.yaml\n")
    delete_record(home / "bramble.yaml", among(home))
    party = open_records([home / "party.yaml"], ruleset=rules())[2][0]
    assert (party.type, party.characters, party.problems) == ("party", (), [])


@pytest.mark.parametrize(("name", "file"), [("bramble", "bramble"), ("Ash  Kettle", "ash"), ("Thug", "thug")])
def test_a_copy_cannot_take_a_name_that_is_in_use(home, name, file):
    before = texts(home)
    with pytest.raises(RulepressError, match=f"already, in {file}.yaml"):
        duplicate_record(home / "ash.yaml", name, among(home))
    assert texts(home) == before


def test_a_rename_tells_of_a_namesake(home):
    done = rename_record(home / "ash.yaml", "Bramble", among(home))
    assert done.changes[-1] == "There is another Bramble already, in bramble.yaml"


@pytest.mark.parametrize("named", ["[Ash Kettle]", "ash", "[ash.yaml, Ash Kettle]"])
def test_an_encounter_of_one_does_not_become_the_whole_partys(home, named):
    duel = f"ruleset: fallout-equestria\nrecord: encounter\nname: Duel\ncharacters: {named}\n"
    before = texts(write_files(home, {"encounters/duel.yaml": duel}))
    with pytest.raises(RulepressError, match="Duel has nobody else"):
        delete_record(home / "ash.yaml", among(home))
    assert texts(home) == before
    delete_record(home / "bramble.yaml", among(home))
    delete_record(home / "ash.yaml", among(home))  # there is no party left for it to pass to
    assert "ash.yaml" not in texts(home)


def test_no_file_is_written_over(home):
    rename_record(home / "ash.yaml", "Bramble", among(home))
    assert texts(home)["bramble.yaml"] == BRAMBLE and "Sam's" in texts(home)["bramble-2.yaml"]
    done = delete_record(home / "bramble.yaml", among(home))
    write_files(home, {"bramble.yaml": ASH})
    with pytest.raises(RulepressError, match="there is another"):
        undo_refiling(done, among(home))
    assert texts(home)["bramble.yaml"] == ASH


@pytest.mark.parametrize(
    ("name", "files", "words"),
    [
        (" !? ", {}, "a letter or a digit"),
        ("x" * 300, {}, "at most 200"),
        ("Thug", {}, "the name already"),
        ("Giant Ant Soldier", {}, "another opponent of that name"),
        ("Guard", {"encounters/bridge.yaml": BRIDGE + "notes: [\n"}, "cannot be opened"),
    ],
)
def test_a_refused_rename_changes_nothing(home, name, files, words):
    before = texts(write_files(home, files))
    with pytest.raises(RulepressError, match=words):
        rename_record(home / "foes/thug.yaml", name, among(home))
    assert texts(home) == before
