import json
import os
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

import rulepress
from rulepress.cli import main
from support import write_files

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache_and_state(tmp_path_factory):
    """Keep the tests out of the user's folders, and let a crash be a crash."""
    os.environ["RULEPRESS_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["RULEPRESS_STATE"] = str(tmp_path_factory.mktemp("state"))
    os.environ["RULEPRESS_DEBUG"] = "1"


@pytest.fixture(scope="session")
def fallout(own_cache_and_state):
    return rulepress.load_ruleset("fallout-equestria")


@pytest.fixture(scope="session")
def hooves(own_cache_and_state):
    return rulepress.load_ruleset("dont-rest-your-hooves")


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write files into an empty working folder: write({"fork/ruleset.yaml": "..."})."""
    monkeypatch.chdir(tmp_path)
    return lambda files: write_files(tmp_path, files)


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def text(self):
        return self.out + self.err


@pytest.fixture
def run(capsys):
    """Run a command in this process: run("show", "ash.yaml", "--json")."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Ran(stopped.value.code or 0, *capsys.readouterr())

    return run
