"""Write docs/fields.md from the schemas and docs/commands.md from the commands. A test fails if either is stale."""

import inspect
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import typer

from rulepress.cli import make_app
from rulepress.reading import plain
from rulepress.schema import ANYTHING, Field, MapField, core_schemas

DOCS = Path(__file__).resolve().parents[1] / "docs"
MADE = "<!-- Made by tools/write_references.py. Change its source, then run it. -->"

# Each schema's heading, in the order in which a reader meets them.
SCHEMAS = {
    "manifest": "ruleset.yaml",
    "page": "Anything in a ruleset, but a schema",
    "entry": "An entry",
    "feature": "An entry, or an option of a choice",
    "effect": "An effect",
    "choice": "A choice",
    "requirement": "A requirement",
    "holding": "A held entry",
    "example": "A worked example",
    "kind": "A kind",
    "field": "A field of a schema",
    "record": "A type of record",
    "play": "A record in play",
    "move": "A move",
    "value": "A value",
    "check": "A check",
    "ruling": "A ruling",
    "table": "A table",
    "procedure": "A procedure",
    "step": "A step or an output",
    "document": "A document",
    "record_file": "A character's file, or any record's",
    "party_file": "A party's file",
    "encounter_file": "An encounter's file",
}
TYPES = """\
| Type | Holds |
|---|---|
| `string` | Text, as it is typed |
| `text` | Rule text: Markdown, in which `{{ a formula }}` prints as its value |
| `id` | One word, typed any way |
| `integer`, `number`, `boolean` | `5`; `5`, `1.5` or `3/4`; `true` or `false` (`yes` and `no` will do) |
| `formula`, `selector` | A [formula](formulas.md); a list of names or of formulas that name sets |
| `dice` | Dice that stand alone, such as `2d6 + 1` |
| `entry`, `holding` | The id of an entry; the same, or the long form of a held entry |
| `list`, `dict`, `any` | Items; fields, or keys of the writer's choosing; anything |
"""


def cell(text: object) -> str:
    return " ".join(str(text).split()).replace("|", "\\|")


def type_words(rules: Field) -> str:
    if rules.allowed:
        return ", ".join(f"`{each}`" for each in rules.allowed)
    if rules.like:
        heading = SCHEMAS.get(rules.like, rules.like)
        return heading[0].lower() + heading[1:]
    if rules.type == "list":
        return f"list of {type_words(rules.each)}"
    return (
        f"id: {type_words(rules.values)}"
        if isinstance(rules, MapField) and rules.values is not ANYTHING
        else rules.type
    )


def field_rows(fields: Mapping[str, Field], written: dict[str, Any], prefix: str = "") -> Iterator[str]:
    for key, own in written.items():
        rules = fields[key]
        notes = " Required." * rules.required
        yield f"| `{prefix}{key}` | {type_words(rules)} | {cell(rules.description)}{notes} |"
        path = f"{prefix}{key}."
        if "valuesrules" in own:
            rules, own, path = rules.inside("ID"), own["valuesrules"], f"{path}ID."
        if rules.type == "list" and "schema" in own:
            rules, own = rules.each, own["schema"]
        if rules.type != "list" and "schema" in own:
            yield from field_rows(rules.named, own["schema"], path)


def fields_page() -> str:
    schemas = core_schemas()
    lines = ["# Fields", "", MADE, ""]
    lines += [
        "These are the fields that every ruleset has. [content.md](content.md) says how they fit together.",
        "A game's own fields are described in its `schemas/` folder.",
        "",
        TYPES,
    ]
    for name in dict.fromkeys((*SCHEMAS, *schemas.written)):
        lines += [
            f"## {SCHEMAS.get(name, name.replace('_', ' ').capitalize())}",
            "",
            "| Field | Type | Meaning |",
            "|---|---|---|",
        ]
        lines += [*field_rows(schemas.fields(name), plain(schemas.written[name])), ""]
    return "\n".join(lines)


def commands() -> dict[str, Any]:
    return dict(typer.main.get_command(make_app()).commands)  # type: ignore[attr-defined]


def commands_page() -> str:
    lines = ["# Commands", "", MADE, ""]
    lines += [
        "The exit status is 0 when all is well (warnings included), 1 when a file or a value is wrong, and 2 for",
        "an unknown command or flag, or a flag with no number where it takes one.",
        "With `--json`, standard output holds the JSON and nothing else.",
        "`rulepress --version` gives the version, and `rulepress --install-completion` sets up shell completion.",
        "",
        "| Variable | Does |",
        "|---|---|",
        "| `NO_COLOR` | Turns colour off |",
        "| `RULEPRESS_CACHE` | Names the cache's folder. It can be deleted at any time. |",
        "| `RULEPRESS_STATE` | Names the folder that keeps the last roll made in each working folder |",
        "| `RULEPRESS_DEBUG` | Shows the details of a fault in Rulepress itself |",
        "",
    ]
    for name, command in commands().items():
        about, _, examples = inspect.cleandoc(command.help).replace("\b", "").partition("Example")
        shown = [line.strip() for line in examples.partition(":")[2].splitlines() if line.strip()]
        lines += [f"## {name}", "", about.strip(), "", "```", *shown, "```", "", "| Takes | Meaning |", "|---|---|"]
        for each in command.params:
            is_flag = each.opts[0].startswith("-")
            words = ", ".join([*each.opts, *each.secondary_opts]) if is_flag else each.metavar or each.name.upper()
            words += f" {each.metavar}" if is_flag and each.metavar else ""
            lines.append(f"| `{cell(words)}` | {cell(each.help or '')} |")
        lines.append("")
    return "\n".join(lines)


PAGES = {"fields.md": fields_page, "commands.md": commands_page}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (DOCS / name).write_text(page(), encoding="utf-8", newline="\n")
