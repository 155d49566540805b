from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from ..ids import to_id
from ..problems import Problem, RulepressError, short_path
from .arguments import Json
from .output import counted, print_json, say


def import_(
    ruleset: Annotated[str, typer.Argument(help="The folder of the ruleset that takes the entries.")],
    kind: Annotated[str, typer.Argument(help="Such as races. A kind that is not there is made, to fit the rows.")],
    file: Annotated[str, typer.Argument(help="A CSV, xlsx or JSON file, with a column for each field.")],
    update: Annotated[
        bool, typer.Option("--update", help="Let rows change entries that are there, or patch inherited ones.")
    ] = False,
    sheet: Annotated[str | None, typer.Option("--sheet", metavar="NAME", help="Which sheet of a workbook.")] = None,
    ignore: Annotated[
        list[str] | None, typer.Option("--ignore", metavar="COLUMN", help="Leave a column out. Repeatable.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Check it and say what would happen, but write nothing.")
    ] = False,
    encoding: Annotated[
        str | None,
        typer.Option(
            "--encoding", metavar="NAME", help="The file's encoding, such as windows-1251, if it is not UTF-8."
        ),
    ] = None,
    json: Json = False,
    map_: Annotated[
        list[str] | None,
        typer.Option(
            "--map",
            metavar="FIELD=COLUMN",
            help="Read a field from a column of another name. school=school.name reaches inside JSON. Repeatable.",
        ),
    ] = None,
    new_kind: Annotated[
        bool, typer.Option("--new-kind", help="Make the kind, even if its name is much like another's.")
    ] = False,
    new_fields: Annotated[
        bool, typer.Option("--new-fields", help="Give a kind of your own a field for each column that fits none.")
    ] = False,
) -> None:
    """Turn a spreadsheet's rows into entries. Nothing is written unless every row is good.

    Example: rulepress import my-wasteland traits traits.xlsx
    """
    from ..homebrew import import_entries, open_to_change

    rules = open_to_change(ruleset)
    try:
        done = import_entries(
            rules,
            kind,
            file,
            update=update,
            sheet=sheet,
            ignore=ignore or (),
            dry_run=dry_run,
            encoding=encoding,
            mapping=list(map(_pair, map_ or ())),
            new_kind=new_kind,
            new_fields=new_fields,
        )
    except RulepressError as error:
        if json:
            print_json({"problems": [problem.as_json() for problem in error.problems]})
        _report(error.problems)
        say(("Nothing was written.", "red"), errors=True)
        raise typer.Exit(1) from None
    files = list(map(short_path, done.files))
    if json:
        ids = {key: getattr(done, key) for key in ("added", "changed", "unchanged")}
        proposed = [dict(zip(("field", "column", "holds"), each, strict=True)) for each in done.proposed]
        print_json(
            {
                **ids,
                "kind": done.kind,
                "proposed": proposed,
                "changes": {name: [each._asdict() for each in its] for name, its in done.changes.items()},
                "files": [] if dry_run else files,
                "problems": [each.as_json() for each in done.warnings],
            }
        )
        return
    _report(done.warnings)
    if done.proposed:
        say(f"The new kind '{done.kind}' has these fields:" if done.is_new_kind else "These fields are new:")
        _propose(done.proposed)
    for name, changes in done.changes.items():
        say((rules.name_of(done.kind, name), "bold"))
        for change in changes:
            say((f"  {change}", "yellow") if change.is_loss else f"  {change}")
    for name in files:
        say(f"{'Would write' if dry_run else 'Wrote'} {name}")
    rows = counted(len(done.added) + len(done.changed) + len(done.unchanged), "row")
    say((f"{rows}: {len(done.added)} new, {len(done.changed)} changed, {len(done.unchanged)} unchanged.", "green"))


def _pair(text: str) -> tuple[str, str]:
    field, _, column = map(str.strip, text.partition("="))
    if not (field and column):
        raise RulepressError(f"'{text}' should be a field and its column, as in --map name=title.")
    return field, column


def _propose(fields: Sequence[tuple[str, str, str]]) -> None:
    width = max((len(field) for field, _, _ in fields), default=0)
    for field, column, holds in fields:
        notes = filter(None, (holds, f"from {column}" * (to_id(column) != field)))
        say((f"  {field:{width}}", "bold"), f"  {'; '.join(notes)}".rstrip())


def _report(problems: Iterable[Problem]) -> None:
    """A cell's row and column are not a line and a character, so there is no line to show with a caret."""
    for problem in problems:
        where = f"{problem.place}: " if problem.place else ""
        colour = "bold red" if problem.is_error else "bold yellow"
        say((where, "bold"), (problem.severity, colour), f": {problem.message}", errors=True)
