import os
import queue
import signal
import subprocess
import sys
import threading

import pytest

import rulepress
from rulepress.cli.watching import watch, watched_files

PARTY = {
    "table/party.yaml": "ruleset: ../fork\ncharacters: [ponies/wren.yaml, late.yaml]\nhandouts: letter.md",
    "table/ponies/wren.yaml": "ruleset: ../../lanterns",
    "table/unrelated.yaml": "a: b",
}


def test_it_follows_members_parents_and_templates_but_not_output(fork, write, tmp_path):
    fork(
        {
            "templates/sheet.html": "",
            "build/sheet.html": "",
            "out/sheet.html": "",
            "out/cards/a.png": "",
            ".schemas/a.json": "",
        }
    )
    write(PARTY)
    found = {
        file.relative_to(tmp_path).as_posix()
        for file in watched_files(["table/party.yaml"])
        if file.is_relative_to(tmp_path)
    }
    assert {"table/ponies/wren.yaml", "table/late.yaml", "table/letter.md", "lanterns/callings/pilot.yaml"} <= found
    assert {name for name in found if name.startswith("fork/")} == {"fork/ruleset.yaml", "fork/templates/sheet.html"}
    assert "table/unrelated.yaml" not in found


def test_it_runs_again_on_each_change_and_outlives_errors(fork, edit):
    seen, stop = queue.Queue(), threading.Event()

    def action():
        try:
            seen.put(list(rulepress.load_ruleset("fork").entries["charm"])[-1])
        except rulepress.RulepressError:
            seen.put("broken")
            raise

    def until(wanted):
        while seen.get(timeout=30) != wanted:
            pass

    thread = threading.Thread(target=watch, args=(["fork"], action, stop))
    thread.start()
    try:
        until("gull_feather")
        edit("lanterns/charms.yaml", "gull_feather", "tern_feather")
        until("tern_feather")
        edit("fork/ruleset.yaml", "name: Fork", "name: [")
        until("broken")
        edit("fork/ruleset.yaml", "name: [", "name: Fork")
        fork({"charms/whistle.yaml": "name: Whistle"})
        until("whistle")
    finally:
        stop.set()
        thread.join(30)
    assert not thread.is_alive()


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_it_quietly(fork):
    command = [sys.executable, "-m", "rulepress", "check", "fork", "--watch"]
    # A test run in the background would hand down a Ctrl-C that is ignored.
    heed = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=heed, encoding="utf-8"
    ) as process:
        assert "Watching" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30) == ("No problems.\n", "")
        assert process.returncode == 0
