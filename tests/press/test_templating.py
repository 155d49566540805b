import re

import pytest

from press.campaign import FORK
from press.reading_back import text_of
from rulepress.files import bundled
from support import ROOT


def body_of(result):
    assert result.ok, result.problems
    return re.search(r"<body[^>]*>(.*)</body>", result.files[0].read_text("utf-8"), re.DOTALL)[1].strip()


def test_a_fork_fills_one_block_and_inherits_the_rest(fork):
    files = {
        "fork/templates/sheet.html": '{% extends "sheet.html" %}{% block footer %}Parent{% endblock %}',
        "child/ruleset.yaml": "name: Child\nextends: ../fork",
        "child/templates/sheet.html": '{% extends "sheet.html" %}'
        "{% block footer %}{{ super() }} and child{% endblock %}",
    }
    text = text_of(fork(files, "child", only="sheet").files[0])
    assert "Parent and child" in text and "Climb" in text


def test_stylesheets_add_up_with_the_fork_last(fork):
    files = {
        "fork/templates/style.css": "h2 { text-transform: uppercase }",
        "fork/templates/sheet.css": "h2::after { content: '!' }",
    }
    assert "KNACKS!" in text_of(fork(files, only="sheet").files[0])


def test_two_parents_that_replace_one_template_need_settling(fork):
    files = {
        "other/ruleset.yaml": FORK,
        "fork/templates/sheet.html": "One",
        "other/templates/sheet.html": "Two",
        "child/ruleset.yaml": "name: Child\nextends: [../other, ../fork]",
    }
    [problem] = fork(files, "child", only="sheet", format="html").problems
    assert "both replace 'sheet.html'" in problem.message
    settled = fork(
        files | {"child/templates/sheet.html": '{% extends "other/sheet.html" %}'}, "child", only="sheet", format="html"
    )
    assert body_of(settled) == "Two"


def test_a_fork_adds_and_removes_documents(fork):
    documents = "rulebook: {remove: true}\ncharm_cards: {template: cards.html, card_size: tarot, kinds: charm}"
    files = {
        file.stem: file.read_text("utf-8") for file in fork({"fork/documents.yaml": documents}, format="html").files
    }
    assert "rulebook" not in files and "Gull feather" in files["charm-cards"] and "Gull feather" not in files["cards"]


@pytest.mark.parametrize(
    ("documents", "words"),
    [
        ("extra: {template: sheet.html, for: charactr}", "Did you mean 'character'"),
        ("extra: {template: shet.html}", "Did you mean 'sheet.html'"),
        ("extra: {template: cards.html, card_size: pokr}", "Did you mean 'poker'"),
        ("extra: {kinds: charms_}", "Did you mean 'charm'"),
    ],
)
def test_a_slip_in_a_document_is_reported_there(fork, documents, words):
    [problem] = fork({"fork/documents.yaml": documents}, only="extra").problems
    assert words in problem.message and problem.place.file.endswith("documents.yaml")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("{{ record.oil_flsk }}", "Did you mean 'oil_flask'"),
        ("{{ ruleset.nmae }}", "Did you mean 'name'"),
        ("{% if %}", "has a slip"),
        ("{{ 1 // 0 }}", "by zero"),
        ("{{ ruleset.entries('charmz') }}", "Did you mean 'charm"),
        ("{{ ruleset.ask('1 +') }}", ""),
        ("{% include 'missing.html' %}", "no 'missing.html'"),
        ("{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}", "without end"),
    ],
)
def test_a_template_error_has_its_file_and_line(page, body, words):
    [problem] = page(body).problems
    assert words in problem.message and "Error" not in problem.message
    assert (problem.place.file.endswith("sheet.html"), problem.place.line) == (True, 3)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("{{ record.row.dice }} {{ record.calling }} {{ record.calling == 'pilot' }}", "6 Pilot yes"),
        ("{{ record.state.oil }} {{ record.grades.row }} {{ ruleset.marks }}", "3 3 5"),
        ("{{ record.ask('it.dice * 2', it=record.row) }} {{ ruleset.ask('0 - marks / 2') | shown }}", "12 −2.5"),
        ("{% for line in record.explain('row') %}{{ line.total }} {% endfor %}", "3 5"),
        ("{{ record.situational(record.row)[0].text }}", "+1 in fog"),
        (
            "{{ odds('brave_the_dark', of='outcome', keeper=record, knack=record.mend).percent(outcome='safe') }}",
            "33.3%",
        ),
        ("{{ work_out('gauge', 'needed', keeper=record, knack=record.row) }}", "60"),
        ("{{ ruleset.entry('procedure', 'brave_the_dark').outcomes('outcome')[1].text }}", "The dark closes in."),
    ],
)
def test_what_a_template_can_ask(page, body, expected):
    files = {
        "fork/procedures/gauge.yaml": "like: brave_the_dark\nsteps: {needed: knack.dice * 10}",
        "her.yaml": "ruleset: fork\nname: Her\ncalling: pilot\ngrades: {row: 3}",
    }
    assert body_of(page(body, files, target="her.yaml", format="html")) == expected


def test_a_blank_record_is_blank_all_the_way_down(page):
    body = "[{{ record.state.oil }}{{ record.row.dice | signed }}{{ record.calling.name }}{{ record.charms | length }}]"
    assert body_of(page(body + "{{ record.oil_flask or 4 }} {{ record.row.name }}", format="html")) == "[0]4 Row"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<div style="width: 10mm; white-space: nowrap">Too wide for this</div>', "does not fit its box: 'Too wide"),
        ('<div style="height: 4mm">One<br>Two</div>', "does not fit its box: 'Two'"),
        ('<p style="font-size: 6pt">Small print</p>', "under 7 pt: 'Small print'"),
        ('<p style="colour: red">Text</p>', "colour"),
    ],
)
def test_a_page_is_proofread(page, body, words):
    [problem] = page(body).problems
    assert words in problem.message and problem.severity == "warning"


def test_text_that_is_dropped_stops_the_build(page):
    [problem] = page('<p style="max-lines: 1; continue: discard">One<br>Two</p><p hidden>Meant</p>').problems
    assert "printed whole: 'OneTwo'" in problem.message and problem.severity == "error"


def test_a_drop_cap_is_not_taken_for_lost_text(page):
    style = "<style>div::first-letter { float: left; font-size: 20pt } p::first-line { color: gray }</style>"
    assert page(style + "<div><p>Once upon a time</p></div><p>there was a keeper</p>").problems == ()


def test_the_manual_names_every_block_macro_and_field():
    manual = (ROOT / "docs" / "templates.md").read_text("utf-8")
    sources = "".join(file.read_text("utf-8") for file in (bundled("templates") / "common").glob("*.html"))
    names = set(re.findall(r"{% block (\w+)", sources))
    names |= set(re.findall(r"{% macro (\w+)", (bundled("templates") / "common" / "parts.html").read_text("utf-8")))
    names |= set(
        re.findall(r"^ *(\w+): *(?:{|$)", (bundled("content") / "schemas" / "document.yaml").read_text("utf-8"), re.M)
    )
    assert [name for name in names - {"schema", "valuesrules"} if not re.search(rf"`{name}[`(]", manual)] == []


@pytest.mark.parametrize(
    ("css", "words", "spot"),
    [
        ("p { top: 0 }\r\nh1 { colr: red }", "Ignored `colr: red`: unknown property", (2, 6)),
        ("\n\n:root { --quiet: greeen }", "greeen", (3, 9)),
        ("\n@font-face { font-family: X; src: url(fonts/gone.ttf) }", "gone.ttf", (2, 45)),
        ("\np { background: url('no such.png') }", "no such.png", (2, 22)),
    ],
)
def test_a_stylesheets_problem_has_its_file_and_line(page, css, words, spot):
    [problem] = page('<p>Words</p><div class="source">More</div>', {"fork/templates/style.css": css.encode()}).problems
    assert words in problem.message and problem.place.file.endswith("style.css") and problem.place[1:] == spot


def test_lists_inside_lists_need_no_other_font(fork):
    assert fork({"letter.md": "- a\n  - b\n    - c\n\n1. d\n   - e"}, "letter.md").problems == ()
