import shutil

import pytest

from support import LANTERNS


@pytest.fixture
def fork(write, tmp_path):
    """Write files into `fork`, which extends the test's own copy of Lanterns: fork({"charms.yaml": "..."})."""
    shutil.copytree(LANTERNS, tmp_path / "lanterns")
    write({"fork/ruleset.yaml": "name: Fork\nextends: ../lanterns\n"})

    def write_in_fork(files):
        return write({f"fork/{name}": content for name, content in files.items()}) / "fork"

    return write_in_fork


@pytest.fixture
def edit(tmp_path):
    """Change some words in a file, as a parent's author would."""

    def edit(name, old, new):
        text = (tmp_path / name).read_text(encoding="utf-8")
        assert old in text
        (tmp_path / name).write_text(text.replace(old, new), encoding="utf-8")

    return edit


@pytest.fixture
def snapshot(tmp_path):
    """Every file's bytes, to show that nothing was written. A writer takes its lock before it reads."""
    files = lambda: (file for file in tmp_path.rglob("*") if file.parts[-2:] != (".rulepress", "lock"))  # noqa: E731
    return lambda: {file: file.read_bytes() for file in files() if file.is_file()}
