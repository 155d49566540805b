import textwrap

import pytest

from rulepress import load_ruleset


@pytest.fixture(scope="session")
def ruleset_of(tmp_path_factory):
    """Makes a ruleset from the text of its procedures.yaml, and of any other files."""

    def make(procedures, **files):
        folder = tmp_path_factory.mktemp("rules")
        for name, text in {"ruleset": "name: Test", "procedures": procedures, **files}.items():
            (folder / f"{name}.yaml").write_text(textwrap.dedent(text), encoding="utf-8")
        return load_ruleset(folder)

    return make
