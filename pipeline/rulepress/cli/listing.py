from typing import Annotated, Any

import typer

import rulepress

from ..problems import listed
from .arguments import Json
from .output import print_json, print_table

_SETTINGS = {"boolean": "true or false", "integer": "a whole number", "number": "a number", "id": "any word"}


def list_(
    ruleset: Annotated[str | None, typer.Argument(help="A bundled id, or a ruleset's folder.")] = None,
    kind: Annotated[str | None, typer.Argument(help="Such as races, procedures or rulings.")] = None,
    json: Json = False,
) -> None:
    """List the rulesets, a ruleset's kinds, or a kind's entries.

    Example: rulepress list fallout-equestria races
    """
    rows: list[dict[str, Any]]
    if ruleset is None:
        key, games = "rulesets", map(rulepress.load_ruleset, rulepress.bundled_rulesets())
        rows = [{"id": each.id, "name": each.name, "version": each.version} for each in games]
    elif kind is None:
        key, rules = "kinds", rulepress.load_ruleset(ruleset)
        kinds = dict.fromkeys((*rules.kinds, *rules.entries))
        rows = [{"id": each, "name": rules.plural(each), "count": len(rules.entries[each])} for each in kinds]
    else:
        key, rules = "entries", rulepress.load_ruleset(ruleset)
        rows = _entries(rules, rules.kind_called(kind))
    if json:
        print_json({key: rows})
    elif key == "kinds":
        print_table((((row["name"], "bold"), str(row["count"])) for row in rows), right=[1])
    else:
        headings = ["Ruling", "", "Option is", "It can be"] if any("option" in row for row in rows) else []
        print_table(([(row["id"], "bold"), *map(_cell, list(row.values())[1:])] for row in rows), headings)


def _cell(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _entries(rules: "rulepress.Ruleset", kind: str) -> list[dict[str, Any]]:
    from ..actions import text_of
    from ..formula import exported

    rows = []
    for name, entry in rules.entries[kind].items():
        row: dict[str, Any] = {"id": name, "name": rules.name_of(kind, name)}
        if kind == "ruling" and name in rules.options:
            option = rules.option_fields[name]
            row["option"] = exported(rules.options[name])
            row["can_be"] = listed(map(str, option.allowed or ()), "or") or _SETTINGS[option.type]
        elif kind != "schema" and "summary" in entry:
            row["summary"] = text_of(rules, kind, name, "summary")
        rows.append(row)
    return rows
