"""`rulepress show RULESET ENTRY`."""

from typing import Any

from ..formula import Number, shown, signed
from ..homebrew.resolving import Trial, find_entry, resolved_fields, trial_of
from ..problems import short_path
from ..reading import dump, plain
from ..record import exported
from ..ruleset import Ruleset
from .output import Part, print_json, print_table, say

_SIDE_BY_SIDE = 6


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
        ),
        ["Field", "Value", "Layer"],
    )
    for file in dict.fromkeys(each.place.file for each in fields if each.place):
        say((f"  From {short_path(file)}", "dim"))
    if trial and trial.names:
        _print_trial(ruleset, kind, name, trial)


def _text(value: Any) -> str:
    return " ".join(value.split()) if isinstance(value, str) else dump(value, inline=True)


def _trial_json(trial: Trial) -> dict[str, Any]:
    def moved(values: dict[str, Any]) -> dict[str, Any]:
        return {name: exported(values.get(name)) for name in trial.names}

    with_each = {name: moved(values) for name, values in trial.with_each.items()}
    return {"fields": trial.given, "without": moved(trial.without), "with": with_each}


def _print_trial(ruleset: Ruleset, kind: str, name: str, trial: Trial) -> None:
    def cell(entry: str, value: str) -> Part:
        old, new = trial.without.get(value), trial.with_each[entry].get(value)
        is_sum = isinstance(old, Number) and isinstance(new, Number)
        words = "" if new == old else f"{shown(new)} ({signed(new - old)})" if is_sum else shown(new)  # type: ignore[operator]
        return words, "bold" if entry == name else ""

    spent = [f"{shown(key)} of {next(iter(scores.values()))}" for key, scores in trial.given.items() if scores]
    say()
    say((f"On a sample{f' with all {shown(spent)}' * bool(spent)}, before any choice", "bold"))
    entries = sorted(trial.with_each, key=lambda each: each != name)
    for start in range(0, len(entries), _SIDE_BY_SIDE):
        some = entries[start : start + _SIDE_BY_SIDE]
        rows = [
            [label, shown(trial.without.get(value)), *(cell(each, value) for each in some)]
            for value, label in trial.names.items()
            if any(trial.with_each[each].get(value) != trial.without.get(value) for each in some)
        ]
        if start:
            say()
        print_table(
            rows, ["", "Without", *(ruleset.name_of(kind, each) for each in some)], right=range(1, len(some) + 2)
        )
