"""`roll --inputs`: what a procedure takes."""

from collections.abc import Iterator
from typing import Any

from ..formula import identity, in_words, shown
from ..problems import RulepressError
from ..procedure import Run, Tray, input_options, prepare
from ..reading import Map
from ..record import Record, exported, filled, labeller
from ..ruleset import Ruleset, dice_names
from .output import print_json, print_table, say

_SORTS = {
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "string": "text",
    "dice": "dice",
}


def print_inputs(ruleset: Ruleset, procedure: str, roles: dict[str, Record], json: bool) -> None:
    """With records in its roles, the options and defaults are theirs."""
    ruleset, plan, seated = prepare(ruleset, procedure, roles)
    run = Run(ruleset, plan, {}, seated, Tray().roll)
    rows = [*_roles(run), *(_input(run, name, written) for name, written in plan.inputs.items())]
    pools = dice_names(ruleset, plan.id)
    if json:
        print_json({"inputs": rows, "dice": pools, "outputs": list(plan.outputs)})
        return
    entry = Record.blank(ruleset).entry("procedure", plan.id)
    say((entry.label, "bold"), f"  {entry.text('summary')}")
    print_table(
        ([(row["id"], "bold"), row["takes"], row["default"], (row["text"], "dim")] for row in rows),
        ["Input", "Takes", "If left out", ""],
    )
    say(("  Dice to type in: ", "dim"), ", ".join(pools) or "none")
    say(("  Outputs: ", "dim"), ", ".join(plan.outputs) or "none")


def _roles(run: Run) -> Iterator[dict[str, Any]]:
    for name, role in run.plan.roles.items():
        takes = f"a file of type {shown(role.get('record', 'character'))}"
        yield {"id": name, "takes": takes, "default": "nobody" if role.get("optional") else "needed", "text": ""}


def _input(run: Run, name: str, written: Map) -> dict[str, Any]:
    def words(formula: str) -> str:
        return in_words(formula, labeller(run.ruleset))

    try:
        options = input_options(written, run.scope)
    except RulepressError:
        options = ()
    if options is None:
        takes = _SORTS[written.get("type", "integer")]
    else:
        takes = ", ".join(str(identity(each)) for each in options) or " or ".join(map(words, written["one_of"]))
    try:
        value = exported(run.member(name))
        default = "none" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    except RulepressError:
        default = words(written["default"]) if "default" in written else "needed"
    return {
        "id": name,
        "takes": takes,
        "default": default,
        "text": filled(written, "text", Record.blank(run.ruleset).scope),
    }
