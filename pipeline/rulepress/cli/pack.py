import tempfile
from typing import Annotated

import typer

import rulepress

from ..problems import Problems, short_path
from .arguments import Json
from .export import refuse_to_overwrite
from .output import counted, print_json, report, say


def pack(
    ruleset: Annotated[str, typer.Argument(help="A fork's folder.")] = ".",
    out: Annotated[
        str | None, typer.Option("--out", metavar="FILE", help="By default its id and version, with .zip.")
    ] = None,
    paper: Annotated[str, typer.Option("--paper", metavar="a4|letter", help="The paper of the house rules.")] = "a4",
    force: Annotated[bool, typer.Option("--force", help="Write over a zip that is there.")] = False,
    json: Json = False,
) -> None:
    """Zip a fork for a friend, with the parents that are not bundled, the credits and its house rules as a PDF.

    Example: rulepress pack my-wasteland
    """
    from .. import homebrew
    from ..ids import to_dotted_id

    rules = rulepress.load_ruleset(ruleset)
    file = out or "-".join(filter(None, (rules.id, to_dotted_id(rules.version).strip(".")[:40]))) + ".zip"
    refuse_to_overwrite(file, force=force)
    problems = Problems(rulepress.check(rules.folder))
    problems.raise_errors()
    names = homebrew.pack(rules, file, pdf=_house_rules(rules, paper))
    report(problems)
    if json:
        print_json({"files": [short_path(file)], "packed": names, "problems": [each.as_json() for each in problems]})
    else:
        say((f"Packed {counted(len(names), 'file')} in {short_path(file)}.", "green"))


def _house_rules(ruleset: "rulepress.Ruleset", paper: str) -> bytes | None:
    """None for a game of its own, and for a fork that has removed the document or changes nothing that players see."""
    from ..homebrew import compare_with_parents

    if "house_rules" not in ruleset.entries["document"]:
        return None
    if not any(each.for_the_table().changes for each in compare_with_parents(ruleset)):
        return None
    with tempfile.TemporaryDirectory() as folder:
        built = rulepress.build(ruleset, folder, rulepress.PrintSettings(paper=paper, only=("house_rules",)))
        Problems(built.problems).raise_errors()
        return built.files[0].read_bytes()
