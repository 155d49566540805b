import json as json_module
import sys
from pathlib import Path
from typing import Annotated

import typer

import rulepress

from ..files import refuse_to_overwrite, write_atomically
from ..problems import Problems, RulepressError, no_such, short_path
from .arguments import Json, Options, pairs
from .output import counted, print_json, say


def export(
    target: Annotated[str, typer.Argument(help="A ruleset, a character or a party.")],
    kind: Annotated[str | None, typer.Argument(help="Only the entries of this kind, one to a row.")] = None,
    format_: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="json|csv|xlsx|schema",
            help="By default the ending of --out, or csv for a kind and json for the rest.",
        ),
    ] = None,
    out: Annotated[
        str | None,
        typer.Option(
            "--out", metavar="FILE", help="Write it here, in place of printing it. For all the schemas, a folder."
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Write over a file that is there.")] = False,
    options: Options = None,
    json: Json = False,
) -> None:
    """Take out a resolved ruleset or character as JSON, a kind as a spreadsheet, or JSON Schema.

    Example: rulepress export fallout-equestria races --out races.csv
    """
    from ..homebrew import FORMATS
    from ..targets import open_target

    ending = Path(out or "").suffix.lower()[1:]
    form = (format_ or (ending if ending in FORMATS else "csv" if kind and (out or not json) else "json")).lower()
    if form not in (*FORMATS, "schema"):
        raise RulepressError([no_such("format", form, (*FORMATS, "schema"))])
    opened = open_target(target, options=pairs(options))
    if form == "schema" and kind is None:
        _write_schemas(opened.ruleset if isinstance(opened, rulepress.Record) else opened, out, json=json)
        return
    content = _content(opened, kind, form)
    if out:
        refuse_to_overwrite([] if force else [Path(out)], "Name another with --out, or add --force.")
        write_atomically(Path(out), content)
        print_json({"files": [short_path(out)]}) if json else say(f"Wrote {short_path(out)}")
    elif form == "xlsx" or (json and form == "csv"):
        raise RulepressError(f"Name a file for the {form} with --out.")
    elif form != "csv":
        print_json(json_module.loads(content))
    elif sys.stdout.isatty():
        say(content.decode("utf-8-sig").replace("\r\n", "\n").rstrip())
    else:
        sys.stdout.buffer.write(content)


def _content(opened: "rulepress.Ruleset | rulepress.Record", kind: str | None, form: str) -> bytes:
    from .. import homebrew

    ruleset = opened.ruleset if isinstance(opened, rulepress.Record) else opened
    if kind and form != "schema":
        return homebrew.export_entries(ruleset, kind, form)
    if kind:
        data = homebrew.json_schema(ruleset, kind)
    elif form != "json":
        raise RulepressError(f"A spreadsheet holds one kind. Name it, as in: rulepress export {ruleset.id} KIND")
    elif isinstance(opened, rulepress.Record):
        Problems(opened.problems).raise_errors()
        data = homebrew.record_as_json(opened)
    else:
        data = homebrew.ruleset_as_json(opened)
    return json_module.dumps(data, indent=2, ensure_ascii=False).encode() + b"\n"


def _write_schemas(ruleset: "rulepress.Ruleset", out: str | None, *, json: bool) -> None:
    from ..homebrew import write_schemas

    if out is None and ruleset.layers[-1].is_bundled:
        raise RulepressError("Name a folder for the schemas with --out.")
    files = write_schemas(ruleset, Path(out) if out else None)
    if json:
        print_json({"files": list(map(short_path, files))})
    else:
        say(f"Wrote {counted(len(files), 'file')} in {short_path(files[0].parent)}")
