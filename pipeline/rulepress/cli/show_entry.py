"""`rulepress show RULESET ENTRY`."""

from typing import Any

from ..formula import Number, exported, shown, signed
from ..homebrew import Lineup, as_figure, find_entry, lineup_of, resolved_fields, standing_of
from ..problems import short_path
from ..reading import dump, plain
from ..ruleset import Ruleset
from .output import Part, print_json, print_table, say

_SIDE_BY_SIDE = 7
_MOST_RIVALS = 25


def show_entry(ruleset: Ruleset, entry: str, json: bool) -> None:
    kind, name = find_entry(ruleset, entry)
    fields, lineup = resolved_fields(ruleset, kind, name), lineup_of(ruleset, kind)
    standing = standing_of(ruleset, kind, name)
    if json:
        origins = [
            {"field": each.path, "value": each.value, "layer": each.layer}
            | ({"file": short_path(each.place.file), "line": each.place.line} if each.place else {})
            for each in fields
        ]
        whole = {"kind": kind, "id": name, "entry": plain(ruleset.entries[kind][name]), "fields": origins}
        print_json(
            whole
            | ({"sample": _lineup_json(lineup)} if lineup else {})
            | ({"standing": standing.as_json()} if standing else {})
        )
        return
    say((ruleset.name_of(kind, name), "bold"), (f"  {shown(kind)}, {ruleset.name} {ruleset.version}", "dim"))
    is_fork = len(ruleset.layers) > 2
    print_table(
        (
            [each.path, _text(each.value), (each.layer, "cyan" if is_fork and each.layer == ruleset.id else "dim")]
            for each in fields
            if not each.path.startswith("examples.") or kind == "schema"
        ),
        ["Field", "Value", "Layer"],
    )
    if examples := ruleset.entries[kind][name].get("examples") if kind != "schema" else None:
        say((f"  Worked examples, which --json gives in full: {', '.join(examples)}", "dim"))
    for file in dict.fromkeys(each.place.file for each in fields if each.place):
        say((f"  From {short_path(file)}", "dim"))
    if lineup and name in lineup.with_each:
        _print_lineup(ruleset, kind, name, lineup)
    if standing and standing.rungs:
        say()
        say((f"Beside the {standing.others} other {ruleset.plural_name(kind).lower()}", "bold"))
        rows: list[list[Part]] = [
            [each.name, (as_figure(each.own), "bold"), *map(as_figure, each[2:])] for each in standing.rungs
        ]
        print_table(rows, ["In all", "This", "Lowest", "Median", "Highest"], right=range(1, 5))
        say(("  Nearest: ", "dim"), " · ".join(standing.nearest.values()))


def _text(value: Any) -> str:
    return " ".join(value.split()) if isinstance(value, str) else dump(value, inline=True)


def _lineup_json(lineup: Lineup) -> dict[str, Any]:
    def moved(values: dict[str, Any]) -> dict[str, Any]:
        return {name: exported(values.get(name)) for name in lineup.names}

    with_each = {name: moved(values) for name, values in lineup.with_each.items()}
    return {"fields": lineup.given, "without": moved(lineup.without), "with": with_each}


def _print_lineup(ruleset: Ruleset, kind: str, name: str, lineup: Lineup) -> None:
    """A column for each value that this entry moves, and a row for each entry of its kind if they are few."""

    def cell(entry: str, value: str) -> str:
        old, new = lineup.without.get(value), lineup.with_each[entry].get(value)
        if isinstance(old, Number) and isinstance(new, Number) and new != old:
            return f"{shown(new)} ({signed(new - old)})"
        return shown(new) if new != old else "·"

    moved = [value for value in lineup.names if cell(name, value) != "·"]
    rivals = lineup.with_each if len(lineup.with_each) <= _MOST_RIVALS else [name]
    spent = [f"{shown(key)} of {next(iter(scores.values()))}" for key, scores in lineup.given.items() if scores]
    say()
    say((f"On a sample{f' with all {shown(spent)}' * bool(spent)}, before any choice", "bold"))
    if not moved:
        say("  It moves no number.")
    for start in range(0, len(moved), _SIDE_BY_SIDE):
        values = moved[start : start + _SIDE_BY_SIDE]
        rows: list[list[Part]] = [[f"With no {shown(kind)}", *(shown(lineup.without.get(each)) for each in values)]]
        for entry in sorted(rivals, key=lambda each: each != name):
            cells = [ruleset.name_of(kind, entry), *(cell(entry, each) for each in values)]
            rows.append([(each, "bold" if entry == name else "") for each in cells])
        if start:
            say()
        print_table(rows, ["", *(lineup.names[each] for each in values)], right=range(1, len(values) + 1))
