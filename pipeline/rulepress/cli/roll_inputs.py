"""`roll --inputs`: what a procedure takes."""

from collections.abc import Iterator
from typing import Any

from ..actions import AskedInput, asked_input
from ..formula import Reader, exported, in_words, shown
from ..procedure import prepare
from ..record import Record, procedure_reader
from ..ruleset import Input, Plan, Ruleset, dice_names
from .output import print_json, print_table, say

_SORTS = {
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "string": "text",
    "dice": "dice",
    "numbers": "whole numbers, with commas",
}


def print_inputs(ruleset: Ruleset, procedure: str, roles: dict[str, Record], json: bool) -> None:
    """With records in its roles, the options and defaults are theirs."""
    ruleset, plan, seated = prepare(ruleset, procedure, roles)
    asked = (asked_input(ruleset, plan, name, {}, seated) for name in plan.inputs)
    rows = [
        *_roles(plan),
        *(_input(each, plan.inputs[each.id], procedure_reader(ruleset, plan, None)) for each in asked),
    ]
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


def _roles(plan: Plan) -> Iterator[dict[str, Any]]:
    for name, role in plan.roles.items():
        takes = f"a file of type {shown(role.record)}"
        yield {"id": name, "takes": takes, "default": "nobody" if role.optional else "needed", "text": ""}


def _input(asked: AskedInput, written: Input, reader: Reader) -> dict[str, Any]:
    if asked.options is None:
        takes = _SORTS[asked.type]
    else:
        takes = ", ".join(map(str, asked.options)) or " or ".join(
            in_words(each.text, reader) for each in written.one_of or ()
        )
    if asked.has_default:
        default = str(value).lower() if isinstance(value := exported(asked.default), bool | None) else str(value)
    else:
        default = in_words(written.default.text, reader) if written.default else "needed"
    return {"id": asked.id, "takes": takes, "default": default, "text": asked.text}
