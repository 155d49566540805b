"""A build removes its own earlier files that it no longer makes, and no others."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from press.campaign import FORK
from rulepress import PrintSettings, build

PARTY = "ruleset: fork\nname: Crew\ncharacters: [her.yaml, him.yaml]\nhandouts: [note.md]"


@pytest.fixture(autouse=True)
def crew(write):
    members = {f"{name}.yaml": f"ruleset: fork\nname: {name}\ncalling: pilot" for name in ("her", "him")}
    write({"fork/ruleset.yaml": FORK, "party.yaml": PARTY, "note.md": "Come."} | members)


def built(target, **settings):
    """What is in the output folder afterwards."""
    assert build(target, "out", PrintSettings(**{"format": "html"} | settings)).ok
    return {file.relative_to("out").as_posix() for file in Path("out").glob("[!.]*/**/*.*")}


@pytest.mark.parametrize("earlier", ["html", "pdf", "png"])
def test_a_handout_that_becomes_secret_leaves_no_players_copy_in_any_format(write, earlier):
    assert built("note.md", format=earlier)
    write({"note.md": "---\ngm_only: true\n---\nCome."})
    assert built("note.md") == {"handouts/note-gm.html"}


def test_the_paper_of_a_member_who_has_left_goes_and_nothing_else_does(write):
    before = built("party.yaml") | built("him.yaml")
    write({"party.yaml": PARTY.replace(", him.yaml", ""), "out/crew/him/portrait.png": "mine"})
    assert before - built("party.yaml", only="handout") == {"crew/him/sheet.html", "crew/him/cards.html"}
    assert Path("out/crew/him/portrait.png").exists()


def test_a_file_that_was_changed_since_is_left_with_a_word(write):
    built("party.yaml")
    write({"party.yaml": PARTY.replace(", him.yaml", ""), "out/crew/him/sheet.html": "filled in"})
    result = build("party.yaml", "out", PrintSettings(format="html"))
    assert ["changed since" in each.message for each in result.problems if each.code == "exists"] == [True]
    assert Path("out/crew/him/sheet.html").read_text("utf-8") == "filled in"


def test_a_players_copy_from_before_there_was_a_ledger_is_pointed_out(write):
    write({"note.md": "---\ngm_only: true\n---\nCome.", "out/handouts/note.pdf": "old"})
    [problem] = build("note.md", "out", PrintSettings(format="html")).problems
    assert "note.pdf" in problem.message and Path("out/handouts/note.pdf").exists()


@pytest.mark.parametrize(
    ("target", "change", "named"),
    [
        ("her.yaml", {"fork/callings/pilot.yaml": "patch: {gm_only: true}"}, "her/sheet.html"),
        ("note.md", {"note.md": "::: gm\nCome.\n:::\nGo."}, "handouts/note.html"),
    ],
)
def test_a_copy_that_is_not_made_again_is_named_once_the_secrets_change(write, target, change, named):
    def warnings():
        problems = build("party.yaml", "out", PrintSettings(format="html", only="handout")).problems
        return [each.message for each in problems if each.code == "exists"]

    built(target)
    assert warnings() == []
    write(change)
    assert [named in each for each in warnings()] == [True]
    built(target)
    assert warnings() == []


def test_a_party_whose_file_is_renamed_still_clears_up_after_itself(write):
    assert "crew/handouts/note.html" in built("party.yaml")
    write({"crew.yaml": PARTY.replace("note.md", "")})
    assert "crew/handouts/note.html" not in built("crew.yaml")


def test_builds_at_once_or_cut_off_leave_no_file_that_the_next_does_not_know(write, monkeypatch):
    def cut_off(draft, path, real=Path.replace):
        if path.name == "f.html":
            raise KeyboardInterrupt
        return real(draft, path)

    names = [f"{name}.md" for name in "abcdef"]
    write(dict.fromkeys(names, "Come.") | {"out/handouts/.0123456789ab.tmp": "left by a kill"})
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda name: build(name, "out", PrintSettings(format="html")), names[:4]))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", cut_off)
        built(names[4:])
    write(dict.fromkeys(names, "---\ngm_only: true\n---\nCome."))
    assert built(names) == {f"handouts/{name}-gm.html" for name in "abcdef"}
