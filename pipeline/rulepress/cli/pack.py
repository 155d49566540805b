from typing import Annotated

import typer

import rulepress

from ..problems import short_path
from .arguments import Json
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
    file, names, warnings = rulepress.pack_fork(ruleset, out, paper=paper, force=force)
    report(warnings)
    if json:
        print_json({"files": [short_path(file)], "packed": names, "problems": [each.as_json() for each in warnings]})
    else:
        say((f"Packed {counted(len(names), 'file')} in {short_path(file)}.", "green"))
