import pytest

from documents.tables import FILES
from rulepress.press import PrintSettings, build
from support import write_files


@pytest.fixture(scope="session")
def folder(tmp_path_factory, own_cache_and_state):
    return write_files(tmp_path_factory.mktemp("tables"), FILES)


@pytest.fixture(scope="session")
def printed(folder, tmp_path_factory):
    """Builds files of the folder or bundled games, and gives the output by its paths. No text may spill or be tiny."""

    def printed(*targets, options=None, **settings):
        out = tmp_path_factory.mktemp("out")
        named = [folder / target if (folder / target).exists() else target for target in targets]
        result = build(named, out, PrintSettings(**settings), options)
        assert result.ok, result.problems
        assert [problem for problem in result.problems if problem.rule is None] == []
        return {file.relative_to(out).as_posix(): file for file in result.files}

    return printed


@pytest.fixture(scope="session")
def wasteland(printed):
    """On Letter, which is the shorter paper upright."""
    return printed("party.yaml", paper="letter", only=("sheet", "party", "encounter", "opponents", "luck_cards"))


@pytest.fixture(scope="session")
def herd(printed):
    return printed("herd.yaml", "dont-rest-your-hooves")
