"""What Windows and macOS do differently, stood in for on whatever runs the tests. press/test_libraries.py has Pango."""

import concurrent.futures
import json
import mimetypes
import os
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import pytest

import rulepress
from press.campaign import FORK, picture
from rulepress import PrintSettings, build, files
from rulepress.cli.following import split
from rulepress.press import worker_pool
from rulepress.press.access import media_type, path_of
from rulepress.workbench.app import create_app
from support import TANSY

PARTY = "ruleset: dont-rest-your-hooves\ncharacters: [tansy.yaml]\n"


def in_a_process(*arguments, **variables):
    command = [sys.executable, "-m", "rulepress", *arguments]
    return subprocess.run(command, capture_output=True, check=True, env=os.environ | variables).stdout


def test_the_script_is_served_as_a_script_whatever_the_registry_says(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with create_app(tmp_path).test_client().get("/static/workbench.js") as answer:
        assert answer.mimetype == "text/javascript"


@pytest.mark.parametrize(("refusals", "second"), [(2, b"New"), (99, b"Old")], ids=["a virus scanner", "a viewer"])
def test_a_file_that_is_held_open_is_tried_again_and_stops_no_other(write, monkeypatch, refusals, second):
    def replace(draft, path, real=Path.replace, left=iter(range(refusals))):  # noqa: B008
        if path.name == "b.html" and next(left, None) is not None:
            raise PermissionError(13, "Access is denied")
        return real(draft, path)

    names = ["a.md", "b.md", "c.md"]
    write(dict.fromkeys(names, "Old"))
    made = build(names, "out", PrintSettings(format="html")).files
    write(dict.fromkeys(names, "New"))
    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)
    problems = build(names, "out", PrintSettings(format="html")).problems
    assert [
        b"<p>%s" % word in file.read_bytes() for word, file in zip((b"New", second, b"New"), made, strict=True)
    ] == [True] * 3
    assert ["b.html" in each.message and "close it" in each.message for each in problems] == [True] * (second == b"Old")


@pytest.mark.parametrize(
    ("url", "path"),
    [
        ("file://server/share/camp/map.png", r"\\server\share\camp\map.png"),
        ("file:///C:/camp/my%20map.png", r"C:\camp\my map.png"),
        ("file://elsewhere/share/map.png", None),
        ("file:////elsewhere/share/map.png", None),
    ],
)
def test_only_the_share_of_a_trusted_folder_is_a_path(url, path):
    trusted = [PureWindowsPath(r"\\server\share\camp")]
    if path:
        assert path_of(url, trusted, PureWindowsPath) == PureWindowsPath(path)
    else:
        with pytest.raises(rulepress.RulepressError, match="never uses the network"):
            path_of(url, trusted, PureWindowsPath)


def test_a_picture_on_a_drive_is_not_taken_for_the_network(write):
    write({"a.md": "![](C:/camp/map.png)"})
    [problem] = build("a.md", "out", PrintSettings(format="html")).problems
    assert "network" not in problem.message


def test_stars_and_the_tilde_are_expanded_for_a_shell_that_does_not(write, run, tmp_path, monkeypatch):
    write({"tansy.yaml": TANSY, "slip.yaml": TANSY + "nmae: x"})
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert "slip.yaml:7" in run("check", "*.yaml").text
    assert run("check", "~/tansy.yaml").status == 0


def test_a_backslash_in_a_follow_up_is_part_of_a_path():
    assert split(r"hit target=opponents\raider.yaml 'note=a b'") == [
        "hit",
        r"target=opponents\raider.yaml",
        "note=a b",
    ]


def test_a_member_is_found_under_another_case_of_her_name(write):
    write({"tansy.yaml": TANSY, "party.yaml": PARTY})
    if not Path("Tansy.yaml").exists():
        os.link("tansy.yaml", "Tansy.yaml")  # one file with two names, as on macOS
    assert rulepress.load_record("Tansy.yaml", party="party.yaml").party.type == "party"


def test_a_build_never_waits_without_a_time_limit_in_which_to_see_ctrl_c(write, monkeypatch):
    limits = []

    def wait(futures, timeout=None, **rest):
        limits.append(timeout)
        return concurrent.futures.wait(futures, timeout, **rest)

    monkeypatch.setattr(worker_pool, "wait", wait)
    write({"a.md": "Text"})
    assert build("a.md", "out", PrintSettings(format="html", cache=False)).ok
    assert limits and all(limit < 1 for limit in limits)


def test_output_that_is_redirected_keeps_every_letter(write):
    write({"a.yaml": TANSY.replace("Tansy", "Żółć Ясень")})
    assert "Żółć Ясень" in in_a_process("show", "a.yaml", PYTHONIOENCODING="cp1252").decode()


def test_a_picture_in_a_folder_with_accents_prints_in_an_ascii_locale(write, monkeypatch):
    monkeypatch.chdir(write({"Zoë/a.md": "![](map.png)", "Zoë/map.png": picture()}) / "Zoë")
    in_a_process("build", "a.md", "--format", "html", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert b"data:image/png" in Path("build/handouts/a.html").read_bytes()


def test_webp_is_a_picture_on_every_python():
    assert media_type(Path("map.WEBP")) == "image/webp"


def test_an_editor_is_given_a_schema_for_yml_files_and_takes_yes_for_true(write, run):
    from jsonschema import validate

    write({"fork/ruleset.yaml": FORK})
    assert run("export", "fork", "--format", "schema").status == 0
    assert ".yml" in Path("fork/.vscode/settings.json").read_text("utf-8")
    validate({"remove": "yes"}, json.loads(Path("fork/.schemas/charm.json").read_text("utf-8")))
