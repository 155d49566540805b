import errno
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import rulepress
from rulepress import RulepressError
from support import TANSY

PONY = "# Tansy's own file\n" + TANSY + "state:\n  Spark: 1   # from the fair\n"
PARTY = "ruleset: dont-rest-your-hooves\ncharacters: [ponies/tansy.yaml]  # one so far\nstate: {harmony: 1}\n"
FILES = [Path("ponies/tansy.yaml"), Path("party.yaml")]
DICE = {"friendship": [1, 2, 3], "spark": [4, 6], "discord": [5]}


@pytest.fixture(autouse=True)
def table(write):
    write({"ponies/tansy.yaml": PONY, "party.yaml": PARTY})


def texts():
    return [file.read_text("utf-8") for file in FILES]


def conflict(**inputs):
    tansy = rulepress.load_record("ponies/tansy.yaml", party="party.yaml")
    return rulepress.roll(
        tansy.ruleset, "conflict", {"discord": 1, "take_spark": True, **inputs}, roles={"pony": tansy}, dice=DICE
    )


def test_a_chain_is_written_once_with_comments_kept_and_undone_to_the_byte():
    chain = rulepress.follow(rulepress.follow(conflict(), "harmony"), "aftermath")
    rulepress.apply(chain)  # a die taken, and another for the Spark tone
    assert texts() == [PONY.replace("Spark: 1", "Spark: 3"), PARTY.replace("harmony: 1", "harmony: 0")]
    for again in (chain, chain.earlier):
        with pytest.raises(RulepressError, match="applied already"):
            rulepress.apply(again)
    assert len(rulepress.history(".")) == 1
    rulepress.undo("party.yaml")
    assert texts() == [PONY, PARTY]
    with pytest.raises(RulepressError, match="no applied roll"):
        rulepress.undo(".")


def test_a_roll_kept_as_json_goes_on_from_where_it_was_applied():
    first = conflict()
    rulepress.apply(first)
    rulepress.apply(rulepress.follow(rulepress.resume(json.loads(json.dumps(first.as_json()))), "aftermath"))
    assert texts()[0] == PONY.replace("Spark: 1", "Spark: 3")


def test_an_undo_keeps_what_was_edited_since():
    rulepress.apply(conflict())
    FILES[0].write_text(FILES[0].read_text("utf-8") + "notes: New.\n", "utf-8")
    rulepress.undo(".")
    assert texts()[0] == PONY + "notes: New.\n"


def test_an_undo_is_refused_if_the_very_field_was_edited():
    rulepress.apply(conflict(harmony=1))
    FILES[0].write_text(FILES[0].read_text("utf-8").replace("Spark: 2", "Spark: 5"), "utf-8")
    edited = texts()
    with pytest.raises(RulepressError, match="changed since"):
        rulepress.undo(".")
    assert texts() == edited


def test_a_file_is_saved_the_way_that_it_was():
    FILES[0].write_bytes(PONY.replace("\n", "\r\n").encode("utf-16"))
    rulepress.apply(conflict())
    assert FILES[0].read_bytes() == PONY.replace("Spark: 1", "Spark: 2").replace("\n", "\r\n").encode("utf-16")


def test_what_is_not_there_cannot_be_spent():
    with pytest.raises(RulepressError, match="only 1"):
        rulepress.apply(conflict(harmony=2))
    assert texts() == [PONY, PARTY]


def test_a_change_for_a_party_that_was_not_given_writes_nothing(hooves):
    alone = {"pony": rulepress.load_record("ponies/tansy.yaml")}
    with pytest.raises(RulepressError, match="not given"):
        rulepress.apply(
            rulepress.roll(hooves, "conflict", {"discord": 1, "take_spark": True, "harmony": 1}, roles=alone)
        )
    assert texts() == [PONY, PARTY]


def test_rolls_applied_at_once_lose_nothing():
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(rulepress.apply, [conflict() for _ in range(4)]))
    assert texts()[0] == PONY.replace("Spark: 1", "Spark: 5")


@pytest.mark.parametrize("failing", range(1, 6))
def test_a_full_disk_at_any_write_leaves_both_files_as_they_were(monkeypatch, failing):
    rolled, writes, fsync = conflict(harmony=1), [], os.fsync

    def sometimes_full(handle):
        writes.append(handle)
        if len(writes) == failing:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(handle)

    monkeypatch.setattr(os, "fsync", sometimes_full)
    with pytest.raises(RulepressError, match="No space left"):
        rulepress.apply(rolled)
    assert (texts(), rulepress.history("."), list(Path().rglob("*.tmp"))) == ([PONY, PARTY], [], [])


KILLED = """
import os, sys, rulepress
tansy = rulepress.load_record("ponies/tansy.yaml", party="party.yaml")
inputs = {"discord": 1, "take_spark": True, "harmony": 1}
rolled = rulepress.roll(tansy.ruleset, "conflict", inputs, roles={"pony": tansy})
left = iter(range(int(sys.argv[1]) - 1))
os.fsync = lambda handle: next(left, None) is None and os._exit(9)
rulepress.apply(rolled)
"""


@pytest.mark.parametrize("at_write", range(1, 6))
def test_after_a_kill_at_any_write_both_files_change_or_neither(at_write):
    assert subprocess.run([sys.executable, "-c", KILLED, str(at_write)], check=False).returncode == 9
    rulepress.load_record("ponies/tansy.yaml")
    applied = [PONY.replace("Spark: 1", "Spark: 2"), PARTY.replace("harmony: 1", "harmony: 0")]
    assert (texts(), len(rulepress.history("."))) == ((applied, 1) if at_write > 2 else ([PONY, PARTY], 0))


def test_a_file_that_is_edited_after_a_kill_still_gets_its_change_and_undo_works():
    assert subprocess.run([sys.executable, "-c", KILLED, "4"], check=False).returncode == 9
    [waiting] = [file for file, text, old in zip(FILES, texts(), (PONY, PARTY), strict=True) if text == old]
    waiting.write_text("notes: Mine\n" + waiting.read_text("utf-8"), "utf-8")
    rulepress.load_record("party.yaml")
    applied = [PONY.replace("Spark: 1", "Spark: 2"), PARTY.replace("harmony: 1", "harmony: 0")]
    assert [text.removeprefix("notes: Mine\n") for text in texts()] == applied
    rulepress.undo(".")
    assert texts() == [
        "notes: Mine\n" * (file == waiting) + old for file, old in zip(FILES, (PONY, PARTY), strict=True)
    ]


def test_a_read_only_file_is_not_replaced():
    FILES[1].chmod(0o444)
    with pytest.raises(RulepressError, match="read-only"):
        rulepress.apply(conflict(harmony=1))
    assert texts() == [PONY, PARTY]
