"""`rulepress show RULESET ENTRY`."""

from typing import Any

from ..formula import Number, shown, signed
from ..homebrew import Trial, find_entry, resolved_fields, trial_of
from ..problems import short_path
from ..reading import dump, plain
from ..record import exported
from ..ruleset import Ruleset
from .output import Part, print_json, print_table, say

_SIDE_BY_SIDE = 7


def show_entry(ruleset: Ruleset, entry: str, json: bool) -> None:
    kind, name = find_entry(ruleset, entry)
    fields, trial = resolved_fields(ruleset, kind, name), trial_of(ruleset, kind)
    if json:
        origins = [
            {"field": each.path, "value": each.value, "layer": each.layer}
            | ({"file": short_path(each.place.file), "line": each.place.line} if each.place else {})
            for each in fields
        ]
        whole = {"kind": kind, "id": name, "entry": plain(ruleset.entries[kind][name]), "fields": origins}
        print_json(whole | ({"sample": _trial_json(trial)} if trial else {}))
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
    if trial and name in trial.with_each:
        _print_trial(ruleset, kind, name, trial)


def _text(value: Any) -> str:
    return " ".join(value.split()) if isinstance(value, str) else dump(value, inline=True)


def _trial_json(trial: Trial) -> dict[str, Any]:
    def moved(values: dict[str, Any]) -> dict[str, Any]:
        return {name: exported(values.get(name)) for name in trial.names}

    with_each = {name: moved(values) for name, values in trial.with_each.items()}
    return {"fields": trial.given, "without": moved(trial.without), "with": with_each}


def _print_trial(ruleset: Ruleset, kind: str, name: str, trial: Trial) -> None:
    """A column for each value that this entry moves, and a row for each entry of its kind."""

    def cell(entry: str, value: str) -> str:
        old, new = trial.without.get(value), trial.with_each[entry].get(value)
        if isinstance(old, Number) and isinstance(new, Number) and new != old:
            return f"{shown(new)} ({signed(new - old)})"
        return shown(new) if new != old else "·"

    moved = [value for value in trial.names if cell(name, value) != "·"]
    spent = [f"{shown(key)} of {next(iter(scores.values()))}" for key, scores in trial.given.items() if scores]
    say()
    say((f"On a sample{f' with all {shown(spent)}' * bool(spent)}, before any choice", "bold"))
    if not moved:
        say("  It moves no number.")
    for start in range(0, len(moved), _SIDE_BY_SIDE):
        values = moved[start : start + _SIDE_BY_SIDE]
        rows: list[list[Part]] = [[f"With no {shown(kind)}", *(shown(trial.without.get(each)) for each in values)]]
        for entry in sorted(trial.with_each, key=lambda each: each != name):
            cells = [ruleset.name_of(kind, entry), *(cell(entry, each) for each in values)]
            rows.append([(each, "bold" if entry == name else "") for each in cells])
        if start:
            say()
        print_table(rows, ["", *(trial.names[each] for each in values)], right=range(1, len(values) + 1))
