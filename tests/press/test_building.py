import json
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from press.campaign import FORK, picture
from press.reading_back import text_of
from rulepress.cli import make_app
from rulepress.press import PrintSettings, build, worker_pool
from support import LANTERNS, ROOT

TWO = {
    "fork/ruleset.yaml": FORK,
    "a.yaml": "ruleset: fork\nname: Same\ncalling: pilot",
    "b.yaml": "ruleset: fork\nname: Same\ncalling: keeper\nchoices: {hobby: row}",
    "party.yaml": "ruleset: fork\nname: Two\ncharacters: [a.yaml, b.yaml]",
}
QUICK = {"only": ("sheet", "cards")}


def contents(result):
    assert result.ok, result.problems
    return {file.name + file.parent.name: file.read_bytes() for file in result.files}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "press"


def laid_out(cache):
    """The documents that have been laid out are those whose PDFs are in the cache."""
    return {item.name for item in cache.iterdir() if b"%PDF" in item.read_bytes()}


def test_the_same_input_gives_the_same_bytes(write):
    write(TWO)
    settings = PrintSettings(**QUICK, cache=False, fillable=True, backs="long-edge")
    first = contents(build("party.yaml", "one", settings))
    worker_pool.dismiss()
    assert len(first) == 6 and contents(build("party.yaml", "two", settings)) == first


def test_a_rebuild_starts_no_worker(fork, cache, monkeypatch):
    first = contents(fork(TWO, "party.yaml", **QUICK))
    Path("out/two/everything.pdf").write_text("scribbled on", "utf-8")
    monkeypatch.setattr(worker_pool.Crew, "call", lambda *arguments: pytest.fail("a worker was called"))
    assert contents(fork(TWO, "party.yaml", **QUICK)) == first


def test_an_edit_lays_out_only_what_it_touches(fork, cache):
    first, before = contents(fork(TWO, "party.yaml", **QUICK)), laid_out(cache)
    second = contents(
        fork(TWO | {"fork/callings/pilot.yaml": "patch: {summary: She has changed.}"}, "party.yaml", **QUICK)
    )
    assert {name for name in first if first[name] != second[name]} == {
        "sheet.pdfsame",
        "cards.pdfsame",
        "cards.pdftwo",
        "everything.pdftwo",
    }
    assert len(laid_out(cache) - before) == 4


def test_the_cache_sees_every_input(page, cache):
    body, files, seen = '<img alt="x" src="a.png"> {{ record.row.value }}', {"her.yaml": "ruleset: fork\nname: Her"}, []
    for change in (
        {"fork/templates/a.png": picture()},
        {"fork/templates/a.png": picture("red")},
        {"fork/templates/style.css": "body { color: blue }"},
        {"fork/templates/style.css": "body { color: green }"},
        {"her.yaml": "ruleset: fork\nname: Her\ngrades: {row: 1}"},
        {"fork/ruleset.yaml": FORK.replace("2.1", "2.2")},
    ):
        files |= change
        seen.append(page(body, files, target="her.yaml").files[0].read_bytes())
    seen.append(page(body, files, target="her.yaml", paper="letter").files[0].read_bytes())
    assert len(set(seen)) == 7


def test_a_damaged_or_unwritable_cache_changes_nothing(fork, cache, monkeypatch):
    first = contents(fork({}, only="sheet"))
    for item in cache.iterdir():
        item.write_bytes(item.read_bytes()[:-9])
    assert contents(fork({}, only="sheet")) == first
    monkeypatch.setenv("RULEPRESS_CACHE", str(Path("fork/ruleset.yaml").absolute()))
    assert contents(fork({}, only="sheet")) == first


def test_a_failed_build_leaves_earlier_output_whole(fork):
    files = fork({}, **QUICK).files
    before = [file.read_bytes() for file in files]
    failed = fork({"fork/charms/new.yaml": "name: New", "fork/templates/sheet.html": "{{ nope }}"}, **QUICK)
    assert not failed.ok and failed.files == ()
    assert [file.read_bytes() for file in files] == before and sorted(Path("out/fork").iterdir()) == sorted(files)


def test_a_character_with_an_error_does_not_print(fork):
    result = fork({"her.yaml": "ruleset: fork\ngrades: {row: 3, mend: 3}"}, "her.yaml")
    assert result.files == () and any("marks to spend" in problem.message for problem in result.problems)


def test_builds_at_once_do_not_spoil_each_other(write, cache):
    write(TWO)
    with ThreadPoolExecutor(3) as threads:
        results = list(threads.map(lambda _: build("party.yaml", "out", PrintSettings(only="sheet")), range(3)))
    alone = contents(build("party.yaml", "alone", PrintSettings(only="sheet", cache=False)))
    assert [contents(result) for result in results] == [alone] * 3
    assert [file.name for file in Path("out").rglob(".*")] == [".rulepress"]


def test_progress_counts_the_documents(write):
    write(TWO)
    calls = []
    build("party.yaml", "out", PrintSettings(only="sheet"), progress=lambda *call: calls.append(call))
    assert [call[:2] for call in calls] == [(0, 3), (1, 3), (2, 3), (3, 3)]


def test_a_script_needs_no_main_guard_and_never_loads_weasyprint(write):
    script = f"""
        import sys
        import rulepress
        print("started")
        assert rulepress.build({str(LANTERNS)!r}, settings=rulepress.PrintSettings(only="sheet", cache=False)).ok
        assert "weasyprint" not in sys.modules
    """
    write({"script.py": script})
    assert subprocess.run([sys.executable, "script.py"], capture_output=True, check=True).stdout.split() == [b"started"]
    assert "Climb" in text_of("build/lanterns/sheet.pdf")


def test_without_pango_it_says_what_to_install_and_html_still_works(write):
    # As WeasyPrint does when a library is missing: a banner on standard output, then an OSError.
    folder = write({"fake/weasyprint.py": "print('-----')\nraise OSError('cannot load library')"})

    def run(*flags):
        command = [
            sys.executable,
            "-m",
            "rulepress",
            "build",
            LANTERNS,
            "--only",
            "sheet,cards",
            "--no-cache",
            "--json",
            *flags,
        ]
        done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONPATH": str(folder / "fake")})
        return done.returncode, json.loads(done.stdout)

    status, answer = run()
    [problem] = answer["problems"]
    assert status == 1 and all(
        word in problem["message"] for word in ("apt install", "brew install", "pacman -S", "--format html")
    )
    for system in ("macOS", "Windows"):
        assert "conda env create" in problem["message"].partition(f"On {system}")[2].splitlines()[0]
    status, answer = run("--format", "html")
    assert status == 0 and "Climb" in Path(answer["files"][0]).read_text("utf-8")


def test_the_command(write, run):
    write(TWO)
    ran = run(
        "build",
        "fork",
        "--out",
        "paper",
        "--paper",
        "letter",
        "--only",
        "Rulebook",
        "--option",
        "bright_face=6",
        "--json",
    )
    assert (ran.status, ran.json["files"]) == (0, [str(Path("paper/fork/rulebook.pdf"))])
    assert "shows 6 or more" in text_of(ran.json["files"][0])
    for wrong in (["--paper", "a5"], ["--option", "bright=1"], ["nowhere.yaml"], ["nowhere.md"], ["--out", "a.yaml"]):
        ran = run("build", "fork", "--only", "sheet", *wrong)
        assert ran.status == 1 and "error: " in ran.err


def test_the_manual_names_every_flag():
    import typer.main

    command = typer.main.get_command(make_app("build")).commands["build"]
    manual = (ROOT / "docs" / "printing.md").read_text("utf-8")
    flags = {flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")}
    assert flags == set(re.findall(r"`(--[a-z][a-z-]*)", manual))


@pytest.mark.skipif(sys.platform != "linux", reason="it looks for the worker in /proc")
def test_ctrl_c_stops_the_workers_and_writes_nothing(write):
    endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    write({"fork/ruleset.yaml": FORK, "fork/templates/sheet.html": endless})
    command = [sys.executable, "-m", "rulepress", "build", "fork", "--only", "sheet"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        children = []
        while not children and process.poll() is None:
            time.sleep(0.3)
            children = [
                pid
                for each in Path(f"/proc/{process.pid}/task").glob("*/children")
                for pid in each.read_text("utf-8").split()
            ]
        time.sleep(2)  # a worker starts before the rules are read, and by now it has work
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate(timeout=20)[1]
    assert process.returncode == 130 and children
    assert not Path("/proc", children[0]).exists() and not Path("build").exists()


def test_a_long_document_tells_which_page_it_is_at(write):
    write({"letter.md": "Words.\n\n::: page\n\n" * 400})
    said = []
    assert build("letter.md", "out", underway=said.append).ok
    pages = [int(found[1]) for each in said if (found := re.fullmatch(r"letter, page (\d+)", each))]
    assert pages and pages == sorted(pages) and pages[-1] <= 401


def test_someone_is_built_by_her_name(write, run):
    write(TWO | {"b.yaml": TWO["b.yaml"].replace("Same", "Tamsin Wick")})
    assert run("build", "tamsin", "--only", "sheet", "--json").json["files"] == [
        str(Path("build/tamsin-wick/sheet.pdf"))
    ]
    assert "no ruleset called 'nobody'" in run("build", "nobody").err
