"""The flags that several commands share, and how their NAME=VALUE words are read."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from ..problems import RulepressError
from .output import report

if TYPE_CHECKING:
    from ..record import Record
    from ..ruleset import Ruleset

Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Options = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="Switch a ruling. Repeatable.")
]
Party = Annotated[str | None, typer.Option("--party", metavar="FILE", help="The party whose ruleset and options hold.")]
Characters = Annotated[
    list[str] | None,
    typer.Option(
        "--character",
        metavar="FILE",
        help="Who rolls. Repeat it to fill the roles in order, or write ROLE=FILE among the inputs.",
    ),
]
Switches = Annotated[
    list[str] | None,
    typer.Option(
        "--with",
        metavar="EFFECT",
        help="Switch on a situational effect, or label the roll, as `show` lists them. Repeatable.",
    ),
]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="Make the dice fall the same way each time.")]

_A_NAME = re.compile(r"[\w./\\-]+")


def pairs(words: Iterable[str] | None, example: str = "NAME=VALUE", if_twice: str = "") -> dict[str, str]:
    found: dict[str, str] = {}
    for word in words or ():
        name, equals, value = (part.strip() for part in word.partition("="))
        if not equals or not name:
            raise RulepressError(f"'{word}' should be written {example}, with no spaces around the '='.")
        if name in found:
            raise RulepressError(f"'{name}' is given twice.{if_twice}")
        found[name] = value
    return found


def is_expression(words: Sequence[str]) -> bool:
    """Whether the words are dice, such as `4d6kh3`, and not a ruleset, such as `d20-modern`, and its procedure."""
    first = words[0].partition("=")[0]
    if not re.search(r"(?<![^\W\d])d[0-9%]|^[-(\s]*[0-9]|\(", first, re.IGNORECASE):
        return False
    from ..ruleset import find_ruleset

    try:
        find_ruleset(words[0])
    except RulepressError:
        # A name with no ruleset behind it is better told so than told that it is bad dice.
        return not (_A_NAME.fullmatch(words[0]) and words[1:] and words[1].isidentifier() and not _is_dice(words))
    return _is_dice(words)


def _is_dice(words: Sequence[str]) -> bool:
    from ..procedure import checked_dice_formula

    try:
        return bool(checked_dice_formula(" ".join(words)))
    except RulepressError:
        return False


def cast(
    ruleset: str,
    procedure: str,
    words: Iterable[str] | None,
    characters: Iterable[str] | None,
    party: str | None,
    options: Iterable[str] | None,
) -> tuple["Ruleset", dict[str, str], dict[str, "Record"]]:
    """Open all that a roll names: its ruleset, its inputs, and the record in each role."""
    from ..ids import to_id
    from ..record import open_records
    from ..ruleset import load_ruleset, plan_of

    inputs, files, switched = pairs(words, "INPUT=VALUE"), list(characters or ()), pairs(options)
    # The records may be of a fork, and the procedure its own.
    rules = open_records(files, party=party, ruleset=load_ruleset(ruleset))[0]
    plan = plan_of(rules, rules.require("procedure", procedure))
    by_role = {to_id(word): inputs.pop(word) for word in list(inputs) if to_id(word) in plan.roles}
    party = party or next((by_role.pop(role) for role in list(by_role) if plan.roles[role].record == "party"), None)
    free = [role for role, written in plan.roles.items() if written.record != "party" and role not in by_role]
    if len(files) > len(free):
        raise RulepressError(f"'{plan.id}' has {'no more roles' if plan.roles else 'no role'} for {files[len(free)]}.")
    by_role |= dict(zip(free, files, strict=False))
    rules, group, records = open_records(by_role.values(), party=party, ruleset=rules, options=switched)
    read = [*rules.warnings, *(each for record in (*records, group) if record for each in record.draft.problems)]
    report(dict.fromkeys(each for each in read if each.code == "guessed"))
    return rules, inputs, dict(zip(by_role, records, strict=True)) | ({"party": group} if group else {})
