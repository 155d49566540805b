import pytest

from press.campaign import FILES, FORK
from rulepress.press import PrintSettings, build
from support import write_files


@pytest.fixture(scope="session")
def campaign(tmp_path_factory, own_cache_and_state):
    return write_files(tmp_path_factory.mktemp("campaign é"), FILES)


@pytest.fixture(scope="session")
def printed(campaign, tmp_path_factory):
    """Builds a target in the campaign, and gives its files by their paths under the output folder."""

    def printed(target, options=None, **settings):
        out = tmp_path_factory.mktemp("out")
        result = build(campaign / target, out, PrintSettings(**settings), options)
        assert [problem for problem in result.problems if problem.rule is None and "templates" in str(problem)] == []
        assert result.ok, result.problems
        return {file.relative_to(out).as_posix(): file for file in result.files}

    return printed


@pytest.fixture(scope="session")
def kit(printed):
    return printed("party.yaml", backs="long-edge")


@pytest.fixture(scope="session")
def books(printed):
    return printed("harbour", paper="letter")


@pytest.fixture
def fork(write):
    """Writes a small fork of the made-up game, and builds it."""

    def fork(files, target="fork", **settings):
        write({"fork/ruleset.yaml": FORK} | files)
        return build(target, "out", PrintSettings(**settings))

    return fork


@pytest.fixture
def page(fork):
    """Builds a sheet whose body is this template."""

    def page(body, files=None, **settings):
        template = '{% extends "base.html" %}\n{% block body %}\n' + body + "\n{% endblock %}"
        return fork({"fork/templates/sheet.html": template} | (files or {}), only="sheet", **settings)

    return page
