"""The manual's examples run, and its references leave nothing out."""

import doctest
import inspect
import re
import shutil
from typing import get_args

import pytest

import rulepress
from docs_runner import run_page
from rulepress import limits
from rulepress.formula import FUNCTIONS
from rulepress.problems import Code
from support import FORK, LANTERNS, ROOT
from write_references import PAGES

DOCS = ROOT / "docs"
MANUAL = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def text(page):
    return (DOCS / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES)
def test_every_field_and_flag_is_in_its_reference(page):
    assert text(page) == PAGES[page](), "Run tools/write_references.py."


def test_every_function_of_the_language_is_in_its_reference():
    assert set(re.findall(r"`(\w+)\(", text("formulas.md").partition("## Functions")[2].partition("\n## ")[0])) == set(
        FUNCTIONS
    )


@pytest.mark.parametrize("name", rulepress.__all__)
def test_every_public_name_and_argument_is_in_its_reference(name):
    [arguments] = re.findall(rf"^\| `{name}(?:\((.*?)\))?` \|", text("api.md"), re.MULTILINE)
    if arguments or inspect.isfunction(getattr(rulepress, name)):
        listed = re.findall(r"(?:^|, )\*?(\w+)", arguments)
        assert listed == list(inspect.signature(getattr(rulepress, name)).parameters)


def test_every_code_of_a_problem_is_explained():
    table = text("api.md").partition("| Code | Means |")[2].partition("\n\n")[0]
    assert set(re.findall(r"`(\w+)`", table)) == set(get_args(Code))


def test_every_limit_is_stated():
    stated = {
        name: int(number.replace(",", ""))
        for number, name in re.findall(r"\| ([\d,]+) \| `(\w+)` \|", text("limits.md"))
    }
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}


@pytest.mark.parametrize(
    "page",
    [ROOT / "README.md", DOCS / "run-a-game.md", DOCS / "equip-and-fight.md", DOCS / "odds.md", DOCS / "cookbook.md"],
    ids=lambda page: page.name,
)
def test_the_commands_on_a_page_do_what_it_shows(page, write, run):
    shutil.copytree(ROOT / "examples", "examples")
    assert run_page(page, run)


def test_the_samples_of_the_content_format_are_sound(write):
    samples = re.findall(r"^```yaml\n(.*?)^```", text("content.md"), re.M | re.S)
    race, effects, character, _, procedure, examples, story = samples
    write(
        {
            "wasteland/ruleset.yaml": FORK,
            "wasteland/races/sample.yaml": race + effects + examples,
            "ash.yaml": character,
            "lights/ruleset.yaml": f"name: Lights\nextends: {LANTERNS.as_posix()}",
            "lights/procedures/sample.yaml": procedure,
            "lights/procedures/told.yaml": f"like: brave_the_dark\n{story}",
        }
    )
    assert rulepress.check("./wasteland") == rulepress.check("./lights") == []
    assert [problem for problem in rulepress.check("ash.yaml") if problem.severity == "error"] == []
    results = {result.id: result.problems for result in rulepress.run_examples(rulepress.load_ruleset("./wasteland"))}
    assert results["race/sample/unarmed"] == ()


@pytest.mark.parametrize(
    "page", [page for page in MANUAL if "```python" in page.read_text(encoding="utf-8")], ids=lambda page: page.name
)
def test_the_python_on_a_page_runs(page, write):
    names = {}
    for code in re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL):
        if code.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(code, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
        else:
            exec(code, names)


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("game", rulepress.bundled_rulesets())
def test_the_games_page_names_every_option_ruling_procedure_and_unknown(game):
    ruleset, page = rulepress.load_ruleset(game), " ".join(text("games.md").split())
    wanted = [f"`{name}`" for name in (*ruleset.options, *ruleset.entries["procedure"])]
    wanted += [ruleset.name_of("ruling", name) for name in ruleset.entries["ruling"]]
    wanted += [
        ruleset.name_of(kind, name)
        for kind in ruleset.kinds
        for name, entry in ruleset.entries[kind].items()
        if "incomplete" in entry
    ]
    assert [words for words in wanted if words not in page] == []


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_each_python_file_that_is_named_is_there(page):
    folders = ("pipeline", "tests", "tools", "benchmarks")
    files = [file.as_posix() for folder in folders for file in (ROOT / folder).rglob("*.py")]
    named = re.findall(r"[\w/]+\.py\b", page.read_text("utf-8"))
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
