"""A program written against a release keeps working. If one of these fails, undo the break; do not edit the record."""

import json

import pytest

import rulepress
from promises.surface import ADDED, RELEASED, additions, calls, commands, has_member, routes, surface

RECORD = json.loads(RELEASED.read_text(encoding="utf-8"))


def test_every_name_and_member_is_still_there():
    assert [name for name in RECORD["names"] if not hasattr(rulepress, name)] == []
    members = (name.split(".") for name in RECORD["members"])
    assert [(owner, name) for owner, name in members if not has_member(getattr(rulepress, owner), name)] == []


@pytest.mark.parametrize("name", RECORD["calls"])
def test_every_call_still_works(name):
    old, new = RECORD["calls"][name], calls()[name]
    by_position = [each for each in old if each[1] == "POSITIONAL_OR_KEYWORD"]
    assert new[: len(by_position)] == by_position
    assert [each for each in old if each not in new] == []
    assert [each for each in new if each not in old and each[2] == "required"] == []


@pytest.mark.parametrize("name", RECORD["commands"])
def test_every_command_line_still_works(name):
    old, new = RECORD["commands"][name], commands()[name]
    assert new["arguments"][: len(old["arguments"])] == old["arguments"]
    assert set(new["flags"]) >= set(old["flags"])
    assert set(new["required"]) <= set(old["required"])


def test_every_route_is_still_there():
    assert RECORD["routes"].keys() <= routes().keys()


def test_what_is_new_is_on_record():
    added = json.loads(ADDED.read_text(encoding="utf-8"))
    assert additions() == added, "Once the tests above pass, run tests/promises/surface.py."


def test_the_manual_still_lists_every_member():
    assert RECORD["members"].keys() <= surface()["members"].keys()
