"""A stranger's fork. Everything here aims at files and a server that the tests make themselves."""

import socket
import sys
from pathlib import Path

import pytest

from press.campaign import picture
from press.reading_back import text_of
from rulepress import limits
from rulepress.filenames import slug
from rulepress.press.worker_main import allow_for
from rulepress.press.worker_pool import Crew
from rulepress.problems import Place, RulepressError

PRIVATE = {"private/secret.txt": "SECRET", "private/secret.png": picture(), "private/secret.css": "p { color: red }"}
FETCHES = [
    '<img alt="x" src="{}">',
    '<p style="background: url({})">x</p>',
    '<style>@import "{}";</style>',
    '<style>@font-face {{ font-family: X; src: url("{}") }}</style><p style="font-family: X">x</p>',
    '<link rel="stylesheet" href="{}">',
    '<svg width="9" height="9"><image href="{}" width="9" height="9"/></svg>',
]


def refusal(result):
    assert result.files == ()
    return " ".join(problem.message for problem in result.problems)


@pytest.fixture
def listener():
    """A port of our own, which notes whether anything called."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield f"http://127.0.0.1:{server.getsockname()[1]}/a.png"
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("format", ["pdf", "html"])
@pytest.mark.parametrize("markup", FETCHES)
def test_nothing_reaches_the_network(page, listener, markup, format):
    assert "never uses the network" in refusal(page(markup.format(listener), format=format))


@pytest.mark.parametrize("format", ["pdf", "html"])
@pytest.mark.parametrize("markup", FETCHES)
def test_nothing_reads_outside_the_ruleset(page, markup, format):
    assert "outside the ruleset" in refusal(page(markup.format("../../private/secret.png"), PRIVATE, format=format))


def test_no_spelling_of_a_path_gets_out(page, tmp_path):
    for address in ("%2e%2e/%2e%2e/private/secret.png", (tmp_path / "private" / "secret.png").as_uri()):
        assert "outside the ruleset" in refusal(page(f'<img alt="x" src="{address}">', PRIVATE))


@pytest.mark.parametrize("markup", ['<link rel="attachment" href="{}">', '<a rel="attachment" href="{}">x</a>'])
def test_nothing_outside_is_attached(page, markup):
    assert "outside the ruleset" in refusal(page(markup.format("../../private/secret.txt"), PRIVATE))


def test_a_picture_cannot_fetch_either(page):
    svg = FETCHES[-1].format("../../private/secret.png").replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"')
    assert "outside the ruleset" in refusal(page('<img alt="x" src="a.svg">', PRIVATE | {"fork/templates/a.svg": svg}))


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
@pytest.mark.parametrize(
    ("link", "target", "body"),
    [
        ("a.png", "secret.png", '<img alt="x" src="a.png">'),
        ("a.html", "secret.txt", '{% include "a.html" %}'),
        ("style.css", "secret.css", "x"),
        ("folder", "", '{% include "folder/secret.txt" %}'),
    ],
)
def test_a_link_does_not_lead_out(page, write, link, target, body):
    folder = write(PRIVATE | {"fork/templates/keep.txt": ""})
    (folder / "fork" / "templates" / link).symlink_to(folder / "private" / target)
    assert "is a link to a file outside" in refusal(page(body))


def test_an_include_stays_in_the_templates(page, tmp_path):
    for name in ("../../private/secret.txt", (tmp_path / "private" / "secret.txt").as_posix()):
        assert "was refused" in refusal(page(f'{{% include "{name}" %}}', PRIVATE))


def test_what_is_inside_the_ruleset_can_be_used(page):
    files = {"fork/art/a.png": picture(), "fork/templates/b.png": picture()}
    assert page('<img alt="x" src="../art/a.png"><img alt="y" src="{{ asset("b.png") }}">', files).ok


@pytest.mark.parametrize(
    "body",
    [
        "{{ ruleset.__class__ }}",
        "{{ ruleset._ruleset.folder }}",
        "{{ odds.args[0].ruleset }}",
        "{{ record.values.append(1) }}",
    ],
)
def test_the_sandbox_holds(page, body):
    assert "may not do this" in refusal(page(body))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems may not cap memory")
def test_a_template_is_bounded_in_memory(page):
    assert "limit on memory" in refusal(page("{{ 'a'.ljust(record.name | length + 4000000000) }}"))
    assert page("Still working").ok


@pytest.mark.parametrize(
    "body",
    ["{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "{{ 9 ** (9 ** 9) }}"],
)
def test_a_template_is_bounded_in_time(page, monkeypatch, body):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.5)
    [problem] = page(body).problems
    assert "limit of 0.5 seconds" in problem.message and problem.place.file.endswith("sheet.html")


def test_a_worker_that_dies_is_reported():
    import os

    with pytest.raises(RulepressError, match="stopped unexpectedly"):
        Crew().call(os._exit, 1)
    assert Crew().call(allow_for, 5, "This takes", Place("late.html")) is None


def test_python_in_the_working_folder_is_not_run(fork, tmp_path):
    from rulepress.press.worker_pool import dismiss

    dismiss()
    assert fork({"jinja2.py": "open('ran', 'w')", "pickle.py": "open('ran', 'w')"}, only="sheet", cache=False).ok
    assert not (tmp_path / "ran").exists()


def test_html_runs_nothing_and_needs_nothing(page):
    body = """<script>alert(1)</script><p onclick="alert(2)">Kept</p><a href="javascript:alert(3)">x</a>
    <meta http-equiv="refresh" content="0;url=alert"><iframe src="alert"></iframe><svg><script>alert(4)</script></svg>
    <img alt="x" src="a.png">"""
    html = page(body, {"fork/templates/a.png": picture()}, format="html").files[0].read_text("utf-8")
    assert "alert(" not in html and "refresh" not in html and "file:/" not in html
    assert html.index("default-src 'none'") < html.index("<style") and "Kept" in html
    assert "data:image/png;base64," in html and "data:font/woff;base64," in html and "width=device-width" in html


def test_a_name_cannot_write_outside_the_output_folder(fork, tmp_path):
    [file] = fork({"her.yaml": "ruleset: fork\nname: ../../Escape"}, "her.yaml", only="sheet").files
    assert file == Path("out/escape/sheet.pdf") and "../../Escape" in text_of(file)
    deck = '{% extends "deck.html" %}{% block cards %}<article class="card" data-id="../../x">x</article>{% endblock %}'
    assert fork({"fork/templates/cards.html": deck}, only="cards", format="png").files == (
        Path("out/fork/cards/x.png"),
    )


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
def test_a_link_in_the_output_folder_is_not_written_through(fork, write):
    folder = write(PRIVATE | {"out/fork/keep.txt": ""})
    (folder / "out" / "fork" / "sheet.pdf").symlink_to(folder / "private" / "secret.txt")
    assert "link out of the output folder" in refusal(fork({}, only="sheet"))
    assert (folder / "private" / "secret.txt").read_text("utf-8") == "SECRET"


@pytest.mark.parametrize(
    ("name", "safe"), [("CON", "con-file"), ("a/b\\c:d", "a-b-c-d"), ("..", "unnamed"), ("x" * 300, "x" * 60)]
)
def test_file_names_are_safe_everywhere(name, safe):
    assert slug(name) == safe
