"""A fork from its start to the zip that goes to a friend."""

import os
import tempfile
from pathlib import Path
from typing import NamedTuple

from .. import homebrew, press
from ..filenames import checked_name
from ..files import refuse_to_overwrite
from ..ids import to_dotted_id
from ..problems import Problem, Problems
from ..ruleset import Ruleset, load_folder, load_ruleset
from .checking import check


class Packed(NamedTuple):
    file: Path
    names: list[str]  # in the zip
    warnings: list[Problem]


def start_fork(folder: str | os.PathLike[str], *extends: Ruleset | str | os.PathLike[str]) -> Ruleset:
    """Make a ruleset that extends these. The folder's last part names it. Nothing is overwritten."""
    parents = [each.folder if isinstance(each, Ruleset) else each for each in extends]
    return load_folder(homebrew.new_ruleset(os.fspath(folder), parents)[0].parent)


def pack_fork(
    ruleset: Ruleset | str | os.PathLike[str],
    file: str | os.PathLike[str] | None = None,
    *,
    paper: str = "a4",
    force: bool = False,
) -> Packed:
    """Check a fork, print its house rules, and zip it all. By default the zip is named for its id and version."""
    ruleset = load_ruleset(ruleset.folder if isinstance(ruleset, Ruleset) else ruleset)  # the zip holds it as it is now
    name = "-".join(filter(None, (ruleset.id, to_dotted_id(ruleset.version).strip(".")[:40])))
    path = checked_name(Path(file or f"{name}.zip"))
    refuse_to_overwrite([] if force else [path], "Name another with --out, or add --force.")
    problems = Problems([] if ruleset.layers[-1].is_bundled else check(ruleset.folder))
    problems.raise_errors()
    return Packed(
        path,
        homebrew.pack(ruleset, path, pdf=_house_rules(ruleset, paper)),
        problems + homebrew.also_packed(ruleset),
    )


def _house_rules(ruleset: Ruleset, paper: str) -> bytes | None:
    """None for a game of its own, and for a fork that has removed the document or changes nothing that players see."""
    if "house_rules" not in ruleset.entries["document"]:
        return None
    if not any(each.for_the_table().changes for each in homebrew.compare_with_parents(ruleset)):
        return None
    with tempfile.TemporaryDirectory() as folder:
        built = press.build(ruleset, folder, press.PrintSettings(paper=paper, only=("house_rules",)))
        Problems(built.problems).raise_errors()
        return built.files[0].read_bytes()
