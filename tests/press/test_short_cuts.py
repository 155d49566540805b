"""Each short cut through WeasyPrint and Jinja gives what the long way gives."""

import os
import sys
from xml.etree.ElementTree import tostring

import jinja2
import pytest
from pypdf import PdfReader

from press.reading_back import text_of
from rulepress.files import bundled
from rulepress.press import worker_pool
from rulepress.press.compiled_templates import CompiledTemplates
from rulepress.press.documents import Filled
from rulepress.press.fonts import faces

WORDS = "The keeper climbs with oil and wick while fog rolls over the harbour. "
LISTS = f"<ol><li>{WORDS}<li class=odd>{WORDS}<ul><li>Inside</ul></ol><p style='display: list-item'>{WORDS}</p>"
PAGES = {
    "lists": ("li.odd::marker { color: red; white-space: normal } ul ::marker { font-size: 6pt }", LISTS),
    "footnotes": ("i { float: footnote } ::footnote-call { color: red }", f"<p>{WORDS}<i>One</i> and <i>two</i>" * 9),
    "columns": ("div { columns: 2; column-fill: auto }", f"<div>{(LISTS + '<h2>Next</h2>' + WORDS * 4) * 4}</div>"),
    "columns with footnotes": (
        "div { columns: 2; column-fill: auto } i { float: footnote }",
        f"<div>{f'<p>{WORDS * 2}<i>{WORDS}</i>' * 9}</div>",
    ),
    "columns with a heading across": (
        "div { columns: 2; column-fill: auto } h2 { column-span: all }",
        f"<div>{f'<p>{WORDS * 4}<h2>Next</h2>' * 3}</div>",
    ),
}


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_drawn_as_weasyprint_alone_draws_it(name, monkeypatch):
    from weasyprint import HTML, css
    from weasyprint.layout import block, column

    from rulepress.press.pdf import balancing, rare_styles

    style, body = PAGES[name]
    html = f"<style>@page {{ size: 120mm 90mm; margin: 5mm }} body {{ font-size: 9pt }} {style}</style>{body}"
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    monkeypatch.setattr(css, "StyleFor", rare_styles.StyleFor)
    monkeypatch.setattr(block, "columns_layout", column.columns_layout)
    alone = HTML(string=html).write_pdf(uncompressed_pdf=True)
    rare_styles.style_marks_when_asked()
    balancing.balance_flows()
    assert css.StyleFor is not rare_styles.StyleFor
    assert HTML(string=html).write_pdf(uncompressed_pdf=True) == alone


def test_html_is_read_as_its_parser_alone_reads_it(monkeypatch):
    from tinyhtml5 import inputstream, parse

    from rulepress.press.pdf.html_reading import keep_patterns

    html = """<!DOCTYPE html><title>a < b</title><!-- - -- --><p\tID=a]^\\ b='c"&amp;' d="e'\0">f &lt; - ^ é<svg><![CDATA[]g]]>"""  # noqa: E501
    monkeypatch.setattr(inputstream, "characters_until_regex", {})
    alone = tostring(parse(html))
    keep_patterns()
    assert tostring(parse(html)) == alone and inputstream.characters_until_regex


@pytest.mark.parametrize("slip", ["p { colour: red }", "p { --wide: red; width: var(--wide) }"])
def test_a_stylesheets_slip_is_told_at_every_build(page, slip):
    for words in ("One", "Two"):
        result = page(f"<p>{words}</p>", {"fork/templates/style.css": slip})
        assert ["A stylesheet has a slip" in each.message for each in result.problems] == [True]


@pytest.mark.parametrize("where", ["fork/templates/style.css", "the body", "a drawing"])
def test_one_documents_font_does_not_reach_the_next(page, where):
    def fonts_of(result):
        return {each["/BaseFont"][8:] for each in PdfReader(result.files[0]).pages[0]["/Resources"]["/Font"].values()}

    worker_pool.dismiss()
    body = """<p style='font-family: Own, "Spectral"'>Words</p>"""
    rule = "@font-face { font-family: Own; src: url(own.ttf) }"
    styles = {"the body": f"<style>{rule}</style>", "a drawing": f"<svg><style>{rule}</style></svg>"}
    files = {"fork/templates/own.ttf": faces()[-4].path.read_bytes()} | ({} if where in styles else {where: rule})
    without = fonts_of(page(body))
    assert fonts_of(page(styles.get(where, "") + body, files)) != without
    assert fonts_of(page(body + "<p></p>", {"fork/templates/style.css": ""})) == without


def test_a_lone_sheet_is_filled_in_here_only_from_our_templates(fork, page, monkeypatch):
    here, fill = [], Filled.of
    monkeypatch.setattr(Filled, "of", lambda job: here.append(job.document) or fill(job))
    her = {"her.yaml": "ruleset: fork\nname: Tamsin"}
    assert "Tamsin" in text_of(fork(her, "her.yaml", only="sheet").files[0]) and here == ["sheet"]
    assert "Hers" in text_of(page("Hers", her, target="her.yaml").files[0]) and here == ["sheet"]


def test_an_old_worker_is_replaced(monkeypatch):
    first = (crew := worker_pool.Crew()).call(os.getpid)
    assert crew.call(os.getpid) == first
    monkeypatch.setattr(worker_pool, "_STALE_SECONDS", -1)
    assert crew.call(os.getpid) != first


def test_a_worker_is_kept_after_a_short_job_and_not_after_a_long_one(monkeypatch):
    worker_pool.dismiss()
    crew = worker_pool.Crew()
    first = crew.call(os.getpid)
    monkeypatch.setattr(worker_pool, "_LONG_SECONDS", 0)
    assert crew.call(os.getpid) == first != crew.call(os.getpid)


class _Counting(jinja2.Environment):
    compiled = 0

    def compile(self, *arguments, **named):
        self.compiled += 1
        return super().compile(*arguments, **named)


def test_only_our_compiled_templates_are_kept_on_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)

    def compilations(source, file):
        loader = jinja2.FunctionLoader(lambda _: (f"{{{{ {source} }}}}", str(file), None))
        jinja = _Counting(loader=loader, bytecode_cache=CompiledTemplates(tmp_path), autoescape=True)
        assert jinja.get_template("page").render() == str(source)
        return jinja.compiled

    theirs, ours = tmp_path / "page.html", bundled("templates") / "page.html"
    assert [compilations(1, theirs), compilations(1, theirs), list(tmp_path.iterdir())] == [1, 1, []]
    assert [compilations(1, ours), compilations(1, ours), compilations(2, ours)] == [1, 0, 1]
    [kept] = tmp_path.iterdir()
    whole = kept.read_bytes()
    for damaged in (b"", whole[:30], whole[:-9]):
        kept.write_bytes(damaged)
        assert [compilations(2, ours), compilations(2, ours)] == [1, 0]
