import json
import os
import re
import subprocess
import sys

import pytest

import rulepress
from rulepress.cli import COMMANDS
from rulepress.cli.roll_inputs import print_inputs
from support import ASH, BRAMBLE, ROOT, TANSY


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_with_an_example(run, command):
    ran = run(command, "--help")
    assert (ran.status, f"rulepress {command}" in ran.out.partition("Example")[2]) == (0, True)


def test_version_and_exit_statuses(run):
    assert run("--version").out == f"rulepress {rulepress.__version__}\n"
    assert [run(*words).status for words in (["chek"], ["check", "--fast"], ["check", "nothing"], ["list"])] == [
        2,
        2,
        1,
        0,
    ]


def test_list(run):
    assert {"id": "zonkey", "name": "Zonkey"}.items() <= next(
        each for each in run("list", "Fallout Equestria", "races", "--json").json["entries"] if each["id"] == "zonkey"
    ).items()
    assert re.search(r"skills +17", run("list", "fallout-equestria").out)


@pytest.mark.parametrize("game", rulepress.bundled_rulesets())
def test_every_kind_can_be_listed(run, game):
    for kind in run("list", game, "--json").json["kinds"]:
        assert len(run("list", game, kind["name"], "--json").json["entries"]) == kind["count"]


def test_a_problem_shows_its_place_and_its_line(write, run):
    write({"ash.yaml": ASH.replace("phobia", "fobia")})
    assert run("check", "ash.yaml").out.splitlines()[:3] == [
        "ash.yaml:5:14: error: There is no hindrance called 'fobia'. Did you mean 'phobia'?",
        "    5 | hindrances: [fobia]",
        "      |              ^",
    ]


def test_json_is_all_that_is_printed_even_on_failure(write, run):
    ran = run("show", "missing.yaml", "--json")
    assert (ran.status, list(ran.json["problems"][0])) == (1, ["severity", "file", "line", "column", "message", "code"])


def test_show_explains_line_by_line(write, run):
    write({"ash.yaml": ASH})
    lines = [line.split()[:3] for line in run("show", "ash.yaml", "--explain", "sneak").out.splitlines()]
    assert [lines[1][:2], *lines[2:4]] == [["Base", "20"], ["Zonkey", "+10", "30"], ["Tagged", "+15", "45"]]
    assert run("show", "ash.yaml", "--option", "sneak_load=heavy", "--json").json["values"]["sneak_load_penalty"] == -15


def test_a_user_s_text_stays_text_in_the_terminal(write, run):
    write({"ash.yaml": ASH.replace("Ash Kettle", r'"[bold]Ash[/bold] :smile: \e[2J"')})
    assert "[bold]Ash[/bold] :smile: \ufffd[2J" in run("show", "ash.yaml").out


def test_a_roll_is_told_followed_up_applied_and_undone(write, run):
    folder = write({"ash.yaml": ASH})
    first = run(
        "roll",
        "fallout-equestria",
        "skill_roll",
        "skill=Sneak",
        "mfd=½",
        "--character",
        "ash.yaml",
        "--dice",
        "roll=41",
    )
    assert all(words in first.out for words in ("[41]", "Target: 40", "A failure.", "rulepress roll --then reroll"))
    assert "A critical success!" in run("roll", "--then", "reroll", "--dice", "roll=10").out
    assert [run("roll", "--apply").status, run("roll", "--apply").status] == [0, 1]
    assert run("show", "ash.yaml", "--json").status == 0
    assert rulepress.load_record("ash.yaml").ask("state.luck_cards") == 3
    assert (run("roll", "--undo").status, (folder / "ash.yaml").read_text("utf-8")) == (0, ASH)


def test_a_roll_is_not_applied_to_a_file_that_has_changed_since(write, run):
    write({"ash.yaml": ASH})
    run("roll", "fallout-equestria", "take_damage", "damage=25", "--character", "ash.yaml")
    folder = write({"ash.yaml": BRAMBLE})
    assert "has changed since" in run("roll", "--apply").err
    assert (folder / "ash.yaml").read_text("utf-8") == BRAMBLE


def test_applying_adds_to_a_list_and_leaves_its_items_as_typed(write, run):
    before = ASH + "advancement:\n  level: 2\n  perks:\n    - Gun Nut  # first\n"
    folder = write({"ash.yaml": before})
    run("roll", "fallout-equestria", "level_up", "perk=Toughness", "--character", "ash.yaml", "--apply")
    assert (folder / "ash.yaml").read_text("utf-8") == before.replace("level: 2", "level: 3") + "    - Toughness\n"


def test_a_party_does_not_roll_on_a_member_s_slip(write, run):
    write({"ash.yaml": ASH.replace("luck: 3", "lukc: 3"), "p.yaml": "ruleset: fallout-equestria\ncharacters: ash.yaml"})
    assert "Did you mean 'luck'?" in run("roll", "fallout-equestria", "game_night", "--party", "p.yaml").err


def test_check_with_nothing_named_checks_this_folder_s_files(write, run):
    write({"ash.yaml": ASH.replace("phobia", "fobia"), "broken.yaml": "ruleset: x\n\tname: y", "other.yaml": "a: 1"})
    assert [each["file"] for each in run("check", "--json").json["problems"]] == ["ash.yaml", "broken.yaml"]


def test_a_chained_follow_up_takes_its_own_dice_and_switches_are_told(write, run):
    write({"ash.yaml": ASH})
    roll = ["roll", "fallout-equestria", "skill_roll", "skill=sneak", "--character", "ash.yaml", "--with", "phobia"]
    told = run(*roll, "--dice", "roll=90", "--then", "reroll roll=5").out
    assert all(words in told for words in ("With −10 on all rolls", "[90]", "[5]", "A critical success!"))


def test_roles_by_order_or_by_name(write, run):
    write({"ash.yaml": ASH, "bramble.yaml": BRAMBLE})
    roll = ["roll", "fallout-equestria", "give_luck", "--json"]
    by_order = run(*roll, "--character", "ash.yaml", "--character", "bramble.yaml").json["told"]
    assert (
        by_order
        == run(*roll, "friend=bramble.yaml", "giver=ash.yaml").json["told"]
        == ["Ash Kettle pays 2, and Bramble gets 1."]
    )


def test_a_procedure_s_inputs_can_be_listed(write, run):
    write({"ash.yaml": ASH})
    listed = run("roll", "fallout-equestria", "skill_roll", "--character", "ash.yaml", "--inputs", "--json").json
    inputs = {each["id"]: each for each in listed["inputs"]}
    assert (inputs["mfd"]["takes"], inputs["luck"]["default"]) == ("2, 3/2, 1, 3/4, 1/2, 1/4, 1/10", "4")
    assert ("magic" in inputs["skill"]["takes"], "flight" in inputs["skill"]["takes"]) == (True, False)


@pytest.mark.parametrize("game", rulepress.bundled_rulesets())
def test_every_procedure_s_inputs_can_be_listed_with_nobody_named(game, capsys):
    ruleset = rulepress.load_ruleset(game)
    for procedure in ruleset.entries["procedure"]:
        print_inputs(ruleset, procedure, {}, json=True)
        assert all(each["takes"] and each["default"] for each in json.loads(capsys.readouterr().out)["inputs"])


@pytest.mark.parametrize(
    "words",
    [["2d6", "--with", "fear"], ["--then", "reroll", "--party", "p.yaml"], ["--apply", "a=1"], ["--apply", "--undo"]],
)
def test_a_flag_that_would_do_nothing_is_refused(run, words):
    assert "no meaning" in run("roll", *words).err


def test_bare_dice(run):
    assert run("roll", "4d6kh3", "--dice", "1,5,3,6", "--json").json["outputs"] == {"total": 14}
    assert run("roll", "2d8", "+", "3", "--dice", "roll=1,1", "--json").json["outputs"] == {"total": 5}


def test_new_character_through_flags(write, run):
    ran = run(
        "new",
        "character",
        "fallout-equestria",
        "--random",
        "--seed",
        "3",
        "--set",
        "race=mule",
        "--set",
        "name=Old Jack",
        "--json",
    )
    assert (ran.json["files"], rulepress.check("old-jack.yaml")) == (["old-jack.yaml"], [])
    assert run("new", "character", "fallout-equestria", "--set", "race=mlue").status == 1


def spawn(*arguments, **environment):
    return subprocess.run([sys.executable, *arguments], capture_output=True, env=os.environ | environment, check=False)


def test_a_locale_that_is_not_utf_8(write):
    write({"пони.yaml": TANSY.replace("Tansy", "Zoë Ω")})
    done = spawn(
        "-m",
        "rulepress",
        "show",
        "пони.yaml",
        LC_ALL="C",
        PYTHONUTF8="0",
        PYTHONCOERCECLOCALE="0",
        PYTHONIOENCODING="ascii",
    )
    assert (done.returncode, done.stderr, b"Zo? ?" in done.stdout) == (0, b"", True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_no_color(no_color, coloured):
    code = "import pty, sys; pty.spawn([sys.executable, '-m', 'rulepress', 'check', 'dont-rest-your-hooves'])"
    shown = subprocess.run(
        [sys.executable, "-c", code],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env=os.environ | {"NO_COLOR": no_color, "TERM": "xterm"},
        check=True,
    ).stdout
    assert (b"No problems." in shown, b"\x1b[32m" in shown) == (True, coloured)


def test_a_closed_pipe_is_no_error_to_report():
    command = [sys.executable, "-m", "rulepress", "list", "fallout-equestria", "hindrances"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_ctrl_c_ends_quietly(run, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(rulepress, "check", interrupted)
    ran = run("check", "fallout-equestria")
    assert (ran.status, ran.text.strip()) == (130, "")


def test_shell_completion():
    done = spawn("-m", "rulepress", _RULEPRESS_COMPLETE="complete_bash", COMP_WORDS="rulepress ch", COMP_CWORD="1")
    assert done.stdout.split() == [b"check"]


def test_the_everyday_commands_do_not_load_the_press():
    code = "import sys; from rulepress.cli import main\ntry: main()\nfinally: print('weasyprint' in sys.modules)"
    assert spawn("-c", code, "show", str(ROOT / "examples/wasteland-party/ash.yaml")).stdout.split()[-1] == b"False"
